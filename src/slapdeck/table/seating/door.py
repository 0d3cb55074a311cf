"""Devices that are kept out: removed ones, and newcomers at a locked table.

One that asks to come in holds no socket. It says hello again every two seconds, and is welcomed
once the host has let it in.
"""

from math import inf

from msgspec import Struct
from msgspec.structs import replace

from slapdeck.protocol import Bye, ByeWhy, Refusal
from slapdeck.table.seating.members import hash_of
from slapdeck.table.watched import Changes, Watched
from slapdeck.text import replies

ASKING_MS = 8000
TURNED_AWAY_MS = 60_000
MOST_ASKING = 16
MOST_OUTSIDE = 128


class SavedOutsider(Struct, frozen=True):
    """Only the removed are stored."""

    id: int
    """Its member id, which it has again when let in."""
    token_hash: str
    name: str
    screen: bool
    browser: str | None = None


class Outsider(SavedOutsider, frozen=True, kw_only=True):
    removed: bool = False
    asking: bool = False
    until: float = -inf
    """When its asking lapses, or else until when it may not ask."""


class Door(Watched):
    def __init__(self, changes: Changes) -> None:
        self.changes = changes
        self.locked = False
        self.outside: tuple[Outsider, ...] = ()

    def find(self, token: str | None, browser: str | None) -> Outsider | None:
        """Another tab of a removed browser is that same device."""
        wanted = hash_of(token) if token else None
        own = (each for each in self.outside if each.token_hash == wanted)
        tabs = (each for each in self.outside if each.removed and browser == (each.browser or ""))
        return next(own, None) or next(tabs, None)

    def with_id(self, id: int) -> Outsider | None:
        return next((each for each in self.outside if each.id == id), None)

    def keep_out(self, outsider: Outsider) -> None:
        known = {each.id: each for each in self.outside} | {outsider.id: outsider}
        self.outside = tuple(known.values())[-MOST_OUTSIDE:]

    def forget(self, outsider: Outsider) -> None:
        self.outside = tuple(each for each in self.outside if each.id != outsider.id)

    def answer(self, outsider: Outsider, asks: bool, token: str | None, now: float) -> Bye:
        """`token` is set if it is new."""
        turned_away = not outsider.asking and now < outsider.until
        if asks and not turned_away:
            if not outsider.asking and sum(each.asking for each in self.outside) >= MOST_ASKING:
                raise Refusal("full", "too_many_asking")
            self.keep_out(replace(outsider, asking=True, until=now + ASKING_MS))
        key = "bye.turned_away" if asks and turned_away else ""
        why: ByeWhy = "removed" if outsider.removed else "locked"
        return replies.bye(why, key, token, asking=asks and not turned_away)

    def turn_away(self, outsider: Outsider, now: float) -> None:
        self.keep_out(replace(outsider, asking=False, until=now + TURNED_AWAY_MS))

    def tidy(self, now: float) -> float:
        """Let go of those who have stopped asking. Gives the time at which the next one will."""
        self.outside = tuple(
            each if now < each.until else replace(each, asking=False)
            for each in self.outside
            if each.removed or now < each.until
        )
        return min((each.until for each in self.outside if each.asking), default=inf)
