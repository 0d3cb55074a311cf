"""Parties from the lobby to the podium, with people coming and going."""

from collections import Counter

import pytest

from slapdeck import protocol as m
from slapdeck.party.awards import feats_of
from tests.party.hall import SCREEN, Hall

QUICK_SIZES = (2, 3, 5, 6, 26)
SIZES = [
    pytest.param(size, marks=() if size in QUICK_SIZES else pytest.mark.slow)
    for size in range(2, 101)
]


def play_with_comings_and_goings(hall, size):
    """Gives how many of each there were. One player stays, so that the party never waits."""
    away, seen = set(), Counter()
    while hall.programme.stage != "podium":
        hall.wait(hall.rng.uniform(500, 12_000), until=lambda: hall.programme.stage == "podium")
        if hall.programme.stage == "tables":
            check_tables(hall.programme.round.tables)
        if len(hall.players) < size and hall.now > 20_000:
            hall.players.append(hall.join("Late", 450))
            seen["came late"] += 1
        elif (device := hall.rng.choice([SCREEN, *hall.players[1:]])) in away:
            away.remove(device)
            hall.connect(device)
        else:
            hall.drop(device)
            if hall.rng.random() < 0.5:
                away.add(device)
            else:
                hall.connect(device)
            seen["dropped"] += 1
    for device in away:
        hall.connect(device)
    return seen


def check_tables(tables):
    people = sum(len(table.guests) for table in tables)
    assert all(3 <= len(table.players) <= 5 for table in tables)
    assert sum(len(table.players) for table in tables) == max(3, people)
    for table in tables:
        referee = table._match.referee
        assert not (referee and referee.game.out)


def check_award(hall, device):
    award, rounds = hall.views[device].award, hall.programme.rounds
    feats, everybody = feats_of(device, rounds), [feats_of(id, rounds) for id in hall.players]
    own = hall.views[device].you
    figure, best = {
        "champion": (own.points, own.place == 1),
        "quickest": (feats.best_ms, all(feats.best_ms <= (f.best_ms or 9999) for f in everybody)),
        "longest_run": (feats.run, feats.run == max(f.run for f in everybody)),
        "most_slaps": (feats.right, feats.right == max(f.right for f in everybody)),
        "best_rush": (feats.best_rush, feats.best_rush == max(f.best_rush for f in everybody)),
        "climber": (award.figure, 0 < award.figure <= len(everybody) - own.place),
        "tables_won": (feats.tables_won, True),
        "no_wrong_slaps": (feats.right, not feats.wrong),
        "quick_slap": (feats.best_ms, True),
        "run": (feats.run, True),
        "slaps": (feats.right, True),
        "rounds": (feats.rounds, True),
        "came": (0, not feats.rounds),
    }[award.kind]
    assert (award.figure, True) == (figure, best)


@pytest.mark.parametrize("size", SIZES)
def test_a_party_of_any_size_runs_itself_to_the_podium_in_its_time(size):
    game = ("ratscrew", "slapjack", "snap")[size % 3]
    hall = Hall(max(2, size - 2), size, minutes=5, gentle=size % 4 == 0, rules={"base": game})
    seen = play_with_comings_and_goings(hall.start(), size)
    assert seen["dropped"] > 10
    assert seen["came late"] == min(2, size - 2)
    assert 270_000 <= hall.stages[-1][1] <= 330_000
    own = [hall.views[device].you for device in hall.players]
    assert len({each.name for each in own}) == size
    assert hall.view.top == sorted(own, key=lambda each: -each.points)[:5]
    for each in own:
        marks = [r.marks[each.member] for r in hall.programme.rounds if each.member in r.marks]
        assert each.points == sum(mark.points for mark in marks)
        assert each.place == 1 + sum(other.points > each.points for other in own)
        answers = [a.slap.points for a in hall.heard(each.member, m.RushAnswer) if a.slap]
        in_the_rush = hall.programme.rounds[0].marks.get(each.member)
        assert sum(answers) == (in_the_rush.points if in_the_rush else 0)
        check_award(hall, each.member)


@pytest.mark.parametrize("hands", [True, False])
@pytest.mark.parametrize("gentle", [True, False])
@pytest.mark.parametrize("minutes", [5, 10, 20])
def test_it_ends_within_a_tenth_of_its_time_whether_or_not_anybody_presses(minutes, gentle, hands):
    hall = Hall(4, minutes=minutes, gentle=gentle)
    if not hands:
        hall.hands.clear()
    hall.start().reach("podium")
    assert abs(hall.now - minutes * 60_000) <= minutes * 6000
    kinds = [each.kind for each in hall.programme.rounds]
    assert (kinds[0], kinds[-1]) == ("rush", "tables")


def test_a_table_whose_game_ends_early_is_dealt_again_and_all_its_games_count():
    rules = {"base": "slapjack", "ranks": "2 3 4 J", "comeback": "never"}
    hall = Hall(3, minutes=5, rules=rules).start().reach("podium")
    assert len({each.game for each in hall.heard(hall.players[0], m.TableView)}) > 1
    assert 270_000 <= hall.now <= 330_000
    assert hall.programme.rounds[-1].marks[hall.players[0]].won
    assert not hall.heard(hall.players[0], m.Played | m.PutOut)
