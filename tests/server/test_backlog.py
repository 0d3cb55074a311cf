"""A device on a slow line is told how the table stands, however fast that changes."""

import json
import socket
from random import Random

import msgspec
import pytest

from slapdeck import protocol as m
from slapdeck.host.connection import Letter
from slapdeck.server.sockets.backlog import Backlog
from slapdeck.server.sockets.connection import MOST_UNREAD, framed
from support.heaviest import RULES
from tests.table.scene import ANA, Scene


async def test_a_burst_of_the_largest_tables_drops_nobody_who_reads(server, connect):
    table = server.make_table(bots=["kid"])
    host, slow = await connect(table.url, table.token), await connect(table.url)
    line = server.site.directory.rooms[table.code].connections[slow.member]._transport
    line.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    reading = slow.socket._conn.transport
    reading.pause_reading()
    await host.socket.send_bytes(msgspec.json.encode(m.SetRules(RULES["longest words"])))
    for number in range(60):
        await host.send("lock", locked=number % 2 == 0)
    for _ in range(4):
        await host.send("start")
        await host.send("to_lobby")
    await host.send("start")
    await host.settle()
    assert sum(len(json.dumps(each)) for each in host.heard) > 2 * MOST_UNREAD
    reading.resume_reading()
    await slow.settle()
    assert [slow.latest(kind) for kind in ("table", "play")] == [
        host.latest(kind) for kind in ("table", "play")
    ]
    assert not server.site.limits_met


def evening(rng):
    scene = Scene(None, {"base": "slapjack", "time_limit": 2}, people=1, bots=["hard"])
    for _ in range(40):
        locked = not scene.view.locked
        scene.send(ANA, rng.choice([m.Start(), m.Start(), m.ToLobby(), m.Lock(locked)]))
        scene.wait(rng.choice([0, 0, 3500, 9000]))
    return scene.inboxes[ANA]


def results_in(messages):
    """Each game that is heard to end, with the last of it that was seen before."""
    ends, game, play = {}, None, None
    for message in messages:
        if isinstance(message, m.Play):
            play = message
        elif isinstance(message, m.TableView):
            if message.phase == "over":
                ends.setdefault(message.game, (game, play))
            game = message.game
    return ends


@pytest.mark.parametrize("seed", range(10))
def test_whatever_is_left_out_every_result_comes_and_after_its_game(seed):
    rng, backlog, heard = Random(seed), Backlog(), []
    sent = evening(rng)
    letters = [Letter(message) for message in sent]
    by_frame = {framed(letter): letter.message for letter in letters}
    for letter in letters:
        backlog.add(letter)
        if rng.random() < 0.3:
            heard.append(backlog.take())
    while backlog.size:
        heard.append(backlog.take())
    heard = [by_frame[frame] for frame in heard]
    assert len(heard) < len(sent)
    assert results_in(heard) == results_in(sent) != {}
    tables = [[each for each in told if isinstance(each, m.TableView)] for told in (heard, sent)]
    assert tables[0][-1] == tables[1][-1]
