"""A table on a server, for a person: it sits down on arrival and remembers the seat."""

import asyncio
import contextlib
from collections.abc import Sequence

from slapdeck.client.address import Address
from slapdeck.client.connection import Dropped, Incoming, Outgoing, Silent
from slapdeck.client.socket_connection import SocketConnection
from slapdeck.protocol import Knock, Sit, TableView, Welcome
from slapdeck.terminal.connections.saved_seats import SavedSeats

NAMELESS = "Guest"
"""In English: each screen words it for itself."""
SILENCE_SECONDS = 1.5
"""After this long we knock, and after as long again the player is told."""


class RemoteConnection:
    def __init__(self, address: Address, names: Sequence[str], watch: bool) -> None:
        self._saved_seats = SavedSeats(str(address))
        # With a saved seat's token, a watcher would throw that player out.
        saved = None if watch else self._saved_seats.find(names)
        self.names = list(names or (saved and saved.names) or [NAMELESS])
        self.socket = SocketConnection(address, self.names[0], saved.token if saved else None)
        self.unsaved: OSError | None = None
        """Why the seat could not be remembered."""
        self._may_sit = not watch
        self._heard = False
        self._member: int | None = None
        self._remembered: str | None = None

    def send(self, message: Outgoing) -> None:
        self.socket.send(message)

    async def receive(self) -> Incoming:
        message = await (self._next_or_silence() if self._heard else self.socket.receive())
        self._heard = not isinstance(message, Dropped | Silent)
        if isinstance(message, Welcome):
            self._member = message.member
        elif isinstance(message, TableView):
            if self._has_place(message):
                self._remember()
            # In the middle of a game there is a choice to make, which is left to the player.
            elif self._may_sit and message.phase != "playing":
                for name in self.names:
                    self.send(Sit(name))
            self._may_sit = False
        return message

    async def _next_or_silence(self) -> Incoming:
        for knock in (False, True):
            if knock:
                self.send(Knock())
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(SILENCE_SECONDS):
                    return await self.socket.receive()
        return Silent()

    def _has_place(self, table: TableView) -> bool:
        waiting = any(one.waiting for one in table.members if one.id == self._member)
        return waiting or any(seat.member == self._member for seat in table.seats)

    def _remember(self) -> None:
        token = self.socket.token
        if token is None or token == self._remembered:
            return
        self._remembered = token
        try:
            self._saved_seats.keep(self.names, token)
        except OSError as error:
            self.unsaved = error
