"""The ninth person waits, and the host can have everybody take turns."""

from collections import Counter

import msgspec

from slapdeck import protocol as m
from slapdeck.host.storage.migrations import read_gathering
from tests.table.crowd import HANDS, IVY, JO, crowd, finish, queue
from tests.table.scene import ANA, BEN, CY, restored


def test_the_queue_is_in_the_order_of_asking_even_after_a_restart():
    scene = crowd(0)
    early, late = scene.arrive(), scene.arrive()
    scene.send(late, m.Sit("Ivy"))
    scene.send(early, m.Sit("Jo"))
    scene.send(late, m.Sit("Kit"))
    scene.restart()
    assert queue(scene) == ["Ivy", "Jo", "Kit"]
    scene.send(BEN, m.Stand(BEN))
    assert (scene.column("name")[-1], queue(scene)) == ("Ivy", ["Jo", "Kit"])


def test_somebody_who_is_away_is_passed_over_and_keeps_their_place():
    scene = crowd(3)
    scene.drop(IVY)
    scene.send(BEN, m.Stand(BEN))
    assert (scene.column("name")[-1], queue(scene)) == ("Jo", ["Ivy", "Kit"])


def test_sixteen_can_wait_and_leaving_out_the_absent_costs_none_of_them_their_place():
    scene = crowd(16)
    assert scene.send(scene.arrive(), m.Sit("Zed")).code == "full"
    before = queue(scene)
    scene.drop(BEN)
    scene.send(ANA, m.Start(without=[scene.id_of("Ben")]))
    assert queue(scene) == [*before[1:], "Ben"]


def test_in_a_game_somebody_who_waits_can_take_the_seat_that_a_bot_took_over():
    scene = crowd(2)
    scene.deal(HANDS)
    scene.send(BEN, m.Stand(BEN))
    scene.send(JO, m.Sit("Jo", BEN))
    assert (scene.column("name")[BEN], queue(scene)) == ("Jo", ["Ivy"])


def test_nobody_loses_a_seat_unless_the_table_takes_turns():
    scene = crowd(1)
    scene.deal(HANDS)
    finish(scene)
    scene.deal(HANDS)
    assert queue(scene) == ["Ivy"]


def test_turns_begin_after_a_game_and_the_winner_is_not_the_first_to_go():
    scene = crowd(2, rotate=True)
    scene.deal(HANDS)
    assert queue(scene) == ["Ivy", "Jo"]
    finish(scene)
    assert scene.view.next_out == [scene.id_of("Ben"), scene.id_of("Cy")]
    scene.restart()
    scene.deal(HANDS)
    assert (scene.column("name")[:3], queue(scene)) == (["Ana", "Ivy", "Jo"], ["Ben", "Cy"])


def test_a_host_who_waits_keeps_the_role_and_their_wins():
    scene = crowd(8, rotate=True)
    scene.deal(HANDS)
    finish(scene)
    ana = scene.view.seats[ANA]
    scene.deal(HANDS)
    assert (queue(scene)[-1], scene.view.waiting[-1].tally) == ("Ana", 1)
    scene.send(ANA, m.Hidden(True))
    assert scene.view.host == ana.member
    scene.send(ANA, m.Hidden(False))
    finish(scene, CY)
    assert ana.person not in [each.person for each in scene.view.result.players]
    scene.deal(HANDS)
    assert [(s.person, s.tally) for s in scene.view.seats if s.name == "Ana"] == [(ana.person, 1)]


def test_over_an_evening_everybody_plays_about_as_often():
    scene, played = crowd(3, rotate=True), Counter()
    for _ in range(22):
        scene.deal(HANDS)
        played.update(scene.column("name"))
        finish(scene)
    assert len(played) == 11 and max(played.values()) - min(played.values()) <= 2


def test_a_queue_that_an_earlier_release_stored_still_opens():
    stored = msgspec.to_builtins(crowd(2).table.save())
    del stored["options"]["rotate"]
    for player in (*stored["seating"]["players"], *stored["seating"]["waiting"]):
        del player["ticket"], player["games_in_a_row"]
    table = restored(read_gathering(msgspec.json.encode(stored))[0], [], 0)
    view = next(each for _, each in table.admit(m.Hello(), 0)[1] if isinstance(each, m.TableView))
    assert ([each.name for each in view.waiting], view.options.rotate) == (["Ivy", "Jo"], False)
