"""The offline app's Python, with a dict for the browser's storage."""

import asyncio
import json

import pytest

from slapdeck.device.device import open_device
from slapdeck.protocol.options import HOLD_MS
from support.clock import ManualClock
from tests.device.storage import Storage


class Phone:
    """A page and its Python."""

    def __init__(self, clock):
        self.clock = clock
        self.storage = Storage()
        self.faults = []

    async def launch(self):
        self.device = await open_device(self.storage, "", self.faults.append, self.clock)
        self.heard, self.connection = asyncio.Queue(), None

    async def close(self):
        self.device.host.directory.close()
        await self.device.host.saver.close()

    async def relaunch(self):
        """As when a tab is closed: nothing is stored but what the device stored by itself."""
        for _ in range(20):
            await asyncio.sleep(0)
        before, self.storage = self.storage, Storage()
        self.storage.kept = dict(before.kept)
        if self.connection:
            self.connection.hang_up()
        await self.close()
        await self.launch()

    @property
    def table(self):
        return self.device.host.directory.rooms[self.made["code"]].gathering

    async def answer(self, method, address, body=b"", language="en"):
        return json.loads(await self.device.answer(method, address, body, language))

    async def ask(self, address, body=None):
        method = "GET" if body is None else "POST"
        status, text = await self.answer(method, address, json.dumps(body).encode())
        assert status == 200, text
        return json.loads(text)

    async def sit(self, made):
        if self.connection:
            self.connection.leave()
        self.connection = await self.device.connect(
            made["code"], lambda text: self.heard.put_nowait(json.loads(text))
        )
        self.send("hello", token=made["token"])

    async def deal(self, hands, **rules):
        """Ana and Ben share the phone."""
        players = [{"name": "Ana"}, {"name": "Ben"}]
        new = {"players": players, "rules": rules, "options": {"pace": "fast", "flip_for": False}}
        self.made = await self.ask("/api/tables", new)
        await self.sit(self.made)
        self.table.stack_deck(hands)
        self.send("start")
        return await self.running()

    async def running(self):
        self.clock.advance((await self.hear("play", lambda play: "countdown" in play))["countdown"])
        return await self.hear("play", lambda play: not {"paused", "countdown"} & set(play))

    def send(self, kind, **fields):
        if self.connection:
            self.connection.hear(json.dumps({"type": kind, **fields}))

    async def hear(self, kind, wanted=lambda message: True):
        async with asyncio.timeout(30):
            while (message := await self.heard.get())["type"] != kind or not wanted(message):
                pass
        return message

    async def flip(self, play):
        self.clock.advance(play["pace"])
        self.send("flip", seat=play["turn"], showing=play["showing"], ms=play["pace"])
        self.send("pass", showing=play["showing"], ms=play["pace"])
        return await self.hear("play", lambda after: after["showing"] > play["showing"])

    async def win_a_game(self):
        play = await self.flip(await self.deal(["JS 2C", "3C 4C"], base="slapjack", slap_limit=1))
        self.send("slap", seat=1, showing=play["showing"], ms=1)
        self.send("pass", showing=play["showing"], ms=5000)
        self.clock.advance(HOLD_MS["fast"])
        return (await self.hear("table", lambda table: table["phase"] == "over"))["result"]


@pytest.fixture
async def phone():
    """Its time and its table's alarm stand still until `phone.clock` is moved."""
    made = Phone(ManualClock())
    await made.launch()
    yield made
    if made.connection:
        made.connection.leave()
    await made.close()
    assert made.faults == []
