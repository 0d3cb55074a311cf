"""Whether skill decides: the ladder's steps, blind play, the wait for a race, and even matches."""

from itertools import pairwise
from statistics import fmean
from typing import Any

from benchmarks.figures import percentile
from slapdeck.table.bots.ladder import LADDER, Rival
from support.blind import BLIND
from support.duels import duels_with, first_duels, step, top_against_hard
from support.little_ones import FAMILY, evenings
from support.quick_play import GAMES_EACH, SPEEDS, UNCOUNTED, matched_share
from support.sitting import Honest, Played, seconds_between_races, share_won

_NEWCOMERS = {f"{ms} ms": Honest(ms, misses=0.15) for ms in (500, 700, 900, 1100)}


def run(quick: bool) -> dict[str, Any]:
    duels, people, games = (300, 10, 40) if quick else (4000, 60, 1000)
    return {
        "rivals": [rival.name for rival in LADDER],
        "duels": duels,
        "steps": [step(upper, lower, duels) for lower, upper in pairwise(LADDER)],
        "top_against_hard": top_against_hard(duels),
        "games_at_the_table": games,
        "blind_wins": {
            way: [share_won(duels_with(rival, person, games)) for rival in LADDER]
            for way, person in BLIND.items()
        },
        "first_duel": {name: _of(first_duels(each, games)) for name, each in _NEWCOMERS.items()},
        "first_rungs": {rival.name: _newcomers_against(rival, games) for rival in LADDER[:5]},
        "little_ones": _little_ones(games),
        "matched_games": people * (GAMES_EACH - UNCOUNTED),
        "match_me_duels": {f"{ms} ms": matched_share(ms, 1, people) for ms in SPEEDS},
        "match_me_three_bots": {f"{ms} ms": matched_share(ms, 3, people) for ms in SPEEDS},
    }


def _of(games: list[Played]) -> dict[str, float]:
    return {
        "wins": share_won(games),
        "seconds_between_races": seconds_between_races(games),
        "seconds": round(fmean(game.result.seconds for game in games)),
    }


def _newcomers_against(rival: Rival, games: int) -> dict[str, list[float]]:
    """From the quickest newcomer to the slowest."""
    played = [duels_with(rival, each, games) for each in _NEWCOMERS.values()]
    return {
        "wins": [*map(share_won, played)],
        "seconds_between_races": [*map(seconds_between_races, played)],
    }


def _little_ones(count: int) -> dict[str, Any]:
    games = evenings(FAMILY, count)
    waits = [game.longest_without_cards for game in games]
    return {
        "wins": {f"{ms} ms": share_won(games, seat) for seat, (_, ms) in enumerate(FAMILY)},
        "seconds_between_races": seconds_between_races(games),
        "longest_seconds_without_cards": {
            "p95": percentile(waits, 0.95),
            "most": round(max(waits)),
        },
        "a_child_alone": _of(evenings(FAMILY[-1:], count)),
    }
