"""The SQLite file. Every call blocks; the server makes them on a thread of their own.

It uses SQLite's rollback journal, not WAL. Writes are few and batched anyway, and so the database
is one file that can be read on a full disk and checked without being changed.
"""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

from slapdeck.engine.errors import SlapdeckError
from slapdeck.engine.text import one_line
from slapdeck.server.schema import APPLICATION_ID, MIGRATIONS

FILE_NAME = "slapdeck.db"
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_NO_ROOM = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)
_EXPIRED_AT_ONCE = 200


class StorageError(SlapdeckError):
    """A data folder that cannot be used."""


class Listing(Struct):
    """A finished game, as lists show it. Stored: only add fields, with defaults."""

    id: str
    code: str
    title: str
    names: list[str]
    winners: list[int]
    ended_at: float


class StoredTable(NamedTuple):
    code: str
    seen_at: float
    saved: bytes
    journal: list[bytes]


@dataclass
class Batch:
    """What one transaction writes."""

    tables: dict[str, tuple[str | None, float, bytes] | None] = field(default_factory=dict)
    """By code: the running game, when it was last seen, and the table. None deletes it."""
    journals: list[bytes] = field(default_factory=list)
    """JSON objects, each with an entry for any number of games."""
    games: dict[str, tuple[Listing, bytes]] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return bool(self.tables or self.journals or self.games)

    def then(self, later: "Batch") -> "Batch":
        return Batch(
            self.tables | later.tables, self.journals + later.journals, self.games | later.games
        )


class Database:
    def __init__(self, folder: Path) -> None:
        self.file = folder / FILE_NAME
        self._swept_to = 0
        with self.explaining():
            self._db = sqlite3.connect(self.file, isolation_level=None, check_same_thread=False)
        self._db.text_factory = bytes
        try:
            with self.explaining():
                self._version = self._check()
        except StorageError:
            self.close()
            raise

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def explaining(self) -> Iterator[None]:
        """Turns SQLite's errors into ones for the person who owns the folder."""
        try:
            yield
        except (msgspec.DecodeError, UnicodeError) as error:
            raise self._damaged(str(error)) from None
        except sqlite3.Error as error:
            if _code_of(error) in _DAMAGE:
                raise self._damaged(str(error)) from None
            raise StorageError(f"cannot use {self.file}: {error}") from None

    def _damaged(self, how: str) -> StorageError:
        return StorageError(
            f"{self.file} is damaged ({one_line(how)[:100]}). It has not been changed: put a backup"
            " in its place, move it away, or choose another --data-dir"
        )

    def _one(self, query: str, *values: object) -> object:
        row = self._db.execute(query, values).fetchone()
        return row and row[0]

    def _check(self) -> int:
        version: int = self._db.execute("PRAGMA user_version").fetchone()[0]
        if not version and not self._one("SELECT count(*) FROM sqlite_master"):
            return 0
        if self._one("PRAGMA application_id") != APPLICATION_ID or version < 1:
            raise self._damaged("it is not a Slapdeck database")
        if version > len(MIGRATIONS):
            raise StorageError(
                f"{self.file} was written by a newer Slapdeck (database version {version}; this one"
                f" reads up to {len(MIGRATIONS)}). It has not been changed: upgrade Slapdeck, or"
                " choose another --data-dir"
            )
        if self._one("PRAGMA quick_check(1)") != b"ok":
            raise self._damaged("it fails SQLite's check")
        if not _columns_at(version) <= _columns_of(self._db):
            raise self._damaged("a part of it is missing")
        return version

    def prepare(self) -> None:
        """Bring the layout up to date. A new database on a full disk waits for its first write."""
        with self.explaining():
            try:
                self._migrate()
            except sqlite3.OperationalError as error:
                if self._version or _code_of(error) not in _NO_ROOM:
                    raise

    def _migrate(self) -> None:
        if self._version == len(MIGRATIONS):
            return
        with self._transaction():
            for statement in chain(*MIGRATIONS[self._version :]):
                self._db.execute(statement)
            self._db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            self._db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
        self._version = len(MIGRATIONS)

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        self._db.execute("BEGIN IMMEDIATE")
        with self._db:
            yield

    def write(self, batch: Batch) -> None:
        self._migrate()
        with self._transaction():
            for code, row in batch.tables.items():
                if row is None:
                    self._db.execute("DELETE FROM tables WHERE code = ?", (code,))
                else:
                    self._db.execute(
                        "REPLACE INTO tables VALUES (?, ?, ?, CAST(? AS TEXT))", (code, *row)
                    )
            for listing, record in batch.games.values():
                self._db.execute(
                    "REPLACE INTO games VALUES (?, ?, CAST(? AS TEXT), CAST(? AS TEXT))",
                    (listing.id, listing.ended_at, msgspec.json.encode(listing), record),
                )
            # One statement for all the tables, as each would take the GIL from the event loop.
            added = sum(
                self._db.execute(
                    "INSERT INTO journal (game, entry) SELECT key, value FROM json_each(?)",
                    (entries.decode(),),
                ).rowcount
                for entries in batch.journals
            )
            self._sweep(2 * added + 100)

    def _sweep(self, rows: int) -> None:
        """Look over the next rows of the journal, and delete those of games that are over."""
        last, seen = self._db.execute(
            "SELECT max(id), count(*)"
            " FROM (SELECT id FROM journal WHERE id > ? ORDER BY id LIMIT ?)",
            (self._swept_to, rows),
        ).fetchone()
        self._db.execute(
            "DELETE FROM journal WHERE id > ? AND id <= ?"
            " AND NOT EXISTS (SELECT 1 FROM tables WHERE tables.game = journal.game)",
            (self._swept_to, last),
        )
        self._swept_to = last if seen == rows else 0

    def expire_games(self, before: float) -> bool:
        """Delete some games that ended before then, and say whether there may be more."""
        if not self._version:
            return False
        deleted = self._db.execute(
            "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE ended_at < ? LIMIT ?)",
            (before, _EXPIRED_AT_ONCE),
        )
        return deleted.rowcount == _EXPIRED_AT_ONCE

    def _rows(self, query: str, values: Sequence[object]) -> sqlite3.Cursor | tuple[()]:
        return self._db.execute(query, values) if self._version else ()

    def tables(self, code: str | None = None) -> list[StoredTable]:
        """Every table or just one, each with the journal of its running game."""
        rows = list(
            self._rows(
                "SELECT code, game, seen_at, saved FROM tables WHERE code = coalesce(?, code)",
                (code,),
            )
        )
        journals: dict[bytes | None, list[bytes]] = {row[1]: [] for row in rows}
        for game, entry in self._rows(
            "SELECT game, entry FROM journal"
            " WHERE game IN (SELECT game FROM tables WHERE code = coalesce(?, code)) ORDER BY id",
            (code,),
        ):
            journals[game].append(entry)
        return [
            StoredTable(key.decode(), at, saved, journals[game]) for key, game, at, saved in rows
        ]

    def record(self, game_id: str) -> bytes | None:
        rows = list(self._rows("SELECT record FROM games WHERE id = ?", (game_id,)))
        return rows[0][0] if rows else None

    def listings(self, ids: Sequence[str] | None = None) -> list[Listing]:
        """Those games or all, the newest first."""
        which = "" if ids is None else f"WHERE id IN ({', '.join('?' * len(ids))})"
        rows = self._rows(f"SELECT listing FROM games {which} ORDER BY ended_at DESC", ids or ())
        return [msgspec.json.decode(listing, type=Listing) for (listing,) in rows]


def _columns_of(db: sqlite3.Connection) -> set[tuple[bytes, bytes]]:
    query = "SELECT t.name, c.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c"
    return set(db.execute(query))


def _columns_at(version: int) -> set[tuple[bytes, bytes]]:
    with closing(sqlite3.connect(":memory:")) as model:
        model.text_factory = bytes
        for statement in chain(*MIGRATIONS[:version]):
            model.execute(statement)
        return _columns_of(model)


def _code_of(error: sqlite3.Error) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF
