"""A table as it is stored. This is a storage format: add fields with defaults, or migrate it."""

from typing import Any

from msgspec import Struct

from slapdeck.engine.record import Record
from slapdeck.engine.rules import Rules
from slapdeck.protocol import Phase, Result
from slapdeck.protocol.options import Options
from slapdeck.table.match import Match
from slapdeck.table.refereeing.scorer import Journal
from slapdeck.table.score import Score
from slapdeck.table.seating.door import Outsider, SavedOutsider
from slapdeck.table.seating.people import Member, Player, PlayerFacts, SavedMember
from slapdeck.table.seating.seats import Resting, Seating

__all__ = ["VERSION", "Journal", "SavedTable", "restore_match", "save_match"]

VERSION = 4
_SHOWINGS_UNSAVED = 1_000_000
"""After a restart, showings go on from a number that no page has seen."""


class SavedPlayer(PlayerFacts):
    member: int | None = None


class SavedSeating(Struct):
    members: list[SavedMember]
    players: list[SavedPlayer]
    owner: int | None
    last_id: int
    locked: bool
    last_player: int
    waiting: list[SavedPlayer] = []
    resting: list[SavedPlayer] = []
    removed: list[SavedOutsider] = []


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
    score: Score
    results: list[Result] = []
    for_the_ladder: bool = True
    timed: bool = True
    version: int = VERSION


def _part(kind: type[Struct], whole: Struct) -> dict[str, Any]:
    return {name: getattr(whole, name) for name in kind.__struct_fields__}


def save_match(code: str, match: Match) -> SavedTable:
    playing = match.referee if match.phase == "playing" else None
    return SavedTable(
        code=code,
        phase=match.phase,
        rules=match.rules,
        options=match.options,
        seating=_save_seating(match.seating),
        game_id=match.game_id,
        dealer=match.dealer,
        deal=playing.board.scorer.deal if playing else None,
        result=match.result,
        deal_on_arrival=match.deal_on_arrival,
        last_showing=match.showings.last,
        score=match.score,
        results=list(match.results.values()),
        for_the_ladder=match.for_the_ladder,
        timed=match.timed,
    )


def _save_seating(seating: Seating) -> SavedSeating:
    members = seating.members.by_id.values()
    return SavedSeating(
        members=[SavedMember(**_part(SavedMember, each)) for each in members],
        players=[_save_player(p, p.member.id if p.member else None) for p in seating.players],
        owner=seating.members.owner,
        last_id=seating.members.last_id,
        locked=seating.door.locked,
        last_player=seating.last_player,
        waiting=[_save_player(player, each.id) for each in members for player in each.waiting],
        resting=[_save_player(each.player, each.member) for each in seating.resting],
        removed=[
            SavedOutsider(**_part(SavedOutsider, each))
            for each in seating.door.outside
            if each.removed
        ],
    )


def _save_player(player: Player, member: int | None) -> SavedPlayer:
    return SavedPlayer(**_part(PlayerFacts, player), member=member)


def restore_match(match: Match, saved: SavedTable, now: float) -> None:
    """All but the running game."""
    _restore_seating(match.seating, saved.seating, now)
    match.phase, match.game_id, match.dealer = saved.phase, saved.game_id, saved.dealer
    match.result, match.results = saved.result, {each.game: each for each in saved.results}
    match.score, match.for_the_ladder, match.timed = saved.score, saved.for_the_ladder, saved.timed
    match.showings.last = saved.last_showing + _SHOWINGS_UNSAVED
    match.deal_on_arrival = saved.deal_on_arrival


def _restore_seating(seating: Seating, saved: SavedSeating, now: float) -> None:
    def restored(p: SavedPlayer) -> Player:
        return Player(**_part(PlayerFacts, p), changes=seating.changes)

    members: dict[int, Member] = {}
    for m in saved.members:
        members[m.id] = Member(**_part(SavedMember, m), changes=seating.changes, left_at=now)
        members[m.id].waiting = tuple(restored(p) for p in saved.waiting if p.member == m.id)
    seating.players = tuple(map(restored, saved.players))
    for player, p in zip(seating.players, saved.players, strict=True):
        player.member = None if p.member is None else members[p.member]
    seating.resting = tuple(Resting(p.member or 0, restored(p)) for p in saved.resting)
    seating.last_player = saved.last_player
    seating.members.by_id = members
    seating.members.owner, seating.members.last_id = saved.owner, saved.last_id
    seating.door.locked = saved.locked
    seating.door.outside = tuple(
        Outsider(**_part(SavedOutsider, each), removed=True) for each in saved.removed
    )
