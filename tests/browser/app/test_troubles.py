"""Whatever goes wrong gets a plain message and a way on."""

import gzip
import threading
from base64 import urlsafe_b64encode

import pytest
from playwright.sync_api import expect

from support.app_steps import inside, tap_game, wait_until_offline_ready
from tests.browser.app.steps import (
    count_down,
    counts,
    dialog,
    flip,
    go_home,
    order,
    win_short_slapjack,
)
from tests.browser.app.still_worker import ORDER, SHORT_SLAPJACK, with_changed
from tests.browser.table_steps import button
from tools.site.pages import READY

BLOCK_STORAGE = """for (const name of ["localStorage", "caches"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""
NO_DATABASE = b"IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); };"
SHARED = "#rules=" + urlsafe_b64encode(b'{"base": "snap"}').decode()
NO_CHANNEL = "BroadcastChannel.prototype.postMessage = () => {};"


def ask_for_a_game(page):
    inside(page).locator("[data-game=slapjack] button").click()


@pytest.mark.parametrize(
    "spoil", [lambda body: body[:1000], lambda body: body[::-1]], ids=["cut", "changed"]
)
def test_a_spoilt_download_is_said_and_carries_on_from_where_it_was(host, visit, spoil):
    host.meddle = lambda name, body: spoil(body) if "wasm" in name else body
    page = visit()
    expect(inside(page).locator("#offline")).to_have_attribute("data-state", "interrupted")
    ask_for_a_game(page)
    expect(dialog(page).get_by_text("The download was interrupted")).to_be_visible()
    host.meddle = lambda name, body: body
    button(dialog(page), "Try again").click()
    expect(inside(page).locator(".stage")).to_be_visible()
    assert sum("stdlib" in name for name, _ in host.sent) == 1


@pytest.fixture
def stall(host, new_page):
    """Gives a page with a fake clock, once it has asked for a file with this in its name.

    That file never comes.
    """
    over = threading.Event()

    def open_page(part, address=""):
        host.meddle = lambda name, body: body if part not in name or over.wait(120) else b""
        page = new_page()
        page.clock.install()
        with page.expect_request(lambda request: part in request.url):
            page.goto(host.url + address, wait_until="commit")
        return page

    yield open_page
    over.set()


def wait_half_a_minute(page):
    page.clock.fast_forward(31_000)


def test_a_download_that_stalls_is_given_up_and_a_shared_link_is_not_lost(host, stall):
    page = stall("wasm", SHARED)
    expect(dialog(page).get_by_role("progressbar")).to_be_visible()
    wait_half_a_minute(page)
    expect(dialog(page).get_by_text("The download was interrupted")).to_be_visible()
    host.meddle = lambda name, body: body
    button(dialog(page), "Home").click()
    button(inside(page).locator("#offline"), "Try again").click()
    expect(inside(page).get_by_role("region", name="Shared with you")).to_contain_text("Snap")


def test_a_page_that_stalls_is_given_up_and_trying_again_stays_in_the_app(host, stall):
    page = stall("home/home.js")
    expect(inside(page).locator("#friends")).to_be_visible()
    wait_half_a_minute(page)
    expect(page.get_by_text("Slapdeck did not load")).to_be_visible()
    host.meddle = lambda name, body: body
    page.evaluate("sameLauncher = true")
    page.get_by_role("link", name="Try again").click()
    wait_until_offline_ready(page)
    assert page.evaluate("sameLauncher")


@pytest.mark.parametrize(
    "lost", [f"ready/fr/{READY.index('/')}.txt", "page.html", "static/core/dom.js"]
)
def test_a_home_page_that_comes_in_part_says_so(host, visit, lost):
    whole = host.files
    host.files = {name: file for name, file in whole.items() if not name.endswith(lost)}
    page = visit(locale="fr", allow=["404"])
    expect(page.get_by_text("Slapdeck ne s’est pas chargé")).to_be_visible()
    host.files = whole
    page.get_by_role("link", name="Réessayer").click()
    expect(inside(page).locator("#friends")).to_be_visible()


def test_a_browser_with_no_scripts_is_told_what_it_needs(visit):
    page = visit(java_script_enabled=False)
    expect(page.get_by_text("It needs JavaScript, and Safari 16.4")).to_be_visible()


@pytest.mark.parametrize("how", ["absent", "refused"])
def test_a_browser_that_cannot_run_python_says_so_and_still_teaches(host, visit, how):
    if how == "refused":
        host.files = with_changed(
            host.files, "python/wasm.bin", lambda _: gzip.compress(b"\0asm\x63\0\0\0")
        )
    page = visit(script="delete window.WebAssembly" if how == "absent" else "", allow=["version"])
    ask_for_a_game(page)
    expect(dialog(page).get_by_text("This browser cannot run the Slapdeck app")).to_be_visible()
    dialog(page).get_by_role("link", name="Lessons").click()
    inside(page).get_by_role("link", name="Start Slapjack").click()
    expect(button(inside(page), "Flip")).to_be_visible()


def test_python_that_stops_in_a_game_is_started_again(still, visit):
    page = visit(allow=["out of memory"])
    tap_game(page, "slapjack")
    count_down(page)
    page.workers[0].evaluate("setTimeout(() => { throw new Error('out of memory'); })")
    button(dialog(page), "Try again").click()
    expect(button(inside(page), "Resume")).to_be_visible()


def test_with_storage_blocked_a_game_is_played_and_said_not_to_be_kept(host, still, visit):
    host.files = with_changed(host.files, "app/worker/storage.js", lambda js: NO_DATABASE + js)
    page = visit(script=BLOCK_STORAGE)
    app = inside(page)
    expect(app.get_by_text("This browser cannot keep Slapdeck offline")).to_be_visible()
    button(app, "Play with friends").click()
    expect(app.get_by_text("Storage is full or blocked")).to_be_visible()
    go_home(page)
    # Such a device could never get past the short first game, so it is given the real one.
    order(page, "stack", *SHORT_SLAPJACK)
    ask_for_a_game(page)
    win_short_slapjack(page)
    app.get_by_role("link", name="Watch replay").click()
    expect(button(app, "Step forward")).to_be_visible()


def test_with_storage_full_it_says_so_and_is_kept_once_there_is_room(host, visit):
    page = visit("licences.txt", allow=["404"])
    tab, origin = page.context.new_cdp_session(page), page.evaluate("origin")
    tab.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 2_000_000})
    page.goto(host.url)
    app = inside(page)
    expect(app.get_by_text("There is no room to keep Slapdeck offline")).to_be_visible()
    button(app, "Play with friends").click()
    expect(button(app, "Deal")).to_be_visible()
    go_home(page)
    tab.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    button(app.locator("#offline"), "Try again").click()
    wait_until_offline_ready(page)


@pytest.mark.parametrize("script", ["", NO_CHANNEL], ids=["told", "frozen when told"])
def test_a_second_tab_takes_the_game_over_and_the_first_writes_no_more(still, visit, script):
    first = visit(script=script)
    order(first, "stack", "2C 3C", "4C 5C", "6C 7C", "8C 9C")
    tap_game(first, "ratscrew")
    count_down(first)
    flip(first, "2C")
    order(first, "next_card")
    second = first.context.new_page()
    second.goto(first.url)
    expect(button(inside(second), "Resume")).to_be_visible()
    taken_over = ["1", "1", "2", "2"]
    assert counts(second) == taken_over

    if script:
        # It finds out when it comes to store the next card, and so never answers.
        first.evaluate(f"() => {{ ({ORDER})(['next_card']); }}")
    expect(dialog(first).get_by_text("Slapdeck is open in another tab")).to_be_visible()
    second.reload()
    expect(button(inside(second), "Resume")).to_be_visible()
    assert counts(second) == taken_over

    first.keyboard.press("Escape")
    button(inside(first).locator("#offline"), "Play here").click()
    inside(first).locator("#unfinished").get_by_role("link").click()
    expect(button(inside(first), "Resume")).to_be_visible()
    assert counts(first) == taken_over


def test_a_cache_that_keeps_giving_an_old_page_does_not_reload_it_for_ever(host, visit):
    host.files = {name: file for name, file in host.files.items() if "/ready/" not in name}
    host.files["release.json"] = b'{"version": "v000000000000"}'
    page = visit(allow=["404"])
    expect(page.locator("#stuck.now")).to_be_visible()
    assert [name for name, _ in host.sent].count("index.html") == 2
