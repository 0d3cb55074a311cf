"""A table as it is stored. These are a storage format: only add fields, with defaults."""

from msgspec import Struct

from slapdeck.engine.record import Race, Record
from slapdeck.engine.rules import Rules
from slapdeck.table.bots import Level
from slapdeck.table.messages import Phase, Result
from slapdeck.table.options import Options
from slapdeck.table.seats import Member, Player, Seating


class SavedMember(Struct):
    id: int
    token_hash: str
    name: str
    screen: bool
    follows: int | None
    waiting: list[str]


class SavedPlayer(Struct):
    name: str
    member: int | None
    bot: Level | None
    handicap: int
    wins: int


class SavedSeating(Struct):
    members: list[SavedMember]
    players: list[SavedPlayer]
    owner: int | None
    last_id: int
    locked: bool


class SavedTable(Struct):
    code: str
    phase: Phase
    rules: Rules
    options: Options
    seating: SavedSeating
    game_id: str | None
    dealer: int | None
    deal: Record | None
    """The running game, without its actions: those are in its journals."""
    result: Result | None
    deal_on_arrival: bool
    last_showing: int


class Journal(Struct):
    """What was played since the journal before."""

    game: str
    actions: list[str]
    times: list[int]
    races: list[Race]
    played_ms: int


def save_seating(seating: Seating) -> SavedSeating:
    members = [
        SavedMember(m.id, m.token_hash, m.name, m.screen, m.follows, list(m.waiting))
        for m in seating.members.values()
    ]
    players = [
        SavedPlayer(p.name, p.member.id if p.member else None, p.bot, p.handicap, p.wins)
        for p in seating.players
    ]
    return SavedSeating(members, players, seating.owner, seating.last_id, seating.locked)


def restore_seating(seating: Seating, saved: SavedSeating, now: float) -> None:
    seating.owner, seating.last_id, seating.locked = saved.owner, saved.last_id, saved.locked
    for m in saved.members:
        member = Member(m.id, m.token_hash, m.name, now, m.screen, m.follows, list(m.waiting))
        seating.members[m.id] = member
    for p in saved.players:
        holder = None if p.member is None else seating.members[p.member]
        seating.players.append(Player(p.name, holder, p.bot, p.handicap, p.wins))
