"""House rules, from the idea on one phone to a pile won by them on another."""

import re

from playwright.sync_api import expect

from tests.browser.lobby_steps import (
    host_a_table,
    make_pattern,
    names,
    open_editor,
    open_game,
    region,
    rename,
    sit_down,
    slaps_shown,
    unfold,
)
from tests.browser.table_steps import button, called, code_of, expect_counts

PATTERN = "Six <i>seven</i>"


def test_a_pattern_of_ones_own_is_kept_shared_and_wins_a_pile(evening, server):
    ana, ben = evening.device(), evening.device()
    host_a_table(ana, server.url)
    editor = open_editor(ana)
    unfold(editor, "Make your own pattern")
    make_pattern(editor, ["6", "7"], PATTERN)
    expect(editor.get_by_label("Call it")).to_have_value("")
    editor.get_by_label("Name these rules").fill("Cabin rules")
    button(editor, "Keep").click()
    expect(ana.locator(".lobby h1")).to_have_text("Cabin rules")
    button(editor, "Share a link").click()
    link = editor.get_by_label("Link to these rules").input_value()
    ana.goto(server.url)
    expect(region(ana, "Your house rules")).to_contain_text("Cabin rules")

    ben.goto(link)
    offer = region(ben, "Shared with you")
    expect(slaps_shown(offer).last).to_have_text(PATTERN)
    button(offer, "Set up a table").click()
    code = code_of(ben)
    rename(ben, "Ben")
    sit_down(ana, server.url, code, "Ana")
    expect(names(ana)).to_have_text(["Ben", "Ana"])
    open_game(ana)
    expect(slaps_shown(ana).last).to_have_text(PATTERN)
    expect(slaps_shown(ana).last.get_by_role("img", name="6, 7")).to_be_visible()

    server.stack_deck(code, ["6H 2C 3C", "7S 4D 9D"])
    button(ben, "Deal").click()
    evening.count_down(ben)
    evening.flip(ben, "6H")
    evening.flip(ana, "7S")
    evening.win_pile(ben)
    for page in ana, ben:
        called(page, re.compile(r"Six <i>seven</i>! Ben \d+ ms"))
    expect_counts(ana, 4, 2)
