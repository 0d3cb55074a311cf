"""Phones that follow a big screen."""

import re

from playwright.sync_api import expect

from slapdeck import protocol as m
from slapdeck.table.refereeing.lag import FRAME_MS
from tests.browser.table_steps import (
    TOP_CARD,
    button,
)
from tests.table.scene import ANA, BEN, Scene

JACK_FIRST = ["JC 2D 3D", "5H 6S 7S"]


def one_room():
    """A game that has begun, and the big screen that both of its players follow."""
    scene = Scene(people=2, rules={"base": "slapjack"}, flip_for=False)
    tv = scene.arrive(screen=True)
    for person in ANA, BEN:
        scene.send(person, m.Follow(tv + 1))
    scene.deal(JACK_FIRST)
    return scene, tv


def pass_time(scene, views, ms):
    """On every clock alike. The table hears each message at the moment that it was sent."""
    began, said = scene.now, []
    for view in views:
        start = view.page.evaluate("performance.now()")
        view.wait(ms)
        said += [(began + at - start, view.person, message) for at, message in view.take_sent()]
    for moment, person, message in sorted(said, key=lambda each: each[0]):
        scene.wait(max(0, moment - scene.now))
        assert scene.send(person, message) is None
    scene.wait(began + ms - scene.now)


def test_a_big_screen_times_two_phones_alike_though_one_hears_late(view):
    scene, screen = one_room()
    scene.silent = {ANA, BEN}
    tv, ana, ben = room = view(scene, screen, "/screen"), view(scene), view(scene, BEN)
    # No two devices' clocks agree.
    ben.wait(777)
    pass_time(scene, room, 1000)

    # Both see the TV. Ben is 100 ms slower, yet by his own phone's frame he would be 100 quicker.
    scene.flip()
    tv.hear()
    ana.hear()
    pass_time(scene, room, 200)
    ben.hear()
    for phone in ana, ben:
        pass_time(scene, room, 100)
        button(phone.page, "Slap").click()
    pass_time(scene, room, 100)
    verdict = tv.catch_up().locator(".photo-line").get_attribute("aria-label")
    first, second = map(int, re.fullmatch(r"Ana (\d+) ms, Ben (\d+) ms", verdict).groups())
    assert 300 - FRAME_MS <= first <= 300
    assert second - first == 100


def test_controllers_get_their_cards_back_when_the_big_screen_goes_silent(view):
    scene, tv = one_room()
    scene.send(tv, m.ClockReading(scene.now))
    screen = view(scene)
    pile = screen.page.locator(".pile")
    expect(screen.page.get_by_text("Watch the big screen")).to_be_visible()
    expect(pile).to_be_hidden()
    scene.wait(3000)
    screen.catch_up()
    expect(pile).to_be_visible()
    screen.page.locator(".flip.ready").click()
    expect(screen.relay().locator(TOP_CARD)).to_have_attribute("data-card", "JC")
    scene.send(tv, m.ClockReading(scene.now))
    screen.catch_up()
    expect(pile).to_be_hidden()
