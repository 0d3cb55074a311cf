from datetime import date, timedelta
from itertools import accumulate, combinations
from random import Random

import pytest

from slapdeck.engine.cards import read_cards
from slapdeck.engine.rules import PRESETS, Rules
from slapdeck.protocol import RushSlap
from slapdeck.rush.daily import MEDALS, daily_rush
from slapdeck.rush.deal import GENTLE, USUAL, deal_rush, rush_of
from slapdeck.rush.score import Tally

JACKS = rush_of(PRESETS["slapjack"], USUAL, read_cards("2C 3C JC 4C JD 5C 6C JH 7C JS"))


def points(*slaps):
    tally = Tally(JACKS)
    return [scored and scored.points for scored in (tally.slap(*slap) for slap in slaps)]


def honest(rush, ms):
    return Tally(rush, [RushSlap(at, ms) for at, card in enumerate(rush.cards) if card.patterns])


def test_a_quicker_slap_scores_more_and_a_run_adds_to_it():
    assert points((2, 300), (4, 800), (7, 1300)) == [300, 210, 120]


def test_a_miss_a_late_slap_and_a_wrong_slap_each_end_the_run():
    assert points((2, 300), (7, 300)) == [300, 300]
    assert points((2, 300), (4, 1301), (7, 300)) == [300, 0, 300]
    assert points((2, 300), (4, 300), (6, 300), (7, 300)) == [300, 310, -150, 300]


def test_the_score_never_falls_below_nothing():
    assert points((1, 400), (2, 1300), (6, 400)) == [0, 100, -100]


def test_a_second_slap_a_piles_first_card_and_a_card_that_is_not_there_are_free():
    assert points((2, 300), (2, 400), (3, 500), (99, 300), (-1, 300)) == [300, *[None] * 4]


def test_a_hand_that_was_already_on_its_way_lands_on_the_card_before():
    tally = Tally(JACKS)
    assert tally.slap(2, 149).outcome == "wrong"
    assert tally.slap(3, 100).ms == JACKS.cards[2].ms + 100


@pytest.mark.parametrize(("ms", "medal"), [(1250, "bronze"), (700, "silver"), (500, "gold")])
def test_medals_follow_the_hands_speed(ms, medal):
    score = honest(daily_rush(date(2026, 5, 4)), ms).score
    assert [name for name, least in MEDALS.items() if least <= score][-1] == medal


def blind_runs(rush):
    """All at the most that a guess can score, unless they keep their own time."""
    cards = rush.cards
    # By counting, even knowing where each pile begins.
    for count in range(1, 8):
        for places in combinations(range(2, 9), count):
            yield [RushSlap(at, 150) for at, card in enumerate(cards) if len(card.pile) in places]
    # On the beat.
    for every in range(1, 8):
        for first in range(every):
            yield [RushSlap(at, 150) for at in range(first, len(cards), every)]
    # By a clock, or at random.
    starts, rng = [0, *accumulate(card.ms for card in cards)], Random(0)
    clocks = [range(100, 60_000, period) for period in range(100, 6000, 140)]
    for moments in (*clocks, *(sorted(rng.sample(range(60_000), n)) for n in range(10, 400, 30))):
        on = [(max(at for at, start in enumerate(starts) if start <= ms), ms) for ms in moments]
        yield [RushSlap(at, ms - starts[at]) for at, ms in on]


RUSHES = [
    *(daily_rush(date(2026, 3, 2) + timedelta(days)) for days in range(7)),
    *(
        deal_rush(rules, tempo, Random(seed))
        for rules in (PRESETS["slapjack"], Rules(), Rules(slaps=("four_in_a_row",)))
        for tempo in (USUAL, GENTLE)
        for seed in range(2)
    ),
]


@pytest.mark.parametrize("rush", RUSHES)
def test_the_best_way_of_tapping_without_looking_loses_to_an_honest_900_ms(rush):
    best = max(Tally(rush, slaps).score for slaps in blind_runs(rush))
    assert 0 < best < honest(rush, 900).score
