"""A game in numbers: everybody's cards over time, their slaps, and their times by pattern."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate
from math import ceil
from statistics import median

from msgspec import Struct

from slapdeck.engine.errors import RecordError
from slapdeck.engine.events import Event, Fined, Flipped, PileTaken
from slapdeck.engine.game import Game
from slapdeck.engine.narration import narrate
from slapdeck.engine.record import Record, Slap, start, steps
from slapdeck.engine.rules import patterns_in, title_of

MOST_ACTIONS = 50_000
MOST_CARDS = 3 * 54
"""The largest deal at a table. Rules may shuffle them all at every other action."""
MOST_POINTS = 300
LONGEST_NAME = 32


class Times(Struct):
    """One player's screen times on one pattern, before any handicap."""

    slaps: int
    median_ms: int
    fastest_ms: int


class PatternTimes(Struct):
    label: str
    example: str
    times: list[Times | None]
    """For each seat."""


class Tally(Struct):
    """One player's slaps. Each pattern that they could have slapped is won, beaten or missed."""

    won: int = 0
    beaten: int = 0
    missed: int = 0
    fined: int = 0


class Point(Struct):
    at: int
    counts: list[int]


class Summary(Struct):
    title: str
    names: list[str]
    outcome: str
    flips: int
    timed: bool
    """Whether `at` counts milliseconds, and not flips."""
    chart: list[Point]
    tallies: list[Tally]
    """Empty for a game without slaps."""
    patterns: list[PatternTimes]


def names_in(record: Record) -> list[str]:
    names = record.names or [""] * len(record.hands)
    return [name[:LONGEST_NAME] or f"Seat {seat}" for seat, name in enumerate(names)]


def clock_of(record: Record) -> list[int]:
    """When each action came, never running backwards. Empty if the record does not say."""
    return list(accumulate(record.times, max)) if any(record.times) else []


def pile_slapped(events: Sequence[Event]) -> PileTaken | None:
    """The pile that an action took with a right slap."""
    for event in events:
        if isinstance(event, PileTaken) and event.why == "slap":
            return event
    return None


def summarise(record: Record) -> Summary:
    _check_size(record)
    game, names, clock = start(record), names_in(record), clock_of(record)
    races = {race.action: race.slaps for race in record.races}
    scorer = _Scorer(game)
    chart = {0: [len(hand) for hand in game.hands]}
    for index, events in enumerate(steps(record, game)):
        scorer.note(events, races.get(index, ()))
        chart[clock[index] if clock else game.flips] = [len(hand) for hand in game.hands]
    unfinished = "The record stops before the end of the game."
    return Summary(
        title=title_of(record.rules),
        names=names,
        outcome=narrate(game.ending, names, record.rules) if game.ending else unfinished,
        flips=game.flips,
        timed=bool(clock),
        chart=_thinned([Point(at, counts) for at, counts in chart.items()]),
        tallies=scorer.tallies if game.has_patterns else [],
        patterns=scorer.times_by_pattern(),
    )


def _check_size(record: Record) -> None:
    cards = sum(len(hand.split()) for hand in record.hands)
    sizes = ((len(record.actions), MOST_ACTIONS, "actions"), (cards, MOST_CARDS, "cards"))
    for count, most, things in sizes:
        if count > most:
            raise RecordError(
                f"this game has {count:,} {things}, and the viewer opens {most:,} at most;"
                " the command slapdeck replay reads larger ones"
            )


def _thinned(points: list[Point]) -> list[Point]:
    return [*points[: -1 : ceil(len(points) / MOST_POINTS)], points[-1]]


class _Scorer:
    """Watches a game being replayed, one action at a time."""

    def __init__(self, game: Game) -> None:
        self.tallies = [Tally() for _ in game.hands]
        self._game = game
        self._seats = range(len(game.hands))
        self._could_slap: list[int] = []
        self._times: dict[tuple[str, int], list[int]] = defaultdict(list)

    def note(self, events: Sequence[Event], slaps: Sequence[Slap]) -> None:
        if taken := pile_slapped(events):
            self._note_race(taken, slaps)
        elif any(map(_removes_top_card, events)):
            for seat in self._could_slap:
                self.tallies[seat].missed += 1
        for event in events:
            if isinstance(event, Fined):
                self.tallies[event.seat].fined += 1
        game = self._game
        self._could_slap = [
            seat for seat in self._seats if game.slappable and not game.why_not_slap(seat)
        ]

    def _note_race(self, taken: PileTaken, slaps: Sequence[Slap]) -> None:
        racers = {taken.seat, *(slap.seat for slap in slaps)}
        self.tallies[taken.seat].won += 1
        for seat in racers - {taken.seat}:
            self.tallies[seat].beaten += 1
        for seat in set(self._could_slap) - racers:
            self.tallies[seat].missed += 1
        for slap in slaps:
            for pattern in taken.patterns:
                self._times[pattern, slap.seat].append(slap.ms)

    def times_by_pattern(self) -> list[PatternTimes]:
        rows = []
        for pattern in patterns_in(self._game.rules):
            times = [_times_of(self._times[pattern.name, seat]) for seat in self._seats]
            if any(times):
                rows.append(PatternTimes(pattern.label, pattern.example, times))
        return rows


def _removes_top_card(event: Event) -> bool:
    return isinstance(event, Flipped) or (isinstance(event, PileTaken) and event.why == "collect")


def _times_of(times: Sequence[int]) -> Times | None:
    return Times(len(times), round(median(times)), min(times)) if times else None
