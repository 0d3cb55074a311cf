"""A member is a device at the table. A player is a person or a bot, whatever seat they are in."""

from dataclasses import dataclass, field
from math import inf

import msgspec
from msgspec import Struct

from slapdeck.protocol import Age, Level
from slapdeck.table.refereeing.lag import Lag
from slapdeck.table.watched import Changes, Watched

MISSES_UNTIL_AWAY = 2


@dataclass(slots=True)
class Line:
    """What is known of a member's connection."""

    lag: Lag = field(default_factory=Lag)
    clock_offsets: list[float] = field(default_factory=list)
    heard_at: float = -inf
    reacted_at: list[float] = field(default_factory=list)


class SavedMember(Struct):
    """Whatever is declared here is stored. Only add fields, with defaults."""

    id: int
    token_hash: str
    name: str
    screen: bool
    only_a_screen: bool = False
    """It came as a big screen, which is all that a locked table has let in."""
    browser: str | None = None
    """A hash that the members in one browser's tabs share."""
    follows: int | None = None
    games: tuple[str, ...] = ()
    """The finished games that it played here, the newest first."""
    last_seen_in: str | None = None
    """The last game in which it played and was present."""


class Member(Watched, SavedMember, kw_only=True, eq=False):
    changes: Changes
    left_at: float
    """When it was last present."""
    at_the_computer: bool = False
    """It is on the computer that runs Slapdeck."""
    waiting: tuple["Player", ...] = ()
    """Its people who wait for a seat."""
    claims: int | None = None
    """The absent member whose seats it asks for."""
    connected: bool = False
    lost: bool = False
    """It is away, and cannot come back the way that it came."""
    hidden: bool = False
    silent: bool = False
    missed_roll_calls: int = 0
    present: bool = False
    line: Line = msgspec.field(default_factory=Line)

    def check_presence(self, now: float) -> None:
        answers = self.missed_roll_calls < MISSES_UNTIL_AWAY and not self.silent
        present = self.connected and not self.hidden and answers
        if present != self.present:
            self.present, self.left_at = present, now


@dataclass(slots=True)
class Form:
    """How a player has been playing lately."""

    flipped_for: int = 0
    """Turns in a row."""
    reactions: tuple[int, ...] = ()


class PlayerFacts(Struct):
    """Whatever is declared here is stored. Only add fields, with defaults."""

    name: str
    id: int = 0
    animal: str = ""
    bot: Level | None = None
    handicap: int = 0
    asked_for: str = ""
    """The name as it was given, before a number set it apart."""
    own_name: str = ""
    """The name that their own device last gave, whatever the host calls them."""
    person: str = ""
    """What their device knows them by. It is unique at the table, and empty for a bot."""
    place: int = 0
    """Among the players of one device. It decides their keys and their edge of a tablet."""
    age: Age | None = None
    """As they were marked for a game for little ones."""
    rival: str | None = None
    speeds_to_match: tuple[int, ...] | None = None
    """For a bot that is set to match the people here, their latest speeds."""
    ticket: int = 0
    """Of those who wait for a seat, the lowest came first."""
    games_in_a_row: int = 0
    """Finished since they last sat down."""


class Player(Watched, PlayerFacts, kw_only=True, eq=False):
    changes: Changes = msgspec.field(default_factory=Changes)
    member: Member | None = None
    form: Form = msgspec.field(default_factory=Form)
