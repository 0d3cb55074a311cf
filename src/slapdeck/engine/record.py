"""The game record: enough to replay a game exactly. docs/programming/record.md gives the format."""

from collections.abc import Iterator
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from slapdeck.engine.errors import IllegalAction, RecordError, SlapdeckError
from slapdeck.engine.events import Event
from slapdeck.engine.facts import Fact, fact
from slapdeck.engine.game import Game
from slapdeck.engine.reading.record_faults import why_misshapen, why_unreadable
from slapdeck.engine.reading.rules import read_rules
from slapdeck.engine.rules import Rules
from slapdeck.engine.user_text import one_line, quoted

FORMAT = 1
LARGEST_RECORD = 8 * 1024 * 1024
_MOST_CARDS = 1000

_Count = Annotated[int, Meta(ge=0, le=2**32 - 1)]
_SEATED_ACTIONS = {"flip": Game.flip, "slap": Game.slap, "foul": Game.foul, "late": Game.late}


class _Header(Struct):
    format: _Count


class Slap(Struct, frozen=True, omit_defaults=True):
    """One hand in a race."""

    seat: _Count
    ms: _Count
    """Screen time, before the handicap."""
    handicap: _Count = 0
    late: bool = False
    """It arrived after the verdict."""


class Race(Struct, frozen=True):
    action: _Count
    """The index in `actions`, from 0, of the slap that won."""
    patterns: tuple[str, ...]
    slaps: tuple[Slap, ...]
    """The winner's first."""


class Holder(Struct, frozen=True, omit_defaults=True):
    """Who played a seat's cards, from one action until the seat's next holder."""

    player: _Count
    seat: _Count
    since: _Count
    """An index in `actions`."""
    name: str
    animal: str = ""
    bot: bool = False


class Record(Struct, frozen=True, kw_only=True, omit_defaults=True):
    format: int
    rules: Rules
    hands: list[str]
    first: int = 0
    seed: int = 0
    actions: list[str]
    draw: bool = False
    names: list[str] = []
    times: list[_Count] = []
    """For each action, milliseconds of play since the deal."""
    races: list[Race] = []
    holders: list[Holder] = []


class State(Struct, frozen=True):
    """A game as `slapdeck replay --json` prints it, face-down cards included."""

    hands: list[str]
    pile: str
    turn: int | None
    owed: int | None
    slappable: list[str]
    out: list[int]
    locked: list[int]
    winners: list[int]
    flips: int
    piles: int


def state_of(game: Game) -> State:
    return State(
        hands=[" ".join(hand) for hand in game.hands],
        pile=" ".join([*reversed(game.burned), *game.pile]),
        turn=game.turn,
        owed=game.owed,
        slappable=list(game.slappable),
        out=sorted(game.out),
        locked=sorted(game.locked),
        winners=list(game.winners),
        flips=game.flips,
        piles=game.piles,
    )


def record_of(game: Game) -> Record:
    return Record(
        format=FORMAT,
        rules=game.rules,
        hands=list(game.dealt),
        first=game.first,
        seed=game.seed,
        actions=list(game.actions),
        draw=game.ending is not None and game.ending.why == "draw",
    )


def write_record(record: Record) -> bytes:
    return msgspec.json.encode(record)


def read_record(data: bytes) -> Record:
    """Check a record's form. Whether its actions are possible shows when it is replayed."""
    fields = _read_fields(data)
    typed_rules = fields.get("rules", {})
    if not isinstance(typed_rules, dict):
        raise _bad(fact("record_needs.rules"))
    try:
        rules = read_rules(typed_rules, stored=True)
        record = msgspec.convert({"actions": []} | fields | {"rules": rules}, Record, strict=False)
    except SlapdeckError as error:
        raise _bad(error.reason) from None
    except msgspec.ValidationError as error:
        raise _bad(why_misshapen(str(error), Record.__struct_fields__)) from None
    _check_extras(record)
    _check_holders(record)
    return replace(
        record,
        names=[one_line(name) for name in record.names],
        holders=[replace(holder, name=one_line(holder.name)) for holder in record.holders],
    )


def _bad(why: Fact | str) -> RecordError:
    return RecordError(fact("record.bad", why=why))


def _read_fields(data: bytes) -> dict[str, Any]:
    if len(data) > LARGEST_RECORD:
        raise RecordError(fact("record.too_large", most=LARGEST_RECORD // 2**20))
    try:
        fields = msgspec.json.decode(data.decode("utf-8-sig"), type=dict[str, Any])
        version = msgspec.convert(fields, _Header, strict=False).format
    except UnicodeDecodeError:
        raise RecordError(fact("record.not_record", why=fact("not_record.not_text"))) from None
    except (msgspec.DecodeError, RecursionError) as error:
        raise RecordError(fact("record.not_record", why=why_unreadable(data, str(error)))) from None
    if version != FORMAT:
        key = "record.newer" if version > FORMAT else "record.older"
        raise RecordError(fact(key, found=version, known=FORMAT))
    return fields


def _check_extras(record: Record) -> None:
    seats, actions = len(record.hands), record.actions
    if sum(len(hand.split()) for hand in record.hands) > _MOST_CARDS:
        raise _bad(fact("bad_record.cards", most=_MOST_CARDS))
    if record.names and len(record.names) != seats:
        raise _bad(fact("bad_record.names", count=len(record.names), hands=seats))
    if record.times and len(record.times) != len(actions):
        given = fact("bad_record.actions", count=len(actions))
        raise _bad(fact("bad_record.times", count=len(record.times), actions=given))
    for number, race in enumerate(record.races, 1):
        racers = [slap.seat for slap in race.slaps]
        won = actions[race.action : race.action + 1] == [f"slap {seat}" for seat in racers[:1]]
        if not (racers and won and max(racers) < seats and len(set(racers)) == len(racers)):
            raise _bad(fact("bad_record.race", number=number))


def _check_holders(record: Record) -> None:
    seats = range(len(record.hands))
    since: dict[int, int] = {}
    for number, holder in enumerate(record.holders, 1):
        if holder.seat not in seats:
            raise _bad(fact("bad_record.holder_seat", number=number))
        if not since.get(holder.seat, 0) <= holder.since <= len(record.actions):
            raise _bad(fact("bad_record.holder_order", number=number))
        since[holder.seat] = holder.since
    dealt_in = {holder.seat: holder.player for holder in record.holders if holder.since == 0}
    if record.holders and len(set(dealt_in.values())) < len(seats):
        raise _bad(fact("bad_record.holders"))


def start(record: Record) -> Game:
    """The record's game as it was dealt."""
    try:
        return Game(record.rules, record.hands, record.first, record.seed)
    except SlapdeckError as error:
        raise _bad(error.reason) from None


def perform(game: Game, action: str) -> list[Event]:
    """Carry out one action, written as in a record."""
    match action.lower().split():
        case ["collect"]:
            return game.collect()
        case ["time"]:
            return game.call_time()
        case [verb, seat] if verb in _SEATED_ACTIONS and seat.isdecimal() and len(seat) < 5:
            return _SEATED_ACTIONS[verb](game, int(seat))
    raise IllegalAction(fact("illegal.unknown"))


def steps(record: Record, game: Game) -> Iterator[list[Event]]:
    """Play the record on its `start`, giving each action's events. A draw joins the last."""
    for position, action in enumerate(record.actions, 1):
        try:
            events = perform(game, action)
        except IllegalAction as error:
            raise RecordError(
                fact(
                    "record.impossible", position=position, action=quoted(action), why=error.reason
                )
            ) from None
        if record.draw and position == len(record.actions) and not game.over:
            events = events + game.call_draw()
        yield events


def replay(record: Record) -> Game:
    """The game after the record's last action."""
    game = start(record)
    for _ in steps(record, game):
        pass
    return game
