"""What a party says and hears beside a table's messages."""

from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct

from slapdeck.engine.cards import Card
from slapdeck.engine.facts import Fact
from slapdeck.engine.rules import Rules
from slapdeck.protocol.basics import Message, PauseWhy
from slapdeck.protocol.rules_card import PatternCard

PartyStage: TypeAlias = Literal["lobby", "intro", "rush", "tables", "standings", "podium"]
RoundKind: TypeAlias = Literal["rush", "tables"]
Minutes: TypeAlias = Literal[5, 10, 20]
AwardKind: TypeAlias = Literal[
    "champion", "quickest", "longest_run", "most_slaps", "climber", "best_rush", "tables_won",
    "no_wrong_slaps", "run", "quick_slap", "slaps", "rounds", "came",
]  # fmt: skip


class NewParty(Struct, forbid_unknown_fields=True):
    """The body of `POST /api/parties`."""

    rules: Annotated[dict[str, Any], Meta(extra={"some_of": Rules})] | None = None
    minutes: Minutes = 10
    gentle: bool = False
    nicknames: bool = True


class SetParty(Message, tag="set_party"):
    party: NewParty


class Skip(Message, tag="skip"):
    step: int
    """The one on the sender's screen, so that a double tap skips only that."""


class RushSlap(Message, tag="rush_slap"):
    card: int
    ms: Annotated[float, Meta(ge=-1e9, le=1e9)]


class Scored(Struct):
    card: int
    ms: int
    outcome: Literal["right", "wrong", "late"]
    points: int


class RoundCard(Struct):
    number: int
    kind: RoundKind
    patterns: list[PatternCard]
    challenges: dict[str, int]
    window_ms: int
    stakes: int
    """What its points are multiplied by."""


class Placing(Struct):
    member: int
    name: str
    animal: str
    place: int
    points: int
    gained: int
    """In the latest round."""
    climbed: int
    """Places, in the latest round."""


class PartyAward(Struct):
    kind: AwardKind
    figure: int


class GuestView(Struct):
    member: int
    name: str
    animal: str
    present: bool
    host: bool
    removed: bool


class PartyView(Message, tag="party", omit_defaults=True, kw_only=True):
    """All that one device shows. Only a big screen or a host hears of other people."""

    code: str
    stage: PartyStage
    step: int
    title: Fact
    minutes: Minutes
    gentle: bool
    nicknames: bool
    rounds: int
    round: RoundCard | None = None
    ends_in: int | None = None
    paused: PauseWhy | None = None
    may_resume: bool = False
    you: Placing | None = None
    of: int = 0
    """How many there are in the standings."""
    seated: bool = False
    award: PartyAward | None = None
    link: str = ""
    """This player's best rush, for a friend to beat."""
    top: list[Placing] = []
    climber: Placing | None = None
    guests: list[GuestView] = []
    screen: bool = False
    host: bool = False
    locked: bool = False
    rules: Rules | None = None
    has_results: bool = False
    not_saving: bool = False


class RushFlip(Message, tag="rush_card", omit_defaults=True):
    card: int
    pile: list[Card]
    size: int
    time_left: int
    first_card: Card | None = None
    after: tuple[str, ...] = ()
    """On a pile's first card, the patterns that ended the pile before."""
    age: int = 0


class RushAnswer(Message, tag="rush_answer"):
    slap: Scored | None
    """None on a reconnect."""
    patterns: tuple[str, ...]
    score: int
    run: int


class Rusher(Struct):
    member: int
    name: str
    animal: str
    score: int
    ms: int | None


class RushRace(Message, tag="rush_race"):
    """For a big screen, after each pattern."""

    pile: list[Card]
    patterns: tuple[str, ...]
    quickest: Rusher | None
    top: list[Rusher]
