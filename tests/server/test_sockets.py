"""Play over real sockets."""

from itertools import cycle
from types import SimpleNamespace

import aiohttp
import pytest

from slapdeck.protocol import Bye
from slapdeck.server.sockets import connection


async def test_a_game_is_played_to_its_winner_and_leaves_a_record(server, slap_the_jack, http):
    _, host = await slap_the_jack(server)
    result = (await host.expect("table", phase="over"))["result"]
    assert result["winners"] == [0]
    record = await (await http.get(f"{server.url}/games/{result['game']}.json")).json()
    assert (record["names"], record["actions"]) == (["Ana", "Ben"], ["flip 0", "slap 0"])


async def test_bots_play_by_the_servers_own_timer(server, connect):
    table = server.make_table(["2C 3C", "4D 5D"], first=1, bots=["hard"], start=True)
    host = await connect(table.url, table.token)
    server.advance((await host.expect("play", countdown=bool))["countdown"])
    server.advance(server.table(table.code).deadline - server.clock.now())
    await host.expect("play", pile=["4D"])


async def test_a_running_games_record_is_not_served(server, deal, http):
    _, host = await deal(server)
    await host.flip(server)
    server.call(server.site.saver.commit)
    response = await http.get(f"{server.url}/games/{host.latest('table')['game']}.json")
    assert response.status == 404


async def test_a_newer_socket_replaces_the_older_and_the_seat_stays_present(server, connect):
    table = server.make_table()
    older = await connect(table.url, table.token)
    newer = await connect(table.url.lower(), table.token)
    await older.expect("bye", why="replaced")
    await older.closed()
    await newer.settle()
    assert newer.latest("table")["seats"][0]["present"]


async def test_others_see_a_device_come_and_go(server, connect):
    table = server.make_table()
    host, guest = await connect(table.url, table.token), await connect(table.url)
    await guest.send("sit", name="Ben")
    await host.expect("table", seats=lambda seats: len(seats) == 2 and seats[1]["present"])
    await guest.socket.close()
    await guest.closed()
    assert guest.socket.close_code == aiohttp.WSCloseCode.OK
    await host.expect("table", seats=lambda seats: not seats[1]["present"])


async def test_a_removed_device_is_told_and_closed(server, connect):
    table = server.make_table()
    host, guest = await connect(table.url, table.token), await connect(table.url)
    await host.send("remove", member=guest.member)
    await guest.expect("bye", why="removed")
    await guest.closed()


async def test_a_locked_table_lets_in_only_those_it_knows(server, connect):
    table = server.make_table()
    host, guest = await connect(table.url, table.token), await connect(table.url)
    await host.send("lock", locked=True)
    await host.expect("table", locked=True)
    stranger = await connect(table.url, greet=False)
    await stranger.send("hello", token="a guess")
    await stranger.closed()
    assert [(each["type"], each["why"]) for each in stranger.heard] == [("bye", "locked")]
    assert (await connect(table.url, guest.token)).member == guest.member


async def test_a_watcher_cannot_act_and_hears_no_token_but_its_own(server, deal, connect):
    table, _ = await deal(server)
    watcher = await connect(table.url)
    showing = (await watcher.expect("play"))["showing"]
    for kind in ("flip", "slap"):
        await watcher.send(kind, seat=0, showing=showing, ms=1)
        await watcher.expect("error", code="not_your_seat", about=kind)
    await watcher.send("pause")
    await watcher.expect("error", code="not_host")
    assert table.token not in str(watcher.heard)


async def test_nothing_is_heard_or_done_before_hello(server, connect):
    table = server.make_table()
    silent = await connect(table.url, greet=False)
    host = await connect(table.url, table.token)
    await host.settle()
    await silent.send("start")
    await silent.expect("error", code="not_now", about="start")
    assert len(silent.heard) == 1


async def test_sockets_are_not_compressed(server, http):
    async with http.ws_connect(f"{server.make_table().url}/ws", compress=15) as socket:
        assert socket.compress == 0


async def test_arrival_brings_a_burst_of_different_pings_and_only_true_answers_count(server, http):
    table = server.make_table()
    pings = []
    async with http.ws_connect(f"{table.url}/ws", autoping=False) as socket:
        await socket.send_json({"type": "hello", "token": table.token})
        async for frame in socket:
            if frame.type is aiohttp.WSMsgType.PING:
                pings.append(frame.data)
                await socket.pong(b"a guess")
                await socket.ping(b"still there?")
            elif frame.type is aiohttp.WSMsgType.PONG:
                if len(pings) == 1:
                    assert server.table(table.code).players[0].member.line.lag.ping is None
                if len(pings) == connection.FIRST_PINGS:
                    break
                server.call(server.clock.advance, 30)
                await socket.pong(pings[-1])
        assert len(set(pings)) == connection.FIRST_PINGS
        assert server.table(table.code).players[0].member.line.lag.ping == 30


def test_a_steady_link_is_pinged_every_other_beat_and_a_changing_one_on_each():
    def pings_in_ten_beats(round_trips):
        sent = []
        wire = SimpleNamespace(write=sent.append, is_closing=bool, get_write_buffer_size=int)
        link = connection.SocketConnection(wire, None, False)
        link.member = 1
        link.ping(0)
        for _ in range(connection.FIRST_PINGS):
            link.round_trip(sent[-1][2:], 0)
        for _ in range(10):
            before = len(sent)
            link.beat(0)
            if len(sent) > before:
                link.round_trip(sent[-1][2:], next(round_trips))
        return len(sent) - connection.FIRST_PINGS

    assert pings_in_ten_beats(cycle([5, 10])) == 5
    assert pings_in_ten_beats(cycle([100, 200])) == 9


@pytest.mark.parametrize("size", [125, 126, 65_535, 65_536])
async def test_frames_of_every_length_arrive_whole(server, connect, size):
    table = server.make_table()
    host = await connect(table.url, table.token)
    padding = size - len(b'{"type":"bye","why":"closed","message":""}')
    bye = Bye("closed", "x" * padding)
    server.call(server.site.directory.rooms[table.code].close, bye)
    await host.expect("bye", message="x" * padding)
