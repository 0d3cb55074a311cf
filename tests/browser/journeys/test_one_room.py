"""Everybody in one room: around a big screen, and around one tablet."""

import re

from playwright.sync_api import expect

from support.chromium import HOME_NETWORK_NAME
from tests.browser.ladder_steps import stack_duels
from tests.browser.lobby_steps import host_a_table, pick_game
from tests.browser.table_steps import (
    button,
    called,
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


def test_a_family_shares_one_tablet_in_little_ones(evening, monkeypatch, assert_accessible):
    tablet = evening.device(size="tablet", has_touch=True, is_mobile=True)
    tablet.goto(evening.origin(host=HOME_NETWORK_NAME))
    tablet.get_by_role("link", name="Little ones").tap()
    for animal in "Owl", "Pig", "Cat":
        button(tablet, animal).tap()
    stack_duels(monkeypatch, ["KC JD", "JH", "3S"])
    button(tablet, "Play").tap()
    evening.count_down(tablet)
    expect(tablet.locator(".zone")).to_have_class(["zone bottom", "zone left", "zone top"])

    def flip(name, card):
        evening.flip(tablet, card, by=button(tablet, f"Flip, {name}").tap)

    flip("Owl", "KC")
    flip("Pig", "JH")
    expect(tablet.locator(".pile [data-card]")).to_have_count(1)
    assert_accessible(tablet)
    evening.win_pile(tablet, seat=2, by=button(tablet, "Slap, Cat").tap)
    assert called(tablet, "Jack!") == "Jack! Cat"
    expect_counts(tablet, 1, 0, 3)

    flip("Cat", "3S")
    flip("Owl", "JD")
    evening.win_pile(tablet, seat=2, by=button(tablet, "Slap, Cat").tap)
    expect_ending(tablet, "Cat wins!")
    expect(tablet.locator(".podium li")).to_have_count(3)
    assert not re.search(r"\d", tablet.locator("#over-view").inner_text())
    tablet.get_by_role("link", name="Watch replay").click()
    expect(tablet.get_by_role("table", name="Results")).to_be_visible()
