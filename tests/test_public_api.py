"""What docs/programming/python.md promises. A name that is pinned here stays for good."""

import asyncio
import inspect
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import slapdeck
from slapdeck.cli.main import app
from slapdeck.client import Play, TableView, join
from slapdeck.protocol.options import HOLD_MS
from tests.cli.running import output

DOCS = Path(__file__).parents[1] / "docs" / "programming"
MANUAL = (DOCS / "python.md").read_text(encoding="utf-8")
TEN_LINES, RECORDS, CUSTOM_BOT, MEMORY, ROBOT = re.findall(r"```python\n(.*?)```", MANUAL, re.S)

NAMES = """
    Rules load_rules Game Event Flipped Challenged Stopped PileOwed PileTaken Fined WentOut GameOver
    Record record_of replay load_record save_record simulate Simulation Bot Sight
    SlapdeckError RulesError RecordError IllegalAction
"""
PARAMETERS = {
    "load_rules": "game_or_file settings",
    "load_record": "file",
    "save_record": "record file",
    "record_of": "game",
    "replay": "record",
    "Game": "rules hands first seed",
    "simulate": "rules players games seed pace handicaps even_out deal cap workers reaction",
}
EVENT_FIELDS = {
    "Flipped": "seat card",
    "Challenged": "seat challenger chances passed",
    "Stopped": "seat",
    "PileOwed": "seat why",
    "PileTaken": "seat cards why patterns back_in",
    "Fined": "seat why penalty cards to shown flips",
    "WentOut": "seat why",
    "GameOver": "winners why",
}
GAME_MEMBERS = """
    deal flip slap foul late collect call_time why_not_flip why_not_slap rules hands pile burned
    slappable turn owed challenger chances out locked flips piles over winners
"""


def python(code, folder):
    (folder / "example.py").write_text(code, encoding="utf-8")
    command = [sys.executable, "example.py"]
    return subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, text=True, check=True).stdout


def test_the_public_names_are_these_and_each_is_documented():
    assert sorted(slapdeck.__all__) == sorted(NAMES.split())
    for name in slapdeck.__all__:
        assert getattr(slapdeck, name)
        assert re.search(rf"\b{name}\b", MANUAL)
    assert not hasattr(slapdeck, "read_rules")


@pytest.mark.parametrize("name", PARAMETERS)
def test_parameters_stay(name):
    assert list(inspect.signature(getattr(slapdeck, name)).parameters) == PARAMETERS[name].split()


@pytest.mark.parametrize("name", EVENT_FIELDS)
def test_events_stay(name):
    event = getattr(slapdeck, name)
    assert issubclass(event, slapdeck.Event)
    assert list(event.__match_args__) == EVENT_FIELDS[name].split()


def test_a_games_members_stay():
    game = slapdeck.Game.deal(slapdeck.load_rules(), players=2, seed=1)
    assert [name for name in GAME_MEMBERS.split() if not hasattr(game, name)] == []


def test_settings_can_be_replaced_in_a_game_or_a_file(tmp_path):
    (tmp_path / "ours.toml").write_text('base = "snap"\npenalty_cards = 5\ndecks = 2')
    expected = slapdeck.load_rules("snap", penalty_cards=3, decks=2)
    assert slapdeck.load_rules(tmp_path / "ours.toml", penalty_cards=3) == expected
    assert (expected.slaps, expected.penalty_cards) == (("double",), 3)


def test_it_loads_neither_the_server_nor_textual(tmp_path):
    loaded = set(
        python("import sys\nfrom slapdeck import *\nprint(*sys.modules)", tmp_path).split()
    )
    assert "slapdeck.lab.simulation" in loaded
    assert not loaded & {"aiohttp", "rich", "slapdeck.server", "sqlite3", "textual", "typer"}


def test_a_game_in_ten_lines(tmp_path):
    assert len(TEN_LINES.splitlines()) <= 10
    printed = python(f"{TEN_LINES}print(game.winners)", tmp_path)
    assert printed.startswith("[PileTaken(seat=0")
    assert printed.endswith("(0,)\n")


def test_the_example_of_records(tmp_path):
    assert python(RECORDS, tmp_path) == "5D 9S JH\n"


@pytest.mark.slow
def test_a_custom_bot_in_a_simulation_on_one_core_or_two(tmp_path):
    printed = python(CUSTOM_BOT, tmp_path)
    assert re.fullmatch(r"[1-9]\d wins of 100, in \d+ minutes each\n", printed)
    assert python(CUSTOM_BOT.replace("seed=1)", "seed=1, workers=2)"), tmp_path) == printed


@pytest.mark.slow
def test_memory_against_reaction_comes_out_as_printed(tmp_path, monkeypatch):
    (tmp_path / "memory.py").write_text(MEMORY, encoding="utf-8")
    (tmp_path / "in-order.toml").write_text('pickup = "in_order"', encoding="utf-8")
    ((command, printed),) = re.findall(r"```console\n\$ slapdeck (.*?)\n(.*?)```", MANUAL, re.S)
    monkeypatch.chdir(tmp_path)
    lines = output(*shlex.split(command)).splitlines()
    assert [line.rstrip() for line in lines] == printed.splitlines()


async def test_a_script_at_a_live_table(server):
    rules = {"base": "slapjack", "slap_limit": 1}
    table = server.make_table(["2C", "JH 3C"], first=1, rules=rules, options={"flip_for": False})

    async def deal_when_it_sits(host):
        async for message in host:
            if isinstance(message, TableView) and message.phase == "lobby" and message.seats[1:]:
                await host.send({"type": "start"})
            elif isinstance(message, Play) and message.countdown:
                server.advance(message.countdown)
            elif isinstance(message, Play) and message.verdict:
                server.advance(HOLD_MS["normal"])

    async with join(table.url, token=table.token) as host:
        dealing = asyncio.create_task(deal_when_it_sits(host))
        robot = await asyncio.create_subprocess_exec(
            sys.executable, "-c", ROBOT, table.url, stdout=subprocess.PIPE
        )
        printed, _ = await robot.communicate()
        dealing.cancel()
    assert (robot.returncode, printed.strip()) == (0, b"Won by Robot")


def test_the_session_in_the_simulators_page_is_real():
    page = (DOCS / "simulate.md").read_text(encoding="utf-8")
    ((command, printed),) = re.findall(r"```console\n\$ slapdeck (.*?)\n(.*?)```", page, re.S)
    assert output(*shlex.split(command)) == printed


def test_every_command_is_listed():
    page = (DOCS / "commands.md").read_text(encoding="utf-8")
    listed = re.findall(r"^\| \[`slapdeck (\w+)", page, re.M)
    assert sorted(listed) == sorted(command.name for command in app.registered_commands)
