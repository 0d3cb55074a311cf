"""Tables and finished games in the browser's storage. The keys and values are a storage format."""

import json
import time
from collections.abc import Awaitable, Iterable, Sequence
from math import inf
from typing import Protocol

import msgspec
from msgspec import Raw, Struct

from slapdeck.host.storage.migrations import read_listing
from slapdeck.host.storage.store import Batch, Entry, Listing, StoredTable


class Storage(Protocol):
    """What the browser gives. Everything crosses as JSON."""

    def keys(self, prefix: str) -> Awaitable[str]: ...

    def read(self, keys: str) -> Awaitable[str]:
        """The text of each key, or null."""

    def write(self, changes: str) -> Awaitable[None]:
        """All of them or none. A null deletes."""


class _Kept(Struct):
    table: Raw
    saved_at: float


class _Glance(Struct):
    phase: str
    game_id: str | None


def as_text(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _unwrapped(text: str) -> tuple[bytes, float, _Glance]:
    try:
        kept = msgspec.json.decode(text, type=_Kept)
        return bytes(kept.table), kept.saved_at, msgspec.json.decode(kept.table, type=_Glance)
    except msgspec.DecodeError:
        # A later release may have stored it, so it is the last to give way.
        return b"{}", inf, _Glance("playing", None)


class BrowserStore:
    name = "this browser's storage"
    save_seconds: float | None = None  # a page can be closed at any moment

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._journals: dict[str, tuple[str | None, int]] = {}
        """By code: the running game, and the length of its journal."""

    def uptime(self) -> float:
        return time.time()

    async def _keys(self, prefix: str) -> list[str]:
        return sorted(json.loads(await self._storage.keys(prefix)))

    async def _read(self, keys: Iterable[str]) -> list[str]:
        """Those that exist."""
        return list(filter(None, json.loads(await self._storage.read(json.dumps(list(keys))))))

    async def entries(self) -> list[Entry]:
        keys = await self._keys("table/")
        return [
            Entry(key.removeprefix("table/"), saved_at, glance.phase, paused="host")
            for key, (_, saved_at, glance) in zip(
                keys, map(_unwrapped, await self._read(keys)), strict=True
            )
        ]

    async def write(self, batch: Batch) -> None:
        changes: dict[str, str | None] = {}
        journals = {}
        for code, row in batch.tables.items():
            changes[f"table/{code}"] = row and as_text(_Kept(Raw(row[2]), row[1]))
            if code not in self._journals or self._journals[code][0] != (row and row[0]):
                changes |= dict.fromkeys(await self._keys(f"journal/{code}/"))
                journals[code] = row and row[0], 0
        for entries in (msgspec.json.decode(each, type=dict[str, Raw]) for each in batch.journals):
            for code, (game, length) in (self._journals | journals).items():
                if game in entries:
                    changes[f"journal/{code}/{length:07}"] = as_text(entries[game])
                    journals[code] = game, length + 1
        for id, (listing, record) in batch.games.items():
            changes |= {f"listing/{id}": as_text(listing), f"record/{id}": record.decode()}
        await self._storage.write(json.dumps(changes))
        self._journals |= journals

    async def table(self, code: str) -> StoredTable | None:
        for saved, _, glance in map(_unwrapped, await self._read([f"table/{code}"])):
            journal = await self._read(await self._keys(f"journal/{code}/"))
            running = glance.game_id if glance.phase == "playing" else None
            self._journals[code] = running, len(journal)
            return StoredTable(saved, [entry.encode() for entry in journal])
        return None

    async def saved_tables(self, codes: Sequence[str]) -> list[bytes]:
        return [_unwrapped(text)[0] for text in await self._read(f"table/{each}" for each in codes)]

    async def listings(self, ids: Sequence[str], most: int) -> list[Listing]:
        texts = await self._read(f"listing/{each}" for each in ids)
        return [read_listing(json.loads(text)) for text in texts]

    async def record(self, game_id: str) -> bytes | None:
        return next((text.encode() for text in await self._read([f"record/{game_id}"])), None)
