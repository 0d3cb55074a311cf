"""Deals written out: `JH 2C/5D 9S`, or `--J-Q/-K--A` where `-` is any number card."""

from itertools import cycle
from random import Random

from slapdeck.engine.cards import DECK, RANK_OF, SUITS, Card, read_cards, shuffle
from slapdeck.engine.errors import SlapdeckError
from slapdeck.engine.rules import FEWEST_SEATS, MOST_SEATS

ANY_NUMBER = "-"
MOST_CARDS = 1000
_COURT = "JQKA"


def read_deal(text: str) -> list[list[Card]]:
    """The hands, top card first, with `ANY_NUMBER` still standing for some cards."""
    written = [hand.replace(",", " ").strip().upper() for hand in text.split("/")]
    if not FEWEST_SEATS <= len(written) <= MOST_SEATS:
        raise SlapdeckError(
            f"a deal needs {FEWEST_SEATS} to {MOST_SEATS} hands with / between them, like"
            ' "JH 2C/5D 9S" or "--J-Q/-K--A"'
        )
    letters = ["".join(hand.split()) for hand in written]
    if set("".join(letters)) <= {ANY_NUMBER, *_COURT}:
        suits = {rank: cycle(SUITS) for rank in _COURT}
        hands = [[r if r == ANY_NUMBER else r + next(suits[r]) for r in hand] for hand in letters]
    else:
        hands = [read_cards(hand) for hand in written]
    if not hands[0]:
        raise SlapdeckError("the first hand of a deal flips first, so it needs a card")
    if sum(map(len, hands)) > MOST_CARDS:
        raise SlapdeckError(f"a deal may have {MOST_CARDS} cards at most")
    return hands


def filled(hands: list[list[Card]], rng: Random) -> list[list[Card]]:
    """The hands with a shuffled deck's number cards in the open places."""
    numbers = [card for card in DECK if RANK_OF[card] not in _COURT]
    shuffle(numbers, rng.random)
    supply = cycle(numbers)
    return [[next(supply) if card == ANY_NUMBER else card for card in hand] for hand in hands]
