"""The daily challenge, and a friend's run in a link."""

import json
from datetime import UTC, datetime, timedelta
from urllib.parse import urldefrag

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from slapdeck.rush.link import read_link
from slapdeck.rush.score import Tally
from slapdeck.text.language import PSEUDO
from tests.browser.ladder_steps import keep
from tests.browser.lobby_steps import assert_fits, unfold
from tests.browser.rush_steps import (
    DAY,
    FRAME_MS,
    PATTERNS,
    PLAIN,
    RUSH,
    Minute,
    link_to,
    number_in,
    stop_the_clock,
)
from tests.browser.table_steps import TOP_CARD, button
from tests.browser.tour_steps import Tour

HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
SCORING = "**/api/rush/score"


@pytest.fixture
def visit(server, new_page):
    def open_page(path, day=DAY, **options):
        page = new_page(timezone_id="UTC", locale="en-GB", reduced_motion="reduce", **options)
        stop_the_clock(page, day)
        page.goto(server.url + path)
        return page

    return open_page


def sent_link(page, label="Challenge a friend"):
    button(page, label).click()
    return page.get_by_label("Link to your run").input_value()


def run_in(url):
    return read_link(urldefrag(url).fragment)


def first_tries(page):
    return json.loads(page.evaluate("localStorage['slapdeck.progress'] ?? '{}'")).get("log", [])


def test_the_first_try_is_used_up_by_its_first_card_and_later_ones_are_practice(visit):
    page = visit("/daily", allow=["ERR_FAILED"])
    Minute(page)
    page.reload()
    minute = Minute(page)
    page.route(SCORING, lambda route: route.abort())
    minute.slap(PATTERNS[0], 650)
    page.goto(page.url.removesuffix("daily"))
    page.unroute(SCORING)

    page.get_by_role("link", name="Daily challenge").click()
    expect(button(page, "Challenge a friend")).to_be_visible()
    kept = number_in(page.locator(".day-score"))
    assert 230 <= kept <= 234
    assert run_in(sent_link(page)).first_try

    minute = Minute(page, "Practise these cards")
    minute.slap(PATTERNS[0], 300)
    minute.finish()
    expect(page.locator("#results")).to_contain_text(f"Your score for the day stays {kept}.")
    assert [entry["points"] for entry in first_tries(page)] == [kept]
    page.locator("#results").get_by_role("button", name="Challenge a friend").click()
    assert not run_in(page.locator("#results input[readonly]").input_value()).first_try


def test_slow_crossed_and_lost_replies_neither_stop_the_cards_nor_lose_the_score(visit):
    page = visit("/daily", allow=["ERR_FAILED"])
    held = []
    page.route(SCORING, lambda route: held.append(route))
    minute = Minute(page)
    for card in PATTERNS[:2]:
        with page.expect_request(SCORING):
            minute.slap(card, 650)
    expect(page.locator(TOP_CARD)).to_have_attribute("data-card", RUSH.cards[card].pile[-1])
    held[1].continue_()
    expect(page.locator(".rush-run")).to_have_text("2 in a row")
    both = number_in(page.locator(".rush-score"))
    with page.expect_request_finished():
        held[0].continue_()

    page.route(SCORING, lambda route: route.abort())
    minute.slap(PATTERNS[2], 650)
    assert number_in(page.locator(".rush-score")) == both
    minute.until(len(RUSH.cards), 2000)
    expect(page.get_by_role("alert")).to_contain_text("Your slaps are safe")
    page.unroute(SCORING)
    page.clock.run_for(3000)
    expect(page.locator(".run-figures dd").first).to_have_text(f"3 of {len(PATTERNS)}")
    [entry] = first_tries(page)
    assert entry["points"] == number_in(page.locator("#results h1")) > both


def test_a_card_seen_before_a_pause_cannot_be_slapped_after_it(visit):
    page = visit("/daily")
    minute = Minute(page)
    minute.until(PATTERNS[0], 200)
    page.evaluate(HIDE, True)
    page.clock.run_for(120_000)
    page.evaluate(HIDE, False)
    expect(page.locator(TOP_CARD)).to_have_count(0)
    minute = Minute(page, "Carry on", first_card=PATTERNS[0] + 1)
    page.keyboard.press("Space")
    minute.slap(PATTERNS[0] + 1, 200)
    minute.slap(PATTERNS[1], 400)
    button(page, "Pause").click()
    button(page, "Stop here").click()
    expect(page.locator(".run-figures")).to_be_visible()
    page.clock.run_for(1000)
    assert [slap.card for slap in run_in(sent_link(page)).slaps] == [PATTERNS[1]]


def test_a_friends_run_is_raced_counts_for_the_day_and_is_sent_back(
    visit, server, assert_accessible
):
    wrong = next(card for card in PLAIN if card > PATTERNS[2])
    slaps = {PATTERNS[0]: 400, PATTERNS[1]: 650, PATTERNS[2]: 500, wrong: 300}
    name = "<b>Ana</b>"
    page = visit(f"/beat#{link_to(slaps, name=name, animal='owl', first_try=True)}")
    expect(page.get_by_role("heading", level=2)).to_have_text(f"{name} challenges you!")
    expect(page.locator(".hero")).to_contain_text("First try")
    minute, ghost = Minute(page), page.locator(".ghost")

    minute.until(PATTERNS[0], 390)
    expect(page.locator(".pile-hand")).to_have_count(0)
    minute.until(PATTERNS[0], 400 + FRAME_MS)
    expect(page.locator(".pile-hand")).to_have_count(1)
    expect(ghost.locator("b")).to_have_text("280")
    minute.slap(PATTERNS[0], 630)
    expect(ghost).to_contain_text(f"{name} took it by 0.2")
    minute.slap(PATTERNS[1], 300)
    minute.until(PATTERNS[1], 680)
    expect(ghost).to_contain_text("You took it by 0.3")
    minute.until(PATTERNS[2], 1320)
    expect(ghost).to_contain_text(f"{name} took the pile")
    minute.until(wrong, 320)
    expect(ghost.locator("b")).to_have_text(str(280 + 240 + 280 - 150))
    minute.finish()

    expect(page.locator("#results h1")).to_have_text(f"{name} wins!")
    unfold(page, "Pile by pile")
    expect(page.locator(".piles tbody tr")).to_have_count(len(PATTERNS))
    unfold(page, "Put your name on it")
    page.get_by_label("Your name").fill("Ben")
    button(page, "Save").click()
    expect(page.get_by_label("Your name")).to_have_count(0)
    back = run_in(sent_link(page, "Send your run back"))
    assert (back.name, back.first_try, back.day, back.rush) == ("Ben", True, DAY, RUSH)
    assert_fits(page)
    page.clock.resume()
    assert_accessible(page)

    page.reload()
    expect(page.get_by_text("You have seen these cards")).to_be_visible()
    scores = [str(Tally(RUSH, back.slaps).score), "650"]
    expect(page.locator("#offer .versus b")).to_have_text(scores)
    page.goto(server.url)
    expect(page.locator("#daily-note")).to_have_text(f"Today: {Tally(RUSH, back.slaps).score}")


def test_an_earlier_days_link_is_no_days_score_and_its_picture_scans(visit):
    page = visit(f"/beat#{link_to({})}", day=DAY + timedelta(1))
    minute = Minute(page)
    minute.slap(PATTERNS[0], 500)
    minute.finish()
    assert ["daily" in entry for entry in first_tries(page)] == [False]
    with page.expect_download() as saving:
        button(page, "Share a picture").click()
    picture = Image.open(saving.value.path())
    # As small as a chat app may make it.
    [code] = zxingcpp.read_barcodes(picture.resize((picture.width // 2, picture.height // 2)))
    assert code.text == sent_link(page, "Send your run back")


def test_the_share_sheet_gets_the_address_that_invitations_use(visit):
    page = visit("/daily")
    page.route("**/api/address", lambda route: route.fulfill(json={"url": "https://a.test/cards"}))
    page.evaluate("() => { navigator.share = async ({ url }) => { document.title = url; }; }")
    Minute(page).finish()
    button(page, "Challenge a friend").click()
    expect(page).to_have_title(f"https://a.test/cards/beat#{link_to({}, first_try=True)}")


def test_a_bad_link_is_explained_and_a_good_one_opens_in_the_same_tab(visit, server):
    page, link = visit("/beat", allow=["400"]), link_to({}, name="Ana")
    expect(page.get_by_role("alert")).to_contain_text("damaged or has been cut short")
    for fragment, why in (f"9{link[1:]}", "newer version"), (link[:-3], "cut short"):
        page.goto(f"{server.url}/beat#{fragment}")
        expect(page.get_by_role("alert")).to_contain_text(why)
    expect(page.get_by_role("link", name="Play the daily challenge")).to_be_visible()
    page.goto(f"{server.url}/beat#{link}")
    expect(page.locator(".hero")).to_contain_text("Ana challenges you!")
    expect(page.locator(".hero")).to_contain_text("Practice run")


def test_a_page_left_open_overnight_offers_the_new_days_cards(visit):
    page = visit("/daily")
    day = page.get_by_role("heading", level=2)
    expect(day).to_contain_text("5 January")
    page.clock.set_system_time(datetime(2027, 1, 6, 7, tzinfo=UTC))
    button(page, "Start the minute").click()
    expect(day).to_contain_text("6 January")


def test_old_scores_are_shown_apart_and_days_have_no_gap_for_a_missed_one(
    server, new_page, assert_accessible
):
    page = new_page(timezone_id="UTC", locale="en-US")
    page.clock.set_fixed_time(datetime(2027, 1, 20, 12, tzinfo=UTC))
    scores = [(1, 100), (2, 200), (3, 300), (9, 900), (4, 400), (19, 0), (20, 2500)]
    played = [{"when": 0, "daily": f"2027-01-{day:02}", "points": each} for day, each in scores]
    old = [{"when": 0, "day": f"2027-01-{day}", "score": 9000 + day} for day in (18, 20)]
    keep(page, server.url, *old, *played, played[0] | {"who": "ben", "points": 9})
    page.goto(f"{server.url}/daily")
    days = page.locator(".last-days")
    expect(days.locator("time")).to_have_text(["1/2", "1/3", "1/4", "1/9", "1/19", "1/20"])
    expect(days.locator("b")).to_have_text(["200", "300", "400", "900", "0", "2,500"])
    expect(days.locator("[aria-current=date] b")).to_have_text("2,500")
    assert_fits(page)
    assert_accessible(page)

    page.get_by_role("link", name="Progress").click()
    expect(page.locator("#totals dd").last).to_have_text("2,500")
    unfold(page, "Best in the old daily drill: 9,020")
    expect(page.locator("#old-drills dd")).to_have_text(["9,020", "9,018"])


def test_tour_of_a_rush_in_longer_words(server, new_page):
    tour = Tour(PSEUDO, new_page)
    page = tour.new_page(timezone_id="UTC")
    stop_the_clock(page)
    page.goto(f"{server.url}/beat#{link_to(dict.fromkeys(PATTERNS, 400), name='Ana')}")
    tour.look(page, "beat", ".day-slaps")
    minute = Minute(page, tour.t("Start the minute"))
    for card in PATTERNS[:9]:
        minute.slap(card, 500)
    expect(page.locator(".rush-run")).to_contain_text("9")
    tour.look(page, "beat-run", ".ghost")
    tour.press(page, "Pause")
    tour.look(page, "rush-paused", ".rush-cover .panel")
    tour.press(page, "Stop here")
    tour.look(page, "beat-results", ".versus")
    page.goto(server.url)
    tour.look(page, "home-with-a-medal", ".event .medal")
    page.goto(f"{server.url}/daily")
    tour.look(page, "daily-played", ".aim")
    Minute(page, tour.t("Practise these cards")).finish()
    tour.look(page, "daily-results", ".run-figures")
    assert tour.faults == {}
