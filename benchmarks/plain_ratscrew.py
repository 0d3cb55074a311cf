"""The yardstick of the engine benchmark: Ratscrew's default rules, and no others, in one loop."""

from collections import deque
from collections.abc import Callable
from random import Random

from slapdeck.engine.cards import shuffle

JACK, QUEEN, KING, ACE = 11, 12, 13, 1
CHANCES = {ACE: 4, KING: 3, QUEEN: 2, JACK: 1}


def play(dealt: list[list[int]], first: int, seed: int, lot: Callable[[], float]) -> int:
    """Play hands of ranks to the end, each slap won by lot. Gives the number of flips."""
    hands = [deque(hand) for hand in dealt]
    seats, cards = len(hands), sum(map(len, hands))
    random = Random(seed).random
    pile: list[int] = []
    turn, challenger, chances, flips = first, -1, 0, 0
    while True:
        seat = turn
        card = hands[seat].popleft()
        pile.append(card)
        flips += 1
        taker = passed_over = -1
        if (len(pile) > 1 and (card == pile[-2] or card + pile[-2] == KING + QUEEN)) or (
            len(pile) > 2 and card == pile[-3]
        ):
            taker = int(lot() * seats)
            if not hands[taker]:
                passed_over = taker
        elif card in CHANCES or not chances:
            if card in CHANCES:
                challenger, chances = seat, CHANCES[card]
            turn = (seat + 1) % seats
            while turn != seat and not hands[turn]:
                turn = (turn + 1) % seats
            if turn == seat and (chances or not hands[seat]):
                taker = seat
        else:
            chances -= 1
            if not chances or not hands[seat]:
                taker = challenger
        if taker >= 0:
            shuffle(pile, random)  # type: ignore[arg-type]  # ranks shuffle as cards do
            hands[taker].extend(pile)
            if len(hands[taker]) == cards:
                return flips
            pile, chances = [], 0
            turn = (seat + 1) % seats
            while not hands[turn] or turn == passed_over:
                turn = (turn + 1) % seats
