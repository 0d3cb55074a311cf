import contextlib
from random import Random

import pytest

from slapdeck.engine.reading.rules import read_rules
from slapdeck.protocol.options import Options
from slapdeck.table.table import Table
from slapdeck.terminal.app import TableApp
from slapdeck.terminal.connections.local import LocalConnection
from slapdeck.text import t
from tests.terminal.harness import FakeClock, Terminal, keep_seats_in


@pytest.fixture(autouse=True)
def own_environment(monkeypatch, tmp_path):
    monkeypatch.delenv("NO_COLOR", raising=False)
    keep_seats_in(tmp_path / "state", monkeypatch)


@pytest.fixture
def game():
    """`async with game(hands) as terminal`: a set deal with no server, past its countdown."""

    @contextlib.asynccontextmanager
    async def start(hands, names=("Ana", "Ben"), bots=(), size=(80, 24), options=None, **settings):
        clock = FakeClock()
        rules = read_rules(settings)
        table = Table("LOCAL", rules, Options(**options or {}), clock.now(), Random(1))
        table.stack_deck(hands)
        app = TableApp(LocalConnection(table, clock, names, bots), clock, names)
        async with app.run_test(size=size) as pilot:
            terminal = Terminal(pilot, clock)
            await terminal.sees(t("Get ready!"))
            await terminal.wait(app.state.play.countdown)
            yield terminal

    return start
