"""The home page, and the page for what is not there."""

import json

import pytest
from playwright.sync_api import expect

from slapdeck.engine.reading.rules import read_rules
from tests.browser.conftest import SIZES
from tests.browser.lobby_steps import (
    add_player,
    assert_fits,
    code_of,
    deal,
    host_a_table,
    names,
    pick_game,
    play_bots,
    region,
    slaps_shown,
    tab_to,
    unfold,
)
from tests.browser.table_steps import button, next_frame


def test_one_click_starts_each_game_against_bots(server, new_page):
    page = new_page()
    for title, base, bots in [
        ("Egyptian Ratscrew", "ratscrew", 3),
        ("Slapjack", "slapjack", 2),
        ("Snap", "snap", 2),
        ("Beggar-my-neighbour", "beggar", 1),
    ]:
        page.goto(server.url)
        table = server.table(play_bots(page, title))
        expect(page.get_by_role("timer")).to_be_visible()
        assert (table.phase, table.rules.base, table.rules.time_limit) == ("playing", base, 600)
        assert [player.bot for player in table.players] == [None] + ["easy"] * bots


def test_the_bots_level_is_remembered_and_a_double_click_makes_one_table(server, new_page):
    page = new_page()
    page.goto(server.url)
    button(page, "Settings").click()
    page.get_by_label("Hard").check()
    page.reload()
    page.get_by_role("button", name="Play Slapjack").evaluate("b => { b.click(); b.click(); }")
    assert [player.bot for player in server.table(code_of(page)).players] == [None, "hard", "hard"]
    assert len(server.site.directory.rooms) == 1


def test_every_way_to_play_fits_one_screen_of_any_size(server, new_page, assert_accessible):
    page = new_page()
    page.goto(server.url)
    for width, height in [*SIZES.values(), (844, 390), (1366, 768)]:
        page.set_viewport_size({"width": width, "height": height})
        next_frame(page)
        assert_fits(page)
        assert page.evaluate("document.documentElement.scrollHeight") <= height
        assert page.locator(".ways").bounding_box()["width"] > 0.85 * width
    expect(page.get_by_label("10-minute limit")).to_have_count(0)
    unfold(page, "More")
    assert_accessible(page)
    button(page, "Settings").click()
    expect(page.get_by_label("Match me")).to_be_checked()
    assert_accessible(page)


def test_a_code_is_typed_in_any_case_and_a_wrong_one_gets_a_friendly_page(
    server, new_page, assert_accessible
):
    table = server.make_table(name="Ana")
    page = new_page(allow=["404"])
    page.goto(server.url)
    tab_to(page, page.get_by_label("Got a code?"))
    page.keyboard.type("<i>zz</i>\n")
    expect(page.get_by_role("heading", name="Nothing to slap here")).to_be_visible()
    expect(page.locator("main i")).to_have_count(0)
    assert_accessible(page)
    assert_fits(page)

    page.get_by_label("Got a code?").fill(f" {table.code.lower()} ")
    button(page, "Join").click()
    expect(names(page)).to_have_text(["Ana"])
    assert page.url == table.url


def test_a_long_list_is_folded(server, new_page):
    page = new_page()
    kept = [{"name": f"Rules {number}", "base": "snap"} for number in range(5)]
    stored = json.dumps({"version": 1, "kept": kept})
    page.add_init_script(f"localStorage['slapdeck.rules'] = {stored!r}")
    page.goto(server.url)
    rows = region(page, "Your house rules").get_by_role("listitem")
    expect(rows).to_have_count(3)
    unfold(page, "2 more")
    expect(rows).to_have_count(5)


def test_the_servers_own_rules_are_offered_and_start_new_lobbies(make_server, new_page):
    rules = read_rules({"name": "Cabin rules", "slaps": ["double"], "lead": "winner"})
    server = make_server(rules=rules)
    page = new_page()
    page.goto(server.url)
    expect(region(page, "The house game").get_by_role("heading", level=2)).to_have_text(rules.name)
    expect(slaps_shown(page)).to_have_text(["Double"])

    code = host_a_table(page, server.url)
    assert server.table(code).rules == rules
    pick_game(page, "Snap")
    expect(page.get_by_role("heading", level=1)).to_have_text("Snap")
    pick_game(page, "Cabin rules")
    expect(page.get_by_role("heading", level=1)).to_have_text("Cabin rules")
    assert server.table(code).rules == rules


def test_this_devices_games_are_listed(server, evening, assert_accessible):
    page = evening.device()
    waiting = host_a_table(page, server.url, "<b>Ana</b>")
    played = host_a_table(page, server.url)
    pick_game(page, "Slapjack")
    add_player(page, "Ben")
    expect(names(page)).to_have_text(["Ana", "Ben"])
    server.stack_deck(played, ["JH", "2C"], first=1)
    deal(page)
    evening.count_down(page)
    evening.flip(page, "2C")
    evening.flip(page, "JH")
    evening.win_pile(page, by=button(page, "Slap, Ana").click)
    expect(page.get_by_role("heading", name="Ana wins!")).to_be_visible()

    page.goto(server.url)
    unfold(page, "More")
    recent, unfinished = region(page, "Recent games"), region(page, "Unfinished games")
    expect(recent.locator("strong")).to_have_text(["Slapjack: Ana won"])
    expect(recent.get_by_role("link", name="Replay")).to_have_attribute(
        "href", f"/games/{server.table(played).game_id}"
    )
    expect(recent.get_by_role("link", name="Rejoin")).to_have_attribute("href", f"/t/{played}")
    expect(unfinished.get_by_role("listitem")).to_contain_text(["<b>Ana</b>"])
    assert_accessible(page)
    button(unfinished, f"Dismiss {waiting}").click()
    expect(unfinished).to_be_hidden()
    page.goto(f"{server.url}/t/{waiting}")
    expect(button(page, "Deal")).to_be_visible()
    page.goto(server.url)
    unfinished.get_by_role("link", name=f"Rejoin {waiting}").click()
    expect(button(page, "Deal")).to_be_visible()


@pytest.mark.parametrize(
    "storage",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })",
        """for (const name of ["home", "rules", "prefs"]) localStorage[`slapdeck.${name}`] =
            JSON.stringify({ version: 1, level: "wizard", kept: [null, 7], name: {} })""",
    ],
    ids=["blocked", "damaged"],
)
def test_a_table_can_be_hosted_whatever_state_the_storage_is_in(server, new_page, storage):
    page = new_page()
    page.add_init_script(storage)
    host_a_table(page, server.url)
    page.reload()
    expect(button(page, "Deal")).to_be_visible()


def test_a_server_that_has_gone_is_named_as_the_cause(server, new_page):
    page = new_page(allow=["ERR_"])
    page.goto(server.url)
    server.stop()
    button(page, "Play with friends").click()
    expect(page.get_by_role("alert")).to_contain_text("The server cannot be reached")
    server.start()
    button(page, "Play with friends").click()
    expect(button(page, "Deal")).to_be_visible()
