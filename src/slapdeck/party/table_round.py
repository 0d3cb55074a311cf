"""A round of the real game, at as many tables as it takes."""

from collections.abc import Sequence
from functools import partial
from itertools import islice
from math import ceil, inf
from random import Random
from typing import TypeVar

from slapdeck import protocol as m
from slapdeck.engine.rules import Rules
from slapdeck.party.guests import Guest, Guests
from slapdeck.party.party_table import FEWEST_AT_A_TABLE, PartyTable
from slapdeck.party.plan import TABLE_SECONDS
from slapdeck.party.standings import Mark
from slapdeck.protocol import Mail
from slapdeck.table.outbox import Outbox
from slapdeck.table.refereeing.board import COUNTDOWN_MS
from slapdeck.table.refereeing.stalls import Stall

_USUAL_SEATS = 4
_OVERTIME_MS = 6000
"""For a challenge that is open when the time is up."""
_REST_MS = 2500
_SHORTEST_GAME_MS = 10_000
"""A table whose game ends early is dealt again, if there is so long left."""
_FOLLOW_MS = 20_000
_TABLES_AT_ONCE = 5
_BREATH_MS = 10
"""To seat and deal all of a large party's tables in one go would hold up the server."""
_OWN_BUSINESS = (m.Played, m.PutOut)
"""A party's games count for the party alone."""

_T = TypeVar("_T")


def split(ranked: Sequence[_T]) -> list[list[_T]]:
    """Into tables of three to five neighbours, or one table if there are too few."""
    tables = max(1, min(ceil(len(ranked) / _USUAL_SEATS), len(ranked) // FEWEST_AT_A_TABLE))
    size, larger = divmod(len(ranked), tables)
    rest = iter(ranked)
    return [list(islice(rest, size + (number < larger))) for number in range(tables)]


class TableRound:
    kind: m.RoundKind = "tables"

    def __init__(
        self,
        code: str,
        rules: Rules,
        gentle: bool,
        ranked: Sequence[Guest],
        stakes: int,
        guests: Guests,
        outbox: Outbox,
        rng: Random,
        now: float,
    ) -> None:
        """`ranked` are those to be seated, the leader first. Only the last round has `stakes`."""
        self.over = False
        self.tables: list[PartyTable] = []
        self._new_table = partial(PartyTable, code, rules, gentle, rng=rng)
        self._queue = [rng.sample(group, len(group)) for group in split(ranked)]
        self._seated = {guest.id for guest in ranked}
        """With those still in the queue."""
        self._table_of: dict[int, PartyTable] = {}
        self._stakes = stakes
        self._guests = guests
        self._outbox = outbox
        self._watchers: set[int] = set()
        self._ends_at = now + COUNTDOWN_MS + TABLE_SECONDS * 1000
        self._look_at = now + _FOLLOW_MS
        self._deals: dict[PartyTable, float] = {}
        """When each table that has no game is dealt one."""
        self._paused_at: float | None = None
        self._due = now
        self._seat_more(now)
        self.followed = self.tables[0]

    def is_seated(self, guest: Guest) -> bool:
        return guest.id in self._seated

    def _seat_more(self, now: float) -> None:
        for group in self._queue[:_TABLES_AT_ONCE]:
            table = self._new_table([each for each in group if self.is_seated(each)], now=now)
            self.tables.append(table)
            self._table_of |= dict.fromkeys(table.guests, table)
            self._deals[table] = now
        del self._queue[:_TABLES_AT_ONCE]

    # Time

    @property
    def deadline(self) -> float:
        own = self._due if self._paused_at is None else inf
        return min(own, *[table.deadline for table in self.tables])

    def time_left(self, now: float) -> float:
        return max(0, self._ends_at - (now if self._paused_at is None else self._paused_at))

    def tick(self, now: float) -> None:
        for table in self.tables:
            if table.deadline <= now:
                self._pass_on(table, table.tick(now), now)
        if self._due <= now and self._paused_at is None:
            self._run_the_round(now)

    def _run_the_round(self, now: float) -> None:
        if not self._deals:
            self._seat_more(now)
        for table, at in list(self._deals.items()):
            if at <= now:
                del self._deals[table]
                seconds = round((self._ends_at - now - COUNTDOWN_MS) / 1000)
                self._pass_on(table, table.deal(max(1, seconds), now), now)
        if self._look_at <= now:
            self._look_at = now + _FOLLOW_MS
            if self._stakes == 1:
                self._show(min(self.followed, *self.tables, key=lambda table: table.lead), now)
        playing = any(table.phase == "playing" for table in self.tables)
        end = self._ends_at + _OVERTIME_MS * playing
        self.over = end <= now
        seat_at = now + _BREATH_MS if self._queue else inf
        self._due = min(end, seat_at, self._look_at, *self._deals.values())

    def pause(self, now: float) -> None:
        self._paused_at = now
        for table in self.tables:
            self._pass_on(table, table.set_paused(True, now), now)

    def resume(self, now: float) -> None:
        assert self._paused_at is not None
        self._put_off(now - self._paused_at + COUNTDOWN_MS)
        self._paused_at, self._due = None, now
        for table in self.tables:
            self._pass_on(table, table.set_paused(False, now), now)

    def stalled(self, stall: Stall) -> None:
        if self._paused_at is None:
            self._put_off(stall.until - stall.since)
        for table in self.tables:
            table.stalled(stall)

    def _put_off(self, ms: float) -> None:
        self._ends_at += ms
        self._look_at += ms
        self._deals = {table: at + ms for table, at in self._deals.items()}

    # Guests

    def connected(self, guest: Guest, now: float) -> None:
        self._watchers.discard(guest.id)
        if table := self._table_of.get(guest.id):
            self._pass_on(table, table.connected(guest.id, now), now)

    def follow(self, now: float) -> None:
        """Somebody has come, gone or changed. Screens watch, and so do players with no seat."""
        for table in self.tables:
            self._pass_on(table, table.follow_guests(now), now)
        self._table_of = {id: table for table in self.tables for id in table.guests}
        self._seated &= {each.id for each in self._guests.players}
        here = (each for each in self._guests.by_id.values() if each.connected)
        watchers = {g.id for g in here if (g.screen or g.playing) and not self.is_seated(g)}
        for id in sorted(watchers - self._watchers):
            self._send(self.followed.picture(id, now))
        self._watchers = watchers

    def _show(self, table: PartyTable, now: float) -> None:
        if table is not self.followed:
            self.followed = table
            for id in self._watchers:
                self._send(table.picture(id, now))

    def hear(self, guest: Guest, message: m.ClientMessage, now: float) -> None:
        table = self._table_of.get(guest.id)
        if table and not isinstance(message, m.RushSlap):
            self._pass_on(table, table.receive(guest.id, message, now), now)

    def pong(self, guest: Guest, round_trip_ms: float, now: float) -> None:
        if table := self._table_of.get(guest.id):
            self._pass_on(table, table.pong(guest.id, round_trip_ms, now), now)

    def marks(self) -> dict[int, Mark]:
        for table in self.tables:
            table.count_game()
        return {id: mark for t in self.tables for id, mark in t.marks(self._stakes).items()}

    # Mail

    def _pass_on(self, table: PartyTable, mail: Mail, now: float) -> None:
        if table.finished:
            table.count_game()
            mail = mail + table.announce(now)
            at = (now if self._paused_at is None else self._paused_at) + _REST_MS
            if self._ends_at - at - COUNTDOWN_MS >= _SHORTEST_GAME_MS:
                self._deals[table] = at
            self._due = min(self._due, at)
        if table.phase == "lobby":
            return
        audience = [*table.guests, *(self._watchers if table is self.followed else ())]
        for to, message in mail:
            if not isinstance(message, _OWN_BUSINESS):
                for id in audience if to is None else (to,):
                    self._outbox.send(id, message)

    def _send(self, mail: Mail) -> None:
        for to, message in mail:
            if to is not None:
                self._outbox.send(to, message)
