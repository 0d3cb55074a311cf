"""A device that talks to its table as a script would."""

import asyncio
import json

import aiohttp

PATIENCE_SECONDS = 60


class Device:
    """One socket. It reads all the time, and so answers pings."""

    def __init__(self, socket):
        self.socket = socket
        self.heard = []
        self._read_to = 0
        self._news = asyncio.Event()
        self._reading = asyncio.create_task(self._read())

    async def _read(self):
        async for frame in self.socket:
            if frame.type is aiohttp.WSMsgType.TEXT:
                self.heard.append(json.loads(frame.data))
                self._news.set()
        self._news.set()

    async def send(self, kind, **fields):
        await self.socket.send_json({"type": kind} | fields)

    async def expect(self, kind, **fields):
        """The next such message. A field is a value, or a function that tests one."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            while True:
                for message in self.heard[self._read_to :]:
                    self._read_to += 1
                    if message["type"] == kind and all(
                        wanted(message.get(key)) if callable(wanted) else message.get(key) == wanted
                        for key, wanted in fields.items()
                    ):
                        return message
                assert not self._reading.done(), f"closed before {kind}: {self.heard[-3:]}"
                self._news.clear()
                await self._news.wait()

    def latest(self, kind):
        return next(message for message in reversed(self.heard) if message["type"] == kind)

    async def settle(self):
        """Wait until all that was sent has been dealt with."""
        await self.send("hello")
        await self.expect("error", about="hello")

    async def closed(self):
        await asyncio.wait_for(asyncio.shield(self._reading), PATIENCE_SECONDS)

    async def flip(self, server, seat=0):
        """Flip on the seat's turn, once the pace allows. Gives the play that shows the card."""
        play = await self.expect("play", turn=seat, countdown=None, paused=None)
        server.advance(play["pace"])
        await self.send("flip", seat=seat, showing=play["showing"], ms=0)
        flipped = await self.expect("play", showing=lambda showing: showing > play["showing"])
        self._read_to -= 1
        return flipped
