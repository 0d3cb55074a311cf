"""Each device is answered in its own language, and a program in English as before."""

import json

import pytest

from slapdeck.engine.facts import Fact
from slapdeck.text import LANGUAGES, language
from slapdeck.text.choosing import preferred_language


@pytest.mark.parametrize(
    ("header", "code"),
    [
        ("", "en"),
        ("de-AT,de;q=0.9,en;q=0.8", "de"),
        ("nl, en;q=0.5, fr;q=0.7", "fr"),
        ("ES-mx", "es"),
        ("fr;q=0, *", "en"),
        ("de;q=nan,;;,,=", "de"),
    ],
)
def test_the_browsers_wish_is_read(header, code):
    assert preferred_language(header) == code


async def test_a_choice_outranks_the_browser_and_a_page_loads_that_language_alone(server, http):
    french = {"Accept-Language": "fr"}
    page = await http.get(server.url, headers=french)
    assert "Accept-Language" in page.headers["Vary"]
    assert '<html lang="fr">' in await page.text()
    chosen = await http.post(f"{server.url}/api/language", json={"code": "de"})
    (cookie,) = chosen.cookies.values()
    assert int(cookie["max-age"]) > 365 * 86_400
    headers = french | {"Cookie": f"{cookie.key}={cookie.value}"}
    html = await (await http.get(server.url, headers=headers)).text()
    assert [code for code in LANGUAGES if f"/text/{code}.js" in html] == ["de"]


async def test_an_unknown_language_is_refused(server, http):
    assert (await http.post(f"{server.url}/api/language", json={"code": "xx"})).status == 404
    assert (await http.get(f"{server.url}/text/de-AT.js")).status == 404


async def test_a_refusal_is_in_the_language_asked_for(server, http):
    nothing = {"slaps": [], "challenges": {}}
    errors = set()
    for code in LANGUAGES:
        headers = {"Accept-Language": code}
        refused = await http.post(f"{server.url}/api/rules/check", json=nothing, headers=headers)
        errors.add((await refused.json())["error"])
    assert len(errors) == len(LANGUAGES)


async def test_a_table_made_in_french_still_speaks_english_beside_its_facts(server, http, connect):
    made = await http.post(f"{server.url}/api/tables", headers={"Accept-Language": "fr"})
    code, token = (await made.json()).values()
    device = await connect(f"{server.url}/t/{code}", token)
    rules = (await device.expect("table"))["rules"]
    assert rules["title"] == "Egyptian Ratscrew"
    assert language("fr").say(Fact(**rules["title_fact"])) == "Bataille corse"
    await device.send("start")
    error = await device.expect("error")
    assert error["message"] == "A game needs two players. Add a bot or invite a friend."
    script = await (await http.get(f"{server.url}/text/fr.js")).text()
    phrases = json.loads(script.partition("=")[2].rstrip(";\n"))["phrases"]
    assert phrases[error["fact"]["key"]] == [language("fr").say(Fact(**error["fact"]))]


async def test_a_pages_own_messages_are_served_for_real_pages_only(server, http):
    own = await (await http.get(f"{server.url}/text/fr/drill.html.js")).text()
    common = await (await http.get(f"{server.url}/text/fr.js")).text()
    assert ("Stop the drill" in own, "Stop the drill" in common) == (True, False)
    for path in "fr/base.html", "fr/nothing", "xx/drill.html":
        assert (await http.get(f"{server.url}/text/{path}.js")).status == 404
