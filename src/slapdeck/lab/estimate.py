"""How long a game at a table is likely to take, from a bounded amount of simulation."""

import statistics
from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from slapdeck.engine.rules import Rules
from slapdeck.lab.plan import make_plan
from slapdeck.protocol.options import Options
from slapdeck.table.seating.people import Player

FLIP_BUDGET = 80_000
LONGEST_GAME = 12_000
"""In flips: over two hours at any pace."""
MOST_GAMES = 150
LONG_MINUTES = 35
LIKELY = 1 / 3
SUGGESTED_LIMIT = 20 * 60
_HANDICAP_STEP_MS = 50


class Question(Struct, frozen=True):
    """All that an estimate depends on, so that like tables share one."""

    rules: Rules
    players: tuple[str, ...]
    handicaps: tuple[int, ...]
    pace: str
    even_out: bool


class Estimate(Struct, frozen=True):
    minutes: float
    """The median game."""
    suggest_limit: int | None
    """A time limit in seconds, if the game has none and is likely to be long."""


def question_for(rules: Rules, options: Options, players: Sequence[Player]) -> Question:
    """People's speeds are unknown: they count as equals, once their handicaps are added."""
    person = "kid" if options.young else "medium"
    evened = max((player.handicap for player in players if not player.bot), default=0)
    handicaps = (player.handicap if player.bot else evened for player in players)
    return Question(
        rules=replace(rules, name=None, match_to=1),
        players=tuple(player.bot or person for player in players),
        handicaps=tuple(round(ms / _HANDICAP_STEP_MS) * _HANDICAP_STEP_MS for ms in handicaps),
        pace=options.pace,
        even_out=options.even_out,
    )


def trial_games(question: Question) -> Iterator[float]:
    """The minutes of each. The same question always gets the same games."""
    plan = make_plan(
        question.rules,
        question.players,
        cap=LONGEST_GAME,
        seed=0,
        pace=question.pace,
        handicaps=question.handicaps,
        even_out=question.even_out,
    )
    flips = 0
    for number in range(MOST_GAMES):
        outcome = plan.play(number)
        yield outcome.minutes
        if (flips := flips + outcome.flips) >= FLIP_BUDGET:
            return


def estimate_from(question: Question, minutes: Sequence[float]) -> Estimate:
    long = sum(game > LONG_MINUTES for game in minutes) >= LIKELY * len(minutes)
    suggest = long and question.rules.time_limit is None
    return Estimate(round(statistics.median(minutes), 1), SUGGESTED_LIMIT if suggest else None)
