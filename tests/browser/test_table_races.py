"""Races are decided by screen time, whatever the devices and their links."""

import re

from playwright.sync_api import expect

from support.links import Link
from tests.browser.evening import Evening
from tests.browser.table_steps import (
    button,
    called,
    finish_line,
    keep_frames,
    plate,
    send,
)

JACK_FIRST = ["JC 2D 3D", "5H 6S 7S"]


def test_a_slow_link_is_measured_and_shown(make_server, new_page):
    # A ping takes no time on a clock that stands still.
    evening = Evening(make_server(real_time=True), new_page)
    with evening.links:
        ana = evening.host()
        evening.guest("Ben", link=Link(450))
        send(ana, "start")
        expect(plate(ana, 1)).to_contain_text("Weak signal")


def test_a_press_belongs_to_the_card_that_was_up_when_the_finger_came_down(evening):
    ana = evening.host(options={"grace": False})
    evening.sit(ana, "Ben")
    evening.deal(["KC 2D 3D 4D", "JH 6S 7S"])
    evening.flip(ana, "KC")
    finger_down = ana.evaluate("performance.now()")
    evening.flip(ana, "JH")
    ana.evaluate("(stamp) => hands.press('.pad .slap', stamp)", finger_down)
    called(ana, "No jack on the card before! Ana puts 2 cards under the pile.")


def test_two_touches_a_few_ms_apart_on_one_tablet(evening, assert_accessible):
    tablet = evening.host(size="tablet", has_touch=True, is_mobile=True)
    evening.sit(tablet, "Ben", "Cy", "Dee")
    evening.deal([*JACK_FIRST, "8H 9H", "8C 9C"])
    zones = tablet.locator(".zone")
    expect(zones).to_have_class(["zone bottom", "zone left", "zone top", "zone right"])
    assert_accessible(tablet)

    def finger(name):
        box = button(tablet, f"Slap, {name}").bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    fingers = [finger("Cy") | {"id": 0}, finger("Ben") | {"id": 1}]
    drawn_at = keep_frames(tablet)
    evening.flip(tablet, "JC", by=button(tablet, "Flip, Ana").tap)
    evening.server.advance(200)
    screen, clock = tablet.context.new_cdp_session(tablet), evening.clock()
    seconds = (tablet.evaluate("performance.timeOrigin") + drawn_at() + 100) / 1000
    with clock.slapping(2), clock.slapping(1):
        for down, stamp in (fingers[:1], seconds), (fingers, seconds + 0.004):
            touch = {"type": "touchStart", "touchPoints": down, "timestamp": stamp}
            screen.send("Input.dispatchTouchEvent", touch)
    evening.take_pile()

    verdict = finish_line(tablet, "Ben")
    first, second = map(int, re.fullmatch(r"Cy (\d+) ms, Ben (\d+) ms", verdict).groups())
    assert 3 <= second - first <= 5


def test_eight_share_a_keyboard_and_change_a_key(evening, assert_accessible):
    laptop = evening.host(size=(1366, 768))
    evening.sit(laptop, "Ben", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal")
    evening.deal([*(f"{rank}C {rank}D" for rank in "2345678"), "JH 9S"], first=7)
    assert_accessible(laptop)

    laptop.keyboard.press("Escape")
    evening.clock().come_to_a_pause()
    laptop.locator("summary", has_text="Keys").click()
    laptop.get_by_role("group", name="Keys of Cy").get_by_role("button", name="Slap").click()
    laptop.keyboard.press("a")
    assert_accessible(laptop)
    laptop.reload()
    expect(button(laptop, "Slap, Cy").locator("kbd")).to_have_text("A")
    expect(button(laptop, "Slap, Ana").locator("kbd")).to_have_text("V")

    button(laptop, "Resume").click()
    evening.count_down(laptop)
    evening.flip(laptop, "JH", by=lambda: laptop.keyboard.press("ArrowUp"))
    laptop.keyboard.press("a")
    called(laptop, "Jack! Cy")
