"""A table as it is stored. This is a storage format: add fields with defaults, or migrate it."""

from typing import Any

import msgspec
from msgspec import Struct

from slapdeck.engine.record import Record
from slapdeck.engine.rules import Rules
from slapdeck.protocol import Level, Phase, Result
from slapdeck.protocol.options import Options
from slapdeck.table.match import Match
from slapdeck.table.migrations import VERSION, migrated
from slapdeck.table.refereeing.scorer import Journal
from slapdeck.table.score import Score
from slapdeck.table.seating.door import Outsider
from slapdeck.table.seating.people import Member, Player
from slapdeck.table.seating.seats import Resting, Seating

__all__ = ["Journal", "SavedTable", "read_saved", "restore_match", "save_match"]

_SHOWINGS_UNSAVED = 1_000_000
"""After a restart, showings go on from a number that no page has seen."""


class SavedPlayer(Struct):
    name: str
    member: int | None
    bot: Level | None
    handicap: int
    id: int
    animal: str
    place: int
    asked_for: str
    own_name: str
    person: str
    rival: str | None = None
    matches: tuple[int, ...] | None = None


class SavedMember(Struct):
    id: int
    token_hash: str
    name: str
    screen: bool
    follows: int | None
    games: list[str] = []
    link: str | None = None
    last_seen_in: str | None = None
    browser: str | None = None
    only_a_screen: bool = False


class SavedOutsider(Struct):
    id: int
    token_hash: str
    name: str
    screen: bool
    browser: str | None = None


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
    link: str | None = None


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


def read_saved(stored: dict[str, Any]) -> SavedTable:
    """From the JSON of any release. One that cannot be read raises `msgspec.DecodeError`."""
    return msgspec.convert(migrated(stored), SavedTable, str_keys=True)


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
        members=[_save_member(member) for member in members],
        players=[_save_player(p, p.member.id if p.member else None) for p in seating.players],
        owner=seating.members.owner,
        last_id=seating.members.last_id,
        locked=seating.door.locked,
        last_player=seating.last_player,
        waiting=[_save_player(player, each.id) for each in members for player in each.waiting],
        resting=[_save_player(each.player, each.member) for each in seating.resting],
        removed=[
            SavedOutsider(each.id, each.token_hash, each.name, each.screen, each.browser)
            for each in seating.door.outside
            if each.removed
        ],
        link=seating.members.link,
    )


def _save_member(m: Member) -> SavedMember:
    later = m.link, m.last_seen_in, m.browser, m.only_a_screen
    return SavedMember(m.id, m.token_hash, m.name, m.screen, m.follows, list(m.games), *later)


def _save_player(p: Player, member: int | None) -> SavedPlayer:
    known_by = p.id, p.animal, p.place, p.asked_for, p.own_name, p.person
    return SavedPlayer(p.name, member, p.bot, p.handicap, *known_by, p.rival, p.speeds_to_match)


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
        player = Player(p.name, p.id, p.animal, p.bot, p.handicap, seating.changes)
        player.asked_for, player.place = p.asked_for, p.place
        player.own_name, player.person = p.own_name, p.person
        player.rival, player.speeds_to_match = p.rival, p.matches
        return player

    members: dict[int, Member] = {}
    for m in saved.members:
        member = members[m.id] = Member(seating.changes, m.id, m.token_hash, m.name, m.screen, now)
        member.follows, member.games, member.link = m.follows, tuple(m.games), m.link
        member.last_seen_in, member.browser = m.last_seen_in, m.browser
        member.only_a_screen = m.only_a_screen
        member.waiting = tuple(restored(p) for p in saved.waiting if p.member == m.id)
    seating.players = tuple(map(restored, saved.players))
    for player, p in zip(seating.players, saved.players, strict=True):
        player.member = None if p.member is None else members[p.member]
    seating.resting = tuple(Resting(p.member or 0, restored(p)) for p in saved.resting)
    seating.last_player = saved.last_player
    seating.members.by_id, seating.members.link = members, saved.link
    seating.members.owner, seating.members.last_id = saved.owner, saved.last_id
    seating.door.locked = saved.locked
    seating.door.outside = tuple(
        Outsider(each.id, each.token_hash, each.name, each.screen, True, browser=each.browser)
        for each in saved.removed
    )
