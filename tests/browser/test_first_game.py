"""A new device's short first game."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from slapdeck.host import routes
from slapdeck.table.table import Table
from tests.browser.lobby_steps import assert_fits
from tests.browser.table_steps import button, code_of, expect_top

SKIP = "Skip to the real game"
FIRST_RELEASE = Path(__file__).parent / "samples/first-release-storage.json"


@pytest.fixture
def duel(evening, server, monkeypatch):
    """Taps Play on a new device, and deals these hands."""

    def start(hands, title="Egyptian Ratscrew"):
        open_table = Table.open

        def open_stacked(table, *arguments):
            monkeypatch.setattr(Table, "open", open_table)
            table.stack_deck(hands)
            return open_table(table, *arguments)

        monkeypatch.setattr(Table, "open", open_stacked)
        page = evening.device()
        page.goto(server.url)
        button(page, f"Play {title}").click()
        expect(button(page, SKIP)).to_be_visible()
        evening.count_down(page)
        return page

    return start


def real_game(server, page, seats):
    expect(page.locator(".stage .seat")).to_have_count(seats)
    expect(button(page, SKIP)).to_have_count(0)
    return server.table(code_of(page))


def test_it_stops_once_to_explain_the_first_face_card(evening, duel, assert_accessible):
    page = duel(["2D 5C 9D 4C 6C", "KH QS 6H 7H"])
    clock = evening.clock(page)
    evening.flip(page, "2D")
    clock.to_the_next_card()
    clock.come_to_a_pause()
    lesson = page.get_by_role("dialog", name="You have 3 chances")
    expect(lesson.locator("[data-card=KH]")).to_be_visible()
    expect(lesson.locator(".card-back")).to_have_count(3)
    assert_accessible(page)
    assert_fits(page)
    button(lesson, "Got it").click()
    evening.count_down(page)
    for card in "5C", "9D", "4C":
        evening.flip(page, card)
    clock.play_until(lambda: "QS" in clock._referee.game.pile, hands_still=True)
    expect_top(page, "QS")
    evening.flip(page, "6C")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_face_card_that_can_be_slapped_is_still_raced_for(evening, server, duel, monkeypatch):
    """No pattern of the duel ends on its first face card today, so this one has runs."""
    first = {"rules": {"slaps": ["three_in_a_row"], "time_limit": 90}, "options": {}}
    monkeypatch.setattr(routes, "_first_games", lambda: {"ratscrew": first})
    page = duel(["8D 10C 2C", "9H JS 6H"])
    clock = evening.clock(page)
    evening.flip(page, "8D")
    clock.to_the_next_card()
    evening.flip(page, "10C")
    clock.to_the_next_card()
    table = server.table(code_of(page))
    server.wait_until(lambda: table.paused)
    expect(page.get_by_role("dialog")).to_have_count(0)
    evening.win_pile(page)
    clock.come_to_a_pause()
    expect(page.get_by_role("dialog").locator("[data-card=JS]")).to_be_visible()
    assert len(clock._referee.game.hands[0]) == 5


def test_it_is_skipped_for_the_real_game_and_never_comes_again(server, duel):
    page = duel(["2D 3C", "5H 6H"])
    first = server.table(code_of(page))
    assert len(first.players) == 2 and first.rules.time_limit <= 120
    button(page, SKIP).click()
    table = real_game(server, page, 4)
    assert table.rules.time_limit == 600
    page.goto(server.url)
    expect(page.locator("#unfinished li")).to_have_count(1)
    button(page, "Play Slapjack").click()
    real_game(server, page, 3)


def test_its_end_leads_on_to_the_real_game(evening, server, duel):
    page = duel(["2D 3C", "5H"])
    evening.clock(page).play_to_the_end()
    expect(button(page, "Play the real game")).to_be_visible()
    expect(button(page, "Rematch")).to_have_count(0)
    button(page, "Play the real game").click()
    real_game(server, page, 4)


def test_a_first_slapjack_is_short_and_leads_on_to_slapjack(server, duel):
    page = duel(["2D 3C", "5H 6H"], "Slapjack")
    first = server.table(code_of(page))
    assert (first.rules.base, len(first.players)) == ("slapjack", 2)
    assert first.rules.time_limit <= 120
    button(page, SKIP).click()
    assert real_game(server, page, 3).rules.base == "slapjack"


@pytest.mark.parametrize(
    "script",
    [
        f"""if (!localStorage.length) Object.assign(
            localStorage, {FIRST_RELEASE.read_text("utf-8")}, {{"slapdeck.home": "{{}}"}})""",
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })",
    ],
    ids=["an earlier release", "no storage"],
)
def test_a_device_that_has_played_or_cannot_say_gets_the_real_game(server, evening, script):
    page = evening.device(script)
    page.goto(server.url)
    button(page, "Play Egyptian Ratscrew").click()
    real_game(server, page, 4)
