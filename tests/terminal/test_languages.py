"""Every screen at 80 by 24, in each language and in the pseudo-language."""

import re

import pytest

from slapdeck.client import join
from slapdeck.engine.facts import Fact, fact
from slapdeck.protocol.options import HOLD_MS
from slapdeck.table.refereeing.board import COUNTDOWN_MS
from slapdeck.terminal.drawing.ascii import stand_in
from slapdeck.terminal.drawing.glyphs import big
from slapdeck.terminal.views.lobby import rules_text
from slapdeck.terminal.wording import worded
from slapdeck.text import LANGUAGES, say, speaking, t
from slapdeck.text.language import PSEUDO
from tests.terminal.harness import joined

EVERY_LANGUAGE = pytest.mark.parametrize("code", [*LANGUAGES, PSEUDO])
# The pseudo-language accents each of these letters, and the players' names have none.
PLAIN_WORD = re.compile(r"\w*[aceinosuy]\w*")
NAMES = ["Bb", "Dd"]


def faults_in(text, code, *untranslated):
    """What is cut off, has no stand-in in ASCII, or has missed the catalogue."""
    faults = re.findall(r".{0,20}….?|\{\w+\}", text)
    faults += [char for char in text if char not in "?⟦⟧" and "?" in stand_in(char)]
    if code == PSEUDO:
        for words in ("Slapdeck", *untranslated):
            text = text.replace(words, "")
        faults += PLAIN_WORD.findall(text)
        if text.count("⟦") != text.count("⟧"):
            faults.append("a message with no end")
    return faults


def check(terminal, code, *untranslated):
    text = terminal.text
    panel = terminal.app.query_one("RulesPanel")
    if panel.display:
        # The rules scroll, so they are read whole and not as far as they show.
        x, y, _, height = panel.region
        lines = enumerate(text.split("\n"))
        text = "\n".join(line[:x] if y <= row < y + height else line for row, line in lines)
        text += rules_text(terminal.app.state.table).plain
    assert not faults_in(text, code, *untranslated), terminal.text


def test_the_check_finds_plain_and_clipped_text():
    with speaking(PSEUDO):
        whole = t("Get ready!")
    assert not faults_in(whole, PSEUDO)
    assert all(faults_in(text, PSEUDO) for text in ("Get ready!", whole[:-1], "Bb…", "→"))


@EVERY_LANGUAGE
async def test_a_match_on_one_keyboard(game, code):
    hands = ["2C 7H QS 4C 9C", "5D 7S 3D 8D 6D 2D"]
    with speaking(code):
        async with game(hands, NAMES, match_to=2, slap_limit=1, time_limit=600) as terminal:
            pause_and_rules = ["h", "escape", "question_mark", "escape", "escape"]
            for key in ["q", "l", *pause_and_rules]:
                await terminal.after(1500, key)
                check(terminal, code)
            await terminal.wait(COUNTDOWN_MS)
            for key in "pqpq":
                await terminal.after(1500, key)
                check(terminal, code)
            assert terminal.play.challenger == 0
            await terminal.after(1500, "escape")
            await terminal.after(1500, "o")
            await terminal.sees(t("Slap these"))
            check(terminal, code)


@EVERY_LANGUAGE
async def test_a_race_and_the_end(game, code):
    with speaking(code):
        async with game(["7H 2C", "7S 3C"], NAMES, match_to=2, slap_limit=1) as terminal:
            for ms, key in [(0, "q"), (700, "p"), (300, "a"), (20, "l")]:
                await terminal.after(ms, key)
            await terminal.wait(400)
            assert terminal.play.verdict
            check(terminal, code)
            await terminal.wait(HOLD_MS["normal"])
            await terminal.sees(say(fact("headline.game_over", winners=["Bb"], count=1)))
            check(terminal, code)


@EVERY_LANGUAGE
async def test_a_guest_and_a_watcher_at_a_servers_table(server, code):
    table = server.make_table(name="Bb")
    with speaking(code):
        async with join(table.url, token=table.token) as host:
            for level in ("kid", "easy", "medium", "hard"):
                await host.send({"type": "add_bot", "level": level})
            async with joined(table.url, "Dd", watch=True) as terminal:
                await terminal.until(lambda: len(terminal.app.state.table.seats) == 5)
                await terminal.settle()
                names = [seat.name for seat in terminal.app.state.table.seats]
                given = [*names, "http", table.code]
                check(terminal, code, *given)
                await host.send({"type": "start"})
                await terminal.sees(t("Get ready!"))
                await terminal.until(lambda: terminal.app.query_one("#board").size.width == 80)
                check(terminal, code, *given)
                await terminal.press("j")
                await terminal.until(lambda: terminal.app.state.waiting)
                await host.send({"type": "pause"})
                await terminal.sees(t("PAUSED"))
                check(terminal, code, *given)


@EVERY_LANGUAGE
async def test_a_refusal_is_worded_here(server, code):
    table = server.make_table(name="Bb")
    with speaking(code):
        async with joined(table.url, "Dd") as terminal:
            terminal.app.session.connection.send({"type": "add_bot", "level": "kid"})
            await terminal.sees(say(fact("refusal.not_host")))


@pytest.mark.parametrize(("code", "letters"), [("en", "JQK"), ("fr", "VDR"), ("de", "BDK")])
async def test_the_court_cards_have_the_letters_of_the_players_deck(game, code, letters):
    with speaking(code):
        async with game(["JH KS 2C", "QD 3C"], challenges={}) as terminal:
            for key, letter in zip("qpq", letters, strict=True):
                await terminal.after(700, key)
                assert all(line in terminal.text for line in big(letter, scale=2))
            assert "{}♥ {}♦ {}♠".format(*letters) in terminal.line_with(f"│{letters[2]}♠")


def test_what_a_newer_release_says_is_shown_in_its_english():
    with speaking("de"):
        assert worded(None, "No fact.") == "No fact."
        assert worded(Fact("refusal.newer"), "Newer.") == "Newer."
