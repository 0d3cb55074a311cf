"""Gamepads at a table."""

from playwright.sync_api import expect

from slapdeck import protocol as m
from tests.browser.gamepad_steps import (
    DOWN,
    LEFT,
    LOWER,
    RIGHT,
    SELECT,
    START,
    Gamepad,
    expect_numbers,
)
from tests.browser.table_steps import button
from tests.table.scene import ANA, Scene

SLAPJACK = {"base": "slapjack"}


def solo(**rules):
    return Scene(["JC 2D 3D", "5H 6S 7S"], SLAPJACK | rules, bots=["kid"], flip_for=False)


def sharing(*names):
    scene = Scene(None, SLAPJACK, people=1, flip_for=False)
    for name in names:
        scene.send(ANA, m.Sit(name))
    scene.deal(["JC 2D 3D", "5H 6S 7S", "8H 9S 4S"][: len(names) + 1])
    return scene


def presses(screen):
    return [(each["type"], each["seat"]) for each in screen.sent if "seat" in each]


def test_nothing_is_loaded_until_a_gamepad_appears_and_then_it_flips_and_slaps(view):
    screen = view(solo())
    loaded = "performance.getEntriesByType('resource').map(({ name }) => name).join()"
    requested = []
    screen.page.on("request", lambda request: requested.append(request.url))
    assert "gamepad" not in screen.page.evaluate(loaded)
    pad = Gamepad(screen.page)
    assert any(url.endswith("gamepads.js") for url in requested)
    pad.press(LEFT)
    screen.relay()
    pad.press(LOWER)
    expect(screen.relay().locator(".call")).to_contain_text("Jack!")
    assert presses(screen) == [("flip", 0), ("slap", 0)]


def test_a_gamepad_and_a_key_pressed_together_get_the_same_time(view):
    scene = sharing("Ben")
    screen = view(scene)
    pad = Gamepad(screen.page)
    scene.flip()
    screen.catch_up()
    screen.wait(301)
    pad.hold(LOWER)
    screen.page.keyboard.press("l")
    screen.wait(20)
    ben, ana = (each for each in screen.sent if each["type"] == "slap")
    assert (ana["seat"], ben["seat"], ana["ms"]) == (0, 1, ben["ms"])


def test_a_slap_not_yet_read_is_sent_before_the_roll_call_is_answered(view):
    scene = Scene(["JC 2D", "5H 6S"], SLAPJACK)
    screen = view(scene)
    pad = Gamepad(screen.page)
    scene.flip()
    screen.catch_up()
    screen.wait(300)
    pad.hold(LOWER)
    scene.silent.add(ANA)
    scene.wait(200)
    scene.slap(1)
    screen.hear()
    assert [each["type"] for each in screen.sent][-2:] == ["slap", "pass"]


def test_each_gamepad_has_one_player_and_gets_them_back_after_a_drop(view):
    scene = sharing("Ben", "Cy")
    screen = view(scene, size=(1366, 768))
    page = screen.page
    first, second = Gamepad(page, 0), Gamepad(page, 1)
    expect_numbers(page, "1", "2", "")
    second.press(SELECT)
    expect_numbers(page, "1", "", "2")
    expect(page.get_by_role("alert").last).to_have_text("Gamepad 2 plays for Cy.")

    second.unplug()
    expect(page.get_by_role("alert").last).to_have_text("Gamepad 2 is disconnected.")
    expect_numbers(page, "1", "", "")
    assert screen.sent[-1]["type"] == "pause"
    second.plug()
    expect_numbers(page, "1", "", "2")
    scene.flip()
    screen.catch_up()
    for pad in (second, first):
        pad.press(LOWER)
    assert presses(screen) == [("slap", 2), ("slap", 0)]


def test_start_opens_the_menu_where_the_cross_steers_and_nothing_slaps(view):
    scene = solo()
    screen = view(scene)
    page, pad = screen.page, Gamepad(screen.page)
    pad.press(DOWN)
    expect(page.locator(".stage")).to_be_focused()
    pad.press(START)
    expect(button(page, "Close")).to_be_focused()
    pad.press(DOWN)
    pad.press(LOWER)
    screen.relay()
    assert scene.view.options.pace == "fast"
    pad.press(RIGHT)
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert presses(screen) == []


def test_a_thumb_still_slapping_does_not_deal_again(view):
    scene = solo(slap_limit=1)
    screen = view(scene)
    pad = Gamepad(screen.page)
    scene.flip()
    scene.slap(ANA, 100)
    scene.wait_for(lambda: scene.view.phase == "over")
    screen.catch_up()
    screen.page.evaluate("import('/static/pages/play/end-screen.js')")
    for _ in range(16):
        pad.press(LOWER)
        screen.wait(250)
    expect(screen.page.locator("body")).to_have_attribute("data-view", "over")
    assert "start" not in [each["type"] for each in screen.sent]
    screen.wait(1000)
    for _ in range(2):
        pad.press(LOWER)
    assert "start" in [each["type"] for each in screen.sent]
