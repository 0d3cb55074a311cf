"""A device's seats and its history outlast one-click games, absence and a new release."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.lobby_steps import (
    code_of,
    go_away,
    host_a_table,
    names,
    play_bots,
    region,
    sit_down,
)
from tests.browser.table_steps import button, expect_ending, send

FIRST_RELEASE = Path(__file__).parent / "samples" / "first-release-storage.json"
"""All of `localStorage` after an evening with the first release."""

# What so many finished one-click games leave behind, at tables that have since closed.
ONE_CLICK_GAMES = """async (count) => {
  const { rememberTable, rememberGame } = await import("/static/core/tables.js");
  for (let number = 0; number < count; number++) {
    const code = `Q${number}`;
    rememberTable(code, "token", { quick: true });
    rememberGame(code, number.toString(16).padStart(24, "0"));
  }
}"""


def ben_wins(evening, before_the_end=lambda: None):
    """A game between Ana and Ben, in which Ana has nothing to do after her first card."""
    ana = evening.host({"base": "slapjack", "slap_limit": 1})
    ben = evening.guest("Ben")
    evening.deal(["2D 3D", "JH 6S"])
    evening.flip(ana, "2D")
    before_the_end()
    evening.flip(ben, "JH")
    evening.win_pile(ben, seat=1)
    expect_ending(ben, "Ben wins!")
    return ana


def recent(page):
    page.locator("#more").evaluate("(more) => { more.open = true; }")
    return region(page, "Recent games").locator("strong")


def test_one_click_games_push_out_neither_a_seat_nor_the_history(server, evening):
    ana = ben_wins(evening)
    expect_ending(ana, "Ben wins!")
    waiting = host_a_table(ana, server.url)
    ana.goto(server.url)
    ana.evaluate(ONE_CLICK_GAMES, 300)
    for _ in range(4):
        play_bots(ana, "Snap")
        ana.goto(server.url)

    expect(recent(ana)).to_have_text(["Slapjack: Ben won"])
    unfinished = region(ana, "Unfinished games")
    expect(unfinished.locator("li")).to_have_count(5)
    unfinished.get_by_role("link").first.click()
    assert code_of(ana) == waiting
    expect(button(ana, "Deal")).to_be_visible()


def test_a_one_click_table_that_a_friend_joins_is_kept_like_any_other(server, evening, new_page):
    page = evening.device()
    page.goto(server.url)
    code = play_bots(page, "Snap")
    expect(page.get_by_role("timer")).to_be_visible()
    send(page, "to_lobby")
    sit_down(new_page(), server.url, code, "Ben")
    expect(names(page).last).to_have_text("Ben")
    page.goto(server.url)
    page.evaluate(ONE_CLICK_GAMES, 300)
    page.goto(f"{server.url}/t/{code}")
    expect(button(page, "Deal")).to_be_visible()


def test_games_beyond_the_first_hundred_are_a_tap_away(server, evening):
    ana = ben_wins(evening)
    expect_ending(ana, "Ben wins!")
    ana.goto(f"{server.url}/healthz")
    ana.evaluate(ONE_CLICK_GAMES.replace("{ quick: true }", "{}"), 120)
    ana.goto(server.url)
    earlier = button(ana, "Show earlier games")
    games = recent(ana)
    expect(earlier).to_be_visible()
    expect(games).to_have_count(0)
    earlier.click()
    expect(recent(ana)).to_have_text(["Slapjack: Ben won"])
    expect(earlier).to_be_hidden()


def test_a_game_that_ended_while_away_is_listed_and_outlasts_its_table(server, evening):
    ana = ben_wins(evening, lambda: go_away(evening, evening.ana, seat=0))
    ana.goto(server.url)
    expect(recent(ana)).to_have_text(["Slapjack: Ben won"])
    expect(ana.get_by_role("link", name=f"Rejoin {evening.table.code}")).to_be_visible()
    ana.evaluate("localStorage.removeItem('slapdeck.tables')")
    ana.reload()
    expect(recent(ana)).to_have_text(["Slapjack: Ben won"])


def test_what_the_first_release_stored_opens_whole(server, evening, new_page):
    ben_wins(evening)
    played, waiting = evening.table, server.make_table(name="Zoë")
    text = FIRST_RELEASE.read_text("utf-8")
    # The sample's tables were on another server, so these stand in for them.
    old = json.loads(json.loads(text)["slapdeck.tables"])["tables"]
    text = text.replace(old[0]["games"][0], server.table(played.code).game_id)
    for stored, live in zip(old, (played, waiting), strict=True):
        text = text.replace(stored["code"], live.code).replace(stored["token"], live.token)

    page = new_page()
    page.goto(f"{server.url}/healthz")
    page.evaluate("(stored) => Object.assign(localStorage, stored)", json.loads(text))
    page.goto(server.url)
    expect(page.get_by_text("Playing as Zoë")).to_be_visible()
    button(page, "Settings").click()
    expect(page.get_by_label("Hard")).to_be_checked()
    button(page, "Close").click()
    expect(page.locator("html.four-colour")).to_be_attached()
    expect(recent(page)).to_have_text(["Slapjack: Ben won"])
    for table in (played, waiting):
        expect(page.get_by_role("link", name=f"Rejoin {table.code}")).to_be_visible()

    page.evaluate(ONE_CLICK_GAMES, 300)
    button(region(page, "Your house rules"), "Set up a table").click()
    table = server.table(code_of(page))
    assert (table.rules.name, table.rules.custom) == ("Cabin rules", {"six_seven": "6 7"})
    expect(names(page)).to_have_text(["Zoë"])
    page.goto(waiting.url)
    expect(button(page, "Deal")).to_be_visible()
    page.goto(server.url)
    expect(recent(page)).to_have_text(["Slapjack: Ben won"])
