"""The table for a child, a screen reader, a left hand, and eyes that need it larger or darker."""

import io
import json
from itertools import combinations

import pytest
from PIL import Image
from playwright.sync_api import expect

from slapdeck import protocol as m
from tests.browser.conftest import ANIMATIONS_DONE, SIZES
from tests.browser.layout import BOXES, overlap
from tests.browser.table_steps import TOP_CARD, next_frame, plate
from tests.table.scene import ANA, BEN, Scene

SLAPJACK = {"base": "slapjack"}


def prefer(page, **prefs):
    page.evaluate(f"import('/static/core/prefs.js').then((m) => m.setPrefs({json.dumps(prefs)}))")


def resize(page, size):
    page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    next_frame(page)


def crowd(players):
    hands = [f"{rank}S " * 12 for rank in "23456789"[:players]]
    scene = Scene(hands, {"time_limit": 600})
    scene.flip()
    return scene


def shares_of_white_and_black(part):
    greys = Image.open(io.BytesIO(part.screenshot())).convert("L").histogram()
    return sum(greys[235:]) / sum(greys), sum(greys[:70]) / sum(greys)


@pytest.mark.parametrize("shared", [False, True])
def test_little_ones_always_see_the_card_to_slap(view, shared):
    scene = Scene(people=1, rules=SLAPJACK, young=True)
    scene.send(ANA if shared else scene.arrive(), m.Sit("Ben"))
    scene.deal(["JC 2D", "5H 6S"])
    scene.flip()
    scene.slap(ANA)
    tablet = view(scene, has_touch=True).thaw()
    targets = tablet.locator(':is(.patterns, .slap) [data-card="J"]')
    expect(targets).to_have_count(3 if shared else 2)
    for size in SIZES.values():
        resize(tablet, size)
        for target in targets.all():
            expect(target).to_be_visible()
            expect(target).to_be_in_viewport(ratio=0.99)
        (sign,) = tablet.evaluate(BOXES, ".patterns li")
        assert not any(overlap(sign, box) for box in tablet.evaluate(BOXES, ".news, .centre"))


@pytest.mark.parametrize(
    ("short", "calls"),
    [
        (False, ["7 of clubs", "king of hearts. Your turn.", "2 of clubs. Your turn."]),
        (True, ["7", "king. You", "2. You"]),
    ],
)
def test_a_card_and_the_turn_are_one_call_that_replaces_the_last(view, short, calls):
    scene = Scene(["7C 2C 3C 4C", "KH 5H"])
    screen = view(scene)
    prefer(screen.page, shortCalls=short)
    waiting = screen.page.locator("#announcements")
    before = waiting.text_content()
    for call in calls:
        scene.flip()
        expect(screen.catch_up().locator("#calls p")).to_have_text([call])
    assert "turn" not in waiting.text_content()
    scene.slap(BEN)
    screen.catch_up()
    assert (waiting.text_content() == before) == short
    expect(screen.page.locator("#calls")).to_have_text("Wrong: Ben" if short else calls[-1])


@pytest.mark.parametrize("layout", ["alone", "shared", "controller"])
def test_flip_and_slap_change_places(view, layout):
    scene = Scene(people=1, rules=SLAPJACK)
    scene.send(ANA if layout == "shared" else scene.arrive(), m.Sit("Ben"))
    tv = scene.arrive(screen=True)
    if layout == "controller":
        scene.send(ANA, m.Follow(tv + 1))
    scene.deal(["2C 3C", "5H 6S"])
    scene.send(tv, m.ClockReading(scene.now))
    page = view(scene, has_touch=True).thaw()

    def sides():
        for size in SIZES["landscape"], SIZES["phone"]:
            resize(page, size)
            flip, slap = (page.evaluate(BOXES, part)[0] for part in (".flip", ".slap"))
            yield flip["left"] + flip["top"] < slap["left"] + slap["top"]

    usual = list(sides())
    prefer(page, swapButtons=True)
    assert list(sides()) == [not side for side in usual]


def test_a_tall_phone_has_deep_buttons_and_a_pile_that_fills_its_felt(view):
    ana = view(crowd(4), size=(390, 844)).thaw()
    ana.evaluate(ANIMATIONS_DONE)
    card, felt, slap = (ana.locator(p).bounding_box() for p in (TOP_CARD, ".centre", ".slap"))
    assert card["height"] > 0.7 * felt["height"]
    assert slap["height"] > 140


@pytest.mark.parametrize("players", [2, 4, 8])
@pytest.mark.parametrize(("size", "text"), [((195, 422), "100%"), ((390, 844), "200%")])
def test_zoom_and_large_text_leave_a_pile_and_every_count(view, players, size, text):
    ana = view(crowd(players), size=size).thaw()
    ana.evaluate("(text) => { document.documentElement.style.fontSize = text; }", text)
    resize(ana, (size[0], size[1] - 1))
    ana.evaluate(ANIMATIONS_DONE)
    assert ana.locator(TOP_CARD).bounding_box()["width"] > size[0] / 3
    expect(ana.locator(".slap")).to_be_in_viewport(ratio=1)
    plates = ana.evaluate(BOXES, ".seat")
    for own, count in zip(plates, ana.evaluate(BOXES, ".count b"), strict=True):
        assert own["left"] <= count["left"] < count["right"] <= own["right"]
    parts = ana.evaluate(BOXES, ".seat .avatar, .count b")
    assert not any(overlap(*pair) for pair in combinations(parts, 2))


@pytest.mark.parametrize("mode", ["dark", "forced colours"])
def test_black_cards_stay_black_on_white(view, mode):
    colours = "none" if mode == "dark" else "active"
    ana = view(crowd(2), color_scheme="dark", forced_colors=colours).thaw()
    if mode == "dark":
        # The cards must not depend on what the page declares.
        ana.evaluate("document.documentElement.style.colorScheme = 'light'")
        chromium = ana.context.new_cdp_session(ana)
        chromium.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    for card in '.patterns [data-suit="S"]', TOP_CARD:
        white, black = shares_of_white_and_black(ana.locator(card).first)
        assert white > 0.3
        assert black > 0.03
        expect(ana.locator(card).first).to_have_css("color", "rgb(36, 26, 46)")


def test_forced_colours_keep_the_lit_plate(view):
    ana = view(crowd(2), forced_colors="active").page
    outline = "(plate) => Number.parseFloat(getComputedStyle(plate).outlineWidth)"
    assert plate(ana, BEN).evaluate(outline) >= 3 * plate(ana, ANA).evaluate(outline) > 0
