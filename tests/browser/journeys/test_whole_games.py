"""Both games, from the home page to their winner, with nothing but the players' own taps."""

import re

from playwright.sync_api import expect

from support.chromium import HOME_NETWORK_NAME
from support.links import Link
from support.returning import have_played
from tests.browser.lobby_steps import host_a_table, names, pick_game
from tests.browser.review_steps import caption, racers
from tests.browser.table_steps import (
    button,
    called,
    expect_counts,
    expect_ending,
    expect_top,
    plate,
)


def join_by_code(page, url, code, name):
    page.goto(url)
    page.locator("#code").fill(code.lower())
    button(page, "Join").click()
    page.get_by_label("Your name").fill(name)
    button(page, "Sit down").click()


def test_ratscrew_from_the_invitation_to_the_replay(evening, server, assert_accessible):
    ana, ben = evening.device(size="tv"), evening.device()
    code = host_a_table(ana, server.url)
    join_by_code(ben, server.url, code, "Ben")
    expect(names(ana)).to_have_text(["Ana", "Ben"])
    server.stack_deck(code, ["7H 7D KC 2S", "3C 4D 5H 6C 9S"])
    button(ana, "Deal").click()
    evening.count_down(ana)
    expect(ana.get_by_role("list", name="What to slap").locator("b")).to_have_text(
        ["Double", "Sandwich", "Marriage"]
    )
    expect(ana.locator(".turn")).to_have_text("Your turn")
    expect(ben.locator(".turn")).to_have_text("Ana’s turn")

    evening.flip(ana, "7H")
    evening.flip(ben, "3C")
    evening.slap(ben, seat=1)
    called(ana, "No pattern! Ben puts 2 cards under the pile.")
    expect_counts(ana, 3, 2)
    assert_accessible(ana)

    evening.flip(ana, "7D")
    evening.win_pile(ana, by=ana.locator(".centre").click)
    called(ben, re.compile(r"Sandwich! Ana \d+ ms"))
    expect_counts(ben, 7, 2)

    evening.flip(ben, "6C")
    evening.flip(ana, "KC")
    expect(ben.locator(".turn")).to_have_text("You: 3 chances")
    evening.flip(ben, "9S")
    evening.clock(ana).play_to_the_end()
    expect_ending(ana, "Ana wins!")
    expect_ending(ben, "Ana wins!")
    ana.get_by_role("link", name="Watch replay").click()
    cells = ana.get_by_role("table", name="Results").locator("tbody tr > *")
    time = re.compile(r"^\d+ ms$")
    expect(cells).to_have_text(["Ana", "9", "1", "0", time, time, "Ben", "0", "0", "1", "–", "–"])
    expect(ana.get_by_role("link", name="Download the record")).to_be_visible()
    assert_accessible(ben)

    ben.get_by_role("link", name="Watch replay").click()
    expect(caption(ben)).to_contain_text("The cards are dealt.")
    button(ben, "Next race").click()
    expect(racers(ben)).to_contain_text(["Ana"])


def test_slapjack_by_touch_where_the_quicker_hand_has_the_slower_link(evening, server):
    ana, ben = evening.device(has_touch=True), evening.device(has_touch=True)
    code = host_a_table(ana, evening.origin(host=HOME_NETWORK_NAME))
    assert ana.evaluate("isSecureContext") is False
    pick_game(ana, "Slapjack")
    join_by_code(ben, evening.origin(link=Link(120)), code, "Ben")
    expect(names(ana)).to_have_text(["Ana", "Ben"])
    server.stack_deck(code, ["JC 2D", "JH 9S 8S"])
    button(ana, "Deal").tap()
    evening.count_down(ana)

    evening.race("JC", {ana: 340, ben: 300})
    for page in ana, ben:
        assert called(page, "Jack!") == "Jack! Ben by 0.04 s"
    evening.take_pile(ana)
    expect_counts(ana, 1, 4)

    evening.flip(ben, "JH", by=ben.locator(".flip.ready").tap)
    evening.win_pile(ben, seat=1, by=ben.locator(".centre").tap)
    evening.flip(ana, "2D", by=ana.locator(".flip.ready").tap)
    expect(plate(ben, 0)).to_contain_text("Last chance")
    for card in "9S", "8S", "JC":
        evening.flip(ben, by=ben.locator(".flip.ready").tap)
        expect_top(ana, card)
    evening.win_pile(ben, seat=1)
    expect_ending(ana, "Ben wins!")

    button(ana, "Rematch").tap()
    expect_counts(ben, 26, 26)


def test_one_tap_deals_a_shuffled_game_against_bots_which_ends(evening, server):
    page = evening.device()
    page.goto(server.url)
    have_played(page)
    button(page, "Play Egyptian Ratscrew").click()
    expect_counts(page, 13, 13, 13, 13)
    evening.count_down(page)
    for _ in range(3):
        evening.flip(page)
    evening.watch_to_the_end(page)
    expect(button(page, "Rematch")).to_be_visible()
    page.get_by_role("link", name="Watch replay").click()
    cards = page.get_by_role("table", name="Results").locator("tbody tr > :nth-child(2)")
    expect(cards).to_have_count(4)
    assert sum(map(int, cards.all_text_contents())) <= 52
    page.get_by_role("link", name="Slapdeck home").click()
    expect(page.locator("#recent li")).to_have_count(1)
