"""Whatever devices do, what a table tells everybody stays small."""

import sys
from collections import Counter
from random import Random

import msgspec
import pytest

from slapdeck import protocol as m
from slapdeck.table.requests.anybody import MOST_HOLDERS
from slapdeck.table.seating.seats import MOST_WAITING
from support.heaviest import NAME as HEAVIEST_NAME
from support.heaviest import RULES, long_game
from tests.table.scene import ANA, BEN, Scene, restored

LONG_GAME = ["2C 3C 4C 5C " * 6, "6D 7D 8D 9D " * 6, "6H 7H"]


def waiting(scene):
    return [len(member.waiting) for member in scene.view.members if member.waiting]


def test_a_hidden_device_cannot_wait_for_more_seats_than_there_are():
    scene = Scene(LONG_GAME)
    hidden = scene.arrive()
    scene.send(hidden, m.Hidden(True))
    refusals = [scene.send(hidden, m.Sit(f"P{number}")) for number in range(20)]
    assert (waiting(scene), refusals[-1].code) == ([8], "full")


def test_in_a_full_waiting_list_the_longest_absent_make_way():
    scene = Scene(LONG_GAME)
    for _ in range(5):
        scene.wait(1)
        device = scene.arrive()
        for number in range(5):
            assert scene.send(device, m.Sit(f"P{number}")) is None
        scene.drop(device)
    assert waiting(scene) == [MOST_WAITING - 15, 5, 5, 5]


def change_seats_until_refused(scene, name):
    for number in range(200):
        scene.send(BEN, m.Stand(BEN))
        scene.wait_for(lambda before=scene.play.showing: scene.play.showing != before)
        if refusal := scene.send(BEN, m.Sit(name, BEN, person=str(number))):
            return refusal
        scene.wait_for(lambda before=scene.play.showing: scene.play.showing != before)
    return None


def test_the_fullest_table_with_the_heaviest_names_is_told_in_128_kb():
    scene = Scene(LONG_GAME[:2], {"base": "slapjack", "time_limit": 600})
    assert change_seats_until_refused(scene, HEAVIEST_NAME).code == "not_now"
    for number in range(140):
        device = scene.arrive(name=HEAVIEST_NAME)
        if number < 80:
            scene.send(ANA, m.Remove(member=device + 1))
        elif number < 100:
            scene.send(device, m.Sit(HEAVIEST_NAME))
            scene.send(device, m.Hidden(True))
    scene.wait(600_000)
    assert 20 < len(scene.view.result.left) <= MOST_HOLDERS
    assert 60_000 < len(msgspec.json.encode(scene.view)) < 128 * 1024


@pytest.mark.parametrize("name", RULES)
def test_the_heaviest_rules_are_told_in_96_kb(name):
    scene = Scene(people=1)
    assert scene.send(ANA, m.SetRules(RULES[name])) is None
    assert 40_000 < len(msgspec.json.encode(scene.view.rules)) < 96 * 1024


def test_a_long_game_ends_with_no_more_work_than_a_short_one():
    def calls_to_end(seconds):
        saved, journals, token = long_game(seconds)
        table, events = restored(saved, journals, 0, Random(0)), Counter()
        table.receive(table.admit(m.Hello(token), 0)[0], m.Resume(), 0)
        sys.setprofile(lambda _, event, __: events.update([event]))
        try:
            while not table.finished:
                events.clear()
                table.tick(table.deadline)
        finally:
            sys.setprofile(None)
        won = Counter(race.slaps[0].seat for race in table.finished.record.races)
        assert [each.slaps_won for each in table.finished.result.players] == [
            won[seat] for seat in range(8)
        ]
        return events.total()

    assert calls_to_end(1200) < 1.5 * calls_to_end(200)
