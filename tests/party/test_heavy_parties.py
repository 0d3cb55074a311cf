"""No one step of a party may be long, since every other game on the server waits for it."""

import sys
from itertools import groupby

import pytest

from slapdeck import protocol as m
from support.heaviest import NAME, RULES
from tests.party.hall import SCREEN, Hall

MOST_CALLS = 60_000
"""Calls are counted, since they do not depend on the machine. So many take about 20 ms."""


def calls_in(action):
    events = []
    sys.setprofile(lambda frame, event, _: events.append(event))
    try:
        action()
    finally:
        sys.setprofile(None)
    return events.count("call") + events.count("c_call")


def skip(hall):
    return hall.party.receive(SCREEN, m.Skip(hall.programme.step), hall.now)


@pytest.mark.parametrize(
    ("patterns", "in_the_rush"),
    [
        (["red", "black"], ["p0"]),
        (["red *", "black *", "K K"], ["p2"]),
        (["* * black"], ["p0"]),
        (["red * * * | * red * * | * * red * | * * * red"], ["jack"]),
        ([" | ".join(["* * * QS"] * 12)] * 5, ["p0"]),
    ],
)
def test_a_rush_leaves_out_own_patterns_that_it_could_not_deal_quickly(patterns, in_the_rush):
    custom = {f"p{number}": words for number, words in enumerate(patterns)}
    hall = Hall(2, rules={"slaps": [], "custom": custom})
    hall.start().skip_to("standings").skip_to("intro")
    assert [each.name for each in hall.view.round.patterns] == in_the_rush
    assert calls_in(lambda: skip(hall)) < MOST_CALLS
    assert sum(bool(card.patterns) for card in hall.programme.round.rush.cards) >= 13


def test_a_hundred_are_seated_a_few_tables_at_a_time_and_may_leave_meanwhile():
    hall = Hall(100, minutes=5).start().skip_to("tables")
    *staying, last = hall.players
    assert all(hall.views[device].seated for device in hall.players)
    assert len(hall.tables.keys() - {SCREEN}) == 20
    hall.ping(last, 50)
    hall.send(last, m.Stand())
    hall.drop(staying[-1])
    hall.connect(staying[-1])
    hall.wait(50)
    for device in staying:
        assert device in [seat.member for seat in hall.tables[device].seats]
    assert last not in hall.tables
    assert [len(list(each)) for _, each in groupby(staying, lambda d: hall.tables[d].game)] == [
        *[4] * 24,
        3,
    ]


@pytest.mark.parametrize("rules", [None, RULES["long and told"]], ids=["usual", "heaviest"])
def test_no_change_of_stage_is_long_with_a_hundred_players(rules):
    hall = Hall(100, minutes=5, rules=rules).start()
    party = hall.party
    while party.programme.stage != "podium":
        assert calls_in(lambda: skip(hall)) < MOST_CALLS
        assert calls_in(lambda: party.announce(hall.now)) < MOST_CALLS
        assert calls_in(lambda: party.drop(hall.players.pop(), hall.now)) < MOST_CALLS / 20


def test_a_hundred_with_the_same_long_name_are_soon_told_apart():
    hall = Hall()
    players = [hall.join(NAME) for _ in range(100)]
    friends = m.SetParty(m.NewParty(nicknames=False))
    assert calls_in(lambda: hall.party.receive(SCREEN, friends, 0)) < MOST_CALLS
    assert len({hall.programme.guests.by_id[each].name for each in players}) == 100
