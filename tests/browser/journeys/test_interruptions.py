"""A game outlasts what happens to its pages and to its server."""

from playwright.sync_api import expect

from support.chromium import HOME_NETWORK_NAME
from tests.browser.lobby_steps import host_a_table, names, pick_game, sit_down
from tests.browser.table_steps import (
    button,
    called,
    expect_counts,
    expect_ending,
    expect_top,
    plate,
)

LOST_LINE = ["WebSocket connection", "ERR_CONNECTION"]


def test_a_game_survives_a_reload_and_a_restart_of_the_server(evening, server, assert_accessible):
    ana, ben = evening.device(allow=LOST_LINE), evening.device(allow=LOST_LINE, has_touch=True)
    code = host_a_table(ana, server.url)
    pick_game(ana, "Slapjack")
    sit_down(ben, evening.origin(host=HOME_NETWORK_NAME), code, "Ben")
    expect(names(ana)).to_have_text(["Ana", "Ben"])
    server.stack_deck(code, ["2D 3D", "JH JS 7S"])
    button(ana, "Deal").click()
    evening.count_down(ana)
    evening.flip(ana, "2D")

    ben.reload()
    expect_top(ben, "2D")
    expect(plate(ben, 1)).to_contain_text("You")
    expect_counts(ben, 1, 3)

    server.stop()
    expect(ben.locator("#connection")).to_have_text("Connection lost. Reconnecting…")
    server.start()
    for page in ana, ben:
        expect(page.locator(".pause-overlay")).to_contain_text("The server has restarted")
    expect(button(ben, "Resume")).to_be_hidden()
    expect(ben.locator(".pause-overlay")).to_contain_text("Waiting for Ana, the host, to resume")
    assert_accessible(ana)

    button(ana, "Resume").click()
    evening.count_down(ana)
    expect_top(ben, "2D")
    evening.flip(ben, "JH", by=ben.locator(".flip.ready").tap)
    evening.win_pile(ben, seat=1, by=ben.locator(".centre").tap)
    called(ana, "Jack! Ben")
    expect_counts(ana, 1, 4)

    evening.flip(ana, "3D")
    evening.flip(ben, "JS", by=ben.locator(".flip.ready").tap)
    evening.win_pile(ben, seat=1, by=ben.locator(".centre").tap)
    for page in ana, ben:
        expect_ending(page, "Ben wins!")
