"""Match me."""

from itertools import islice
from math import inf
from random import Random

import pytest

from slapdeck import protocol as m
from slapdeck.table.bots.matching import UNKNOWN_MS, Race, level_of, speed_shown
from support.blind import BLIND
from support.quick_play import SPEEDS, matched_share, quick_games
from tests.table.scene import ANA, Scene


@pytest.mark.slow
@pytest.mark.parametrize("ms", SPEEDS)
def test_a_player_of_any_speed_wins_about_half_of_their_duels_from_the_fourth(ms):
    assert 0.35 <= matched_share(ms, bots=1, people=20) <= 0.65


@pytest.mark.parametrize("ms", [min(SPEEDS), max(SPEEDS)])
def test_neither_the_quickest_nor_the_slowest_has_it_all_one_way(ms):
    assert 0.25 <= matched_share(ms, bots=1, people=4) <= 0.75


def test_misses_count_against_a_quick_hand():
    won, missed = Race(2, 400, 600, True, 600), Race(2, None, 600, False, 600)
    assert speed_shown([won] * 10, 0) == 400
    assert 560 <= speed_shown([won, missed] * 5, 0) <= 620
    assert speed_shown([won, missed] * 5, 8) > speed_shown([won, missed] * 5, 0)


def test_somebody_who_never_slapped_is_slower_than_the_bots_and_one_race_says_nothing():
    assert speed_shown([Race(2, None, 800, False, 800)] * 6, 0) == 1040
    assert speed_shown([Race(2, None, 650, False, 800)] * 6, 0) == 1040
    assert speed_shown([Race(2, 400, inf, True, inf)], 0) is None


@pytest.mark.parametrize("way", ["always", "twice a second", "once a face card is down"])
def test_guesses_never_make_the_bots_quicker(way):
    for game in islice(quick_games(BLIND[way], 1, Random(0)), 5):
        assert (game.result.players[0].speed or UNKNOWN_MS) >= UNKNOWN_MS


def test_one_odd_game_and_old_games_are_left_out():
    assert level_of([]) == UNKNOWN_MS
    assert level_of([500, 500, 1500, 500]) == 500
    assert level_of([1200] * 20 + [500] * 6) == 500
    assert (level_of([0]), level_of([60_000])) == (250, 1600)


def test_the_bots_are_set_again_for_a_rematch_and_stay_set_over_a_restart():
    rules = {"base": "slapjack", "slap_limit": 2}
    scene = Scene(rules=rules, people=1, opening={"bots": ["hard"], "match_me": []})
    assert scene.column("matched") == [None, 0]
    scene.deal(["JC 2D", "JH 5H"])
    for card in ("JC", "JH"):
        if scene.play.turn == ANA:
            scene.flip()
        scene.wait_for(lambda card=card: scene.play.pile[-1:] == [card])
        scene.until(300)
        scene.slap(ANA)
        scene.wait(1200)
    ana = scene.view.result.players[ANA]
    assert (ana.speed, ana.streak, ana.times) == (300, 2, [m.PatternTime("jack", 2, 300)])
    scene.restart()
    assert (scene.column("matched"), scene.column("bot")) == ([None, 300], [None, "hard"])
