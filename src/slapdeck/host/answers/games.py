"""A device's own tables and finished games."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from slapdeck.engine.errors import RecordError
from slapdeck.engine.record import Record, read_record
from slapdeck.host.host import Host
from slapdeck.host.refusals import Refused
from slapdeck.host.request import GAME_ID
from slapdeck.host.storage.migrations import read_gathering
from slapdeck.party.saved import SavedParty
from slapdeck.protocol import Phase, Result
from slapdeck.table.match import results_for
from slapdeck.table.saved import SavedTable
from slapdeck.table.score import Score
from slapdeck.table.seating.members import hash_of
from slapdeck.table.seating.people import SavedMember
from slapdeck.text import say, t
from slapdeck.text.names import worded_name
from slapdeck.text.rules import title_of

_MOST_ASKED = 100


class _Key(Struct):
    code: str
    token: str


class Known(Struct):
    """What a device remembers. The server keeps no list of who played where."""

    tables: Annotated[list[_Key], Meta(max_length=_MOST_ASKED)] = []
    games: Annotated[list[str], Meta(max_length=_MOST_ASKED)] = []


class OpenTable(Struct):
    code: str
    title: str
    phase: Phase
    names: list[str]
    results: list[Result]
    """Of games there that the device may have been away for."""
    party: bool = False


class RecentGame(Struct):
    """Without its table's code: a replay's link is passed around, and must not lead there."""

    id: str
    title: str
    names: list[str]
    winners: list[int]
    ended_at: float


class Mine(Struct):
    tables: list[OpenTable]
    games: list[RecentGame]


def _readable(stored: Sequence[bytes]) -> Iterator[SavedTable | SavedParty]:
    for data in stored:
        # One that cannot be read is reported when somebody visits it.
        with suppress(msgspec.DecodeError, UnicodeError):
            saved, _ = read_gathering(data)
            # Without its list of games, which can be long and is not wanted.
            yield replace(saved, score=Score()) if isinstance(saved, SavedTable) else saved


async def _look_at(codes: Sequence[str], host: Host) -> dict[str, SavedTable | SavedParty]:
    """Without bringing any into memory."""
    known, rooms = set(filter(host.directory.entry, codes)), host.directory.rooms
    live = [rooms[code].gathering for code in known if code in rooms]
    stored = list(known - rooms.keys())
    found = await host.worker.in_slices(each.save() for each in live)
    if stored:
        found += await host.worker.in_slices(_readable(await host.saver.store.saved_tables(stored)))
    return {saved.code: saved for saved in found}


async def find_mine(known: Known, host: Host) -> Mine:
    saved, newest_of = await _look_at([key.code for key in known.tables], host), host.saver.listings
    tables = []
    played: list[str] = []
    for key in known.tables:
        if isinstance(table := saved.get(key.code), SavedParty):
            if table.knows(key.token):
                title = t("Party: {game}", game=title_of(table.settings.rules))
                tables.append(OpenTable(key.code, title, table.phase, [], [], party=True))
        elif table and (member := _member_of(table, key.token)):
            names = [worded_name(each.name, each.animal) for each in table.seating.players]
            kept = {result.game: result for result in table.results}
            results = results_for(member.games, member.last_seen_in, kept)
            tables.append(OpenTable(key.code, title_of(table.rules), table.phase, names, results))
            played += member.games
    asked = list(filter(GAME_ID.fullmatch, known.games))
    listings = await newest_of(asked, _MOST_ASKED)
    if missed := set(played) - set(asked):
        listings += await newest_of(list(missed), _MOST_ASKED)
    games = [
        RecentGame(g.id, say(g.title), [*map(worded_name, g.names)], g.winners, g.ended_at)
        for g in sorted(listings, key=lambda game: -game.ended_at)
    ]
    return Mine(tables, games)


def _member_of(table: SavedTable, token: str) -> SavedMember | None:
    wanted = hash_of(token)
    return next((each for each in table.seating.members if each.token_hash == wanted), None)


def from_record(make: Callable[[Record], object], data: bytes) -> bytes:
    """A replay or a summary, as JSON."""
    try:
        return msgspec.json.encode(make(read_record(data)))
    except RecordError as error:
        # Reasons are written to follow a command's name. Here each stands alone.
        reason = say(error.reason)
        stop = "" if reason.endswith((".", "?")) else "."
        raise Refused(400, reason[0].upper() + reason[1:] + stop) from None
