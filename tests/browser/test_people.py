"""Animals, the order of the seats, the host's role and the door."""

import pytest
from playwright.sync_api import expect

from tests.browser.lobby_steps import (
    ONE_SLAP,
    assert_fits,
    close_dialogs,
    host_a_table,
    names,
    open_game,
    open_options,
    places,
    play_to_the_end,
    region,
    remove_bot,
    rename,
    switch,
)
from tests.browser.table_steps import button, expect_ending, expect_running, plate, send

TABLES = "import('/static/core/tables.js')"
REMEMBERED = "import('/static/core/people/household.js').then((m) => m.rememberedPlayers())"


def confirm(page, answer):
    button(page.get_by_role("alertdialog"), answer).click()


def ask_to_join(page, name):
    page.get_by_label("Your name").fill(name)
    button(page, "Ask to join").click()
    expect(page.get_by_role("heading", name="Asking the host")).to_be_visible()


def test_a_player_chooses_an_animal_and_the_device_remembers_it(evening, assert_accessible):
    ana = evening.host(bots=["kid"])
    ben = evening.guest("Ben")
    table = evening.server.table(evening.table.code)
    anas, bots, _ = (player.animal for player in table.players)
    places(ben).last.click()
    expect(ben.get_by_role("group", name="Animal").get_by_role("button")).to_have_count(12)
    expect(button(ben, anas)).to_be_disabled()
    button(ben, bots).click()
    expect(button(ben, bots)).to_have_attribute("aria-pressed", "true")
    assert_accessible(ben)
    assert_fits(ben)
    ben.get_by_label("Name", exact=True).fill("👨‍👩‍👧‍👦👨‍👩‍👧‍👦 Ben")
    button(ben, "Done").click()
    button(ben, "Rename").click()
    expect(names(ben).last).to_have_text("👨‍👩‍👧‍👦👨‍👩‍👧‍👦 Ben")
    [person] = ben.evaluate(REMEMBERED)
    assert (person["name"], person["animal"]) == ("👨‍👩‍👧‍👦👨‍👩‍👧‍👦 Ben", bots)

    face = places(ana).last.locator(".avatar").inner_html()
    remove_bot(ana, "Biscuit")
    expect(places(ana)).to_have_count(2)
    assert places(ana).last.locator(".avatar").inner_html() == face


def test_the_host_reorders_and_shuffles_the_seats(evening, assert_accessible):
    line = evening.new_line()
    ana = evening.host(bots=["kid"], line=line)
    ben = evening.guest("Ben")
    expect(button(ben, "Settings")).to_be_hidden()
    button(open_options(ana), "Seat order").click()
    expect(ana.locator(".seat-order bdi")).to_have_text(["Ana", "Biscuit", "Ben"])
    line.stall()
    button(ana, "Move Ben up").dblclick()
    line.flow()
    expect(names(ben)).to_have_text(["Ana", "Ben", "Biscuit"])
    expect(ana.locator(".seat-order bdi")).to_have_text(["Ana", "Ben", "Biscuit"])
    expect(button(ana, "Move Ben up")).to_be_focused()
    assert_accessible(ana)
    ana.keyboard.press("Enter")
    expect(names(ben)).to_have_text(["Ben", "Ana", "Biscuit"])

    button(ana, "Shuffle").click()
    expect(names(ben)).not_to_have_text(["Ben", "Ana", "Biscuit"])
    assert sorted(names(ben).all_text_contents()) == ["Ana", "Ben", "Biscuit"]


def test_a_removed_device_stays_out_until_the_host_lets_it_back(evening, assert_accessible):
    ana = evening.host()
    ben = evening.guest("Ben")
    places(ana).last.click()
    button(ana, "Remove from the table").click()
    confirm(ana, "Remove")
    expect(button(ben, "Ask to come back")).to_be_visible()
    ben.reload()
    expect(button(ben, "Ask to come back")).to_be_visible()
    assert_accessible(ben)
    button(ben, "Ask to come back").click()
    expect(region(ana, "Asking to join")).to_contain_text("Ben asks to come back.")
    assert_accessible(ana)
    button(ana, "No").click()
    expect(ben.get_by_text("The host has not let you in.")).to_be_visible()
    expect(region(ana, "Asking to join")).to_be_hidden()

    button(open_options(ana), "Let Ben in").click()
    expect(ana.get_by_role("list", name="Kept out")).to_be_hidden()
    ben.reload()
    expect(button(ben, "Sit down")).to_be_visible()


@pytest.mark.parametrize("phase", ["lobby", "playing", "over"])
def test_a_newcomer_asks_at_a_locked_table(evening, phase):
    ana = evening.host(ONE_SLAP)
    ben = evening.guest("Ben")
    open_options(ana)
    switch(ana, "Lock the table").check()
    expect(open_game(ben).get_by_text("Locked", exact=True)).to_be_visible()
    close_dialogs(ana)
    if phase == "playing":
        evening.deal()
        pile = ana.locator(".centre").bounding_box()
    elif phase == "over":
        play_to_the_end(evening)
        expect_ending(ana, "Ana wins!")

    cy = evening.visit()
    ask_to_join(cy, "Cy")
    door = region(ana, "Asking to join")
    expect(door).to_contain_text("Cy asks to join.")
    expect(door).to_be_in_viewport(ratio=1)
    expect(region(ben, "Asking to join")).to_be_hidden()
    if phase == "playing":
        box = door.bounding_box()
        assert ana.locator(".centre").bounding_box() == pile
        assert box["y"] + box["height"] <= pile["y"]
    button(ana, "Let in").dblclick()
    expect(cy.locator("body")).to_have_attribute("data-view", phase)
    expect(door).to_be_hidden()
    expect(ana.get_by_role("dialog")).to_have_count(0)
    if phase == "playing":
        expect_running(ana)


def test_a_big_screen_asks_at_a_locked_table(evening):
    ana = evening.host()
    send(ana, "lock", locked=True)
    open_options(ana)
    expect(switch(ana, "Lock the table")).to_be_checked()
    close_dialogs(ana)
    tv = evening.visit("/screen", size="tv")
    button(tv, "Ask to join").click()
    expect(region(ana, "Asking to join")).to_contain_text("A big screen asks to join.")
    button(ana, "Let in").click()
    expect(names(tv)).to_have_text(["Ana"])


def test_a_friend_who_joins_a_one_click_game_makes_it_a_table_to_keep(evening):
    ana = evening.host(bots=["kid"])
    evening.deal(["2D 3D", "4S 5S"])
    kept = [evening.table.code, evening.table.token, {"quick": True}]
    ana.evaluate(f"(kept) => {TABLES}.then((m) => m.rememberTable(...kept))", kept)
    ben = evening.visit()
    button(ben, "Join in").click()
    ben.get_by_role("textbox", name="Name").fill("Ben")
    is_quick = f"{TABLES}.then((m) => m.knownTables()[0].quick)"
    assert ana.evaluate(is_quick) is True
    ben.locator(".takeover").click()
    expect(plate(ana, 1)).to_contain_text("Ben")
    assert ana.evaluate(is_quick) is False


def test_a_name_typed_later_does_not_replace_the_player_whose_animal_was_picked(server, new_page):
    page = new_page()
    host_a_table(page, server.url)
    places(page).first.click()
    button(page, "whale").click()
    expect(button(page, "whale")).to_have_attribute("aria-pressed", "true")
    button(page, "Done").click()
    rename(page, "Gran")
    remembered = page.evaluate(REMEMBERED)
    assert [person["name"] for person in remembered] == ["Ana", "Gran"]
    assert remembered[0]["animal"] == "whale"
