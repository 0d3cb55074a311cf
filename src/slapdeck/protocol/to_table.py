"""What a device sends."""

from typing import Annotated, Any, TypeAlias

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from slapdeck.engine.errors import SlapdeckError
from slapdeck.engine.rules import Rules
from slapdeck.engine.user_text import one_line
from slapdeck.protocol.basics import (
    MOST_HANDICAP_MS,
    Age,
    Animal,
    Level,
    Message,
    Name,
    Reaction,
    Refusal,
)
from slapdeck.protocol.options import Options
from slapdeck.protocol.party import RushSlap, SetParty, Skip

SomeRules = Annotated[dict[str, Any], Meta(extra={"some_of": Rules})]
SomeOptions = Annotated[dict[str, Any], Meta(extra={"some_of": Options})]
Person = Annotated[str, Meta(max_length=32)]
Secret = Annotated[str, Meta(max_length=100)]
Speed = Annotated[int, Meta(ge=0, le=60_000)]


class NewPlayer(Struct, forbid_unknown_fields=True):
    name: Name
    animal: Animal | None = None
    person: Person = ""
    age: Age | None = None
    """In a game for little ones, where handicaps start from it."""


class NewTable(Struct, forbid_unknown_fields=True):
    """The body of `POST /api/tables`."""

    rules: SomeRules | None = None
    options: SomeOptions = {}
    name: Name | None = None
    """The host's name. The host takes seat 0."""
    bots: Annotated[list[Level], Meta(max_length=7)] = []
    start: bool = False
    """Deal as soon as the host arrives."""
    players: Annotated[list[NewPlayer], Meta(max_length=8)] = []
    """The people on the host's device, in place of `name`."""
    rival: Name | None = None
    """A duel on the ladder. It brings its own rules."""
    match_me: Annotated[list[Speed], Meta(max_length=100)] | None = None
    """The host's latest speeds, oldest first. They set `bots`, whatever their levels."""


class Hello(Message, tag="hello"):
    token: Secret | None = None
    name: Name | None = None
    screen: bool = False
    ask: bool = False
    """If kept out, ask the host to be let in."""
    browser: Secret | None = None
    """The same in all the tabs of one browser, so that removing one removes them all."""
    party: bool = False
    """The device can play at a party."""


class _Timed(Message, kw_only=True):
    showing: int
    ms: float
    at: float | None = None


class Flip(_Timed, tag="flip"):
    seat: int


class Slap(_Timed, tag="slap"):
    seat: int
    after_verdict: float | None = None
    """How long the verdict on this showing had been on the player's screen, if it had."""


class Pass(_Timed, tag="pass"):
    pass


class Hidden(Message, tag="hidden"):
    hidden: bool


class React(Message, tag="react"):
    player: int
    reaction: Reaction


class Knock(Message, tag="knock"):
    pass


class ClockReading(Message, tag="clock"):
    at: float


class Shown(Message, tag="shown"):
    showing: int
    at: float
    verdict: bool = False
    """It is the verdict on that showing that was drawn."""


class Follow(Message, tag="follow"):
    screen: int | None


class BeScreen(Message, tag="be_screen"):
    screen: bool


class Claim(Message, tag="claim"):
    member: int | None
    """The absent device whose seats this one asks for. None takes the claim back."""


class AboutGame(Message, kw_only=True):
    game: str | UnsetType | None = UNSET
    """The game on the sender's screen. If that has gone, the request is dropped."""


class Sit(Message, tag="sit"):
    name: Name
    seat: int | None = None
    player: int | None = None
    animal: Animal | None = None
    once: bool = False
    person: Person = ""
    """Who this is, to the device. The same one is the same player, whatever their name."""


class Stand(Message, tag="stand"):
    seat: int | None = None
    player: int | None = None


class Rename(Message, tag="rename"):
    name: Name
    seat: int | None = None
    player: int | None = None


class SetAnimal(Message, tag="set_animal"):
    animal: Animal
    seat: int | None = None
    player: int | None = None


class AddBot(Message, tag="add_bot"):
    level: Level


class Remove(Message, tag="remove"):
    seat: int | None = None
    player: int | None = None
    member: int | None = None


class HandSeat(Message, tag="hand_seat"):
    member: int
    seat: int | None = None
    player: int | None = None


class Reorder(Message, tag="reorder"):
    players: Annotated[list[int], Meta(max_length=8)]


class ShuffleSeats(Message, tag="shuffle_seats"):
    pass


class MakeHost(Message, tag="make_host"):
    member: int


class LetIn(Message, tag="let_in"):
    member: int


class TurnAway(Message, tag="turn_away"):
    member: int


class AnswerClaim(Message, tag="answer_claim"):
    member: int
    yes: bool


class ClearScore(Message, tag="clear_score"):
    pass


class SetRules(Message, tag="set_rules"):
    rules: SomeRules


class SetOptions(Message, tag="set_options"):
    options: SomeOptions


class SetHandicap(Message, tag="set_handicap"):
    ms: Annotated[int, Meta(ge=0, le=MOST_HANDICAP_MS)]
    seat: int | None = None
    player: int | None = None


class Lock(Message, tag="lock"):
    locked: bool


class Start(AboutGame, tag="start"):
    without: Annotated[list[int], Meta(max_length=8)] = []
    """Players who, if they are still absent, wait for a later deal."""


class Pause(AboutGame, tag="pause"):
    pass


class Resume(AboutGame, tag="resume"):
    pass


class ToLobby(AboutGame, tag="to_lobby"):
    pass


AboutPlayer: TypeAlias = Sit | Stand | Rename | SetAnimal | Remove | HandSeat | SetHandicap
"""Each names a player, by their `seat` or by their id."""
SeatingMessage: TypeAlias = Sit | Stand | Rename | SetAnimal | Follow | BeScreen
PeopleMessage: TypeAlias = (
    AddBot | Remove | HandSeat | SetHandicap | Reorder | ShuffleSeats | MakeHost | Lock
)
DoorMessage: TypeAlias = LetIn | TurnAway
OwnersMessage: TypeAlias = PeopleMessage | SetRules | SetOptions | ClearScore | ToLobby
PartyMessage: TypeAlias = RushSlap | Skip | SetParty
ClientMessage: TypeAlias = (
    Hello
    | Flip
    | Slap
    | Pass
    | Hidden
    | React
    | Knock
    | ClockReading
    | Shown
    | Start
    | Pause
    | Resume
    | Claim
    | AnswerClaim
    | DoorMessage
    | SeatingMessage
    | OwnersMessage
    | PartyMessage
)


_from_client = msgspec.json.Decoder(ClientMessage)


def read_message(data: str | bytes) -> ClientMessage:
    try:
        message: ClientMessage = _from_client.decode(data)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        cause = SlapdeckError(f"Bad message: {one_line(str(error))[:200]}")
        raise Refusal("bad_message", cause) from None
    return message
