"""The public client at the real server."""

import asyncio
import socket

import pytest

from slapdeck import SlapdeckError
from slapdeck.client import Answer, Error, Play, TableError, TableView, join
from slapdeck.client import script as _client
from slapdeck.client import socket_connection as _socket
from slapdeck.table.refereeing.board import COUNTDOWN_MS
from tests.terminal.harness import FakeClock

SLAPJACK = {"rules": {"base": "slapjack"}, "options": {"flip_for": False}, "name": "Ana"}


@pytest.fixture(autouse=True)
def clocks(monkeypatch):
    """Each client's clock, in order of arrival."""
    made = []
    monkeypatch.setattr(_client, "DeviceClock", lambda: made.append(FakeClock()) or made[-1])
    return made


@pytest.fixture
def table(server):
    return server.make_table(["JC 2D 3D", "5H 6S 7S"], **SLAPJACK)


async def next_of(client, kind, wanted=lambda message: True):
    async with asyncio.timeout(60):
        async for message in client:
            if isinstance(message, kind) and wanted(message):
                return message
    raise AssertionError


async def refusal_of(url, **details):
    with pytest.raises(TableError) as refusal:
        async with join(url, **details):
            pass
    return refusal.value


async def flip_the_jack(server, ana, ben):
    """Returns the jack as each of them got it, 340 ms after it was sent."""
    await ben.sit()
    await ana.send({"type": "start"})
    await next_of(ana, Play)
    server.advance(COUNTDOWN_MS)
    await ana.flip(await next_of(ana, Play, lambda play: not play.countdown))
    jacks = [await next_of(client, Play, lambda play: play.pile) for client in (ana, ben)]
    server.advance(340)
    return jacks


async def test_the_quicker_hand_wins_though_it_is_sent_later(server, table, clocks):
    async with join(table.url, token=table.token) as ana, join(table.url, name="Ben") as ben:
        for_ana, for_ben = await flip_the_jack(server, ana, ben)
        clocks[0].advance(340)
        await ana.slap(for_ana)
        await ana.send({"type": "nonsense"})
        await next_of(ana, Error)  # so the table has her slap
        clocks[1].advance(300)
        await ben.slap(for_ben)
        answers = [await next_of(client, Answer) for client in (ana, ben)]
        assert [(one.outcome, one.ms) for one in answers] == [("lost", 340), ("won", 300)]


async def test_roll_calls_are_answered_while_the_script_reads_nothing(server, table, clocks):
    async with join(table.url, token=table.token) as ana, join(table.url, name="Ben") as ben:
        jack, _ = await flip_the_jack(server, ana, ben)
        clocks[0].advance(340)
        clocks[1].advance(341)
        await ana.slap(jack)
        assert (await next_of(ana, Answer)).outcome == "won"


async def test_a_restart_of_the_server_keeps_the_seat_and_the_game(server, table):
    async with join(table.url, token=table.token) as ana, join(table.url, name="Ben") as ben:
        await flip_the_jack(server, ana, ben)
        await asyncio.to_thread(server.restart)
        for client, seats in ((ana, [0]), (ben, [1])):
            assert (await next_of(client, Play, lambda play: play.paused)).counts == [2, 3]
            assert client.seats == seats
        await ana.send({"type": "resume"})
        await next_of(ben, Play, lambda play: play.countdown)


async def test_the_token_gets_the_seat_back_and_sends_the_older_client_away(table):
    async with join(table.url, name="Ben") as older:
        await older.sit()
        async with join(table.url, token=older.token) as newer:
            assert newer.seats == [1]
            with pytest.raises(TableError) as refusal:
                await next_of(older, Answer)
            assert refusal.value.why == "replaced"
            with pytest.raises(TableError):
                await older.send({"type": "start"})


async def test_sitting_down_twice_at_once_and_being_refused(table):
    async with join(table.url) as client:
        await asyncio.gather(client.sit("Ben"), client.sit("Cy"))
        assert [client.table.seats[seat].name for seat in client.seats] == ["Ben", "Cy"]
        with pytest.raises(TableError, match="Somebody is playing in that seat"):
            await client.sit(seat=0)


async def test_in_a_game_a_script_waits_for_the_deal_or_takes_a_bots_seat(server):
    table = server.make_table(bots=["kid"], start=True)
    async with join(table.url, token=table.token), join(table.url) as client:
        play = await next_of(client, Play)
        await client.sit()
        with pytest.raises(SlapdeckError, match="no seat"):
            await client.slap(play)
        await client.sit(seat=1)
        assert client.seats == [1]


async def test_the_last_message_is_sent_before_leaving(table):
    async with join(table.url) as watcher:
        async with join(table.url, token=table.token) as host:
            await host.send({"type": "lock", "locked": True})
        await next_of(watcher, TableView, lambda view: view.locked)
    # With the owner away, the lock would not stop the server's own computer.
    async with join(table.url, token=table.token):
        assert (await refusal_of(table.url)).why == "locked"


async def test_a_wrong_code_and_a_missing_server_are_told_apart(server):
    refusal = await refusal_of(f"{server.url}/t/zzzzz")
    assert (refusal.why, str(refusal)) == ("no_table", f"there is no table ZZZZZ at {server.url}")
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        refusal = await refusal_of(f"127.0.0.1:{unheard.getsockname()[1]}/t/ZZZZZ")
    assert refusal.why == "no_server"


async def test_it_gives_up_on_a_server_that_stays_away(server, table, monkeypatch):
    monkeypatch.setattr(_socket, "back_off", lambda: [])
    async with join(table.url) as client:
        await asyncio.to_thread(server.stop)
        with pytest.raises(TableError, match="has not come back"):
            await next_of(client, Answer)


def test_tries_start_at_once_and_go_on_for_ten_minutes():
    waits = list(_socket.back_off())
    assert waits[0] < 0.2
    assert max(waits) < 7
    assert 540 < sum(waits) < 660


async def test_a_party_turns_a_script_away(server):
    refusal = await refusal_of(f"{server.url}/t/{server.post('/api/parties')['code']}")
    assert refusal.why == "party" and "parties need a browser" in str(refusal)


async def test_a_script_does_not_come_back_to_a_table_that_has_become_a_party(server, table):
    async with join(table.url) as client:
        server.post(f"/t/{table.code}/party", token=table.token)
        with pytest.raises(TableError, match="parties need a browser"):
            await next_of(client, Play)
