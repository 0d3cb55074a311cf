"""A table on a server, for a person: it sits down on arrival and remembers the seat."""

from collections.abc import Sequence

from slapdeck.client._address import Address
from slapdeck.client._link import Incoming, Outgoing
from slapdeck.client._socket import SocketLink
from slapdeck.table.messages import Sit, TableView, Welcome
from slapdeck.terminal.tokens import Tokens

DEFAULT_NAME = "Guest"


class RemoteLink:
    def __init__(self, address: Address, names: Sequence[str], watch: bool) -> None:
        self._tokens = Tokens(str(address))
        saved = self._tokens.find(names)
        self.names = list(names or (saved and saved.names) or [DEFAULT_NAME])
        self.socket = SocketLink(address, self.names[0], saved.token if saved else None)
        self.unsaved: OSError | None = None
        """Why the seat could not be remembered."""
        self._may_sit = not watch
        self._member: int | None = None

    def send(self, message: Outgoing) -> None:
        self.socket.send(message)

    async def receive(self) -> Incoming:
        message = await self.socket.receive()
        if isinstance(message, Welcome):
            self._member = message.member
            self._remember()
        elif isinstance(message, TableView) and self._may_sit:
            self._may_sit = False
            self._sit_down(message)
        return message

    def _remember(self) -> None:
        try:
            if self.socket.token:
                self._tokens.keep(self.names, self.socket.token)
        except OSError as error:
            self.unsaved = error

    def _sit_down(self, table: TableView) -> None:
        """In the middle of a game there is a choice to make, which is left to the player."""
        if table.phase != "playing" and all(seat.member != self._member for seat in table.seats):
            for name in self.names:
                self.send(Sit(name))
