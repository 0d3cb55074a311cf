"""What every request passes through: the origin check, refusals in words, and the headers."""

import logging
from http import HTTPStatus

from aiohttp import web
from aiohttp.typedefs import Handler

from slapdeck.engine.errors import SlapdeckError
from slapdeck.host.answers import pages
from slapdeck.host.refusals import Refused, cannot_read, no_page
from slapdeck.server.limits.origins import came_through_proxy, from_our_pages, origin_of
from slapdeck.server.routes.replies import json_reply, render
from slapdeck.server.site import SITE
from slapdeck.server.storage.sqlite_file import StorageError
from slapdeck.text import say, t

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:;"
    " font-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none';"
    " connect-src 'self'"
)
_DOCUMENTS = ("text/html", "image/svg+xml")
_FOR_SCRIPTS = (".json", "/ws", "/invite", "/estimate")

log = logging.getLogger("slapdeck")


@web.middleware
async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    site = request.app[SITE]
    if came_through_proxy(request):
        site.network.behind_proxy = True
    try:
        acts = request.method not in ("GET", "HEAD") or "Upgrade" in request.headers
        if acts and not from_our_pages(request, site.settings):
            raise Refused(403, t("This request came from another site's page."))
        return await handler(request)
    except Refused as refused:
        return _refusal(request, refused)
    except StorageError as error:
        log.error("%s", error)
        return _refusal(request, cannot_read())
    except SlapdeckError as error:
        return _refusal(request, Refused(400, say(error.reason)))
    except web.HTTPNotFound:
        return _refusal(request, no_page())
    except web.HTTPError as error:
        response = _refusal(request, Refused(error.status, f"{error.reason}."))
        if "Allow" in error.headers:
            response.headers["Allow"] = error.headers["Allow"]
        return response
    except web.HTTPException:
        raise
    except ConnectionError:
        return _refusal(request, Refused(400, t("The connection broke.")))
    except Exception:
        log.exception("%s failed", handler.__name__)
        return _refusal(request, Refused(500, t("Something went wrong on the server.")))


def _refusal(request: web.Request, refused: Refused) -> web.Response:
    apis = ("/api/", f"{request.app[SITE].settings.root}/api/")
    for_script = request.path.startswith(apis) or request.path.endswith(_FOR_SCRIPTS)
    if for_script or request.method != "GET":
        return json_reply(request, {"error": refused.sentence}, refused.status)
    return render(request, pages.missing(refused))


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    headers = response.headers
    headers.popall("Server", None)
    if response.status == HTTPStatus.SWITCHING_PROTOCOLS:
        return  # a socket would keep them for as long as it lasts
    headers["X-Content-Type-Options"] = "nosniff"
    if headers.get("Content-Type", "").startswith(_DOCUMENTS):
        headers["Content-Security-Policy"] = _POLICY + _own_sockets(request)
        headers["Referrer-Policy"] = "same-origin"


def _own_sockets(request: web.Request) -> str:
    """Safari 15.4 does not count a site's own sockets as 'self' (WebKit bug 235873)."""
    origin = origin_of(request, request.app[SITE].settings)
    host = origin.raw_authority if origin else ""
    plain = host.isascii() and host.replace(".", "").replace("-", "").replace(":", "").isalnum()
    return f" ws://{host} wss://{host}" if plain else ""
