"""Who is at a party. A guest is one device: a big screen, one player, or neither as yet."""

from collections import Counter
from collections.abc import Mapping
from math import inf
from random import Random

import msgspec
from msgspec import Struct

from slapdeck.protocol import ANIMALS, Refusal
from slapdeck.table.seating.members import HOST_AWAY_MS, hash_of
from slapdeck.table.seating.names import NICKNAMES, free_name
from slapdeck.table.seating.people import Line
from slapdeck.table.watched import Changes, Watched

MOST_PLAYERS = 100
MOST_GUESTS = 256
_MOST_OTHERS = 64
"""Devices that are here and do not play."""


class SavedGuest(Struct):
    """Whatever is declared here is stored. Only add fields, with defaults."""

    id: int
    token_hash: str
    screen: bool = False
    host: bool = False
    playing: bool = False
    removed: bool = False
    browser: str | None = None
    name: str = ""
    """As it is shown."""
    typed: str = ""
    nickname: str = ""
    animal: str = ""


class Guest(Watched, SavedGuest, kw_only=True, eq=False):
    changes: Changes
    left_at: float
    connected: bool = False
    hidden: bool = False
    at_the_computer: bool = False
    line: Line = msgspec.field(default_factory=Line)

    @property
    def present(self) -> bool:
        return self.connected and not self.hidden


class Guests(Watched):
    def __init__(self, changes: Changes, rng: Random) -> None:
        self.changes = changes
        self.by_id: Mapping[int, Guest] = {}
        self.last_id = 0
        self.locked = False
        self._rng = rng

    @property
    def players(self) -> list[Guest]:
        return [each for each in self.by_id.values() if each.playing and not each.removed]

    def find(self, token: str | None, browser: str | None) -> Guest | None:
        """Another tab of a removed browser is that same device."""
        wanted, everybody = hash_of(token) if token else None, self.by_id.values()
        own = (each for each in everybody if each.token_hash == wanted)
        tabs = (each for each in everybody if each.removed and browser == (each.browser or ""))
        return next(own, None) or next(tabs, None)

    def named(self, id: int | None) -> Guest:
        if id is None or id not in self.by_id:
            raise Refusal("bad_message", "no_such_device")
        return self.by_id[id]

    def add(self, token_hash: str, screen: bool, now: float, id: int | None = None) -> Guest:
        others = sum(each.connected and not each.playing for each in self.by_id.values())
        if others >= _MOST_OTHERS + MOST_PLAYERS - len(self.players):
            raise Refusal("full", "party_full")
        if len(self.by_id) >= MOST_GUESTS:
            self._forget_one()
        id = id or self.last_id + 1
        guest = Guest(id, token_hash, screen, changes=self.changes, left_at=now)
        self.by_id, self.last_id = {**self.by_id, id: guest}, max(id, self.last_id)
        return guest

    def _forget_one(self) -> None:
        kept = {*self.players, *(g for g in self.by_id.values() if g.connected or g.host)}
        gone = [each for each in self.by_id.values() if each not in kept]
        if not gone:
            raise Refusal("full", "party_full")
        least = min(gone, key=lambda each: (each.removed, bool(each.name), each.left_at))
        self.by_id = {id: each for id, each in self.by_id.items() if each is not least}

    # Players

    def check_room(self, guest: Guest) -> None:
        if guest not in (players := self.players) and len(players) >= MOST_PLAYERS:
            raise Refusal("full", "party_full")

    def join(self, guest: Guest, typed: str, animal: str | None, nicknames: bool) -> None:
        """Somebody who has played before, or is playing, keeps their points."""
        self.check_room(guest)
        others = [each for each in self.by_id.values() if each.name and each is not guest]
        worn = Counter(each.animal for each in others)
        guest.animal = animal or guest.animal or min(ANIMALS, key=worn.__getitem__)
        taken = {each.nickname for each in others}
        free = [each for each in NICKNAMES if each not in taken]
        guest.nickname = guest.nickname or self._rng.choice(free or NICKNAMES)
        guest.typed, guest.playing = typed, True
        self._name(guest, others, nicknames)

    def name_everybody(self, nicknames: bool) -> None:
        named = [each for each in self.by_id.values() if each.name]
        for count, guest in enumerate(named):
            self._name(guest, named[:count], nicknames)

    def _name(self, guest: Guest, others: list[Guest], nicknames: bool) -> None:
        wanted = guest.nickname if nicknames else guest.typed or guest.nickname
        guest.name = free_name(wanted, (each.name for each in others))

    # Hosts

    def hosts(self) -> set[int]:
        """With no host connected, a big screen on the computer that runs Slapdeck is one."""
        named = [each for each in self.by_id.values() if each.host]
        if not any(each.connected for each in named):
            named += (g for g in self.by_id.values() if g.at_the_computer and g.screen)
        return {each.id for each in named if not each.removed}

    def hostless_from(self) -> float:
        """From then on, any player may end a pause."""
        hosts = [self.by_id[id] for id in self.hosts()]
        if any(each.connected for each in hosts):
            return inf
        return max((each.left_at for each in hosts), default=-inf) + HOST_AWAY_MS
