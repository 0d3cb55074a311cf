"""What a route takes from a request, each within its limit."""

import asyncio

from aiohttp import web
from aiohttp.http import HttpProcessingError

from slapdeck.host.codes import could_be_code, read_code
from slapdeck.host.refusals import Refused, no_table, too_large
from slapdeck.host.request import LARGEST_BODY
from slapdeck.server.limits.callers import Caller
from slapdeck.server.limits.origins import address_of, at_this_computer
from slapdeck.server.site import SITE
from slapdeck.text import t

BODY_SECONDS = 60
MOST_OWN_UPLOADS = 32 * 2**20
MOST_UPLOADS = 128 * 2**20
_MOST_VISITORS = 256


def caller_of(request: web.Request) -> Caller:
    site = request.app[SITE]
    return site.callers.at(address_of(request, site.settings))


def is_operator(request: web.Request) -> bool:
    """At the server's own computer; and to change anything, on one of our pages."""
    site = request.app[SITE]
    if site.network.behind_proxy or (request.method == "POST" and "Origin" not in request.headers):
        return False
    return at_this_computer(request, site.settings)


def over_limit(request: web.Request, limit: str, sentence: str, status: int = 429) -> Refused:
    request.app[SITE].note_limit(limit, caller_of(request))
    return Refused(status, sentence)


class _Upload:
    """A large body, which counts against the limits for as long as its request lasts."""

    def __init__(self, request: web.Request) -> None:
        self._request, self._site, self._caller = request, request.app[SITE], caller_of(request)
        self._size = 0
        task = asyncio.current_task()
        assert task is not None
        task.add_done_callback(lambda _: self._count(-self._size))

    def grow(self, size: int) -> None:
        self._count(size)
        if self._caller.bytes_held > MOST_OWN_UPLOADS or self._site.bytes_held > MOST_UPLOADS:
            sentence = t("Too many uploads at once. Try again in a minute.")
            raise over_limit(self._request, "uploads", sentence)

    def _count(self, change: int) -> None:
        self._size += change
        self._caller.bytes_held += change
        self._site.bytes_held += change


async def read_body(request: web.Request, most: int = LARGEST_BODY) -> bytes:
    body = bytearray()
    upload = _Upload(request) if most > LARGEST_BODY else None
    try:
        async with asyncio.timeout(BODY_SECONDS):
            while max(len(body), request.content_length or 0) <= most:
                if not (chunk := await request.content.readany()):
                    return bytes(body)
                body += chunk
                if upload:
                    upload.grow(len(chunk))
    except (TimeoutError, ConnectionError, HttpProcessingError, web.RequestPayloadError):
        raise Refused(400, t("The request did not arrive whole.")) from None
    raise over_limit(request, "size", too_large(most), 413)


def code_of(request: web.Request) -> str:
    """The path's `{code}`, if a table has it."""
    site, caller = request.app[SITE], caller_of(request)
    code, now = read_code(request.match_info["code"]), site.clock.now()
    entry = site.directory.entry(code)
    if entry is None:
        if not could_be_code(code) or caller.wrong_codes.forgive(code, now):
            raise no_table(code)
    # Right guesses are refused too, or they would stand out. But one child who guesses must not
    # shut the class out of the tables that it is already at.
    elif caller.address == entry.maker or caller.address in entry.visitors:
        return code
    elif caller.wrong_codes.left(now) >= 1:
        if len(entry.visitors) < _MOST_VISITORS:
            entry.visitors += (caller.address,)
        return code
    raise over_limit(
        request, "wrong_codes", t("Too many wrong table codes from here. Try again in a minute.")
    )
