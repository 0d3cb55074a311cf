"""A rush: a minute of set piles on a beat that quickens, and that no slap ever breaks.

So everybody who plays it sees the same card at the same moment, and the beat gives nothing away.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise
from math import inf
from random import Random

from msgspec import Struct

from slapdeck.engine.cards import Card
from slapdeck.engine.rules import Rules, patterns_in, spotter_of
from slapdeck.rush.dealer import Dealer

MINUTE_MS = 60_000
MOST_PATTERNS = 15
_SMALLEST_PILE = 2
"""A pile's first card is never a pattern, since slow hands are still on their way to the last."""
_LEAST_SPARE = 1.2
"""Cards for each pile beyond those of its pattern. With fewer, counting would find the patterns."""
_MOST_SPARE = 5
_MOST_RETRIES = 20
"""With a player's own patterns. A party's rush is dealt while other games wait."""


class Tempo(Struct, frozen=True):
    first_ms: int
    last_ms: int
    """How long a card stays up, at the start of the minute and at its end."""
    window_ms: int
    """How long a pattern can be slapped for. It is less than two cards take."""

    def beats(self) -> Iterator[int]:
        """Links depend on this: it must never change."""
        at = 0
        while True:
            beat = self.first_ms - (self.first_ms - self.last_ms) * min(at, MINUTE_MS) // MINUTE_MS
            yield beat
            at += beat

    def cards_in_a_minute(self) -> int:
        at = 0
        return next(n for n, beat in enumerate(self.beats()) if (at := at + beat) > MINUTE_MS)


USUAL = Tempo(1050, 700, 1300)
GENTLE = Tempo(1400, 1000, 1900)


class RushCard(Struct, frozen=True):
    pile: list[Card]
    """With this card on top."""
    ms: int
    """How long it stays up."""
    patterns: tuple[str, ...]


class Rush(Struct, frozen=True):
    rules: Rules
    """Only its patterns matter."""
    tempo: Tempo
    cards: list[RushCard]


def rush_of(rules: Rules, tempo: Tempo, cards: Iterable[Card]) -> Rush:
    spot, shown, pile = spotter_of(rules).spot, [], list[Card]()
    for card, beat in zip(cards, tempo.beats(), strict=False):
        pile = [*pile, card]
        shown.append(RushCard(pile, beat, patterns := spot(pile)))
        pile = [] if patterns else pile
    return Rush(rules, tempo, shown)


def deal_rush(rules: Rules, tempo: Tempo, rng: Random) -> Rush:
    """It has the most patterns, unless they are so long that fewer must do."""
    dealer = Dealer(rules, patterns_in(rules), rng, _MOST_RETRIES if rules.custom else inf)
    room = tempo.cards_in_a_minute()
    targets = list(islice(dealer.targets(), MOST_PATTERNS))
    sizes = [max(_SMALLEST_PILE, target.span) for target in targets]
    while len(sizes) > 1 and sum(sizes) + _LEAST_SPARE * len(sizes) > room:
        sizes.pop()
    cards: list[Card] = []
    planned = 0
    for target, size, spare in zip(
        targets, sizes, _shares(room - sum(sizes), sizes, rng), strict=False
    ):
        # What one pile fell short by, the next makes up.
        planned += size + spare
        pile = dealer.pile(target, max(size, planned - len(cards)))
        if len(pile.cards) >= _SMALLEST_PILE:
            cards += pile.cards
    return rush_of(rules, tempo, cards)


def _shares(spare: int, piles: Sequence[int], rng: Random) -> list[int]:
    """Cut at random, so that a pile's length so far says little about its next card."""
    places = spare + len(piles) - 1
    cuts = sorted(rng.sample(range(places), len(piles) - 1))
    shares = [after - before - 1 for before, after in pairwise([-1, *cuts, places])]
    while max(shares) > _MOST_SPARE > min(shares):
        shares[shares.index(max(shares))] -= 1
        shares[rng.choice([at for at, share in enumerate(shares) if share < _MOST_SPARE])] += 1
    return shares
