"""Sitting down, the host's powers, and matches."""

import json
from pathlib import Path

import msgspec
import pytest

from slapdeck import protocol as m
from slapdeck.engine.record import replay
from tests.table.scene import ANA, BEN, CY, Scene

PLAIN = ["2H 4H 6H", "3D 5D 7D"]
ONE_SLAP = {"base": "slapjack", "slap_limit": 1}


def names(scene):
    return [seat.name for seat in scene.view.seats]


def win_a_game(scene, winner):
    scene.deal(["JH 2H", "3D"] if winner == ANA else ["JH", "3D"])
    scene.flip()
    scene.slap(winner)
    scene.wait_for(lambda: scene.view.result)
    return scene.view.result


def test_a_known_token_gets_its_seat_back_in_every_phase():
    scene = Scene(rules=ONE_SLAP, people=2)

    def comes_back_to():
        scene.drop(BEN)
        scene.inboxes.clear()
        scene.connect(BEN)
        welcome, view = scene.inboxes[BEN][:2]
        assert (welcome.token, view.seats[BEN].member) == (None, welcome.member)
        return view.phase, len(scene.got(BEN, m.Play))

    assert comes_back_to() == ("lobby", 0)
    win_a_game(scene, ANA)
    assert comes_back_to() == ("over", 1)
    scene.deal(PLAIN)
    assert comes_back_to() == ("playing", 1)


def test_a_token_is_told_to_its_owner_alone_and_saved_only_as_a_hash():
    scene = Scene(PLAIN)
    heard = msgspec.json.encode([scene.inboxes[ANA], scene.table.save()]).decode()
    assert scene.tokens[BEN] in msgspec.json.encode(scene.inboxes[BEN]).decode()
    assert not any(token in heard for token in scene.tokens)


def test_names_are_cleaned_cut_and_kept_apart():
    scene = Scene(people=1)
    for name in ("ana", " Be\x1bn\n", "A very long name indeed"):
        scene.send(ANA, m.Sit(name))
    assert names(scene)[:2] == ["Ana", "ana 2"]
    assert names(scene)[2].isprintable()
    assert names(scene)[3] == "A very long name"
    for blank in ("  ", "\u3164", "\u2800\u200b"):
        assert scene.send(ANA, m.Sit(blank)).code == "bad_message"


def test_bots_give_way_to_people_and_a_ninth_person_waits():
    scene = Scene(people=7, bots=["easy"])
    assert scene.send(ANA, m.AddBot("easy")).code == "full"
    scene.send(scene.arrive(), m.Sit("Hal"))
    assert [seat.bot for seat in scene.view.seats] == [None] * 8
    scene.send(scene.arrive(), m.Sit("Ivy"))
    assert [each.name for each in scene.view.waiting] == ["Ivy"]


def test_a_late_arrival_watches_and_joins_the_next_deal():
    scene = Scene(["JH 2H", "3D"], ONE_SLAP)
    late = scene.arrive()
    assert scene.got(late, m.Play)
    scene.send(late, m.Sit("Cy"))
    assert (names(scene), scene.view.members[late].waiting) == (["Ana", "Ben"], ["Cy"])
    scene.flip()
    scene.slap(ANA)
    scene.wait_for(lambda: scene.view.result)
    scene.send(BEN, m.Start())
    assert (names(scene), len(scene.play.counts)) == (["Ana", "Ben", "Cy"], 3)


def test_a_late_arrival_can_take_a_bots_seat_but_not_a_persons():
    scene = Scene(PLAIN, bots=["hard"])
    late = scene.arrive()
    assert scene.send(late, m.Sit("Ben", seat=ANA)).code == "not_your_seat"
    scene.send(late, m.Sit("Ben", seat=1))
    scene.flip(2)
    assert (names(scene), scene.play.pile) == (["Ana", "Ben"], ["2H", "3D"])


def test_a_removed_player_is_sent_away_and_a_bot_plays_on():
    scene = Scene(PLAIN)
    scene.send(ANA, m.Remove(seat=BEN))
    assert scene.got(BEN, m.Bye)[0].why == "removed"
    assert [member.name for member in scene.view.members] == ["Ana"]
    scene.flip()
    scene.wait_for(lambda: scene.play.size == 2, most=1100)


def test_the_host_hands_a_seat_to_another_device():
    scene = Scene(PLAIN)
    scene.drop(BEN)
    other = scene.arrive()
    scene.send(ANA, m.HandSeat(seat=BEN, member=other + 1))
    assert (scene.view.seats[BEN].name, scene.view.seats[BEN].member) == ("Ben", other + 1)


def test_the_hosts_role_passes_on_after_a_minute_and_comes_back():
    scene = Scene(people=2)
    scene.drop(ANA)
    scene.wait(59_999)
    assert scene.view.host == ANA + 1
    scene.wait(1)
    assert scene.view.host == BEN + 1
    assert scene.send(BEN, m.Start()) is None
    scene.connect(ANA)
    assert scene.view.host == ANA + 1


def test_a_host_with_no_seat_is_not_waited_for():
    scene = Scene(people=2)
    scene.send(ANA, m.Stand(0))
    scene.drop(ANA)
    assert scene.view.host == BEN + 1


def test_a_knock_is_answered_to_that_device_alone():
    scene = Scene(people=2)
    scene.send(BEN, m.Knock())
    assert (scene.got(ANA, m.Here), scene.got(BEN, m.Here)) == ([], [m.Here()])


def test_a_locked_table_lets_only_its_own_back_in():
    scene = Scene(people=2)
    scene.send(ANA, m.Lock(True))
    scene.drop(BEN)
    scene.connect(BEN)
    assert scene.view.seats[BEN].present
    with pytest.raises(m.Refusal, match="locked"):
        scene.arrive()


@pytest.mark.parametrize(
    ("person", "message", "code"),
    [
        (BEN, m.Pause(), "not_host"),
        (BEN, m.Remove(seat=ANA), "not_host"),
        (BEN, m.SetHandicap(seat=ANA, ms=500), "not_host"),
        (BEN, m.ToLobby(), "not_host"),
        (BEN, m.Rename(seat=ANA, name="Me"), "not_your_seat"),
        (BEN, m.Stand(ANA), "not_your_seat"),
        (BEN, m.Follow(ANA + 1), "bad_message"),
        (BEN, m.Shown(1, 0), "bad_message"),
        (ANA, m.Hello(), "bad_message"),
        (ANA, m.Start(), "not_now"),
        (ANA, m.Resume(), "not_now"),
        (ANA, m.AddBot("kid"), "not_now"),
        (ANA, m.SetRules({"base": "snap"}), "not_now"),
        (ANA, m.SetOptions({"pace": "fast", "speed": 3}), "bad_message"),
        (ANA, m.Remove(), "bad_message"),
        (ANA, m.Remove(seat=5), "bad_message"),
        (ANA, m.HandSeat(seat=BEN, member=77), "bad_message"),
    ],
)
def test_a_refused_message_changes_nothing(person, message, code):
    scene = Scene(PLAIN)
    before = scene.table.save(), scene.table.deadline
    scene.inboxes.clear()
    assert scene.send(person, message).code == code
    assert (scene.table.save(), scene.table.deadline) == before
    assert [len(inbox) for inbox in scene.inboxes.values()] == [1]


def test_rules_that_make_no_game_are_refused_with_the_reason():
    scene = Scene(people=2)
    refusal = scene.send(ANA, m.SetRules({"slaps": [], "challenges": {}}))
    assert (refusal.code, "nobody could ever win" in refusal.message) == ("bad_rules", True)
    scene.send(ANA, m.SetRules({"base": "snap"}))
    assert scene.got(BEN, m.TableView)[-1].rules.title == "Snap"


def test_a_game_needs_two_players_and_the_host_to_deal():
    scene = Scene(people=1)
    assert scene.send(ANA, m.Start()).code == "not_now"
    scene.send(scene.arrive(), m.Sit("Ben"))
    assert scene.send(BEN, m.Start()).code == "not_host"


def test_a_match_keeps_score_and_then_starts_afresh():
    scene = Scene(rules=ONE_SLAP | {"match_to": 2}, people=2)
    results = [win_a_game(scene, winner) for winner in (ANA, BEN, BEN, ANA)]
    scores = [[player.wins for player in result.players] for result in results]
    assert scores == [[1, 0], [1, 1], [1, 2], [1, 0]]
    assert [result.match_winners for result in results] == [[], [], [BEN], []]


@pytest.mark.parametrize("change", [{"time_limit": 300}, {"match_to": 3}, {"base": "snap"}])
def test_the_score_outlasts_a_change_of_rules(change):
    rules = ONE_SLAP | {"match_to": 2}
    scene = Scene(rules=rules, people=2)
    win_a_game(scene, ANA)
    scene.send(ANA, m.ToLobby())
    assert scene.send(ANA, m.SetRules(rules | change)) is None
    assert scene.view.seats[ANA].wins == 1


def test_the_chosen_dealer_deals_first_and_the_deal_passes_left():
    scene = Scene(rules={"time_limit": 1}, people=3, dealer=CY)
    deals = []
    for _ in range(4):
        scene.send(ANA, m.Start())
        deals.append((scene.view.dealer, scene.play.turn))
        scene.wait(5000)
    assert deals == [(2, 0), (0, 1), (1, 2), (2, 0)]


def test_the_first_dealer_is_otherwise_drawn_by_lot():
    dealers = set()
    for seed in range(20):
        scene = Scene(people=3, seed=seed)
        scene.send(ANA, m.Start())
        dealers.add(scene.view.dealer)
    assert dealers == {0, 1, 2}


def test_a_deal_that_repeats_for_ever_ends_as_a_draw():
    deals = json.loads((Path(__file__).parents[1] / "engine/beggar-deals.json").read_text())
    (endless,) = [deal["hands"] for deal in deals["deals"] if "cycle_flips" in deal]
    hands = [" ".join("2C" if rank == "-" else rank + "S" for rank in hand) for hand in endless]
    scene = Scene(hands, {"base": "beggar"}, pace="fast")
    scene.wait(3_600_000)
    assert (scene.view.result.why, [seat.wins for seat in scene.view.seats]) == ("draw", [0, 0])
    assert replay(scene.record).ending.why == "draw"


def test_going_to_the_lobby_abandons_the_game_and_answers_open_slaps():
    scene = Scene(["JH 2H", "3D"], ONE_SLAP)
    scene.flip()
    scene.silent.add(ANA)
    scene.until(300)
    scene.slap(BEN)
    scene.send(ANA, m.ToLobby())
    assert (scene.view.phase, scene.outcomes(BEN)) == ("lobby", ["ignored"])
    assert scene.table.deadline == float("inf")
