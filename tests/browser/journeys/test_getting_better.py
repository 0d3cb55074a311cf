"""One player alone, from the home page: a first lesson, the ladder and the daily challenge."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from slapdeck.learn.lessons import played_course
from slapdeck.protocol import RushSlap
from slapdeck.rush.score import Tally
from slapdeck.text import speaking, t
from tests.browser.ladder_steps import stack_duels, win_duel
from tests.browser.lesson_steps import go_on, play, stop_the_clock
from tests.browser.lobby_steps import assert_fits, unfold
from tests.browser.rush_steps import FRAME_MS, PATTERNS, RUSH, Minute, number_in
from tests.browser.table_steps import TOP_CARD, button


def follow(page, name):
    page.get_by_role("link", name=name).click()


def open_backup(page):
    unfold(page, "More")
    follow(page, "Backup")


def test_a_newcomer_chooses_spanish_and_finishes_a_first_lesson(server, new_page):
    page = new_page()
    stop_the_clock(page)
    page.goto(server.url)
    page.get_by_label("Language").select_option(label="Español")
    expect(page.locator("html")).to_have_attribute("lang", "es")
    with speaking("es"):
        course = played_course("slapjack")
        first, second, *_ = course.lessons
        follow(page, t("Learn"))
        follow(page, f"{t('Start')} {course.title}")
        play(page, first)
        go_on(page, t("Next lesson"))
        expect(page.get_by_role("heading", level=1)).to_have_text(second.title)
        follow(page, t("All lessons"))
    count = page.get_by_role("region", name=course.title).locator(".done")
    expect(count).to_contain_text(f"1 de {len(course.lessons)}")


def test_a_duel_is_won_and_a_backup_takes_its_star_to_another_device(
    evening, server, new_page, monkeypatch, assert_accessible
):
    stack_duels(monkeypatch)
    page = new_page()
    page.goto(server.url)
    follow(page, "The ladder")
    expect(page.locator(".rungs button:enabled")).to_have_count(1)
    assert_accessible(page)
    button(page, "Challenge Momo").click()
    win_duel(evening, page)
    expect(page.get_by_role("img", name="3 stars")).to_be_visible()
    expect(page.locator(".heard")).to_have_text("Momo: Wow!")
    expect(page.locator(".awards li")).to_have_count(2)
    assert_accessible(page)
    assert_fits(page)

    follow(page, "Slapdeck home")
    unfold(page, "More")
    follow(page, "Progress Your bests")
    expect(page.locator(".totals dd").first).to_have_text("1 of 16")
    expect(page.locator(".totals dd").nth(1)).to_have_text("1 of 1")
    follow(page, "Slapdeck home")
    open_backup(page)
    with page.expect_download() as saving:
        button(page, "Save a file").click()

    tablet = new_page("tablet")
    tablet.goto(server.url)
    open_backup(tablet)
    expect(tablet.get_by_text("Nothing yet.")).to_be_visible()
    with tablet.expect_file_chooser() as asking:
        button(tablet, "Load a file").click()
    asking.value.set_files(saving.value.path())
    button(tablet, "Add to this device").click()
    expect(tablet.locator("#news")).to_have_text("The backup is loaded.")

    for device in page, tablet:
        follow(device, "Slapdeck home")
        expect(device.locator("#next-rival")).to_have_text("Next: Otto")
        follow(device, "The ladder")
        rungs = device.locator(".rungs button:enabled")
        expect(rungs).to_have_count(3)
        expect(rungs.filter(has_text="Momo").get_by_role("img", name="3 stars")).to_be_visible()


def test_the_daily_challenge_deals_the_days_cards_on_time_and_keeps_a_medal(
    server, new_page, assert_accessible
):
    # Already the 5th here, while it is the 4th in Greenwich.
    page = new_page(reduced_motion="reduce", timezone_id="Pacific/Auckland", locale="en-NZ")
    page.clock.install(time=datetime(2027, 1, 4, 20, tzinfo=UTC))
    page.clock.pause_at(datetime(2027, 1, 4, 21, tzinfo=UTC))
    page.goto(server.url)
    follow(page, "Daily challenge")
    expect(page.get_by_role("heading", level=2)).to_contain_text("5 January 2027")
    minute = Minute(page)
    for card in PATTERNS:
        minute.until(card)
        expect(page.locator(TOP_CARD)).to_have_attribute("data-card", RUSH.cards[card].pile[-1])
        minute.slap(card, 600)
    minute.finish()
    score = number_in(page.locator("#results h1"))
    least, most = (
        Tally(RUSH, [RushSlap(card, ms) for card in PATTERNS]).score for ms in (600, 600 - FRAME_MS)
    )
    assert least <= score <= most
    expect(page.locator("#results .aim")).to_contain_text("Next: Gold")
    page.clock.resume()
    assert_accessible(page)
    follow(page, "Slapdeck home")
    expect(page.locator("#daily-note")).to_have_text(f"Silver · {score:,}")
