"""A terminal under Textual's pilot, and a clock that moves only when told."""

import asyncio
import contextlib

from textual import events

from slapdeck.client.address import read_address
from slapdeck.client.connection import DeviceClock
from slapdeck.terminal.app import TableApp
from slapdeck.terminal.connections.remote import RemoteConnection
from support.clock import ManualClock


class FakeClock(ManualClock, DeviceClock):
    def __init__(self):
        super().__init__()
        self.advance(1000)
        self.typed = {}
        """When each key was typed, by the stamp that it carries."""

    def at(self, seconds):
        return self.typed.get(seconds, self.now())

    def later(self, ms, callback):
        def ring():
            # A real timer is never early, which rounding could make this one.
            self._now += 1e-6
            callback()

        return self.call_at(self.now() + max(0, ms), ring)


@contextlib.asynccontextmanager
async def joined(url, *names, watch=False):
    """`slapdeck join`, on a fake clock."""
    address, clock = read_address(url), FakeClock()
    connection = RemoteConnection(address, names, watch)
    async with connection.socket.connected():
        app = TableApp(connection, clock, connection.names, str(address))
        async with app.run_test() as pilot:
            terminal = Terminal(pilot, clock)
            await terminal.sees(address.code)
            yield terminal


def keep_seats_in(folder, monkeypatch):
    monkeypatch.setattr("platformdirs.user_state_path", lambda *_, **__: folder)


class Terminal:
    def __init__(self, pilot, clock):
        self.pilot = pilot
        self.app = pilot.app
        self.clock = clock

    @property
    def play(self):
        return self.app.session.play

    @property
    def strips(self):
        return self.app.screen._compositor.render_strips()

    @property
    def text(self):
        return "\n".join(strip.text for strip in self.strips)

    def line_with(self, words):
        """The one line that has these words, with single spaces and no frames."""
        [line] = [line for line in self.text.splitlines() if words in line]
        return " ".join(line.replace("│", " ").split())

    async def until(self, condition):
        async with asyncio.timeout(60):
            while not condition():  # noqa: ASYNC110
                await asyncio.sleep(0.002)

    async def sees(self, words):
        try:
            await self.until(lambda: words in self.text)
        except TimeoutError:
            raise AssertionError(f"{words!r} is not in\n{self.text}") from None

    async def settle(self):
        """Until every message is heard and answered, and the latest card is on the screen."""
        session = self.app.session

        def drawn():
            if not self.app.state.play or not self.app.query_one("#board").display:
                return True
            return session.showing_at(self.clock.now()) == session.play.showing

        before = None
        while before != (before := (id(session.table), id(session.play))):
            await self.pilot.pause(0)
            await self.until(drawn)
            await self.pilot.pause(0)

    async def wait(self, ms):
        until = self.clock.now() + ms
        while self.clock.ring_next(until):
            await self.settle()
        self.clock.advance(until - self.clock.now())

    async def press(self, key, ms_ago=0):
        event = events.Key(key, None)
        event.time = len(self.clock.typed)
        self.clock.typed[event.time] = self.clock.now() - ms_ago
        self.app.post_message(event)
        await self.settle()

    async def after(self, ms, key):
        await self.wait(ms)
        await self.press(key)
