"""The end of a game is one screen, for everybody at the table."""

from playwright.sync_api import expect

from tests.browser.layout import BOXES
from tests.browser.lobby_steps import ONE_SLAP, go_away, play_to_the_end
from tests.browser.review_steps import results_of
from tests.browser.table_steps import button, expect_ending, next_frame, send

SIZES = [(360, 640), (390, 844), (640, 360), (844, 390), (820, 1180), (1366, 768), (1920, 1080)]
SCROLLS = "(root) => [root.scrollWidth - innerWidth, root.scrollHeight - innerHeight]"


def test_a_match_of_eight_fits_for_the_host_a_guest_and_a_watcher(evening, assert_accessible):
    ana = evening.host(ONE_SLAP | {"match_to": 3}, bots=["kid"] * 6, reduced_motion="reduce")
    ben = evening.guest("Maximiliane", locale="de", reduced_motion="reduce")
    play_to_the_end(evening, ["JC 2D 3D 4D 5D 6D 7D 8D", *("5H " * n for n in range(1, 8))])
    send(ana, "rename", seat=0, name="Anastasia")
    expect(ana.locator(".line-up")).to_contain_text("Anastasia")
    for page in ana, ben, evening.visit(reduced_motion="reduce"):
        expect(page.locator(".awards .now")).to_be_visible()
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            next_frame(page)
            assert page.locator("html").evaluate(SCROLLS) == [0, 0], width
            steps, *players = page.evaluate(BOXES, ".podium-steps, .podium-steps li")
            assert min(each["top"] for each in players) >= steps["top"] - 1, width
    assert_accessible(ben)


def test_a_missed_games_figures_are_shown_under_nicknames_without_its_record(evening):
    ana, ben = evening.host(ONE_SLAP), evening.guest("Ben")
    evening.deal(["JC 2D", "5H"])
    go_away(evening, ben, seat=1)
    evening.flip(ana, "JC")
    evening.win_pile(ana)
    expect_ending(ana, "Ana wins!")
    button(ana, "Settings").click()
    send(ana, "set_options", options={"nicknames": True})
    expect(ana.locator("#lobby-view").get_by_text("Turbo").first).to_be_visible()
    ben.goto(evening.table.url)
    button(ben, "See result").click()
    expect(results_of(ben, "Turbo").nth(1)).to_have_text("1")
    expect(ben.get_by_role("link", name="Watch replay")).to_have_count(0)
