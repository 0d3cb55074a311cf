"""Tables as version 1.1.0 stored them, beside what it showed. The sample is never made again."""

import json
from pathlib import Path

import msgspec
import pytest

from slapdeck import protocol as m
from slapdeck.host.storage.migrations import read_gathering, read_listing
from slapdeck.text import say, speaking
from tests.table.scene import ANA, BEN, CY, Scene, restored

SAMPLE = Path(__file__).with_name("samples") / "tables-1.1.0.json"


def samples():
    return json.loads(SAMPLE.read_text("utf-8"))


def read(stored):
    return read_gathering(json.dumps(stored).encode())


def scene_from(name):
    scene, sample = Scene(people=1), samples()[name]
    scene.table, scene.tokens = restored(read(sample["stored"])[0], [], 0), sample["tokens"]
    for person in (ANA, BEN):
        scene.connect(person)
    return scene


@pytest.mark.parametrize("name", ["in its second match", "with nicknames"])
def test_every_player_has_their_name_place_and_score(name):
    then, now = samples()[name], msgspec.to_builtins(scene_from(name).view)
    assert now["games"] == then["games"]
    for old, new in zip(
        then["seats"] + then["resting"], now["seats"] + now["resting"], strict=True
    ):
        assert old.items() <= new.items()


def test_those_who_rested_waited_or_were_removed_still_do():
    scene = scene_from("in its second match")
    scene.connect(CY)
    assert [member.waiting for member in scene.view.members if member.waiting] == [["Di"]]
    assert [each.removed for each in scene.view.outside] == [True]
    scene.send(CY, m.Sit("Cy", seat=2, person=scene.view.resting[0].person))
    assert scene.column("wins") == [0, 1, 1]


def test_wins_that_the_next_deal_would_have_cleared_do_not_count():
    scene = scene_from("one game made a match")
    assert (scene.column("wins"), scene.column("tally")) == ([0, 0], [0, 2])


def test_the_typed_names_go_from_results_under_nicknames():
    scene = scene_from("with nicknames")
    told = msgspec.json.encode([scene.view, scene.got(BEN, m.Played)])
    assert scene.got(BEN, m.Played) and b'"Ben"' not in told


@pytest.mark.parametrize("stored", [{"version": 99}, {"seating": {}}, {"version": 3}, []])
def test_a_table_that_cannot_be_read_is_refused_as_such(stored):
    with pytest.raises(msgspec.DecodeError):
        read(stored)


def test_guests_keep_their_shared_links_and_bots_their_speeds():
    stored = samples()["in its second match"]["stored"]
    seating = stored["seating"]
    assert {"link"} <= seating.keys() & seating["members"][1].keys()
    assert "matches" in seating["players"][0]
    seating["members"][1]["link"], seating["link"] = "https://old.test", "https://new.test"
    seating["players"][0]["matches"] = [450, 470]
    saved, links = read(stored)
    assert (links.of_member, links.latest) == ({2: "https://old.test"}, "https://new.test")
    assert saved.seating.players[0].speeds_to_match == (450, 470)


@pytest.mark.parametrize(
    ("english", "french"),
    [("Egyptian Ratscrew", "Bataille corse"), ("Our {own} Snap", "Our {own} Snap")],
)
def test_a_games_title_becomes_one_that_each_language_can_word(english, french):
    old = {"id": "g", "code": "BCDFG", "names": ["Ana"], "winners": [0], "ended_at": 1}
    listing = read_listing(old | {"title": english})
    assert read_listing(msgspec.to_builtins(listing)) == listing
    assert say(listing.title) == english
    with speaking("fr"):
        assert say(listing.title) == french
