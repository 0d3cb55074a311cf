"""Other programs at the database while the server saves."""

import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest
from typer.testing import CliRunner

from slapdeck.cli.main import app
from slapdeck.engine.facts import fact
from slapdeck.host.storage.store import Batch, Listing
from slapdeck.server.storage import sqlite_file
from slapdeck.server.storage.database import Database
from slapdeck.server.storage.sqlite_file import StorageError


def another_program(folder):
    return closing(sqlite3.connect(folder / "slapdeck.db", isolation_level=None))


def test_a_reader_that_never_finishes_does_not_hold_up_saving(server):
    with another_program(server.data_dir) as reader:
        reader.execute("BEGIN")
        assert reader.execute("SELECT code FROM tables").fetchall() == []
        code = server.make_table().code
        assert server.site.saver.ok
        with another_program(server.data_dir) as second:
            assert second.execute("SELECT code FROM tables").fetchall() == [(code,)]


async def test_the_servers_own_slow_read_does_not_hold_up_saving(server, http, monkeypatch, until):
    reading, done = threading.Event(), threading.Event()

    def slow_read(*_):
        with server.site.store.database._reading:
            reading.set()
            done.wait(60)

    monkeypatch.setattr(server.site.store.database, "record", slow_read)
    asking = asyncio.ensure_future(http.get(f"{server.url}/games/abc.json"))
    await until(reading.is_set)
    server.make_table()
    assert server.site.saver.ok and not asking.done()
    done.set()
    assert (await asking).status == 404


def test_listing_games_does_not_check_the_whole_database(sample, monkeypatch):
    statements, connect = [], sqlite3.connect

    def traced(*arguments, **named):
        db = connect(*arguments, **named)
        db.set_trace_callback(statements.append)
        return db

    monkeypatch.setattr(sqlite3, "connect", traced)
    assert "Ana beat Ben" in CliRunner().invoke(app, ["games", "--data-dir", str(sample)]).stdout
    assert statements and not any("_check" in statement for statement in statements)


@pytest.mark.slow
async def test_while_the_database_is_locked_all_is_served_and_then_saved(
    server, slap_the_jack, connect, http
):
    table, host = await slap_the_jack(server)
    game = (await host.expect("table", phase="over"))["game"]
    server.restart()
    with another_program(server.data_dir) as locker:
        locker.execute("BEGIN EXCLUSIVE")
        new = server.make_table()
        assert await (await http.get(f"{server.url}/healthz")).json() == {"saving": False}
        for url in (table.url, new.url, f"{server.url}/games/{game}.json"):
            assert (await http.get(url)).status == 200
        mine = await http.post(f"{server.url}/api/mine", json={"games": [game]})
        assert len((await mine.json())["games"]) == 1
        host = await connect(new.url, new.token)
        locker.execute("ROLLBACK")
        await host.expect("table", saving=True)
        assert (new.code,) in locker.execute("SELECT code FROM tables").fetchall()


def test_a_database_that_is_locked_at_the_start_is_named(sample, make_server):
    with another_program(sample) as locker:
        locker.execute("BEGIN EXCLUSIVE")
        with pytest.raises(StorageError, match="another program has locked"):
            make_server(data_dir=sample)


async def test_a_read_that_fails_gets_503_and_names_no_file(server, http, monkeypatch):
    table = server.make_table()
    server.restart()

    def fail(*_):
        raise sqlite3.OperationalError("disk I/O error")

    with monkeypatch.context() as patch:
        patch.setattr(server.site.store.database, "table", fail)
        reply = await http.get(table.url)
        assert (reply.status, "slapdeck.db" in await reply.text()) == (503, False)
    assert (await http.get(table.url)).status == 200


async def test_a_backup_of_60_mb_during_play_is_whole(
    make_server, tmp_path, deal, connect, slapdeck
):
    live, restored = tmp_path / "live", tmp_path / "restored"
    live.mkdir()
    restored.mkdir()
    games = {
        str(n): (Listing(str(n), "BCDFG", fact("game.snap"), [], [], 4e9), b" " * 2**16)
        for n in range(960)
    }
    with closing(Database(live)) as database:
        database.write(Batch(games=games))
    server = make_server(data_dir=live)
    table, host = await deal(server)
    await host.flip(server)
    server.call(server.site.saver.commit)
    copy = restored / "slapdeck.db"
    backup = asyncio.create_task(
        asyncio.to_thread(slapdeck, "games", "--data-dir", live, "--backup", copy)
    )
    while not backup.done():
        server.call(server.site.directory.rooms[table.code].mark_seen)
        server.call(server.site.saver.commit)
        assert server.site.saver.ok
        await asyncio.sleep(0.005)
    assert (backup.result().returncode, list(restored.iterdir())) == (0, [copy])
    second = make_server(data_dir=restored)
    assert len(second.site.store.database.all_listings()) == len(games)
    back = await connect(f"{second.url}/t/{table.code}", table.token)
    await back.expect("play", counts=[3, 4])


def test_a_backup_that_fails_leaves_nothing(sample, tmp_path_factory):
    with (sample / "slapdeck.db").open("r+b") as file:
        file.seek(4096)
        file.write(b"\xff" * 4096)
    folder = tmp_path_factory.mktemp("backups")
    with pytest.raises(StorageError, match="damaged"):
        sqlite_file.back_up(sample / "slapdeck.db", folder / "copy.db")
    assert list(folder.iterdir()) == []


def test_at_rest_the_database_is_one_plain_file(server):
    server.make_table()
    server.stop()
    assert [file.name for file in server.data_dir.glob("*.db*")] == ["slapdeck.db"]
    with another_program(server.data_dir) as reader:
        assert reader.execute("PRAGMA journal_mode").fetchall() == [("delete",)]
