"""Players who are marked with an age."""

import pytest

from slapdeck import protocol as m
from slapdeck.protocol.options import YOUNG_OPTIONS, YOUNG_RULES
from support.little_ones import FAMILY, evenings
from support.sitting import seconds_between_races, share_won
from tests.table.scene import ANA, Scene

JACKS = "JC JD JH JS " * 10


def marked(*ages, bots=()):
    opening = {"players": [m.NewPlayer("", age=age) for age in ages]}
    return Scene(rules=YOUNG_RULES, people=1, bots=bots, opening=opening, **YOUNG_OPTIONS)


def handicaps(scene):
    return [player.handicap for player in scene.table.players]


def race(scene, times):
    """On the next jack, each of these seats slaps after so long."""
    if not scene.table.players[scene.play.turn].bot:
        scene.send(ANA, m.Flip(seat=scene.play.turn, showing=scene.play.showing, ms=0))
    scene.wait_for(lambda: scene.play.pile)
    for seat, ms in sorted(times.items(), key=lambda each: each[1]):
        scene.until(ms)
        scene.send(ANA, m.Slap(seat=seat, showing=scene.play.showing, ms=ms))
    scene.wait_for(lambda: not scene.play.pile)


def test_handicaps_start_from_the_ages_which_outlast_a_restart():
    scene = marked("grown_up", "big", "little")
    scene.restart()
    scene.deal([JACKS] * 3)
    assert scene.column("handicap") == [620, 380, 0]


@pytest.mark.parametrize("parents_slap", [{}, {0: 1700}], ids=["never", "late"])
def test_a_parent_who_keeps_letting_the_child_win_never_handicaps_the_child(parents_slap):
    scene = marked("grown_up", "little")
    scene.deal([JACKS] * 2)
    for _ in range(25):
        race(scene, {1: 900} | parents_slap)
        assert handicaps(scene)[1] == 0
    assert scene.play.pace == 1200


def test_a_quick_child_is_held_back_for_another_child_but_no_more_than_the_grown_up():
    scene = marked("grown_up", "little", "little")
    scene.deal([JACKS] * 3)
    for _ in range(15):
        race(scene, {0: 1150, 1: 600, 2: 1100})
    assert handicaps(scene) == [500, 500, 0]


def test_a_child_is_not_held_back_for_a_bot():
    scene = marked("little", bots=["kid"])
    scene.deal([JACKS] * 3)
    for _ in range(15):
        race(scene, {0: 400})
    assert handicaps(scene)[0] == 0


def test_whoever_is_running_out_of_cards_gets_a_head_start():
    scene = marked("little", "little")
    scene.deal(["JC 2C", JACKS])
    race(scene, {1: 1099, 0: 1100})
    assert handicaps(scene) == [0, 400]


@pytest.mark.parametrize(("age", "level"), [("little", "kid"), ("big", "easy")])
def test_a_child_alone_is_given_a_bot(age, level):
    assert marked(age).column("bot") == [None, level]
    assert marked(age, "grown_up").column("bot") == [None, None]


@pytest.mark.parametrize("family", [FAMILY, FAMILY[-1:]], ids=["three", "alone"])
def test_races_come_often_and_nobody_sits_for_long_with_no_cards(family):
    games = evenings(family, 8)
    assert seconds_between_races(games) <= 8
    assert max(game.longest_without_cards for game in games) < 20
    assert share_won(games, len(family) - 1) > 0.15


@pytest.mark.slow
def test_each_of_three_ages_wins_about_a_third_of_the_games():
    games = evenings(FAMILY, 200)
    assert all(0.28 <= share_won(games, seat) <= 0.4 for seat in range(3))
