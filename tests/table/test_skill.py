"""Looking wins, guessing loses, and races come often. Simulated at the real table."""

import pytest

from slapdeck.table.bots.ladder import LADDER
from support.blind import BLIND
from support.duels import duels_with, first_duels
from support.sitting import Honest, seconds_between_races, share_won

NEWCOMER = Honest(800, misses=0.15)


def name_of(rival):
    return rival.name


@pytest.mark.parametrize("way", ["never slaps", "once a face card is down", "on piles of 12"])
def test_blind_play_hardly_beats_even_the_first_rival(way):
    assert share_won(duels_with(LADDER[0], BLIND[way], 60)) <= 0.1


def test_mashing_does_not_beat_the_last_rival():
    assert share_won(duels_with(LADDER[-1], BLIND["once a face card is down"], 40)) <= 0.1


@pytest.mark.slow
@pytest.mark.parametrize("rival", LADDER, ids=name_of)
def test_no_blind_play_wins_more_than_one_duel_in_ten(rival):
    won = {way: share_won(duels_with(rival, person, 100)) for way, person in BLIND.items()}
    assert max(won.values()) <= 0.1, won


@pytest.mark.parametrize("rival", LADDER[:5], ids=name_of)
def test_the_first_rungs_have_a_race_every_eight_seconds(rival):
    assert seconds_between_races(duels_with(rival, NEWCOMER, 15)) <= 8


def test_a_newcomer_who_slaps_usually_wins_a_lively_first_duel():
    games = first_duels(NEWCOMER, 30)
    assert share_won(games) > 0.75
    assert seconds_between_races(games) <= 8
    assert share_won(first_duels(BLIND["never slaps"], 30)) <= 0.1
