"""The first screens and the results fit, and a game is light to load."""

import pytest
from playwright.sync_api import expect

from slapdeck.text.language import LANGUAGES
from tests.browser.ladder_steps import stack_duels
from tests.browser.layout import BOXES
from tests.browser.lobby_steps import open_free_chair, places
from tests.browser.table_steps import next_frame, send

MOST_BYTES = 150_000


@pytest.mark.parametrize("bots", [1, 4, 7])
def test_a_big_screen_has_room_for_all_the_results_and_awards(evening, bots):
    ana = evening.host({"base": "slapjack", "time_limit": 120}, bots=["hard"] * bots)
    evening.deal()
    send(ana, "stand", seat=0)
    expect(ana.locator(".stage .seat .name").first).not_to_have_text("Ana")
    evening.clock().play_to_the_end()
    tv = evening.visit("/screen", size="tv", reduced_motion="reduce")
    expect(tv.locator(".awards li").first).to_be_visible()
    for width, height in ((1920, 1080), (1280, 720)):
        tv.set_viewport_size({"width": width, "height": height})
        next_frame(tv)
        parts = tv.evaluate(BOXES, ".podium li, .awards li, .next-steps")
        assert [part for part in parts if part["bottom"] > height] == []


@pytest.mark.parametrize("code", LANGUAGES)
def test_one_click_from_home_is_playable_after_150_kb_all_from_our_server(
    evening, server, new_page, code, monkeypatch
):
    # With no face card to stop for.
    stack_duels(monkeypatch, ["2D 3D 4D", "5C 6C 7C"])
    page = new_page(locale=code)
    network = page.context.new_cdp_session(page)
    urls, sizes = [], []
    network.on("Network.requestWillBeSent", lambda sent: urls.append(sent["request"]["url"]))
    network.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
    network.send("Network.enable")
    # The typeface never comes, which shows that play does not wait for it.
    network.send("Fetch.enable", {"patterns": [{"urlPattern": "*/display.ttf"}]})

    page.goto(server.url, wait_until="domcontentloaded")
    page.locator('[data-game="ratscrew"] button').click()
    expect(page.locator(".stage .seat")).to_have_count(2)
    evening.count_down(page)
    evening.flip(page)
    assert {url for url in urls if "/text/" in url} == {f"{server.url}/text/{code}.js"}
    assert 20_000 < sum(sizes) <= MOST_BYTES
    assert [url for url in urls if not url.startswith(f"{server.url}/")] == []


@pytest.mark.parametrize(
    ("path", "drawn"),
    [("/", "#next-face > *"), ("/ladder", ".rungs button"), ("/little-ones", "[data-animal]")],
)
def test_no_way_to_a_game_waits_for_the_typeface(server, new_page, path, drawn):
    page = new_page()
    network = page.context.new_cdp_session(page)
    network.send("Fetch.enable", {"patterns": [{"urlPattern": "*/display.ttf"}]})
    page.goto(server.url + path, wait_until="domcontentloaded")
    expect(page.locator(drawn).first).to_be_visible()


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_phones_first_screen_has_every_way_to_play_and_all_that_a_host_needs(
    server, new_page, code
):
    page = new_page(locale=code)
    page.goto(server.url)
    for way in (".major .game-play", ".ladder-tile", "[data-game=young]", "#friends"):
        expect(page.locator(way).last).to_be_in_viewport(ratio=1)
    for behind_more in ("[data-game=snap]", "[data-game=beggar]", "a[href='/replay']"):
        expect(page.locator(behind_more)).to_be_hidden()

    page.locator("#friends").click()
    open_free_chair(page).locator(".add-bots button").first.click()
    expect(places(page).locator("strong")).to_have_count(2)
    for part in (".lobby-invite", ".room", ".lobby-game", ".deal-bar"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
