"""The setting `ranks`."""

from collections import Counter
from random import Random

import pytest

from slapdeck.engine.cards import RANK_OF, SUITED_RANKS
from slapdeck.engine.deal import deal
from slapdeck.engine.errors import RulesError
from slapdeck.engine.reading.rules import read_playable_rules, rules_from_toml, rules_to_toml
from slapdeck.text.rules import describe


def test_a_short_deck_has_its_ranks_in_every_suit_and_any_jokers():
    rules = read_playable_rules(
        {"ranks": "2 3 4 J", "decks": 3, "joker": True, "spread_jacks": True}
    )
    dealt = Counter(RANK_OF[card] for hand in deal(rules, 8, 0, Random(1)) for card in hand)
    assert dealt == {"2": 12, "3": 12, "4": 12, "J": 12, "JK": 6}


def test_one_deck_has_one_spelling_and_survives_a_file():
    rules = read_playable_rules({"ranks": ["aces", "k", 10, 9, 9]})
    assert rules.ranks == "9 10 K A"
    assert rules_from_toml(rules_to_toml(rules).encode()) == rules
    assert read_playable_rules({"ranks": SUITED_RANKS}).ranks is None


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ({"ranks": "2 3 J"}, "at least 4 ranks"),
        ({"ranks": "2 3 4 5 JK"}, "no joker"),
        ({"ranks": {"2": 1}}, "must list"),
        ({"ranks": "2 3 4 5", "base": "beggar"}, "nobody could ever win"),
        ({"ranks": "2 3 4 5", "custom": {"lady": "2 QS"}}, "needs the rank Q"),
    ],
)
def test_a_deck_that_makes_no_game_is_refused(typed, why):
    with pytest.raises(RulesError, match=why):
        read_playable_rules(typed)


def test_the_rules_name_the_deck_and_only_the_challenges_that_are_in_it():
    sections = describe(read_playable_rules({"ranks": "2 3 K A"}))
    text = " ".join(line for section in sections for line in section.sentences)
    assert "in each suit: 2, 3, king and ace." in text
    assert "another: 4 for an ace and 3 for a king." in text
