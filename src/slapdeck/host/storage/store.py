"""What a host asks of the place where its tables and games are kept."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from msgspec import Struct

from slapdeck.engine.facts import Fact
from slapdeck.protocol import PauseWhy


class Entry(Struct, gc=False):
    """The little that is known of whatever has a code, in memory or not."""

    code: str
    seen_at: float
    phase: str
    """This and `seen_at` are as they were when it left memory."""
    paused: PauseWhy = "restart"
    """Why its game will be paused when it comes back."""
    used_at: float = 0
    """When it was last asked for or had a connection, on the steady clock."""
    maker: str | None = None
    visitors: tuple[str, ...] = ()
    """Addresses that have shown that they know the code."""
    holds: int = 0
    """Connections, with those that have yet to say hello."""
    faults: int = 0


class Listing(Struct):
    """A finished game, as lists show it. Stored: only add fields, with defaults."""

    id: str
    code: str
    title: Fact
    names: list[str]
    winners: list[int]
    ended_at: float


class StoredTable(NamedTuple):
    saved: bytes
    journal: list[bytes]
    """Of its running game."""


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

    def has_play(self) -> bool:
        """Deletions alone are no loss: they are made again at the next start."""
        return bool(any(self.tables.values()) or self.journals or self.games)

    def then(self, later: "Batch") -> "Batch":
        return Batch(
            self.tables | later.tables, self.journals + later.journals, self.games | later.games
        )


class Store(Protocol):
    name: str
    save_seconds: float | None
    """How often play is written. None is as soon as it happens."""

    def uptime(self) -> float:
        """Seconds, on the clock by which tables age."""

    async def write(self, batch: Batch) -> None:
        """All of it or none. An empty one fails if a real one would."""

    async def table(self, code: str) -> StoredTable | None: ...

    async def saved_tables(self, codes: Sequence[str]) -> list[bytes]: ...

    async def listings(self, ids: Sequence[str], most: int) -> list[Listing]:
        """At least the `most` newest of these games."""

    async def record(self, game_id: str) -> bytes | None: ...
