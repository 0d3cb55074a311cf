"""Everything said over a table's socket. docs/protocol.md explains each message."""

from typing import Annotated, Any, Literal, TypeAlias

import msgspec
from msgspec import Meta, Struct

from slapdeck.engine.cards import Card
from slapdeck.engine.errors import SlapdeckError
from slapdeck.engine.events import EndWhy, Event
from slapdeck.engine.record import Slap as Hand
from slapdeck.engine.text import one_line
from slapdeck.engine.wording import RulesCard
from slapdeck.table.bots import Level
from slapdeck.table.options import Options

PROTOCOL = 1
MOST_HANDICAP_MS = 2000

Phase: TypeAlias = Literal["lobby", "playing", "over"]
PauseWhy: TypeAlias = Literal["host", "empty", "restart"]
Outcome: TypeAlias = Literal["won", "lost", "late", "fined", "ignored"]
ErrorCode: TypeAlias = Literal[
    "bad_message", "not_host", "not_your_seat", "not_now", "bad_rules", "full", "locked"
]
_Name = Annotated[str, Meta(max_length=200)]


class Refusal(SlapdeckError):
    """A message that the table turns down. Nothing has changed."""

    def __init__(self, code: ErrorCode, sentence: str) -> None:
        super().__init__(sentence)
        self.code = code


class NewTable(Struct, forbid_unknown_fields=True):
    """The body of `POST /api/tables`."""

    rules: dict[str, Any] | None = None
    options: dict[str, Any] = {}
    name: _Name | None = None
    """The host's name. The host takes seat 0."""
    bots: Annotated[list[Level], Meta(max_length=7)] = []
    start: bool = False
    """Deal as soon as the host arrives."""


class _Message(Struct, tag_field="type"):
    pass


# From a client


class Hello(_Message, tag="hello"):
    token: Annotated[str, Meta(max_length=100)] | None = None
    name: _Name | None = None
    screen: bool = False


class _Timed(_Message, kw_only=True):
    showing: int
    ms: float
    at: float | None = None


class Flip(_Timed, tag="flip"):
    seat: int


class Slap(_Timed, tag="slap"):
    seat: int


class Pass(_Timed, tag="pass"):
    pass


class Hidden(_Message, tag="hidden"):
    hidden: bool


class Knock(_Message, tag="knock"):
    pass


class Clock(_Message, tag="clock"):
    at: float


class Shown(_Message, tag="shown"):
    showing: int
    at: float


class Follow(_Message, tag="follow"):
    screen: int | None


class Sit(_Message, tag="sit"):
    name: _Name
    seat: int | None = None


class Stand(_Message, tag="stand"):
    seat: int | None = None


class Rename(_Message, tag="rename"):
    seat: int
    name: _Name


class AddBot(_Message, tag="add_bot"):
    level: Level


class Remove(_Message, tag="remove"):
    seat: int | None = None
    member: int | None = None


class HandSeat(_Message, tag="hand_seat"):
    seat: int
    member: int


class SetRules(_Message, tag="set_rules"):
    rules: dict[str, Any]


class SetOptions(_Message, tag="set_options"):
    options: dict[str, Any]


class SetHandicap(_Message, tag="set_handicap"):
    seat: int
    ms: Annotated[int, Meta(ge=0, le=MOST_HANDICAP_MS)]


class Lock(_Message, tag="lock"):
    locked: bool


class Start(_Message, tag="start"):
    pass


class Pause(_Message, tag="pause"):
    pass


class Resume(_Message, tag="resume"):
    pass


class ToLobby(_Message, tag="to_lobby"):
    pass


SeatingMessage: TypeAlias = Sit | Stand | Rename | Follow
HostMessage: TypeAlias = (
    AddBot
    | Remove
    | HandSeat
    | SetRules
    | SetOptions
    | SetHandicap
    | Lock
    | Pause
    | Resume
    | ToLobby
)
ClientMessage: TypeAlias = (
    Hello
    | Flip
    | Slap
    | Pass
    | Hidden
    | Knock
    | Clock
    | Shown
    | Start
    | SeatingMessage
    | HostMessage
)


# From the table


class Welcome(_Message, tag="welcome"):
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


class MemberView(Struct):
    id: int
    name: str
    present: bool
    screen: bool
    follows: int | None
    waiting: list[str]
    """Names of those on this device who join the next deal."""


class Standing(Struct):
    name: str
    cards: int
    slaps_won: int
    fines: int
    fastest_ms: int | None
    median_ms: int | None
    wins: int


class Result(Struct):
    game: str
    winners: list[int]
    why: EndWhy
    players: list[Standing]
    match_winners: list[int]
    """Empty while the match goes on."""
    flips: int
    seconds: int


class TableView(_Message, tag="table"):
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


class Verdict(Struct):
    winner: int
    patterns: tuple[str, ...]
    slaps: list[Hand]
    tie: bool


class Play(_Message, tag="play", omit_defaults=True, kw_only=True):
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
    time_left: int | None = None
    slaps_left: int | None = None
    verdict: Verdict | None = None
    paused: PauseWhy | None = None
    countdown: int | None = None
    age: int = 0


class RollCall(_Message, tag="roll_call", omit_defaults=True):
    showing: int
    ms: float
    at: float | None = None


class Answer(_Message, tag="answer", omit_defaults=True):
    showing: int
    seat: int
    outcome: Outcome
    ms: int
    why: str = ""


class Times(_Message, tag="times"):
    showing: int
    slaps: list[Hand]


class Hint(_Message, tag="hint"):
    showing: int
    patterns: tuple[str, ...]


class Links(_Message, tag="links"):
    pings: list[int | None]
    slow: list[int]


class Handicaps(_Message, tag="handicaps"):
    handicaps: list[int]


class Here(_Message, tag="here"):
    pass


class Error(_Message, tag="error"):
    code: ErrorCode
    message: str
    about: str | None = None
    """The type of the refused message."""


class Bye(_Message, tag="bye"):
    why: Literal["replaced", "removed", "locked", "full", "closed", "limit", "restart"]
    message: str


ServerMessage: TypeAlias = (
    Welcome
    | TableView
    | Play
    | RollCall
    | Answer
    | Times
    | Hint
    | Links
    | Handicaps
    | Here
    | Error
    | Bye
)

Mail: TypeAlias = list[tuple[int | None, ServerMessage]]
"""Messages to send, in order: each to one member, or to all (None)."""

_from_client = msgspec.json.Decoder(ClientMessage)


def read_message(data: str | bytes) -> ClientMessage:
    try:
        message: ClientMessage = _from_client.decode(data)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refusal("bad_message", f"Bad message: {one_line(str(error))[:200]}") from None
    return message
