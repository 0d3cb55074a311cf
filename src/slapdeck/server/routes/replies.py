"""What a route answers with: a page, JSON or a refusal."""

import gzip
import hashlib
from functools import lru_cache
from typing import NamedTuple

import msgspec
from aiohttp import web

from slapdeck.host.answers.pages import Page
from slapdeck.server.site import SITE

_WORTH_PACKING = 500
_PACK_OFF_THE_LOOP = 16 * 1024


class Packed(NamedTuple):
    """A body that is sent often, made ready once."""

    plain: bytes
    gzipped: bytes
    etag: str


def pack(body: bytes) -> Packed:
    return Packed(body, gzip.compress(body, mtime=0), hashlib.sha256(body).hexdigest()[:10])


_pack_page = lru_cache(maxsize=64)(pack)


def packed_reply(
    request: web.Request, packed: Packed, content_type: str, status: int = 200
) -> web.Response:
    headers = {"Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
    if status == 200:
        headers["ETag"] = f'W/"{packed.etag}"'
        if any(tag.value == packed.etag for tag in request.if_none_match or ()):
            return web.Response(status=304, headers=headers)
    body = packed.plain
    if _takes_gzip(request) and len(packed.gzipped) < len(body):
        body, headers["Content-Encoding"] = packed.gzipped, "gzip"
    return web.Response(body=body, status=status, headers=headers | {"Content-Type": content_type})


def render(request: web.Request, page: Page) -> web.Response:
    root = request.app[SITE].settings.root
    packed = _pack_page(page.html(root, root).encode(errors="replace"))
    response = packed_reply(request, packed, "text/html; charset=utf-8", page.status)
    response.headers["Vary"] += ", Accept-Language, Cookie"
    return response


def json_reply(request: web.Request, value: object, status: int = 200) -> web.Response:
    """`value` is anything that msgspec encodes, or bytes that are JSON already."""
    body = value if isinstance(value, bytes) else msgspec.json.encode(value)
    response = web.Response(
        body=body,
        status=status,
        content_type="application/json",
        headers={"Cache-Control": "no-store"},
        zlib_executor_size=_PACK_OFF_THE_LOOP,
    )
    if len(body) > _WORTH_PACKING and _takes_gzip(request):
        response.enable_compression(web.ContentCoding.gzip)
    return response


def _takes_gzip(request: web.Request) -> bool:
    return "gzip" in request.headers.get("Accept-Encoding", "")
