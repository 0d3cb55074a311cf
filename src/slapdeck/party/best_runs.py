"""Each player's best rush, from which their link is made at the podium."""

from collections.abc import Mapping
from functools import lru_cache

from msgspec import Struct

from slapdeck.party.rush_round import RushRound
from slapdeck.protocol import RushSlap
from slapdeck.rush.link import Run, fits_a_link, read_link, write_link

_read_deal = lru_cache(maxsize=8)(read_link)


class BestRun(Struct, array_like=True):
    """Stored: only add fields, with defaults."""

    score: int
    deal: str
    """The cards, as a link with no slaps."""
    slaps: list[tuple[int, int]]

    def link(self, name: str, animal: str) -> str:
        slaps = [RushSlap(card, ms) for card, ms in self.slaps]
        return write_link(Run(_read_deal(self.deal).rush, slaps, name, animal, first_try=True))


def best_runs_after(ended: RushRound, before: Mapping[int, BestRun]) -> Mapping[int, BestRun]:
    if not fits_a_link(ended.rush):
        return before
    deal, best = write_link(Run(ended.rush)), dict(before)
    for id, tally in ended.tallies.items():
        if tally.score > (best[id].score if id in best else 0):
            best[id] = BestRun(tally.score, deal, [(s.card, s.ms) for s in tally.slaps.values()])
    return best
