"""The quicker hand wins."""

import pytest

from slapdeck import protocol as m
from slapdeck.engine.events import Fined, PileTaken
from slapdeck.engine.record import Slap
from tests.table.scene import ANA, BEN, CY, Scene

SLAPJACK = {"base": "slapjack"}
HANDS = ["JH 2C 3C 4C", "5D 6D 7D 8D", "9S 10S 2S 3S"]


def jack_is_up(people=2, **options):
    scene = Scene(HANDS[:people], SLAPJACK, **options)
    scene.flip()
    return scene


def far_away(scene, person, ping=250):
    scene.ping(person, ping)
    scene.silent.add(person)


def test_a_sooner_slap_wins_though_it_arrives_later():
    scene = jack_is_up()
    far_away(scene, BEN)
    scene.until(340)
    scene.slap(ANA)
    assert scene.got(BEN, m.RollCall) == [m.RollCall(scene.play.showing, 340)]
    scene.until(312 + 250)
    assert scene.play.verdict is None
    scene.slap(BEN, 312)
    assert scene.play.verdict == m.Verdict(BEN, ("jack",), [Slap(BEN, 312), Slap(ANA, 340)], False)
    assert (scene.outcomes(ANA), scene.outcomes(BEN)) == (["lost"], ["won"])


def test_nothing_shows_a_slap_to_the_others_before_the_verdict():
    scene = jack_is_up(people=3)
    scene.silent.add(BEN)
    scene.until(300)
    scene.inboxes.clear()
    scene.slap(ANA)
    scene.wait(400)
    assert {type(each) for inbox in scene.inboxes.values() for each in inbox} == {m.RollCall}


def test_the_verdict_comes_as_soon_as_all_have_answered():
    scene = jack_is_up(people=3)
    scene.until(300)
    scene.slap(CY)
    assert scene.play.verdict.winner == CY
    assert scene.screen_time == 300


def test_a_silent_rival_is_waited_for_half_a_second_after_the_answer_fell_due():
    scene = jack_is_up()
    far_away(scene, BEN, ping=100)
    scene.until(300)
    scene.slap(ANA)
    assert scene.wait_for(lambda: scene.play.verdict) == 100 + 500


def test_reconnecting_again_and_again_does_not_hold_up_the_verdict():
    scene = jack_is_up()
    scene.silent.add(BEN)
    scene.until(300)
    scene.slap(ANA)
    for _ in range(4):
        scene.wait(120)
        scene.connect(BEN)
    assert len(scene.got(BEN, m.RollCall)) == 5
    assert scene.wait_for(lambda: scene.play.verdict) == 20


@pytest.mark.parametrize("how", ["hidden", "dropped"])
@pytest.mark.parametrize("before_the_slap", [True, False])
def test_nobody_waits_for_a_hidden_tab_or_a_dropped_socket(how, before_the_slap):
    scene = jack_is_up()
    scene.silent.add(BEN)
    scene.until(300)
    if not before_the_slap:
        scene.slap(ANA)
    scene.send(BEN, m.Hidden(True)) if how == "hidden" else scene.drop(BEN)
    if before_the_slap:
        scene.slap(ANA)
    assert scene.play.verdict.winner == ANA


def test_two_missed_roll_calls_make_a_seat_away_until_it_is_heard_from():
    scene = Scene(["JH JD JC 2C", "JS 5D 6D"], SLAPJACK)
    scene.silent.add(BEN)
    waits = []
    for _ in range(3):
        scene.wait_for(lambda: scene.play.pile and not scene.play.verdict)
        scene.until(300)
        scene.slap(ANA)
        waits.append(scene.wait_for(lambda: scene.play.verdict))
    assert waits == [500, 500, 0]
    assert not scene.view.seats[BEN].present
    scene.send(BEN, m.Hidden(False))
    assert scene.view.seats[BEN].present


def test_a_late_hand_is_free_and_its_time_joins_the_verdict_and_the_record():
    scene = Scene(["JH", "5D"], SLAPJACK | {"slap_limit": 1})
    scene.flip()
    scene.until(300)
    scene.slap(ANA)
    scene.until(520)
    scene.slap(BEN)
    slaps = [Slap(ANA, 300), Slap(BEN, 520, late=True)]
    assert scene.outcomes(BEN) == ["late"]
    assert scene.got(ANA, m.Times)[-1].slaps == slaps
    assert scene.wait_for(lambda: scene.view.result) == 300 + 1100 - 520
    assert [list(race.slaps) for race in scene.record.races] == [slaps]
    assert [(p.fastest_ms, p.slaps_won) for p in scene.view.result.players] == [(300, 1), (520, 0)]


def test_an_exact_tie_is_drawn_by_lot_and_not_by_seat_or_arrival():
    winners = []
    for seed in range(200):
        scene = jack_is_up(seed=seed)
        scene.silent.add(BEN)
        scene.until(300)
        scene.slap(ANA)
        scene.slap(BEN)
        assert scene.play.verdict.tie
        winners.append(scene.play.verdict.winner)
    assert 75 < winners.count(ANA) < 125


@pytest.mark.parametrize(("ben_ms", "winner"), [(699, BEN), (701, ANA)])
def test_a_handicap_is_added_and_the_slower_player_is_waited_for(ben_ms, winner):
    scene = jack_is_up(pace="relaxed")
    scene.send(ANA, m.SetHandicap(seat=ANA, ms=400))
    scene.until(300)
    scene.slap(ANA)
    scene.until(ben_ms)
    scene.slap(BEN)
    assert scene.play.verdict.winner == winner


@pytest.mark.parametrize(("ana_ms", "outcome", "top"), [(790, "won", "JH"), (810, "late", "5D")])
def test_a_flip_covers_a_pattern_only_if_it_was_sooner_than_every_slap(ana_ms, outcome, top):
    scene = jack_is_up()
    scene.send(ANA, m.SetHandicap(seat=ANA, ms=500))
    far_away(scene, ANA)
    scene.until(800)
    scene.press_flip(BEN)
    scene.wait(240)
    assert scene.play.pile == ["JH"]
    scene.slap(ANA, ana_ms)
    scene.wait(300)
    assert (scene.outcomes(ANA), scene.play.pile[-1]) == ([outcome], top)
    assert scene.events(Fined) == []


def test_a_sooner_flip_from_far_away_covers_a_slap_that_arrived_first():
    scene = jack_is_up()
    far_away(scene, BEN)
    scene.until(900)
    scene.slap(ANA)
    scene.wait(100)
    scene.press_flip(BEN, 750)
    assert (scene.outcomes(ANA), scene.play.pile) == (["late"], ["JH", "5D"])


@pytest.mark.parametrize(("ms", "taker", "why"), [(1090, BEN, "slap"), (1110, ANA, "collect")])
def test_a_slap_races_the_collect(ms, taker, why):
    scene = Scene(["QH 2C", "5D 5S 7D"])
    scene.flip(3)
    assert scene.play.owed == ANA
    far_away(scene, BEN)
    scene.until(ms + 250)
    scene.slap(BEN, ms)
    scene.wait_for(lambda: scene.events(PileTaken))
    assert [(taken.seat, taken.why) for taken in scene.events(PileTaken)] == [(taker, why)]


def test_eight_slaps_on_one_card_are_each_answered_and_ranked():
    scene = Scene(["JH 2C", *(f"{rank}D" for rank in range(2, 9))], SLAPJACK)
    scene.flip()
    scene.silent.update(range(8))
    scene.until(340)
    for seat in range(8):
        scene.slap(seat, 340 - seat)
    assert [slap.seat for slap in scene.play.verdict.slaps] == [7, 6, 5, 4, 3, 2, 1, 0]
    assert [scene.outcomes(seat) for seat in range(8)] == [["lost"]] * 7 + [["won"]]


def test_a_slap_sent_twice_counts_once():
    scene = jack_is_up()
    scene.silent.add(BEN)
    scene.until(300)
    scene.slap(ANA)
    scene.slap(ANA, 270)
    scene.wait_for(lambda: scene.play.verdict)
    assert scene.play.verdict.slaps == [Slap(ANA, 300)]
    assert sorted(scene.outcomes(ANA)) == ["ignored", "won"]


def test_a_steady_liar_spends_the_reserve_and_gets_none_back_by_reconnecting_or_a_rematch():
    scene = Scene(rules=SLAPJACK | {"slap_limit": 1}, people=2)
    for _ in range(4):
        scene.deal(HANDS[:2])
        scene.drop(BEN)
        scene.connect(BEN)
        scene.ping(BEN, 100)
        scene.flip()
        scene.until(500 + 100)
        scene.slap(BEN, 0)
        scene.wait_for(lambda: scene.view.result)
    assert [500 - answer.ms for answer in scene.got(BEN, m.Answer)] == [440, 65, 65, 65]
    assert scene.got(ANA, m.Pings)[-1].slow == [BEN]


@pytest.mark.parametrize(("claim", "counted"), [(-1e308, 0), (-5, 0), (310, 310), (1e308, 317)])
def test_a_claim_is_never_negative_or_a_frame_longer_than_the_card_has_been_up(claim, counted):
    scene = jack_is_up()
    scene.until(300)
    scene.slap(BEN, claim)
    scene.wait_for(lambda: scene.play.verdict)
    assert scene.play.verdict.slaps == [Slap(BEN, counted)]


def test_a_showing_sent_again_keeps_its_first_send_time():
    scene = jack_is_up()
    showing = scene.play.showing
    scene.until(1000)
    scene.connect(BEN)
    assert (scene.play.showing, scene.play.age) == (showing, 1000)
    scene.slap(BEN, 0)
    assert scene.play.verdict.slaps == [Slap(BEN, 1000 - 40 - 400)]


def test_a_ping_is_believed_only_up_to_a_cap_and_the_table_is_warned():
    scene = jack_is_up()
    scene.ping(BEN, 3000)
    assert scene.got(ANA, m.Pings)[-1] == m.Pings([None, 3000], [BEN])
    scene.until(1000)
    scene.slap(BEN, 0)
    assert scene.play.verdict.slaps == [Slap(BEN, 1000 - 400 - 40 - 400)]
