"""Everybody in one room: around a big screen, and around one tablet."""

import re

from playwright.sync_api import expect

from support.chromium import HOME_NETWORK_NAME
from tests.browser.lobby_steps import add_player, host_a_table, names, pick_game, rename, unfold
from tests.browser.table_steps import (
    button,
    called,
    code_of,
    expect_counts,
    expect_ending,
    expect_top,
)


def test_two_phones_play_on_a_big_screen(evening, server, assert_accessible):
    ana, ben = evening.device(has_touch=True), evening.device(has_touch=True)
    tv = evening.device(size="tv")
    code = host_a_table(ana, server.url)
    pick_game(ana, "Slapjack")
    tv.goto(f"{evening.origin(host=HOME_NETWORK_NAME)}/t/{code}/screen")
    expect(tv.locator(".invite-code")).to_have_text(code)
    scanned = tv.get_by_role("img", name="QR code").get_attribute("src").split("qr.svg")[1]
    ben.goto(f"{server.url}/t/{code}{scanned}")
    ben.get_by_label("Your name").fill("Ben")
    button(ben, "Sit down").tap()
    expect(ben.get_by_label("I am watching the big screen").first).to_be_checked()
    ana.get_by_label("I am watching the big screen").check()
    expect(tv.get_by_role("list", name="Players").locator("bdi")).to_have_text(["Ana", "Ben"])
    assert_accessible(tv)

    server.stack_deck(code, ["2C", "JH 6S"])
    button(ana, "Deal").tap()
    evening.count_down(ana)
    clock = evening.clock(ana)
    for phone, card in (ana, "2C"), (ben, "JH"):
        clock.to_a_persons_turn()
        clock.match_clocks()
        evening.flip(phone, by=phone.locator(".flip.ready").tap)
        expect_top(tv, card)
    expect(ben.get_by_text("Watch the big screen")).to_be_visible()
    expect(ben.locator(".pile")).to_be_hidden()
    expect(button(tv, "Slap")).to_be_hidden()
    assert_accessible(ben)

    clock.match_clocks()
    evening.slap(ben, seat=1, by=button(ben, "Slap").tap)
    called(tv, "Jack! Ben")
    assert_accessible(tv)
    evening.take_pile(ben)
    expect_ending(tv, "Ben wins!")

    button(ben, "Rematch").tap()
    expect_counts(tv, 26, 26)
    expect(ben.get_by_text("Watch the big screen")).to_be_visible()
    tv.close()
    evening.count_down(ben)
    expect(ben.locator(".pile")).to_be_visible()


def test_a_family_shares_one_tablet_in_little_ones(evening, server, assert_accessible):
    tablet = evening.device(size="tablet", has_touch=True, is_mobile=True)
    tablet.goto(evening.origin(host=HOME_NETWORK_NAME))
    tablet.get_by_role("button", name="Little ones").tap()
    code = code_of(tablet)
    rename(tablet, "Ana")
    expect(names(tablet)).to_have_text(["Ana"])
    for name in "Ben", "Cy":
        add_player(tablet, name)
    server.stack_deck(code, ["KC JD", "JH", "3S"])
    button(tablet, "Deal").tap()
    evening.count_down(tablet)
    expect(tablet.locator(".zone")).to_have_class(["zone bottom", "zone left", "zone top"])

    def flip(name, card):
        evening.flip(tablet, card, by=button(tablet, f"Flip, {name}").tap)

    flip("Ana", "KC")
    flip("Ben", "JH")
    expect(tablet.locator(".pile [data-card]")).to_have_count(1)
    assert_accessible(tablet)
    evening.win_pile(tablet, seat=2, by=button(tablet, "Slap, Cy").tap)
    assert called(tablet, "Jack!") == "Jack! Cy"
    expect_counts(tablet, 1, 0, 3)

    flip("Cy", "3S")
    flip("Ana", "JD")
    evening.win_pile(tablet, seat=2, by=button(tablet, "Slap, Cy").tap)
    expect_ending(tablet, "Cy wins!")
    expect(tablet.locator(".cheer li")).to_have_count(3)
    assert not re.search(r"\d", tablet.locator("#over-view").inner_text())
    unfold(tablet, "For grown-ups")
    expect(tablet.get_by_role("table", name="Results")).to_be_visible()
