"""The short decks of our own games, and the duel that a new device plays first.

The fewer ranks a deck has, the more often a pattern comes up, and the less the deal decides.
"""

from slapdeck.engine.rules import Rules

FOUR_RANKS = "2 3 K A"
"""For doubles alone. With no queen, it shows no marriage that may not be slapped."""
SIX_RANKS = "9 10 J Q K A"
SEVEN_RANKS = "8 9 10 J Q K A"

FIRST_DUEL = Rules(
    name="First duel", slaps=("double",), ranks=FOUR_RANKS, decks=3, penalty_cards=1, time_limit=90
)
"""Its name is ours to translate: see `named` among the phrases."""
