"""The lobby's face: few controls, one screen, and a code that nothing hides."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from support.chromium import HOME_NETWORK_NAME
from tests.browser.layout import BOXES, overlap
from tests.browser.lobby_steps import (
    add_bot,
    assert_fits,
    close_dialogs,
    names,
    open_game,
    open_options,
    places,
    switch,
)
from tests.browser.table_steps import button, next_frame

SCREENS = [
    *[(360, 640), (390, 844), (600, 640), (820, 1180), (1080, 1080)],
    *[(740, 360), (844, 390), (1024, 600), (1280, 720), (1366, 768), (1920, 1080)],
]
CONTROLS = ":is(button, a, input, select, summary):visible"
APART = ".room .place-face, .free-chair:not([hidden]), .lobby-invite, .lobby-game, .deal-bar"
UNCOVERED = """(part) => {
  const { left, top, width, height } = part.getBoundingClientRect();
  return [0.05, 0.5, 0.95].every((x) => [0.05, 0.5, 0.95].every(
    (y) => document.elementFromPoint(left + x * width, top + y * height) === part));
}"""


@pytest.mark.parametrize("who", ["host", "guest", "big screen"])
def test_eight_players_fit_every_screen_and_nothing_covers_the_way_in(evening, monkeypatch, who):
    monkeypatch.setattr("slapdeck.host.directory.new_code", lambda: "WWMWW")
    page = evening.host("ratscrew", bots=["medium"] * 7, host=HOME_NETWORK_NAME)
    if who == "guest":
        page = evening.guest("Wilhelmina Woods", host=HOME_NETWORK_NAME)
    elif who == "big screen":
        page = evening.visit("/screen", host=HOME_NETWORK_NAME)
    expect(places(page)).to_have_count(8)
    expect(page.locator(".invite-code")).to_have_text("WWMWW")
    # Eight-player games are long sums, and the worker gives way to everything else.
    expect(page.locator(".estimate")).to_contain_text("About", timeout=90_000)
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        next_frame(page)
        for part in (".invite-code", ".invite-qr"):
            assert page.locator(part).evaluate(UNCOVERED), (part, width, height)
        assert page.locator(".invite-qr").bounding_box()["width"] >= 88, (width, height)
        assert_fits(page)
        pairs = combinations(page.evaluate(BOXES, APART), 2)
        assert [(a, b) for a, b in pairs if overlap(a, b)] == [], (width, height)
        if who != "big screen" or height >= 600 < width:
            assert page.evaluate("document.documentElement.scrollHeight") == height, width


def test_a_banner_makes_way_for_the_code(evening):
    ana = evening.host(host=HOME_NETWORK_NAME)
    switch(open_options(ana), "Lock the table").check()
    evening.server.wait_until(lambda: evening.server.table(evening.table.code)._seating.door.locked)
    close_dialogs(ana)
    cy = evening.visit()
    cy.get_by_label("Your name").fill("Wilhelmina Woods")
    button(cy, "Ask to join").click()
    expect(button(ana, "Let in")).to_be_in_viewport(ratio=1)
    assert ana.locator(".invite-qr").evaluate(UNCOVERED)


def test_the_host_has_few_controls_besides_the_players(evening):
    ana = evening.host("ratscrew", bots=["kid", "kid"], host=HOME_NETWORK_NAME, size=(1366, 768))
    expect(ana.locator(".invite-qr")).to_be_visible()
    assert ana.locator(f"#lobby-view {CONTROLS}").count() - places(ana).count() == 5


def test_a_newcomer_sits_down_in_one_tap_with_no_name(evening):
    ana = evening.host()
    guest = evening.visit()
    button(guest, "Sit down").click()
    expect(names(ana)).to_have_count(2)
    expect(guest.get_by_label("Your name")).to_be_hidden()
    expect(guest.locator(".room .own button")).to_be_focused()


def test_only_whoever_has_just_come_is_seen_to_arrive(evening):
    ana = evening.host()
    add_bot(ana)
    places(ana).first.click()
    button(ana, "whale").click()
    expect(ana.locator(".room .arriving strong")).to_have_text(["Biscuit"])


def test_the_host_chooses_the_slow_pace(evening):
    open_game(evening.host()).get_by_label("Slow").check()
    table = evening.server.table(evening.table.code)
    evening.server.wait_until(lambda: table.options.pace == "slow")
