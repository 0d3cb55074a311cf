import asyncio
import os
import pty
import re
import subprocess
import sys
from functools import partial
from types import SimpleNamespace

import pytest

from slapdeck.client import join
from slapdeck.engine.facts import fact
from slapdeck.text import current, language
from tests.cli.running import output, refusal
from tests.terminal.harness import keep_seats_in


@pytest.fixture(autouse=True)
def no_locale(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def asked(monkeypatch):
    """What `slapdeck play` would deal with these arguments."""
    seen = SimpleNamespace()

    async def play(*details):
        seen.rules, seen.options, seen.names, seen.bots, seen.guests = details
        seen.language = current().code
        return 0

    def ask(*arguments):
        output("play", *arguments)
        return seen

    monkeypatch.setattr("slapdeck.terminal.run.play", play)
    return ask


def test_the_usual_game(asked):
    game = asked()
    assert (game.rules.base, game.rules.time_limit) == ("ratscrew", 600)
    assert (game.names, game.bots) == ([""], ["easy", "easy", "medium"])


def test_friends_get_no_bots_unless_they_ask(asked):
    assert asked("--name", "Ana", "--name", "Ben").bots == []
    assert asked("--name", "Ana", "--name", "Ben", "--bots", "Kid, HARD").bots == ["kid", "hard"]


def test_a_files_own_limit_stands_until_a_flag_changes_it(asked, tmp_path):
    file = tmp_path / "house.toml"
    file.write_text('base = "slapjack"\nslap_limit = 8\nmatch_to = 3\n')
    rules = asked(file).rules
    assert (rules.slap_limit, rules.time_limit, rules.match_to) == (8, None, 3)
    game = asked(file, "--time-limit", 90, "--match-to", 1, "--pace", "Fast", "--hints")
    assert (game.rules.time_limit, game.rules.match_to) == (90, 1)
    assert (game.options.pace, game.options.hints) == ("fast", True)
    assert asked("--time-limit", 0).rules.time_limit is None


@pytest.mark.parametrize(
    ("locale", "flags", "code"),
    [
        ({"LANG": "C.UTF-8"}, [], "en"),
        ({"LANG": "ja_JP.UTF-8"}, [], "en"),
        ({"LANG": "de_AT.UTF-8"}, [], "de"),
        ({"LANG": "de_DE", "LC_MESSAGES": "fr_BE@euro", "LC_ALL": ""}, [], "fr"),
        ({"LC_MESSAGES": "fr_FR", "LC_ALL": "es_MX.UTF-8"}, [], "es"),
        ({"LANG": "de_DE", "LANGUAGE": "ca:es:en"}, [], "es"),
        ({"LANG": "de_DE", "LANGUAGE": "es"}, ["--language", "FR"], "fr"),
    ],
)
def test_the_language_is_the_flags_or_else_the_locales(asked, monkeypatch, locale, flags, code):
    for name, value in locale.items():
        monkeypatch.setenv(name, value)
    assert asked(*flags).language == code


def test_join_is_turned_away_in_its_own_language(server, tmp_path, monkeypatch):
    keep_seats_in(tmp_path, monkeypatch)
    table = server.make_table(name="Ana")

    async def refusals_while_locked():
        async with join(table.url, token=table.token) as host:
            await host.send({"type": "lock", "locked": True})
            while not host.table.locked:
                await anext(host)
            asking = partial(asyncio.to_thread, refusal, "join", table.url)
            return await asking(), await asking("--language", "de")

    in_english, in_german = asyncio.run(refusals_while_locked())
    english, german = (language(code).say(fact("bye.locked")) for code in ("en", "de"))
    assert english != german
    assert english in in_english
    assert german in in_german


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["play", "poker"], "poker"),
        (["play", "--bots", "expert"], '"expert" is not a bot'),
        (["play", "--bots", "none"], "2 to 8 players, bots included, not 1"),
        (["play", "--bots", "kid," * 8], "not 9"),
        (["play", "--name", " \x1b"], "--name cannot be empty"),
        (["play", "--language", "klingon"], "--language takes en, es, fr or de"),
        (["play"], "needs a terminal"),
        (["join", "KMRTX"], "not a table's link"),
    ],
)
def test_bad_input_gets_one_line(arguments, cause):
    assert cause in refusal(*arguments)


def test_join_names_a_wrong_code_and_a_missing_terminal(server, tmp_path, monkeypatch):
    keep_seats_in(tmp_path, monkeypatch)
    assert "there is no table ZZZZZ" in refusal("join", f"{server.url}/t/ZZZZZ")
    assert "needs a terminal" in refusal("join", server.make_table().url)


@pytest.mark.parametrize(
    ("code", "encoding"), [pytest.param("en", "utf-8", marks=pytest.mark.slow), ("de", "ascii")]
)
def test_a_game_in_a_real_terminal_ends_and_gives_the_screen_back(code, encoding):
    ending = language(code).say(fact("sentence.game_over why=time_limit"))
    screen = {"TERM": "xterm-256color", "COLUMNS": "80", "LINES": "24"}
    ours, theirs = pty.openpty()
    command = [sys.executable, "-c", "from slapdeck.cli.main import main; main()"]
    with subprocess.Popen(
        [*command, "play", "--time-limit", "1", "--pace", "fast", "snap"],
        stdin=theirs,
        stdout=theirs,
        stderr=theirs,
        env=os.environ | screen | {"LANGUAGE": code, "PYTHONIOENCODING": encoding},
    ) as game:
        os.close(theirs)

        def read_until(words):
            seen = b""
            while words not in seen:
                seen += os.read(ours, 65536)
            return seen

        try:
            drawn = read_until(max(re.findall("[ -~]+", ending), key=len).encode())
            assert drawn.isascii() == (encoding == "ascii")
            assert b"\\u" not in drawn
            os.write(ours, b"\x03")
            read_until(b"\x1b[?1049l")
            assert game.wait() == 0
        finally:
            game.kill()
            os.close(ours)
