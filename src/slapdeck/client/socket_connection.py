"""The connection to a server: one WebSocket after another, all for the same seat."""

import asyncio
import contextlib
import random
from collections.abc import AsyncIterator, Iterator

import aiohttp
import msgspec

from slapdeck.client.address import Address
from slapdeck.client.connection import Dropped, Inbox, Incoming, Outgoing, TableError
from slapdeck.client.decoding import decode
from slapdeck.engine.user_text import one_line
from slapdeck.protocol import Bye, Error, Hello, Welcome

CONNECT_SECONDS = 15
HEARTBEAT_SECONDS = 10
GIVE_UP_SECONDS = 600
_FAREWELL_SECONDS = 2
_LONGEST_NAME = 200


def back_off() -> Iterator[float]:
    """Seconds to wait before each new try; uneven, so that a whole room does not knock at once."""
    wait, waited = 0.1, 0.0
    while waited < GIVE_UP_SECONDS:
        yield wait * random.uniform(0.75, 1.25)
        waited += wait
        wait = min(wait * 2, 5)


class SocketConnection:
    def __init__(self, address: Address, name: str | None, token: str | None) -> None:
        self.token = token
        self._address = address
        self._name = name and one_line(name)[:_LONGEST_NAME]
        self._inbox = Inbox()
        self._outbox: asyncio.Queue[str] = asyncio.Queue()

    def send(self, message: Outgoing) -> None:
        """Send now, or as soon as the socket is back."""
        self._outbox.put_nowait(msgspec.json.encode(message).decode())

    async def receive(self) -> Incoming:
        return await self._inbox.get()

    @contextlib.asynccontextmanager
    async def connected(self) -> AsyncIterator[None]:
        """Be at the table for the length of the block. The first try is the only one."""
        async with aiohttp.ClientSession() as http:
            socket = await self._enter(http)
            staying = asyncio.create_task(self._stay(http, socket))
            try:
                yield
            finally:
                sent = asyncio.create_task(self._outbox.join())
                await asyncio.wait(
                    [sent, staying], timeout=_FAREWELL_SECONDS, return_when=asyncio.FIRST_COMPLETED
                )
                sent.cancel()
                staying.cancel()
                await asyncio.wait([sent, staying])

    async def _stay(
        self, http: aiohttp.ClientSession, socket: aiohttp.ClientWebSocketResponse
    ) -> None:
        try:
            while True:
                await self._talk(socket)
                self._inbox.put(Dropped())
                socket = await self._come_back(http)
        except Exception as error:
            self._inbox.put(error)

    async def _talk(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        """Pass messages both ways until the socket closes. Reading also answers its pings."""
        writing = asyncio.create_task(self._write(socket))
        try:
            async for message in _messages(socket):
                self._inbox.put(message)
        finally:
            writing.cancel()
            await socket.close()

    async def _write(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        # The reader notices a broken socket too, and reconnects.
        with contextlib.suppress(aiohttp.ClientError, OSError):
            while True:
                text = await self._outbox.get()
                try:
                    await socket.send_str(text)
                finally:
                    self._outbox.task_done()

    async def _come_back(self, http: aiohttp.ClientSession) -> aiohttp.ClientWebSocketResponse:
        for seconds in back_off():
            await asyncio.sleep(seconds)
            try:
                return await self._enter(http)
            except TableError as error:
                if error.why != "no_server":
                    raise
        raise TableError("no_server", f"lost {self._address.server}, and it has not come back")

    async def _enter(self, http: aiohttp.ClientSession) -> aiohttp.ClientWebSocketResponse:
        try:
            async with asyncio.timeout(CONNECT_SECONDS), contextlib.AsyncExitStack() as undo:
                socket = await http.ws_connect(
                    self._address.socket,
                    heartbeat=HEARTBEAT_SECONDS,
                    timeout=aiohttp.ClientWSTimeout(ws_close=_FAREWELL_SECONDS),
                )
                undo.push_async_callback(socket.close)
                await self._greet(socket)
                undo.pop_all()
                return socket
        except (aiohttp.ClientError, OSError, UnicodeError) as error:
            raise _explained(error, self._address) from error

    async def _greet(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        await socket.send_str(msgspec.json.encode(Hello(self.token, self._name)).decode())
        async for message in _messages(socket):
            if isinstance(message, Error):
                raise TableError("refused", message.message, message.fact)
            if isinstance(message, Welcome):
                self.token = message.token or self.token
                self._inbox.put(message)
                return
        raise ConnectionResetError


async def _messages(socket: aiohttp.ClientWebSocketResponse) -> AsyncIterator[Incoming]:
    """Ends when it is worth coming back, and raises when it is not."""
    with contextlib.suppress(aiohttp.ClientError, OSError):
        async for frame in socket:
            message = decode(frame.data) if frame.type is aiohttp.WSMsgType.TEXT else None
            if isinstance(message, Bye):
                if message.why == "restart":
                    return
                raise TableError(message.why, message.message, message.fact)
            if message is not None:
                yield message


def _explained(error: Exception, address: Address) -> TableError:
    server = address.server
    match error:
        case aiohttp.ClientResponseError(status=404):
            return TableError("no_table", f"there is no table {address.code} at {server}")
        case aiohttp.ClientResponseError(status=429):
            return TableError("no_server", f"{server} has had too many tries from here; wait a bit")
        case aiohttp.ClientResponseError(status=status) if status >= 500:
            return TableError("no_server", f"{server} cannot take players now (HTTP {status})")
        case aiohttp.ClientResponseError(status=status):
            return TableError("refused", f"{server} did not open a table's socket (HTTP {status})")
        case aiohttp.ClientSSLError():
            return TableError("refused", f"no secure connection to {server}: {error.os_error}")
    return TableError("no_server", f"no server answers at {server}; is Slapdeck running there?")
