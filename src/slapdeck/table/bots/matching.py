"""Match me: how quick a player is, told as the speed of the bot that would be their equal."""

from bisect import bisect
from collections.abc import Sequence
from math import exp, inf, log
from statistics import fmean, median
from typing import NamedTuple

from slapdeck.protocol import GAMES_MATCHED
from slapdeck.table.bots.reactions import hand_of, level_near
from slapdeck.table.seating.people import Player

QUICKEST, SLOWEST = 250, 1600
UNKNOWN_MS = 800
"""A newcomer's first game should be winnable."""
_STEEPNESS = 10
"""Of the log-logistic curve that stands in for a bot's spread of times."""
_FINE_IN_RACES = 0.15
_ENOUGH = 2
_SLOWER_IN_A_CROWD = 0.035


class Race(NamedTuple):
    """One pattern that somebody slapped, from one player's side."""

    size: int
    ms: int | None
    to_beat: float
    """The time that the player had to beat; infinite if nobody else slapped."""
    won: bool
    others_ms: float
    """The usual time of the other hands. The best of several is much quicker than any of them."""


def speed_shown(races: Sequence[Race], fines: int) -> int | None:
    """The bot that would have won as many of these races.

    Times alone flatter a player, who misses patterns and holds back a slap that is plainly
    beaten. They are used only when the game was too one-sided to tell.
    """
    won = sum(race.won for race in races)
    if min(won, len(races) - won) >= _ENOUGH:
        worth = max(1.0, won - _FINE_IN_RACES * fines)
        speeds = range(QUICKEST, SLOWEST, 10)
        too_quick = bisect(speeds, -worth, key=lambda ms: -_races_won_by(ms, races))
        return QUICKEST + 10 * too_quick
    if len(times := [race.ms for race in races if race.ms is not None]) >= _ENOUGH:
        return _within(median(times))
    lost_to = [race.others_ms for race in races if not race.won and race.to_beat < inf]
    return _within(1.3 * median(lost_to)) if len(lost_to) >= 2 * _ENOUGH else None


def _races_won_by(ms: int, races: Sequence[Race]) -> float:
    hand = hand_of(ms)
    return sum(
        (1 - hand.misses * race.size / 2 if race.to_beat < inf else 1)
        / (1 + (hand.usual_ms(race.size) / max(1, race.to_beat)) ** _STEEPNESS)
        for race in races
    )


def _within(ms: float) -> int:
    return round(min(SLOWEST, max(QUICKEST, ms)) / 10) * 10


def level_of(speeds: Sequence[int]) -> int:
    """From the latest games' speeds. Of four or more, the best and the worst are left out."""
    recent = sorted(map(_within, speeds[-GAMES_MATCHED:]))
    usual = recent[1:-1] if len(recent) >= 4 else recent
    return _within(exp(fmean(map(log, usual)))) if usual else UNKNOWN_MS


def set_to_match(bot: Player, speeds: Sequence[int]) -> None:
    bot.speeds_to_match, bot.bot = tuple(speeds[-GAMES_MATCHED:]), level_near(level_of(speeds))


def bot_speed(speeds: Sequence[int], opponents: int) -> float:
    """Several equals would leave the player one game in three or four, so each is slower."""
    return level_of(speeds) * (1 + _SLOWER_IN_A_CROWD * log(max(1, opponents), 2))
