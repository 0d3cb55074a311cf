"""Pattern words and the rarer settings, from the editor to the table."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.lobby_steps import (
    assert_fits,
    host_a_table,
    open_editor,
    slaps_shown,
    switch,
    unfold,
)
from tests.browser.table_steps import button, code_of


@pytest.fixture
def host(server, new_page):
    page = new_page(allow=["status of 4"])
    host_a_table(page, server.url)
    return page


def tap(editor, *keys):
    for key in keys:
        button(editor, key).click()


def unfold_to(control):
    """Opens the folds that a control lies in, from the outside in."""
    for title in control.locator("xpath=ancestor::details/summary").all():
        if title.locator("..").get_attribute("open") is None:
            title.click()
    return control


def expect_rules(server, page, **settings):
    """The editor shows a change before the table has heard of it."""
    table = server.table(code_of(page))
    server.wait_until(lambda: {key: getattr(table.rules, key) for key in settings} == settings)
    return table.rules


def test_a_pattern_is_tapped_together_with_its_example_and_odds(server, host, assert_accessible):
    editor = open_editor(host)
    unfold(editor, "Make your own pattern")
    unfold(editor, "Suits, colours and more")
    trial = editor.locator(".maker-trial")
    tap(editor, "Pick any card", "Same rank", "Same rank")
    expect(trial).to_contain_text(re.compile("once in 4[23]0 cards"))  # 51 * 50 / (3 * 2) is 425.
    cards = [card.get_attribute("data-card") for card in trial.locator("[data-card]").all()]
    assert (len(cards), len({card[:-1] for card in cards})) == (3, 1)

    tap(editor, "or", "Pick queen", "Pick a spade")
    expect(trial).to_contain_text(re.compile("once in 4[67] cards"))  # 46.4, which is sampled.
    assert_fits(host)
    assert_accessible(host)
    editor.get_by_label("Call it").fill("Ours")
    tap(editor, "Add pattern", "Done")
    expect(slaps_shown(host).last).to_have_text("Ours")
    expect_rules(server, host, custom={"Ours": "* same same | QS"})


def test_a_phone_shows_what_is_being_built_and_an_unnamed_pattern_can_be_called_out(server, host):
    editor = open_editor(host)
    unfold(editor, "Make your own pattern")
    unfold(editor, "Suits, colours and more")
    preview = editor.locator(".maker-preview")
    for number, last in enumerate(["Same suit", "One lower"], 1):
        tap(editor, "Red", last)
        expect(preview).to_have_text(f"Red{last}")
        expect(preview).to_be_in_viewport(ratio=1)
        button(editor, "Add pattern").dblclick()
        expect(preview).to_have_text(f"“House rule {number}” is in the rules.")
        expect(preview).to_be_in_viewport(ratio=1)
    expect_rules(server, host, custom={"House rule 1": "red suited", "House rule 2": "red down"})


def test_a_pattern_that_can_never_appear_is_refused_with_the_reason(server, host):
    editor = open_editor(host)
    unfold(editor, "Make your own pattern")
    tap(editor, "Pick 7", "Pick joker")
    expect(editor.locator(".maker-trial")).to_contain_text("needs a joker")
    tap(editor, "Add pattern")
    expect(editor.locator(".editor-foot")).to_contain_text("needs a joker")
    assert server.table(code_of(host)).rules.custom == {}


def test_well_known_rules_are_a_start_for_the_rarer_settings(server, host):
    editor = open_editor(host)
    unfold(editor, "Start from well-known rules")
    tap(editor, "French Bataille corse")
    expect(button(editor, "French Bataille corse")).to_have_attribute("aria-pressed", "true")
    expect(editor.get_by_label("Is fined")).to_be_hidden()
    unfold_to(editor.get_by_label("Is fined")).check()
    unfold_to(editor.get_by_label("Chances after joker")).fill("5")
    unfold_to(editor.get_by_label("Cards that stop a challenge"))
    ten = button(editor.get_by_role("group", name="Cards that stop a challenge"), "10")
    ten.click()
    expect(ten).to_have_attribute("aria-pressed", "true")
    tap(editor, "Done")
    expect(host.get_by_role("listitem").filter(has_text="Stopper").first).to_be_attached()
    rules = expect_rules(server, host, penalty="give_each", late_slap="fined", stoppers=("10",))
    assert rules.challenges["JK"] == 5


def test_quick_play_can_drop_its_time_limit(server, new_page):
    page = new_page()
    page.goto(server.url)
    page.locator("#settings").click()
    switch(page, "10-minute limit").uncheck()
    page.reload()
    button(page, "Play Slapjack").click()
    expect(page.locator(".stage .pile")).to_be_visible()
    table = server.table(code_of(page))
    assert (table.phase, table.rules.time_limit) == ("playing", None)
