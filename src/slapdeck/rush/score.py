"""The one way of scoring a rush: alone, against a link, or at a party."""

from collections.abc import Iterable

from slapdeck.protocol import RushSlap, Scored
from slapdeck.rush.deal import Rush
from slapdeck.table.standings import GUESS_MS

RIGHT = 100
MOST_FOR_SPEED = 260
"""It falls evenly to nothing as the window closes."""
FOR_THE_RUN = 10
"""For each right slap in a row before this one."""
LONGEST_RUN_PAID = 5
WRONG = 150


class Tally:
    """One player's slaps on one rush."""

    def __init__(self, rush: Rush, slaps: Iterable[RushSlap] = ()) -> None:
        self._rush = rush
        self.score = 0
        self.run = 0
        self.longest_run = 0
        self.slaps: dict[int, Scored] = {}
        """By card."""
        for slap in slaps:
            self.slap(slap.card, round(slap.ms))

    def slap(self, card: int, ms: int) -> Scored | None:
        """None if it counts for nothing: it is a second one, or on a pile's first card."""
        cards, window = self._rush.cards, self._rush.tempo.window_ms
        if 0 < card < len(cards) and ms < GUESS_MS:
            # The hand was already on its way to the card before.
            card, ms = card - 1, max(ms, 0) + cards[card - 1].ms
        if not 0 <= card < len(cards) or len(cards[card].pile) == 1 or card in self.slaps:
            return None
        if ms > window:
            scored = Scored(card, ms, "late", 0) if cards[card].patterns else None
        elif cards[card].patterns:
            scored = Scored(card, ms, "right", self._right(card, ms))
        else:
            scored, self.run = Scored(card, ms, "wrong", -min(WRONG, self.score)), 0
        if scored:
            self.slaps[card] = scored
            self.score += scored.points
        return scored

    def _right(self, card: int, ms: int) -> int:
        before = self.slaps.get(card - len(self._rush.cards[card].pile))
        run = self.run if before and before.outcome == "right" else 0
        self.run, self.longest_run = run + 1, max(self.longest_run, run + 1)
        speed = round(MOST_FOR_SPEED * (1 - ms / self._rush.tempo.window_ms))
        return RIGHT + speed + FOR_THE_RUN * min(run, LONGEST_RUN_PAID)
