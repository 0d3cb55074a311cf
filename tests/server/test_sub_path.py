"""The game under a path, such as /cards. tests/hosting takes it through proxies and a browser."""

import re
from html import unescape
from pathlib import Path

import pytest
from aiohttp.test_utils import make_mocked_request

import slapdeck
from slapdeck.client import TableError, join
from slapdeck.server.app import make_app
from slapdeck.server.routes.invite import _qr_code
from slapdeck.server.settings import Settings

WEB = Path(slapdeck.__file__).parent / "web"
SITE = "https://example.test"
# Taken off, these leave a request for that page, which looks like one for the home page.
MUST_BE_PASSED_ON = {
    "/backup",
    "/beat",
    "/daily",
    "/drill",
    "/join",
    "/ladder",
    "/little-ones",
    "/learn",
    "/party",
    "/progress",
    "/replay",
    "/healthz",
    "/metrics",
    "/favicon.ico",
}
EXAMPLES = {"code": "BCDFG", "game": "3f9a", "course": "snap", "name": "ui/base.css"}


def routes_of(app):
    """(method, an example of its path, handler)"""
    return [
        (route.method, route.resource.canonical.format(**EXAMPLES), route.handler)
        for route in app.router.routes()
    ]


async def test_the_path_may_be_one_of_our_own(server, monkeypatch):
    routes = routes_of(make_app(server.site))
    roots = {"/" + path.split("/")[1] for _, path, _ in routes} - {"/"}
    assert {"/games", "/t", "/static", "/api"} < roots
    request = make_mocked_request("GET", "/")
    for root in sorted(roots | {"/cards", "/our/cards"}):
        monkeypatch.setattr(Settings, "root", root)
        router = make_app(server.site).router
        for method, path, handler in routes:
            for asked in [root + path] if root in MUST_BE_PASSED_ON else [root + path, path]:
                found = await router.resolve(request.clone(method=method, rel_url=asked))
                assert found.handler is handler, f"{method} {asked} under {root}"


@pytest.mark.parametrize("root", ["/cards", "/games", "/t", "/our/cards"])
async def test_a_code_or_a_pasted_link_leads_to_the_table(make_server, http, root):
    server = make_server(public_url=SITE + root)
    code = server.make_table().code
    link, table = f"{SITE}{root}/t/{code}", f"{server.url}{root}/t/{code}"
    assert (await (await http.get(f"{table}/invite")).json())["url"] == link
    assert await (await http.get(f"{table}/qr.svg")).read() == _qr_code(link).plain
    for typed in (code.lower(), link, f"Come and play!\n{link}/screen"):
        answer = await http.get(f"{server.url}{root}/join", params={"code": typed})
        assert (answer.status, str(answer.url)) == (200, table)


@pytest.mark.parametrize("root", ["/cards", "/games"])
async def test_a_refusal_is_a_page_for_people_and_json_for_scripts(make_server, http, root):
    url = make_server(public_url=SITE + root).url + root
    for path, kind in {"/nothing": "text/html", "/api/nothing": "application/json"}.items():
        answer = await http.get(url + path)
        assert (answer.status, answer.content_type) == (404, kind)


async def test_the_python_client_joins_and_names_the_server_by_its_path(make_server):
    server = make_server(public_url=f"{SITE}/cards")
    code = server.make_table(name="Ana").code
    async with join(f"{server.url}/cards/t/{code}", name="Ben") as ben:
        await ben.sit()
        assert [seat.name for seat in ben.table.seats] == ["Ana", "Ben"]
    with pytest.raises(TableError, match=f"no table BBBBB at {server.url}/cards$"):
        async with join(f"{server.url}/cards/t/BBBBB"):
            pass


async def test_no_page_leads_out_of_the_path(make_server, http):
    """As they are sent, since a macro does not see `root` unless it is given it."""
    server = make_server(public_url=f"{SITE}/cards")
    waiting = ["/cards", "/cards/nothing", f"/cards/t/{server.make_table().code}"]
    waiting += [f"{waiting[-1]}/{page}" for page in ("screen", "rules", "drill")]
    seen = set(waiting)
    while waiting:
        page = waiting.pop()
        answer = await http.get(server.url + page)
        assert answer.ok or page in ("/cards/nothing", "/cards/join"), page
        if answer.content_type == "text/html":
            own = re.sub(r'<a [^>]*rel="noreferrer"[^>]*>', "", await answer.text())
            for link in re.findall(r'(?:href|src|action)="([^"#]+)', own):
                assert link.startswith("/cards/"), f"{link} on {page}"
                waiting += {unescape(link)} - seen
                seen.add(unescape(link))
    assert {"/cards/join", "/cards/learn/slapjack", "/cards/drill?game=snap"} < seen


_COMMENT = r"/\*.*?\*/|^\s*//[^\n]*"
_TAKES_OUR_PATHS = r"\b(?:at|request|host\.fetch|getJson|postJson|lastIndexOf)\("
BARE = {
    ".html": r"""=\s*["']?/|url\(\s*["']?/""",
    ".css": r"""(?:url\(|@import)\s*["']?/""",
    # A slash alone is mostly text. `/api/` is only ever for core/api.js, which adds the root.
    ".js": r"""["'`]/(?!api/)[\w#?$]|\$\{location\.(?:origin|host)\}/[\w$]"""
    r"""|(?:href|src|action|fetch|assign|open|location)\s*[:=(]\s*["'`]/""",
}


def bare_addresses(text, kind):
    text = re.sub(_COMMENT, "", text, flags=re.S | re.M) if kind != ".html" else text
    text = re.sub(_TAKES_OUR_PATHS + r"[^(),;]*", "", text) if kind == ".js" else text
    return [line.strip() for line in text.splitlines() if re.search(BARE[kind], line)]


def test_no_template_script_or_style_has_a_bare_address():
    """Use `at()` in a script, `{{ root }}` in a template, and a relative address in a style."""
    served = [*WEB.glob("static/**/*"), *WEB.glob("templates/**/*")]
    files = [file for file in served if file.suffix in BARE]
    assert {file.suffix for file in files} == set(BARE)
    found = {file: bare_addresses(file.read_text(encoding="utf-8"), file.suffix) for file in files}
    assert {file.name: lines for file, lines in found.items() if lines} == {}


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        (".html", '<a href="/">'),
        (".html", "<img src='/static/logo.svg'>"),
        (".css", 'a { background: url("/static/logo.svg"); }'),
        (".js", 'el("a", { href: "/" })'),
        (".js", 'el("a", { href: at("/"), ping: "/learn" })'),
        (".js", "location.replace(`/t/${code}`);"),
        (".js", 'await import("/static/core/dom.js");'),
        (".js", 'fetch("/api/rules")'),
        (".js", "const link = `${location.origin}/t/${code}`;"),
    ],
)
def test_a_bare_address_is_found(kind, text):
    assert bare_addresses(text, kind)
