import csv
import io

import msgspec
import pytest

from slapdeck import protocol as m
from slapdeck.table.refereeing.stalls import Stall
from tests.party.hall import SCREEN, Hall

UNDER_WAY = ["intro", "rush", "standings", "tables"]


def results(hall):
    return list(csv.reader(io.StringIO(hall.party.results(hall.tokens[SCREEN]))))


def test_a_class_has_nicknames_and_no_typed_name_reaches_anybody():
    hall = Hall(minutes=5)
    for _ in range(100):
        hall.join("Secret", 500)
    names = [each.name for each in hall.view.guests]
    assert len(set(names)) == 100
    assert all(name.isalpha() for name in names)
    hall.start().skip_to("podium")
    assert b"Secret" not in msgspec.json.encode([*hall.inboxes.values(), results(hall)])


def test_in_the_lobby_a_host_can_turn_from_big_screen_to_player_and_back():
    hall = Hall(2)
    assert hall.send(hall.players[0], m.BeScreen(True)).code == "not_host"
    hall.send(SCREEN, m.BeScreen(False))
    hall.send(SCREEN, m.Sit(""))
    assert (hall.view.screen, hall.view.host, len(hall.view.guests)) == (False, True, 3)
    hall.send(SCREEN, m.BeScreen(True))
    assert (hall.view.screen, hall.view.you, len(hall.view.guests)) == (True, None, 2)
    assert hall.start().send(SCREEN, m.BeScreen(False)).code == "not_now"


def test_friends_are_told_apart_and_nicknames_can_be_changed_in_the_lobby():
    hall = Hall(nicknames=False)
    for name in ("Ana", "ana", ""):
        hall.join(name)
    ana, other, nameless = (each.name for each in hall.view.guests)
    assert (ana, other) == ("Ana", "ana 2")
    hall.send(SCREEN, m.SetParty(m.NewParty(nicknames=True, minutes=20)))
    assert [each.name for each in hall.view.guests if each.name in (ana, other, nameless)] == [
        nameless
    ]
    assert hall.view.minutes == 20
    assert hall.start().send(SCREEN, m.SetParty(m.NewParty())).code == "not_now"


def test_the_hundred_and_first_is_refused_until_somebody_leaves():
    hall = Hall(100)
    extra = hall.arrive()
    assert hall.send(extra, m.Sit("")).code == "full"
    hall.send(hall.players[0], m.Stand())
    assert hall.send(extra, m.Sit("")) is None


def test_a_party_needs_two_players_a_game_with_slaps_and_a_browser():
    hall = Hall(1)
    assert hall.send(SCREEN, m.Start()).fact.key == "refusal.party_too_few"
    assert hall.send(SCREEN, m.SetParty(m.NewParty({"base": "beggar"}))).code == "bad_rules"
    _, [(_, bye)] = hall.party.admit(m.Hello(), 0)
    assert bye.message == "This code is for a party, and parties need a browser."


@pytest.mark.parametrize(
    "message",
    [m.Start(), m.Pause(), m.Resume(), m.Skip(1), m.Lock(True), m.Remove(member=3), m.ToLobby()],
)
def test_only_a_host_runs_the_party(message):
    hall = Hall(2).start()
    assert hall.send(hall.players[0], message).code == "not_host"
    assert hall.send(hall.arrive(screen=True), message).code == "not_host"
    hall.send(SCREEN, m.MakeHost(hall.players[0]))
    assert hall.send(hall.players[0], message) is None


@pytest.mark.parametrize("stage", UNDER_WAY)
def test_a_pause_stops_everybody_and_takes_nothing_from_the_round(stage):
    def length(pause):
        hall = Hall(6, minutes=5).start().reach(stage)
        hall.wait(4000)
        if pause:
            hall.send(SCREEN, m.Pause())
            hall.wait(5000)
            heard = len(hall.inboxes[hall.players[0]])
            hall.wait(pause - 5000)
            assert len(hall.inboxes[hall.players[0]]) == heard
            assert hall.views[hall.players[0]].paused == "host"
            hall.send(SCREEN, m.Resume())
        return hall.reach("podium").now - pause

    assert abs(length(600_000) - length(0)) < 10_000


def test_a_double_tap_skips_one_step_and_a_round_cut_short_counts_as_it_stands():
    hall = Hall(2).start().reach("rush")
    hall.wait(20_000)
    score, skip = hall.heard(hall.players[0], m.RushAnswer)[-1].score, m.Skip(hall.view.step)
    hall.send(SCREEN, skip)
    hall.send(SCREEN, skip)
    assert (hall.view.stage, hall.view.top[0].points) == ("standings", score)


def test_skipping_in_a_pause_deals_nothing_until_it_ends():
    hall = Hall(3, minutes=5).start()
    hall.send(SCREEN, m.Pause())
    hall.skip_to("tables").wait(60_000)
    assert not hall.heard(hall.players[0], m.RushFlip | m.Play | m.TableView)
    hall.send(SCREEN, m.Resume())
    assert 180_000 < hall.reach("podium").now - 60_000 < 195_000


def test_somebody_removed_is_kept_out_in_every_tab_until_let_back_with_their_points():
    hall = Hall(3)
    rude = hall.arrive(browser="theirs")
    hall.send(rude, m.Sit(""))
    hall.hands[rude] = 300
    name, points = hall.views[rude].you.name, hall.start().reach("tables").views[rude].you.points
    hall.send(SCREEN, m.Remove(member=rude))
    assert hall.inboxes[rude][-1].why == hall.connect(rude).why == "removed"
    assert hall.arrive(browser="theirs").why == "removed"
    assert name not in [each.name for each in hall.tables[SCREEN].seats + hall.view.top]
    assert len(results(hall.reach("standings"))) == 4
    hall.send(SCREEN, m.LetIn(rude))
    assert hall.views[hall.connect(rude)].you.points == points > 0


def test_a_locked_door_lets_back_those_who_were_in():
    hall = Hall(2)
    undecided = hall.arrive()
    hall.send(SCREEN, m.Lock(True))
    hall.drop(hall.players[0])
    assert hall.connect(hall.players[0]) == hall.players[0]
    assert hall.send(undecided, m.Sit("")).code == "locked"
    with pytest.raises(m.Refusal, match="locked this party"):
        hall.arrive()


def test_playing_again_keeps_the_people_and_until_the_start_the_results():
    hall = Hall(3, minutes=5).start().reach("standings").skip_to("podium")
    hall.send(hall.players[0], m.Stand())
    before = results(hall)
    hall.send(SCREEN, m.ToLobby())
    assert (len(before), len(hall.view.guests), results(hall)) == (4, 2, before)
    assert hall.start().views[hall.players[1]].you.points == 0


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *(
            (name, "'" + name)
            for name in ("=1+1", "@x", "-2", "007", "1/2", "TRUE", "May 5", "＝1")
        ),
        *((name, name) for name in ("Zoë", 'a"b,c', "x;=1+1", "Mary", "🦊")),
    ],
)
def test_names_in_the_results_stay_text(name, cell):
    hall = Hall(1, nicknames=False)
    hall.join(name, 300)
    heading, first, _ = results(hall.start().reach("standings"))
    assert heading[:4] == ["Name", "Place", "Points", "Round 1 (rush)"]
    assert first == [cell, "1", "5100", "5100", "15", "0", "300"]
    with pytest.raises(m.Refusal):
        hall.party.results(hall.tokens[hall.players[0]])


@pytest.mark.parametrize("stage", UNDER_WAY)
def test_after_a_crash_it_is_paused_with_every_finished_round(stage):
    hall = Hall(5).start().reach("standings").reach("intro").reach(stage)
    hall.wait(3000)
    before, rounds = results(hall), len(hall.programme.rounds)
    hall.crash()
    hall.wait(30_000)
    assert (results(hall), hall.view.paused, hall.view.may_resume) == (before, "restart", True)
    assert hall.view.round.number == rounds + (stage != "standings")
    hall.send(SCREEN, m.Resume())
    assert len(hall.reach("podium").programme.rounds) == 5


def test_nobody_hears_of_a_rounds_end_until_it_is_stored():
    hall = Hall(2).start()
    hall.announcing = False
    hall.reach("standings").wait(20_000)
    assert (hall.view.stage, len(hall.party.save().rounds)) == ("rush", 1)
    hall.announce()
    assert (hall.view.stage, hall.view.ends_in) == ("standings", 8000)


def test_without_the_big_screen_the_phones_carry_on_and_can_end_a_pause_after_a_minute():
    hall = Hall(3, minutes=5).start().reach("rush")
    phone = hall.players[0]
    hall.drop(SCREEN)
    hall.reach("tables").crash()
    assert hall.send(phone, m.Resume()).code == "not_host"
    hall.wait(60_000)
    assert hall.views[phone].may_resume
    hall.send(phone, m.Resume())
    assert hall.reach("podium").views[phone].award


def test_a_big_screen_on_the_servers_own_computer_stands_in_for_a_host_who_has_gone():
    hall = Hall(2)
    spare = hall.arrive(at_the_computer=True, screen=True)
    assert not hall.views[spare].host
    hall.drop(SCREEN)
    assert hall.send(spare, m.Start()) is None


def test_it_waits_while_every_phone_is_away_and_after_the_computer_has_slept():
    hall = Hall(2).start().reach("rush")
    hall.drop(hall.players[0])
    hall.send(hall.players[1], m.Hidden(True))
    hall.wait(600_000)
    assert (hall.view.stage, hall.view.paused) == ("rush", "empty")
    hall.connect(hall.players[0])
    hall.reach("tables").now += 600_000
    hall.party.stalled(Stall(hall.now - 600_000, hall.now, long=True))
    hall.wait(1)
    assert (hall.view.paused, hall.view.ends_in) == ("restart", 183_000)
