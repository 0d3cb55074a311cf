"""One WebSocket, as far as sending goes.

aiohttp reads the socket, but frames are written straight to the transport. Its own send has to be
awaited, so one reader that stalled would hold up a whole table, and it would frame a broadcast
again for every player.
"""

import asyncio
import secrets
import struct
from collections.abc import Sequence

import msgspec
from aiohttp import WSCloseCode, WSMsgType

from slapdeck.host.connection import Connection, Letter
from slapdeck.server.sockets.backlog import Backlog

MOST_UNREAD = 2 * 2**20
BEHIND = 64 * 1024
"""With this much written and not yet taken, messages wait in the backlog. Pings go past them."""
CATCH_UP_SECONDS = 0.02
FIRST_PINGS = 5
"""Sent one after another on arrival, so that the first race has a good median."""
BEAT_SECONDS = 10
SILENT_BEATS = 2
STEADY_MS = 20
"""While one ping is this close to the one before, every other beat is left out."""
FAREWELL_SECONDS = 2

_LAST_FRAGMENT = 0x80
_TEXT = _LAST_FRAGMENT | WSMsgType.TEXT
_PING = _LAST_FRAGMENT | WSMsgType.PING
_PONG = _LAST_FRAGMENT | WSMsgType.PONG
_CLOSE = _LAST_FRAGMENT | WSMsgType.CLOSE
_encode = msgspec.json.Encoder().encode


def _frame(kind: int, payload: bytes) -> bytes:
    """RFC 6455, section 5.2."""
    size = len(payload)
    if size < 126:
        return struct.pack("!BB", kind, size) + payload
    if size < 65_536:
        return struct.pack("!BBH", kind, 126, size) + payload
    return struct.pack("!BBQ", kind, 127, size) + payload


def framed(letter: Letter) -> bytes:
    if not letter.packed:
        letter.packed = _frame(_TEXT, _encode(letter.message))
    return letter.packed


class SocketConnection(Connection):
    __slots__ = (
        "_backlog", "_ping", "_ping_at", "_pongs", "_resting", "_silent_beats", "_took",
        "_transport", "cut_for",
    )  # fmt: skip

    def __init__(
        self, transport: asyncio.Transport, shared_link: str | None, at_the_computer: bool
    ) -> None:
        super().__init__(shared_link, at_the_computer)
        self._transport = transport
        self._backlog = Backlog()
        self._ping: bytes | None = None
        self._ping_at = 0.0
        self._pongs = 0
        self._took = 0.0
        self._resting = False
        self._silent_beats = 0
        self.cut_for: str | None = None
        """Why the server dropped it, if it did."""

    def _write(self, frame: bytes) -> None:
        transport = self._transport
        if self.open and not transport.is_closing():
            transport.write(frame)
            if transport.get_write_buffer_size() > MOST_UNREAD:
                self.cut("unread")

    def deliver(self, letters: Sequence[Letter]) -> None:
        transport, backlog = self._transport, self._backlog
        if not self.open or transport.is_closing():
            return
        frames = [letter.packed or framed(letter) for letter in letters]
        if not backlog.size:
            if transport.get_write_buffer_size() < BEHIND:
                transport.writelines(frames)
                return
            asyncio.get_running_loop().call_later(CATCH_UP_SECONDS, self._catch_up)
        for letter in letters:
            backlog.add(letter)
        if backlog.size > MOST_UNREAD:
            self.cut("unread")

    def _catch_up(self) -> None:
        transport, backlog = self._transport, self._backlog
        while self.open and backlog.size and not transport.is_closing():
            if transport.get_write_buffer_size() >= BEHIND:
                asyncio.get_running_loop().call_later(CATCH_UP_SECONDS, self._catch_up)
                return
            self._write(backlog.take())

    def hang_up(self) -> None:
        """Ask the other end to close. To close at once could lose it the last message."""
        if self.open:
            while self._backlog.size:
                self._write(self._backlog.take())
            self._write(_frame(_CLOSE, struct.pack("!H", WSCloseCode.OK)))
            self.open = False
            asyncio.get_running_loop().call_later(FAREWELL_SECONDS, self._transport.abort)

    def cut(self, why: str | None = None) -> None:
        self.open, self.cut_for = False, why
        self._transport.abort()

    async def finish(self) -> None:
        """The reading has ended."""
        if self._transport.is_closing():
            self.open = False
            return
        self.hang_up()
        await asyncio.sleep(0)
        # A transport that is closing waits for its buffer to drain, which may be never.
        if not self._transport.is_closing() and self._transport.get_write_buffer_size():
            await asyncio.sleep(FAREWELL_SECONDS)
        self._transport.close()

    def welcomed(self, now: float) -> None:
        self.ping(now)

    def ping(self, now: float) -> None:
        # Unguessable, or a client could answer before it has heard.
        self._ping, self._ping_at, self._silent_beats = secrets.token_bytes(8), now, 0
        self._write(_frame(_PING, self._ping))

    def answer_ping(self, payload: bytes) -> None:
        self._write(_frame(_PONG, payload))

    def round_trip(self, pong: bytes, now: float) -> float | None:
        """The time that a ping took, or None if this is not its answer."""
        if pong != self._ping:
            return None
        took = now - self._ping_at
        self._ping = None
        self._resting, self._took = abs(took - self._took) < STEADY_MS, took
        self._pongs += 1
        if self._pongs < FIRST_PINGS:
            self.ping(now)
        return took

    def beat(self, now: float) -> None:
        """Every BEAT_SECONDS: ping again, or give up on one that is silent or never said hello."""
        if self._ping is not None or self.member is None:
            self._silent_beats += 1
            if self._silent_beats >= SILENT_BEATS:
                self.cut("silent")
        elif self._resting:
            self._resting = False
        else:
            self.ping(now)
