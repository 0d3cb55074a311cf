"""A gathering with its connections and its alarm clock."""

import logging
from collections.abc import Callable
from math import inf
from typing import Protocol

from slapdeck.engine.facts import Fact
from slapdeck.host.clock import Alarm, Clock
from slapdeck.host.connection import Connection, Letter
from slapdeck.host.gathering import Gathering
from slapdeck.host.shared_links import SharedLinks
from slapdeck.protocol import Bye, ByeWhy, ClientMessage, Hello, Mail, Refusal
from slapdeck.text import replies

RESTARTING = replies.bye("restart")
_REPLACED = replies.bye("replaced")

log = logging.getLogger("slapdeck")


class Saving(Protocol):
    """What a room needs of the `Saver`."""

    def uptime(self) -> float: ...
    def touch(self, room: "Room") -> None: ...
    def finish(self, room: "Room") -> None: ...


class Room:
    def __init__(
        self, gathering: Gathering, clock: Clock, saver: Saving, on_fault: Callable[["Room"], None]
    ) -> None:
        self.gathering = gathering
        self.connections: dict[int, Connection] = {}
        self.shared_links: SharedLinks | None = None
        self.open = True
        self.seen_at = saver.uptime()
        """When anybody was last here."""
        self.stored_changes: int | None = None
        """The gathering's `changes` when it was last stored. None has it stored again."""
        self._clock = clock
        self._saver = saver
        self._on_fault = on_fault
        self._finishing = False
        self._stalls_told = clock.now()
        self._alarm: Alarm | None = None
        self._alarm_at = inf

    # Connections

    def hear(self, connection: Connection, message: ClientMessage, now: float) -> None:
        if not connection.open:
            return
        if connection.member is not None:
            self.run(self.gathering.receive, connection.member, message, now)
        elif isinstance(message, Hello):
            self.run(self._admit, connection, message, now)
            if connection.member is None:
                connection.send_away(RESTARTING)
        else:
            connection.send(replies.error(Refusal("not_now", "hello_first"), message))

    def _admit(self, connection: Connection, hello: Hello, now: float) -> Mail:
        try:
            member, mail = self.gathering.admit(hello, now, connection.at_the_computer)
        except Refusal as refusal:
            assert isinstance(refusal.reason, Fact)
            why: ByeWhy = "locked" if refusal.code == "locked" else "full"
            connection.send_away(replies.bye(why, refusal.reason.key))
            return []
        if older := self.connections.get(member):
            older.send_away(_REPLACED)
        self.connections[member] = connection
        connection.member = member
        if type(mail[0][1]) is Bye:
            return mail
        connection.welcomed(now)
        if connection.shared_link or self.shared_links:
            self.shared_links, self.stored_changes = self.shared_links or SharedLinks(), None
            mail += self.shared_links.arrived(self.gathering, member, connection.shared_link, now)
        return mail + self._tell_who_is_lost(now)

    def leave(self, connection: Connection) -> None:
        member = connection.member
        if member is not None and self.connections.get(member) is connection:
            del self.connections[member]
            self.run(self._drop, member, self._clock.now())
        if member is not None and not self.connections:
            self.mark_seen()

    def _drop(self, member: int, now: float) -> Mail:
        links = self.shared_links
        mail = links.leaving(self.gathering, member, self.connections, now) if links else []
        return mail + self.gathering.drop(member, now) + self._tell_who_is_lost(now)

    def _tell_who_is_lost(self, now: float) -> Mail:
        if links := self.shared_links:
            return self.gathering.set_lost(links.cut_off(links.latest, self.connections), now)
        return []

    def has_stranded(self, link: str | None) -> bool:
        """Somebody with a seat has been cut off with another shared link than this."""
        links = self.shared_links
        return bool(links and links.cut_off(link, self.connections) & self.gathering.seated)

    def close(self, bye: Bye) -> None:
        self.open = False
        if self._alarm:
            self._alarm.cancel()
        for connection in self.connections.values():
            connection.send_away(bye)
        self.connections.clear()

    # Saving

    def mark_seen(self) -> None:
        if self.open:
            self.seen_at, self.stored_changes = self._saver.uptime(), None
            self._saver.touch(self)

    def announce(self) -> None:
        self._finishing = False
        self.run(self.gathering.announce, self._clock.now())

    def set_saving(self, ok: bool) -> None:
        self.run(self.gathering.set_saving, ok, self._clock.now())

    # Running

    def run(self, step: Callable[..., Mail], *arguments: object) -> None:
        """Every call into the gathering goes through here, so that its faults stay its own."""
        if not self.open:
            return
        try:
            if self._clock.stalled_until > self._stalls_told:
                self._tell_stalls()
            if mail := step(*arguments):
                self._deliver(mail)
            self._saver.touch(self)
            gathering = self.gathering
            if gathering.finished is not None and not self._finishing:
                self._finishing = True
                self._saver.finish(self)
            # Most deadlines only move later. The alarm is left to ring early and be set again.
            if (deadline := gathering.deadline) < self._alarm_at:
                self._set_alarm(deadline)
        except Exception:
            self.fault()

    def _tell_stalls(self) -> None:
        stalls = self._clock.stalls_after(self._stalls_told)
        self._stalls_told = self._clock.stalled_until
        for stall in stalls:
            self.gathering.stalled(stall)

    def fault(self) -> None:
        log.exception("table %s failed", self.gathering.code)
        self.close(RESTARTING)
        self._on_fault(self)

    def wake(self) -> None:
        """Do whatever has fallen due."""
        now = self._clock.now()
        if self._alarm:
            self._alarm.cancel()
        self._alarm, self._alarm_at = None, inf
        self.run(self._tick, now)

    def _tick(self, now: float) -> Mail:
        return self.gathering.tick(now) if now >= self.gathering.deadline else []

    def _set_alarm(self, deadline: float) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = self._clock.call_at(deadline, self.wake)
        self._alarm_at = deadline

    def _deliver(self, mail: Mail) -> None:
        """A message is encoded once and a connection written to once, as writes cost the most."""
        connections = self.connections
        to, message = mail[0]
        if len(mail) == 1 and to is None and type(message) is not Bye:
            letters = [Letter(message)]
            for connection in connections.values():
                connection.deliver(letters)
            return
        parcels: dict[int, list[Letter]] = {}
        leaving, letter = set(), Letter(message)
        for to, message in mail:
            if message is not letter.message:
                letter = Letter(message)
            for member in connections if to is None else (to,):
                if member in connections and member not in leaving:
                    parcels.setdefault(member, []).append(letter)
                    if type(message) is Bye:
                        leaving.add(member)
        for member, parcel in parcels.items():
            connections[member].deliver(parcel)
        for member in leaving:
            connections.pop(member).hang_up()
