"""Every stated limit, and that meeting one hurts nobody else."""

import asyncio
import contextlib
import gc
import sys
import threading
import weakref
from ipaddress import ip_network
from itertools import islice, product

import aiohttp
import pytest
from aiohttp import web

from slapdeck.engine.record import LARGEST_RECORD
from slapdeck.host.answers.tables import make_table
from slapdeck.host.codes import LETTERS
from slapdeck.host.room import Room
from slapdeck.protocol import Bye, Hello, NewTable
from slapdeck.server import running
from slapdeck.server.limits.callers import HOUR_MS, MESSAGES_AT_ONCE, Caller, Chatter
from slapdeck.server.routes import incoming
from slapdeck.server.settings import Settings
from slapdeck.server.sockets import connection
from slapdeck.server.sockets import listening as sockets
from slapdeck.table.seating.members import MOST_MEMBERS

PROXY = (ip_network("127.0.0.1"),)
WEEK_MS = 7 * 24 * HOUR_MS


def coming_from(address):
    return {"X-Forwarded-For": address}


async def new_table_status(http, server, address="192.0.2.1"):
    return (await http.post(f"{server.url}/api/tables", headers=coming_from(address))).status


async def test_new_tables_are_limited_for_each_address_and_grow_back(make_server, http):
    server = make_server(max_new_tables=2, proxies=PROXY)
    assert [await new_table_status(http, server) for _ in range(3)] == [200, 200, 429]
    assert await new_table_status(http, server, "192.0.2.2") == 200
    server.advance(HOUR_MS / 2 + 1)
    assert [await new_table_status(http, server) for _ in range(2)] == [200, 429]


@pytest.mark.parametrize(
    ("proxies", "first", "second"),
    [
        ((), "192.0.2.1", "192.0.2.2"),
        (PROXY, "192.0.2.1", "192.0.2.7, 192.0.2.1"),
        (PROXY, "192.0.2.1", "::ffff:192.0.2.1"),
        (PROXY, "192.0.2.1", "192.0.2.1, 127.0.0.1"),
        (PROXY, "2001:db8::1", "2001:db8::2"),
        (PROXY, "nonsense", "192.0.2.1, other nonsense"),
    ],
)
async def test_a_caller_cannot_pass_for_another(make_server, http, proxies, first, second):
    server = make_server(max_new_tables=1, proxies=proxies)
    assert await new_table_status(http, server, first) == 200
    assert await new_table_status(http, server, second) == 429


async def test_a_full_server_says_so(make_server, http):
    server = make_server(max_tables=1)
    assert [await new_table_status(http, server) for _ in range(2)] == [200, 503]


async def test_an_idle_table_gives_way_but_a_running_game_does_not(make_server, deal, http, until):
    server = make_server(max_own_tables=1)
    server.make_table()
    table, host = await deal(server)
    await host.socket.close()
    await until(lambda: not server.site.connections)
    assert await new_table_status(http, server) == 429
    assert list(server.site.directory.rooms) == [table.code]


async def test_a_guesser_learns_nothing_and_keeps_the_tables_it_knew(make_server, http):
    server = make_server(max_wrong_codes=2, proxies=PROXY)
    known, unknown = server.make_table().code, server.make_table().code

    async def look_up(code, address="192.0.2.1"):
        return (await http.get(f"{server.url}/t/{code}", headers=coming_from(address))).status

    tries = [known, "BBBBB", "BBBBB", "BBBBB", "CCCCC", "DDDDD", unknown, known]
    assert [await look_up(code) for code in tries] == [200, 404, 404, 404, 404, 429, 429, 200]
    assert await look_up(unknown, "192.0.2.2") == 200


def other_codes(than):
    return (code for each in product(LETTERS, repeat=5) if (code := "".join(each)) != than)


async def status_of(http, url):
    async with http.get(url) as response:
        return response.status


async def test_sixty_tabs_of_closed_tables_do_not_shut_a_school_out(make_server, http):
    server = make_server(max_wrong_codes=100, proxies=PROXY)
    table = server.make_table()
    closed = list(islice(other_codes(table.code), 60))
    http.headers.update(coming_from("192.0.2.1"))
    for path in ("/ws", "/ws", ""):
        for code in closed:
            assert await status_of(http, f"{server.url}/t/{code}{path}") == 404
    assert await status_of(http, table.url) == 200


async def test_200_pupils_get_in_after_two_typos_each(make_server, http):
    server = make_server(proxies=PROXY)
    table = server.make_table()
    http.headers.update(coming_from("192.0.2.1"))
    for typo in islice(other_codes(table.code), 2 * 200 + 60):
        assert await status_of(http, f"{server.url}/t/{typo}") == 404
    assert await status_of(http, table.url) == 200


async def test_what_could_not_be_a_code_is_no_guess(make_server, http):
    server = make_server(max_wrong_codes=1, proxies=PROXY)
    table = server.make_table()
    http.headers.update(coming_from("192.0.2.1"))
    for typo in ("BCDF", "BCDFGH", "BCDFA", "8CDFG"):
        assert await status_of(http, f"{server.url}/t/{typo}") == 404
    assert await status_of(http, table.url) == 200


async def test_a_closed_tables_tab_is_told_so_while_a_guesser_is_refused(make_server, http):
    server = make_server(max_wrong_codes=1)
    codes = ("BBBBB", "CCCCC", "BBBBB")
    assert [await status_of(http, f"{server.url}/t/{code}") for code in codes] == [404, 429, 404]


async def test_sockets_are_limited_for_each_address(make_server, connect, until):
    server = make_server(max_sockets=1, proxies=PROXY)
    url = server.make_table().url
    first = await connect(url)
    await (await connect(url, greet=False)).expect("bye", why="limit")
    await connect(url, headers=coming_from("192.0.2.1"))
    await first.socket.close()
    await until(lambda: len(server.site.connections) == 1)
    await connect(url)


async def test_connecting_again_and_again_is_limited(make_server, http):
    url = make_server(max_sockets=1).make_table().url
    with pytest.raises(aiohttp.WSServerHandshakeError, match="429"):
        for _ in range(20):
            await (await http.ws_connect(f"{url}/ws")).close()


async def test_a_classroom_fits_at_one_table_and_then_it_is_full(server, connect):
    table = server.make_table()
    for _ in range(MOST_MEMBERS - 1):
        await connect(table.url)
    late = await connect(table.url, greet=False)
    await late.send("hello")
    await late.expect("bye", why="full")
    assert (await connect(table.url, table.token)).member == 1


async def test_large_messages_are_refused(server, connect):
    device = await connect(server.make_table().url)
    await device.send("sit", name="Ben", padding="x" * sockets.LARGEST_MESSAGE)
    assert "16 KB" in (await device.expect("error"))["message"]
    await device.send("sit", name="x" * sockets.LARGEST_FRAME)
    await device.closed()
    assert len(device.latest("table")["seats"]) == 1


@pytest.mark.parametrize("path", ["tables", "mine", "rules/check", "rules/read", "rules/write"])
async def test_large_bodies_are_refused_even_with_no_stated_length(server, http, path):
    async def in_chunks():
        for _ in range(17):
            yield b" " * 1024

    for body in (b" " * 17 * 1024, in_chunks()):
        response = await http.post(f"{server.url}/api/{path}", data=body)
        assert (response.status, "16 KB" in (await response.json())["error"]) == (413, True)


async def test_uploads_under_way_are_counted_and_let_go(server, http, until, monkeypatch):
    monkeypatch.setattr(incoming, "MOST_OWN_UPLOADS", 1500)
    _, slow = await asyncio.open_connection("127.0.0.1", server.port)
    head = f"POST /api/review HTTP/1.1\r\nHost: a\r\nContent-Length: {LARGEST_RECORD}\r\n\r\n"
    slow.write(head.encode() + b" " * 1000)
    await until(lambda: server.site.bytes_held == 1000)
    assert (await http.post(f"{server.url}/api/review", data=b" " * 1000)).status == 429
    slow.close()
    await until(lambda: server.site.bytes_held == 0)


@pytest.mark.parametrize(
    "flood",
    [
        "nonsense",
        pytest.param('{"type": "clock", "at": 1}', marks=pytest.mark.slow),
        pytest.param(None, marks=pytest.mark.slow),
    ],
)
async def test_a_flooder_is_sent_away_and_the_table_plays_on(server, deal, connect, flood):
    table, host = await deal(server)
    flooder = await connect(table.url)
    with contextlib.suppress(ConnectionError):
        for _ in range(MESSAGES_AT_ONCE + 1):
            await (flooder.socket.send_str(flood) if flood else flooder.socket.pong())
    await flooder.expect("bye", why="limit")
    assert (await host.flip(server))["pile"] == ["2C"]


@pytest.mark.slow
async def test_what_a_flooder_had_queued_is_freed_without_the_collector(server, connect, until):
    def sockets_held():
        return sum(type(each) is web.WebSocketResponse for each in gc.get_objects())

    gc.collect()
    gc.disable()
    try:
        before = sockets_held()
        flooder = await connect(server.make_table().url)
        assert sockets_held() == before + 1
        with contextlib.suppress(ConnectionError):
            for _ in range(2 * MESSAGES_AT_ONCE):
                await flooder.send("start")
        await until(lambda: sockets_held() <= before)
    finally:
        gc.enable()


async def test_a_burst_of_messages_leaves_other_tables_their_turns(server, deal, monkeypatch):
    _, host = await deal(server)
    order, receive = [], Room.hear

    def note(*arguments):
        order.append("m")
        asyncio.get_running_loop().call_soon(order.append, " ")
        receive(*arguments)

    monkeypatch.setattr(Room, "hear", note)
    sent = threading.Event()
    server.hold_until(sent)
    for _ in range(300):
        await host.send("pass", showing=0, ms=1)
    sent.set()
    await host.settle()
    assert max(map(len, "".join(order).split())) < 100


@pytest.mark.slow
async def test_eight_children_drumming_on_one_keyboard_are_no_flood(server, deal):
    _, host = await deal(server)
    for _second in range(20):
        for _ in range(8 * 10):
            await host.send("slap", seat=0, showing=0, ms=1)
        await host.settle()
        server.advance(1000)
    assert not server.site.limits_met


def test_sockets_that_flood_together_go_and_their_quiet_neighbour_stays(tmp_path):
    school = Caller("192.0.2.1", Settings(data_dir=tmp_path), 0)
    quiet, loud = Chatter(school, 0), [Chatter(school, 0) for _ in range(300)]
    for now in range(0, 5000, 10):
        loud = [each for each in loud if each.spend(now)]
        assert now % 200 or quiet.spend(now)
    assert len(loud) < 100


async def test_a_device_that_stops_reading_is_dropped(server, deal, http, until):
    table, host = await deal(server)
    stalled = await http.ws_connect(f"{table.url}/ws")
    await stalled.send_json({"type": "hello"})
    connections = server.site.directory.rooms[table.code].connections
    await until(lambda: 2 in connections)
    behind = connections[2]
    large = Bye("restart", "x" * 60_000)
    while behind.open:
        server.call(behind.send, large)
    await until(lambda: server.site.limits_met["unread"] == 1)
    assert (await host.flip(server))["pile"] == ["2C"]
    await stalled.close()


async def test_silent_sockets_are_dropped(make_server, http, connect, until, monkeypatch):
    monkeypatch.setattr(running, "BEAT_SECONDS", 0.01)
    server = make_server()
    table = server.make_table()
    await connect(table.url, greet=False)
    deaf = await http.ws_connect(f"{table.url}/ws", autoping=False)
    await deaf.send_json({"type": "hello"})
    await until(lambda: server.site.limits_met["silent"] == 2)
    await deaf.close()


async def test_one_that_answers_its_pings_stays(server, connect, until):
    table = server.make_table()
    host = await connect(table.url, table.token)
    (answering,) = server.site.connections
    for _ in range(2 * connection.SILENT_BEATS):
        await until(lambda: server.call(lambda: answering._ping is None))
        server.call(answering.beat, server.site.clock.now())
    await host.settle()


async def test_a_tables_sockets_leave_nothing_behind(server, slap_the_jack, until):
    table, host = await slap_the_jack(server)
    await host.expect("table", phase="over")
    await host.socket.close()
    await until(lambda: not server.site.connections)
    kept = weakref.ref(server.site.directory.rooms[table.code])
    server.advance(WEEK_MS + 1)
    server.call(running.tidy, server.site)
    await until(lambda: gc.collect() >= 0 and kept() is None)
    assert len(server.site.callers) == 0


@pytest.mark.slow
def test_memory_returns_to_its_level_after_10_000_tables(server):
    site = server.site

    def sit_down(number):
        address = f"10.0.{number // 256}.{number % 256}"
        dealt = number % 2 == 0
        site.callers.at(address).new_tables.spend(site.clock.now())
        new = NewTable(bots=["easy"], start=dealt)
        table, token = make_table(new, site.directory.free_code(), site.rules, site.clock.now())
        site.directory.add(table, address).run(
            lambda: table.admit(Hello(token), site.clock.now())[1]
        )
        assert (table.phase == "playing") == dealt

    def blocks_after(numbers):
        server.call(lambda: [sit_down(number) for number in numbers])
        server.call(site.saver.commit)
        server.call(server.clock.skip, WEEK_MS + 1)
        server.call(running.tidy, site)
        server.call(site.saver.commit)
        assert not server.call(site.store.database.index)
        # Python keeps some freed blocks for reuse until then.
        gc.collect()
        return sys.getallocatedblocks()

    level = blocks_after(range(100))
    for start in range(0, 10_000, 2500):
        blocks = blocks_after(range(start, start + 2500))
    # One object kept for each table dealt would make it 5,000.
    assert blocks - level < 2500
