"""The ways of iPhones and TVs: sleep, silence, file pickers, and an editor on a slow link."""

import pytest
from playwright.sync_api import expect

from slapdeck.engine.reading.rules_file import LARGEST_FILE
from support.chromium import HOME_NETWORK_NAME
from tests.browser.devices import IPHONE, PHOTO, STRICT_DIALOGS
from tests.browser.layout import BOXES, overlap
from tests.browser.lines import held_back
from tests.browser.lobby_steps import ONE_SLAP, keep_notes, open_editor, open_game
from tests.browser.table_steps import button, expect_top

# An iPad says that it is a Mac, and only its fingers give it away.
APPLE = 'Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });'
FIVE_FINGERS = 'Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });'
HANDS = ["2C 2D 3D", "5H 6S 7S"]


def test_over_plain_http_a_big_screen_says_that_it_may_sleep(evening, assert_accessible):
    ana = evening.host(ONE_SLAP, host=HOME_NETWORK_NAME)
    evening.sit(ana, "Ben")
    tv = evening.visit("/screen", size=(1280, 720), host=HOME_NETWORK_NAME)
    note = tv.get_by_role("status").filter(has_text="may go to sleep")
    expect(note).to_be_in_viewport(ratio=1)
    assert_accessible(tv)
    evening.deal(["JC 2D", "5H"])
    expect(tv.locator(".pile")).to_be_visible()
    expect(note).to_be_in_viewport(ratio=1)
    box, *parts = tv.evaluate(BOXES, "#sleep-note, .seat, .centre, .patterns li")
    assert [part for part in parts if overlap(box, part)] == []
    expect(ana.get_by_text("may go to sleep")).to_have_count(0)

    evening.flip(ana, "JC")
    evening.win_pile(ana)
    button(note, "Dismiss").click()
    expect(note).to_be_hidden()
    tv.reload()
    expect(tv.locator(".site-header #sleep-note")).to_be_attached()
    expect(note).to_be_hidden()


@pytest.mark.parametrize(
    ("device", "told"),
    [(APPLE + FIVE_FINGERS, 1), (APPLE, 0), (FIVE_FINGERS, 0)],
    ids=["ipad", "mac", "android"],
)
def test_the_silent_switch_is_mentioned_once_and_on_unmuting(evening, device, told):
    ana = evening.host(script=device)
    evening.sit(ana, "Ben")
    tip = ["No sound? Turn off the silent switch or Silent Mode."] * told
    notes = keep_notes(ana)
    evening.deal(HANDS)
    evening.flip(ana, "2C")
    assert notes() == tip

    ana.reload()
    notes = keep_notes(ana)
    expect_top(ana, "2C")
    evening.flip(ana, "5H")
    button(ana, "Mute").click()
    assert notes() == []
    button(ana, "Mute").click()
    assert notes() == tip


def test_no_file_picker_greys_out_files(evening, server):
    page = evening.host(**IPHONE)

    def expect_any_file_is_taken():
        picker = page.locator("input[type=file]")
        expect(picker).to_have_count(1)
        expect(picker).to_have_js_property("accept", "")

    open_editor(page)
    expect_any_file_is_taken()
    for path in "/replay", "/backup":
        page.goto(server.url + path)
        expect_any_file_is_taken()


def test_a_photo_in_place_of_rules_is_called_no_rules_file(evening):
    editor = open_editor(evening.host(allow=["status of 400"], **IPHONE))
    for size, why in [(LARGEST_FILE, "not a rules file"), (LARGEST_FILE + 1, "too large to be a")]:
        photo = {"name": "IMG_1.jpeg", "mimeType": "image/jpeg", "buffer": PHOTO.ljust(size)}
        editor.locator("input[type=file]").set_input_files(photo)
        expect(editor.get_by_role("alert").filter(has_text="IMG_1.jpeg")).to_contain_text(why)

    expect(editor.get_by_text("Safari may erase")).to_be_hidden()
    editor.get_by_label("Name these rules").fill("Cabin")
    button(editor, "Keep").click()
    expect(editor.get_by_text("Safari may erase")).to_be_visible()


def test_house_rules_asked_for_twice_while_they_load_open_once(evening):
    ana = evening.host(script=STRICT_DIALOGS)
    open_game(ana)
    with held_back(ana, "**/editor.js"):
        button(ana, "House rules").evaluate("(button) => { button.click(); button.click(); }")
    expect(ana.get_by_role("dialog", name="House rules")).to_have_count(1)
