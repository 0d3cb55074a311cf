"""The operator's buttons for inviting over the internet."""

from aiohttp import web
from msgspec import Struct

from slapdeck.host.refusals import Refused, json_as
from slapdeck.server.routes.incoming import code_of, is_operator, read_body
from slapdeck.server.routes.replies import json_reply
from slapdeck.server.sharing.carriers import find_carrier
from slapdeck.server.sharing.sharing import ShareState
from slapdeck.server.site import SITE
from slapdeck.text import t

routes = web.RouteTableDef()


class Share(Struct):
    state: ShareState
    carrier: str | None
    """None when there is no program for it."""
    moved: bool
    trouble: str
    stranded: bool
    """Somebody at this table has been cut off with an earlier link."""


class _Consent(Struct):
    carrier: str


def share_of(request: web.Request) -> Share:
    site = request.app[SITE]
    sharing = site.sharing
    found = None if sharing.wanted else find_carrier(site.settings.relay)
    carrier = sharing.carrier if sharing.wanted else found.name if found else None
    room = site.directory.rooms.get(code_of(request))
    stranded = sharing.wanted and room is not None and room.has_stranded(sharing.url)
    return Share(sharing.state, carrier, sharing.moved, sharing.trouble, stranded)


def _check_operator(request: web.Request) -> None:
    if not is_operator(request):
        raise Refused(403, t("Only the computer that runs Slapdeck can open it to the network."))


@routes.post("/api/share")
async def start_sharing(request: web.Request) -> web.Response:
    _check_operator(request)
    site, agreed = request.app[SITE], json_as(await read_body(request), _Consent)
    carrier = find_carrier(site.settings.relay)
    if carrier is None or carrier.name != agreed.carrier:
        raise Refused(409, t("The programs on this computer have changed. Try again."))
    site.sharing.start(carrier)
    return json_reply(request, {})


@routes.post("/api/share/stop")
async def stop_sharing(request: web.Request) -> web.Response:
    _check_operator(request)
    await request.app[SITE].sharing.stop()
    return json_reply(request, {})
