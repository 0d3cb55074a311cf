"""The pages' files, and the answers that a phone need not wait for Python to give."""

import asyncio
import json
from functools import cache

from slapdeck.device.device import open_device
from slapdeck.device.routes import OWN_ROUTES
from slapdeck.host.answers.pages import templates
from slapdeck.host.answers.tables import make_table
from slapdeck.host.codes import ANY_CODE
from slapdeck.host.routes import ROUTES
from slapdeck.protocol import NewTable
from slapdeck.server.files import as_sent, files
from slapdeck.text import LANGUAGES, language, speaking
from slapdeck.text.for_pages import has_own_script, own_script, page_script
from slapdeck.text.page_files import page_templates
from tools.site.fetching import BuildError
from tools.site.python import PACKAGE

WEB = PACKAGE / "web"
READY = [address for route in (*OWN_ROUTES, *ROUTES) for address in route.ready]
"""launcher/answers.js finds each by its place in this list."""


class _EmptyStorage:
    async def keys(self, prefix: str) -> str:
        return "[]"

    read = keys

    async def write(self, changes: str) -> None:
        pass


@cache
def ready_answers(server: str) -> dict[str, bytes]:
    async def answer(address: str, code: str) -> bytes:
        device = await open_device(_EmptyStorage(), server, print)
        device.host.directory.add(make_table(NewTable(), ANY_CODE, device.host.rules, 0)[0])
        status, text = json.loads(await device.answer("GET", address, b"", code))
        if status != 200:
            raise BuildError(f"{address} was answered with {status}: {text}")
        return str(text).encode()

    return {
        f"ready/{code}/{number}.txt": asyncio.run(answer(address, code))
        for code in LANGUAGES
        for number, address in enumerate(READY)
    }


def page_files() -> dict[str, bytes]:
    texts = {f"text/{code}.js": page_script(language(code)) for code in LANGUAGES}
    texts |= {
        f"text/{code}/{template}.js": own_script(language(code), template)
        for code in LANGUAGES
        for template in page_templates()
        if has_own_script(language(code), template)
    }
    static = {f"static/{name}": as_sent(file) for name, file in files().items()}
    del static["static/preview.png"]  # only a server's links have a preview
    app = {file.relative_to(WEB).as_posix(): as_sent(file) for file in WEB.glob("app/*/*.*")}
    return texts | static | app | {"page.html": _render("page.html").encode()}


def launcher(version: str, server: str, downloads: str) -> bytes:
    stuck = {}
    for code in LANGUAGES:
        with speaking(code):
            stuck[code] = _render("stuck.html")
    in_background = [route.path for route in ROUTES if route.in_background]
    routes = {"ready": READY, "any_code": ANY_CODE, "in_background": in_background}
    links = {"server": server, "downloads": downloads}
    return _render("index.html", version=version, stuck=stuck, **routes, **links).encode()


def _render(name: str, **values: object) -> str:
    return templates().get_template(f"app/{name}").render(values)
