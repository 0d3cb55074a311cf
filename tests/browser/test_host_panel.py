"""What the host can do during a game."""

import pytest
from playwright.sync_api import expect

from tests.browser.lines import FAULTY_LINE, break_line, mend_line
from tests.browser.lobby_steps import (
    deal,
    host_a_table,
    names,
    open_game,
    open_host_controls,
    open_options,
    places,
    sit_down,
    switch,
    unfold,
)
from tests.browser.table_steps import button


@pytest.fixture
def game(server, new_page):
    """Ana has paused a game with Ben, and has her controls open."""
    host = new_page()
    code = host_a_table(host, server.url)
    guest = sit_down(new_page(), server.url, code, "Ben")
    deal(host)
    button(host, "Pause").click()
    expect(guest.get_by_role("heading", name="Paused")).to_be_visible()
    open_host_controls(host)
    expect(names(host)).to_have_text(["Ana", "Ben"])
    return host, guest, code


def test_a_seat_is_handed_to_another_device(game, server, new_page, assert_accessible):
    host, guest, code = game
    spare = new_page()
    spare.goto(f"{server.url}/t/{code}")
    expect(spare.get_by_text("You are watching")).to_be_visible()
    assert_accessible(host)
    places(host).last.click()
    unfold(host.get_by_role("dialog", name="Player"), "Hand this seat to another device")
    host.get_by_role("button", name="Hand to Guest").click()
    expect(button(spare, "Slap")).to_be_visible()
    expect(guest.get_by_text("You are watching")).to_be_visible()
    expect(names(host)).to_have_text(["Ana", "Ben"])


def test_removing_is_asked_first_and_offers_the_lock(game, server, new_page, assert_accessible):
    host, guest, code = game
    places(host).last.click()
    button(host, "Remove from the table").click()
    button(host, "Cancel").click()
    places(host).last.click()
    button(host, "Remove from the table").click()
    host.get_by_label("Also lock the table").check()
    assert_accessible(host)
    assert server.table(code).players[1].name == "Ben"
    button(host, "Remove").click()
    expect(guest.get_by_role("heading", name="You are not at the table")).to_be_visible()
    expect(places(host).last).to_contain_text("bot")
    expect(switch(host, "Lock the table")).to_be_checked()
    stranger = new_page()
    stranger.goto(f"{server.url}/t/{code}")
    expect(stranger.get_by_role("heading", name="This table is locked")).to_be_visible()
    assert server.table(code).phase == "playing"


def test_the_role_is_passed_on_during_a_game(game):
    host, guest, _ = game
    places(host).last.click()
    button(host, "Make host").click()
    button(host.get_by_role("alertdialog"), "Make host").click()
    expect(button(guest, "Resume")).to_be_visible()
    expect(host.get_by_text("Host’s controls")).to_be_hidden()


def test_hints_and_handicaps_change_in_play_and_the_game_can_be_left(game):
    host, guest, _ = game
    switch(host, "Hints").check()
    expect(guest.locator(".bar")).to_contain_text("Hints")
    places(host).first.click()
    host.get_by_role("slider").fill("300")
    button(host, "Done").click()
    expect(guest.locator(".stage")).to_contain_text("+300")

    unfold(host, "Back to the lobby")
    button(host, "Go to the lobby").click()
    expect(guest.get_by_text("Waiting for Ana to deal")).to_be_visible()
    expect(host.get_by_role("dialog")).to_have_count(0)
    open_options(host)
    expect(switch(host, "Hints")).to_be_checked()


@pytest.mark.parametrize("how", ["down", "stalled"])
@pytest.mark.parametrize("in_play", [False, True])
def test_switches_changed_on_a_broken_line_are_sent_on_return(server, new_page, in_play, how):
    host = new_page()
    host.add_init_script(FAULTY_LINE)
    code = host_a_table(host, server.url)
    guest = sit_down(new_page(), server.url, code, "Ben")
    if in_play:
        deal(host)
        open_host_controls(host)
    else:
        open_options(host)
    break_line(host, how)
    changed = [switch(host, name) for name in ("Hints", "Lock the table")]
    for each in changed:
        each.check()
    mend_line(host)
    expect(guest.locator(".bar") if in_play else open_game(guest)).to_contain_text("Hints")
    server.wait_until(lambda: server.table(code)._seating.door.locked)
    stranger = new_page()
    stranger.goto(f"{server.url}/t/{code}")
    expect(stranger.get_by_role("heading", name="This table is locked")).to_be_visible()
    for each in changed:
        expect(each).to_be_checked()
