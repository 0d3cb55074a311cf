"""Each player's line on the end screen."""

from collections.abc import Mapping, Sequence
from itertools import islice
from math import inf
from statistics import median

from slapdeck.engine.patterns import Pattern
from slapdeck.engine.record import Holder, Record
from slapdeck.engine.record import Race as RecordedRace
from slapdeck.engine.rules import spotter_of
from slapdeck.protocol import PatternTime, Standing
from slapdeck.table.bots.matching import Race, speed_shown
from slapdeck.table.bots.reactions import size_of
from slapdeck.table.refereeing.slap_counts import SlapCount
from slapdeck.table.score import Score

GUESS_MS = 150
"""Sooner than this, the hand was already on its way."""
_RACES_WEIGHED = 320
"""Shared among the seats. A speed comes from the latest races, as weighing them takes long."""


def standing_of(
    holder: Holder,
    record: Record,
    count: SlapCount,
    cards: int,
    score: Score,
    person: str,
    timed: bool,
) -> Standing:
    patterns, times, fines = spotter_of(record.rules).patterns, count.times, count.slaps - count.won
    measured = timed and not holder.bot
    weighed = _RACES_WEIGHED // len(record.hands) if measured else 0
    latest = islice(zip(reversed(count.faced), reversed(count.seats), strict=True), weighed)
    faced = [_from_seat(race, seat, patterns) for race, seat in latest]
    races = [race for race in faced if race.ms is None or race.ms >= GUESS_MS]
    fines_in_those = round(fines * len(races) / max(1, len(count.faced)))
    # Among so many guesses, even the slower slaps were probably taps that came at the right time.
    guesses, slaps = len(faced) - len(races), sum(race.ms is not None for race in faced)
    guessing = 3 * guesses > slaps or fines > max(4, len(count.faced))
    by_pattern = count.by_pattern if measured else {}
    return Standing(
        name=holder.name,
        cards=cards,
        slaps_won=count.won,
        fines=fines,
        fastest_ms=min(times, default=None),
        median_ms=round(median(times)) if times else None,
        wins=score.match_wins[holder.player],
        player=holder.player,
        animal=holder.animal,
        bot=holder.bot,
        tally=score.games_won[holder.player],
        streak=count.streak,
        speed=speed_shown(races, fines_in_those) if measured and not guessing else None,
        times=[_time_on(name, ms) for name, ms in by_pattern.items() if not patterns[name].own],
        person=person,
        best_ms=min((ms for ms in times if ms >= GUESS_MS), default=None) if measured else None,
        timed=timed,
    )


def _from_seat(race: RecordedRace, seat: int, patterns: Mapping[str, Pattern]) -> Race:
    own = next((slap for slap in race.slaps if slap.seat == seat), None)
    others = [slap.ms + slap.handicap for slap in race.slaps if slap is not own]
    to_beat = min(others, default=inf) - (own.handicap if own else 0)
    size = min(size_of(patterns[name]) for name in race.patterns)
    usual = median(others) if others else inf
    return Race(size, own.ms if own else None, to_beat, own is race.slaps[0], usual)


def _time_on(pattern: str, times: Sequence[int]) -> PatternTime:
    return PatternTime(pattern, len(times), round(median(times)))
