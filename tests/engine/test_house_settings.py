"""The rarer settings, each played out to the fine points in docs/playing/rules.md."""

import pytest

from slapdeck.engine.cycles import CycleWatch
from slapdeck.engine.errors import RulesError
from slapdeck.engine.events import Fined, Flipped, PileTaken, Stopped
from slapdeck.engine.game import Game
from slapdeck.engine.reading.rules import (
    read_playable_rules,
    read_rules,
    rules_from_toml,
    rules_to_toml,
)
from slapdeck.engine.record import perform
from slapdeck.engine.rules import spotter_of
from slapdeck.lab.loading import load_rules
from slapdeck.protocol.well_known import WELL_KNOWN
from tests.engine.playing import hands_of


def played(hands, actions, **settings):
    """The game, and the last action's events."""
    game = Game(read_rules({"pickup": "in_order"} | settings), hands.split("/"))
    *_, events = (perform(game, action) for action in actions.split(", "))
    return game, events


@pytest.mark.parametrize(
    ("cards", "found"),
    [
        ("AC 2D 3H", ("three_in_a_row",)),
        ("JC QD KH AS", ("four_in_a_row", "three_in_a_row")),
        ("5C 4D 3H 2S", ()),
        ("KC AD 2H", ()),
    ],
)
def test_rising_runs(cards, found):
    rules = read_rules({"slaps": ["three_in_a_row", "four_in_a_row"], "runs": "rising"})
    assert spotter_of(rules).spot(cards.split()) == found


def test_give_each_goes_round_from_the_left_while_the_cards_last():
    game, events = played("2C 9C/3C 4C 5C 6C/7D/8D", "flip 0, slap 1", penalty="give_each")
    assert hands_of(game) == ["9C 5C", "", "7D 3C 6C", "8D 4C"]
    assert (events, game.turn) == ([Fined(1, "no_pattern", "give_each", 4)], 2)


def test_give_each_pays_an_empty_hand_but_nobody_who_is_out():
    settings = {"penalty": "give_each", "penalty_cards": 1, "empty_slap": "out"}
    game, _ = played("2C/3C 4C 5C//7D", "flip 0, slap 2, slap 1", **settings)
    assert hands_of(game) == ["4C", "5C", "", "7D 3C"]


@pytest.mark.parametrize(("slapper", "taker"), [(0, 1), (1, 2), (2, 1)])
def test_forfeit_gives_the_pile_to_the_flipper_or_the_next_and_ends_a_challenge(slapper, taker):
    game, events = played("KC 9C/3C 4C/7D", f"flip 0, flip 1, slap {slapper}", penalty="forfeit")
    assert events == [
        Fined(slapper, "no_pattern", "forfeit", 2, taker),
        PileTaken(taker, 2, "forfeit"),
    ]
    assert hands_of(game)[taker].endswith("KC 3C")
    assert (game.pile, game.challenger, game.turn) == ([], None, 2)


def test_forfeit_passes_over_a_flipper_who_is_out_and_the_slapper():
    game, _ = played("2C/3C/7D", "flip 0, slap 0, slap 1", penalty="forfeit", empty_slap="out")
    assert hands_of(game) == ["", "3C", "7D 2C"]


def test_a_lock_ends_with_the_nth_flip_or_with_the_pile():
    hands, settings = "2C 4C 6C 6D/3D 5D 6H 9D", {"penalty": "lock", "lock_cards": 2}
    assert played(hands, "flip 0, slap 0", **settings)[1] == [
        Fined(0, "no_pattern", "lock", flips=2)
    ]
    assert played(hands, "flip 0, slap 0, flip 1", **settings)[0].locked == {0}
    assert played(hands, "flip 0, slap 0, flip 1, flip 0", **settings)[0].locked == set()
    again = "flip 0, slap 0, flip 1, flip 0, slap 0, flip 1"
    assert played(hands, again, **settings)[0].locked == {0}
    assert played("2C 4C/2D 5D", "flip 0, slap 0, flip 1, slap 1", **settings)[0].locked == set()


@pytest.mark.parametrize(
    ("penalty", "hands", "locked"),
    [
        ("burn", ["9C 2C JD 7H", "5D", "8H"], set()),
        ("give", ["9C 2C JD", "5D 7H", "8H"], set()),
        ("give_each", ["9C 2C JD 7H", "5D 8H", ""], set()),
        ("pile_card", ["9C 2C", "JD 5D", "7H 8H"], set()),
        ("lock", ["9C 2C JD", "5D", "7H 8H"], {2}),
        ("forfeit", ["9C 2C JD", "5D", "7H 8H"], {2}),
    ],
)
def test_a_late_hand_pays_once(penalty, hands, locked):
    settings = {"base": "slapjack", "late_slap": "fined", "penalty": penalty, "penalty_cards": 1}
    actions = "flip 0, flip 1, slap 0, late 0, late 2" + ("" if locked else ", late 2")
    game, _ = played("2C 9C/JD 5D/7H 8H", actions, **settings)
    assert (hands_of(game), game.locked, game.wrong_slaps) == (hands, locked, [0, 0, 1])
    assert game.turn == (0 if penalty == "give_each" else 2)


@pytest.mark.parametrize(
    ("rule", "actions"), [("free", "flip 0, slap 0"), ("fined", "flip 0, slap 0, flip 1")]
)
def test_a_late_hand_is_free_by_default_and_after_the_next_flip(rule, actions):
    game, events = played("JC 9C/4D 5D", f"{actions}, late 1", base="slapjack", late_slap=rule)
    assert (events, game.actions) == ([], actions.split(", "))


def test_a_late_fine_can_end_the_game():
    game, _ = played("JC 9C/4D", "flip 0, slap 0, late 1", base="slapjack", late_slap="fined")
    assert (game.winners, game.ending.why) == ((0,), "all_cards")


def test_the_player_after_the_winner_leads_if_they_have_cards():
    game, _ = played("2C 9C/2D 5D/7H//", "flip 0, flip 1, slap 2", lead="after_winner")
    assert game.turn == 0


@pytest.mark.parametrize("challenge", ["KC", "JC"])
def test_a_stopper_ends_a_challenge_even_on_its_last_chance(challenge):
    game, events = played(f"{challenge} 9C/10D 5D/7H", "flip 0, flip 1", stoppers=["10"])
    assert events == [Flipped(1, "10D"), Stopped(1)]
    assert (game.challenger, game.owed, game.turn, len(game.pile)) == (None, None, 2, 2)


def test_a_stopper_starts_no_challenge_whatever_its_chances():
    game, events = played("AC 9C/4D", "flip 0", stoppers="ace")
    assert (events, game.challenger) == ([Flipped(0, "AC")], None)
    with pytest.raises(RulesError, match="nobody could ever win"):
        read_playable_rules({"base": "beggar", "stoppers": "A, K, Q, J"})


def test_a_stopper_is_no_plain_card_to_the_watch_for_cycles():
    rules = read_rules({"base": "beggar", "stoppers": [10]})
    game = Game(rules, ["10C 2C", "JD"])
    watch = CycleWatch(game)
    watch.check()
    game.hands[0].rotate()
    game.piles += 1
    assert watch.check() is None


def test_jokers_that_challenge_are_dealt_and_are_no_pattern():
    rules = read_playable_rules({"challenges": {"JK": 5}})
    assert sum(hand.count("JK") for hand in Game.deal(rules, 3, seed=1).hands) == 2
    game, _ = played("JK 9C/4D", "flip 0", challenges={"joker": 5})
    assert (game.chances, game.slappable) == (5, ())


def test_a_later_setting_under_custom_is_pointed_out_but_may_still_name_a_pattern():
    with pytest.raises(RulesError, match="move it above"):
        rules_from_toml(b'[custom]\nours = "6 7"\nruns = "rising"')
    assert rules_from_toml(b'[custom]\nruns = "3 4 5"').custom == {"runs": "3 4 5"}


@pytest.mark.parametrize("rules", WELL_KNOWN, ids=lambda rules: rules.name)
def test_well_known_rules_go_through_a_file_and_are_found_by_name(rules):
    assert rules_from_toml(rules_to_toml(rules).encode()) == rules
    assert load_rules(rules.name.lower()) == rules
