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
from slapdeck.engine.record import Record, Slap, start, steps
from slapdeck.engine.rules import patterns_in
from slapdeck.learn.awards import Award, Jury
from slapdeck.text import marked, say, t
from slapdeck.text.lineup import Lineup, Player
from slapdeck.text.rules import tell_in_full, title_of

MOST_ACTIONS = 50_000
MOST_CARDS = 3 * 54
"""The largest deal at a table. Rules may shuffle them all at every other action."""
MOST_HOLDERS = 1000
MOST_POINTS = 300
LONGEST_NAME = 32


class SlapTimes(Struct):
    """One player's screen times on one pattern, before any handicap."""

    slaps: int
    median_ms: int
    fastest_ms: int


class PatternTimes(Struct):
    label: str
    example: str
    times: list[SlapTimes | None]
    """For each player."""


class SlapCounts(Struct):
    """One player's slaps. Each pattern that they could have slapped is won, beaten or missed."""

    won: int = 0
    beaten: int = 0
    missed: int = 0
    fined: int = 0


class CardsHeld(Struct):
    at: int
    counts: list[int | None]
    """For each player; None while they have no seat."""


class Summary(Struct):
    title: str
    players: list[Player]
    """Everybody who held a seat, numbered as in `Lineup`."""
    outcome: str
    flips: int
    timed: bool
    """Whether `at` counts milliseconds, and not flips."""
    chart: list[CardsHeld]
    slap_counts: list[SlapCounts]
    """Empty for a game without slaps."""
    patterns: list[PatternTimes]
    awards: list[Award]


def lineup_of(record: Record) -> Lineup:
    return Lineup(record, LONGEST_NAME)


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
    game, lineup, clock = start(record), lineup_of(record), clock_of(record)
    races = {race.action: race.slaps for race in record.races}
    scorer, chart = _Scorer(game, len(lineup.players)), _Chart(game, lineup)
    jury = Jury(len(lineup.players), max(map(len, game.hands)))
    for index, events in enumerate(steps(record, game)):
        slaps, seated = races.get(index, ()), lineup.seated_at(index)
        scorer.note(events, slaps, seated)
        jury.note(events, slaps, seated, list(map(len, game.hands)))
        chart.note(index, clock[index] if clock else game.flips)
    names = lineup.names_at(len(record.actions))
    unfinished = t("The record stops before the end of the game.")
    return Summary(
        title=title_of(record.rules),
        players=lineup.players,
        outcome=tell_in_full(game.ending, names, record.rules) if game.ending else unfinished,
        flips=game.flips,
        timed=bool(clock),
        chart=chart.points(),
        slap_counts=scorer.slap_counts if game.has_patterns else [],
        patterns=scorer.times_by_pattern(),
        awards=jury.awards(),
    )


def _check_size(record: Record) -> None:
    cards = sum(len(hand.split()) for hand in record.hands)
    sizes = (
        (len(record.actions), MOST_ACTIONS, marked("The viewer opens {most} actions at most.")),
        (cards, MOST_CARDS, marked("The viewer opens {most} cards at most.")),
        (
            len(record.holders),
            MOST_HOLDERS,
            marked("The viewer opens {most} seat holders at most."),
        ),
    )
    for found, most, limit in sizes:
        if found > most:
            advice = t(
                "This game has {found}. The command “slapdeck replay” reads it.", found=found
            )
            raise RecordError(f"{t(limit, most=most)} {advice}")


class _Chart:
    """Notes everybody's cards after each action."""

    def __init__(self, game: Game, lineup: Lineup) -> None:
        self._game = game
        self._lineup = lineup
        self._counts = {0: self._held_by(lineup.seated_at(0))}
        self._handovers: set[int] = set()

    def note(self, action: int, at: int) -> None:
        counts = self._counts.setdefault(at, {})
        counts |= self._held_by(self._lineup.seated_at(action))
        # The newcomer's line starts where the leaver's ends.
        if seated := self._lineup.seatings.get(action + 1):
            counts |= self._held_by(seated)
            self._handovers.add(at)

    def _held_by(self, seated: Sequence[int]) -> dict[int, int]:
        return dict(zip(seated, map(len, self._game.hands), strict=True))

    def points(self) -> list[CardsHeld]:
        """Evenly thinned, but with every handover and the end."""
        moments = list(self._counts)
        kept = {*moments[:: ceil(len(moments) / MOST_POINTS)], *self._handovers, moments[-1]}
        players = range(len(self._lineup.players))
        return [
            CardsHeld(at, [self._counts[at].get(each) for each in players]) for at in sorted(kept)
        ]


class _Scorer:
    """Watches a game being replayed, one action at a time."""

    def __init__(self, game: Game, players: int) -> None:
        self.slap_counts = [SlapCounts() for _ in range(players)]
        self._game = game
        self._could_slap: set[int] = set()
        self._times: dict[tuple[str, int], list[int]] = defaultdict(list)

    def note(self, events: Sequence[Event], slaps: Sequence[Slap], seated: Sequence[int]) -> None:
        """`seated` is the player in each seat."""
        if taken := pile_slapped(events):
            self._note_race(taken, slaps, seated)
        elif any(map(_removes_top_card, events)):
            for seat in self._could_slap:
                self.slap_counts[seated[seat]].missed += 1
        for event in events:
            if isinstance(event, Fined):
                self.slap_counts[seated[event.seat]].fined += 1
        game = self._game
        self._could_slap = {
            seat for seat in range(len(seated)) if game.slappable and not game.why_not_slap(seat)
        }

    def _note_race(self, taken: PileTaken, slaps: Sequence[Slap], seated: Sequence[int]) -> None:
        racers = {taken.seat, *(slap.seat for slap in slaps)}
        self.slap_counts[seated[taken.seat]].won += 1
        for seat in racers - {taken.seat}:
            self.slap_counts[seated[seat]].beaten += 1
        for seat in self._could_slap - racers:
            self.slap_counts[seated[seat]].missed += 1
        for slap in slaps:
            for pattern in taken.patterns:
                self._times[pattern, seated[slap.seat]].append(slap.ms)

    def times_by_pattern(self) -> list[PatternTimes]:
        rows = []
        players = range(len(self.slap_counts))
        for pattern in patterns_in(self._game.rules):
            times = [_times_of(self._times[pattern.name, player]) for player in players]
            if any(times):
                rows.append(PatternTimes(say(pattern.label), pattern.example, times))
        return rows


def _removes_top_card(event: Event) -> bool:
    return isinstance(event, Flipped) or (isinstance(event, PileTaken) and event.why != "slap")


def _times_of(times: Sequence[int]) -> SlapTimes | None:
    return SlapTimes(len(times), round(median(times)), min(times)) if times else None
