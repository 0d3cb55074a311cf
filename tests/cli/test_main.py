import os
import subprocess
import sys
from importlib.metadata import version

import pytest

from slapdeck.cli.main import with_command
from tests.cli.running import output, run


def slapdeck(*arguments, python=(), **environment):
    command = [sys.executable, *python, "-m", "slapdeck", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, env=os.environ | environment, check=True)


def test_help_loads_nothing_heavy():
    ran = slapdeck("--help", python=["-X", "importtime"])
    loaded = {line.split("|")[-1].strip() for line in ran.stderr.decode().splitlines()}
    assert b"simulate" in ran.stdout
    assert "typer" in loaded
    heavy = {"aiohttp", "asyncio", "jinja2", "msgspec", "rich", "sqlite3", "textual"}
    assert not loaded & {*heavy, "slapdeck.engine.game"}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ([], ["serve"]),
        (["--lan", "--port", "9"], ["serve", "--lan", "--port", "9"]),
        (["--help"], ["--help"]),
        (["rules", "--json"], ["rules", "--json"]),
    ],
)
def test_with_no_command_it_serves(typed, meant):
    assert with_command(typed) == meant


def test_version():
    assert output("--version") == f"slapdeck {version('slapdeck')}\n"


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["rulez"], "'rules'"),
        (["replay"], "FILE"),
        (["rules", "--jsno"], "--jsno"),
        (["simulate", "--games", "many"], "--games"),
    ],
)
def test_a_bad_flag_is_named(arguments, named):
    ran = run(*arguments)
    assert (ran.status, ran.out) == (2, "")
    assert named in ran.err.splitlines()[-1]


def test_a_narrow_encoding_stops_nothing(tmp_path):
    file = tmp_path / "rules.toml"
    file.write_text('name = "家 rules"\nbase = "snap"', encoding="utf-8")
    ran = slapdeck("simulate", file, "--games", 5, PYTHONIOENCODING="ascii")
    assert ran.stdout.startswith(b"? rules")
    assert b"##" in ran.stdout
    assert ran.stdout.count(b"?") == 1
