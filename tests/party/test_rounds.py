import msgspec
import pytest

from slapdeck import protocol as m
from slapdeck.party.standings import Mark, Round, last_stakes, points_at_a_table, standings
from slapdeck.party.table_round import split
from slapdeck.rush.link import read_link
from slapdeck.rush.score import Tally
from slapdeck.table.refereeing.stalls import Stall
from tests.party.hall import SCREEN, Hall


def at_a_pattern(players=2):
    hall = Hall(players).start()
    hall.hands.clear()
    hall.reach("rush")
    next_pattern(hall)
    return hall


def top_card(hall):
    return hall.heard(SCREEN, m.RushFlip)[-1].card


def next_pattern(hall):
    cards, before = hall.programme.round.rush.cards, top_card(hall)
    hall.wait(until=lambda: top_card(hall) > before and cards[top_card(hall)].patterns)
    return top_card(hall)


def slap(hall, device, card, ms):
    hall.send(device, m.RushSlap(card, ms))
    return hall.heard(device, m.RushAnswer)[-1].slap


def test_it_opens_on_jacks_and_later_rushes_add_the_games_patterns():
    hall, rushes = Hall(2, minutes=20).start(), []
    while hall.programme.stage != "podium":
        if hall.view.stage == "rush":
            rushes.append([each.name for each in hall.view.round.patterns])
        hall.send(SCREEN, m.Skip(hall.view.step))
    assert rushes[:3] == [["jack"], ["double", "sandwich"], ["double", "sandwich", "marriage"]]


def test_the_quicker_hand_scores_more_than_the_nearer_phone():
    hall = at_a_pattern()
    (near, far), card = hall.players, top_card(hall)
    hall.ping(near, 20)
    hall.ping(far, 250)
    hall.wait(440)
    slower = slap(hall, near, card, 420)
    hall.wait(210)
    assert slap(hall, far, card, 400).points > slower.points
    hall.wait(2000)
    assert hall.heard(SCREEN, m.RushRace)[-1].quickest.member == far
    assert not hall.heard(near, m.RushRace)


def test_a_false_time_is_believed_only_as_far_as_at_a_table():
    hall = at_a_pattern()
    liar, counted = hall.players[0], []
    hall.ping(liar, 20)
    for _ in range(4):
        card = top_card(hall)
        hall.wait(620)
        counted.append(slap(hall, liar, card, 150).ms)
        next_pattern(hall)
    assert counted == [160, 535, 535, 535]


def test_a_stall_of_the_server_is_charged_to_nobody():
    hall = at_a_pattern()
    card = top_card(hall)
    hall.now += 2000
    hall.party.stalled(Stall(hall.now - 2000, hall.now))
    assert slap(hall, hall.players[0], card, 400).ms == 400


def test_no_card_is_sent_or_can_be_slapped_before_its_time():
    hall = Hall(2).start().reach("rush")
    began, cards, phone = hall.now, hall.programme.round.rush.cards, hall.players[0]
    hall.hands.clear()
    for at, card in enumerate(cards):
        hall.send(phone, m.RushSlap(at + 1, 300))
        assert hall.now - began == sum(each.ms for each in cards[:at])
        assert [each.card for each in hall.heard(phone, m.RushFlip)] == list(range(at + 1))
        assert hall.heard(phone, m.RushFlip)[-1].pile == card.pile[-4:]
        hall.wait(card.ms)
    assert not hall.heard(phone, m.RushAnswer)


def test_a_reload_in_a_rush_keeps_the_score_and_the_cards_age():
    hall = at_a_pattern()
    phone = hall.players[0]
    hall.wait(300)
    scored = slap(hall, phone, top_card(hall), 300)
    hall.drop(phone)
    hall.inboxes[phone].clear()
    hall.connect(phone)
    _, view, card, answer = hall.inboxes[phone]
    assert (view.stage, card.age, answer.score, answer.run) == ("rush", 300, scored.points, 1)


def test_a_big_screen_that_reloads_in_a_rush_has_the_race_at_once():
    hall = Hall(2).start().reach("rush")
    hall.wait(20_000)
    race = hall.heard(SCREEN, m.RushRace)[-1]
    hall.drop(SCREEN)
    hall.inboxes[SCREEN].clear()
    hall.connect(SCREEN)
    assert hall.heard(SCREEN, m.RushRace) == [race]
    assert race.top[0].score > 0


@pytest.mark.parametrize("people", range(3, 101))
def test_tables_are_of_three_to_five_neighbours(people):
    tables = split(range(people))
    assert [each for table in tables for each in table] == list(range(people))
    assert {len(table) for table in tables} <= {3, 4, 5}


def test_people_are_seated_by_their_standing_under_their_own_names_and_animals():
    hall = Hall(8, minutes=5)
    for device in hall.players[::2]:
        hall.hands[device] += 300
        hall.send(device, m.Sit("", animal="owl"))
    hall.start().reach("tables")
    for group in (hall.players[::2], hall.players[1::2]):
        table, own = hall.tables[group[0]], [hall.views[device].you for device in group]
        seats = {(each.member, each.name, each.animal) for each in table.seats}
        assert seats == {(each.member, each.name, each.animal) for each in own}
        assert (table.host, table.rules.settings.time_limit) == (None, 180)


def test_the_big_screen_follows_the_closest_table_and_in_the_last_round_the_top_one():
    hall, followed = Hall(20, minutes=10).start().reach("tables"), set()
    round_ = hall.programme.round
    for _ in range(8):
        hall.wait(20_000)
        assert round_.followed.lead == min(table.lead for table in round_.tables)
        assert hall.tables[SCREEN].game == round_.followed.game_id
        followed.add(round_.followed)
    assert len(followed) > 1
    leader = hall.reach("rush").reach("standings").view.top[0].member
    hall.reach("tables").wait(100_000)
    assert hall.tables[SCREEN].game == hall.tables[leader].game


def test_a_latecomer_watches_the_tables_and_plays_the_next_round():
    hall = Hall(4).start().reach("tables")
    late = hall.join("Late", 300)
    assert not hall.views[late].seated
    assert hall.tables[late].game == hall.tables[SCREEN].game
    hall.reach("rush").reach("standings")
    assert hall.views[late].you.gained == max(each.gained for each in hall.view.top) > 0


def test_a_table_scores_by_place():
    assert [points_at_a_table(ahead, 4) for ahead in range(4)] == [3000, 2300, 1700, 1000]


@pytest.mark.parametrize("lead", [0, 3999, 4000, 25_000])
def test_the_runner_up_can_always_win_in_the_last_round(lead):
    stakes = last_stakes(standings([Round("rush", {1: Mark(lead), 2: Mark(0)})], [1, 2]))
    assert stakes >= 2
    assert stakes * points_at_a_table(0, 3) > lead + stakes * points_at_a_table(2, 3)


def test_between_rounds_the_screen_has_the_top_five_and_a_phone_only_its_own_place():
    hall = Hall(9).start().reach("standings")
    last = hall.players[-1]
    hall.hands[last] = 160
    hall.reach("rush").reach("standings")
    assert [each.place for each in hall.view.top] == [1, 2, 3, 4, 5]
    assert (hall.view.climber.member, hall.view.climber.climbed) == (last, 8)
    phone = hall.views[hall.players[0]]
    assert (phone.you.place, phone.you.climbed, phone.of) == (2, -1, 9)
    assert (phone.top, phone.guests, phone.climber) == ([], [], None)


def test_a_phone_hears_no_more_in_a_large_party_than_in_a_small_one():
    def heard(size):
        hall = Hall(size, minutes=5).start().reach("tables")
        return len(msgspec.json.encode(hall.inboxes[hall.players[0]]))

    assert heard(100) < 1.05 * heard(10)


def test_at_the_end_each_phone_has_a_link_to_its_best_rush_even_after_a_crash():
    hall = Hall(2, minutes=5).start().reach("standings")
    hall.crash()
    view = hall.skip_to("podium").views[hall.players[0]]
    run = read_link(view.link)
    assert (run.name, Tally(run.rush, run.slaps).score) == (view.you.name, view.you.points)
