"""The data folder as a host's store, with the database kept off the event loop."""

import asyncio
import contextlib
import logging
import sqlite3
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from filelock import FileLock, Timeout

from slapdeck.host.storage.store import Batch, Entry, Listing, StoredTable
from slapdeck.server.clock import DAY_SECONDS, ServerClock
from slapdeck.server.storage.address import forget_address
from slapdeck.server.storage.database import Database
from slapdeck.server.storage.sqlite_file import StorageError, explaining

log = logging.getLogger("slapdeck")
_T = TypeVar("_T")


class AlreadyRunning(StorageError):
    """Another server has the data folder."""


def claim(folder: Path) -> FileLock:
    """Keep other servers out. The system lets go of the lock when a process dies."""
    lock = FileLock(folder / "slapdeck.lock", blocking=False, thread_local=False)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise AlreadyRunning(
            f"another Slapdeck is already running on {folder}: use that one, stop it, or choose"
            " another --data-dir"
        ) from None
    except OSError as error:
        why = "it is not a folder" if isinstance(error, FileExistsError) else error.strerror
        raise StorageError(f"cannot keep games in {folder}: {why}") from None
    forget_address(folder)
    return lock


class DatabaseStore:
    save_seconds: float | None = 0.4

    def __init__(self, folder: Path, clock: ServerClock) -> None:
        with contextlib.ExitStack() as undo:
            undo.callback(claim(folder).release)
            self.database = Database(folder)
            undo.callback(self.database.close)
            self.database.prepare()
            with explaining(self.database.file):
                uptime, self.counted_from = self.database.uptime()
            self._thread = undo.enter_context(ThreadPoolExecutor(1, "store"))
            self._reader = undo.enter_context(ThreadPoolExecutor(1, "reader"))
            self._undo = undo.pop_all()
        self.name = str(self.database.file)
        self._clock = clock
        self._uptime_before = uptime - clock.awake() / 1000

    def close(self) -> None:
        self._undo.close()

    def entries(self) -> list[Entry]:
        with explaining(self.database.file):
            return [Entry(*row) for row in self.database.index()]

    def uptime(self) -> float:
        """It stands still while the server is off."""
        return self._uptime_before + self._clock.awake() / 1000

    async def note_uptime(self) -> None:
        """If this is lost, things are only kept a little longer."""
        with contextlib.suppress(sqlite3.Error):
            await self._ask(self.database.write, Batch(), self.uptime())

    async def check_whole(self) -> None:
        """A database that was too large to check at the start is checked while play goes on."""
        stop = threading.Event()
        try:
            if await asyncio.to_thread(self.database.finds_damage, stop):
                log.error(
                    "%s is damaged: stop the server and put a backup in its place",
                    self.database.file,
                )
        finally:
            stop.set()

    async def write(self, batch: Batch) -> None:
        if batch:
            await self._ask(self.database.write, batch, self.uptime())
        else:
            await self._ask(self.database.try_writing)

    async def _ask(self, work: Callable[..., _T], *arguments: object) -> _T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work, *arguments)

    async def _read(self, work: Callable[..., _T], *arguments: object) -> _T:
        """On a thread and a connection of its own, so that reads and writes never wait in line."""
        with explaining(self.database.file):
            return await asyncio.get_running_loop().run_in_executor(self._reader, work, *arguments)

    async def record(self, game_id: str) -> bytes | None:
        return await self._read(self.database.record, game_id)

    async def listings(self, ids: Sequence[str], most: int) -> list[Listing]:
        return await self._read(self.database.listings, ids, most)

    async def table(self, code: str) -> StoredTable | None:
        return await self._read(self.database.table, code)

    async def saved_tables(self, codes: Sequence[str]) -> list[bytes]:
        return await self._read(self.database.saved_tables, codes)

    async def expire_games(self, days: float) -> None:
        before, deleted = self.uptime() - days * DAY_SECONDS, 0
        if before <= self.counted_from:
            return
        try:
            while more := await self._ask(self.database.expire_games, before):
                deleted += more
        except sqlite3.Error as error:
            log.warning("old games could not be deleted: %s", error)
        if deleted:
            log.warning("finished games deleted after %g days (--keep-games): %d", days, deleted)
