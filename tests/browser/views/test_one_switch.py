"""The menu's choices for one hand, one switch and a screen reader."""

from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from slapdeck import protocol as m
from slapdeck.learn.lessons import played_course
from slapdeck.protocol.options import PACE_MS
from tests.browser.gamepad_steps import LOWER, Gamepad
from tests.browser.lesson_steps import at_moment, stop_the_clock
from tests.browser.table_steps import button
from tests.table.scene import ANA, BEN, Scene

SLAPJACK = {"base": "slapjack"}
FLIP_FOR_ME = "localStorage['slapdeck.prefs'] = JSON.stringify({version: 1, flipForMe: true})"


def switch_on(page, label, seat=0):
    button(page, "Menu").click()
    page.locator("summary", has_text="Buttons").click()
    page.get_by_label(label).check()
    button(page, "Close").click()
    expect(page.locator(f'.flip[data-seat="{seat}"]')).to_be_hidden()


def sent(screen, kind):
    return [each for each in screen.sent if each["type"] == kind]


@pytest.mark.parametrize("pace", ["fast", "slow"])
def test_a_pattern_is_not_covered_until_its_fair_time_is_up(view, pace):
    scene = Scene(None, SLAPJACK, people=2, flip_for=False, pace=pace)
    scene.deal(["2C 3C", "JH 6S"], first=BEN)
    screen = view(scene)
    switch_on(screen.page, "Flip for me")
    screen.wait(5000)
    scene.flip()
    screen.catch_up()
    fair = max(1200, PACE_MS[pace] + 400)
    screen.wait(fair - 50)
    assert not sent(screen, "flip")
    screen.wait(100)
    (flip,) = sent(screen, "flip")
    assert flip["ms"] >= fair


def test_nothing_is_flipped_behind_the_menu_or_straight_after_it(view):
    scene = Scene(None, SLAPJACK, people=2, flip_for=False)
    scene.deal(["2C 3C", "JH 6S"], first=BEN)
    screen = view(scene)
    switch_on(screen.page, "Flip for me")
    button(screen.page, "Menu").click()
    expect(screen.page.locator(".menu")).to_be_visible()
    scene.flip()
    screen.catch_up()
    screen.wait(3500)
    button(screen.page, "Close").click()
    expect(screen.page.locator(".stage")).to_be_focused()
    screen.wait(1100)
    assert not sent(screen, "flip")
    screen.wait(200)
    assert sent(screen, "flip")


@pytest.mark.parametrize("press", ["f", "7", "Enter", "ArrowLeft", "a tap"])
def test_any_key_or_tap_slaps(view, press):
    scene = Scene(["JC 3C", "5H 6S"], SLAPJACK, flip_for=False)
    screen = view(scene)
    switch_on(screen.page, "Flip for me")
    screen.wait(700)
    screen.relay()
    for key in ("Shift", "F2"):
        screen.page.keyboard.press(key)
    assert not sent(screen, "slap")
    if press == "a tap":
        screen.page.locator(".stage .seat").last.click(force=True)
    else:
        screen.page.keyboard.press(press)
    screen.relay(1000)
    assert scene.outcomes(ANA) == ["won"]


def test_on_a_shared_device_only_whoever_asked_is_flipped_for(view):
    scene = Scene(None, SLAPJACK, people=1, flip_for=False)
    scene.send(ANA, m.Sit("Ben"))
    scene.deal(["2C 3C", "5H 6S"])
    screen = view(scene, script=FLIP_FOR_ME, size=(1366, 768))
    switch_on(screen.page, "Flip for Ben", seat=1)
    screen.take_sent()
    screen.wait(5000)
    screen.page.keyboard.press("x")
    assert not sent(screen, "flip") + sent(screen, "slap")
    screen.page.keyboard.press("q")
    screen.relay()
    screen.wait(1300)
    screen.page.keyboard.press("p")
    presses = [(each["type"], each["seat"]) for each in screen.sent if "seat" in each]
    assert presses == [("flip", 0), ("flip", 1), ("slap", 1)]


def test_only_a_game_with_nobody_else_changes_its_pace(view):
    scene = Scene(["2C 3C", "5H 6S"], SLAPJACK, bots=["kid"])
    screen = view(scene)
    button(screen.page, "Menu").click()
    expect(screen.page.get_by_role("radio", name="Normal")).to_be_checked()
    screen.page.get_by_role("radio", name="Slow").check()
    button(screen.answer(), "Close").click()
    expect(screen.page.locator(".stage")).to_be_focused()
    screen.answer()
    assert scene.play.pace == PACE_MS["slow"]

    host = view(Scene(["2C 3C", "5H 6S"], SLAPJACK)).page
    button(host, "Menu").click()
    expect(host.locator(".menu")).to_be_visible()
    expect(host.get_by_role("radio")).to_have_count(0)


@pytest.mark.parametrize("holding", ["a switch", "a gamepad"])
def test_a_lesson_can_be_finished_with_one_button(plain_page, holding):
    page, (lesson, following, *_) = plain_page, played_course("slapjack").lessons
    page.evaluate(FLIP_FOR_ME)
    stop_the_clock(page)
    page.goto(urljoin(page.url, "/learn/slapjack"))
    at_moment(page, 0)
    pad = holding == "a gamepad" and Gamepad(page)
    for position, moment in enumerate(lesson.moments):
        at_moment(page, position)
        last = position == len(lesson.moments) - 1
        if last or moment.waits_for:
            page.clock.fast_forward(1000)
            pad.press(LOWER) if pad else page.keyboard.press("1")
        if not last and moment.waits_for in (None, "slap"):
            page.clock.fast_forward(5000)
    expect(page.get_by_role("heading", level=1)).to_have_text(following.title)
