"""The real server for tests: on loopback, on a thread of its own, on a clock that stands still."""

import asyncio
import json
import threading
import time
import urllib.request
from concurrent.futures import Future
from inspect import isawaitable
from typing import NamedTuple

from slapdeck.server.clock import ServerClock
from slapdeck.server.loop import new_loop
from slapdeck.server.running import running
from slapdeck.server.settings import Settings
from support.clock import ManualClock

PATIENCE_SECONDS = 60
LONGEST_RUN_MS = 3_600_000
# Stands in for the home network, so that no test listens beyond loopback.
HOME_ADDRESS = "127.0.0.2"


class MadeTable(NamedTuple):
    code: str
    token: str
    url: str


class Server:
    """Its methods block, briefly, and so suit sync and async tests alike.

    Its clock stands still until `advance` or `run_until` moves it, unless it is in `real_time`.
    """

    def __init__(self, home_addresses=(HOME_ADDRESS,), real_time=False, **settings):
        self._real_time = real_time
        self._home_addresses = list(home_addresses)
        self._settings = {"port": 0} | settings
        self.data_dir = settings["data_dir"]
        self.sites = []
        self.start()

    def start(self):
        """After `stop`, it comes back on the same port with the same data."""
        self.clock = ServerClock() if self._real_time else ManualClock()
        settings, started = Settings(**self._settings), Future()

        async def serve():
            self._loop, self._stop = asyncio.get_running_loop(), asyncio.Event()
            async with running(settings, self.clock, lambda: self._home_addresses) as site:
                started.set_result(site)
                await self._stop.wait()

        def run():
            try:
                with asyncio.Runner(loop_factory=new_loop) as runner:
                    runner.run(serve())
            except Exception as error:
                if started.done():
                    raise
                started.set_exception(error)

        self._thread = threading.Thread(target=run, daemon=True)
        self._thread.start()
        self.site = started.result(PATIENCE_SECONDS)
        self.sites.append(self.site)
        self.port = self._settings["port"] = self.site.network.port
        self.url = f"http://127.0.0.1:{self.port}"

    def stop(self):
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._stop.set)
            self._thread.join(PATIENCE_SECONDS)
            assert not self._thread.is_alive()

    def restart(self):
        self.stop()
        self.start()

    def call(self, function, *arguments):
        """Run a function, plain or async, on the server's own loop."""

        async def call():
            result = function(*arguments)
            return await result if isawaitable(result) else result

        return asyncio.run_coroutine_threadsafe(call(), self._loop).result(PATIENCE_SECONDS)

    def hold_until(self, event):
        """Keep the server busy, so that what is sent meanwhile reaches it all at once."""
        self._loop.call_soon_threadsafe(event.wait, PATIENCE_SECONDS)

    def post(self, path, **body):
        request = urllib.request.Request(self.url + path, json.dumps(body).encode())
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(request, timeout=PATIENCE_SECONDS) as response:
            return json.load(response)

    def make_table(self, hands=None, first=0, **new_table):
        """The keywords are the body of `POST /api/tables`; `hands` stacks the first deal."""
        made = self.post("/api/tables", **new_table)
        if hands:
            self.stack_deck(made["code"], hands, first)
        return MadeTable(made["code"], made["token"], f"{self.url}/t/{made['code']}")

    def table(self, code):
        """The live table, to look at. Change it only through `call`."""
        return self.site.directory.rooms[code].gathering

    def stack_deck(self, code, hands, first=0):
        self.call(self.table(code).stack_deck, hands, first)

    def advance(self, ms):
        """Move the clock on, and let what falls due happen, each thing at its moment."""
        self.call(self.move_clock, lambda: self.clock.advance(ms))

    def run_until(self, condition):
        """Move the clock from alarm to alarm until the condition holds."""

        def run():
            give_up = self.clock.now() + LONGEST_RUN_MS
            while not condition():
                assert self.clock.ring_next(give_up), "No alarm is left to bring that about."

        self.call(self.move_clock, run)

    def move_clock(self, move):
        before = self.clock.now()
        move()
        # A ping that was on its way meanwhile has not been slow.
        for connection in self.site.connections:
            connection._ping_at += self.clock.now() - before

    def wait_until(self, condition):
        """Wait, with the clock still, for what a device has sent to bring this about."""
        give_up = time.monotonic() + PATIENCE_SECONDS
        while not self.call(condition):
            assert time.monotonic() < give_up, "The server never heard of it."
            time.sleep(0.005)
