"""Work that grows with a request is done elsewhere, or in slices with other games in between."""

import asyncio
import threading
from itertools import pairwise

import pytest

from slapdeck.host import worker
from slapdeck.host.answers import games
from slapdeck.host.answers.pages import templates
from slapdeck.server.sockets import listening
from slapdeck.table.refereeing import scorer
from slapdeck.table.table import Table
from support.abandoned import abandon_games
from support.heaviest import DOTTED_FILE


@pytest.fixture
def rounds_of(monkeypatch):
    """Notes in which round of its loop each call is made, as if each used up a whole slice."""
    monkeypatch.setattr(worker, "SLICE_MS", -1)
    monkeypatch.setattr(listening, "SLICE_MS", -1)

    def watch(owner, name):
        real, calls, ended = getattr(owner, name), [], []

        def noting(*arguments):
            calls.append(len(ended))
            asyncio.get_running_loop().call_soon(ended.append, None)
            return real(*arguments)

        monkeypatch.setattr(owner, name, noting)
        return calls

    return watch


def each_in_its_own(rounds, least):
    return len(rounds) >= least and all(one < other for one, other in pairwise(rounds))


async def test_games_are_restored_in_slices_and_take_turns(make_server, tmp_path, http, rounds_of):
    codes = abandon_games(tmp_path, 3)
    server, rounds = make_server(data_dir=tmp_path), rounds_of(scorer, "perform")
    replies = await asyncio.gather(*(http.get(f"{server.url}/t/{code}") for code in codes))
    assert [reply.status for reply in replies] == [200] * 3
    assert each_in_its_own(rounds, 200)


async def test_a_devices_tables_are_read_in_slices(make_server, tmp_path, http, rounds_of):
    keys = [{"code": code, "token": token} for code, token in abandon_games(tmp_path, 5).items()]
    server, rounds = make_server(data_dir=tmp_path), rounds_of(games, "read_gathering")
    mine = await (await http.post(f"{server.url}/api/mine", json={"tables": keys})).json()
    assert len(mine["tables"]) == 5 and each_in_its_own(rounds, 5)


async def test_heavy_messages_that_come_together_are_not_one_hold(server, connect, rounds_of):
    table, free = server.make_table(), threading.Event()
    host, rounds = await connect(table.url, table.token), rounds_of(Table, "receive")
    server.hold_until(free)
    for cards in range(8):
        await host.send("set_rules", rules={"penalty_cards": cards})
    free.set()
    await host.settle()
    assert each_in_its_own(rounds, 8)


async def test_a_rules_file_is_not_read_in_the_servers_process(server, http, monkeypatch):
    monkeypatch.setattr("slapdeck.engine.reading.rules.settings_in", None)
    url = f"{server.url}/api/rules/read"
    assert (await (await http.post(url, data=b'base = "snap"')).json())["title"] == "Snap"
    refused = await http.post(url, data=DOTTED_FILE)
    assert (refused.status, "far too large" in await refused.text()) == (400, True)


async def test_no_template_is_left_for_a_request_to_compile(make_server, http, monkeypatch):
    templates.cache_clear()
    server = make_server()
    monkeypatch.setattr(templates(), "compile", None)
    for path in ("/", "/learn/slapjack", "/rules/snap", f"/t/{server.make_table().code}"):
        assert (await http.get(server.url + path)).status == 200
