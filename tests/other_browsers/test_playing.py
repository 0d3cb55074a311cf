"""A game, its replay and a lesson, with real clicks and keys."""

from itertools import combinations

from selenium.webdriver import Keys

from slapdeck.learn.lessons import played_course
from tests.browser.layout import BOXES, PARTS, overlap
from tests.browser.table_steps import TOP_CARD
from tests.game_clock import GameClock

COUNTS = ".seat .count b"
ESTIMATE = ".estimate [role=status]"
LEAVE_UNANSWERED = """if (location.pathname === "/") return "arrived";
location.assign("/");
return new Promise(() => {});"""


def boxes(browser, selector):
    return browser.run(f"return ({BOXES})(arguments[0])", selector)


def assert_pile_fits(browser):
    """The top card lies on the felt, and is a good part of it."""
    browser.wait(f"return !document.querySelector('{TOP_CARD}').getAnimations().length")
    (card,), (felt,) = boxes(browser, TOP_CARD), boxes(browser, ".centre")
    assert felt["left"] < card["left"] < card["right"] < felt["right"]
    assert felt["top"] < card["top"] < card["bottom"] < felt["bottom"]
    assert card["bottom"] - card["top"] > (felt["bottom"] - felt["top"]) / 3


def expect_counts(browser, *counts):
    expected = [str(count) for count in counts]
    browser.until(lambda: browser.texts(COUNTS) == expected, expected)


def deal(host, clock):
    # The estimate comes by itself, and moves the button.
    host.see(ESTIMATE, "About")
    with clock.dealing():
        host.click(".deal-bar button", "Deal")
    clock.count_down()


def press(player, button, showing):
    player.see(f'.stage[data-showing="{showing}"]')
    player.click(button)


def test_a_game_against_the_other_browser_and_its_replay(browser, other_browser, server, look):
    ana, ben = browser, other_browser

    def flip(player, card=None):
        with clock.flipping() as showing:
            press(player, ".flip.ready", showing)
        for each in (ana, ben) if card else ():
            each.see(f'{TOP_CARD}[data-card="{card}"]')

    ana.open(server.url)
    ana.see(".demo-hand")
    look(ana, "home")
    ana.click("#friends")
    ana.click(".room .own button")
    ana.type("dialog[open] .entry-row input", f"Ana{Keys.ENTER}")
    ana.see(".place strong", "Ana")
    ana.click("dialog[open] button", "Done")
    (code,) = server.site.directory.rooms
    clock = GameClock(server, code)
    ben.open(f"{server.url}/t/{code}")
    ben.type("#lobby-view input[autocomplete]", f"Ben{Keys.ENTER}")
    ana.see(".place strong", "Ben")
    ana.see(ESTIMATE, "About")
    ana.see(".invite button")
    look(ana, "lobby")
    ana.click(".lobby-game > button")
    ana.click("button", "House rules")
    ana.see(".editor .pattern-tile.checked", "Sandwich")
    look(ana, "editor")
    ana.click(".editor button", "Done")
    ana.click(".lobby-dialog[open] button", "Done")

    server.stack_deck(code, ["7H 7D KC 2S", "7C 4D 5H"])
    deal(ana, clock)
    flip(ana, "7H")
    flip(ben, "7C")
    assert_pile_fits(ana)
    look(ana, "play")
    with clock.slapping(0) as showing:
        press(ana, ".pad .slap", showing)
    clock.take_pile()
    expect_counts(ben, 5, 2)
    ana.click("button", "Menu")
    ana.see("dialog .menu")
    look(ana, "menu")
    ana.type("dialog[open] button", Keys.ESCAPE)
    flip(ana, "7D")
    flip(ben, "4D")
    flip(ana, "KC")
    flip(ben)
    clock.play_to_the_end()
    ana.see(".ending h1", "Ana wins")
    ben.see(".ending h1", "Ana wins")
    ana.see(".awards .now")
    look(ana, "end")

    ana.resize(1280, 720)
    ana.click("a", "Watch replay")
    ana.wait("return location.pathname.startsWith('/games/')")
    ana.see(".replay-stage .call", "The cards are dealt.")
    expect_counts(ana, 4, 3)
    ana.click("button", "Next race")
    ana.see(".finish-pin .avatar")
    look(ana, "replay")
    ana.click(".replay-play")
    ana.see(".replay-stage .call", "Ana wins")


def test_a_lesson(browser, server, look):
    lesson = played_course("slapjack").lessons[1]
    *moments, end = lesson.moments
    assert {each.waits_for for each in moments} == {"flip", "slap", None}
    browser.open(f"{server.url}/learn/slapjack#{lesson.name}")
    for position, moment in enumerate(moments):
        if not moment.waits_for:
            continue
        browser.see(f'[data-moment="{position}"] .coach', moment.say)
        if moment.waits_for == "slap":
            assert_pile_fits(browser)
            look(browser, "lesson")
        browser.click(f".pad .{moment.waits_for}")
    browser.see(".rosette")
    browser.see(".coach", end.say)
    expect_counts(browser, *end.play.counts)


def test_eight_players_fit_each_shape_of_screen(browser, server, look):
    table = server.make_table(name="Ana", bots=["kid"] * 7, options={"flip_for": False})
    server.stack_deck(table.code, [f"{rank}C {rank}D" for rank in "23456789"])
    keep = "import('/static/core/tables.js').then((m) => m.rememberTable(...arguments))"
    browser.run(f"return {keep}", table.code, table.token)
    browser.open(table.url)
    clock = GameClock(server, table.code)
    deal(browser, clock)
    with clock.flipping() as showing:
        press(browser, ".flip.ready", showing)
    clock.to_a_persons_turn()
    browser.see(f'{TOP_CARD}[data-card="9C"]')
    for width, height in ((520, 800), (740, 360), (820, 1180), (1920, 1080)):
        browser.resize(width, height)
        look(browser, f"eight-{width}")
        parts = boxes(browser, PARTS)
        assert len(parts) > 8
        assert [pair for pair in combinations(parts, 2) if overlap(*pair)] == []
        assert [p for p in parts if p["right"] > width or p["bottom"] > height] == []
        assert_pile_fits(browser)


def test_waiting_goes_on_when_the_page_is_replaced_in_mid_question(browser):
    assert browser.wait(LEAVE_UNANSWERED) == "arrived"
    browser.see(".demo-hand")
