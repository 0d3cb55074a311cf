"""The table that the page is at, with its alarm clock."""

import asyncio
import time
import traceback
from collections.abc import Callable
from math import inf

import msgspec

from slapdeck import protocol as m
from slapdeck.device.shelf import Shelf
from slapdeck.device.store import Saver
from slapdeck.protocol.to_table import read_message
from slapdeck.table.refereeing.lag import MOST_PING_MS
from slapdeck.table.refereeing.stalls import LONG_STALL_MS, SHORTEST_STALL_MS, Stall
from slapdeck.text import replies


def steady_ms() -> float:
    return time.perf_counter() * 1000


class Room:
    def __init__(
        self,
        saver: Saver,
        shelf: Shelf,
        send: Callable[[str], None],
        on_fault: Callable[[str], None],
    ) -> None:
        self._on_fault = on_fault
        self._table = saver.table
        self._saver = saver
        self._shelf = shelf
        self._send = send
        self._member: int | None = None
        self._alarm: asyncio.TimerHandle | None = None
        self._alarm_at = inf
        self._announcing: asyncio.Task[None] | None = None
        self._open = True

    def hear(self, text: str) -> None:
        try:
            message = read_message(text)
            if self._member is not None:
                if isinstance(message, m.Hidden) and message.hidden:
                    self._pause(self._member)
                self._run(self._table.receive, self._member, message)
            elif isinstance(message, m.Hello):
                self._run(self._admit, message)
            else:
                raise m.Refusal("not_now", "hello_first")
        except m.Refusal as refusal:
            self._deliver([(None, replies.error(refusal))])

    def _admit(self, hello: m.Hello, now: float) -> m.Mail:
        self._member, mail = self._table.admit(hello, now)
        # The only lag is the device's own, and its screen times have no reason to lie.
        self._table.pong(self._member, MOST_PING_MS, now)
        return mail if self._shelf.ok else mail + self._table.set_saving(False, now)

    def _pause(self, member: int) -> None:
        """Nobody may come back to a game that is already running."""
        if self._table.phase == "playing" and not self._table.paused:
            self._run(self._table.receive, member, m.Pause())

    def set_saving(self, ok: bool) -> None:
        self._run(self._table.set_saving, ok)

    def close(self) -> None:
        """All of it is on the shelf, from where it comes back paused."""
        self._open = False
        if self._alarm:
            self._alarm.cancel()

    def _run(self, step: Callable[..., m.Mail], *arguments: object) -> None:
        try:
            if self._open:
                self._step(step, *arguments)
        except m.Refusal:
            raise
        except Exception:
            # It may be half way through a change, which must not be stored.
            self.close()
            self._on_fault(traceback.format_exc())

    def _step(self, step: Callable[..., m.Mail], *arguments: object) -> None:
        table, now = self._table, steady_ms()
        if (late := now - self._alarm_at) > SHORTEST_STALL_MS:
            table.stalled(Stall(self._alarm_at, now, late > LONG_STALL_MS))
        self._deliver(step(*arguments, now))
        if self._announcing is None:
            self._saver.save(now)
            if table.finished:
                self._announcing = asyncio.create_task(self._announce())
        self._set_alarm(now)

    async def _announce(self) -> None:
        await self._shelf.settled()
        self._announcing = None
        self._run(self._table.announce)

    def _set_alarm(self, now: float) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm, self._alarm_at = None, max(self._table.deadline, now + 1)
        if self._alarm_at < inf:
            wait = (self._alarm_at - now) / 1000
            self._alarm = asyncio.get_running_loop().call_later(wait, self._run, self._table.tick)

    def _deliver(self, mail: m.Mail) -> None:
        for to, message in mail:
            # There is no link whose speed could be shown.
            if to in (None, self._member) and not isinstance(message, m.Pings):
                self._send(msgspec.json.encode(message).decode())
