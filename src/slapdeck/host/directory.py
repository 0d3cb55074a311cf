"""From a code to what it names, which is brought into memory when wanted, and let go again."""

import asyncio
import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from weakref import WeakValueDictionary

import msgspec

from slapdeck.host.clock import Clock
from slapdeck.host.codes import new_code
from slapdeck.host.gathering import Gathering
from slapdeck.host.refusals import cannot_read
from slapdeck.host.room import RESTARTING, Room
from slapdeck.host.shared_links import SharedLinks
from slapdeck.host.storage.migrations import read_gathering
from slapdeck.host.storage.saver import Saver
from slapdeck.host.storage.store import Entry, StoredTable
from slapdeck.host.worker import Worker
from slapdeck.party.party import Party
from slapdeck.party.saved import SavedParty
from slapdeck.protocol import Bye, PauseWhy
from slapdeck.table.saved import Journal
from slapdeck.table.table import Table
from slapdeck.text import replies

MOST_FAULTS = 3
IDLE_MS = 60_000
"""A room that nobody has used for so long leaves memory."""
CLOSED = replies.bye("closed")

log = logging.getLogger("slapdeck")


def _restoring(entry: Entry, stored: StoredTable) -> Iterator[tuple[Gathering, SharedLinks | None]]:
    saved, shared_links = read_gathering(stored.saved)
    if isinstance(saved, SavedParty):
        yield Party.restored(saved, entry.used_at, entry.paused), shared_links
        return
    journal = (msgspec.json.decode(each, type=Journal) for each in stored.journal)
    # As of when it was left, so that an absent host is not waited for all over again.
    for table in Table.restoring(saved, journal, entry.used_at, entry.paused):
        yield table, shared_links


class Directory:
    def __init__(self, stored: Iterable[Entry], clock: Clock, saver: Saver, worker: Worker) -> None:
        self.entries = {entry.code: entry for entry in stored}
        self.rooms: dict[str, Room] = {}
        """Those in memory."""
        self.faults = 0
        self._clock = clock
        self._saver = saver
        self._worker = worker
        self._loading: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._closed = False
        saver.on_change = self._tell_saving
        for entry in self.entries.values():
            entry.used_at = clock.now()

    # Adding

    def free_code(self) -> str:
        while (code := new_code()) in self.entries:
            pass
        return code

    def add(self, gathering: Gathering, maker: str | None = None) -> Room:
        code, room = gathering.code, self._open_room(gathering)
        entry = self.entries[code] = Entry(code, room.seen_at, gathering.phase, maker=maker)
        entry.used_at = self._clock.now()
        room.mark_seen()
        log.info("table %s opened by %s", code, maker)
        return room

    def replace(self, room: Room, gathering: Gathering, bye: Bye) -> None:
        """Its code names something else from now on. Whoever is there is sent away to find it."""
        room.close(bye)
        self._saver.leave_out(room)
        new = self._open_room(gathering)
        new.shared_links = room.shared_links
        new.mark_seen()

    def _open_room(self, gathering: Gathering) -> Room:
        room = Room(gathering, self._clock, self._saver, self._set_aside)
        self.rooms[gathering.code] = room
        if not self._saver.ok:
            room.set_saving(False)
        return room

    # What is known without bringing anything into memory

    def entry(self, code: str) -> Entry | None:
        """One that can be visited."""
        entry = self.entries.get(code)
        return entry if entry and entry.faults < MOST_FAULTS else None

    def is_occupied(self, entry: Entry) -> bool:
        return bool((room := self.rooms.get(entry.code)) and room.connections)

    def phase_of(self, entry: Entry) -> str:
        return room.gathering.phase if (room := self.rooms.get(entry.code)) else entry.phase

    def seen_at(self, entry: Entry) -> float:
        return self.rooms.get(entry.code, entry).seen_at

    def least_missed(self, entries: Iterable[Entry]) -> Entry | None:
        """The one left longest, and one with a game on only if all have."""
        idle = (each for each in entries if not self.is_occupied(each))
        return min(
            idle, key=lambda one: (self.phase_of(one) == "playing", self.seen_at(one)), default=None
        )

    # Into memory

    async def fetch(self, code: str) -> Room | None:
        if code not in self.rooms:
            # Two visitors must find the same room.
            async with self._loading.setdefault(code, asyncio.Lock()):
                if code not in self.rooms and (entry := self.entry(code)):
                    await self._load(entry)
        if room := self.rooms.get(code):
            self.entries[code].used_at = self._clock.now()
        return room

    async def _load(self, entry: Entry) -> None:
        if entry.faults:
            await self._saver.commit()
            if not self._saver.ok:
                log.error("table %s cannot be mended until saving works", entry.code)
                raise cannot_read()
        stored = await self._saver.store.table(entry.code)
        if stored is None:
            return
        try:
            *_, (gathering, shared_links) = await self._worker.in_slices(_restoring(entry, stored))
        except Exception as error:
            log.error("table %s cannot be restored, and is left as stored: %r", entry.code, error)
            entry.faults = MOST_FAULTS
            return
        if self._closed:
            raise ConnectionAbortedError
        if self.entry(entry.code) is not entry:
            return
        room = self._open_room(gathering)
        room.seen_at, room.stored_changes = entry.seen_at, gathering.changes
        room.shared_links = shared_links
        room.wake()

    @contextmanager
    def holding(self, room: Room) -> Iterator[None]:
        """Keeps a room in memory for as long as a connection lasts."""
        entry = self.entries[room.gathering.code]
        entry.holds += 1
        try:
            yield
        finally:
            entry.holds -= 1
            entry.used_at = self._clock.now()

    # Out of memory

    async def unload_idle(self) -> None:
        if not (self._saver.ok and (idle := list(filter(self._is_idle, self.rooms)))):
            return
        await self._saver.commit()
        for code in idle:
            room = self.rooms.get(code)
            if room and self._is_idle(code) and self._saver.has_all_of(room):
                self._unload(room, room.gathering.paused or "empty")

    def _is_idle(self, code: str) -> bool:
        entry = self.entries[code]
        return not entry.holds and self._clock.now() - entry.used_at >= IDLE_MS

    def _unload(self, room: Room, paused: PauseWhy) -> None:
        entry = self.entries[room.gathering.code]
        entry.seen_at, entry.phase, entry.paused = room.seen_at, room.gathering.phase, paused
        room.close(CLOSED)
        # One that failed may be half way through a change, which must not be stored.
        self._saver.leave_out(room)
        del self.rooms[entry.code]

    def _set_aside(self, room: Room) -> None:
        """It has failed. Its players reconnect, which brings it back as it was last stored."""
        self.faults += 1
        if self.rooms.get(room.gathering.code) is room:
            self.entries[room.gathering.code].faults += 1
            self._unload(room, "restart")

    def remove(self, entry: Entry) -> None:
        """For good."""
        log.info("table %s expired", entry.code)
        if room := self.rooms.get(entry.code):
            self._unload(room, "empty")
        del self.entries[entry.code]
        self._saver.forget(entry.code)

    def _tell_saving(self, ok: bool) -> None:
        for room in list(self.rooms.values()):
            room.set_saving(ok)

    def close(self) -> None:
        """The host is stopping."""
        self._closed = True
        for room in self.rooms.values():
            if room.connections:
                room.mark_seen()
            room.close(RESTARTING)
