"""Wins and results are not lost."""

from playwright.sync_api import expect

from tests.browser.lobby_steps import (
    ONE_SLAP,
    go_away,
    go_out_among_bots,
    open_game,
    open_host_controls,
    open_options,
    play_to_the_end,
    region,
    unfold,
)
from tests.browser.table_steps import (
    button,
    expect_counts,
    expect_ending,
    expect_running,
)

GAMES_KEPT = "import('/static/core/tables.js').then((m) => m.knownTables()[0].games)"
SET_HIDDEN = """(value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def scores(page):
    return region(page, "Games won").get_by_role("listitem")


def test_match_wins_are_kept_until_the_host_clears_them(evening, assert_accessible):
    ana = evening.host(ONE_SLAP | {"match_to": 3})
    ben = evening.guest("Ben")
    evening.deal(["JC 2D", "5H"])
    evening.flip(ana, "JC")
    evening.win_pile(ben, seat=1)
    expect(ana.locator(".match-score")).to_have_text(["1 of 3"])
    button(ben, "Sit out").click()
    button(ana, "Settings").click()
    open_options(ana)
    expect(scores(ana)).to_have_text(["BenSitting out11 of 3", "Ana0"])
    open_game(ana).get_by_label("Games to win").select_option("First to 5")
    ben.get_by_label("Your name").fill("Ben")
    button(ben, "Sit down").click()
    for page in (ana, ben):
        open_options(page)
        expect(scores(page)).to_have_text(["Ben11 of 5", "Ana0"])
    expect(button(ben, "Clear the score")).to_be_hidden()
    assert_accessible(ana)

    evening.deal()
    open_host_controls(ana)
    unfold(ana, "Back to the lobby")
    button(ana, "Go to the lobby").click()
    open_options(ana)
    open_options(ben)
    expect(scores(ana)).to_have_text(["Ben11 of 5", "Ana0"])

    button(ana, "Clear the score").click()
    button(ana, "Cancel").click()
    open_game(ana).get_by_label("Games to win").select_option("First to 3")
    expect(scores(ben)).to_have_text(["Ben11 of 3", "Ana0"])
    button(open_options(ana), "Clear the score").click()
    button(ana, "Clear it").click()
    expect(region(ben, "Games won")).to_be_hidden()


def test_the_tally_runs_across_rematches(evening):
    ana = evening.host(ONE_SLAP)
    ben = evening.guest("Ben")
    for wins in ([], ["2 wins"]):
        play_to_the_end(evening)
        expect_ending(ben, "Ana wins!")
        expect(ben.locator(".match-score")).to_have_text(wins)
        expect_ending(ana, "Ana wins!")
    evening.deal()
    ben.reload()
    expect_running(ben)
    expect(region(ben, "While you were away")).to_be_hidden()


def test_a_player_who_was_away_sees_the_result_and_loses_no_slap(evening, assert_accessible):
    ana = evening.host(ONE_SLAP)
    ben = evening.guest("Ben")
    evening.deal(["JC 2D", "5H"])
    expect_running(ben)
    missed = evening.server.table(evening.table.code).game_id
    go_away(evening, ben, seat=1)
    evening.flip(ana, "JC")
    evening.win_pile(ana)
    expect_ending(ana, "Ana wins!")
    evening.deal(["JD 2D", "5H"])

    ben.goto(evening.table.url)
    news = region(ben, "While you were away")
    expect(news).to_contain_text("Last game: Ana wins!")
    assert ben.evaluate(GAMES_KEPT) == [missed]
    assert_accessible(ben)
    ben.reload()
    button(ben, "See result").click()
    expect(ben.get_by_role("dialog").locator(".podium bdi")).to_have_text(["Ana", "Ben"])
    assert_accessible(ben)
    button(ben, "Close").click()
    expect(news).to_be_hidden()

    ben.evaluate("localStorage.removeItem('slapdeck.results-seen')")
    ben.reload()
    expect(news).to_be_visible()
    expect_counts(ben, 2, 1)
    evening.flip(ana, "JD")
    evening.win_pile(ben, seat=1, by=lambda: ben.keyboard.press("Space"))
    expect_ending(ben, "Ben wins!")
    expect(news).to_be_hidden()


def test_a_result_that_came_while_the_tab_was_hidden_is_offered_later(evening):
    ana = evening.host(ONE_SLAP)
    table = evening.server.table(evening.table.code)
    ben = evening.guest("Ben")
    ben.evaluate(SET_HIDDEN, True)
    evening.server.wait_until(lambda: table.players[1].member.hidden)
    play_to_the_end(evening)
    button(ana, "Settings").click()
    expect(button(ana, "Deal")).to_be_visible()
    ben.evaluate(SET_HIDDEN, False)
    news = region(ben, "While you were away")
    expect(news).to_contain_text("Last game: Ana wins!")
    button(ben, "Dismiss").click()
    expect(news).to_be_hidden()


def test_play_again_keeps_the_wins_in_the_match(evening):
    ana = evening.host(ONE_SLAP | {"match_to": 3}, bots=["kid", "kid"])
    evening.deal(["JC 2D", "5H", "7H"])
    evening.race("JC", {ana: 150})
    evening.take_pile()
    expect_ending(ana, "Ana wins!")
    go_out_among_bots(evening)
    expect(button(ana, "Play again")).to_be_visible()
    ana.reload()
    button(ana, "Play again").click()
    expect(button(ana, "Slap")).to_be_visible()
    open_host_controls(ana)
    unfold(ana, "Back to the lobby")
    button(ana, "Go to the lobby").click()
    open_options(ana)
    expect(scores(ana).first).to_have_text("Ana11 of 3")
