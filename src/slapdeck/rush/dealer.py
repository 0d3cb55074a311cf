"""Sets piles that each end on a pattern, with near misses on the way."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import inf
from random import Random

from msgspec import Struct

from slapdeck.engine.cards import DECK, JOKER, RANK_OF, SUITED_RANKS, SUITS, Card, Rank
from slapdeck.engine.errors import SlapdeckError
from slapdeck.engine.facts import fact
from slapdeck.engine.pattern_odds import some_example
from slapdeck.engine.pattern_words import ANY, sides_of
from slapdeck.engine.patterns import Pattern
from slapdeck.engine.rules import Rules, spotter_of
from slapdeck.engine.user_text import quoted

_NEAR_MISS_SHARE = 0.8
"""Of the piles that have room for one."""
_TRIES = 25
_DRAWS = 600
_PICTURES = ("J", "Q", "K")
_SAME_COLOUR = {"C": "S", "S": "C", "D": "H", "H": "D"}


class SetPile(Struct, frozen=True):
    cards: list[Card]
    """In playing order. Only the last one is slappable."""
    patterns: tuple[str, ...]
    near_misses: dict[int, str]
    """By a card's position, the pattern that it nearly makes."""


@cache
def _showings(pattern: Pattern) -> list[list[Card]]:
    """Ways to make a built-in pattern: lucky draws, and its example moved up the ranks."""
    rng = Random(0)
    example = [rng.choice(DECK) if card == ANY else card for card in pattern.example.split()]
    moved = [[_moved(card, by) for card in example] for by in range(len(SUITED_RANKS))]
    drawn = [rng.sample(DECK, pattern.size) for _ in range(_DRAWS)]
    return [*filter(pattern.test, [*moved, *(cards[::-1] for cards in moved), *drawn])]


def _moved(card: Card, by: int) -> Card:
    if card == JOKER:
        return card
    return SUITED_RANKS[(SUITED_RANKS.index(RANK_OF[card]) + by) % len(SUITED_RANKS)] + card[-1]


def _look_alikes(card: Card) -> list[Card]:
    """Cards that a hasty eye could take for this one."""
    if card == JOKER:
        return [rank + suit for rank in _PICTURES for suit in SUITS]
    rank, suit = RANK_OF[card], card[-1]
    position = SUITED_RANKS.index(rank)
    close = _PICTURES if rank in _PICTURES else SUITED_RANKS[max(0, position - 1) : position + 2]
    return [other + _SAME_COLOUR[suit] for other in close]


def _repeats(cards: Sequence[Card]) -> int:
    return len(cards) - len(set(cards))


class Dealer:
    """Deals the `wanted` patterns, and passes over none that the rules have."""

    def __init__(
        self, rules: Rules, wanted: list[Pattern], rng: Random, retries: float = inf
    ) -> None:
        """After so many `retries` in all, each pile stays as it first falls."""
        self._retries = retries
        self._spot = spotter_of(rules).spot
        self._wanted = wanted
        self._rng = rng

    def targets(self) -> Iterator[Pattern]:
        """In equal shares, without end."""
        while True:
            yield from self._rng.sample(self._wanted, len(self._wanted))

    def pile(self, target: Pattern, size: int) -> SetPile:
        """So many cards, which end on the target, unless another pattern always gets in first."""
        teases = self._rng.random() < _NEAR_MISS_SHARE
        for _ in range(_TRIES):
            example = self._example(target)
            room = size - (1 if target.reaches_down else len(example))
            cards, near_misses = self._lead_in(room, teases)
            if target.reaches_down:
                if last := self._last_card(cards, target):
                    example = [last]
                else:
                    cards, near_misses = [], {}
            cards += example
            pile = self._up_to_first_pattern(cards, near_misses)
            if len(pile.cards) == len(cards) >= size and _repeats(cards) == _repeats(example):
                break
            self._retries -= 1
            if self._retries < 0:
                break
        return pile

    def _up_to_first_pattern(self, cards: list[Card], near_misses: dict[int, str]) -> SetPile:
        size = next(size for size in range(1, len(cards) + 1) if self._spot(cards[:size]))
        kept = {position: name for position, name in near_misses.items() if position < size - 1}
        return SetPile(cards[:size], self._spot(cards[:size]), kept)

    def _lead_in(self, room: int, teases: bool) -> tuple[list[Card], dict[int, str]]:
        pattern = self._rng.choice(self._wanted)
        nearly = self._near_miss(pattern) if teases and pattern.size <= room else []
        if not 0 < len(nearly) <= room:
            return self._filled([], room), {}
        before = 0 if pattern.reaches_down else self._rng.randint(0, room - len(nearly))
        cards = self._filled([], before) + nearly
        return self._filled(cards, room), {len(cards) - 1: pattern.name}

    def _near_miss(self, pattern: Pattern) -> list[Card]:
        """The pattern, spoiled by a stray card or by a look-alike for its last one."""
        *under, top = self._example(pattern)
        if pattern.reaches_down:
            under = self._filled(under[:1], 2)
        elif under and self._rng.random() < 0.4:
            return [*self._filled(under, len(under) + 1), top]
        spoilers = [card for card in _look_alikes(top) if not pattern.test([*under, card])]
        spoilers = spoilers or [card for card in DECK if not pattern.test([*under, card])]
        return [*under, self._rng.choice(spoilers or [top])]

    def _example(self, pattern: Pattern) -> list[Card]:
        if pattern.own:
            side = self._rng.choice(sides_of(pattern.words))
            if cards := some_example(side, self._rng):
                return cards
            args = {"name": quoted(pattern.name), "words": " ".join(side)}
            raise SlapdeckError(fact("bad_pattern.never", **args))
        shown = self._rng.choice(_showings(pattern))
        in_other_suits = self._unused([RANK_OF[card] for card in shown])
        return in_other_suits if pattern.test(in_other_suits) else list(shown)

    def _last_card(self, cards: list[Card], pattern: Pattern) -> Card | None:
        """One that makes the pattern on these cards."""
        if len(cards) + 1 < pattern.size:
            return None
        fitting = [card for card in DECK if card not in cards and pattern.test([*cards, card])]
        return self._rng.choice(fitting) if fitting else None

    def _unused(self, ranks: Sequence[Rank]) -> list[Card]:
        """A card of each rank, with none twice while the deck has others."""
        cards: list[Card] = []
        for rank in ranks:
            fitting = [card for card in DECK if rank == RANK_OF[card]] or [JOKER]
            fresh = [card for card in fitting if card not in cards]
            cards.append(self._rng.choice(fresh or fitting))
        return cards

    def _filled(self, start: list[Card], size: int) -> list[Card]:
        """With cards that make no pattern, as far as there are any."""
        cards = list(start)
        while len(cards) < size:
            cut = self._rng.randrange(len(DECK))
            others = (card for card in DECK[cut:] + DECK[:cut] if card not in cards)
            cards.append(next((c for c in others if not self._spot([*cards, c])), DECK[cut]))
        return cards
