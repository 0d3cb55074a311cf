"""Scripted players on real sockets, for the benchmarks."""

import asyncio
from collections.abc import Callable
from time import perf_counter
from typing import Any

import aiohttp
import msgspec

Message = dict[str, Any]


def now_ms() -> float:
    return perf_counter() * 1000


def new_session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))


async def new_table(session: aiohttp.ClientSession, url: str, body: Message) -> tuple[str, str]:
    async with session.post(f"{url}/api/tables", json=body, raise_for_status=True) as response:
        made = await response.json()
    return made["code"], made["token"]


class Script:
    """One socket. Each message goes to the method `on_TYPE`, if there is one."""

    def __init__(self) -> None:
        self.seat = -1
        self.showing = -1
        self.drawn_at = 0.0
        self.seated = asyncio.Event()
        self._member: int | None = None
        self._roll_calls: list[Message] = []
        self._sending: set[asyncio.Task[None]] = set()

    async def connect(self, session: aiohttp.ClientSession, url: str) -> None:
        self.socket = await session.ws_connect(url, decode_text=False)
        self.listening = asyncio.create_task(self._listen())

    async def sit(self, token: str | None) -> None:
        self.send(type="hello", token=token)
        if token is None:
            self.send(type="sit", name="Script")
        await asyncio.wait_for(self.seated.wait(), 60)

    async def leave(self) -> None:
        await self.socket.close()
        await self.listening

    async def _listen(self) -> None:
        async for frame in self.socket:
            if frame.type is aiohttp.WSMsgType.TEXT:
                self.hear(msgspec.json.decode(frame.data))

    def hear(self, message: Message) -> None:
        if hear := getattr(self, f"on_{message['type']}", None):
            hear(message)

    def send(self, **message: object) -> None:
        task = asyncio.create_task(self._send(msgspec.json.encode(message)))
        self._sending.add(task)
        task.add_done_callback(self._sending.discard)

    async def _send(self, data: bytes) -> None:
        if not self.socket.closed:
            await self.socket.send_frame(data, aiohttp.WSMsgType.TEXT)

    def later(self, ms: float, action: Callable[..., object], *arguments: object) -> None:
        asyncio.get_running_loop().call_later(max(0, ms) / 1000, action, *arguments)

    @property
    def screen_time(self) -> float:
        return now_ms() - self.drawn_at

    def note_drawn(self, showing: int) -> None:
        self.showing, self.drawn_at = showing, now_ms()
        waiting, self._roll_calls = self._roll_calls, []
        for call in waiting:
            self.on_roll_call(call)

    def on_welcome(self, welcome: Message) -> None:
        self._member = welcome["member"]

    def on_table(self, table: Message) -> None:
        members = [seat["member"] for seat in table["seats"]]
        if self._member in members:
            self.seat = members.index(self._member)
            self.seated.set()
        if table["phase"] == "over" and self.seat == 0:
            self.send(type="start")

    def on_roll_call(self, call: Message) -> None:
        if call["showing"] > self.showing:
            self._roll_calls.append(call)
        elif call["showing"] == self.showing:
            if (early := call["ms"] - self.screen_time) > 0:
                self.later(early + 1, self.on_roll_call, call)
            else:
                self.send(type="pass", showing=self.showing, ms=self.screen_time)
