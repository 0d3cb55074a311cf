"""From the end of one game to the deal of the next."""

from playwright.sync_api import expect

from tests.browser.lobby_steps import (
    ONE_SLAP,
    go_out_among_bots,
    play_to_the_end,
    unfold,
)
from tests.browser.table_steps import (
    button,
    expect_ending,
    expect_running,
    send,
)


def test_the_end_screen_says_who_plays_next(evening, assert_accessible):
    ana = evening.host(ONE_SLAP)
    ben, cy = evening.guest("Ben"), evening.guest("Cy")
    play_to_the_end(evening, ["JC 2D", "5H", "7H"])
    expect_ending(ana, "Ana wins!")
    expect(ana.locator(".line-up")).to_be_empty()
    assert ana.locator(".podium bdi").evaluate_all(
        "(names) => names.map((name) => name.scrollWidth <= name.clientWidth)"
    ) == [True, True, True]
    button(cy, "Sit out").click()
    expect(ana.locator(".line-up")).to_have_text("Next game: Ana and Ben")
    ben.get_by_role("link", name="Watch replay").click()
    expect(ana.locator(".line-up")).to_have_text("Next game: Ana and Ben (away)")
    assert_accessible(ana)
    ben.get_by_role("link", name="Back to table").click()
    expect(ana.locator(".line-up")).to_have_text("Next game: Ana and Ben")
    send(ben, "rename", seat=1, name="Benji")
    expect(ana.locator(".line-up")).to_have_text("Next game: Ana and Benji")


def test_a_player_who_is_out_among_bots_can_play_again(evening, assert_accessible):
    ana = evening.host(bots=["kid", "kid"])
    go_out_among_bots(evening)
    expect(button(ana, "Play again")).to_be_visible()
    assert_accessible(ana)
    button(ana, "Play again").click()
    expect(button(ana, "Slap")).to_be_visible()
    expect(ana.locator(".stage .seat.out")).to_have_count(0)


def test_a_player_added_in_a_game_is_told_and_a_seat_is_not_given_up_in_one_tap(evening):
    ana = evening.host()
    ben = evening.guest("Ben")
    evening.deal()
    expect_running(ben)
    button(ben, "Menu").click()
    expect(button(ben, "Give up my seat")).to_be_hidden()
    button(ben, "Add a player here").click()
    ben.get_by_role("textbox", name="Name").fill("Gran")
    button(ben, "Join the next deal").click()
    expect(ben.get_by_text("Gran will join the next deal.").first).to_be_attached()

    button(ben, "Menu").click()
    unfold(ben, "Stop playing")
    button(ben, "Give up my seat").click()
    expect(ana.locator(".stage .seat .name")).to_have_text(["Ana", "Biscuit"])
