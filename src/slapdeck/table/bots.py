"""Bots with human reaction times, misses and wrong slaps.

A reaction is a normal draw plus an exponential one. `hard` takes its figures from a fit to adults
on a go/no-go task (data of Hedge, Powell and Sumner, 2018); the other levels are slowed from it.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal, Protocol, TypeAlias

from slapdeck.engine.cards import Card
from slapdeck.engine.patterns import PATTERNS, Spotter

Level: TypeAlias = Literal["kid", "easy", "medium", "hard"]

QUICKEST_MS = 150.0
_SPOTTING_MS = {1: 0.0, 2: 70.0, 3: 150.0, 4: 230.0}
"""A pattern of more cards takes longer to spot."""


@dataclass(slots=True)
class Sight:
    """What a player sees when a card lands."""

    pile: Sequence[Card]
    """The flipped cards, top card last."""
    patterns: Sequence[str]
    """The patterns that a perfect eye would spot there."""
    _spotter: Spotter

    @property
    def near_miss(self) -> bool:
        """Whether the pile only looks like a pattern."""
        return self._spotter.near_miss(self.pile)


class Bot(Protocol):
    def slap_time(self, sight: Sight, rng: Random) -> float | None:
        """Milliseconds from the card landing to this bot's slap, or None to keep still."""


@dataclass(frozen=True, slots=True)
class HumanLike:
    mu: float
    sigma: float
    tau: float
    spotting: float = 1.0
    """Scales the time that longer patterns add."""
    misses: float = 0.0
    """The chance of overlooking a two-card pattern."""
    fooled: float = 0.0
    """The chance of slapping a near miss."""

    def reaction(self, rng: Random) -> float:
        return max(QUICKEST_MS, rng.gauss(self.mu, self.sigma) + rng.expovariate(1 / self.tau))

    def slap_time(self, sight: Sight, rng: Random) -> float | None:
        if not sight.patterns:
            return self.reaction(rng) if rng.random() < self.fooled and sight.near_miss else None
        size = min(map(_size_of, sight.patterns))
        if rng.random() < self.misses * size / 2:
            return None
        return self.reaction(rng) + self.spotting * _SPOTTING_MS[size]


def _size_of(name: str) -> int:
    pattern = PATTERNS.get(name)
    if pattern is None:
        return 2
    return 4 if pattern.reaches_down else pattern.size


BOTS: dict[str, HumanLike] = {
    "kid": HumanLike(720, 110, 200, spotting=2.0, misses=0.25, fooled=0.10),
    "easy": HumanLike(580, 80, 160, spotting=1.5, misses=0.20, fooled=0.06),
    "medium": HumanLike(440, 55, 115, spotting=1.2, misses=0.10, fooled=0.04),
    "hard": HumanLike(341, 37, 91, misses=0.03, fooled=0.02),
}


def flip_time(rng: Random, pace_ms: float) -> float:
    """When a bot flips: a little after the pace allows, and never in a rhythm."""
    return pace_ms + 40 + 260 * rng.random()
