"""What a script or a terminal needs from the world: a way to a table, and a clock."""

import asyncio
import time
from collections.abc import Callable, Mapping
from typing import Any, Protocol, TypeAlias

from slapdeck.engine.errors import SlapdeckError
from slapdeck.engine.facts import Fact
from slapdeck.protocol import ClientMessage, ServerMessage


class TableError(SlapdeckError):
    """The table cannot be joined, or has sent us away.

    `why` is `bad_url`, `no_server`, `no_table`, `refused`, `unreadable`, or the `why` of a `bye`.
    It reads as English. If the table gave the reason, `fact` is that reason in no language.
    """

    def __init__(self, why: str, sentence: str, fact: Fact | None = None) -> None:
        super().__init__(sentence)
        self.why = why
        self.fact = fact


class Dropped:
    """The socket is lost. A `Welcome` follows when it is back."""


class Silent:
    """The socket is open, but the table does not answer. Any message ends the silence."""


Incoming: TypeAlias = ServerMessage | Dropped | Silent
Outgoing: TypeAlias = ClientMessage | Mapping[str, Any]


class Connection(Protocol):
    def send(self, message: Outgoing) -> None: ...

    async def receive(self) -> Incoming:
        """The next message. Raises `TableError` when there will be no more."""


class Timer(Protocol):
    def cancel(self) -> None: ...


class DeviceClock:
    """This device's steady time, in milliseconds."""

    def now(self) -> float:
        return self.at(time.perf_counter())

    def at(self, seconds: float) -> float:
        """The time of something stamped by the system's steady clock."""
        return seconds * 1000

    def later(self, ms: float, callback: Callable[[], object]) -> Timer:
        return asyncio.get_running_loop().call_later(max(0, ms) / 1000, callback)


class Inbox:
    """Messages in order, and then the error that ended them, for ever."""

    def __init__(self) -> None:
        self._queue: asyncio.Queue[Incoming | Exception] = asyncio.Queue()

    def put(self, item: Incoming | Exception) -> None:
        self._queue.put_nowait(item)

    async def get(self) -> Incoming:
        item = await self._queue.get()
        if isinstance(item, Exception):
            self.put(item)
            raise item
        return item
