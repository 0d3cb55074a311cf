from collections import Counter
from datetime import date, timedelta
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from slapdeck.engine.game import Game
from slapdeck.engine.patterns import PATTERNS
from slapdeck.engine.rules import PRESETS, Rules
from slapdeck.rush.daily import daily_rush
from slapdeck.rush.deal import GENTLE, USUAL, deal_rush

WEEKS = [date(2026, 1, 1) + timedelta(days) for days in range(70)]


def piles_of(rush):
    return [card for card in rush.cards if card.patterns]


def assert_it_is_a_minute_of_true_piles(rush):
    assert 57_000 < sum(card.ms for card in rush.cards) < 63_000
    assert rush.cards[-1].patterns
    rules = Rules(slaps=rush.rules.slaps, custom=rush.rules.custom, challenges={})
    for last in piles_of(rush):
        assert len(last.pile) > 1
        game = Game(rules, [[*last.pile[::2], "2C"], [*last.pile[1::2], "2D"]])
        for position in range(len(last.pile)):
            assert game.slappable == ()
            game.flip(position % 2)
        assert game.slappable == last.patterns


def test_every_days_challenge_has_fifteen_patterns_and_is_the_same_everywhere():
    for day in WEEKS:
        rush = daily_rush(day)
        assert_it_is_a_minute_of_true_piles(rush)
        assert len(piles_of(rush)) == 15
        assert rush == daily_rush.__wrapped__(day)
    assert len({str(daily_rush(day).cards) for day in WEEKS}) == len(WEEKS)


@pytest.mark.parametrize("tempo", [USUAL, GENTLE])
@pytest.mark.parametrize("game", ["ratscrew", "slapjack", "snap"])
def test_each_game_has_at_least_fourteen_patterns_on_a_beat_that_quickens(game, tempo):
    for seed in range(20):
        rush = deal_rush(PRESETS[game], tempo, Random(seed))
        assert_it_is_a_minute_of_true_piles(rush)
        assert len(piles_of(rush)) >= 14
        assert len({len(each.pile) for each in piles_of(rush)}) >= 3
        beats = [card.ms for card in rush.cards]
        assert beats == sorted(beats, reverse=True)
        assert beats[-1] < 0.75 * beats[0]
        assert tempo.window_ms < 2 * beats[-1]


def test_patterns_come_in_equal_shares():
    rush = deal_rush(PRESETS["ratscrew"], USUAL, Random(1))
    assert set(Counter(name for each in piles_of(rush) for name in each.patterns).values()) == {5}


@settings(max_examples=40)
@given(
    slaps=st.sets(st.sampled_from(list(PATTERNS)), min_size=1, max_size=5),
    own=st.sampled_from([{}, {"ours": "7"}, {"ours": "red red"}, {"ours": "A * K"}]),
    tempo=st.sampled_from([USUAL, GENTLE]),
    seed=st.integers(0, 1000),
)
def test_any_few_patterns_make_a_rush(slaps, own, tempo, seed):
    rules = Rules(slaps=tuple(sorted(slaps)), custom=own)
    rush = deal_rush(rules, tempo, Random(seed))
    assert_it_is_a_minute_of_true_piles(rush)
    assert len(piles_of(rush)) >= 9
