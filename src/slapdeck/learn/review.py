"""A record as the frames that the replay viewer draws. The real engine plays it."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from slapdeck.engine.cards import Card
from slapdeck.engine.events import Event, Fined, Flipped, PileTaken
from slapdeck.engine.game import Game
from slapdeck.engine.narration import labels_of, narrate
from slapdeck.engine.record import Record, start, steps
from slapdeck.learn.photo_finish import PhotoFinish, photo_finish
from slapdeck.learn.summary import Summary, clock_of, pile_slapped, summarise

CARDS_SHOWN = 4
LONGEST_CAPTION = 300
LONGEST_LABEL = 60


class Frame(Struct, omit_defaults=True, kw_only=True):
    """The table after one action. A right slap has two: hands on the pile, then the pile taken."""

    at: int
    """On the summary's scale: milliseconds or flips."""
    pile: list[Card]
    size: int
    counts: list[int]
    turn: int | None = None
    chances: int = 0
    out: list[int] = []
    locked: list[int] = []
    winners: tuple[int, ...] = ()
    flipped: Flipped | None = None
    fined: int | None = None
    taken: int | None = None
    race: int | None = None
    """An index into the review's races."""
    caption: str = ""
    """All that happened but the flip, which the page words itself."""


class ShownRace(Struct):
    frame: int
    winner: int
    label: str
    finish: PhotoFinish


class Review(Struct):
    summary: Summary
    frames: list[Frame]
    races: list[ShownRace]


def review(record: Record) -> Review:
    summary = summarise(record)
    game, names, clock = start(record), summary.names, clock_of(record)
    slaps = {race.action: race.slaps for race in record.races}
    frames = [_frame(game, 0, f"The cards are dealt. {names[game.first]} flips first.")]
    races: list[ShownRace] = []
    for index, events in enumerate(steps(record, game)):
        at = clock[index] if clock else game.flips
        if taken := pile_slapped(events):
            label = _cut(labels_of(taken.patterns, record.rules), LONGEST_LABEL)
            finish = photo_finish(slaps.get(index, ()), names)
            race = len(races)
            races.append(ShownRace(len(frames), taken.seat, label, finish))
            frames.append(_hands_down(frames[-1], at, race, f"{label}!"))
        frames.append(_after(events, game, at, names))
    return Review(summary, frames, races)


def _cut(text: str, longest: int) -> str:
    return text if len(text) <= longest else f"{text[:longest]}…"


def _frame(game: Game, at: int, caption: str) -> Frame:
    return Frame(
        at=at,
        pile=game.pile[-CARDS_SHOWN:],
        size=len(game.pile) + len(game.burned),
        counts=[len(hand) for hand in game.hands],
        turn=game.turn,
        chances=game.chances,
        out=sorted(game.out),
        locked=sorted(game.locked),
        winners=game.winners,
        caption=_cut(caption, LONGEST_CAPTION),
    )


def _hands_down(before: Frame, at: int, race: int, caption: str) -> Frame:
    """The pile as it stood, with the race on it."""
    return replace(
        before, at=at, race=race, caption=caption, turn=None, chances=0, flipped=None, fined=None
    )


def _after(events: Sequence[Event], game: Game, at: int, names: Sequence[str]) -> Frame:
    told = [narrate(event, names, game.rules) for event in events if not isinstance(event, Flipped)]
    frame = _frame(game, at, " ".join(told) if events else "A slap that counts for nothing.")
    for event in events:
        match event:
            case Flipped():
                frame.flipped = event
            case Fined():
                frame.fined = event.seat
            case PileTaken():
                frame.taken = event.seat
    return frame
