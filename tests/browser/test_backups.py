"""Saving all that a device keeps as one file, and loading it."""

import json
from pathlib import Path

from playwright.sync_api import expect

from slapdeck.text.language import PSEUDO
from tests.browser.devices import IPHONE, PHOTO
from tests.browser.lobby_steps import assert_fits, region, unfold
from tests.browser.review_steps import as_file
from tests.browser.table_steps import button
from tests.browser.tour_steps import Tour

FIRST_RELEASE = json.loads(
    (Path(__file__).with_name("samples") / "first-release-storage.json").read_text("utf-8")
)
BACKUP = {
    "slapdeck_backup": 1,
    "kept": {
        "rules": {"version": 1, "kept": [{"name": "Cabin rules", "base": "snap"}]},
        "prefs": {"version": 1, "name": "Ben"},
    },
}
FILL_STORAGE = """() => {
  for (let size = 2 ** 22, count = 0; size >= 1; count++) {
    try { localStorage.setItem(count, "x".repeat(size)); } catch { size /= 2; }
  }
}"""
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("", "SecurityError"); },
});"""


def open_page(page, server, path="/backup", stored=FIRST_RELEASE):
    page.goto(f"{server.url}/healthz")
    page.evaluate("(stored) => localStorage.clear() ?? Object.assign(localStorage, stored)", stored)
    page.goto(server.url + path)
    return page


def choose(page, content, name="backup.json"):
    page.locator("#backup-file").set_input_files(as_file(content, name))


def everything(page):
    return page.evaluate("({ ...localStorage })")


def playing(stored):
    return json.loads(stored["slapdeck.people"])["playing"]


def rows(page, table):
    return page.locator(f"{table} > div:visible")


def test_a_file_takes_everything_but_seats_to_another_device(server, new_page, assert_accessible):
    lessons = {"slapdeck.lessons": '{"finished":["ratscrew/flip"],"version":1}'}
    old = open_page(new_page(), server, "/", FIRST_RELEASE | lessons)
    expect(old.get_by_text("Playing as Zoë")).to_be_visible()
    expect(old.get_by_text("Safari may erase")).to_be_hidden()
    unfold(old, "More")
    old.get_by_role("link", name="Backup").click()
    with old.expect_download() as saving:
        button(old, "Save a file").click()
    text = saving.value.path().read_text("utf-8")
    tables = json.loads(FIRST_RELEASE["slapdeck.tables"])["tables"]
    assert [table for table in tables if table["token"] in text or table["code"] in text] == []

    new = open_page(new_page(), server, stored={})
    expect(new.get_by_text("Nothing yet.")).to_be_visible()
    expect(button(new, "Save a file")).to_be_disabled()
    with new.expect_file_chooser() as asking:
        button(new, "Load a file").click()
    asking.value.set_files(saving.value.path())
    contents = ["House rules1", "Players1", "Lessons1", "Recent games1", "Preferences"]
    expect(rows(new, "#adds")).to_have_text(contents)
    expect(new.get_by_role("checkbox")).to_be_hidden()
    assert everything(new) == {}
    assert_accessible(new)
    button(new, "Add to this device").dblclick()
    expect(new.locator("#news")).to_have_text("The backup is loaded.")
    expect(rows(new, "#here")).to_have_text(contents)

    choose(new, text.encode("utf-8-sig"))
    expect(new.get_by_text("Nothing that this device can add.")).to_be_visible()
    new.get_by_role("link", name="Home", exact=True).click()
    expect(new.get_by_text("Playing as Zoë")).to_be_visible()
    expect(region(new, "Your house rules")).to_contain_text("Cabin rules")
    button(new, "Settings").click()
    expect(new.get_by_label("Hard")).to_be_checked()


def test_loading_loses_nothing_and_asks_before_changing_the_name(server, new_page):
    page = open_page(new_page(), server)
    expect(button(page, "Save a file")).to_be_enabled()
    before = everything(page)
    choose(page, BACKUP, "<b>ours.json")
    expect(region(page, "New in this file")).to_contain_text("<b>ours.json")
    button(page, "Cancel").click()
    assert everything(page) == before

    choose(page, BACKUP)
    button(page, "Add to this device").click()
    expect(page.locator("#news")).to_have_text("The backup is loaded.")
    assert playing(everything(page)) == playing(before)
    choose(page, BACKUP)
    page.get_by_label("Use the file’s keys").check()
    button(page, "Add to this device").click()
    expect(page.locator("#news")).to_have_text("The backup is loaded.")
    assert everything(page)["slapdeck.tables"] == before["slapdeck.tables"]

    page.goto(server.url)
    expect(page.get_by_text("Playing as Ben")).to_be_visible()
    kept = region(page, "Your house rules").locator("strong")
    expect(kept).to_have_text(["Cabin rules", "Cabin rules 2"])
    button(page, "Change who is playing").click()
    expect(button(page, "Play as Zoë")).to_be_visible()


def test_progress_with_no_name_is_loaded_only_once_it_is_said_whose_it_is(
    server, new_page, assert_accessible
):
    page = open_page(new_page(), server)
    duel = {"id": "g 1", "who": "player 1", "when": 1, "games": 1, "stars": {"sloth": 1}}
    choose(page, BACKUP | {"kept": {"progress": {"version": 1, "log": [duel]}}})
    whose = page.get_by_label("Whose is it?")
    expect(whose).to_be_visible()
    expect(button(page, "Add to this device")).to_be_disabled()
    assert_accessible(page)
    assert_fits(page)
    whose.select_option(label="Zoë on this device")
    button(page, "Add to this device").click()
    expect(page.locator("#news")).to_have_text("The backup is loaded.")
    page.goto(server.url)
    expect(page.get_by_text("Playing as Zoë")).to_be_visible()
    expect(page.locator("#next-rival")).to_have_text("Next: Bingo")


def test_what_a_later_release_stored_is_left_alone_and_the_player_is_told(server, new_page):
    later = {"slapdeck.people": '{"version": 2, "everybody": ["Zoë"]}'}
    page = open_page(new_page(), server, "/", later)
    expect(page.get_by_text("from a newer Slapdeck")).to_be_visible()
    button(page, "Play Slapjack").click()
    expect(page.locator(".stage .seat")).to_have_count(3)
    assert everything(page) == later


def test_a_wrong_file_or_a_full_browser_is_explained_and_changes_nothing(server, new_page):
    page = open_page(new_page(), server)
    expect(button(page, "Save a file")).to_be_enabled()
    page.evaluate(FILL_STORAGE)
    before = everything(page)
    for content, why in [
        (PHOTO, "not a backup. Look for"),
        (b"", "empty"),
        ({"format": 1, "hands": ["2C", "3C"]}, "record of a game"),
        (json.dumps(BACKUP).encode()[:60], "damaged"),
        (BACKUP | {"slapdeck_backup": 3}, "from a newer Slapdeck"),
    ]:
        choose(page, content)
        expect(page.get_by_role("alert")).to_contain_text(why)
    choose(page, BACKUP)
    button(page, "Add to this device").click()
    expect(page.get_by_role("alert")).to_contain_text("no room")
    assert everything(page) == before


def test_blocked_storage_is_explained(server, new_page):
    page = new_page()
    page.add_init_script(BLOCK_STORAGE)
    page.goto(f"{server.url}/backup")
    expect(page.get_by_role("alert")).to_contain_text("does not let Slapdeck keep anything")
    expect(button(page, "Save a file")).to_be_disabled()


def test_safari_is_warned_when_it_has_something_to_lose_until_it_says_no(server, new_page):
    page = new_page(**IPHONE)
    warning = page.get_by_text("Safari may erase")
    open_page(page, server, "/", {})
    expect(page.locator(".demo")).to_be_visible()
    expect(warning).to_be_hidden()
    open_page(page, server, "/")
    expect(warning).to_be_visible()
    assert_fits(page)
    button(page, "No thanks").click()
    page.reload()
    expect(page.get_by_text("Playing as Zoë")).to_be_visible()
    expect(warning).to_be_hidden()
    unfold(page, "More")
    page.get_by_role("link", name="Backup").click()
    expect(warning).to_be_visible()


def test_the_page_is_translated_and_fits_a_phone(server, new_page):
    tour = Tour(PSEUDO, new_page)
    page = open_page(tour.new_page(), server)
    mixed = {"badges": {"version": 1}, "lessons": {"version": 1, "finished": [7]}}
    choose(page, BACKUP | {"kept": BACKUP["kept"] | mixed}, "Dee")
    expect(page.locator("#notes > p")).to_have_count(2)
    tour.look(page, "backup", "#clash")
    assert tour.faults == {}
