"""The colours, which are the browser's. Nothing is told by colour alone."""

from typing import Protocol

from rich.style import Style

FELT = "#0b443e"
FELT_LIGHT = "#13655a"
FELT_DARK = "#072e2b"
CREAM = "#fff6e3"
INK = "#241a2e"
SUN = "#ffc933"
TOMATO = "#c92a22"
CARD_EDGE = "#9a8d74"
TINTS = {"J": "#ffe48a", "Q": "#ffd3e4", "K": "#c4e6ff", "JK": "#e2d0ff"}
"""Court cards differ at a glance, so that nobody takes a king for a jack."""
_ANIMALS = {
    "fox": "#ff9140", "frog": "#7ed957", "pig": "#ffa3c7", "elephant": "#7cc8ff",
    "chick": "#ffdd45", "rabbit": "#c9a5ff", "panda": "#f4f1ea", "crab": "#ff7468",
    "cat": "#aab4c4", "owl": "#ee82ee", "bear": "#c4966a", "whale": "#3fe0cb",
}  # fmt: skip

TABLE = Style(color=CREAM, bgcolor=FELT)
BAR = Style(color=CREAM, bgcolor=FELT_DARK)
PLAIN = Style()
STRONG = Style(bold=True)
MUTED = Style(color="#9cc7bb")
LINE = Style(color="#3f8479")
KEY = Style(color=SUN, bold=True)
BAD = Style(color="#ffb4a8", bold=True)


def banner(colour: str = SUN) -> Style:
    """Dark on a colour, by reversing, so that it still stands out without colours."""
    return Style(color=colour, bgcolor=INK, bold=True, reverse=True)


class _Player(Protocol):
    animal: str


def colour_of(player: _Player) -> str:
    return _ANIMALS.get(player.animal, CREAM)


def style_of(player: _Player) -> Style:
    return Style(color=colour_of(player), bold=True)
