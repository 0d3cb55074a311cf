"""The devices at a table, and which of them is the host."""

import hashlib
from collections.abc import Mapping, Sequence
from math import inf

from slapdeck.protocol import Refusal
from slapdeck.table.seating.names import clean_name
from slapdeck.table.seating.people import Member, Player
from slapdeck.table.watched import Changes, Watched

MOST_MEMBERS = 64
HOST_AWAY_MS = 60_000
SCREEN_SILENT_MS = 3000
"""A big screen tells its clock at least every two seconds."""
SCREEN_NAME = "Big screen"


def hash_of(token: str) -> str:
    """Tokens are long and random, so a plain hash is enough."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def device_name(id: int, typed: str | None, screen: bool) -> str:
    return SCREEN_NAME if screen else clean_name(typed) or f"Guest {id}"


class Members(Watched):
    def __init__(self, changes: Changes) -> None:
        self.changes = changes
        self.by_id: Mapping[int, Member] = {}
        self.owner: int | None = None
        """The member that made the table or was given it. It is host whenever it is here."""
        self.last_id = 0

    def find(self, token: str | None) -> Member | None:
        wanted = hash_of(token) if token else None
        return next((each for each in self.by_id.values() if each.token_hash == wanted), None)

    def named(self, member_id: int) -> Member:
        if member_id not in self.by_id:
            raise Refusal("bad_message", "no_such_device")
        return self.by_id[member_id]

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def add(
        self,
        id: int,
        token_hash: str,
        name: str,
        screen: bool,
        players: Sequence[Player],
        now: float,
    ) -> Member:
        member = Member(id, token_hash, name, screen, screen, changes=self.changes, left_at=now)
        if len(self.by_id) >= MOST_MEMBERS:
            gone = [each for each in self.by_id.values() if not self.matters(each, players)]
            if not gone:
                raise Refusal("full", "watchers_full")
            self.forget(gone[0])
        self.by_id = {**self.by_id, member.id: member}
        if self.owner is None and not member.screen:
            self.owner = member.id
        return member

    def matters(self, member: Member, players: Sequence[Player]) -> bool:
        wants_a_seat = member.waiting or self.claimed_by(member)
        here = member.connected or wants_a_seat or member.id == self.owner
        return bool(here) or any(player.member is member for player in players)

    @property
    def owner_has_gone(self) -> bool:
        owner = self.by_id.get(self.owner or 0)
        return not (owner and owner.connected)

    def doorkeepers(self) -> list[int]:
        """The owner or, with no way to ask them, whoever is at the computer that runs Slapdeck."""
        if self.owner and not self.owner_has_gone:
            return [self.owner]
        return [each.id for each in self.by_id.values() if each.at_the_computer and each.connected]

    def claimed_by(self, member: Member) -> Member | None:
        claimed = self.by_id.get(member.claims or 0)
        return claimed if claimed and claimed.screen == member.screen else None

    def forget(self, member: Member) -> None:
        self.by_id = {id: other for id, other in self.by_id.items() if other is not member}
        self.unfollow(member)

    def unfollow(self, screen: Member) -> None:
        for other in self.by_id.values():
            if other.follows == screen.id:
                other.follows = None

    def check_presence(self, playing: bool, now: float) -> float:
        """Bring `present` up to date. Gives the time at which a big screen may next fall silent."""
        soonest = inf
        for member in self.by_id.values():
            relied_on = playing and member.screen and member.line.clock_offsets
            silent_at = member.line.heard_at + SCREEN_SILENT_MS if relied_on else inf
            member.silent = silent_at <= now
            member.check_presence(now)
            if member.present:
                soonest = min(soonest, silent_at)
        return soonest

    def host(self, players: Sequence[Player], now: float) -> tuple[int | None, float]:
        """The owner or a stand-in, and when that may next change by itself.

        A mere watcher is not waited for, and stands in only when no player can.
        """
        seated = [player.member for player in players]
        for member in (self.by_id.get(self.owner or 0), *seated):
            if member and member.present:
                return member.id, inf
            waited_for = member and (member.screen or member.waiting or member in seated)
            if member and waited_for and now < member.left_at + HOST_AWAY_MS:
                return member.id, member.left_at + HOST_AWAY_MS
        watchers = (each.id for each in self.by_id.values() if each.present and not each.screen)
        return next(watchers, self.owner), inf
