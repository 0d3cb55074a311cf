"""Stored games: a device's own list, and records."""

from typing import Annotated

from aiohttp import web
from msgspec import Meta, Struct

from slapdeck.engine.rules import title_of
from slapdeck.server.incoming import GAME_ID, read_json, stored_record
from slapdeck.server.replies import json_reply
from slapdeck.server.site import SITE

_MOST_ASKED = 100

routes = web.RouteTableDef()


class _Key(Struct):
    code: str
    token: str


class _Known(Struct):
    """What a device remembers. The server keeps no list of who played where."""

    tables: Annotated[list[_Key], Meta(max_length=_MOST_ASKED)] = []
    games: Annotated[list[str], Meta(max_length=_MOST_ASKED)] = []


@routes.post("/api/mine")
async def mine(request: web.Request) -> web.Response:
    known, site = await read_json(request, _Known), request.app[SITE]
    tables = [
        {
            "code": key.code,
            "title": title_of(room.table.rules),
            "phase": room.table.phase,
            "names": [player.name for player in room.table.players],
        }
        for key in known.tables
        if (room := site.rooms.by_code.get(key.code)) and room.table.knows(key.token)
    ]
    # Not the code: a replay's link is passed around, and must not lead to the table.
    games = [
        {name: getattr(game, name) for name in ("id", "title", "names", "winners", "ended_at")}
        for game in await site.store.listings(list(filter(GAME_ID.fullmatch, known.games)))
    ]
    return json_reply(request, {"tables": tables, "games": games})


@routes.get("/games/{game}.json")
async def record(request: web.Request) -> web.Response:
    return json_reply(request, await stored_record(request, request.match_info["game"]))
