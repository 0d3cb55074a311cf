"""The longest that each of the heaviest requests and messages holds the server's event loop."""

import asyncio
import json
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from pathlib import Path
from typing import Any, Literal

import aiohttp
import msgspec
from msgspec.structs import replace

from benchmarks.holds import longest_holds
from slapdeck.engine.facts import Fact
from slapdeck.engine.record import LARGEST_RECORD
from slapdeck.host.codes import new_code
from slapdeck.host.storage.store import Batch, Listing
from slapdeck.learn.courses import COURSE_NAMES
from slapdeck.server.files import files
from slapdeck.server.storage.database import Database
from slapdeck.table.score import MOST_GAMES, Score
from slapdeck.table.seating.members import MOST_MEMBERS
from slapdeck.text.language import LANGUAGES
from support.heaviest import DOTTED_FILE, NAME, RULES, long_game
from support.serving import serving

TARGET_MS = 20
LONG_GAME_SECONDS = 3 * 3600
_PAGES = (
    "/", "/backup", "/ladder", "/progress", "/daily", "/learn", "/drill", "/replay", "/nothing",
    "/rules/ratscrew", "/api/rules", "/api/rivals", "/join?code=x", "/healthz", "/metrics",
    *(f"/learn/{name}" for name in COURSE_NAMES),
)  # fmt: skip
_ACCENTS = "\u0301" * 500 + "\u0316" * 500
_ODD_RULES: list[dict[str, Any]] = [
    {"custom": {"a": "7" + " " * 16_000 + "8"}},
    {"custom": {str(number): "7" + " " * 950 + "8" for number in range(16)}},
    {"slaps": ["jack"] * 2300},
    {"slaps": ["jack"] * 140},
    {"stoppers": "2 " * 8000},
    {"name": "\u0301" * 4000 + "\u0316" * 4000},
    {"name": _ACCENTS},
    {"lead": "next" + _ACCENTS, "base": "snap" + _ACCENTS, "runs" + _ACCENTS: "rising"},
    {"base": "\ufdfa" * 5000},
    {"decks": [[1] * 100] * 80},
    {str(number): 1 for number in range(1800)},
]


def _json(value: object) -> bytes:
    return msgspec.json.encode(value)


def _store(folder: Path) -> tuple[str, list[str], str]:
    """A long game of eight people, and 100 tables with the longest score. One token opens all."""
    saved, journals, token = long_game(LONG_GAME_SECONDS)
    assert saved.deal and saved.game_id
    seating = saved.seating
    seating.players = [replace(each, bot=None, member=seating.owner) for each in seating.players]
    saved.deal = replace(saved.deal, holders=[replace(x, bot=False) for x in saved.deal.holders])
    batch = Batch({saved.code: (saved.game_id, 0, _json(saved))})
    batch.journals = [_json({saved.game_id: each}) for each in journals]
    old = replace(saved, phase="lobby", deal=None, game_id=None, score=Score(((1,),) * MOST_GAMES))
    codes = [new_code() for _ in range(100)]
    for code in codes:
        seating.members[0].games = tuple(f"{code}{number}" for number in range(30))
        batch.tables[code] = None, 0, _json(replace(old, code=code))
        for game in seating.members[0].games:
            batch.games[game] = Listing(game, code, Fact("game.snap"), [NAME] * 8, [0], 0), b"{}"
    with closing(Database(folder)) as database:
        database.write(batch)
    return saved.code, codes, token


class _Device:
    def __init__(self, socket: "aiohttp.ClientWebSocketResponse[Literal[False]]") -> None:
        self._socket = socket
        self._here, self.over = asyncio.Event(), asyncio.Event()
        self.largest = 0
        self.reading = asyncio.create_task(self._read())

    async def _read(self) -> None:
        async for frame in self._socket:
            self.largest = max(self.largest, len(frame.data))
            if frame.data.startswith(b'{"type":"here"'):
                self._here.set()
            elif b'"phase":"over"' in frame.data[:60]:
                self.over.set()

    async def send(self, *messages: dict[str, Any]) -> None:
        """All together, and wait until they have been dealt with."""
        self._here.clear()
        for message in (*messages, {"type": "knock"}):
            await self._socket.send_bytes(_json(message))
        await self._here.wait()


class _Run:
    def __init__(self, http: aiohttp.ClientSession, holds: "memoryview[float]") -> None:
        self.http, self._holds = http, holds
        self.figures: dict[str, dict[str, float]] = {}

    @asynccontextmanager
    async def timing(self, name: str) -> AsyncIterator[None]:
        await self._ticks(5)
        self._holds[0] = self._holds[1] = 0
        yield
        await self._ticks(30)
        self.figures[name] = {"cpu": round(self._holds[0], 1), "wall": round(self._holds[1], 1)}

    async def _ticks(self, count: int) -> None:
        until = self._holds[2] + count
        while self._holds[2] < until:  # noqa: ASYNC110
            await asyncio.sleep(0.005)

    async def ask(self, path: str, body: bytes | None = None, **headers: str) -> bytes:
        method = "GET" if body is None else "POST"
        async with self.http.request(method, path, data=body, headers=headers) as reply:
            assert reply.status < 429, (path, reply.status)
            return await reply.read()

    async def join(self, code: str, token: str | None = None) -> _Device:
        device = _Device(await self.http.ws_connect(f"/t/{code}/ws", decode_text=False))
        await device.send({"type": "hello", "token": token, "name": NAME})
        return device


async def _pages(run: _Run) -> None:
    for code in LANGUAGES:
        async with run.timing(f"first pages in {code}"):
            for path in (*_PAGES, f"/text/{code}.js"):
                await run.ask(path, None, **{"Accept-Language": code})
    async with run.timing("cold static files"):
        for name in files():
            await run.ask(f"/static/{name}")
    async with run.timing("longest headers and paths"):
        for header in ("Cookie", "Accept-Language", "If-None-Match", "Host", "Origin"):
            for text in ("a=b; " * 1600, '"a", ' * 1600, "\u4e00\u4e8c" * 1300, "a" * 8000):
                await run.ask("/", None, **{header: text})
        for path in ("/rules/", "/learn/", "/t/", "/static/", "/join?code="):
            await run.ask(path + "\ufdfa" * 880)


async def _rules(run: _Run) -> None:
    async with run.timing("rules files"):
        for file in (DOTTED_FILE, b"a=[" + b"1," * 8000 + b"]"):
            await asyncio.gather(*(run.ask("/api/rules/read", file) for _ in range(8)))
    async with run.timing("odd rules"):
        for rules in _ODD_RULES:
            await run.ask("/api/rules/check", _json(rules))
    for name, rules in RULES.items():
        async with run.timing(f"rules: {name}"):
            new = {"rules": rules, "name": NAME, "bots": ["kid"] * 7}
            code = json.loads(await run.ask("/api/tables", _json(new)))["code"]
            await run.ask("/api/rules/check", _json(rules))
            await run.ask("/api/rules/read", await run.ask("/api/rules/write", _json(rules)))
            for page in ("", "/screen", "/rules", "/drill"):
                await run.ask(f"/t/{code}{page}")
    async with run.timing("drills, estimates, invitations"):
        custom = RULES["told in words"]["custom"]
        await run.ask("/api/drill", _json({"custom": custom}))
        await run.ask("/api/rules/pattern", _json({"custom": custom}))
        await run.ask("/api/daily", b'{"day": "2026-01-01"}')
        code = json.loads(await run.ask("/api/tables", b'{"bots": ["kid"]}'))["code"]
        for part in ("estimate", "invite", "qr.svg"):
            await run.ask(f"/t/{code}/{part}", Host=".".join(["a" * 60] * 4))


async def _stored(run: _Run, code: str, codes: list[str], token: str) -> None:
    async with run.timing("/api/mine with 100 tables"):
        keys = [{"code": each, "token": token} for each in codes]
        known = {"tables": keys, "games": [f"{each}0" for each in codes]}
        mine = await run.ask("/api/mine", _json(known))
        assert [len(each) for each in json.loads(mine).values()] == [100, 200]
    async with run.timing("restoring a long game"):
        host = await run.join(code, token)
    async with run.timing("ending a long game"):
        await host.send({"type": "resume"})
        await host.over.wait()
    async with run.timing("its record and replay"):
        mine = await run.ask("/api/mine", _json({"tables": [{"code": code, "token": token}]}))
        game = json.loads(mine)["games"][0]["id"]
        record = await run.ask(f"/games/{game}.json")
        for path in (f"/games/{game}", f"/api/review/{game}/summary"):
            await run.ask(path)
        await run.ask("/api/review", record.ljust(LARGEST_RECORD))


async def _crowd(run: _Run) -> dict[str, int]:
    new = {"rules": RULES["longest words"], "name": NAME}
    made = json.loads(await run.ask("/api/tables", _json(new)))
    async with run.timing("64 devices arrive and sit"):
        host = await run.join(made["code"], made["token"])
        guests = [await run.join(made["code"]) for _ in range(MOST_MEMBERS - 1)]
        for guest in guests[:7]:
            await guest.send({"type": "sit", "name": NAME})
    changes: dict[str, list[dict[str, Any]]] = {
        "set_rules": [{"type": "set_rules", "rules": rules} for rules in RULES.values()],
        "lobby messages": [
            *({"type": "set_options", "options": {"nicknames": on}} for on in (True, False)),
            *({"type": "lock", "locked": bool(number % 2)} for number in range(20)),
            {"type": "rename", "seat": 1, "name": NAME[::-1]},
            {"type": "shuffle_seats"},
        ],
        "dealing": [{"type": kind} for kind in ("start", "pause", "resume", "to_lobby")],
    }
    for name, messages in changes.items():
        async with run.timing(f"64 devices: {name}"):
            await host.send(*messages)
    return {
        "largest_message_kb": host.largest // 1024,
        "devices_dropped": sum(each.reading.done() for each in (host, *guests)),
    }


async def _measure(url: str, folder: Path, stored: tuple[str, list[str], str]) -> dict[str, Any]:
    with longest_holds(folder) as holds:
        async with aiohttp.ClientSession(url) as http, asyncio.timeout(300):
            run = _Run(http, holds)
            await _pages(run)
            await _rules(run)
            await _stored(run, *stored)
            crowd = await _crowd(run)
    by_clock = {
        f"longest_hold_{clock}_ms": {name: each[clock] for name, each in run.figures.items()}
        for clock in ("cpu", "wall")
    }
    return {"target_ms": TARGET_MS, **by_clock, **crowd}


def run(quick: bool) -> dict[str, Any]:
    """It is always quick."""
    with tempfile.TemporaryDirectory(prefix="slapdeck-") as temporary:
        folder = Path(temporary)
        stored = _store(folder)
        with serving("--metrics", data_dir=folder, module="benchmarks.holds") as server:
            return asyncio.run(_measure(server.url, folder, stored))
