"""What players do in the offline app."""

from playwright.sync_api import expect

from support.app_steps import inside, tap_game
from tests.browser.app.still_worker import COUNTDOWN, ORDER, SHORT_SLAPJACK
from tests.browser.lobby_steps import add_player
from tests.browser.table_steps import TOP_CARD, button, next_frame


def order(page, *words):
    """One of `Backstage`'s methods, and its arguments. The test needs the `still` fixture."""
    expect(page.locator("iframe:not(.loading)")).to_be_attached()
    page.evaluate(ORDER, words)


def count_down(page):
    expect(inside(page).locator(COUNTDOWN)).to_be_visible()
    order(page, "count_down")
    expect(inside(page).locator(".pause-overlay")).to_be_hidden()


def expect_top(page, card):
    expect(inside(page).locator(TOP_CARD)).to_have_attribute("data-card", card)
    next_frame(page)


def flip(page, card):
    """The first card of a pile, which needs no time to pass."""
    expect(inside(page).locator(".flip.ready")).to_be_visible()
    next_frame(page)
    inside(page).locator(".flip.ready").click()
    expect_top(page, card)


def play_to_the_end(page):
    order(page, "play_to_the_end")
    expect(inside(page).locator("body")).to_have_attribute("data-view", "over")


def counts(page):
    shown = inside(page).locator(".stage .seat .count b")
    expect(shown.first).not_to_be_empty()
    return shown.all_text_contents()


def dialog(page):
    return inside(page).locator("#python")


def go_home(page):
    inside(page).get_by_role("link", name="Slapdeck home").click()
    expect(inside(page).locator("#friends")).to_be_visible()


def open_more(page):
    inside(page).locator("#more > summary").click()


def leave_game(page):
    button(inside(page), "Menu").click()
    inside(page).get_by_role("link", name="Home", exact=True).click()


def play_a_game(page):
    order(page, "stack", *SHORT_SLAPJACK)
    tap_game(page, "slapjack")
    win_short_slapjack(page)


def win_short_slapjack(page):
    count_down(page)
    flip(page, "2D")
    order(page, "next_card")
    order(page, "next_card")
    expect_top(page, "JC")
    inside(page).locator(".pad .slap").click()
    play_to_the_end(page)
    expect(inside(page).locator(".ending h1")).to_contain_text("Fox wins")
    expect(inside(page).locator(".awards li").first).to_be_visible()


def seat_two(page):
    """A lobby with two people at one screen."""
    app = inside(page)
    button(app, "Play with friends").click()
    add_player(app, "Ben")
    expect(app.locator(".place:visible")).to_have_count(2)
