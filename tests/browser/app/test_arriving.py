"""The first visit, installing, and the next release."""

import json
import re
import threading
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from slapdeck.protocol.options import YOUNG_NAME, YOUNG_OPTIONS
from support.app_steps import inside, tap_game, wait_until_offline_ready
from support.returning import have_played
from tests.browser.app.steps import (
    count_down,
    dialog,
    flip,
    go_home,
    leave_game,
    open_more,
    order,
    play_a_game,
    play_to_the_end,
)
from tests.browser.app.still_worker import SHORT_SLAPJACK, with_changed, with_still_worker
from tests.browser.lobby_steps import open_invitation, pick_game
from tests.browser.table_steps import button

IOS = """Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
addEventListener("beforeinstallprompt", (event) => event.stopImmediatePropagation());"""
IPHONE = 'Object.defineProperty(navigator, "userAgent", { value: "Mozilla/5.0 (iPhone)" });'
# Counts the modules that the browser compiles with `ref.test`, the instruction that crashes.
COUNT_GC = b"""{
  self.modulesWithGC = 0;
  const count = (source) => {
    const bytes = new Uint8Array(source);
    const isTest = (byte, at) => byte === 0xfb && bytes[at + 1] === 0x14;
    // In a large module those two bytes come together by chance.
    if (bytes.length < 10_000 && bytes.some(isTest)) modulesWithGC++;
    return source;
  };
  for (const name of ["compile", "instantiate", "Module"]) {
    WebAssembly[name] = new Proxy(WebAssembly[name], {
      apply: (real, _, [source, ...rest]) => real(count(source), ...rest),
      construct: (Real, [source]) => new Real(count(source)),
    });
  }
}"""
WATCH_PERSIST = "StorageManager.prototype.persist = async () => (top.askedToPersist = true);"
OFFER = """() => dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {
  prompt: () => (window.prompted = true) }))"""
RELEASES = """async () => {
  const found = await caches.match("kept/releases");
  return Object.fromEntries(Object.entries(await found.json()).map(([k, v]) => [k, v.version]));
}"""


def version_of(files):
    return json.loads(files["release.json"])["version"]


def watched(files):
    """The page can be asked whether it is looking for a release."""
    tell = b"\nwindow.looking = () => busy;"
    return with_changed(with_still_worker(files), "app/launcher/offline.js", lambda js: js + tell)


def finish_looking(page):
    page.wait_for_function("() => !looking()")


def look_for_a_release(page):
    """As the app does whenever it is brought to the front."""
    finish_looking(page)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    finish_looking(page)


def test_home_works_within_150_kb_and_an_early_tap_gets_a_progress_bar(
    host, visit, assert_accessible
):
    let_through = threading.Event()
    host.meddle = lambda name, body: body if "wasm" not in name or let_through.wait(120) else b""
    page = visit(locale="de")
    app = inside(page)
    expect(app.locator("#offline")).to_have_text(
        "Offline-Spiel wird vorbereitet…", use_inner_text=True
    )
    expect(app.locator("[data-game=slapjack] svg").first).to_be_visible()
    assert sum(size for name, size in host.sent if "/python/" not in name) < 150_000

    app.locator("[data-game=slapjack] button").dblclick()
    bar = dialog(page).get_by_role("progressbar")
    expect(bar).not_to_have_attribute("value", "0")
    assert_accessible(page.frames[1])
    button(dialog(page), "Abbrechen").click()
    expect(dialog(page)).to_be_hidden()
    # A first game would stop to explain any face card that the bot happened to flip.
    have_played(app)
    app.locator("[data-game=ratscrew] button").click()
    expect(bar).to_be_visible()
    let_through.set()
    expect(app.locator(".stage .seat")).to_have_count(4)

    app.get_by_role("button", name="Menü").click()
    app.locator("dialog[open] a").click()
    wait_until_offline_ready(page)
    expect(app.locator("#unfinished li")).to_have_count(1)
    assert sum(size for _, size in host.sent) < 8_000_000


def test_installing_is_offered_once_after_a_game(still, visit, assert_accessible):
    page = visit(script=WATCH_PERSIST)
    app = inside(page)
    wait_until_offline_ready(page)
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["scope"] == manifest["manifest"]["startUrl"] == page.url
    page.evaluate(OFFER)
    assert not page.evaluate("window.askedToPersist")

    play_a_game(page)
    assert page.evaluate("askedToPersist")
    assert_accessible(page.frames[1])
    button(app, "Install").click()
    assert page.evaluate("prompted")
    order(page, "stack", *SHORT_SLAPJACK)
    button(app, "Rematch").click()
    count_down(page)
    play_to_the_end(page)
    expect(app.locator("#install")).to_be_hidden()


def test_an_iphone_on_its_side_is_given_the_steps_and_a_way_home(still, visit):
    page = visit(script=IOS, size="landscape")
    app = inside(page)
    play_a_game(page)
    expect(app.get_by_text("Tap Share, then “Add to Home Screen”")).to_be_visible()
    expect(button(app, "Install")).to_be_hidden()
    expect(button(app, "Rematch")).to_be_in_viewport(ratio=1)
    go_home(page)
    open_more(page)
    app.get_by_role("link", name="Backup").click()
    expect(button(app, "Save a file")).to_be_visible()
    expect(app.get_by_text("Recent games").first).to_be_visible()


def test_friends_on_other_devices_are_led_to_the_server_with_the_rules(
    host, build, server, new_page
):
    host.files = build(server.url)
    page = new_page("tablet")
    page.goto(host.url)
    app = inside(page)
    button(app, "Play with friends").click()
    pick_game(app, "Little ones")
    expect(app.get_by_role("heading", level=1)).to_have_text(YOUNG_NAME)
    with page.context.expect_page() as opened:
        open_invitation(app).get_by_role("link", name="Play online").click()
    online = opened.value
    assert urlsplit(online.url).port == server.port
    offer = online.get_by_role("region", name="Shared with you")
    expect(offer).to_contain_text("Picture table")
    with online.expect_response("**/api/tables") as made:
        button(offer, "Set up a table").click()
    assert made.value.ok
    assert YOUNG_OPTIONS.items() <= made.value.request.post_data_json["options"].items()
    expect(online.get_by_role("heading", level=1)).to_have_text(YOUNG_NAME)


def test_with_no_server_friends_are_led_to_where_slapdeck_is_got(host, build, visit):
    host.files = build("", "https://downloads.example/slapdeck")
    app = inside(visit(size="tablet"))
    button(app, "Play with friends").click()
    open_invitation(app).get_by_text("Play on several devices", exact=True).click()
    link = app.get_by_role("link", name="Get Slapdeck for a computer")
    expect(link).to_have_attribute("href", "https://downloads.example/slapdeck")


@pytest.mark.parametrize(
    ("script", "modules"),
    [("", 2), (IOS, 0), (IOS + IPHONE, 0)],
    ids=["computer", "iPad, which says that it is no such thing", "iPhone"],
)
def test_an_iphone_or_ipad_compiles_no_webassembly_gc_and_is_told_what_safari_erases(
    host, visit, script, modules
):
    host.files = with_changed(host.files, "app/worker/boot.js", lambda js: COUNT_GC + js)
    page = visit(script=script)
    app = inside(page)
    wait_until_offline_ready(page)
    expect(app.get_by_text("Safari may erase this app")).to_be_visible(visible=bool(script))
    button(app, "Play with friends").click()
    expect(button(app, "Deal")).to_be_visible()
    assert page.workers[0].evaluate("modulesWithGC") == modules


def test_a_link_from_a_chat_opens_a_sheet_and_the_outer_page_prints_it(visit):
    page = visit("?%2Frules%2Fslapjack=&fbclid=Iw-1", "print = () => (window.printed = true)")
    button(inside(page), "Print").click()
    assert page.evaluate("window.printed")
    expect(page.locator(".sheet")).to_be_hidden()
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1

    page.emulate_media(media="print")
    expect(page.locator("iframe")).to_be_hidden()
    expect(page.locator(".sheet h1")).to_have_text("Slapjack")
    expect(page.locator(".sheet .card").first).to_be_visible()
    expect(button(page, "Print")).to_be_hidden()
    page.emulate_media(media="screen")
    go_home(page)
    expect(page.locator(".sheet")).to_have_count(0)


@pytest.mark.parametrize(
    ("during", "press"), [("stdlib", "Home"), ("stdlib", "Try again"), ("ready/fr/", "Try again")]
)
def test_a_release_during_the_first_download_is_taken_up(host, build, visit, during, press):
    next_release = build("https://cards.example")

    def publish(name, body):
        if during in name:
            host.files = next_release
        return body

    host.meddle = publish
    # That sheet is not made at build time, so it waits for Python.
    page = visit("?/rules/ers" if during == "stdlib" else "", allow=["404"])
    notice = dialog(page) if during == "stdlib" else inside(page).locator("#offline")
    button(notice, press).click()
    expect(page.locator("html")).to_have_attribute("data-version", version_of(next_release))
    expect(inside(page).locator("#friends, .sheet")).to_be_visible()


def test_a_new_release_takes_over_between_games_whole_or_not_at_all(host, build, visit):
    host.files, next_release = watched(host.files), watched(build("https://cards.example"))
    page = visit()
    app, running = inside(page), page.locator("html")
    old, new = version_of(host.files), version_of(next_release)
    wait_until_offline_ready(page)
    play_a_game(page)
    go_home(page)

    finish_looking(page)
    host.files, host.sent = next_release, []
    host.meddle = lambda name, body: body[:-9] if name == f"{new}/index.html" else body
    look_for_a_release(page)
    assert f"{new}/index.html" in dict(host.sent)
    page.reload()
    wait_until_offline_ready(page)
    finish_looking(page)
    assert page.evaluate(RELEASES) == {"current": old}

    order(page, "stack", "2C 3C", "4C", "5C", "6C")
    tap_game(page, "ratscrew")
    count_down(page)
    host.meddle = lambda name, body: body
    look_for_a_release(page)
    assert page.evaluate(RELEASES) == {"current": old, "next": new}
    assert not any("/python/" in name for name, _ in host.sent)
    host.stop()
    page.reload()
    expect(button(app, "Resume")).to_be_visible()
    expect(running).to_have_attribute("data-version", old)

    leave_game(page)
    expect(running).to_have_attribute("data-version", new)
    expect(app.locator("#recent li")).to_have_count(1)
    app.locator("#unfinished li", has_text="Ratscrew").get_by_role("link").click()
    button(app, "Resume").click()
    count_down(page)
    flip(page, "2C")
