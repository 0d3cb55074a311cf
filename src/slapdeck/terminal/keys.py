"""Which keys flip and slap: the same as in the browser."""

from typing import NamedTuple


class KeyPair(NamedTuple):
    flip: str
    slap: str


_ALONE = [KeyPair("f", "space")]
_SHARED = [
    KeyPair("q", "a"),
    KeyPair("p", "l"),
    KeyPair("c", "v"),
    KeyPair("n", "m"),
    KeyPair("r", "t"),
    KeyPair("u", "i"),
    KeyPair("1", "2"),
    KeyPair("up", "down"),
]
_LABELS = {"up": "↑", "down": "↓", "escape": "Esc", "question_mark": "?", "ctrl+c": "Ctrl+C"}


def keys_of(seats: list[int]) -> dict[int, KeyPair]:
    """The keys for each of this device's seats."""
    return dict(zip(seats, _SHARED if len(seats) > 1 else _ALONE, strict=False))


def label_of(key: str) -> str:
    return _LABELS.get(key, key.capitalize())


def plain_key(key: str) -> str:
    """The key, whatever Shift and Caps Lock are doing."""
    return key.lower().removeprefix("shift+")
