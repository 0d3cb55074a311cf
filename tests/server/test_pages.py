"""Pages, static files and the routes that the pages call."""

import gzip

import pytest
from yarl import URL

from slapdeck.engine.facts import fact
from slapdeck.engine.reading.rules import read_rules
from slapdeck.host import codes
from slapdeck.text import language
from slapdeck.text.language import PSEUDO

IN_PSEUDO = {"Accept-Language": PSEUDO}


async def test_pages_forbid_inline_code_framing_and_other_sites(server, http):
    for path in ("/", f"/t/{server.make_table().code}", "/nowhere", "/static/logo.svg"):
        headers = (await http.get(server.url + path)).headers
        policy = dict(part.split(None, 1) for part in headers["Content-Security-Policy"].split(";"))
        assert policy["default-src"] == policy["frame-ancestors"] == policy["base-uri"] == "'none'"
        assert policy["script-src"] == policy["style-src"] == "'self'"
        assert headers["X-Content-Type-Options"] == "nosniff"


async def test_the_policy_names_our_own_sockets_for_safari_15(server, http):
    policy = (await http.get(server.url)).headers["Content-Security-Policy"]
    host = f"127.0.0.1:{server.port}"
    assert policy.endswith(f"connect-src 'self' ws://{host} wss://{host}")


async def test_a_host_header_cannot_add_to_the_policy(server, http):
    response = await http.get(server.url, headers={"Host": "a;script-src *"})
    assert response.headers["Content-Security-Policy"].endswith("connect-src 'self'")


@pytest.mark.parametrize("path", ["/", "/static/ui/base.css", "/static/shell/main.js"])
async def test_text_is_gzipped_for_those_who_ask_and_not_sent_twice(server, http, path):
    url = server.url + path
    plain = await http.get(url, headers={"Accept-Encoding": "identity"})
    packed = await http.get(url, auto_decompress=False)
    assert "Content-Encoding" not in plain.headers
    assert gzip.decompress(await packed.read()) == await plain.read()
    assert (await http.get(url, headers={"If-None-Match": plain.headers["ETag"]})).status == 304
    assert (await http.get(url, headers={"If-None-Match": '"older"'})).status == 200


@pytest.mark.parametrize(
    "name", ["../templates/base.html", "%2e%2e/%2e%2e/py.typed", "common", "a%00.js", "x" * 500]
)
async def test_only_the_pages_own_files_are_served(server, http, name):
    response = await http.get(URL(f"{server.url}/static/{name}", encoded=True))
    assert response.status == 404


def test_codes_have_no_look_alikes_and_spell_no_words():
    made = {codes.new_code() for _ in range(200)}
    assert len(made) > 190
    assert all(code.isalpha() and not set(code) & set("AEIOUYL") for code in made)


async def test_a_code_is_found_however_it_is_typed(server, http):
    table = server.make_table()
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in table.code)
    link = f"{table.url}?screen=2"
    for typed in (table.code.lower(), f" {table.code[:2]}-{table.code[2:]} ", wide, link):
        response = await http.get(f"{server.url}/join", params={"code": typed})
        assert str(response.url) == table.url
    for suffix in ("", "/", "/screen"):
        assert (
            f'data-code="{table.code}"' in await (await http.get(table.url.lower() + suffix)).text()
        )


@pytest.mark.parametrize("path", ["/t/AAAAA", "/t/<script>x", "/join?code=//a.b/", "/join", "/x"])
async def test_a_wrong_code_gets_a_friendly_page(server, http, path):
    response = await http.get(server.url + path)
    page = await response.text()
    assert (response.status, response.url.port) == (404, server.port)
    assert 'action="/join"' in page
    assert "<script>x" not in page.lower()


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"{", "truncated"),
        (b"\xff", "utf-8"),
        (b"[]", "Expected `object`"),
        (b'{"bots": ["genius"]}', "genius"),
        (b'{"rules": {"base": "slapjak"}}', "slapjack"),
        (b'{"rules": {"slaps": [], "challenges": {}}}', "nobody could ever win"),
        (b'{"options": {"pace": "warp"}}', "warp"),
        (b'{"rules": {"name": ' + b"[" * 5000 + b"]" * 5000 + b"}}", "Bad request"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_a_bad_new_table_is_refused_with_its_cause(server, http, body, cause):
    response = await http.post(f"{server.url}/api/tables", data=body)
    assert response.status == 400
    assert cause in (await response.json())["error"]
    assert not server.site.directory.rooms


async def test_the_wrong_method_is_refused_in_words(server, http):
    response = await http.get(f"{server.url}/api/tables")
    assert (response.status, response.headers["Allow"]) == (405, "POST")
    assert "error" in await response.json()


async def test_the_servers_own_rules_are_the_default(make_server, http):
    server = make_server(rules=read_rules({"name": "Ours", "base": "snap"}))
    catalogue = await (await http.get(f"{server.url}/api/rules")).json()
    assert catalogue["default"]["title"] == "Ours"
    assert server.table(server.make_table().code).rules.name == "Ours"
    assert server.table(server.make_table(rules={}).code).rules.base == "ratscrew"


async def test_rules_go_to_a_file_and_come_back(server, http):
    rules = {"name": 'Zoë\'s "best"', "slaps": ["doubles"], "custom": {"six seven": "6 7"}}
    checked = await (await http.post(f"{server.url}/api/rules/check", json=rules)).json()
    file = await (await http.post(f"{server.url}/api/rules/write", json=rules)).read()
    as_saved = b"\xef\xbb\xbf" + file.replace(b"\n", b"\r\n")
    assert await (await http.post(f"{server.url}/api/rules/read", data=as_saved)).json() == checked
    assert checked["settings"]["slaps"] == ["double"]


async def test_a_device_is_told_only_of_its_own_tables(server, slap_the_jack, http):
    table, host = await slap_the_jack(server)
    result = (await host.expect("table", phase="over"))["result"]
    game = result["game"]
    keys = [{"code": each.code, "token": table.token} for each in (table, server.make_table())]
    asked = {"tables": keys, "games": [game, "gone", "' OR 1 --"]}
    mine = await (await http.post(f"{server.url}/api/mine", json=asked)).json()
    names = ["Ana", "Ben"]
    assert mine["tables"] == [
        {
            "code": table.code,
            "title": "Slapjack",
            "phase": "over",
            "names": names,
            "results": [result],
            "party": False,
        }
    ]
    assert mine["games"][0].pop("ended_at") > 0
    assert mine["games"] == [{"id": game, "title": "Slapjack", "names": names, "winners": [0]}]


async def test_our_titles_are_in_the_readers_language(server, slap_the_jack, http):
    table, host = await slap_the_jack(server)
    game = (await host.expect("table", phase="over"))["game"]
    asked = {"tables": [{"code": table.code, "token": table.token}], "games": [game]}
    mine = await (await http.post(f"{server.url}/api/mine", json=asked, headers=IN_PSEUDO)).json()
    title = language(PSEUDO).say(fact("game.slapjack"))
    assert mine["tables"][0]["title"] == mine["games"][0]["title"] == title != "Slapjack"
    home = await http.get(server.url, headers=IN_PSEUDO)
    assert f"<strong>{title}</strong>" in await home.text()


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/api/nowhere", None),
        ("/t/BCDFG/estimate", None),
        ("/t/{code}/estimate", None),
        ("/games/gone.json", None),
        ("/api/tables", b"{"),
        ("/api/tables", b" " * 20_000),
        ("/api/rules/check", b'{"slaps": ["dubble"]}'),
        ("/api/rules/read", b""),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_a_refusal_is_in_the_readers_language(server, http, path, body):
    url = server.url + path.format(code=server.make_table().code)
    method = "GET" if body is None else "POST"
    refusal = await (await http.request(method, url, data=body, headers=IN_PSEUDO)).json()
    assert refusal["error"].startswith("⟦")


async def test_metrics_are_off_unless_asked_for(server, make_server, slap_the_jack, http):
    assert (await http.get(f"{server.url}/metrics")).status == 404
    assert await (await http.get(f"{server.url}/healthz")).json() == {"saving": True}
    watched = make_server(metrics=True)
    _, host = await slap_the_jack(watched)
    await host.expect("table", phase="over")
    lines = (await (await http.get(f"{watched.url}/metrics")).text()).splitlines()
    assert {
        'slapdeck_tables{phase="over"} 1.0',
        "slapdeck_sockets 1.0",
        "slapdeck_games_total 1.0",
        "slapdeck_saving 1.0",
    } <= set(lines)
