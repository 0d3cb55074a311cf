"""The table fits every screen."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from slapdeck import protocol as m
from tests.browser.conftest import ANIMATIONS_DONE, SIZES
from tests.browser.layout import BOXES, PARTS, overlap
from tests.browser.table_steps import (
    button,
    next_frame,
)
from tests.table.scene import ANA, BEN, Scene

SLAPJACK = {"base": "slapjack"}


@pytest.mark.parametrize("players", [2, 8])
def test_nothing_overlaps_and_the_pile_is_largest(view, players):
    slaps = ["double", "sandwich", "marriage", "tens", "four_in_a_row", "joker"]
    hands = [f"{rank}C {rank}D" for rank in "23456789"[:players]]
    scene = Scene(hands, {"slaps": slaps, "match_to": 3}, bots=["kid"] * (players - 1), hints=True)
    ana = view(scene).thaw()
    for width, height in (*SIZES.values(), (1366, 650), (1024, 768)):
        ana.set_viewport_size({"width": width, "height": height})
        next_frame(ana)
        boxes = ana.evaluate(BOXES, PARTS)
        assert len(boxes) == players + len(slaps) + 5
        for index, box in enumerate(boxes):
            assert 0 <= box["left"] < box["right"] <= width, (width, box)
            assert 0 <= box["top"] < box["bottom"] <= height, (width, box)
            assert [other for other in boxes[:index] if overlap(box, other)] == [], (width, box)
        largest = max(boxes, key=lambda b: (b["right"] - b["left"]) * (b["bottom"] - b["top"]))
        assert largest["name"] == "centre"


def test_a_duel_on_a_phone_has_room_for_a_name(view):
    scene = Scene(people=1, rules=SLAPJACK)
    scene.send(scene.arrive(), m.Sit("Alexander"))
    scene.deal(["2C 3C", "4D 5D"])
    ana = view(scene).page
    name = ana.locator(".stage .seat .name").last
    expect(name).to_have_text("Alexander")
    assert name.evaluate("(name) => name.scrollWidth <= name.clientWidth")


@pytest.mark.parametrize("winners", [2, 3])
def test_those_who_share_a_win_stand_side_by_side(view, winners):
    scene = Scene(["2C 3C", *["4D 5D 6D"] * winners], {"time_limit": 1})
    scene.wait_for(lambda: scene.view.phase == "over")
    ana = view(scene).thaw()
    expect(ana.locator(".podium [data-rank='1']")).to_have_count(winners)
    for width, height in (*SIZES.values(), (1280, 720)):
        ana.set_viewport_size({"width": width, "height": height})
        tops = "(all) => all.map((each) => each.offsetTop)"
        assert len(set(ana.locator(".podium [data-rank='1']").evaluate_all(tops))) == 1, width


def test_the_last_seconds_of_a_rematch_leave_the_clock_its_shape(view):
    scene = Scene(["2C 4C 6C 8C", "3D 5D 7D 9D"], {"time_limit": 30})
    screen = view(scene)
    clock = screen.page.locator(".time-left")
    expect(clock).to_be_visible()
    first_game = clock.evaluate("(clock) => clock.offsetHeight")
    scene.wait(31_000)
    button(screen.see_the_end(), "Rematch").click()
    screen.relay()
    expect(clock).to_be_visible()
    assert clock.evaluate("(clock) => clock.offsetHeight") == first_game


def test_a_pattern_of_eight_cards_is_all_in_view_on_a_phone(view):
    scene = Scene(
        ["2C 4C 6C 8C 10C", "3D 5D 7D 9D 3S"], {"custom": {"long_run": "2 3 4 5 6 7 8 9"}}
    )
    cards = ["2C", "3D", "4C", "5D", "6C", "7D", "8C", "9D"]
    scene.flip(len(cards))
    ben = view(scene, BEN).page
    ben.evaluate(ANIMATIONS_DONE)
    (centre,) = ben.evaluate(BOXES, ".centre")
    boxes = [ben.locator(f'.pile [data-card="{card}"]').bounding_box() for card in cards]
    assert centre["left"] <= boxes[0]["x"]
    assert boxes[-1]["x"] + boxes[-1]["width"] <= centre["right"]
    assert all(over["x"] - under["x"] > 24 for under, over in pairwise(boxes))


def test_a_phone_shows_the_piles_count_beside_burned_cards_and_has_large_buttons(view):
    scene = Scene(["2C 3C 4C AC 6C", "8D 9D 10D 7D"], {"slaps": ["double", "top_bottom"]})
    scene.ping(ANA, 30)
    scene.flip()
    scene.slap(ANA)
    screen = view(scene, BEN)
    expect(screen.page.locator(".pile-size")).to_have_text("3 cards")
    scene.flip(2)
    ana, ben = view(scene).page, screen.catch_up()
    expect(ben.locator(".turn")).to_have_text("You: 4 chances")
    boxes = ben.evaluate(BOXES, ".turn, .under-pile > span, .pile-size")
    assert len(boxes) == 4
    for index, box in enumerate(boxes):
        assert 0 <= box["left"] < box["right"] <= 360, box
        assert [other for other in boxes[:index] if overlap(box, other)] == []
    buttons = ana.evaluate(BOXES, ".bar .button")
    assert min(min(b["right"] - b["left"], b["bottom"] - b["top"]) for b in buttons) >= 44
