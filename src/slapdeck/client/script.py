"""`join` and `Client`: a `Session` and a `SocketConnection`, put together for scripts."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable, Mapping
from typing import Any, Self, TypeAlias

from slapdeck.client.address import read_address
from slapdeck.client.connection import DeviceClock, Inbox, TableError
from slapdeck.client.session import Session
from slapdeck.client.socket_connection import SocketConnection
from slapdeck.engine.errors import SlapdeckError
from slapdeck.protocol import Answer, Error, Flip, Hint, Play, Sit, Slap, TableView, Times

Message: TypeAlias = TableView | Play | Answer | Times | Hint | Error


class Client:
    """A place at a table, made by `join`. Iterate over it for the table's messages.

    Pings, roll calls and reconnecting are seen to in the background, also while your code awaits
    something else. The iteration raises `TableError` if the table sends you away.
    """

    def __init__(self, connection: SocketConnection, name: str) -> None:
        self._connection = connection
        self._name = name
        self._session = Session(connection, DeviceClock())
        self._inbox = Inbox()
        self._ended: Exception | None = None
        self._sitting: asyncio.Future[None] | None = None
        self._has_sat: Callable[[], bool] = lambda: False
        self._one_sitter = asyncio.Lock()

    @property
    def table(self) -> TableView:
        """The latest `table` message."""
        assert self._session.table is not None
        return self._session.table

    @property
    def seats(self) -> list[int]:
        """Your seats: none while you watch or wait for the next deal."""
        return self._session.seats

    @property
    def member(self) -> int:
        """Your id at the table, as in `table.owner` and `table.doorkeepers`."""
        assert self._session.member is not None
        return self._session.member

    @property
    def token(self) -> str:
        """The secret that gets your seats back in a later `join`."""
        assert self._connection.token is not None
        return self._connection.token

    async def sit(self, name: str | None = None, *, seat: int | None = None) -> None:
        """Take a new seat (in a game: at the next deal), or the bot's `seat` at once.

        Raises `TableError` if the table refuses.
        """
        async with self._one_sitter:
            self._send(Sit(name or self._name, seat=seat))
            # Taking over a bot may use up a place in the queue for the next deal.
            count = self._count_places if seat is None else lambda: len(self.seats)
            before = count()
            self._has_sat = lambda: count() > before
            self._sitting = asyncio.get_running_loop().create_future()
            await self._sitting

    async def flip(self, play: Play, *, seat: int | None = None) -> None:
        """Flip onto the card that `play` showed. An early flip waits for the table's pace."""
        self._press(Flip, play, seat)

    async def slap(self, play: Play, *, seat: int | None = None) -> None:
        """Slap the card that `play` showed, timed from its arrival. An `Answer` follows."""
        self._press(Slap, play, seat)

    async def send(self, message: Mapping[str, Any]) -> None:
        """Send any message of the protocol, such as `{"type": "start"}`."""
        self._send(dict(message))

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> Message:
        while not isinstance(message := await self._inbox.get(), Message):
            pass
        return message

    def _send(self, message: Sit | dict[str, Any]) -> None:
        self._check_open()
        self._connection.send(message)

    def _press(self, kind: type[Flip | Slap], play: Play, seat: int | None) -> None:
        self._check_open()
        if seat is None:
            if not self.seats:
                raise SlapdeckError("you have no seat in this game; sit first")
            seat = play.turn if kind is Flip and play.turn in self.seats else self.seats[0]
        assert seat is not None
        self._session.press(kind, seat, play.showing, self._session.clock.now())

    def _check_open(self) -> None:
        if self._ended:
            raise self._ended

    def _count_places(self) -> int:
        me = [member for member in self.table.members if member.id == self.member]
        return len(self.seats) + sum(len(member.waiting) for member in me)

    async def _hear_one(self) -> None:
        message = await self._connection.receive()
        self._session.hear(message)
        if isinstance(message, Play):
            self._session.drew(message)
        if self._sitting and not self._sitting.done():
            if isinstance(message, Error) and message.about == "sit":
                self._sitting.set_exception(TableError("refused", message.message, message.fact))
                return
            if self._has_sat():
                self._sitting.set_result(None)
            elif not self._session.online:
                self._sitting.set_exception(TableError("no_server", "the connection broke"))
        self._inbox.put(message)

    async def _listen(self) -> None:
        ended: Exception = TableError("closed", "you have left the table")
        try:
            while True:
                await self._hear_one()
        except Exception as error:
            ended = error
        finally:
            self._ended = ended
            self._session.close()
            self._inbox.put(ended)
            if self._sitting and not self._sitting.done():
                self._sitting.set_exception(ended)


@contextlib.asynccontextmanager
async def join(
    url: str, *, name: str = "Script", token: str | None = None
) -> AsyncIterator[Client]:
    """Come to the table at `url` as a watcher, or back to the seats of `token`.

    Raises `TableError` for a bad link, no server, a wrong code, a locked or full table, or a party.
    """
    connection = SocketConnection(read_address(url), name, token)
    async with connection.connected():
        client = Client(connection, name)
        while client._session.table is None:
            await client._hear_one()
        listening = asyncio.create_task(client._listen())
        try:
            yield client
        finally:
            listening.cancel()
            await asyncio.wait([listening])
