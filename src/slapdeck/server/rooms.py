"""All the tables of a server: making them, bringing them back, and letting them go."""

import asyncio
import gc
import logging

import msgspec

from slapdeck.engine.rules import PRESETS
from slapdeck.engine.rules_reader import read_playable_rules
from slapdeck.server.clock import DAY_SECONDS, Clock
from slapdeck.server.codes import new_code
from slapdeck.server.database import StoredTable
from slapdeck.server.room import RESTARTING, Room
from slapdeck.server.settings import Settings
from slapdeck.server.store import Store
from slapdeck.table.messages import Bye, NewTable
from slapdeck.table.options import Options, changed
from slapdeck.table.saved import Journal, SavedTable
from slapdeck.table.table import Table

MOST_FAULTS = 3
_CLOSED = Bye("closed", "This table has closed.")

log = logging.getLogger("slapdeck")


class Rooms:
    def __init__(self, settings: Settings, clock: Clock, store: Store) -> None:
        self.by_code: dict[str, Room] = {}
        self.default_rules = settings.rules or PRESETS["ratscrew"]
        self.faults = 0
        self._settings = settings
        self._clock = clock
        self._store = store
        self._by_maker: dict[str, set[Room]] = {}
        self._most_held = 0
        self._mending: set[asyncio.Task[None]] = set()
        store.on_change = self._tell_saving

    def make(self, new: NewTable, maker: str | None = None) -> tuple[Room, str]:
        """A table and its host's token."""
        rules = self.default_rules if new.rules is None else read_playable_rules(new.rules)
        options = changed(Options(), new.options)
        while (code := new_code()) in self.by_code:
            pass
        now = self._clock.now()
        table = Table(code, rules, options, now)
        token = table.open(new, now)
        if maker and self._at_limit(maker) and (spare := self._spare_table_of(maker)):
            self._expire(spare)
        room = self._add(table, maker)
        room.mark_seen()
        log.info("table %s opened by %s", code, maker)
        return room, token

    def _add(self, table: Table, maker: str | None) -> Room:
        room = self.by_code[table.code] = Room(table, self._clock, self._store, self._mend_soon)
        room.maker = maker
        self._most_held = max(self._most_held, len(self.by_code))
        if maker:
            room.note_visitor(maker)
            self._by_maker.setdefault(maker, set()).add(room)
        if not self._store.ok:
            room.set_saving(False)
        return room

    def has_space_for(self, maker: str) -> bool:
        return not self._at_limit(maker) or self._spare_table_of(maker) is not None

    def _at_limit(self, maker: str) -> bool:
        return len(self._by_maker.get(maker, ())) >= self._settings.max_own_tables

    def _spare_table_of(self, maker: str) -> Room | None:
        """The table that gives way to this address's next: the longest idle, with no game on."""
        own = self._by_maker[maker]
        idle = [room for room in own if not room.connections and room.table.phase != "playing"]
        return min(idle, key=lambda room: room.seen_at, default=None)

    def restore_all(self) -> None:
        with self._store.database.explaining():
            tables = self._store.database.tables()
        for stored in tables:
            if self._life_used(stored.seen_at) > 1:
                self._store.forget(stored.code)
            else:
                self._restore(stored)

    def _restore(self, stored: StoredTable, maker: str | None = None) -> Room | None:
        try:
            saved = msgspec.json.decode(stored.saved, type=SavedTable)
            journal = [msgspec.json.decode(entry, type=Journal) for entry in stored.journal]
            table = Table.restore(saved, journal, self._clock.now())
        except Exception as error:
            log.error("table %s cannot be restored, and is left as stored: %r", stored.code, error)
            return None
        room = self._add(table, maker)
        room.seen_at, room.stored_changes = stored.seen_at, table.changes
        room.wake()
        return room

    def _mend_soon(self, room: Room) -> None:
        self.faults += 1
        # It may be half way through a change, which must not be stored.
        self._store.touched.discard(room)
        task = asyncio.create_task(self._mend(room))
        self._mending.add(task)
        task.add_done_callback(self._mending.discard)

    async def _mend(self, broken: Room) -> None:
        """Put a failed table back as it was last stored. Its players reconnect by themselves."""
        code = broken.table.code
        stored = await self._store.table(code) if broken.faults < MOST_FAULTS else None
        if self.by_code.get(code) is not broken:
            return
        self._drop(broken)
        if stored and (room := self._restore(stored, broken.maker)):
            room.faults, room.visitors = broken.faults, broken.visitors

    def _life_used(self, seen_at: float) -> float:
        """The share that has passed of the time for which an idle table is kept."""
        days = self._settings.keep_tables
        return (self._clock.date() - seen_at) / (days * DAY_SECONDS) if days else 0

    def expire_idle(self) -> None:
        for room in list(self.by_code.values()):
            if not room.connections:
                if self._life_used(room.seen_at) > 1:
                    self._expire(room)
            # The stored date is kept fresh enough for the table to outlast a crash.
            elif self._life_used(room.seen_at) > 0.01:
                room.mark_seen()
        if len(self.by_code) < self._most_held / 2:
            # Tables hold cycles, and a server gone quiet would not look for them by itself.
            self._most_held = len(self.by_code)
            asyncio.get_running_loop().call_soon(gc.collect)

    def _expire(self, room: Room) -> None:
        log.info("table %s expired", room.table.code)
        self._drop(room)
        self._store.forget(room.table.code)

    def _drop(self, room: Room) -> None:
        room.close(_CLOSED)
        self._store.touched.discard(room)
        del self.by_code[room.table.code]
        if room.maker:
            self._by_maker[room.maker].remove(room)
            if not self._by_maker[room.maker]:
                del self._by_maker[room.maker]

    def _tell_saving(self, ok: bool) -> None:
        for room in self.by_code.values():
            room.set_saving(ok)

    def close(self) -> None:
        """The server is stopping."""
        for task in self._mending:
            task.cancel()
        for room in self.by_code.values():
            if room.connections:
                room.mark_seen()
            room.close(RESTARTING)
