"""Arbitrary messages, rules, records and paths, at the running server."""

import asyncio
import json
import logging
from pathlib import Path
from typing import get_args
from urllib.parse import quote

import aiohttp
import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from yarl import URL

from slapdeck.engine.rules import Rules
from slapdeck.protocol import ClientMessage
from slapdeck.protocol.options import Options

RECORD = json.loads((Path(__file__).parent / "samples" / "version-1.json").read_bytes())
WORDS = ["slapjack", "double", "kid", "J", "7 7", "JH 2C", "flip 0", "slap 9", "fast", "none", ""]
NASTY = ["\x00", "\x1b[2J", "\ud800", "‮", "<script>", "'; DROP TABLE games; --", "9" * 400]
NUMBERS = st.integers(-1, 4) | st.sampled_from([2**31, 2**63, -(2**64), 10**30, 1e308, 0.5])
TEXTS = st.sampled_from(WORDS + NASTY) | st.text(max_size=8)
ANYTHING = st.recursive(
    st.none() | st.booleans() | NUMBERS | TEXTS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXTS, inner, max_size=3),
    max_leaves=4,
)


def some_of(keys):
    return st.dictionaries(st.sampled_from(list(keys)), ANYTHING, max_size=2)


RULES, OPTIONS = some_of(Rules.__struct_fields__), some_of(Options.__struct_fields__)
FITTING = {"rules": RULES, "options": OPTIONS, "name": TEXTS, "token": TEXTS, "level": TEXTS}
FITTING |= {"hidden": st.booleans(), "locked": st.booleans()}


def message_like(kind):
    """Mostly of the right types, so that it gets past the decoder to the table."""
    fields = {name: FITTING.get(name, NUMBERS) for name in kind.__struct_fields__}
    return st.fixed_dictionaries({"type": st.just(kind.__struct_config__.tag)} | fields)


def as_bytes(values):
    return values.map(lambda value: json.dumps(value).encode())


MESSAGES = as_bytes(st.sampled_from(get_args(ClientMessage)).flatmap(message_like))
JUNK = st.binary(max_size=20) | as_bytes(ANYTHING)
NEW_TABLES = st.fixed_dictionaries({}, optional={"rules": RULES, "options": OPTIONS, "name": TEXTS})
KEYS = st.lists(st.fixed_dictionaries({"code": TEXTS, "token": TEXTS}), max_size=2)
RULES_FILES = RULES.map(
    lambda rules: "\n".join(f"{key} = {json.dumps(value)}" for key, value in rules.items()).encode()
)
BODIES = {
    "tables": as_bytes(NEW_TABLES),
    "mine": as_bytes(st.fixed_dictionaries({"tables": KEYS, "games": st.lists(TEXTS, max_size=2)})),
    "rules/check": as_bytes(RULES),
    "rules/write": as_bytes(RULES),
    "rules/read": RULES_FILES,
    "review": as_bytes(some_of([*RECORD, "seed", "first", "draw"]).map(RECORD.__or__)),
}


@pytest.fixture
def server(make_server, caplog):
    yield make_server(max_wrong_codes=10_000)
    assert [each for each in caplog.get_records("call") if each.levelno > logging.INFO] == []


def state_of(server, code):
    def look():
        server.site.directory.rooms[code].wake()
        table = server.table(code)
        referee = table._match.referee
        return msgspec.json.encode([table.save(), referee and referee.game.actions])

    return server.call(look)


@settings(max_examples=40)
@given(playing=st.booleans(), sent=st.lists(st.tuples(st.booleans(), MESSAGES | JUNK), max_size=15))
def test_any_message_is_survived_and_a_refused_one_changes_nothing(server, playing, sent):
    async def replies_to(socket, data):
        await socket.send_bytes(data)
        await socket.send_json({"type": "end of the test"})
        replies = []
        async for frame in socket:
            if "end of the test" in frame.data:
                return replies
            replies.append(frame.json())
        assert replies[-1:] == [] or replies[-1].get("why") == "removed"
        return None

    async def talk():
        # The host has the only seats, and the clock stands still: nothing happens by itself.
        table = server.make_table(options={"flip_for": False})
        async with asyncio.timeout(60), aiohttp.ClientSession() as http:
            host, guest = [await http.ws_connect(f"{table.url}/ws") for _ in range(2)]
            await replies_to(host, json.dumps({"type": "hello", "token": table.token}).encode())
            await replies_to(guest, b'{"type": "hello"}')
            await replies_to(host, b'{"type": "sit", "name": "Ben"}')
            if playing:
                await replies_to(host, b'{"type": "start"}')
            server.advance(3000)
            for by_host, data in sent:
                before = state_of(server, table.code)
                replies = await replies_to(host if by_host else guest, data)
                if replies is None:
                    break
                if any(reply["type"] == "error" for reply in replies):
                    assert state_of(server, table.code) == before
        assert server.site.directory.faults == 0

    asyncio.run(talk())


def ask(method, url, **options):
    async def fetch():
        async with aiohttp.request(method, url, **options) as response:
            return response.status, await response.read()

    return asyncio.run(fetch())


@pytest.mark.parametrize("route", BODIES)
@settings(max_examples=60)
@given(data=st.data())
def test_any_body_is_taken_or_refused_in_one_line(server, route, data):
    tables = len(server.site.directory.rooms)
    status, body = ask("POST", f"{server.url}/api/{route}", data=data.draw(BODIES[route] | JUNK))
    assert status in (200, 400)
    if status == 400:
        assert json.loads(body)["error"].splitlines()[1:] == []
        assert len(server.site.directory.rooms) == tables


@settings(max_examples=150)
@given(
    path=st.sampled_from(
        [
            *("/{}", "/t/{}", "/t/{}/ws", "/t/{}/qr.svg", "/join?code={}", "/static/{}"),
            *("/games/{}.json", "/games/{}", "/rules/{}", "/t/CODE/qr.svg?screen={}"),
        ]
    ),
    word=TEXTS,
    header=st.sampled_from(["Host", "Origin", "X-Forwarded-For", "If-None-Match", "Upgrade"]),
    value=st.sampled_from(["", "[", "a:b", "a:99999", "xn--", "é.test", "a@b", "a" * 3000, "*"]),
)
def test_any_path_and_header_get_an_answer(server, path, word, header, value):
    code = next(iter(server.site.directory.rooms), None) or server.make_table().code
    target = path.replace("CODE", code).format(quote(word, safe="", errors="surrogatepass"))
    status, body = ask("GET", URL(server.url + target, encoded=True), headers={header: value})
    assert status < 500
    assert b"<script>" not in body
