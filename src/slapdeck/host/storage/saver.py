"""Saving, in batches. Play goes on when that fails.

Whatever the touched rooms have played goes into one transaction. A new table and a finished game
do not wait for the next: nobody hears of them until they are committed.
"""

import asyncio
import logging
from collections.abc import Callable, Sequence

import msgspec

from slapdeck.engine.record import write_record
from slapdeck.host.clock import Clock
from slapdeck.host.room import Room
from slapdeck.host.storage.store import Batch, Listing, Store
from slapdeck.table.match import Finished
from slapdeck.table.saved import Journal
from slapdeck.text.rules import title_fact

RETRY_SECONDS = 2
STUCK_SECONDS = 15
MOST_UNSAVED_GAMES = 2000

log = logging.getLogger("slapdeck")


class Saver:
    def __init__(self, store: Store, clock: Clock) -> None:
        self.store = store
        self.uptime = store.uptime
        self.ok = True
        self.on_change: Callable[[bool], None] = lambda ok: None
        """Told when saving fails, and when it works again."""
        self.games_finished = 0
        self.lost_play = False
        """Whether it closed with something that could not be saved."""
        self._clock = clock
        self._touched: set[Room] = set()
        self._batch = Batch()
        self._writing = Batch()
        self._for_next: list[Callable[[], None]] = []
        self._for_this: list[Callable[[], None]] = []
        """Called once the write under way has ended, well or badly."""
        self._hurry = asyncio.Event()
        self._turn = asyncio.Lock()
        self._closing = False
        self._saving = asyncio.create_task(self._keep_saving())

    # What is to be saved

    def touch(self, room: Room) -> None:
        self._touched.add(room)
        if self.store.save_seconds is None and self.ok:
            self._hurry.set()

    def leave_out(self, room: Room) -> None:
        self._touched.discard(room)

    def finish(self, room: Room) -> None:
        """Store the game or the round that has just ended, then have the room announce it."""
        if isinstance(finished := room.gathering.finished, Finished):
            self._list_game(room.gathering.code, finished)
        self._note_room(room)
        self._after_commit(room.announce)

    def _list_game(self, code: str, finished: Finished) -> None:
        record, result = finished.record, finished.result
        names, date = [player.name for player in result.players], round(self._clock.date(), 3)
        title = title_fact(record.rules)
        listing = Listing(finished.game_id, code, title, names, list(result.winners), date)
        self.keep_game(listing, write_record(record))
        self.games_finished += 1
        log.info("table %s finished a game of %s", code, record.rules.base)

    def keep_game(self, listing: Listing, record: bytes) -> None:
        games = self._batch.games
        games[listing.id] = listing, record
        if not self.ok and len(games) > MOST_UNSAVED_GAMES:
            del games[next(iter(games))]

    def forget(self, code: str) -> None:
        self._batch.tables[code] = None

    def _gather(self) -> None:
        now = self._clock.now()
        entries: dict[str, Journal] = {}
        rooms, self._touched = self._touched, set()
        for room in rooms:
            try:
                if room.stored_changes != room.gathering.changes:
                    self._note_room(room)
                if journal := room.gathering.journal(now):
                    entries[journal.game] = journal
            except Exception:
                room.fault()
        if entries:
            self._batch.journals.append(msgspec.json.encode(entries))

    def _note_room(self, room: Room) -> None:
        gathering = room.gathering
        if room.connections:
            room.seen_at = self.uptime()
        saved = msgspec.structs.asdict(gathering.save()) | {"shared_links": room.shared_links}
        row = gathering.running_game, room.seen_at, msgspec.json.encode(saved)
        self._batch.tables[gathering.code], room.stored_changes = row, gathering.changes

    # Writing

    async def commit(self) -> None:
        """Wait until all that has happened is stored, or saving has failed."""
        done = asyncio.Event()
        self._after_commit(done.set)
        await done.wait()

    def has_all_of(self, room: Room) -> bool:
        """Straight after a `commit`: whether the room could be brought back from the store."""
        changed = room in self._touched or room.stored_changes != room.gathering.changes
        return self.ok and not changed and room.gathering.finished is None

    async def try_the_store(self) -> None:
        """Learn whether saving works before there is anything to lose."""
        async with self._turn:
            await self._write()

    async def close(self) -> None:
        self._closing = True
        self._hurry.set()
        await self._saving
        # After a failure, the first write only catches up.
        for _ in range(2):
            await self.save()
        self._gather()
        if self._batch.has_play():
            self.lost_play = True
            log.error("stopped with play that could not be saved")

    def _after_commit(self, then: Callable[[], None]) -> None:
        if self.ok:
            self._for_next.append(then)
            self._hurry.set()
        else:
            asyncio.get_running_loop().call_soon(then)

    async def _keep_saving(self) -> None:
        loop = asyncio.get_running_loop()
        began = loop.time()
        while not self._closing:
            every = self.store.save_seconds if self.ok else RETRY_SECONDS
            timer = None if every is None else loop.call_at(began + every, self._hurry.set)
            await self._hurry.wait()
            if timer:
                timer.cancel()
            self._hurry.clear()
            began = loop.time()
            await self.save()

    async def save(self) -> None:
        async with self._turn:
            # While writes fail, the tables keep their own journals, and nothing piles up here.
            if self.ok or not self._batch:
                self._gather()
            self._writing, self._batch = self._batch, Batch()
            self._for_this, self._for_next = self._for_next, []
            if self._writing or not self.ok:
                await self._write()
            self._writing = Batch()
            _call_all(self._for_this)

    async def _write(self) -> None:
        loop = asyncio.get_running_loop()
        stuck = loop.call_later(STUCK_SECONDS, self._failed, "the disk does not answer")
        try:
            await self.store.write(self._writing)
        except Exception as error:
            self._batch = self._writing.then(self._batch)
            self._failed(str(error))
        else:
            if not self.ok:
                log.warning("games are being saved again")
                self.ok = True
                self._hurry.set()
                self.on_change(True)
        finally:
            stuck.cancel()

    def _failed(self, why: str) -> None:
        if self.ok:
            log.error("games are not being saved to %s: %s", self.store.name, why)
            self.ok = False
            self.on_change(False)
            _call_all(self._for_this)
            _call_all(self._for_next)

    # Finished games, written yet or not

    def _unwritten(self, game_id: str) -> tuple[Listing, bytes] | None:
        return self._batch.games.get(game_id) or self._writing.games.get(game_id)

    async def record(self, game_id: str) -> bytes | None:
        unwritten = self._unwritten(game_id)
        return unwritten[1] if unwritten else await self.store.record(game_id)

    async def listings(self, ids: Sequence[str], most: int = 1) -> list[Listing]:
        """The newest of these games, the newest first."""
        found = {game[0].id: game[0] for each in ids if (game := self._unwritten(each))}
        found |= {each.id: each for each in await self.store.listings(ids, most)}
        return sorted(found.values(), key=lambda listing: -listing.ended_at)[:most]


def _call_all(waiting: list[Callable[[], None]]) -> None:
    while waiting:
        waiting.pop()()
