"""A table in this process, behind the same connection as one on a server."""

import math
from collections.abc import Sequence

import msgspec

from slapdeck.client.connection import DeviceClock, Inbox, Incoming, Outgoing, Timer
from slapdeck.client.decoding import decode
from slapdeck.protocol import AddBot, Hello, Level, Mail, NewTable, Sit, Start, read_message
from slapdeck.table.refereeing.lag import MOST_PING_MS
from slapdeck.table.table import Table


class Guest:
    """One more device at the same table."""

    def __init__(self, host: "LocalConnection", member: int) -> None:
        self._host = host
        self._member = member

    def send(self, message: Outgoing) -> None:
        self._host.send(message, self._member)

    async def receive(self) -> Incoming:
        return await self._host.receive(self._member)


class LocalConnection:
    def __init__(
        self,
        table: Table,
        clock: DeviceClock,
        names: Sequence[str],
        bots: Sequence[Level],
        guests: Sequence[str] = (),
    ) -> None:
        """Seat the people, then the guests, then the table's own bots, and deal."""
        self._table = table
        self._clock = clock
        self._inboxes: dict[int, Inbox] = {}
        self._timer: Timer | None = None
        self._member = self._arrive(table.open(NewTable(name=names[0]), clock.now()))
        for name in names[1:]:
            self.send(Sit(name))
        self.guests = [Guest(self, self._arrive(None)) for _ in guests]
        for guest, name in zip(self.guests, guests, strict=True):
            guest.send(Sit(name))
        for level in bots:
            self.send(AddBot(level))
        self.send(Start())

    def _arrive(self, token: str | None) -> int:
        member, mail = self._table.admit(Hello(token), self._clock.now())
        self._inboxes[member] = Inbox()
        self._deliver(mail)
        # Nobody can lie here, so a slow terminal's drawing is all believed as lag.
        self._deliver(self._table.pong(member, MOST_PING_MS, self._clock.now()))
        return member

    def send(self, message: Outgoing, member: int | None = None) -> None:
        heard = read_message(msgspec.json.encode(message))
        self._deliver(self._table.receive(member or self._member, heard, self._clock.now()))

    async def receive(self, member: int | None = None) -> Incoming:
        return await self._inboxes[member or self._member].get()

    def fail(self, error: Exception) -> None:
        """An error in the background would be lost, and the game would just stand still."""
        self._inboxes[self._member].put(error)

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _tick(self) -> None:
        try:
            self._deliver(self._table.tick(self._clock.now()))
        except Exception as error:
            self.fail(error)

    def _deliver(self, mail: Mail) -> None:
        if self._table.finished:
            mail = mail + self._table.announce(self._clock.now())
        for to, message in mail:
            for member, inbox in self._inboxes.items():
                # Through JSON, so that the screen shares no object with the table.
                if to in (None, member) and (copy := decode(msgspec.json.encode(message))):
                    inbox.put(copy)
        self.close()
        if math.isfinite(self._table.deadline):
            self._timer = self._clock.later(self._table.deadline - self._clock.now(), self._tick)
