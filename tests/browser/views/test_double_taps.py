"""A button pressed twice does one thing, however quickly the table answers."""

import pytest
from playwright.sync_api import expect

from slapdeck.protocol import Lock, ShuffleSeats, Sit, Start
from tests.browser.lobby_steps import (
    centre_of,
    close_dialogs,
    names,
    open_free_chair,
    open_options,
    places,
    switch,
)
from tests.browser.table_steps import button, expect_counts
from tests.table.scene import Scene

PUT_AT = """(control, [x, y]) => Object.assign(control.style, { position: "fixed", zIndex: 1,
  transform: "none", width: "80px", left: `${x - 40}px`, top: `${y - 25}px` })"""


def press(page, point, hand, count):
    if hand == "finger":
        page.touchscreen.tap(*point)
    else:
        page.mouse.move(*point)
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)


def test_before_the_table_answers_a_bot_is_removed_and_its_neighbour_is_not(view):
    scene = Scene(people=1, bots=["kid"])
    scene.send(scene.arrive(), Sit("Ben"))
    screen = view(scene)
    places(screen.page).nth(1).click()
    button(screen.page, "Remove from the table").dblclick()
    ana = screen.answer()
    expect(names(ana)).to_have_text(["Ana", "Ben"])
    expect(ana.locator(".toast")).to_have_count(0)


def test_before_the_table_answers_the_cards_are_dealt_once(view):
    scene = Scene(people=2)
    scene.table.stack_deck(["2C 3C 4C", "5H"], 0)
    screen = view(scene)
    button(screen.page, "Deal").dblclick()
    ana = screen.answer()
    expect_counts(ana, 3, 1)
    expect(ana.locator(".toast")).to_have_count(0)


@pytest.mark.parametrize("hand", ["finger", "mouse"])
def test_the_second_tap_does_not_press_what_has_moved_under_it(view, hand):
    scene = Scene(people=1, bots=["kid", "kid"])
    screen = view(scene, has_touch=True)
    ana = screen.page
    point = centre_of(button(open_free_chair(ana), "Add a bot: Easy"))
    ana.locator(".deal-bar .primary").evaluate(PUT_AT, point)
    screen.wait(600)
    press(ana, point, hand, 1)
    expect(places(screen.answer())).to_have_count(4)
    press(ana, point, hand, 2)
    assert screen.take_sent() == []

    screen.wait(600)
    press(ana, point, hand, 1)
    assert [type(message) for _, message in screen.take_sent()] == [Start]


@pytest.mark.parametrize("hand", ["finger", "mouse"])
def test_the_second_tap_does_not_move_a_slider_that_has_opened_under_it(view, hand):
    screen = view(Scene(people=1, bots=["kid"]), has_touch=True)
    ana = screen.page
    places(ana).last.click()
    point = centre_of(ana.get_by_role("slider"))
    ana.keyboard.press("Escape")
    places(ana).last.evaluate(PUT_AT, point)
    # The guard for that earlier click runs out between the two taps.
    screen.wait(400)
    press(ana, point, hand, 1)
    expect(ana.get_by_role("slider")).to_be_visible()
    screen.wait(200)
    press(ana, point, hand, 2)
    expect(ana.get_by_role("slider")).to_have_value("0")


@pytest.mark.parametrize("hand", ["finger", "mouse"])
def test_one_button_can_be_pressed_twice_on_purpose(view, hand):
    screen = view(Scene(people=3), has_touch=True)
    button(open_options(screen.page), "Seat order").click()
    screen.wait(600)
    assert len(tap_twice(screen, button(screen.page, "Move Cy up"), hand)) == 2


def tap_twice(screen, control, hand):
    control.scroll_into_view_if_needed()
    point = centre_of(control)
    screen.take_sent()
    for count in (1, 2):
        press(screen.page, point, hand, count)
    screen.wait(600)
    return [message for _, message in screen.take_sent()]


@pytest.mark.parametrize("hand", ["finger", "mouse"])
def test_a_switch_does_not_undo_itself(view, hand):
    scene = Scene(people=2)
    screen = view(scene, has_touch=True)
    ana = screen.page
    open_options(ana)
    screen.wait(600)
    assert tap_twice(screen, switch(ana, "Lock the table"), hand) == [Lock(True)]
    button(ana, "Seat order").click()
    screen.wait(600)
    assert tap_twice(screen, button(ana, "Shuffle"), hand) == [ShuffleSeats()]
    close_dialogs(ana)

    scene.deal(["2C 3C", "4D"])
    mute = button(screen.catch_up(), "Mute")
    for muted in ("true", "false"):
        tap_twice(screen, mute, hand)
        expect(mute).to_have_attribute("aria-pressed", muted)
