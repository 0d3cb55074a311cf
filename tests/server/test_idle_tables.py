"""Tables come into memory when they are visited, and leave it when they are idle."""

import asyncio
import gc
import sqlite3
import subprocess
import sys
import weakref

import pytest

from slapdeck.host.directory import IDLE_MS
from slapdeck.server.storage import database
from support.abandoned import abandon_games
from tests.game_clock import GameClock


@pytest.fixture
def leave_idle(until):
    """The devices go, and a minute passes."""

    async def leave(server, *devices):
        for device in devices:
            await device.socket.close()
        await until(
            lambda: not any(entry.holds for entry in server.site.directory.entries.values())
        )
        server.advance(IDLE_MS)
        server.call(server.site.directory.unload_idle)

    return leave


async def test_only_the_table_that_is_visited_is_loaded(make_server, tmp_path, connect):
    tokens = abandon_games(tmp_path, 30)
    server = make_server(data_dir=tmp_path)
    assert (len(server.site.directory.entries), server.site.directory.rooms) == (30, {})
    code, token = tokens.popitem()
    url = f"{server.url}/t/{code}"
    devices = await asyncio.gather(connect(url, token), *(connect(url) for _ in range(5)))
    await devices[0].expect("play", paused="restart")
    assert list(server.site.directory.rooms) == [code]
    assert len(server.site.directory.rooms[code].connections) == 6


async def test_an_idle_game_leaves_memory_and_resumes_when_a_player_returns(
    server, deal, connect, leave_idle, monkeypatch
):
    monkeypatch.setattr(database, "LONGEST_JOURNAL", 2)
    table, host = await deal(server)
    for seat in (0, 1, 0):
        await host.flip(server, seat)
        server.call(server.site.saver.commit)
    await leave_idle(server, host)
    assert not server.site.directory.rooms
    host = await connect(table.url, table.token)
    play = await host.expect("play", countdown=bool, paused=None, counts=[2, 3])
    server.advance(play["countdown"])
    assert (await host.flip(server, 1))["counts"] == [2, 2]
    assert "restart" not in str(host.heard)


@pytest.mark.parametrize("why", ["host", "restart"])
async def test_a_game_that_waited_for_its_host_still_does(server, deal, connect, leave_idle, why):
    table, host = await deal(server)
    if why == "host":
        await host.send("pause")
        server.wait_until(lambda: server.table(table.code).paused)
        server.run_until(lambda: GameClock(server, table.code).stage == "paused")
    else:
        server.restart()
        host = await connect(table.url, table.token)
    await host.expect("play", paused=why)
    await leave_idle(server, host)
    assert not server.site.directory.rooms
    host = await connect(table.url, table.token)
    await host.settle()
    assert host.latest("play")["paused"] == why


async def test_an_absent_host_is_not_waited_for_again(server, connect, leave_idle):
    table = server.make_table()
    host, guest = await connect(table.url, table.token), await connect(table.url)
    await guest.send("sit", name="Ben")
    await guest.settle()
    await leave_idle(server, host, guest)
    guest = await connect(table.url, guest.token)
    assert (await guest.expect("table"))["host"] == guest.member


async def test_idle_tables_leave_by_themselves_and_need_no_collector(
    server, deal, slap_the_jack, until
):
    (running, player), (over, winner) = await deal(server), await slap_the_jack(server)
    await winner.expect("table", phase="over")
    gc.disable()
    try:
        kept = [weakref.ref(server.table(table.code)) for table in (running, over)]
        await asyncio.gather(player.socket.close(), winner.socket.close())
        await until(
            lambda: not any(entry.holds for entry in server.site.directory.entries.values())
        )
        server.advance(IDLE_MS)
        await until(lambda: not any(table() for table in kept))
    finally:
        gc.enable()


async def test_a_socket_that_has_yet_to_say_hello_keeps_its_table(server, connect):
    table = server.make_table()
    device = await connect(table.url, greet=False)
    server.advance(IDLE_MS)
    server.call(server.site.directory.unload_idle)
    await device.send("hello", token=table.token)
    await device.expect("welcome")


async def test_a_table_that_cannot_be_saved_stays_in_memory(server, deal, leave_idle, monkeypatch):
    table, host = await deal(server)

    def fail(_):
        raise sqlite3.OperationalError("database or disk is full")

    monkeypatch.setattr(server.site.store.database, "write", fail)
    await host.flip(server)
    await leave_idle(server, host)
    assert list(server.site.directory.rooms) == [table.code]


async def test_tables_out_of_memory_count_for_limits_and_metrics(make_server, http, leave_idle):
    server = make_server(max_tables=2, max_own_tables=1, metrics=True)
    first = server.make_table()
    await leave_idle(server)
    server.make_table()
    assert (await http.get(first.url)).status == 404
    server.restart()
    server.make_table()
    assert (await http.post(f"{server.url}/api/tables")).status == 503
    lines = (await (await http.get(f"{server.url}/metrics")).text()).splitlines()
    assert {'slapdeck_tables{phase="lobby"} 2.0', "slapdeck_tables_in_memory 1.0"} <= set(lines)


async def test_a_device_that_was_away_at_the_end_is_told_of_its_game(
    server, connect, http, leave_idle
):
    rules = {"base": "slapjack", "time_limit": 30}
    table = server.make_table(name="Ana", rules=rules)
    host, ben, watcher = [await connect(table.url, token) for token in (table.token, None, None)]
    await ben.send("sit", name="Ben")
    await ben.settle()
    await host.send("start")
    server.advance((await host.expect("play", countdown=bool))["countdown"])
    await ben.socket.close()
    async with asyncio.timeout(60):
        while host.latest("table")["phase"] != "over":
            server.advance(10_000)
            await host.send("knock")
            await host.expect("here")
    game = host.latest("table")["game"]

    async def games_of(device):
        keys = [{"code": table.code, "token": device.token}]
        keys += [{"code": "BBBBB", "token": "f" * 40}] * 99
        asked = {"tables": keys, "games": [f"{number:024}" for number in range(100)]}
        mine = await (await http.post(f"{server.url}/api/mine", json=asked)).json()
        assert [(each["phase"], each["names"]) for each in mine["tables"]] == [
            ("over", ["Ana", "Ben"])
        ]
        return [each["id"] for each in mine["games"]]

    assert (await games_of(ben), await games_of(watcher)) == ([game], [])
    await leave_idle(server, host, watcher)
    assert (await games_of(ben), await games_of(watcher)) == ([game], [])
    assert not server.site.directory.rooms


COLLECTING = """
import gc, weakref
from slapdeck.server.collector import Collector

class Knot:
    def __init__(self):
        self.itself = self

collector = Collector()
new = weakref.ref(Knot())
knots = [Knot() for _ in range(450_000)]
assert len(gc.get_objects()) < 25_000, "too many are left for one collection"
old = weakref.ref(knots[0])
collector.collect(in_use=1000)
assert new() is None
lone = weakref.ref(Knot())
collector.collect(in_use=1000)
assert lone() is not None, "steady play is held up by a search for nothing"
many = [weakref.ref(Knot()) for _ in range(1000)]
collector.collect(in_use=1000)
assert not any(each() for each in many)
del knots
collector.collect(in_use=1000)
assert old() is not None
collector.collect(in_use=0)
assert old() is None and lone() is None
"""


def test_old_objects_are_looked_through_only_when_memory_is_unaccounted_for():
    # In a process of its own, since it freezes all that there is.
    subprocess.run([sys.executable, "-c", COLLECTING], check=True, timeout=60)
