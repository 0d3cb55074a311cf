"""What is in the database. Every call blocks: the server writes on one thread and reads on another.

While a server runs, the file has a write-ahead log, so that no reader can hold up saving. At rest
it has none, and so is one file that can be copied, and read on a full disk.
"""

import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, nullcontext, suppress
from itertools import chain
from pathlib import Path
from typing import Any

import msgspec

from slapdeck.host.storage.migrations import read_listing
from slapdeck.host.storage.store import Batch, Listing, StoredTable
from slapdeck.server.storage import sqlite_file
from slapdeck.server.storage.schema import APPLICATION_ID, LAST_USED, MIGRATIONS
from slapdeck.server.storage.sqlite_file import FILE_NAME, connect, explaining, for_lack_of_room

LONGEST_JOURNAL = 10_000
"""Rows. All are looked through whenever a table is read."""
LARGEST_CHECKED_AT_ONCE = 16 * 2**20
_TRIAL_BYTES = 256 * 1024
_EXPIRED_AT_ONCE = 200
_WITH_CHAPTERS = 2
_WITH_UPTIME = 3
_AMONG = "IN (SELECT value FROM json_each(?))"


class Database:
    def __init__(self, folder: Path) -> None:
        self.file = folder / FILE_NAME
        self._reading = threading.RLock()
        self._log_asked_for = self._has_log = self._checked = False
        with explaining(self.file):
            self._open()
            try:
                self._version = sqlite_file.version_of(self._db, self.file)
            except BaseException:
                self.close()
                raise

    def _open(self) -> None:
        try:
            self._db, self._reader = connect(self.file), connect(self.file)
        except sqlite3.Error as error:
            if not for_lack_of_room(error):
                raise
            # A log was left behind, and the disk has no room for the index that shares it.
            self._db = self._reader = connect(self.file, alone=True)

    def _reopen(self) -> None:
        with self._reading:
            self._reader.close()
            self._db.close()
            # If opening fails, this has the next write try again.
            self._reader = self._db
            self._open()

    def close(self) -> None:
        if self._reader is not self._db:
            self._reader.close()
        if self._has_log:
            # With a reader still there or no room, the log stays for the next start to find.
            with suppress(sqlite3.Error):
                self._db.execute("PRAGMA journal_mode = DELETE")
        self._db.close()

    def prepare(self) -> None:
        """Check it and bring the layout up to date. On a full disk that waits for a write."""
        with explaining(self.file):
            small = self.file.stat().st_size <= LARGEST_CHECKED_AT_ONCE
            if small or self._version < len(MIGRATIONS):
                sqlite_file.check_whole(self._db, self.file)
                self._checked = True
            try:
                self._migrate()
            except sqlite3.Error as error:
                if not for_lack_of_room(error):
                    raise

    def finds_damage(self, stop: threading.Event) -> bool:
        """Make the check that `prepare` left out, unless it would hold up saving."""
        if not self._checked and self._has_log:
            with suppress(sqlite3.Error), closing(connect(self.file)) as db:
                db.set_progress_handler(stop.is_set, 100_000)
                return not sqlite_file.is_sound(db)
        return False

    # Writing

    def _migrate(self) -> None:
        if self._version == len(MIGRATIONS):
            return
        with self._reading:
            with self._transaction():
                for statement in chain(*MIGRATIONS[self._version :]):
                    self._db.execute(statement)
                self._bind_journal()
                self._db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
                self._db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
            self._version = len(MIGRATIONS)

    def _start_log(self) -> None:
        with self._reading:
            mode = self._db.execute("PRAGMA journal_mode = WAL").fetchall()
            # Some file systems cannot have one. Saving works there too, but waits for readers.
            self._log_asked_for, self._has_log = True, mode == [(b"wal",)]
            self._reopen()

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        with self._reading if self._reader is self._db else nullcontext():
            self._db.execute("BEGIN IMMEDIATE")
            with self._db:
                yield

    def _get_ready(self) -> None:
        """Whatever a full disk or a lock has put off."""
        if self._reader is self._db:
            self._reopen()
        self._migrate()
        if not self._log_asked_for:
            self._start_log()

    def try_writing(self) -> None:
        """Fails as saving would. It is large because a few pages may fit on a full disk."""
        self._get_ready()
        with self._transaction():
            self._db.execute("REPLACE INTO chapters VALUES (0, '', zeroblob(?))", (_TRIAL_BYTES,))
        with self._transaction():
            self._db.execute("DELETE FROM chapters WHERE id = 0")

    def write(self, batch: Batch, uptime: float = 0) -> None:
        self._get_ready()
        with self._transaction():
            self._db.execute("UPDATE uptime SET seconds = max(seconds, ?)", (uptime,))
            for code, row in batch.tables.items():
                self._write_table(code, row)
            for listing, record in batch.games.values():
                self._db.execute(
                    "REPLACE INTO games VALUES (?, ?, CAST(? AS TEXT), CAST(? AS TEXT))",
                    (listing.id, uptime, msgspec.json.encode(listing), record),
                )
            rows = 0
            # One statement for all the tables, as each would take the GIL from the event loop.
            for entries in batch.journals:
                added = self._db.execute(
                    "INSERT INTO journal (game, entry) SELECT key, value FROM json_each(?)",
                    (entries.decode(),),
                )
                # Ids start again from 1 when the journal has been emptied.
                rows = added.lastrowid or 0
            if rows >= LONGEST_JOURNAL:
                self._bind_journal()

    def _write_table(self, code: str, row: tuple[str | None, float, bytes] | None) -> None:
        self._db.execute(
            "DELETE FROM chapters"
            " WHERE game = (SELECT game FROM tables WHERE code = ? AND game IS NOT ?)",
            (code, row and row[0]),
        )
        if row is None:
            self._db.execute("DELETE FROM tables WHERE code = ?", (code,))
        else:
            self._db.execute("REPLACE INTO tables VALUES (?, ?, ?, CAST(? AS TEXT))", (code, *row))

    def _bind_journal(self) -> None:
        """Empty the journal into one chapter for each game that is still running."""
        self._db.execute(
            "INSERT INTO chapters (game, entries)"
            " SELECT game, group_concat(id || ' ' || entry, char(10)) FROM journal GROUP BY game"
            " HAVING EXISTS (SELECT 1 FROM tables WHERE tables.game = journal.game)"
        )
        self._db.execute("DELETE FROM journal")

    def expire_games(self, before: float) -> int:
        """Delete some games that ended before that uptime, and say how many."""
        if not self._rows("SELECT 1 FROM games WHERE ended_at < ? LIMIT 1", before):
            return 0
        with self._transaction():
            deleted = self._db.execute(
                "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE ended_at < ? LIMIT ?)",
                (before, _EXPIRED_AT_ONCE),
            )
        return deleted.rowcount

    # Reading

    def _rows(self, query: str, *values: object) -> list[Any]:
        with self._reading:
            return self._reader.execute(query, values).fetchall() if self._version else []

    def uptime(self) -> tuple[float, float]:
        """Where the clock that ages tables and games stopped, and where it first started."""
        counting = self._version >= _WITH_UPTIME
        query = "SELECT * FROM uptime" if counting else f"SELECT at, at FROM ({LAST_USED})"
        return next(iter(self._rows(query)), (0, 0))

    def index(self) -> list[tuple[str, float, str]]:
        """Every table's code, when it was last seen, and its phase."""
        rows = self._rows(
            "SELECT code, seen_at, CASE WHEN game IS NOT NULL THEN 'playing'"
            " WHEN json_valid(saved) THEN json_extract(saved, '$.phase') END FROM tables"
        )
        return [(code.decode(), at, (phase or b"lobby").decode()) for code, at, phase in rows]

    def table(self, code: str) -> StoredTable | None:
        """A table with the journal of its running game."""
        with self._reading, self._reader:
            # One view throughout, or a binding in between would hide a part of the journal.
            self._reader.execute("BEGIN")
            for game, saved in self._rows("SELECT game, saved FROM tables WHERE code = ?", code):
                return StoredTable(saved, self._journal_of(game.decode()) if game else [])
        return None

    def _journal_of(self, game: str) -> list[bytes]:
        entries: list[bytes] = []
        if self._version >= _WITH_CHAPTERS:
            query = "SELECT entries FROM chapters WHERE game = ? ORDER BY id"
            for (chapter,) in self._rows(query, game):
                lines = (line.partition(b" ") for line in chapter.split(b"\n"))
                entries += (line[2] for line in sorted(lines, key=lambda line: int(line[0])))
        loose = self._rows("SELECT entry FROM journal WHERE game = ? ORDER BY id", game)
        return entries + [entry for (entry,) in loose]

    def saved_tables(self, codes: Sequence[str]) -> list[bytes]:
        rows = self._rows(f"SELECT saved FROM tables WHERE code {_AMONG}", _as_json(codes))
        return [saved for (saved,) in rows]

    def record(self, game_id: str) -> bytes | None:
        rows = self._rows("SELECT record FROM games WHERE id = ?", game_id)
        return rows[0][0] if rows else None

    def ids_starting(self, start: str) -> list[str]:
        rows = self._rows("SELECT id FROM games WHERE id >= ? AND id < ?", start, start + "\x7f")
        return [game_id.decode() for (game_id,) in rows]

    def listings(self, ids: Sequence[str], most: int) -> list[Listing]:
        """The newest of those games."""
        query = f"SELECT listing FROM games WHERE id {_AMONG} ORDER BY ended_at DESC LIMIT ?"
        return _listings_in(self._rows(query, _as_json(ids), most))

    def all_listings(self) -> list[Listing]:
        listings = _listings_in(self._rows("SELECT listing FROM games"))
        return sorted(listings, key=lambda listing: -listing.ended_at)


def _as_json(words: Sequence[str]) -> str:
    return msgspec.json.encode(words).decode()


def _listings_in(rows: list[tuple[bytes]]) -> list[Listing]:
    return [read_listing(msgspec.json.decode(listing)) for (listing,) in rows]
