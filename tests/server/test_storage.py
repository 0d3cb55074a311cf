"""What is kept, and what happens when keeping fails."""

import sqlite3
import threading
from contextlib import closing

import pytest

from slapdeck.host.storage import saver
from slapdeck.host.storage.store import Batch
from slapdeck.server import running
from slapdeck.server.storage import database, schema
from slapdeck.server.storage.database import Database
from slapdeck.server.storage.sqlite_file import StorageError

DAY_MS = 86_400_000


def sql(folder, statement):
    with closing(sqlite3.connect(folder / "slapdeck.db")) as db, db:
        return db.execute(statement).fetchall()


def codes_at(server):
    return list(server.site.directory.entries)


def files_in(folder):
    return {file.name: file.read_bytes() for file in folder.glob("*.db*")}


@pytest.fixture
def held_disk(server):
    """Holds up the database's thread until the event is set."""
    free = threading.Event()

    def hold():
        server.site.store._thread.submit(free.wait)
        return free

    yield hold
    free.set()


async def test_after_a_stop_the_game_is_back_to_the_card_and_paused(server, deal, connect, http):
    table, host = await deal(server, ["2C JH 3C 4C", "5D 9S"])
    await host.flip(server, 0)
    await host.flip(server, 1)
    server.restart()
    await host.expect("bye", why="restart")
    host = await connect(table.url, table.token)
    play = await host.expect("play", paused="restart")
    assert (host.member, play["counts"], play["size"]) == (1, [3, 1], 2)
    await host.send("resume")
    server.advance((await host.expect("play", countdown=bool))["countdown"])
    jack = await host.flip(server, 0)
    await host.send("slap", seat=0, showing=jack["showing"], ms=0)
    await host.send("pass", showing=jack["showing"], ms=5000)
    await host.expect("answer", outcome="won")
    server.advance(2000)
    game = (await host.expect("table", phase="over"))["game"]
    record = await (await http.get(f"{server.url}/games/{game}.json")).json()
    assert record["actions"] == ["flip 0", "flip 1", "flip 0", "slap 0"]


async def test_a_lobby_is_back_with_its_guests_and_no_token_is_stored(server, connect):
    table = server.make_table(bots=["kid"])
    guest = await connect(table.url)
    await guest.send("sit", name="Zoë")
    await guest.settle()
    server.restart()
    back = await connect(table.url, guest.token)
    seat = (await back.expect("table"))["seats"][2]
    assert (seat["name"], seat["member"]) == ("Zoë", back.member)
    stored = (server.data_dir / "slapdeck.db").read_bytes()
    assert "Zoë".encode() in stored
    assert not any(token.encode() in stored for token in (table.token, guest.token))


def test_a_new_table_is_stored_before_its_code_is_given(server):
    code = server.make_table().code
    assert sql(server.data_dir, "SELECT code FROM tables") == [(code,)]


async def test_a_slow_disk_delays_the_result_and_never_a_verdict(server, deal, held_disk, until):
    table, host = await deal(server, ["JH 2C 3C", "5D 9S"])
    free = held_disk()
    jack = await host.flip(server)
    await host.send("slap", seat=0, showing=jack["showing"], ms=0)
    await host.send("pass", showing=jack["showing"], ms=5000)
    await host.expect("play", verdict=bool)
    server.advance(2000)
    await until(lambda: server.table(table.code).finished)
    await host.settle()
    assert "game_over" not in str(host.heard)
    assert host.latest("table")["phase"] == "playing"
    free.set()
    game = (await host.expect("table", phase="over"))["game"]
    assert sql(server.data_dir, "SELECT id FROM games") == [(game,)]


async def test_a_disk_that_never_answers_counts_as_failed(server, deal, held_disk, monkeypatch):
    _, host = await deal(server)
    server.call(server.site.saver.commit)
    monkeypatch.setattr(saver, "STUCK_SECONDS", 0.01)
    free = held_disk()
    await host.send("lock", locked=True)
    await host.expect("table", saving=False)
    monkeypatch.undo()
    free.set()
    await host.expect("table", saving=True)


async def test_on_a_full_disk_play_goes_on_and_is_saved_later(
    server, deal, slap_the_jack, connect, http
):
    def limit_pages(pages):
        db = server.site.store.database._db
        server.site.store._thread.submit(db.execute, f"PRAGMA max_page_count = {pages}").result()

    running_table, host = await deal(server)
    limit_pages(1)
    while server.site.saver.ok:
        server.make_table()
    await host.expect("table", saving=False)
    assert await (await http.get(f"{server.url}/healthz")).json() == {"saving": False}
    await host.send("flip", seat=0, showing=host.latest("play")["showing"], ms=0)
    await host.expect("play", pile=["2C"])
    _, winner = await slap_the_jack(server)
    game = (await winner.expect("table", phase="over", saving=False))["game"]
    assert (await http.get(f"{server.url}/games/{game}.json")).status == 200
    assert sql(server.data_dir, "SELECT id FROM games") == []

    limit_pages(100_000)
    server.call(server.site.saver.save)
    await host.expect("table", saving=True)
    codes = set(codes_at(server))
    server.restart()
    assert set(codes_at(server)) == codes
    assert (await http.get(f"{server.url}/games/{game}.json")).status == 200
    await (await connect(running_table.url, running_table.token)).expect("play", counts=[3, 4])


async def test_only_tables_that_changed_are_written(server, deal, monkeypatch):
    server.make_table()
    _, host = await deal(server)
    server.call(server.site.saver.commit)
    batches = []
    monkeypatch.setattr(server.site.store.database, "write", lambda batch, _: batches.append(batch))
    for seat in (0, 1):
        await host.flip(server, seat)
        server.call(server.site.saver.commit)
    assert [(batch.tables, len(batch.journals)) for batch in batches] == [({}, 1), ({}, 1)]
    assert b"flip 0" not in batches[1].journals[0]


def test_the_journal_stays_short_and_only_running_games_keep_theirs(tmp_path, monkeypatch):
    monkeypatch.setattr(database, "LONGEST_JOURNAL", 50)
    with closing(Database(tmp_path)) as db:
        db.write(Batch({game: (game, 0.0, b"{}") for game in ("kept", "ended", "closed")}))
        for n in range(310):
            ends = {"ended": (None, 0.0, b"{}"), "closed": None, "kept": ("kept", 1.0, b"{}")}
            entries = b'{"kept": {"n": %d}, "ended": {}, "closed": {}}' % n
            db.write(Batch(ends if n == 200 else {}, [entries]))
        assert db.table("kept").journal == [b'{"n":%d}' % n for n in range(310)]
    assert 0 < len(sql(tmp_path, "SELECT id FROM journal")) < 50
    assert sql(tmp_path, "SELECT DISTINCT game FROM chapters") == [("kept",)]


async def test_idle_tables_and_old_records_expire(make_server, slap_the_jack, http):
    server = make_server(keep_tables=1, keep_games=3)
    idle = server.make_table()
    occupied, host = await slap_the_jack(server)
    game = (await host.expect("table", phase="over"))["game"]

    async def after(days):
        server.advance(days * DAY_MS)
        server.call(running.tidy, server.site)
        urls = (idle.url, occupied.url, f"{server.url}/games/{game}.json")
        return [(await http.get(url)).status for url in urls]

    assert await after(0.9) == [200, 200, 200]
    assert await after(0.2) == [404, 200, 200]
    assert await after(2) == [404, 200, 404]
    server.restart()
    assert codes_at(server) == [occupied.code]


async def test_a_fault_in_one_table_touches_no_other_and_is_mended(
    make_server, deal, connect, until, http, caplog
):
    server = make_server(faults_expected=True)
    (table, host), (_, neighbour) = await deal(server), await deal(server)
    await host.flip(server)
    server.call(server.site.saver.commit)
    for faults in (1, 2, 3):
        broken = server.site.directory.rooms[table.code]
        broken.gathering.receive = lambda *_: 1 / 0
        await host.send("pause")
        await host.expect("bye", why="restart")
        await until(lambda was=broken: server.site.directory.rooms.get(table.code) is not was)
        if faults < 3:
            host = await connect(table.url, table.token)
            await host.expect("play", paused="restart", counts=[3, 4])
    assert (await http.get(table.url)).status == 404
    assert (await neighbour.flip(server))["pile"] == ["2C"]
    assert f"table {table.code} failed" in caplog.text


async def test_one_unreadable_table_does_not_keep_the_others_shut(server, http, caplog):
    bad, good = server.make_table().code, server.make_table().code
    server.stop()
    sql(server.data_dir, f"UPDATE tables SET saved = '[]' WHERE code = '{bad}'")
    server.start()
    assert [(await http.get(f"{server.url}/t/{code}")).status for code in (bad, good)] == [404, 200]
    assert f"table {bad} cannot be restored" in caplog.text
    assert len(sql(server.data_dir, "SELECT code FROM tables")) == 2


def test_a_second_server_on_the_folder_is_refused(server, make_server):
    with pytest.raises(StorageError, match="already running"):
        make_server(data_dir=server.data_dir)
    assert server.make_table()


def overwrite(folder, offset, data):
    with (folder / "slapdeck.db").open("r+b") as file:
        file.seek(offset)
        file.write(data)


def cut_short(folder):
    with (folder / "slapdeck.db").open("r+b") as file:
        file.truncate(10_000)


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (lambda folder: sql(folder, "PRAGMA user_version = 999"), "newer Slapdeck"),
        (lambda folder: sql(folder, "PRAGMA application_id = 0"), "not a Slapdeck database"),
        (lambda folder: sql(folder, "DROP TABLE journal"), "damaged"),
        (lambda folder: sql(folder, "DROP TABLE games"), "damaged"),
        (lambda folder: overwrite(folder, 0, b"Dear diary"), "damaged"),
        (lambda folder: overwrite(folder, 4096, b"\xff" * 4096), "damaged"),
        (cut_short, "damaged"),
    ],
)
def test_a_newer_or_damaged_database_is_refused_and_left_alone(sample, make_server, harm, cause):
    harm(sample)
    before = files_in(sample)
    with pytest.raises(StorageError, match=cause):
        make_server(data_dir=sample)
    assert files_in(sample) == before


async def test_a_large_database_is_checked_after_the_start(server, until, monkeypatch, caplog):
    server.stop()
    ((page,),) = sql(server.data_dir, "SELECT rootpage FROM sqlite_master WHERE name = 'games'")
    overwrite(server.data_dir, (page - 1) * 4096, b"\xff" * 4096)
    monkeypatch.setattr(database, "LARGEST_CHECKED_AT_ONCE", 0)
    server.start()
    await until(lambda: "is damaged" in caplog.text)


def test_version_1_is_migrated_with_every_journal_in_order(sample):
    (code,), *_ = sql(sample, "SELECT code FROM tables WHERE game IS NOT NULL")
    query = "SELECT entry FROM journal JOIN tables USING (game) ORDER BY id"
    journal = [entry.encode() for (entry,) in sql(sample, query)]
    rest = [sql(sample, f"SELECT * FROM {name}") for name in ("tables", "games")]
    with closing(Database(sample)) as db:
        assert db.table(code).journal == journal != []
        db.prepare()
        assert db.table(code).journal == journal
    assert sql(sample, "SELECT id FROM journal") == []
    assert [sql(sample, f"SELECT * FROM {name}") for name in ("tables", "games")] == rest


def test_a_later_version_migrates_whole_or_not_at_all(sample, monkeypatch):
    def open_with(*step):
        monkeypatch.setattr(database, "MIGRATIONS", [*schema.MIGRATIONS, list(step)])
        with closing(Database(sample)) as db:
            db.prepare()
            return db.all_listings()

    before = files_in(sample)
    with pytest.raises(StorageError):
        open_with("ALTER TABLE games ADD COLUMN stars", "not a statement")
    assert files_in(sample) == before
    assert len(open_with("ALTER TABLE games ADD COLUMN stars")) == 1
    assert sql(sample, "SELECT stars FROM games") == [(None,)]
    assert sql(sample, "PRAGMA user_version") == [(len(schema.MIGRATIONS) + 1,)]
