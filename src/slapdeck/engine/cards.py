"""Cards, written as players write them: `10H`, `QS`, and `JK` for a joker."""

import sys
from collections.abc import Callable
from typing import TypeAlias

from slapdeck.engine.errors import SlapdeckError
from slapdeck.engine.facts import Fact, fact
from slapdeck.engine.user_text import quoted

Card: TypeAlias = str
Rank: TypeAlias = str

JOKER = "JK"
SUITS = ("C", "D", "H", "S")
SUITED_RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
RANKS = (*SUITED_RANKS, JOKER)
DECK = tuple(rank + suit for suit in SUITS for rank in SUITED_RANKS)

RANK_OF: dict[Card, Rank] = {card: card[:-1] for card in DECK} | {JOKER: JOKER}


def by_rank(table: str, rank: Rank, **args: int | str) -> Fact:
    """A phrase that agrees with a rank: each has its own, but numbers other than "an 8" share."""
    if rank.isdigit() and rank != "8":
        return fact(f"{table}.number", number=rank, **args)
    return fact(f"{table}.{rank}", **args)


def suit_of(card: Card) -> str | None:
    return None if card == JOKER else card[-1]


def read_cards(text: str) -> list[Card]:
    """The cards of `"JH 10c"`."""
    cards = list(map(sys.intern, text.upper().split()))
    for card in cards:
        if card not in RANK_OF:
            raise SlapdeckError(fact("bad_deal.card", typed=quoted(card)))
    return cards


def shuffle(cards: list[Card], random: Callable[[], float]) -> None:
    """Fisher-Yates on `random()` alone. Records depend on this: it must never change."""
    for last in range(len(cards) - 1, 0, -1):
        other = int(random() * (last + 1))
        cards[last], cards[other] = cards[other], cards[last]
