"""The routes that only a device has."""

from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from slapdeck.engine.errors import RecordError
from slapdeck.engine.record import read_record
from slapdeck.host.refusals import Refused
from slapdeck.host.request import GAME_ID, Request
from slapdeck.host.routing import Routes
from slapdeck.host.storage.migrations import read_listing
from slapdeck.text import t
from slapdeck.text.rules import title_fact

_LARGEST_BACKUP = 2**30
_LAST_DATE = 8.64e12
"""The latest that a browser can show, in seconds."""

OWN_ROUTES = Routes()
OWN_ROUTES.add_plain_page("/waiting", "app/waiting.html")


class _PackedGame(Struct):
    """A finished game in a backup. Stored: only add fields, with defaults."""

    listing: Any
    record: dict[str, Any]


@OWN_ROUTES.add("GET", "/t/{code}/invite")
async def no_invitation(_: Request) -> object:
    return {"url": None, "can_open": False}


@OWN_ROUTES.add("POST", "/api/parties")
@OWN_ROUTES.add("POST", "/t/{code}/party")
async def no_party(_: Request) -> object:
    raise Refused(409, t("A party needs a Slapdeck server that every phone can reach."))


@OWN_ROUTES.add("POST", "/api/games/pack")
async def pack(request: Request) -> object:
    ids, saver = await request.json(list[str], _LARGEST_BACKUP), request.host.saver
    return [
        _PackedGame(replace(listing, code=""), msgspec.json.decode(record))
        for listing in await saver.listings(ids, len(ids))
        if (record := await saver.record(listing.id))
    ]


@OWN_ROUTES.add("POST", "/api/games/unpack")
async def unpack(request: Request) -> int:
    """Keep those of a backup's games that are new. Gives the number that were damaged."""
    damaged, saver = 0, request.host.saver
    for each in await request.json(list[object], _LARGEST_BACKUP):
        try:
            game = msgspec.convert(each, _PackedGame)
            listing, record = read_listing(game.listing), msgspec.json.encode(game.record)
            rules = read_record(record).rules
        except (msgspec.ValidationError, RecordError):
            damaged += 1
            continue
        if not (GAME_ID.fullmatch(listing.id) and 0 <= listing.ended_at < _LAST_DATE):
            damaged += 1
        elif not await saver.listings([listing.id]):
            saver.keep_game(replace(listing, title=title_fact(rules)), record)
    await saver.commit()
    if not saver.ok:
        raise Refused(507, t("Something went wrong. Please try again."))
    return damaged
