import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from slapdeck.engine.cards import RANK_OF, SUITED_RANKS
from slapdeck.engine.rules import PRESETS, Rules, spotter_of
from slapdeck.learn.sheet import challenge_example, real_deck_advice, sheet_for


def test_ratscrews_challenge_is_made_answered_and_lost_with_no_slap_on_the_way():
    rules = PRESETS["ratscrew"]
    turns = challenge_example(rules)
    assert [turn.caption for turn in turns] == [
        "Fox flips the queen of hearts. Frog has 2 chances.",
        "Frog flips the king of spades. Fox has 3 chances.",
        "No chances are left, so the pile goes to Frog.",
    ]
    pile = [card for turn in turns for card in turn.cards]
    assert not any(spotter_of(rules).spot(pile[:size]) for size in range(1, len(pile) + 1))


@settings(max_examples=40)
@given(st.dictionaries(st.sampled_from(SUITED_RANKS), st.integers(1, 52), min_size=1))
def test_the_example_follows_any_challenges(challenges):
    opening, answer, *rest = challenge_example(Rules(challenges=challenges))
    for turn in (opening, answer):
        assert f"has {challenges[RANK_OF[turn.cards[-1]]]} chance" in turn.caption
    assert bool(rest) == (len(challenges) < len(SUITED_RANKS))
    assert not any(RANK_OF[card] in challenges for turn in rest for card in turn.cards)


def test_a_game_without_challenges_has_no_example():
    assert challenge_example(PRESETS["slapjack"]) == []


@pytest.mark.parametrize(
    "topic",
    [
        "52 cards and a flat surface",
        "equal reach",
        "who deals",
        "quickly and away from yourself",
        "one open palm, and never on another",
        "Agree the game and the penalty before the deal",
        "Count to 52",
    ],
)
def test_a_real_table_is_told(topic):
    assert topic in " ".join(real_deck_advice(PRESETS["ratscrew"]))


def test_slapjacks_second_deck_is_counted_too():
    advice = " ".join(real_deck_advice(PRESETS["slapjack"]))
    assert "52 cards (104 for 7 or 8 players)" in advice
    assert "Count to 52 (or 104)" in advice


def test_the_advice_follows_the_rules():
    advice = " ".join(real_deck_advice(Rules(slaps=("joker",), decks=2)))
    assert "108 cards and a flat surface. That includes the jokers." in advice
    assert "Count to 108" in advice
    assert "slap" not in " ".join(real_deck_advice(PRESETS["beggar"])).lower()


@pytest.mark.parametrize(
    ("rules", "whose"),
    [
        (Rules(), "The rules"),
        (Rules(lead="winner"), "House rules"),
        (Rules(name="Cabin"), "House rules of Egyptian Ratscrew"),
    ],
)
def test_house_rules_are_never_passed_off_as_the_usual_ones(rules, whose):
    assert sheet_for(rules).subtitle == f"{whose}, for 2 to 8 players"


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        (PRESETS["ratscrew"], ["all the cards.", "an ace or a picture card", "a pattern shown"]),
        (PRESETS["slapjack"], ["all the cards.", "Take turns", "When a jack lands"]),
        (PRESETS["snap"], ["all the cards.", "Take turns", "two cards in a row match"]),
        (PRESETS["beggar"], ["all the cards.", "Take turns", "an ace or a picture card"]),
        (Rules(time_limit=60, challenges={"7": 1}), ["hold the most", "Flip any 7,", "slap"]),
        (Rules(slap_limit=3, stoppers=("10",)), ["hold the most", "too, or any 10.", "slap"]),
        (Rules(slaps=(), custom={"jack": "7"}), ["Win", "Take turns", "a pattern shown"]),
    ],
)
def test_three_lines_give_the_goal_and_then_the_game_in_words_that_need_no_explaining(rules, words):
    lines = sheet_for(rules).in_brief
    assert all(part in line for part, line in zip(words, lines, strict=True)), lines
    assert "challenge" not in " ".join(lines)


def test_a_short_deck_is_counted_and_only_its_own_cards_are_shown():
    sheet = sheet_for(Rules(ranks="2 3 4 J", decks=3))
    assert "You need 48 cards" in sheet.real_deck[0]
    assert "Flip any jack," in sheet.in_brief[1]
    assert sheet.challenge_words[0].endswith(": jack.")
    assert {RANK_OF[card] for turn in sheet.challenge for card in turn.cards} <= set("234J")
    assert sheet_for(Rules(ranks="2 3 4 5")).challenge == []
