"""Each request's language: the one chosen on that device, or else its browser's."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import cache

from aiohttp import web
from aiohttp.typedefs import Handler
from msgspec import Struct

from slapdeck.host.refusals import json_as
from slapdeck.learn.courses import COURSE_NAMES
from slapdeck.learn.lessons import played_course
from slapdeck.server.routes.incoming import read_body
from slapdeck.server.routes.replies import json_reply, pack, packed_reply
from slapdeck.text import ENGLISH, language, speaking
from slapdeck.text.choosing import known_language, preferred_language
from slapdeck.text.for_pages import own_script, page_script
from slapdeck.text.page_files import page_templates

COOKIE = "slapdeck-language"
_LONGEST_COOKIE_SECONDS = 400 * 86_400

routes = web.RouteTableDef()
_read = {ENGLISH.code}
_reader = ThreadPoolExecutor(1, "languages")
"""One, so that those who ask together find the work done by the first."""
_pack_once = cache(pack)


class _Choice(Struct):
    code: str


def prepare(code: str) -> None:
    """All that takes long the first time in a language."""
    with speaking(code):
        _pack_once(page_script(language(code)))
        for template in page_templates():
            _pack_once(own_script(language(code), template))
        for name in COURSE_NAMES:
            played_course(name)


async def _ready(code: str) -> str:
    """On a thread, or it would hold up every game."""
    if code not in _read:
        await asyncio.get_running_loop().run_in_executor(_reader, prepare, code)
        _read.add(code)
    return code


@web.middleware
async def in_their_language(request: web.Request, handler: Handler) -> web.StreamResponse:
    # A socket's task runs a table, which speaks for devices of every language.
    if "Upgrade" in request.headers:
        return await handler(request)
    chosen = known_language(request.cookies.get(COOKIE))
    code = chosen or preferred_language(request.headers.get("Accept-Language", ""))
    with speaking(await _ready(code)):
        return await handler(request)


def _known(code: str) -> str:
    if known_language(code) != code:
        raise web.HTTPNotFound
    return code


@routes.get("/text/{code}.js")
async def catalogue(request: web.Request) -> web.Response:
    script = page_script(language(await _ready(_known(request.match_info["code"]))))
    return packed_reply(request, _pack_once(script), "text/javascript; charset=utf-8")


@routes.get("/text/{code}/{name:.+}.js")
async def own_messages(request: web.Request) -> web.Response:
    code, template = (
        await _ready(_known(request.match_info["code"])),
        request.match_info["name"],
    )
    if template not in page_templates():
        raise web.HTTPNotFound
    script = own_script(language(code), template)
    return packed_reply(request, _pack_once(script), "text/javascript; charset=utf-8")


@routes.post("/api/language")
async def choose(request: web.Request) -> web.Response:
    # Set here, since Safari keeps a cookie that a script sets for a week at most.
    code = _known(json_as(await read_body(request), _Choice).code)
    response = json_reply(request, {})
    response.set_cookie(
        COOKIE, code, max_age=_LONGEST_COOKIE_SECONDS, httponly=True, samesite="Lax"
    )
    return response
