"""From the end of one game to the deal of the next."""

from playwright.sync_api import expect

from tests.browser import lobby_steps
from tests.browser.table_steps import (
    button,
    expect_counts,
    expect_ending,
    expect_running,
    flip,
    send,
    slap,
)

ONE_SLAP = {"base": "slapjack", "slap_limit": 1}


def play_to_the_end(evening, hands=("JC 2D", "5H")):
    evening.deal(hands)
    flip(evening.ana, "JC")
    slap(evening.ana)


def test_a_drumming_hand_does_not_deal_again(evening):
    ana = evening.host(ONE_SLAP)
    ben = evening.guest("Ben")
    ben.mouse.move(1, 1)
    ben.mouse.down()
    play_to_the_end(evening)
    rematch = button(ben, "Rematch")
    expect(rematch).to_be_visible()
    ben.clock.install()
    ben.clock.pause_at(ben.evaluate("Date.now()") / 1000 + 60)
    box = rematch.bounding_box()
    ben.mouse.up()
    for _ in range(10):
        ben.mouse.click(box["x"] + 20, box["y"] + 20)
        ben.clock.run_for(300)
    send(ben, "rename", seat=1, name="Benji")
    expect(ana.locator(".line-up")).to_have_text("Next game: Ana and Benji")
    assert evening.server.table(evening.table.code).phase == "over"

    ben.clock.resume()
    rematch.click()
    expect_counts(ana, 26, 26)


def test_the_end_screen_says_who_plays_next(evening, assert_accessible):
    ana = evening.host(ONE_SLAP)
    ben, cy = evening.guest("Ben"), evening.guest("Cy")
    play_to_the_end(evening, ["JC 2D", "5H", "7H"])
    expect_ending(ana, "Ana wins!")
    expect(ana.locator(".line-up")).to_be_empty()
    button(cy, "Sit out").click()
    ben.get_by_role("link", name="Watch replay").click()
    expect(ana.locator(".line-up")).to_have_text("Next game: Ana and Ben (away)")
    assert_accessible(ana)
    ben.get_by_role("link", name="Back to table").click()
    expect(ana.locator(".line-up")).to_have_text("Next game: Ana and Ben")


def test_a_player_who_is_out_among_bots_can_play_again(evening, assert_accessible):
    ana = evening.host(bots=["kid", "kid"])
    evening.deal(["2C", "3C " * 40, "4C " * 40])
    flip(ana)
    expect(ana.locator(".pile [data-card]").first).to_be_visible()
    ana.evaluate("hands.onShowing(() => setTimeout(hands.press, 0, '.pad .slap'))")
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
    lobby_steps.unfold(ben, "Stop playing")
    button(ben, "Give up my seat").click()
    expect(ana.locator(".stage .seat .name")).to_have_text(["Ana", "Biscuit"])


def test_the_laptop_that_set_the_table_up_becomes_its_big_screen(evening):
    laptop = evening.host(size="tv")
    ben = evening.guest("Ben")
    button(laptop, "Make this device the big screen").click()
    expect(laptop.locator(".marquee-players bdi")).to_have_text(["Ben"])
    expect(button(ben, "Deal")).to_be_visible()
