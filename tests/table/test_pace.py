"""The pace, pauses, the time limit, and the bots' place in them."""

import pytest

from slapdeck import protocol as m
from slapdeck.engine.events import Fined, Flipped, PileTaken
from tests.table.scene import ANA, BEN, Scene

PLAIN = ["2H 4H 6H 8H 10H 3H", "3D 5D 7D 9D 2D 4D"]
SLAPJACK = {"base": "slapjack"}


def next_card_takes(scene):
    showing = scene.play.showing
    return scene.wait_for(lambda: scene.play.showing != showing)


@pytest.mark.parametrize(("pace", "ms"), [("relaxed", 1200), ("normal", 700), ("fast", 400)])
def test_an_early_flip_waits_for_the_pace(pace, ms):
    scene = Scene(PLAIN, pace=pace)
    scene.flip()
    assert scene.press_flip(BEN) is None
    assert scene.press_flip(BEN).message == "Your flip is already waiting."
    assert next_card_takes(scene) == ms
    assert scene.play.pile == ["2H", "3D"]


def test_a_flip_out_of_turn_or_for_an_old_card_is_refused():
    scene = Scene(PLAIN)
    stale = m.Flip(seat=BEN, showing=scene.play.showing, ms=0)
    assert scene.press_flip(BEN).code == "not_now"
    scene.flip()
    assert scene.send(BEN, stale).code == "not_now"
    assert scene.play.pile == ["2H"]


def test_an_early_flip_starts_its_roll_call_only_at_the_pace():
    scene = Scene(["JH 2H", "3D 4D"], SLAPJACK)
    scene.flip()
    scene.press_flip(BEN)
    assert scene.wait_for(lambda: scene.got(ANA, m.RollCall)) == 700


def test_a_waiting_flip_is_cancelled_by_its_owners_slap():
    scene = Scene(PLAIN)
    scene.flip()
    scene.press_flip(BEN)
    scene.slap(BEN)
    scene.wait(2000)
    assert scene.play.pile == ["2H"]


def test_a_waiting_flip_is_cancelled_when_the_pile_is_taken():
    scene = Scene(["JH 2H", "3D 4D"], SLAPJACK)
    scene.flip()
    scene.press_flip(BEN)
    scene.until(400)
    scene.slap(ANA)
    scene.wait(3000)
    assert (scene.play.size, scene.play.turn) == (0, BEN)


@pytest.mark.parametrize("answers", ["5D 5S", "5D 6S"])
def test_an_owed_pile_waits_as_long_slappable_or_not(answers):
    scene = Scene(["QH 2C", f"{answers} 7D"])
    scene.flip(3)
    assert next_card_takes(scene) == 1100


def test_a_player_who_does_not_flip_is_flipped_for_and_sooner_after_two_in_a_row():
    scene = Scene(PLAIN)
    waits = []
    for _ in range(3):
        waits.append(next_card_takes(scene))
        scene.flip()
    assert waits == [5000, 5000, 2000]
    scene.flip(2)
    assert next_card_takes(scene) == 5000


@pytest.mark.parametrize(("time_limit", "flips"), [(None, 0), (600, 1)])
def test_only_a_table_without_a_time_limit_can_wait_for_ever(time_limit, flips):
    scene = Scene(PLAIN, {"time_limit": time_limit}, flip_for=False)
    scene.wait(6000)
    assert len(scene.events(Flipped)) == flips


def test_an_absent_player_flips_at_the_pace():
    scene = Scene(PLAIN, flip_for=False)
    scene.drop(BEN)
    scene.flip()
    assert next_card_takes(scene) == 700


def test_mashing_does_not_delay_a_bot():
    def wait_for_the_bot(mashing):
        scene = Scene(PLAIN, bots=["hard"])
        scene.flip()
        start = scene.now
        while scene.play.turn != ANA:
            if mashing:
                scene.slap(ANA)
                scene.press_flip(ANA)
                scene.send(ANA, m.Hidden(False))
            scene.wait(10)
        return scene.now - start

    assert wait_for_the_bot(True) == wait_for_the_bot(False) < 1100


@pytest.mark.parametrize("seed", range(20))
def test_a_bots_slap_never_lands_on_a_later_pile(seed):
    scene = Scene(["JH 2H 4H", "5D 7D 2D"], SLAPJACK, bots=["kid"], pace="fast", seed=seed)
    scene.flip()
    scene.slap(ANA)
    scene.wait(4000)
    assert [taken.seat for taken in scene.events(PileTaken)] == [ANA]
    assert scene.events(Fined) == []


def test_a_handicapped_slap_waits_for_a_bots_hand():
    scene = Scene(["JH 2H", "5D 7D"], SLAPJACK, bots=["hard"])
    scene.send(ANA, m.SetHandicap(seat=ANA, ms=1500))
    scene.flip()
    scene.until(160)
    scene.slap(ANA)
    scene.wait_for(lambda: scene.play.verdict)
    assert scene.play.verdict.winner == 1


def test_a_pause_on_a_pattern_lets_the_race_finish_first():
    scene = Scene(["JH 2H", "3D 4D"], SLAPJACK)
    scene.flip()
    scene.send(ANA, m.Pause())
    scene.until(400)
    scene.slap(BEN)
    scene.wait_for(lambda: scene.play.paused)
    assert (scene.outcomes(BEN), scene.play.counts) == (["won"], [1, 3])


def test_a_pause_freezes_the_clock_hides_the_pile_and_ends_with_a_countdown():
    scene = Scene(PLAIN, {"time_limit": 60})
    scene.flip()
    scene.send(ANA, m.Pause())
    scene.wait(600_000)
    assert (scene.play.paused, scene.play.pile, scene.play.time_left) == ("host", [], 59_300)
    assert scene.press_flip(BEN).code == "not_now"
    scene.send(ANA, m.Resume())
    assert (scene.play.paused, scene.play.countdown) == (None, 3000)
    assert next_card_takes(scene) == 3000
    assert (scene.play.pile, scene.play.time_left) == (["2H"], 59_300)


def test_the_table_pauses_with_nobody_there_and_goes_on_when_somebody_is_back():
    scene = Scene(PLAIN, bots=["easy"])
    scene.drop(ANA)
    scene.wait(600_000)
    assert (scene.play.paused, scene.play.size) == ("empty", 0)
    scene.connect(ANA)
    assert scene.play.countdown


def test_coming_back_does_not_end_the_hosts_pause():
    scene = Scene(PLAIN, bots=["easy"])
    scene.send(ANA, m.Pause())
    scene.drop(ANA)
    scene.connect(ANA)
    scene.wait(10_000)
    assert scene.play.paused == "host"


def test_at_the_time_limit_an_open_race_is_settled_first():
    scene = Scene(["JH 2H 4H", "3D 4D"], SLAPJACK | {"time_limit": 1})
    scene.wait(900)
    scene.flip()
    scene.until(450)
    scene.slap(BEN)
    scene.wait_for(lambda: scene.view.result)
    assert (scene.view.result.winners, scene.view.result.why) == ([BEN], "time_limit")


def test_at_the_time_limit_a_challenge_is_played_out():
    scene = Scene(["KH 2H", "3D 5D 7D 9D 2D"], {"time_limit": 1})
    scene.flip(4)
    scene.wait_for(lambda: scene.view.result)
    assert [player.cards for player in scene.view.result.players] == [5, 2]
    assert scene.record.actions[-2:] == ["collect", "time"]


@pytest.mark.parametrize("hints", [True, False])
def test_a_hint_comes_after_a_delay_and_only_when_asked_for(hints):
    scene = Scene(["JH 2H", "3D 4D"], SLAPJACK, hints=hints)
    scene.flip()
    scene.until(399)
    assert scene.got(BEN, m.Hint) == []
    scene.wait(1000)
    assert scene.got(BEN, m.Hint) == ([m.Hint(scene.play.showing, ("jack",))] if hints else [])


def test_top_card_only_sends_one_card():
    scene = Scene(PLAIN, top_card_only=True)
    scene.flip(3)
    assert (scene.play.pile, scene.play.size) == (["4H"], 3)


def test_somebody_alone_sees_the_first_card_at_once_but_is_counted_in_after_a_pause():
    scene = Scene(people=1, bots=["kid"])
    scene.table.stack_deck(["2C 3C", "4D 5D"], first=1)
    scene.send(ANA, m.Start())
    assert scene.wait_for(lambda: scene.play.pile) <= 300
    scene.send(ANA, m.Pause())
    scene.wait_for(lambda: scene.play.paused)
    scene.send(ANA, m.Resume())
    assert scene.play.countdown == 3000


def test_two_people_on_one_device_are_counted_in():
    scene = Scene(people=1, opening={"players": [m.NewPlayer("Ana"), m.NewPlayer("Ben")]})
    scene.send(ANA, m.Start())
    assert scene.play.countdown == 3000
