"""Keeping a tunnel up from when the operator asks for it until they stop it."""

import asyncio
from collections.abc import Callable
from typing import Literal, TypeAlias

from aiohttp import web

from slapdeck.server.sharing.carriers import Carrier
from slapdeck.server.sharing.gate import Gate, open_gate
from slapdeck.server.sharing.tunnel import Tunnel, tunnel_to

ShareState: TypeAlias = Literal["off", "starting", "on", "restarting", "failed"]

START_SECONDS = 45.0
RETRY_SECONDS = (1.0, 2.0, 5.0, 15.0, 30.0, 60.0)
FIRST_TRIES = 2
"""A tunnel that has never worked is given up, since something needs putting right."""
_STEADY_SECONDS = 60


class Sharing:
    def __init__(self, new_runner: Callable[[], web.AppRunner]) -> None:
        self.state: ShareState = "off"
        self.carrier = ""
        self.url: str | None = None
        self.moved = False
        """Some link that was given out has stopped working."""
        self.trouble = ""
        self.on_news: Callable[[Sharing], None] = lambda _: None
        self._new_runner = new_runner
        self._last_url: str | None = None
        self._keeping: asyncio.Task[None] | None = None

    @property
    def wanted(self) -> bool:
        return self.state not in ("off", "failed")

    def start(self, carrier: Carrier) -> None:
        if not self.wanted:
            self.carrier, self.moved, self._last_url = carrier.name, False, None
            self._become("starting")
            self._keeping = asyncio.create_task(self._keep_up(carrier))

    async def stop(self) -> None:
        keeping = self._keeping
        if keeping and self.wanted:
            keeping.cancel()
        if self.state != "off":
            self._become("off")
        if keeping:
            await asyncio.wait([keeping])

    def _become(self, state: ShareState, url: str | None = None, trouble: str = "") -> None:
        self.state, self.url, self.trouble = state, url, trouble
        self.on_news(self)

    async def _keep_up(self, carrier: Carrier) -> None:
        clock, failures = asyncio.get_running_loop().time, 0
        try:
            async with open_gate(self._new_runner, carrier.visitor_header) as gate:
                while True:
                    began = clock()
                    async with tunnel_to(gate.port, carrier) as tunnel:
                        trouble = await self._follow(tunnel, gate)
                    steady = self.state == "on" and clock() - began > _STEADY_SECONDS
                    failures = 1 if steady else failures + 1
                    if self.state != "starting":
                        self._become("restarting", trouble=trouble)
                    elif failures >= FIRST_TRIES:
                        break
                    await asyncio.sleep(RETRY_SECONDS[min(failures, len(RETRY_SECONDS)) - 1])
        except OSError as error:
            trouble = str(error)
        self._become("failed", trouble=trouble)

    async def _follow(self, tunnel: Tunnel, gate: Gate) -> str:
        """Pass its addresses on until it ends or hangs, and say which."""
        watching: asyncio.Task[None] | None = None

        async def watch() -> None:
            await gate.falls_silent()
            patience.reschedule(0)

        try:
            async with asyncio.timeout(START_SECONDS) as patience:
                async for url in tunnel.addresses():
                    patience.reschedule(None)
                    watching = watching or asyncio.create_task(watch())
                    self.moved |= self._last_url not in (None, url)
                    gate.url = self._last_url = url
                    self._become("on", url)
        except TimeoutError:
            if watching:
                return "It stopped answering."
            return f"It gave no address. {tunnel.last_words}".strip()
        finally:
            if watching:
                watching.cancel()
        return tunnel.last_words or "It ended without a word."
