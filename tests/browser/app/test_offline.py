"""Loaded once, the app does everything with its host gone.

Its Python is another build, with a library that is cut down, so each kind of answer is asked of it.
"""

import json
import re
import subprocess
import sys

from playwright.sync_api import expect

from slapdeck.host.answers.rushes import qr_code
from slapdeck.learn.lessons import played_course
from support.app_steps import inside, tap_game
from tests.browser.app.steps import (
    count_down,
    counts,
    flip,
    go_home,
    leave_game,
    open_more,
    order,
    play_to_the_end,
    seat_two,
)
from tests.browser.drill_steps import CARD_MS
from tests.browser.lobby_steps import (
    close_dialogs,
    make_pattern,
    open_editor,
    open_game,
    open_invitation,
    unfold,
)
from tests.browser.rush_steps import DAY, PATTERNS, RUSH, link_to
from tests.browser.table_steps import TOP_CARD, button

FAMILY = "👨\u200d👩\u200d👧"
OPEN_A_TABLE = """async (table) => {
  const { postJson } = await import("./static/core/api.js");
  const { enterTable } = await import("./static/core/tables.js");
  setTimeout(enterTable, 0, await postJson("/api/tables", table));
}"""
ASK = """async ([path, body]) => (await import("./static/core/api.js")).postJson(path, body)"""
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_the_worker_as_shipped_keeps_time(visit):
    page = visit()
    tap_game(page, "ratscrew")
    expect(inside(page).locator(TOP_CARD)).to_be_visible()


def test_a_game_is_played_kept_and_replayed(in_flight, tmp_path):
    page, app = in_flight, inside(in_flight)
    tap_game(page, "ratscrew")
    count_down(page)
    play_to_the_end(page)
    expect(app.locator(".awards li").first).to_be_visible()
    ended_with = counts(page)
    app.get_by_role("link", name="Watch replay").click()
    with page.expect_download() as download:
        app.get_by_role("link", name="Download the record").click()
    download.value.save_as(record := tmp_path / "game.json")
    command = [sys.executable, "-m", "slapdeck", "replay", "--json", record]
    state = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert [str(len(hand.split())) for hand in state["hands"]] == ended_with
    assert state["winners"]

    go_home(page)
    assert len(page.workers) == 1
    page.reload()
    open_more(page)
    app.get_by_role("link", name="Replay", exact=True).click()
    app.get_by_role("slider").press("End")
    expect(app.locator(".seat .count b")).to_have_text(ended_with)

    go_home(page)
    open_more(page)
    app.get_by_role("link", name="Open a record").click()
    with page.expect_file_chooser() as chooser:
        app.locator("#drop-zone label").click()
    chooser.value.set_files(record)
    expect(button(app, "Step forward")).to_be_visible()


def test_a_lesson_a_drill_and_the_printed_rules(in_flight):
    page, app = in_flight, inside(in_flight)
    course = played_course("slapjack")
    app.get_by_role("link", name="Learn", exact=True).click()
    app.get_by_role("link", name=f"Start {course.title}").click()
    for position, moment in enumerate(course.lessons[0].moments[:-1]):
        if moment.waits_for:
            expect(app.locator(".practice")).to_have_attribute("data-moment", str(position))
            page.keyboard.press({"flip": "f", "slap": "Space"}[moment.waits_for])
    button(app, "Next lesson").press("Enter")
    expect(app.get_by_role("heading", level=1)).to_have_text(course.lessons[1].title)
    expect(page).to_have_title(re.compile(course.lessons[1].title))
    page.reload()
    expect(app.get_by_role("heading", level=1)).to_have_text(course.lessons[1].title)
    page.go_back()
    page.go_back()
    expect(app.get_by_role("link", name="Finished:")).to_have_count(1)

    app.get_by_role("link", name="Slapjack", exact=True).click()
    expect(button(app, "Print")).to_be_visible()
    page.clock.install()
    app.get_by_role("link", name="Drill", exact=True).click()
    button(app, "Start the minute").click()
    expect(app.locator(".countdown")).to_be_visible()
    while not app.locator("#results").is_visible():
        page.clock.fast_forward(CARD_MS)
    expect(app.locator(".headlines")).to_contain_text("0%")


def test_a_challenge_survives_a_reload_a_locked_screen_and_a_killed_tab(in_flight, host):
    page, app = in_flight, inside(in_flight)
    seat_two(page)
    order(page, "stack", "KS 2C 5D", "3C 7H 9S 4D")
    button(app, "Deal").click()
    count_down(page)
    flip(page, "KS")
    order(page, "next_card")

    def expect_paused_then_resume(page):
        expect(button(inside(page), "Resume")).to_be_visible()
        assert counts(page) == ["2", "3"]
        button(inside(page), "Resume").click()
        count_down(page)
        expect(inside(page).locator(".flip.ready")).to_be_visible()
        expect(inside(page).locator(".stage").get_by_text("2 chances").first).to_be_attached()

    for hidden in (True, False):
        page.frames[1].evaluate(HIDE, hidden)
    order(page, "reach_the_pause")
    expect_paused_then_resume(page)
    page.reload()
    expect_paused_then_resume(page)
    again = page.context.new_page()
    page.close()
    again.goto(host.url)
    expect_paused_then_resume(again)


def test_house_rules_go_into_a_file_a_link_and_a_sheet(in_flight, tmp_path):
    page, app = in_flight, inside(in_flight)
    seat_two(page)
    editor = open_editor(app)
    unfold(editor, "Make your own pattern")
    make_pattern(editor, ["6", "7"], "Año")
    expect(editor.get_by_text("Año").first).to_be_visible()
    with page.expect_download() as download:
        button(editor, "Save a file").click()
    assert '"Año" = "6 7"' in download.value.path().read_text("utf-8")
    button(editor, "Share a link").click()
    link = editor.get_by_role("textbox", name="Link to these rules").input_value()
    expect(editor).not_to_contain_text("this computer")
    page.keyboard.press("Escape")

    app.get_by_role("link", name="Watch or print them").click()
    expect(app.locator(".sheet")).to_contain_text("Año")
    app.get_by_role("link", name="Back to the table").click()
    expect(app.locator(".place:visible")).to_have_count(2)

    page.goto(link)
    expect(app.get_by_role("region", name="Shared with you")).to_contain_text("Año")


def test_every_language_is_there_and_a_long_name_is_cut_whole(in_flight):
    page, app = in_flight, inside(in_flight)
    for code, sheet in [("de", "Regeln"), ("fr", "règles"), ("es", "reglas"), ("en", "rules")]:
        app.locator(".language-switch select").select_option(code)
        expect(app.locator("html")).to_have_attribute("lang", code)
        app.locator("#friends").click()
        open_game(app)
        app.locator("a[href$='/rules']").click()
        expect(page).to_have_title(re.compile(sheet))
        app.locator(".logo").click()
        expect(app.locator("#friends")).to_be_visible()

    page.frames[1].evaluate(OPEN_A_TABLE, {"name": FAMILY * 30})
    expect(app.locator(".place:visible strong")).to_have_text(re.compile(f"^({FAMILY}){{2,29}}$"))


def test_little_ones_and_an_unfinished_game_are_reached_from_home(in_flight):
    page, app = in_flight, inside(in_flight)
    open_more(page)
    tap_game(page, "snap")
    count_down(page)
    leave_game(page)
    app.get_by_role("link", name="Little ones").click()
    button(app, "Owl").click()
    button(app, "Play").click()
    expect(app.locator(".stage .seat")).to_have_count(2)
    count_down(page)
    leave_game(page)
    app.locator("#friends").click()
    open_invitation(app)
    unfold(app, "Play on several devices")
    expect(app.get_by_text("you need a Slapdeck server")).to_be_visible()
    expect(app.get_by_text("Lock the table")).to_have_count(0)
    close_dialogs(app)
    go_home(page)
    app.locator("#unfinished li", has_text="Snap").get_by_role("link").click()
    expect(button(app, "Resume")).to_be_visible()


def test_a_duel_its_picture_the_progress_and_the_daily_challenge(in_flight):
    page, app = in_flight, inside(in_flight)
    app.locator(".ladder-tile a").click()
    expect(button(app, "Challenge Momo")).to_be_visible()
    order(page, "stack", "JC 2D 3D", "5H")
    button(app, "Challenge Momo").click()
    expect(app.locator(".stage .seat .name").last).to_have_text("Momo")
    count_down(page)
    flip(page, "JC")
    play_to_the_end(page)
    expect(app.locator(".awards li").first).to_be_visible()
    with page.expect_download() as download:
        button(app, "Share a picture").click()
    assert download.value.path().read_bytes().startswith(b"\x89PNG")
    go_home(page)
    open_more(page)
    app.get_by_role("link", name="Progress").first.click()
    expect(app.locator(".totals dd").nth(1)).to_have_text("1 of 1")

    go_home(page)
    app.get_by_role("link", name="Daily challenge").click()
    expect(button(app, "Start the minute")).to_be_visible()
    dealt = page.frames[1].evaluate(ASK, ["/api/daily", {"day": str(DAY)}])
    assert [card["pile"] for card in dealt["cards"]] == [card.pile for card in RUSH.cards]

    beat = page.url.replace("?/daily", "?/beat")
    for name in "Ana", "Ben":
        page.goto(f"{beat}#{link_to({PATTERNS[0]: 400}, name=name)}")
        expect(app.get_by_text(f"{name} challenges you!")).to_be_visible()
    button(app, "Start the minute").click()
    expect(app.locator(TOP_CARD)).to_be_visible()
    button(app, "Pause").click()
    button(app, "Stop here").click()
    button(app, "Send your run back").click()
    link = app.get_by_label("Link to your run").input_value()
    assert link.startswith(f"{beat}#1")
    assert page.frames[1].evaluate(ASK, ["/api/rush/qr", {"url": link}]) == qr_code(link)
