"""The device gives a page what a server would."""

import json
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from slapdeck.engine.facts import Fact
from slapdeck.host.storage.store import Listing

ASKED = [
    ("/api/rules", None),
    ("/api/rules/check", b'{"base": "slapjack", "custom": {"six seven": "6 7"}}'),
    ("/api/rules/check", b'{"slaps": ["dubble"]}'),
    ("/api/rules/check", b"{"),
    ("/api/rules/read", b'\xef\xbb\xbfbase = "snap"\r\n'),
    ("/api/rules/read", b""),
    ("/api/rules/pattern", b'{"custom": {"flush": "* suited suited"}}'),
    ("/api/rules/pattern", b'{"custom": {"never": "red suited *S same"}}'),
    ("/api/rules/read", b"#" * 300_000),
    ("/api/rules/write", '{"name": "Año"}'.encode()),
    ("/api/review", b"[]"),
    ("/api/review/nothing/summary", None),
    ("/api/mine", b'{"games": ["nothing"], "tables": [{"code": "BCDFG", "token": "x"}]}'),
    ("/api/tables", b'{"bots": ["genius"]}'),
    ("/api/rivals", None),
    ("/api/tables", b'{"rival": "unicorn"}'),
    ("/api/daily", b'{"day": "2027-01-04"}'),
    ("/api/daily", b'{"day": "2027-02-30"}'),
    ("/api/nothing", None),
    ("/games/nothing.json", None),
    ("/t/BCDFG/estimate", None),
]


def from_server(server, address, body, language):
    request = Request(server.url + address, body, {"Accept-Language": language})
    try:
        response = build_opener(ProxyHandler({})).open(request)
    except HTTPError as refusal:
        response = refusal
    with response:
        return [response.status, response.read().decode()]


@pytest.mark.parametrize("language", ["en", "de"])
async def test_both_hosts_answer_alike(phone, server, language):
    for address, body in ASKED:
        ours = await phone.answer("GET" if body is None else "POST", address, body or b"", language)
        assert ours == from_server(server, address, body, language), address


async def test_both_hosts_estimate_alike(phone, server):
    new = {"name": "Ana", "bots": ["easy"], "rules": {"base": "slapjack", "slap_limit": 2}}
    ours = await phone.ask(f"/t/{(await phone.ask('/api/tables', new))['code']}/estimate")
    _, theirs = from_server(server, f"/t/{server.make_table(**new).code}/estimate", None, "en")
    assert ours == json.loads(theirs)


async def test_a_device_makes_no_party_and_says_how_to_get_one(phone):
    table = await phone.ask("/api/tables", {})
    token = json.dumps({"token": table["token"]}).encode()
    for address, body in (("/api/parties", b"{}"), (f"/t/{table['code']}/party", token)):
        assert (await phone.answer("POST", address, body))[0] == 409
    assert list(phone.device.host.directory.entries) == [table["code"]]
    _, page = await phone.answer("PAGE", "/party")
    assert "needs a Slapdeck server" in page and 'id="go"' not in page


async def test_the_home_pages_list_words_its_titles_and_labels(phone):
    listing = Listing("g", "TESTS", Fact("game.young"), ["Guest 5", "Ana"], [0], 0)
    phone.device.host.saver.keep_game(listing, b"")
    _, mine = await phone.answer("POST", "/api/mine", b'{"games": ["g"]}', "de")
    [game] = json.loads(mine)["games"]
    assert (game["names"], game["title"]) == (["Gast 5", "Ana"], "Slapjack für Kleine")


@pytest.mark.parametrize("address", ["/nowhere", "/api/rules", "/t/BCDFG/rules", "/rules/<b>"])
async def test_a_page_that_is_not_there_leads_home(phone, address):
    status, page = await phone.answer("PAGE", address)
    assert status == 404
    assert 'href="../?/">Start a new game' in page
    assert "<b>" not in page
    assert "<form" not in page
