"""The oldest browsers play without what they lack, and older ones are told so."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from slapdeck.text import language
from tests.browser.lobby_steps import ONE_SLAP, places
from tests.browser.review_steps import caption, racers
from tests.browser.table_steps import button, expect_ending

OLDEST = Path(__file__).with_name("oldest.js")
TOO_OLD = "This browser is too old for Slapdeck"
GECKO, APPLE = "-moz-appearance", "Apple Computer, Inc."


@pytest.fixture
def old_page(new_page, evening):
    def open_page(**device):
        page = new_page(**device)
        page.context.add_init_script(path=OLDEST)
        return page

    evening.new_page = open_page
    return open_page


def test_a_game_its_replay_and_a_drill_need_nothing_newer(old_page, evening, server):
    ana = evening.host(ONE_SLAP)
    ben = evening.guest("Ben")
    assert ana.evaluate("[window.structuredClone, [].findLast]") == [None, None]
    evening.deal(["2C JC 3C", "5H 6H"])
    evening.flip(ana, "2C")
    evening.flip(ben, "5H")
    evening.flip(ana, "JC")
    evening.win_pile(ana)
    expect_ending(ana, "Ana wins!")
    expect(ana.locator(".awards .now").first).to_be_visible()
    ana.get_by_role("link", name="Watch replay").click()
    expect(caption(ana)).to_contain_text("The cards are dealt.")
    button(ana, "Next race").click()
    expect(racers(ana)).to_have_count(1)

    ben.goto(f"{server.url}/drill")
    button(ben, "Start the minute").click()
    expect(ben.locator(".pile [data-card]").first).to_be_visible()
    ben.keyboard.press("Space")
    expect(ben.get_by_role("status").locator(".news")).to_be_visible()


def test_escape_cancels_a_question_and_gives_the_focus_back_to_the_stage(evening):
    ana = evening.host()
    ben = evening.guest("Ben")
    evening.guest("Cy")
    face, question = ana.locator(".place-face").nth(2), ana.get_by_role("alertdialog")
    face.click()
    button(ana, "Remove from the table").click()
    expect(button(question, "Cancel")).to_be_focused()
    ana.keyboard.press("Escape")
    expect(ana.locator("dialog[open]")).to_have_count(0)
    expect(places(ana)).to_have_count(3)
    face.click()
    button(ana, "Remove from the table").click()
    question.locator(".danger").click()
    expect(places(ana)).to_have_count(2)

    evening.deal(["2C", "5H"])
    ben.keyboard.press("Escape")
    expect(ben.get_by_role("dialog")).to_be_visible()
    ben.keyboard.press("Escape")
    expect(ben.locator("dialog[open]")).to_have_count(0)
    expect(ben.locator(".stage")).to_be_focused()


def pretend(page, properties, vendor="", sorts=False):
    """Answer the page's questions as a browser that knows only these CSS properties."""
    page.add_init_script(f"""
      CSS.supports = (property) => {json.dumps(properties)}.includes(property);
      Object.defineProperty(navigator, "vendor", {{ value: {json.dumps(vendor)} }});
      if (!{json.dumps(sorts)}) delete Array.prototype.toSorted;""")


@pytest.mark.parametrize(
    ("browser_is", "plays"),
    [
        pytest.param((["aspect-ratio"], APPLE), False, id="Safari 15.3"),
        pytest.param((["aspect-ratio", "contain"], APPLE), True, id="Safari 15.4"),
        pytest.param((["contain"],), False, id="Chromium 93"),
        pytest.param((["contain", "scrollbar-gutter"],), True, id="Chromium 94"),
        pytest.param(([GECKO, "scrollbar-gutter"],), False, id="Firefox 114"),
        pytest.param(([GECKO, "scrollbar-gutter"], "", True), True, id="Firefox 115"),
    ],
)
def test_an_older_browser_is_told_in_its_language_and_stays_off_the_table(
    server, new_page, browser_is, plays
):
    page = new_page(locale="de")
    pretend(page, *browser_is)
    page.goto(server.make_table().url, wait_until="commit")
    message = page.get_by_text(language("de").forms(TOO_OLD)[0])
    if plays:
        expect(page.locator(".lobby")).to_be_visible()
        expect(message).to_be_hidden()
    else:
        expect(message).to_be_visible()
        page.wait_for_function("() => document.readyState === 'complete'")
        expect(page.locator("#table")).to_have_count(0)
