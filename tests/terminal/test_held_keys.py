"""A key that is held down costs nothing more than its first press."""

import pytest

from slapdeck.terminal.held_keys import HeldKeys
from tests.terminal.harness import FakeClock

KEYBOARDS = [(225, 30), (250, 33), (500, 90), (660, 40), (1000, 33)]
"""The wait before a held key repeats, and the time between repeats, as systems set them."""


def acted_on(gaps):
    clock, acts = FakeClock(), []
    keys = HeldKeys(clock, lambda work: work())
    for number, gap in enumerate(gaps):
        clock.advance(gap)
        keys.take("space", clock.now(), lambda number=number: acts.append(number), costly=True)
    clock.advance(5000)
    return acts


@pytest.mark.parametrize(("delay", "interval"), KEYBOARDS)
def test_a_held_key_acts_once(delay, interval):
    assert acted_on([0, delay, *[interval] * 40]) == [0]


def test_a_stall_in_the_run_is_no_new_press():
    assert acted_on([0, 500, 33, 33, 400, 0, 0, 33]) == [0]


def test_every_tap_of_a_finger_counts():
    assert acted_on([0, 180, 500, 150, 2000]) == [0, 1, 2, 3, 4]


def test_a_press_after_a_held_key_counts():
    assert acted_on([0, 500, 33, 33, 300]) == [0, 4]


async def test_holding_the_slap_key_over_new_cards_pays_no_fine(game):
    async with game(["2H 3C 4C 8C 9C", "9S 5D 6D 8D 2D"]) as terminal:
        await terminal.press("a")  # on an empty table, which is free
        await terminal.after(100, "q")
        await terminal.after(400, "a")
        for repeat in range(15):
            await terminal.after(40, "a")
            if repeat == 9:
                await terminal.press("p")
        await terminal.wait(500)
        assert terminal.play.pile == ["2H", "9S"]
        assert terminal.play.counts == [4, 4]


async def test_a_slap_in_doubt_keeps_its_time_and_is_not_overtaken(game):
    async with game(["JH 3C", "9S 5D"], base="slapjack") as terminal:
        await terminal.press("a")
        await terminal.after(100, "q")
        await terminal.after(300, "a")
        await terminal.after(20, "l")
        await terminal.wait(200)
        assert terminal.line_with("Jack!") == "Jack! Ana 300 ms, Ben 320 ms"
