"""What a table sends."""

from typing import Literal, TypeAlias

from msgspec import Struct

from slapdeck.engine.cards import Card
from slapdeck.engine.events import EndWhy, Event
from slapdeck.engine.facts import Fact
from slapdeck.engine.record import Slap as Hand
from slapdeck.protocol.basics import (
    PROTOCOL,
    ErrorCode,
    Level,
    Message,
    Outcome,
    PauseWhy,
    Phase,
    Reaction,
)
from slapdeck.protocol.options import Options
from slapdeck.protocol.party import PartyView, RushAnswer, RushFlip, RushRace
from slapdeck.protocol.rules_card import RulesCard

ByeWhy: TypeAlias = Literal[
    "replaced", "removed", "locked", "full", "closed", "limit", "restart", "party"
]


class Welcome(Message, tag="welcome"):
    member: int
    token: str | None
    """Set when the member is new."""
    protocol: int = PROTOCOL


class SeatView(Struct):
    name: str
    member: int | None
    bot: Level | None
    present: bool
    handicap: int
    wins: int
    """Games won in the current match."""
    player: int
    animal: str
    place: int
    tally: int
    """Games won at this table, in all its matches."""
    rival: str | None
    matched: int | None
    """The speed of the people whom this bot is set to match; 0 until that is known."""
    person: str


class RestingView(Struct):
    player: int
    name: str
    animal: str
    member: int
    wins: int
    tally: int
    person: str


class OutsiderView(Struct):
    id: int
    name: str
    screen: bool
    removed: bool
    asking: bool


class MemberView(Struct):
    id: int
    name: str
    present: bool
    screen: bool
    follows: int | None
    waiting: list[str]
    """Names of those on this device who join the next deal."""
    lost: bool
    """It came by a shared link that has changed since."""
    claims: int | None


class PatternTime(Struct):
    pattern: str
    slaps: int
    median_ms: int


class Standing(Struct):
    name: str
    cards: int
    slaps_won: int
    fines: int
    fastest_ms: int | None
    median_ms: int | None
    wins: int
    player: int = 0
    animal: str = ""
    bot: bool = False
    tally: int = 0
    streak: int = 0
    speed: int | None = None
    """That of the bot that would have been their equal in this game."""
    times: list[PatternTime] = []
    person: str = ""
    best_ms: int | None = None
    """Their fastest slap that was not a guess."""
    timed: bool = True
    """False in a game for little ones, where a time says nothing of a player's speed."""


class Result(Struct):
    game: str
    winners: list[int]
    why: EndWhy
    players: list[Standing]
    match_winners: list[int]
    """Empty while the match goes on."""
    flips: int
    seconds: int
    left: list[Standing] = []
    """Those who held a seat earlier in the game."""
    rival: str | None = None
    """Set if this was that rival's duel on the ladder."""
    match_to: int = 1
    dealt: int = 52
    """How many cards the game had."""


class TableView(Message, tag="table"):
    code: str
    phase: Phase
    host: int | None
    seats: list[SeatView]
    members: list[MemberView]
    rules: RulesCard
    options: Options
    locked: bool
    saving: bool
    game: str | None
    dealer: int | None
    result: Result | None
    games: int
    resting: list[RestingView]
    outside: list[OutsiderView]
    waiting: list[RestingView]
    """Those who wait for a seat, from the first who came."""
    owner: int | None
    """Any other `host` is standing in, and may only keep the game going."""
    doorkeepers: list[int]
    """The members who are asked when somebody wants to come in, or wants a seat back."""
    match_winners: list[int]
    """Players, if the match is won. The next deal then begins another."""
    next_out: list[int] = []
    """Between games, the players whose seats go to those who wait at the next deal."""


class Played(Message, tag="played"):
    games: list[str]
    last: Result
    earlier: list[Result]
    """The game that the device left, if others have been played since."""


class PutOut(Message, tag="put_out"):
    """To the device of a person who has lost a game that goes on, and may never be finished."""

    game: str
    standing: Standing


class Verdict(Struct):
    winner: int
    patterns: tuple[str, ...]
    slaps: list[Hand]
    tie: bool


class Play(Message, tag="play", omit_defaults=True, kw_only=True):
    """The game as everybody sees it, and the events since the last such message."""

    showing: int
    pile: list[Card]
    size: int
    counts: list[int]
    pace: int
    events: list[Event] = []
    turn: int | None = None
    owed: int | None = None
    challenger: int | None = None
    chances: int = 0
    first_card: Card | None = None
    burned: list[Card] = []
    out: list[int] = []
    locked: list[int] = []
    last_chance: list[int] = []
    time_left: int | None = None
    slaps_left: int | None = None
    verdict: Verdict | None = None
    paused: PauseWhy | None = None
    countdown: int | None = None
    age: int = 0


class RollCall(Message, tag="roll_call", omit_defaults=True):
    showing: int
    ms: float
    at: float | None = None


class Answer(Message, tag="answer", omit_defaults=True):
    showing: int
    seat: int
    outcome: Outcome
    ms: int
    why: str = ""
    fact: Fact | None = None


class Times(Message, tag="times"):
    showing: int
    slaps: list[Hand]


class Hint(Message, tag="hint"):
    showing: int
    patterns: tuple[str, ...]


class Pings(Message, tag="links"):
    pings: list[int | None]
    slow: list[int]


class Handicaps(Message, tag="handicaps"):
    handicaps: list[int]


class Reacted(Message, tag="reacted"):
    player: int
    reaction: Reaction


class Here(Message, tag="here"):
    pass


class Error(Message, tag="error"):
    code: ErrorCode
    message: str
    about: str | None = None
    """The type of the refused message."""
    fact: Fact | None = None


class Bye(Message, tag="bye", omit_defaults=True):
    why: ByeWhy
    message: str
    token: str | None = None
    """For a newcomer that is asking to come in."""
    asking: bool = False
    fact: Fact | None = None


ServerMessage: TypeAlias = (
    Welcome
    | TableView
    | Played
    | PutOut
    | Play
    | RollCall
    | Answer
    | Times
    | Hint
    | Pings
    | Handicaps
    | Reacted
    | Here
    | Error
    | Bye
    | PartyView
    | RushFlip
    | RushAnswer
    | RushRace
)

Mail: TypeAlias = list[tuple[int | None, ServerMessage]]
"""Messages to send, in order: each to one member, or to all (None)."""
