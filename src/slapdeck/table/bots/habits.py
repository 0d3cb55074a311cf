"""Bots with a habit that a player can notice and use. Each is made afresh for a game.

They go by the cards that have landed face up, and by nothing else.
"""

from collections import deque
from dataclasses import replace
from itertools import pairwise
from random import Random

from slapdeck.engine.cards import RANK_OF, Card, suit_of
from slapdeck.table.bots.reactions import QUICKEST_MS, HumanLike, Sight

BIG_PILE = 8
SMALL_PILE = 4
_CARDS_IN_A_DUEL = 150
_DARING_LEFT = 0.3


class Steady:
    """No habit at all. The others change one thing about it."""

    def __init__(self, hand: HumanLike, cards_seen: int = 0) -> None:
        self.hand = hand
        self.cards_seen = cards_seen
        self._wrong_slaps = 0

    def slap_time(self, sight: Sight, rng: Random) -> float | None:
        self.cards_seen += 1
        ms = self.hand.slap_time(self.noticed(sight, rng), rng)
        if ms is None or not (sight.patterns or self.dares(rng)):
            return None
        self._wrong_slaps += not sight.patterns
        return max(QUICKEST_MS, ms * self.slowness(sight, rng))

    def dares(self, rng: Random) -> bool:
        """A duel's fines rise, so each wrong slap makes a rival warier."""
        return rng.random() < _DARING_LEFT**self._wrong_slaps

    def noticed(self, sight: Sight, rng: Random) -> Sight:
        return sight

    def slowness(self, sight: Sight, rng: Random) -> float:
        return 1.0

    @property
    def lateness(self) -> float:
        """From 0 at the deal to 1 at the end of a duel."""
        return min(1.0, self.cards_seen / _CARDS_IN_A_DUEL)


def _without(sight: Sight, *unseen: str) -> Sight:
    return replace(sight, patterns=[name for name in sight.patterns if name not in unseen])


class Dreamy(Steady):
    def __init__(self, hand: HumanLike, cards_seen: int = 0) -> None:
        """Its daydreams are all the misses that it has."""
        super().__init__(replace(hand, misses=0), cards_seen)

    def noticed(self, sight: Sight, rng: Random) -> Sight:
        return _without(sight, *sight.patterns) if rng.random() < 0.25 else sight


class Jumpy(Steady):
    def __init__(self, hand: HumanLike, cards_seen: int = 0) -> None:
        super().__init__(replace(hand, fooled=0.4), cards_seen)


class BlindToSandwiches(Steady):
    def noticed(self, sight: Sight, rng: Random) -> Sight:
        return _without(sight, "sandwich")


class BadAtSums(Steady):
    def noticed(self, sight: Sight, rng: Random) -> Sight:
        return _without(sight, "tens")


class Forgetful(Steady):
    def noticed(self, sight: Sight, rng: Random) -> Sight:
        return _without(sight, "sandwich") if rng.random() < 0.5 else sight


class Tiring(Steady):
    def slowness(self, sight: Sight, rng: Random) -> float:
        return 0.72 + 0.65 * self.lateness


class WarmingUp(Steady):
    def slowness(self, sight: Sight, rng: Random) -> float:
        return 1.35 - 0.6 * self.lateness


class Snobbish(Steady):
    def slowness(self, sight: Sight, rng: Random) -> float:
        return 0.7 if RANK_OF[sight.pile[-1]] in ("J", "Q", "K") else 1.2


class SeeingRed(Steady):
    def slowness(self, sight: Sight, rng: Random) -> float:
        return 0.75 if suit_of(sight.pile[-1]) in ("H", "D") else 1.35


class Timid(Steady):
    def slowness(self, sight: Sight, rng: Random) -> float:
        return 1.6 if len(sight.pile) >= BIG_PILE else 0.9


class Napping(Steady):
    def slowness(self, sight: Sight, rng: Random) -> float:
        return 1.6 if len(sight.pile) <= SMALL_PILE else 0.85


class Erratic(Steady):
    def slowness(self, sight: Sight, rng: Random) -> float:
        return rng.choice((0.7, 1.45))


class FondOfDoubles(Steady):
    def slowness(self, sight: Sight, rng: Random) -> float:
        return 0.75 if "double" in sight.patterns else 1.2


class Gambling(Steady):
    """On a big pile, often slaps before the card can be read."""

    def slap_time(self, sight: Sight, rng: Random) -> float | None:
        if len(sight.pile) >= BIG_PILE and rng.random() < 0.2 and self.dares(rng):
            self._wrong_slaps += not sight.patterns
            return 60 + 80 * rng.random()
        return super().slap_time(sight, rng)


class Remembering(Steady):
    """Where piles are picked up in order, their cards come back one after another."""

    def __init__(self, hand: HumanLike, cards_seen: int = 0) -> None:
        super().__init__(hand, cards_seen)
        self._after: dict[Card, Card] = {}
        self._pile: list[Card] = []
        self._lately: deque[Card] = deque(maxlen=2)
        self._expected = False

    def slap_time(self, sight: Sight, rng: Random) -> float | None:
        top = sight.pile[-1]
        if len(sight.pile) == 1:
            self._after.update(pairwise(self._pile))
            self._pile = []
        self._expected = any(self._after.get(card) == top for card in self._lately)
        self._pile.append(top)
        self._lately.append(top)
        return super().slap_time(sight, rng)

    def slowness(self, sight: Sight, rng: Random) -> float:
        return 0.65 if self._expected else 1.15
