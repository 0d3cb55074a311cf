"""The pages' scripts, styles, pictures and typeface."""

from functools import cache
from pathlib import Path, PurePosixPath

from aiohttp import web

from slapdeck.server.files import TYPES, as_sent, files
from slapdeck.server.routes.replies import Packed, pack, packed_reply

routes = web.RouteTableDef()


@cache
def _packed(file: Path, modified: int) -> Packed:
    return pack(as_sent(file))


def _reply(request: web.Request, name: str) -> web.Response:
    file = files().get(name)
    if file is None:
        raise web.HTTPNotFound
    # A style sheet may have taken in any other.
    sources = [each for each in files().values() if each.suffix == file.suffix == ".css"] or [file]
    packed = _packed(file, max(each.stat().st_mtime_ns for each in sources))
    return packed_reply(request, packed, TYPES[PurePosixPath(name).suffix])


@routes.get("/static/{name:.+}")
async def static_file(request: web.Request) -> web.Response:
    return _reply(request, request.match_info["name"])


@routes.get("/favicon.ico")
async def favicon(request: web.Request) -> web.Response:
    return _reply(request, "favicon.svg")
