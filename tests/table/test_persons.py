"""A device says who each player is, and hears all that it needs to credit them."""

import pytest

from slapdeck import protocol as m
from slapdeck.table.bots.ladder import LADDER
from tests.table.scene import ANA, BEN, CY, Scene
from tests.table.steps import MATCH, win_a_game


@pytest.mark.parametrize("person", ["b", ""], ids=["by person", "by name"])
def test_a_player_whom_the_host_renamed_comes_back_with_their_wins(person):
    scene = Scene(people=1, rules=MATCH)
    scene.send(scene.arrive(), m.Sit("Rude", person=person))
    win_a_game(scene)
    scene.send(ANA, m.Rename("Ben", seat=BEN))
    scene.send(BEN, m.Stand(BEN))
    scene.send(BEN, m.Sit("Rude", person=person))
    assert (scene.column("name"), scene.column("tally")) == (["Ana", "Ben"], [0, 1])


def test_a_person_renamed_at_home_is_the_same_player_and_a_namesake_is_not():
    scene = Scene(people=1, rules=MATCH)
    scene.send(scene.arrive(), m.Sit("Mia", person="m"))
    win_a_game(scene)
    scene.send(BEN, m.Stand(BEN))
    scene.send(BEN, m.Sit("Mia", person="other"))
    scene.send(BEN, m.Sit("Amelia", person="m"))
    assert (scene.column("name"), scene.column("tally")) == (["Ana", "Mia", "Amelia"], [0, 0, 1])


def test_somebody_else_takes_the_seat_and_its_keys_but_not_its_wins():
    scene = Scene(people=1, rules=MATCH)
    scene.send(ANA, m.Sit("Mia", person="m"))
    win_a_game(scene, ANA)
    for _ in range(2):
        assert scene.send(ANA, m.Sit("Sam", seat=0, person="s", once=True)) is None
    assert (scene.column("person"), scene.column("place")) == (["s", "m"], [0, 1])
    assert (scene.column("tally"), scene.view.resting[0].tally) == ([0, 0], 1)
    assert scene.send(scene.arrive(), m.Sit("Cy", seat=0, person="c")).code == "not_your_seat"


def test_no_device_can_pass_for_anothers_person():
    scene = Scene(people=1)
    scene.send(ANA, m.Sit("Mia", person="m"))
    stranger = scene.arrive()
    for person in ("m", "#1", "#9"):
        scene.send(stranger, m.Sit("Eve", person=person))
    assert scene.column("person") == ["#1", "m", "#3", "#4", "#5"]


def test_people_who_give_no_name_are_known_by_their_animals():
    scene = Scene(people=1, opening={"players": [m.NewPlayer("", person="a")]})
    scene.send(scene.arrive(), m.Sit("", person="b"))
    assert scene.column("name") == ["Fox", "Frog"]


def test_the_label_follows_the_animal_until_there_is_a_name():
    scene = Scene(people=1, opening={"players": [m.NewPlayer("", "owl", "a")]})
    assert scene.column("name") == ["Owl"]
    scene.send(ANA, m.SetAnimal(seat=0, animal="crab"))
    assert (scene.column("name"), scene.view.members[0].name) == (["Crab"], "Crab")
    scene.send(ANA, m.Rename(seat=0, name="Cat"))
    scene.send(ANA, m.SetAnimal(seat=0, animal="bear"))
    assert scene.column("name") == ["Cat"]


def test_somebody_nameless_is_called_by_the_animal_that_they_get():
    scene = Scene(people=1, opening={"players": [m.NewPlayer("Ana", "fox", "a")]})
    scene.send(scene.arrive(), m.Sit("", animal="fox", person="b"))
    assert (scene.column("name"), scene.column("animal")) == (["Ana", "Frog"], ["fox", "frog"])


def test_those_who_wait_without_a_name_are_told_apart():
    scene = Scene(["2C 3C", "4D 5D"])
    for person in "xy":
        scene.send(scene.arrive(), m.Sit("", person=person))
    assert [each.name for each in scene.view.waiting] == ["Pig", "Elephant"]


def test_a_family_that_sits_out_comes_back_to_its_own_keys_in_any_order():
    scene = Scene(people=1)
    tablet = scene.arrive()
    for name in "XYZ":
        scene.send(tablet, m.Sit(name, person=name))
    for name in "XYZ":
        scene.send(tablet, m.Stand(player=scene.id_of(name)))
    for name in "ZXY":
        scene.send(tablet, m.Sit(name, person=name))
    assert scene.column("place") == [0, 2, 0, 1]


def test_a_guess_does_not_hide_the_fastest_real_slap():
    scene = Scene(["JH JD 2C", "5D"], {"base": "slapjack", "slap_limit": 2, "lead": "winner"})
    for ms in (90, 310):
        scene.win_race(ANA, ms)
    ana = scene.view.result.players[ANA]
    assert (ana.fastest_ms, ana.best_ms) == (90, 310)


@pytest.mark.parametrize("young", [False, True])
def test_a_game_that_was_ever_for_little_ones_tells_no_speed(young):
    rules = {"base": "slapjack", "slap_limit": 2, "lead": "winner"}
    scene = Scene(["JH JD 2C", "5D"], rules, young=young)
    scene.restart()
    scene.send(ANA, m.SetOptions({"young": False}))
    scene.send(ANA, m.Resume())
    scene.wait(3000)
    for _ in range(2):
        scene.win_race(ANA, 1300)
    ana = scene.view.result.players[ANA]
    assert (ana.timed, ana.speed, ana.best_ms, len(ana.times)) == (
        (False, None, None, 0) if young else (True, 1300, 1300, 1)
    )


EASIER = {
    "nothing": [],
    "hints": [m.SetOptions({"hints": True}), m.SetOptions({"hints": False})],
    "a handicap": [m.SetHandicap(500, seat=1), m.SetHandicap(0, seat=1)],
}


@pytest.mark.parametrize("help", EASIER)
def test_a_duel_counts_only_if_nothing_ever_made_it_easier(help):
    rival = LADDER[0]
    scene = Scene(people=1, opening={"rival": rival.animal})
    scene.table._match.rules = rival.rung.rules
    scene.deal(["2C", "5H 6H 7H"])
    for message in EASIER[help]:
        scene.send(ANA, message)
    scene.restart()
    scene.send(ANA, m.Resume())
    scene.wait(200_000)
    assert scene.view.result.rival == (rival.animal if help == "nothing" else None)
    scene.deal(["2C", "5H 6H 7H"])
    scene.wait(200_000)
    assert scene.view.result.rival == rival.animal


def test_being_put_out_is_told_at_once_and_slows_the_bots_though_the_game_is_abandoned():
    rules = {"base": "slapjack"}
    scene = Scene(people=1, rules=rules, opening={"bots": ["hard"] * 2, "match_me": [300]})
    scene.deal(["2C 3C 4C 5C 6C", "JH JD JS JC " * 2, "5D 6D 7D 8D " * 3])
    scene.wait_for(lambda: ANA in scene.play.out, 120_000)
    (told,) = scene.got(ANA, m.PutOut)
    assert (told.game, told.standing.person, told.standing.cards) == (scene.view.game, "#1", 0)
    scene.connect(ANA)
    assert len(scene.got(ANA, m.PutOut)) == 2
    scene.send(ANA, m.Start(game=scene.view.game))
    assert scene.column("matched")[1] > 300


def test_the_game_that_somebody_left_is_kept_for_them_through_later_games():
    scene = Scene(people=3, rules=MATCH)
    scene.deal(["JH 2C 3C", "5D 9S", "6D 8S"])
    scene.drop(CY)
    scene.win_race(BEN)
    left = scene.view.result
    for _ in range(2):
        win_a_game(scene)
    scene.restart()
    scene.connect(CY)
    (played,) = scene.got(CY, m.Played)
    assert (played.last, played.earlier) == (scene.view.result, [left])
