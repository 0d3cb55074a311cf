"""The server's own pauses are charged to nobody."""

import pytest

from slapdeck import protocol as m
from slapdeck.table.refereeing.lag import WARNING_MS
from tests.table.scene import ANA, BEN, Scene

SLAPJACK = {"base": "slapjack"}
HANDS = ["JH 2C 3C", "5D 9S 4D"]


def jack_up(**rules):
    scene = Scene(HANDS, SLAPJACK | rules)
    scene.silent = {ANA, BEN}
    scene.ping(ANA, 5)
    scene.ping(BEN, 200)
    scene.flip()
    return scene


@pytest.mark.parametrize("order", [(ANA, BEN), (BEN, ANA)])
@pytest.mark.parametrize("stall", [600, 900, 4000])
def test_a_stop_in_a_race_does_not_favour_the_far_player(order, stall):
    scene = jack_up()
    scene.wait(250)
    scene.stall(stall)
    for seat in order:
        scene.slap(seat, {ANA: 300, BEN: 360}[seat])
    assert [(slap.seat, slap.ms) for slap in scene.play.verdict.slaps] == [(ANA, 300), (BEN, 360)]
    assert scene.table.players[ANA].member.line.lag.reserve == 400


def test_the_roll_call_waits_for_answers_that_the_stop_kept_unread():
    scene = jack_up()
    scene.wait(360)
    scene.slap(ANA)
    scene.stall(900)
    scene.wait(1)
    scene.slap(BEN, 300)
    assert scene.play.verdict.winner == BEN


def test_a_ping_that_waited_in_a_stop_is_not_believed():
    scene = jack_up()
    for _ in range(3):
        scene.stall(900)
        scene.ping(ANA, 700)
    assert scene.table.players[ANA].member.line.lag.ping == 5


def test_a_long_stop_pauses_the_game_and_uses_none_of_its_time():
    scene = jack_up(time_limit=60)
    scene.wait(300)
    scene.slap(ANA)
    scene.stall(600_000, long=True)
    scene.wait(0)
    assert (scene.play.paused, scene.play.time_left) == ("restart", 59_700)
    assert scene.outcomes(ANA) == ["ignored"]
    scene.send(ANA, m.Resume())
    scene.wait_for(lambda: scene.play.pile == ["JH"])


def test_a_long_stop_after_a_verdict_still_hands_over_the_pile():
    scene = jack_up()
    scene.wait(300)
    scene.slap(ANA, 280)
    scene.slap(BEN)
    scene.stall(600_000, long=True)
    scene.wait_for(lambda: scene.play.paused)
    assert scene.play.counts == [3, 3]


def test_the_warning_of_a_slow_link_clears_with_time():
    scene = jack_up()
    scene.wait(900)
    scene.slap(ANA, 300)
    assert scene.got(BEN, m.Pings)[-1].slow == [ANA]
    scene.wait(WARNING_MS)
    assert scene.got(BEN, m.Pings)[-1].slow == []


def test_the_warning_of_a_high_ping_clears_with_the_first_good_one():
    scene = jack_up()
    for ms, slow in [(900, [ANA]), (900, [ANA]), (900, [ANA]), (20, [])]:
        scene.ping(ANA, ms)
        assert scene.got(BEN, m.Pings)[-1].slow == slow
