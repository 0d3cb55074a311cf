"""Coming and going: reloads, lost lines, restarts, late arrivals and pauses."""

import threading
import time

from playwright.sync_api import expect

from tests.browser.table_steps import (
    button,
    expect_counts,
    expect_ending,
    expect_top,
    plate,
    send,
)

SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_a_reload_keeps_the_seat_in_the_lobby_mid_challenge_and_at_the_end(evening):
    ana = evening.host("ratscrew")
    ben = evening.guest("Ben")
    ben.reload()
    expect(ben.locator("#lobby-view").get_by_text("Ben").first).to_be_visible()
    evening.deal(["3C QH 5S", "KD 8S 9S"], first=1)
    evening.flip(ben, "KD")
    evening.flip(ana, "3C")

    ben.reload()
    expect_top(ben, "3C")
    expect(ben.locator(".turn")).to_have_text("Ana: 2 chances")
    expect(plate(ben, 1)).to_contain_text("You")
    expect_counts(ben, 2, 2)

    evening.flip(ana, "QH")
    evening.flip(ben, "8S")
    evening.flip(ben)
    evening.clock().play_to_the_end()
    expect_ending(ben, "Ana wins!")
    ben.reload()
    expect_ending(ben, "Ana wins!")
    button(ben, "Rematch").click()
    expect_counts(ana, 26, 26)


def test_a_lost_line_and_a_visit_to_another_app_mend_themselves(evening):
    ana = evening.host()
    ben = evening.guest("Ben")
    evening.deal(["JC 2D 3D", "5H 6S 7S"])
    with ben.expect_websocket():
        ben.evaluate("hands.cutLine()")
    expect(ben.locator("#connection")).to_be_hidden()

    ben.evaluate(SET_HIDDEN, True)
    expect(plate(ana, 1)).to_contain_text("Away")
    evening.flip(ana)
    evening.clock().to_the_next_card()
    expect_counts(ana, 2, 2)
    ben.evaluate(SET_HIDDEN, False)
    expect(plate(ana, 1)).not_to_contain_text("Away")
    expect_top(ben, "5H")
    evening.flip(ana)
    evening.flip(ben, "6S")


def test_a_line_that_dies_without_closing_is_noticed(evening):
    ana = evening.host(bots=["kid"], own_clock=True)
    evening.sit(ana, "Ben")
    thaw = threading.Event()
    evening.server.hold_until(thaw)
    try:
        ana.clock.run_for(11_000)
        expect(ana.get_by_text("Connection lost")).to_be_visible()
    finally:
        thaw.set()
    expect(ana.get_by_text("Connection lost")).to_be_hidden()


def test_late_arrivals_watch_then_take_a_bots_seat_or_wait(evening, assert_accessible):
    ana = evening.host({"base": "slapjack", "slap_limit": 1}, bots=["kid"])
    evening.deal(["2D 3D 4D", "JH 6S 7S"])
    ben, cy = evening.visit(), evening.visit()
    expect(ben.get_by_text("You are watching")).to_be_visible()
    assert_accessible(ben)

    button(ben, "Join in").click()
    ben.get_by_role("dialog").get_by_label("Name").fill("Ben")
    assert_accessible(ben)
    ben.locator(".takeover").click()
    expect(plate(ana, 1)).to_contain_text("Ben")
    button(cy, "Join in").click()
    cy.get_by_role("dialog").get_by_label("Name").fill("Cy")
    cy.keyboard.press("Enter")
    expect(cy.get_by_text("Cy will join the next deal")).to_be_visible()

    evening.flip(ana)
    evening.flip(ben, "JH")
    evening.win_pile(ben, seat=1)
    button(ana, "Rematch").click()
    expect(plate(cy, 2)).to_contain_text("You")


def test_a_pause_hides_the_pile_and_the_menu_keeps_preferences(evening, assert_accessible):
    ana = evening.host(bots=["kid"])
    evening.deal(["2C 3D 4D", "5D 6S 7S"], first=1)
    evening.clock().to_the_next_card()
    expect_top(ana, "5D")
    button(ana, "Mute").click()
    button(ana, "Menu").click()
    evening.clock().come_to_a_pause()
    expect(ana.locator(".pause-overlay")).to_contain_text("Paused")
    expect(ana.locator(".pile [data-card]")).to_have_count(0)
    ana.locator("summary", has_text="Sight and sound").click()
    ana.get_by_label("Four-colour suits").check()
    ana.locator("summary", has_text="Rules of Slapjack").click()
    assert_accessible(ana)

    ana.reload()
    expect(button(ana, "Mute")).to_have_attribute("aria-pressed", "true")
    button(ana, "Resume").click()
    evening.count_down(ana)
    expect(ana.locator('.pile [data-card="5D"]')).to_have_css("color", "rgb(13, 91, 208)")


def test_a_second_tab_asks_and_a_removed_player_is_told(evening, assert_accessible):
    ana = evening.host(own_clock=True)
    # With time stopped, the second tab waits for the first to say that it is there.
    ana.clock.pause_at(time.time() + 3600)
    second = ana.context.new_page()
    second.goto(evening.table.url)
    expect_ending(second, "This table is open in another tab")
    ana.clock.resume()
    assert_accessible(second)

    button(second, "Join as another player").click()
    expect(second.locator("#lobby-view")).to_be_visible()
    evening.sit(second, "Ben")
    send(ana, "remove", seat=1)
    expect_ending(second, "You are not at the table")
