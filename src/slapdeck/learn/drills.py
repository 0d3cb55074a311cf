"""Deals drills: short piles that each end on a pattern, with near misses on the way."""

from collections.abc import Iterator, Sequence
from functools import cache
from random import Random

from msgspec import Struct

from slapdeck.engine.cards import DECK, JOKER, RANK_OF, SUITED_RANKS, SUITS, Card, Rank
from slapdeck.engine.errors import SlapdeckError
from slapdeck.engine.facts import fact
from slapdeck.engine.pattern_odds import some_example
from slapdeck.engine.pattern_words import ANY, sides_of
from slapdeck.engine.patterns import ADVANCED_EVENTS, PATTERNS, Pattern
from slapdeck.engine.rules import PRESETS, Rules, needs_first_card, patterns_in, spotter_of
from slapdeck.engine.user_text import quoted
from slapdeck.protocol.rules_card import PatternCard, RulesCard
from slapdeck.text import t
from slapdeck.text.rules import pattern_card, rules_card

CARDS = 120
"""More than a minute's worth, at the fastest pace."""
NEAR_MISS_SHARE = 0.6
_TRIES = 25
_DRAWS = 3000
_PICTURES = ("J", "Q", "K")
_SAME_COLOUR = {"C": "S", "S": "C", "D": "H", "H": "D"}


class DrillPile(Struct, frozen=True):
    cards: list[Card]
    """In playing order. Only the last one is slappable."""
    patterns: tuple[str, ...]
    near_misses: dict[int, str]
    """By a card's position, the pattern that it nearly makes."""


class Drill(Struct, frozen=True):
    piles: list[DrillPile]
    shows_first_card: bool
    """Whether some pattern needs the pile's first card in view."""


class DrillMenu(Struct, frozen=True):
    """What there is to choose from."""

    patterns: list[PatternCard]
    games: list[RulesCard]
    asked_for: RulesCard | None


def drill_menu(asked_for: Rules | None = None) -> DrillMenu:
    advanced = Rules(name=t("Extra patterns"), slaps=(*Rules().slaps, *ADVANCED_EVENTS))
    games = [rules for rules in (*PRESETS.values(), advanced) if patterns_in(rules)]
    return DrillMenu(
        [pattern_card(pattern) for pattern in PATTERNS.values()],
        [rules_card(rules) for rules in games],
        rules_card(asked_for) if asked_for and patterns_in(asked_for) else None,
    )


def deal_drill(rules: Rules, focus: str | None = None, seed: int | None = None) -> Drill:
    """A drill of the rules' patterns in equal shares, or of the one in `focus`."""
    patterns = patterns_in(rules)
    if not patterns:
        raise SlapdeckError(t("a drill needs at least one pattern to slap"))
    wanted = [pattern for pattern in patterns if focus in (None, pattern.name)]
    if not wanted:
        raise SlapdeckError(t("the pattern {name} is not one of this drill's", name=quoted(focus)))
    dealer = _Dealer(rules, wanted, Random(seed))
    piles: list[DrillPile] = []
    targets = dealer.targets()
    while sum(len(pile.cards) for pile in piles) < CARDS:
        piles.append(dealer.pile_for(next(targets)))
    return Drill(piles, needs_first_card(rules))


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


class _Dealer:
    def __init__(self, rules: Rules, wanted: list[Pattern], rng: Random) -> None:
        self._spot = spotter_of(rules).spot
        self._wanted = wanted
        self._rng = rng

    def targets(self) -> Iterator[Pattern]:
        while True:
            yield from self._rng.sample(self._wanted, len(self._wanted))

    def pile_for(self, target: Pattern) -> DrillPile:
        """A pile that ends on the target, unless another pattern always gets in first."""
        teases = self._rng.random() < NEAR_MISS_SHARE
        for _ in range(_TRIES):
            example = self._example(target)
            cards, near_misses = self._lead_in(teases)
            if target.reaches_down:
                cards = cards or self._filler(1, 2)
                if last := self._last_card(cards, target):
                    example = [last]
                else:
                    cards, near_misses = [], {}
            cards += example
            pile = self._up_to_first_pattern(cards, near_misses)
            if pile.cards == cards and _repeats(cards) == _repeats(example):
                break
        return pile

    def _up_to_first_pattern(self, cards: list[Card], near_misses: dict[int, str]) -> DrillPile:
        size = next(size for size in range(1, len(cards) + 1) if self._spot(cards[:size]))
        kept = {position: name for position, name in near_misses.items() if position < size - 1}
        return DrillPile(cards[:size], self._spot(cards[:size]), kept)

    def _lead_in(self, teases: bool) -> tuple[list[Card], dict[int, str]]:
        if not teases:
            return self._filler(0, 3), {}
        pattern = self._rng.choice(self._wanted)
        before = [] if pattern.reaches_down else self._filler(0, 1)
        cards = before + self._near_miss(pattern)
        return cards + self._filler(0, 1), {len(cards) - 1: pattern.name}

    def _near_miss(self, pattern: Pattern) -> list[Card]:
        """The pattern, spoiled by a stray card or by a look-alike for its last one."""
        *under, top = self._example(pattern)
        if pattern.reaches_down:
            under += self._filler(1, 2)
        elif under and self._rng.random() < 0.4:
            return [*under, *self._filler(1, 1), top]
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

    def _filler(self, fewest: int, most: int) -> list[Card]:
        return self._rng.sample(DECK, self._rng.randint(fewest, most))
