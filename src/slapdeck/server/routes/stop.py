"""Stopping the app from its home page, since a double click may give no terminal."""

import signal

from aiohttp import web

from slapdeck.host.refusals import Refused
from slapdeck.server.routes.incoming import is_operator
from slapdeck.server.routes.replies import json_reply
from slapdeck.server.site import SITE
from slapdeck.text import t

routes = web.RouteTableDef()


def may_stop(request: web.Request) -> bool:
    return request.app[SITE].settings.as_app and is_operator(request)


@routes.post("/api/stop")
async def stop(request: web.Request) -> web.Response:
    if not may_stop(request):
        raise Refused(403, t("Only the computer that runs the Slapdeck app can stop it."))
    # The way that Ctrl-C takes, which saves everything and lets this answer out first.
    signal.raise_signal(signal.SIGTERM)
    return json_reply(request, {})
