"""Evening out players of different speeds, from their recent slaps."""

from collections.abc import Sequence
from math import ceil
from statistics import median

from slapdeck.protocol import MOST_HANDICAP_MS
from slapdeck.protocol.options import PACE_MS, Options
from slapdeck.table.seating.people import Player

SLOWEST_MS = 3000
"""A later slap is a wandering mind, not a reaction."""
HINT_MS = 400
_AFTER_HINT_MS = 900
_REMEMBERED = 19


def note_reaction(player: Player, ms: float) -> None:
    player.form.reactions = (*player.form.reactions, min(round(ms), SLOWEST_MS))[-_REMEMBERED:]


def even_out(players: Sequence[Player]) -> None:
    """Hold everybody back to the slowest player's median."""
    medians = {player: median(player.form.reactions) for player in players if player.form.reactions}
    if len(medians) < 2:
        return
    slowest = max(medians.values())
    for player, usual in medians.items():
        player.handicap = min(MOST_HANDICAP_MS, round((slowest - usual) / 10) * 10)


def pace_for(options: Options, players: Sequence[Player]) -> int:
    """With handicaps on, a card stays up long enough for the slowest to slap nine times in ten."""
    pace = PACE_MS[options.pace]
    if options.hints:
        pace = max(pace, HINT_MS + _AFTER_HINT_MS)
    if options.even_out or any(player.handicap for player in players):
        for player in players:
            if times := sorted(player.form.reactions):
                # The next time is below the kth of n earlier ones k times in n + 1.
                pace = max(pace, times[: ceil(0.9 * (len(times) + 1))][-1])
    return pace
