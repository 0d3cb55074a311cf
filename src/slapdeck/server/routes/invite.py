"""The invitation to a table, and opening the server to the home network."""

import asyncio
import io
import logging
from functools import lru_cache

import msgspec
import segno
from aiohttp import web
from yarl import URL

from slapdeck.host.codes import read_code
from slapdeck.host.refusals import Refused
from slapdeck.server.limits.origins import names_this_computer, outside_url
from slapdeck.server.routes.incoming import code_of, is_operator
from slapdeck.server.routes.replies import Packed, json_reply, pack, packed_reply
from slapdeck.server.routes.share import Share, share_of
from slapdeck.server.site import SITE
from slapdeck.text import t

log = logging.getLogger("slapdeck")
routes = web.RouteTableDef()


class Invitation(msgspec.Struct, omit_defaults=True):
    url: str | None
    can_open: bool
    share: Share | None = None
    """Only for the operator."""


def _server_url(request: web.Request) -> str | None:
    """An address that leads other devices here, if there is one."""
    site = request.app[SITE]
    outside = outside_url(request, site.settings) or site.sharing.url
    return outside or next(iter(site.network.home_urls()), None)


def _link(request: web.Request) -> str | None:
    code, server = code_of(request), _server_url(request)
    screen = request.query.get("screen", "")
    is_id = screen.isascii() and screen.isdecimal() and len(screen) < 10
    return server and f"{server}/t/{code}" + (f"?screen={screen}" if is_id else "")


def _may_open(request: web.Request) -> bool:
    site = request.app[SITE]
    closed = names_this_computer(site.settings.host) and not site.network.everywhere
    return closed and is_operator(request)


@routes.get("/t/{code}/invite")
async def invitation(request: web.Request) -> web.Response:
    url, share = _link(request), share_of(request) if is_operator(request) else None
    return json_reply(request, Invitation(url, not url and _may_open(request), share))


@routes.get("/api/address")
async def address(request: web.Request) -> web.Response:
    """For a link that leads to no table."""
    return json_reply(request, {"url": _server_url(request)})


@lru_cache(maxsize=64)
def _qr_code(url: str) -> Packed:
    picture = io.BytesIO()
    # Choosing the best mask would take most of the time, and any mask scans.
    code = segno.make_qr(url, error="m", mask=2)
    code.save(picture, kind="svg", light="#fff", omitsize=True, xmldecl=False)
    return pack(picture.getvalue())


@routes.get("/t/{code}/qr.svg")
async def qr_code(request: web.Request) -> web.Response:
    url = _link(request)
    if url is None:
        raise Refused(404, t("Only this computer can reach Slapdeck, so there is nothing to scan."))
    return packed_reply(request, await asyncio.to_thread(_qr_code, url), "image/svg+xml")


@routes.get("/join")
async def join(request: web.Request) -> web.Response:
    code = read_code(request.query.get("code", ""))
    if not code:
        raise Refused(404, t("A table's code is five letters. Ask your host for it."))
    raise web.HTTPSeeOther(URL(request.app[SITE].settings.root + "/t") / code)


@routes.post("/api/lan")
async def open_to_home_network(request: web.Request) -> web.Response:
    if not _may_open(request):
        raise Refused(403, t("Only the computer that runs Slapdeck can open it to the network."))
    network = request.app[SITE].network
    await network.open_to_home()
    log.warning("now open to the home network at %s", ", ".join(network.home_urls()))
    return json_reply(request, {})
