"""A member is a device at the table. A player is a person or a bot, whatever seat they are in."""

from collections import deque
from dataclasses import dataclass, field
from math import inf

from slapdeck.protocol import Level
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


class Member(Watched):
    def __init__(
        self, changes: Changes, id: int, token_hash: str, name: str, screen: bool, now: float
    ) -> None:
        super().__init__(changes)
        self.id = id
        self.token_hash = token_hash
        self.name = name
        self.screen = screen
        self.only_a_screen = screen
        """It came as a big screen, which is all that a locked table has let in."""
        self.browser: str | None = None
        """A hash that the members in one browser's tabs share."""
        self.at_the_computer = False
        """It is on the computer that runs Slapdeck."""
        self.follows: int | None = None
        self.waiting: tuple[Player, ...] = ()
        """Its people who join the next deal."""
        self.games: tuple[str, ...] = ()
        """The finished games that it played here, the newest first."""
        self.last_seen_in: str | None = None
        """The last game in which it played and was present."""
        self.link: str | None = None
        """The shared link that it last came by."""
        self.claims: int | None = None
        """The absent member whose seats it asks for."""
        self.connected = False
        self.hidden = False
        self.silent = False
        self.missed_roll_calls = 0
        self.present = False
        self.left_at = now
        """When it was last present."""
        self.line = Line()

    def is_cut_off(self, link: str | None) -> bool:
        """Away, having come by some other shared link than this."""
        return not self.connected and self.link not in (None, link)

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
    reactions: deque[int] = field(default_factory=lambda: deque(maxlen=19))


class Player(Watched):
    def __init__(
        self,
        name: str,
        id: int = 0,
        animal: str = "",
        bot: Level | None = None,
        handicap: int = 0,
        changes: Changes | None = None,
    ) -> None:
        super().__init__(changes or Changes())
        self.id = id
        self.name = name
        self.asked_for = name
        """The name as it was given, before a number set it apart."""
        self.own_name = name
        """The name that their own device last gave, whatever the host calls them."""
        self.person = ""
        """What their device knows them by. It is unique at the table, and empty for a bot."""
        self.animal = animal
        self.member: Member | None = None
        self.place = 0
        """Among the players of one device. It decides their keys and their edge of a tablet."""
        self.bot = bot
        self.rival: str | None = None
        self.speeds_to_match: tuple[int, ...] | None = None
        """For a bot that is set to match the people here, their latest speeds."""
        self.handicap = handicap
        self.form = Form()
