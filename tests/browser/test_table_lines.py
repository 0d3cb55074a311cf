"""Lines that stall without closing, and presses made before the table has answered."""

from playwright.sync_api import expect

from tests.browser.table_steps import (
    button,
    expect_ending,
    plate,
    send,
)

HANDS = ["2C 2D 3D", "5H 6S 7S"]
LOST_LINE = ["WebSocket connection"]
TWICE = "(button) => { button.click(); button.click(); }"


def test_the_game_goes_on_after_a_silent_stall(evening):
    ana = evening.host()
    line = evening.new_line()
    ben = evening.guest("Ben", line=line, allow=LOST_LINE, own_clock=True)
    evening.deal(HANDS)
    expect(ben.locator(".bar .offline")).to_be_hidden()
    line.stall()
    ben.clock.run_for(3000)
    expect(ben.locator(".bar .offline")).to_be_visible()

    # A line that comes back is replaced by a new one.
    with ben.expect_websocket():
        line.flow()
    expect(ben.locator(".bar .offline")).to_be_hidden()
    expect(ben.locator("#connection")).to_be_hidden()
    evening.flip(ana)
    evening.flip(ben, "5H")


def test_pause_and_resume_are_safe_to_press_twice(evening):
    ana = evening.host()
    ben = evening.guest("Ben")
    evening.deal(HANDS)
    button(ana, "Pause").evaluate(TWICE)
    evening.clock().come_to_a_pause()
    expect(ben.locator(".pause-overlay")).to_contain_text("Waiting for Ana, the host, to resume")
    button(ana, "Resume").evaluate(TWICE)
    evening.count_down(ana)
    evening.flip(ana, "2C")
    assert ana.locator(".toast").count() == 0


def test_play_again_pressed_twice_deals_once_and_keeps_the_match_score(evening):
    rules = {"base": "slapjack", "slap_limit": 1, "match_to": 3, "empty_slap": "out"}
    ana = evening.host(rules, bots=["kid", "kid"])
    evening.deal(["JC 2D 3D 4D", "5H", "6H"])
    evening.flip(ana, "JC")
    evening.win_pile(ana)
    expect_ending(ana, "Ana wins!")

    long_hand = " ".join(rank + suit for rank in "3456789" for suit in "CD")
    evening.deal(["2C", long_hand, long_hand.replace("C", "S").replace("D", "H")])
    evening.flip(ana)
    expect(plate(ana, 0)).to_contain_text("Last chance")
    evening.clock().to_the_next_card()
    evening.slap(ana)
    expect(button(ana, "Play again")).to_be_visible()
    evening.stack(["2C 2D 2H", "3C 3D", "4C"])
    with evening.clock().dealing():
        button(ana, "Play again").evaluate(TWICE)
    evening.count_down(ana)
    evening.flip(ana, "2C")
    expect(ana.locator(".stage .wins")).to_have_text([f"Games won {n}" for n in (1, 0, 0)])
    assert ana.locator(".toast").count() == 0


def test_a_big_screen_that_is_host_pauses_and_resumes(evening):
    ana = evening.host()
    evening.sit(ana, "Ben")
    tv = evening.visit("/screen", size=(1280, 720))
    evening.deal(HANDS)
    evening.clock().match_clocks()
    expect(button(tv, "Pause")).to_be_hidden()
    members = evening.server.table(evening.table.code)._seating.members.by_id.values()
    send(ana, "make_host", member=next(member.id for member in members if member.screen))
    button(tv, "Pause").click()
    evening.clock().come_to_a_pause()
    expect(ana.locator(".pause-overlay")).to_contain_text("Press Resume on the big screen")
    expect(button(ana, "Resume")).to_be_hidden()
    button(tv, "Resume").click()
    evening.count_down(ana)
    evening.flip(ana, "2C")
