"""The ladder: each rival's habit, the size of each step, and which duels count."""

from itertools import pairwise
from random import Random
from statistics import fmean

import pytest
from msgspec import json, to_builtins

from slapdeck import protocol as m
from slapdeck.engine.rules import Rules, spotter_of
from slapdeck.host.answers.tables import make_table
from slapdeck.host.storage.migrations import read_gathering
from slapdeck.table.bots.ladder import LADDER, RIVALS
from slapdeck.table.bots.reactions import Sight
from support.duels import step, top_against_hard
from tests.table.scene import ANA, Scene, restored

SPOTTER = spotter_of(Rules(slaps=("double", "sandwich", "tens")))
LEAD_IN = "2C 4D 9H KS 3D QC "


def sight(cards):
    return Sight(cards.split(), SPOTTER.spot(cards.split()), SPOTTER)


def slaps(rival, cards, seen=0):
    rng = Random(1)
    times = (RIVALS[rival].bot(False, seen).slap_time(sight(cards), rng) for _ in range(1000))
    return [ms for ms in times if ms is not None]


def test_there_are_a_dozen_rivals_at_least_and_no_two_are_alike():
    for field in ("animal", "name", "habit", "about"):
        assert len({getattr(rival, field) for rival in LADDER}) == len(LADDER) >= 12
    assert not set(RIVALS) & set(m.ANIMALS)
    assert {rival.rung.rules.time_limit for rival in LADDER} == {180}
    first, last = LADDER[0].rung, LADDER[-1].rung
    assert set(first.rules.slaps) < set(last.rules.slaps)
    assert (first.hides_pile, last.hides_pile) == (False, True)


@pytest.mark.slow
@pytest.mark.parametrize(("lower", "upper"), list(pairwise(LADDER)), ids=lambda rival: rival.name)
def test_each_rival_beats_the_one_below_55_to_75_times_in_100(lower, upper):
    assert 0.55 <= step(upper, lower, 1000) <= 0.75


def test_in_a_few_duels_each_rival_beats_the_one_three_below():
    for lower, upper in zip(LADDER, LADDER[3:], strict=False):
        assert step(upper, lower, 40) > 0.5, upper.name


def test_the_top_is_beyond_hard():
    assert top_against_hard(200) > 0.75


@pytest.mark.parametrize(
    ("rival", "seen", "unseen"),
    [("mole", "7S 7H", "5D 9C 5S"), ("sheep", "7S 7H", "3C 7D")],
)
def test_a_rival_never_sees_its_blind_spot(rival, seen, unseen):
    assert len(slaps(rival, seen)) > 700
    assert slaps(rival, unseen) == []


@pytest.mark.parametrize(
    ("rival", "quick", "slow"),
    [
        ("peacock", "KS KH", "7S 7H"),
        ("bull", "7S 7H", "7H 7S"),
        ("mouse", "7S 7H", LEAD_IN + "7S 7H"),
        ("koala", LEAD_IN + "7S 7H", "7S 7H"),
        ("tiger", "7S 7H", "3C 7D"),
    ],
)
def test_a_rival_is_plainly_slower_at_its_weakness(rival, quick, slow):
    assert fmean(slaps(rival, slow)) > 1.5 * fmean(slaps(rival, quick))


def test_one_tires_and_one_warms_up():
    def change(rival):
        return fmean(slaps(rival, "7S 7H", seen=150)) / fmean(slaps(rival, "7S 7H"))

    assert change("hamster") > 1.5
    assert change("turtle") < 1 / 1.5


def test_one_jumps_at_near_misses_and_at_nothing_else():
    assert len(slaps("puppy", "6S 9H")) > 5 * len(slaps("turtle", "6S 9H"))
    assert slaps("puppy", "2S KH") == []


def test_a_rival_grows_wary_of_a_rising_fine():
    bot, rng = RIVALS["puppy"].bot(False), Random(1)
    assert 1 < sum(bot.slap_time(sight("6S 9H"), rng) is not None for _ in range(30)) < 5


def test_the_gambler_guesses_on_big_piles_whatever_the_card():
    def guesses(cards):
        return sum(ms < 150 for ms in slaps("raccoon", cards))

    assert guesses("7S 7H") == 0
    assert 150 < guesses(LEAD_IN + "7S 7H") < 250
    assert 150 < guesses(LEAD_IN + "7S AH") < 250


def test_the_one_that_remembers_is_quick_only_on_a_card_that_it_saw_coming():
    def time_on(earlier_pile, seed):
        bot, rng = RIVALS["octopus"].bot(True), Random(seed)
        for pile in (earlier_pile.split(), ["4D", "7S", "7H"]):
            for size in range(1, len(pile) + 1):
                ms = bot.slap_time(sight(" ".join(pile[:size])), rng)
        return ms

    def usual(earlier_pile):
        return fmean(filter(None, (time_on(earlier_pile, seed) for seed in range(200))))

    assert usual("4D 7H 2C") < 0.7 * usual("7H 4D 2C")


def test_a_duel_brings_its_rules_and_its_rival():
    table, _ = make_table(m.NewTable(name="Ana", rival="goldfish"), "TESTS", Rules(), 0)
    assert table.rules == RIVALS["goldfish"].rung.rules
    assert table.options.top_card_only
    assert [(each.name, each.animal) for each in table.players][1] == ("Finn", "goldfish")
    with pytest.raises(m.Refusal, match="no such rival"):
        make_table(m.NewTable(rival="unicorn"), "TESTS", Rules(), 0)


def duel(**options):
    rules = to_builtins(RIVALS["sloth"].rung.rules)
    return Scene(rules=rules, people=1, opening={"rival": "sloth"}, **options)


def finish(scene):
    scene.deal(["2C 3C 4C", "9H"])
    for _ in range(400):
        scene.wait(1000)
    return scene.view.result


def test_a_duel_counts_and_its_rival_is_still_itself_after_a_restart():
    scene = duel()
    scene.restart()
    assert (scene.column("rival"), scene.column("bot")) == ([None, "sloth"], [None, "kid"])
    assert finish(scene).rival == "sloth"
    assert scene.got(ANA, m.Reacted)[-1].player == scene.id_of("Momo")


@pytest.mark.parametrize("stored_by", ["1.1.0", "a later release"])
@pytest.mark.parametrize("seconds", [180, 60])
def test_a_duel_that_was_stored_under_a_rungs_earlier_rules_counts_as_it_did(stored_by, seconds):
    rules = {"slaps": ["double"], "time_limit": seconds}
    scene = Scene(rules=rules, people=1, opening={"rival": "sloth"})
    scene.deal(["2C 3C 4C", "9H"])
    stored = to_builtins(scene.table.save()) | {"for_the_ladder": seconds == 180}
    if stored_by == "1.1.0":
        del stored["for_the_ladder"]
        stored |= {"version": 2, "games": 0, "decided": False}
        for player in stored["seating"]["players"]:
            player |= {"wins": 0, "tally": 0}
    scene.table = restored(read_gathering(json.encode(stored))[0], [], scene.now)
    scene.connect(ANA)
    scene.send(ANA, m.Resume())
    scene.wait(400_000)
    assert scene.view.result.rival == ("sloth" if seconds == 180 else None)


@pytest.mark.parametrize(
    "easier",
    [
        m.SetOptions({"hints": True}),
        m.SetHandicap(500, seat=1),
        m.SetRules({"slaps": ["double"], "time_limit": 180}),
    ],
)
def test_a_duel_that_was_changed_does_not_count(easier):
    scene = duel()
    assert scene.send(ANA, easier) is None
    assert finish(scene).rival is None
