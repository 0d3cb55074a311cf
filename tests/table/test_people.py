"""A player keeps their id, animal, place and score, whatever happens to the seats."""

import pytest

from slapdeck import protocol as m
from slapdeck.engine.record import read_record, write_record
from slapdeck.protocol.options import Options
from slapdeck.table.table import Table
from tests.table.scene import ANA, BEN, CY, Scene
from tests.table.steps import MATCH, win_a_game


def test_ids_and_animals_stay_when_an_earlier_seat_goes():
    scene = Scene(people=3)
    before = scene.view.seats[1:]
    scene.send(ANA, m.Stand(player=scene.id_of("Ana")))
    assert scene.view.seats == before
    assert scene.column("animal") == ["frog", "pig"]


def test_places_on_a_shared_device_stay_with_their_players():
    scene = Scene(people=1)
    for name in ("Bo", "Cy"):
        scene.send(ANA, m.Sit(name))
    scene.send(ANA, m.Stand(player=scene.id_of("Bo")))
    scene.send(ANA, m.Reorder([scene.id_of("Cy"), scene.id_of("Ana")]))
    assert scene.column("place") == [2, 0]
    scene.send(ANA, m.Sit("Di"))
    assert scene.column("place") == [2, 0, 1]


def test_a_bot_gives_up_its_animal_and_a_person_does_not():
    scene = Scene(people=2, bots=["easy"])
    ben = scene.id_of("Ben")
    assert scene.send(BEN, m.SetAnimal("fox", player=ben)).code == "not_now"
    assert scene.send(BEN, m.SetAnimal("owl", player=scene.id_of("Ana"))).code == "not_your_seat"
    scene.send(BEN, m.SetAnimal("pig", player=ben))
    scene.send(scene.arrive(), m.Sit("Cy", animal="fox"))
    scene.send(scene.arrive(), m.Sit("Di", animal="whale"))
    assert scene.column("animal") == ["fox", "pig", "frog", "elephant", "whale"]
    assert len(set(m.ANIMALS)) >= 12


def test_a_new_table_seats_a_family():
    table = Table("TESTS", Scene(people=1).table.rules, Options(), 0)
    table.open(m.NewTable(players=[m.NewPlayer("Mum", "owl"), m.NewPlayer("Sam")]), 0)
    assert [(p.name, p.animal, p.place) for p in table.players] == [
        ("Mum", "owl", 0),
        ("Sam", "fox", 1),
    ]


def test_the_host_reorders_or_shuffles_and_the_chosen_dealer_follows():
    scene = Scene(people=3, dealer=BEN)
    ids = scene.column("player")
    scene.send(ANA, m.Reorder([ids[1], ids[2], ids[0]]))
    assert (scene.column("name"), scene.view.options.dealer) == (["Ben", "Cy", "Ana"], 0)
    assert scene.send(ANA, m.Reorder(ids[:2])).code == "not_now"
    assert scene.send(BEN, m.ShuffleSeats()).code == "not_host"
    for _ in range(20):
        before = scene.column("name")
        scene.send(ANA, m.ShuffleSeats())
        assert scene.column("name") != before
        assert scene.column("name")[scene.view.options.dealer] == "Ben"


def test_slaps_count_for_whoever_held_the_seat():
    scene = Scene(["JH JD JS JC 2C", "5D"], {"base": "slapjack", "slap_limit": 4, "lead": "winner"})
    for _ in range(3):
        scene.win_race(ANA)
    scene.send(ANA, m.Stand(player=scene.id_of("Ana")))
    scene.restart()
    scene.send(ANA, m.Resume())
    scene.wait_for(lambda: scene.view.phase == "over", 120_000)
    result, record = scene.view.result, read_record(write_record(scene.record))
    assert [(each.name, each.slaps_won, each.median_ms) for each in result.left] == [
        ("Ana", 3, 120)
    ]
    assert (result.players[0].name, result.players[0].slaps_won) == ("Biscuit", 1)
    assert [(each.seat, each.since, each.name, each.bot) for each in record.holders] == [
        (0, 0, "Ana", False),
        (1, 0, "Ben", False),
        (0, 6, "Biscuit", True),
    ]
    assert scene.table.save().seating.members[ANA].games == (result.game,)


def test_whoever_takes_a_seat_does_not_take_its_wins():
    scene = Scene(people=2, rules=MATCH)
    win_a_game(scene)
    ben = scene.view.seats[BEN]
    scene.deal(["2C 3C", "4D 5D"])
    scene.send(BEN, m.Stand(player=ben.player))
    assert scene.column("wins") == [0, 0]
    cy = scene.arrive()
    scene.send(cy, m.Sit("Cy", player=scene.id_of("Biscuit")))
    assert scene.column("wins") == [0, 0]
    scene.send(cy, m.Stand(BEN))
    scene.send(BEN, m.Sit("ben", BEN))
    assert scene.view.seats[BEN] == ben


def sit_out(scene):
    scene.send(BEN, m.Stand(BEN))
    assert [(each.name, each.wins) for each in scene.view.resting] == [("Ben", 1)]
    scene.restart()
    scene.send(BEN, m.Sit("Ben"))


def back_to_the_lobby(scene):
    scene.send(ANA, m.Start())
    scene.send(ANA, m.ToLobby())


def play_again(scene):
    scene.send(ANA, m.Start())
    first = scene.view.game
    scene.send(ANA, m.Start(game=first))
    assert scene.view.game not in (first, None)
    scene.send(ANA, m.ToLobby())


def first_to_five(scene):
    scene.send(ANA, m.SetRules(MATCH | {"match_to": 5}))


@pytest.mark.parametrize("event", [sit_out, back_to_the_lobby, play_again, first_to_five])
def test_match_wins_are_kept(event):
    scene = Scene(people=2, rules=MATCH)
    win_a_game(scene)
    event(scene)
    win_a_game(scene)
    assert scene.column("wins") == [0, 2]


@pytest.mark.parametrize(("before", "after", "wins"), [(2, 3, 3), (1, 3, 2), (2, 2, 1)])
def test_a_won_match_goes_on_only_if_it_is_made_longer(before, after, wins):
    scene = Scene(people=2, rules=MATCH | {"match_to": before})
    win_a_game(scene)
    win_a_game(scene)
    scene.send(ANA, m.ToLobby())
    scene.send(ANA, m.SetRules(MATCH | {"match_to": after}))
    win_a_game(scene)
    assert scene.column("wins") == [0, wins]


def test_the_tally_runs_across_rematches_until_the_host_clears_it():
    scene = Scene(people=2, rules=MATCH | {"match_to": 1})
    for seat in (BEN, ANA, BEN):
        win_a_game(scene, seat)
    scene.restart()
    assert (scene.column("tally"), scene.column("wins"), scene.view.games) == ([1, 2], [0, 1], 3)
    scene.send(ANA, m.ClearScore())
    assert (scene.column("tally"), scene.column("wins"), scene.view.games) == ([0, 0], [0, 0], 0)


def test_somebody_away_at_the_end_gets_the_result_after_the_next_deal():
    scene = Scene(people=3, rules=MATCH)
    scene.drop(CY)
    win_a_game(scene)
    result = scene.view.result
    scene.send(ANA, m.Start())
    watcher = scene.arrive()
    scene.restart()
    scene.connect(CY)
    assert scene.got(CY, m.Played) == [m.Played([result.game], result, [])]
    assert scene.got(watcher, m.Played) == []


def test_somebody_who_asked_for_the_next_deal_and_left_is_not_dealt_in():
    scene = Scene(["2C 3C", "4D 5D"])
    scene.send(scene.arrive(), m.Sit("Cy"))
    scene.drop(CY)
    scene.send(ANA, m.Start(game=scene.view.game))
    assert scene.column("name") == ["Ana", "Ben"]
    scene.send(ANA, m.ToLobby())
    scene.connect(CY)
    assert scene.column("name") == ["Ana", "Ben", "Cy"]


FAMILY = "👨‍👩‍👧‍👦"


@pytest.mark.parametrize(
    ("typed", "seated"),
    [
        ("Ana\u200d", "Ana\u200d 2"),
        ("A\ufe0fna", "A\ufe0fna 2"),
        (FAMILY * 17, FAMILY * 16),
        ("Maximiliana Lu 🇫🇷🇫🇷", "Maximiliana Lu 🇫🇷"),
        ("श्रीलक्ष्मी कृष्णमूर्ति", "श्रीलक्ष्मी कृष्णमूर्ति"),
        ("علی\u200cرضا", "علی\u200cرضا"),
        ("❤️", "❤️"),
    ],
)
def test_names_survive_whole_and_cannot_pass_for_another(typed, seated):
    scene = Scene(people=1)
    scene.send(ANA, m.Sit(typed))
    assert scene.column("name") == ["Ana", seated]


@pytest.mark.parametrize("name", ["\u200d", "\u200c \u200d", "\ufe0f", "\u0301", "\U000e0041"])
def test_a_name_with_nothing_to_see_is_refused(name):
    assert Scene(people=1).send(ANA, m.Sit(name)).message == "Type a name."
