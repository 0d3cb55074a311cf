"""Each player's line on the end screen."""

from collections.abc import Sequence
from statistics import median

from slapdeck.engine.game import Game
from slapdeck.engine.record import Record
from slapdeck.table.messages import Standing
from slapdeck.table.seats import Player


def standings(game: Game, record: Record, players: Sequence[Player]) -> list[Standing]:
    times: list[list[int]] = [[] for _ in players]
    for race in record.races:
        for slap in race.slaps:
            times[slap.seat].append(slap.ms)
    return [
        Standing(
            name=player.name,
            cards=len(game.hands[seat]),
            slaps_won=game.right_slaps[seat],
            fines=game.wrong_slaps[seat],
            fastest_ms=min(times[seat], default=None),
            median_ms=round(median(times[seat])) if times[seat] else None,
            wins=player.wins,
        )
        for seat, player in enumerate(players)
    ]
