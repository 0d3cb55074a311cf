"""Who is at a table: the devices (members) and the players in the seats."""

import hashlib
from collections import deque
from dataclasses import dataclass, field
from itertools import count
from math import inf

from slapdeck.engine.rules import MOST_SEATS
from slapdeck.engine.text import one_line
from slapdeck.table.bots import Level
from slapdeck.table.lag import Lag
from slapdeck.table.messages import Refusal

MOST_MEMBERS = 64
LONGEST_NAME = 16
HOST_AWAY_MS = 60_000
MISSES_UNTIL_AWAY = 2
STAND_IN: Level = "medium"
_BOT_NAMES = ("Biscuit", "Pepper", "Ziggy", "Mango", "Pickle", "Waffle", "Noodle", "Sprout")


def hash_of(token: str) -> str:
    """Tokens are long and random, so a plain hash is enough."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def clean_name(typed: str | None) -> str:
    return one_line(typed or "")[:LONGEST_NAME].strip()


@dataclass(slots=True, eq=False)
class Member:
    id: int
    token_hash: str
    name: str
    left_at: float
    """When it was last present."""
    screen: bool = False
    follows: int | None = None
    waiting: list[str] = field(default_factory=list)
    connected: bool = False
    hidden: bool = False
    missed_roll_calls: int = 0
    present: bool = False
    lag: Lag = field(default_factory=Lag)
    clock_offsets: list[float] = field(default_factory=list)

    def check_presence(self, now: float) -> bool:
        """Bring `present` up to date, and say whether it changed."""
        present = self.connected and not self.hidden and self.missed_roll_calls < MISSES_UNTIL_AWAY
        if present == self.present:
            return False
        self.present, self.left_at = present, now
        return True


@dataclass(slots=True, eq=False)
class Player:
    name: str
    member: Member | None = None
    bot: Level | None = None
    handicap: int = 0
    wins: int = 0
    flipped_for: int = 0
    """Turns in a row."""
    reactions: deque[int] = field(default_factory=lambda: deque(maxlen=19))


class Seating:
    def __init__(self) -> None:
        self.members: dict[int, Member] = {}
        self.players: list[Player] = []
        self.owner: int | None = None
        """The member who is host whenever they are here."""
        self.last_id = 0
        self.locked = False
        self.changes = 0
        """Counts the changes that are worth saving."""
        self.stale = False
        """Who is here may have changed since everybody was last told."""

    # Members

    def find(self, token: str | None) -> Member | None:
        wanted = hash_of(token) if token else None
        return next((each for each in self.members.values() if each.token_hash == wanted), None)

    def add_member(self, token: str, name: str | None, screen: bool, now: float) -> Member:
        if self.locked:
            raise Refusal("locked", "The host has locked this table.")
        if len(self.members) >= MOST_MEMBERS:
            gone = [each for each in self.members.values() if not self.matters(each)]
            if not gone:
                raise Refusal("full", "This table has as many watchers as it can take.")
            self.forget(gone[0])
        self.last_id += 1
        label = "Big screen" if screen else clean_name(name) or f"Guest {self.last_id}"
        member = self.members[self.last_id] = Member(
            self.last_id, hash_of(token), label, now, screen
        )
        if self.owner is None and not screen:
            self.owner = member.id
        return member

    def matters(self, member: Member) -> bool:
        here = member.connected or member.waiting or member.id == self.owner
        return bool(here or self.seats_of(member))

    def forget(self, member: Member) -> None:
        del self.members[member.id]
        for other in self.members.values():
            if other.follows == member.id:
                other.follows = None

    def member_by_id(self, member_id: int) -> Member:
        if member_id not in self.members:
            raise Refusal("bad_message", "That device is not at this table.")
        return self.members[member_id]

    def host(self, now: float) -> tuple[int | None, float]:
        """The host, and when that may next change by itself. Only a player is waited for."""
        owner = self.members.get(self.owner or 0)
        for member in (owner, *(player.member for player in self.players)):
            if member and member.present:
                return member.id, inf
            if member and now < member.left_at + HOST_AWAY_MS and self.seats_of(member):
                return member.id, member.left_at + HOST_AWAY_MS
        return self.owner, inf

    def anybody_here(self) -> bool:
        """A person who plays or, at a table of bots, one who watches."""
        humans = [player.member for player in self.players if player.member]
        return any(member.present for member in humans or self.members.values())

    # Seats

    def player_at(self, seat: int) -> Player:
        if not 0 <= seat < len(self.players):
            raise Refusal("bad_message", "There is no such seat.")
        return self.players[seat]

    def own_player(self, member: Member, seat: int) -> Player:
        if not (0 <= seat < len(self.players) and self.players[seat].member is member):
            raise Refusal("not_your_seat", "That is not your seat.")
        return self.players[seat]

    def seats_of(self, member: Member) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.member is member]

    def free_name(self, wanted: str, but_for: Player | None = None) -> str:
        taken = {player.name.casefold() for player in self.players if player is not but_for}
        if wanted.casefold() not in taken:
            return wanted
        numbered = (f"{wanted[: LONGEST_NAME - 2]} {number}" for number in count(2))
        return next(name for name in numbered if name.casefold() not in taken)

    def _bot_name(self) -> str:
        return next((name for name in _BOT_NAMES if self.free_name(name) == name), "Robot")

    def add_bot(self, level: Level) -> None:
        if len(self.players) >= MOST_SEATS:
            raise Refusal("full", f"All {MOST_SEATS} seats are taken.")
        self.players.append(Player(self._bot_name(), bot=level))

    def check_room(self) -> None:
        """Bots give way to people, so only people count."""
        people = sum(player.member is not None for player in self.players)
        if people + sum(len(each.waiting) for each in self.members.values()) >= MOST_SEATS:
            raise Refusal("full", f"All {MOST_SEATS} seats are taken.")

    def seat_person(self, member: Member, name: str) -> None:
        """Between games: in a new seat, or the last bot's when there is none."""
        if len(self.players) >= MOST_SEATS:
            self.players.remove([player for player in self.players if player.bot][-1])
        self.players.append(Player(self.free_name(name), member))

    def seat_the_waiting(self) -> None:
        for member in self.members.values():
            while member.waiting and sum(not player.bot for player in self.players) < MOST_SEATS:
                self.seat_person(member, member.waiting.pop(0))

    def hand_over(self, player: Player, member: Member | None, name: str = "") -> None:
        """Somebody else plays these cards: the member or, with none, a bot."""
        player.name = self.free_name(name, player) if member else self._bot_name()
        player.member, player.bot = member, None if member else STAND_IN
        player.handicap = player.flipped_for = 0
        player.reactions.clear()
