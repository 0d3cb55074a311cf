"""Evening out players of different speeds, from their ages and their recent slaps."""

from collections.abc import Sequence, Sized
from math import ceil

from slapdeck.protocol import MOST_HANDICAP_MS, Age
from slapdeck.protocol.options import PACE_MS, Options
from slapdeck.table.bots.reactions import BOTS
from slapdeck.table.seating.people import Player

SLOWEST_MS = 3000
"""A later slap is a wandering mind, not a reaction."""
HINT_MS = 400
_AFTER_HINT_MS = 900
_REMEMBERED = 19
USUAL_MS: dict[Age, int] = {"little": 1100, "big": 700, "grown_up": 450}
"""From the youngest."""
_AGE_IN_SLAPS = (0.85, 0.95, 1.0, 1.1)
"""An age counts as so many slaps around its usual time, until real ones take their place."""
_FEW_CARDS = 3
_HELP_MS = 400
_BEATEN_BY_MS = 200


def note_reaction(player: Player, ms: float) -> None:
    player.form.reactions = (*player.form.reactions, min(round(ms), SLOWEST_MS))[-_REMEMBERED:]


def note_no_slap(player: Player, winning_ms: float) -> None:
    """A child who sees the pile won stops their hand. Only their quick slaps would be known."""
    if player.age:
        note_reaction(player, max(0, winning_ms - player.handicap) + _BEATEN_BY_MS)


def even_out(players: Sequence[Player], hands: Sequence[Sized] = ()) -> None:
    """Hold everybody back to the slowest player.

    Where ages are marked, somebody who is running out of cards counts as slower, and nobody counts
    as slower than a younger player: so letting a child win never handicaps the child.
    """
    aged = any(player.age for player in players)
    times = {player: _times_of(player, aged) for player in players}
    usual = {player: _winning_ms(each, len(players)) for player, each in times.items() if each}
    if len(usual) < 2:
        return
    if aged:
        for player, hand in zip(players, hands, strict=False):
            usual[player] += _HELP_MS * (len(hand) <= _FEW_CARDS)
        for player in players:
            younger = (usual[each] for each in players if _seniority(each) < _seniority(player))
            usual[player] = min([usual[player], *younger])
    slowest = max(usual.values())
    for player, ms in usual.items():
        player.handicap = min(MOST_HANDICAP_MS, round((slowest - ms) / 10) * 10)


def _seniority(player: Player) -> int:
    """Bots, and people who were not marked, are grown-ups."""
    return list(USUAL_MS).index(player.age or "grown_up")


def _times_of(player: Player, aged: bool) -> Sequence[float]:
    if not aged:
        return player.form.reactions
    usual = BOTS[player.bot].usual_ms(1) if player.bot else USUAL_MS[player.age or "grown_up"]
    return [*(usual * share for share in _AGE_IN_SLAPS), *player.form.reactions][-_REMEMBERED:]


def _winning_ms(times: Sequence[float], players: int) -> float:
    """The time that a hand beats once in `players` slaps: between two, its median.

    In a crowd it takes a good slap to win, so equal medians would favour the most uneven hand.
    """
    ordered, place = sorted(times), (len(times) - 1) / players
    below, above = ordered[int(place)], ordered[ceil(place)]
    return below + (above - below) * (place % 1)


def pace_for(options: Options, players: Sequence[Player]) -> int:
    """With handicaps on, a card stays up long enough for the slowest to slap nine times in ten.

    Only the youngest count, since an older player who is slower is probably holding back.
    """
    pace = PACE_MS[options.pace]
    if options.hints:
        pace = max(pace, HINT_MS + _AFTER_HINT_MS)
    if options.even_out or any(player.handicap for player in players):
        youngest = min(map(_seniority, players), default=0)
        for player in players:
            if _seniority(player) == youngest and (times := sorted(player.form.reactions)):
                # The next time is below the kth of n earlier ones k times in n + 1.
                pace = max(pace, times[: ceil(0.9 * (len(times) + 1))][-1])
    return pace
