"""Tables and games age only while the server runs, and whatever expires is logged."""

import asyncio
import logging
import shutil
import time
from pathlib import Path

import pytest

from slapdeck.server import clock, running
from slapdeck.server.storage.sqlite_file import back_up
from tests.server.test_storage import DAY_MS, codes_at, sql

SAMPLES = Path(__file__).parent / "samples"


def stored(server):
    server.call(server.site.saver.commit)
    return len(codes_at(server)), len(sql(server.data_dir, "SELECT id FROM games"))


def run_for(server, days):
    server.call(server.clock.skip, days * DAY_MS)
    server.call(running.tidy, server.site)
    return stored(server)


@pytest.fixture
def days_pass(monkeypatch):
    def move_the_calendar(days):
        now = time.time
        monkeypatch.setattr(time, "time", lambda: now() + days * 86_400)

    return move_the_calendar


async def test_a_backup_that_is_100_days_old_is_whole_and_ages_on_from_where_it_was(
    server, make_server, slap_the_jack, days_pass, tmp_path, until, caplog
):
    _, host = await slap_the_jack(server)
    await host.expect("table", phase="over")
    await host.socket.close()
    await until(lambda: not server.site.connections)
    assert run_for(server, 5) == (1, 1)
    back_up(server.data_dir / "slapdeck.db", tmp_path / "slapdeck.db")
    days_pass(100)
    restored = make_server(data_dir=tmp_path)
    assert (stored(restored), run_for(restored, 1.9), caplog.messages) == ((1, 1), (1, 1), [])
    assert [run_for(restored, days) for days in (0.2, 82.8, 0.2)] == [(0, 1), (0, 1), (0, 0)]
    assert [each.getMessage() for each in caplog.records if each.levelno >= logging.WARNING] == [
        "tables closed after 7 idle days (--keep-tables): 1",
        "finished games deleted after 90 days (--keep-games): 1",
    ]


def test_short_runs_add_up(server, days_pass):
    server.make_table()
    for _ in range(3):
        server.call(server.clock.skip, 2 * DAY_MS)
        server.stop()
        days_pass(30)
        server.start()
    assert [run_for(server, days) for days in (0.9, 0.2)] == [(1, 0), (0, 0)]


@pytest.mark.parametrize(("version", "held"), [(1, (3, 1)), (2, (2, 2))])
def test_what_an_earlier_release_stored_ages_from_the_upgrade(
    make_server, tmp_path, days_pass, version, held
):
    shutil.copy(SAMPLES / f"version-{version}.db", tmp_path / "slapdeck.db")
    # For all that it says, the server was off for the whole of this gap.
    sql(tmp_path, "UPDATE games SET ended_at = ended_at - 89 * 86400")
    days_pass(1000)
    server = make_server(data_dir=tmp_path)
    assert (stored(server), run_for(server, 6.9)) == (held, held)
    server.restart()
    assert [run_for(server, days) for days in (0.2, 82.8, 0.2)] == [(0, held[1])] * 2 + [(0, 0)]
    assert sql(tmp_path, "PRAGMA user_version") == [(3,)]


def test_a_table_that_makes_way_for_another_is_logged(make_server, caplog):
    server = make_server(max_own_tables=1)
    server.make_table()
    server.make_table()
    assert [(each.levelname, "--max-own-tables" in each.msg) for each in caplog.records] == [
        ("WARNING", True)
    ]


async def test_a_computer_that_sleeps_is_off_even_if_its_steady_clock_runs_on(monkeypatch, until):
    steady, seconds = clock.ServerClock(), 0
    monkeypatch.setattr(clock.time, "perf_counter", lambda: seconds)
    watching = asyncio.create_task(steady.keep_watch())
    await asyncio.sleep(0)
    seconds = 8 * 86_400
    on_waking = steady.awake()
    await until(lambda: steady._watched_at > 0)
    seconds += 1
    assert (on_waking, steady.awake()) == (5000, 6000)
    watching.cancel()
