"""Every screen is translated and fits a phone, and each device has a language of its own."""

import time

import pytest
from playwright.sync_api import expect

from slapdeck.engine import events
from slapdeck.engine.facts import fact
from slapdeck.learn.lessons import played_course
from slapdeck.text import language, say, speaking
from slapdeck.text.events import tell
from slapdeck.text.language import LANGUAGES, PSEUDO
from tests.browser.drill_steps import seed_drills
from tests.browser.ladder_steps import keep, stack_duels, win_duel
from tests.browser.lesson_steps import stop_the_clock
from tests.browser.lobby_steps import (
    ONE_SLAP,
    close_dialogs,
    keep_notes,
    open_free_chair,
    open_game,
    open_invitation,
    open_options,
    rename,
    switch,
)
from tests.browser.party_steps import Gathered
from tests.browser.review_steps import as_file
from tests.browser.table_steps import called, send
from tests.browser.tour_steps import NAMES, PICTURES, Tour
from tests.learn.records import WORKED

WIDEST_CODE = "WMWMW"


@pytest.fixture(params=[PSEUDO, *LANGUAGES] if PICTURES else [PSEUDO])
def tour(request, new_page, evening):
    """Its pages, and the evening's, are in its language."""
    tour = Tour(request.param, new_page)
    evening.new_page = tour.new_page
    return tour


def test_tour_of_the_home_page(tour, server):
    page = tour.new_page(allow=["404"])
    page.goto(server.url)
    tour.look(page, "home", ".demo")
    tour.press(page, "Settings")
    tour.dialog(page, "home-settings")
    page.goto(f"{server.url}/little-ones")
    page.locator("[data-animal=owl]").click()
    tour.look(page, "little-ones", ".figure")
    page.goto(server.url)
    page.locator("#code").fill("0000")
    tour.press(page, "Join")
    tour.look(page, "missing-table", "#art > *")

    page.goto(server.url)
    page.locator("#friends").click()
    rename(page, "Ana")
    tour.look(page, "lobby-alone", ".invite > *")
    open_game(page)
    tour.press(page, "House rules")
    page.get_by_label(tour.t("Name these rules")).fill("Dee")
    tour.press(page, "Keep")
    tour.press(page, "Share a link")
    page.goto(page.get_by_label(tour.t("Link to these rules")).input_value())
    expect(page.locator(".offer")).to_be_visible()
    tour.look(page, "home-again", "#unfinished li")
    tour.press(page, "Change who is playing")
    tour.dialog(page, "who-is-playing")
    assert tour.faults == {}


def test_tour_of_the_lobby(tour, evening, monkeypatch):
    monkeypatch.setattr("slapdeck.host.directory.new_code", lambda: WIDEST_CODE)
    ana = evening.host("ratscrew", bots=["easy"])
    ben = evening.visit()
    tour.look(ben, "join", ".your-name")
    evening.sit(ben, "Ben")
    tour.press(ana, "Open to my home network")
    expect(ana.locator(".invite-qr")).to_be_visible()
    tour.look(ana, "lobby", ".deal-bar")
    ana.locator(".place-face").nth(2).click()
    tour.look(ana, "player", "dialog[open]")
    tour.press(ana, "Remove from the table")
    tour.dialog(ana, "remove")
    open_game(ben)
    tour.dialog(ben, "rules")
    open_free_chair(ana)
    tour.dialog(ana, "add-player")
    for open_dialog, screen, opener, deeper in [
        (open_invitation, "invitation", "Make this device the big screen", "become-screen"),
        (open_options, "settings", "Seat order", "seat-order"),
        (open_game, "change-game", "House rules", "rules-editor"),
    ]:
        open_dialog(ana)
        tour.read(ana, screen)
        tour.press(ana, opener)
        expect(ana.locator("dialog[open]")).to_have_count(2)
        tour.dialog(ana, deeper)

    open_options(ana)
    switch(ana, tour.t("Lock the table")).check()
    evening.server.wait_until(lambda: evening.server.table(evening.table.code)._seating.door.locked)
    close_dialogs(ana)
    ben.close()
    cy = evening.visit()
    tour.look(cy, "locked", ".not-at-table")
    cy.get_by_label(tour.t("Your name")).fill("Cy")
    tour.press(cy, "Ask to join")
    expect(tour.button(ana, "Let in")).to_be_visible()
    tour.read(ana, "asking-to-join")
    tour.read(cy, "asking")
    assert tour.faults == {}


def test_tour_of_a_game(tour, evening):
    rules = {"base": "ratscrew", "match_to": 2, "time_limit": 600, "slap_limit": 20}
    ana = evening.host(rules, {"hints": True})
    ben = evening.guest("Ben")
    tv = evening.visit("/screen", size=(1280, 720))
    tour.look(tv, "big-screen-lobby", ".invite > *")
    evening.deal(["7H 7D KC 2S", "3C 4D 5H 6C 9S"])
    tour.look(ana, "play", ".flip.ready")
    assert ana.locator(".centre").bounding_box()["height"] > ana.viewport_size["height"] / 4
    evening.flip(ana, "7H")
    evening.flip(ben, "3C")
    evening.slap(ben, seat=1)
    called(ana, "Ben")
    tour.read(ana, "fine")
    evening.flip(ana, "7D")
    evening.slap(ana)
    called(ben, "Ana")
    tour.read(ben, "verdict")
    evening.flip(ben, "6C")
    evening.flip(ana, "KC")
    tour.look(ben, "challenge", ".flip.ready")
    tour.read(tv, "big-screen")

    tour.press(ana, "Pause")
    evening.clock().come_to_a_pause()
    tour.look(ana, "pause", ".pause-overlay")
    tour.look(ben, "pause-guest", ".pause-overlay")
    tour.press(ana, "Menu")
    tour.unfold(ana, "Host’s controls")
    tour.unfold(ana.locator(".host-panel"), "Invite friends")
    expect(tour.button(ana.locator(".host-panel"), "Open to my home network")).to_be_visible()
    tour.look(ana, "menu", ".host-panel .place")
    tour.press(ana, "Add a player here")
    tour.look(ana, "join-in", "#join")
    ana.keyboard.press("Escape")
    tour.press(ana, "Resume")
    evening.count_down(ben)
    evening.flip(ben)
    evening.clock().play_to_the_end()
    expect(ana.locator(".awards .now").first).to_be_visible()
    tour.look(ana, "end", ".podium")
    tour.look(tv, "big-screen-end", ".podium")
    ana.goto(evening.server.url)
    tour.unfold(ana, "More")
    tour.look(ana, "home-after-a-game", "#recent li")
    assert tour.faults == {}


@pytest.mark.parametrize(
    ("screen", "others", "options", "touch"),
    [
        ("shared-keyboard", ["Ben", "Cy"], {}, False),
        ("shared-phone", ["Ben", "Cy", "Dee"], {}, True),
        ("little-ones", ["Ben"], {"young": True}, True),
    ],
)
def test_tour_of_a_shared_device(tour, evening, screen, others, options, touch):
    ana = evening.host(ONE_SLAP, options, has_touch=touch)
    evening.sit(ana, *others)
    evening.deal(["JC 2D", "5H", "6H", "7H"][: len(others) + 1])
    tour.look(ana, screen, ".flip.ready")
    evening.flip(ana, "JC")
    evening.win_pile(ana)
    tour.look(ana, f"{screen}-end", ".next-steps")
    assert tour.faults == {}


def test_tour_of_a_lesson_and_the_printed_rules(tour, server):
    page = tour.new_page()
    page.goto(f"{server.url}/learn")
    tour.look(page, "courses", ".cover > *")
    page.goto(f"{server.url}/rules/ratscrew")
    tour.look(page, "sheet", ".slap-example > *")

    stop_the_clock(page)
    page.goto(f"{server.url}/learn/ratscrew")
    *moments, _ = played_course("ratscrew").lessons[0].moments
    for position, moment in enumerate(moments):
        tour.look(page, "lesson", f'[data-moment="{position}"]')
        if position == 1:
            page.locator(".centre").click()
            tour.look(page, "lesson-mistake", ".news")
        if moment.waits_for == "go on":
            page.clock.fast_forward(1000)
            tour.press(page, "Go on")
        elif moment.waits_for:
            page.locator(f".pad .{moment.waits_for}").click()
        if moment.waits_for in (None, "slap"):
            page.clock.fast_forward(5000)
    tour.look(page, "lesson-end", ".rosette")
    assert tour.faults == {}


def test_tour_of_a_drill(tour, server, monkeypatch):
    seed_drills(monkeypatch)
    page = tour.new_page()
    stop_the_clock(page)
    page.goto(f"{server.url}/drill")
    tour.look(page, "drill", "form")
    tour.press(page, "Start the minute")
    tour.look(page, "drill-countdown", ".countdown")
    for card in range(200):
        page.clock.fast_forward(1300)
        page.clock.run_for(200)
        if page.locator("#results").is_visible():
            break
        page.keyboard.press("Space")
        if card == 8:
            tour.read(page, "drill-run")
    tour.look(page, "drill-results", ".by-pattern")
    assert tour.faults == {}


def test_tour_of_the_ladder_and_progress(tour, evening, monkeypatch):
    stack_duels(monkeypatch)
    server, page = evening.server, tour.new_page()
    stars = {"stars": {"octopus": 2}, "games": 1, "wins": 1, "fastest": 500, "score": 1200}
    weeks = [{"when": when, "times": [["sandwich", 4, 700]], **stars} for when in (1e12, 1.001e12)]
    keep(page, server.url, *weeks)
    for path, ready in [("daily", ".day-slaps"), ("progress", ".step"), ("ladder", ".step")]:
        page.goto(f"{server.url}/{path}")
        tour.look(page, path, ready)
    page.locator("[data-rival=hamster]").click()
    page.locator(".step button").click()
    win_duel(evening, page)
    tour.look(page, "duel-won", ".step")
    assert tour.faults == {}


def test_tour_of_a_replay(tour, server):
    page = tour.new_page(allow=["400"])
    page.goto(f"{server.url}/replay")
    page.locator("#record-file").set_input_files(as_file(b"{}", "Dee"))
    tour.look(page, "open-a-record", "#problem:not(:empty)")
    page.locator("#record-file").set_input_files(as_file(WORKED))
    tour.look(page, "replay", ".replay-stage .news")
    for _ in range(2):
        tour.press(page, "Next race")
        tour.look(page, "photo-finish", ".finish-pin .avatar")
    assert tour.faults == {}


BOX = "width: 40px; white-space: nowrap"
FAULTS = {
    "<p>Hello</p>": "untranslated: Hello",
    "<p>⟦Ýóú wíñ twice⟧</p>": "untranslated: ⟦Ýóú wíñ twice⟧",
    '<p aria-live="polite" class="visually-hidden">Hello</p>': "untranslated: Hello",
    '<input aria-label="Hello">': "untranslated: Hello",
    '<input placeholder="Hello">': "untranslated: Hello",
    '<p title="Hello"></p>': "untranslated: Hello",
    "<title>Hello</title>": "untranslated: Hello",
    f'<p style="{BOX}; overflow: hidden; text-overflow: ellipsis">ööö ööö</p>': "clipped: ööö ööö",
    f'<p style="{BOX}; border: solid">ööö ööö</p>': "clipped: ööö ööö",
    '<p style="height: 5px; overflow: hidden">ööö</p>': "clipped: ööö",
    f'<p style="{BOX}; overflow: hidden scroll">ööö ööö</p>': "clipped: ööö ööö",
    '<p style="position: fixed; left: 350px; top: 0">ööö</p>': "clipped: ööö",
    '<select style="width: 60px"><option>öööööö</select>': "clipped: öööööö",
    '<p style="width: 40px; overflow-wrap: anywhere">öööööö</p>': "broken word: öööööö",
    '<a class="button" style="position: fixed; left: 350px"></a>': "off the screen: ",
    '<hr style="width: 400px">': "scrolls sideways: html",
}


def test_the_tour_finds_each_kind_of_plain_or_clipped_text(server, new_page):
    page = Tour(PSEUDO, new_page).new_page(bypass_csp=True)
    page.goto(f"{server.url}/replay")
    for html, fault in FAULTS.items():
        page.locator("main").evaluate("(main, html) => { main.innerHTML = html; }", html)
        found = page.evaluate("(names) => proofread(names)", NAMES)
        assert [each.split(" (")[0] for each in found] == [fault], html


def test_two_at_one_table_read_an_event_and_a_refusal_each_in_their_own_language(evening):
    pages = {
        "de": evening.host("ratscrew", locale="de-AT"),
        "es": evening.guest("Ben", locale="es"),
    }
    evening.deal(["7H 7D KC 2S", "3C 4D 5H 6C 9S"])
    evening.flip(evening.ana, "7H")
    evening.slap(evening.ana)
    for code, page in pages.items():
        with speaking(code):
            fine = tell(events.Fined(0, "no_pattern", "burn", 2), ["Ana"])
            refusal = say(fact("refusal.no_name"))
        assert "under the pile" not in fine
        assert refusal != "Type a name."
        called(page, fine)
        notes = keep_notes(page)
        send(page, "rename", name=" ", seat=0 if page is evening.ana else 1)
        page.wait_for_function("() => notes.length")
        assert notes() == [refusal]


def test_the_switch_is_on_every_page_and_is_remembered(evening, server):
    def choose(code):
        with page.expect_navigation():
            page.locator(".language-switch:visible select").select_option(code)
        expect(page.locator("html")).to_have_attribute("lang", code)

    page = evening.host(ONE_SLAP, locale="fr")
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    choose("es")
    expect(page.locator("body[data-view]")).to_be_attached()
    evening.sit(page, "Ben")
    evening.deal(["JC 2D", "5H"])
    page.get_by_role("button", name=language("es").forms("Menu")[0], exact=True).click()
    evening.clock().come_to_a_pause()
    choose("en")
    page.get_by_role("button", name="Resume").click()
    evening.count_down(page)
    evening.flip(page, "JC")
    evening.win_pile(page)
    expect(page.locator(".next-steps")).to_be_visible()
    choose("de")
    screen = f"/t/{evening.table.code}/screen"
    for path in ("/", "/learn", "/learn/slapjack", "/drill", "/replay", "/rules/snap", screen):
        page.goto(server.url + path)
        expect(page.locator(".language-switch:visible select")).to_have_value("de")
    (cookie,) = page.context.cookies()
    assert cookie["expires"] > time.time() + 300 * 86_400


def test_tour_of_a_party(tour, evening):
    party = Gathered(evening, minutes=5, nicknames=False)
    screen = party.screen
    tour.press(screen, "Open to my home network")
    ana = party.visit()
    tour.look(ana, "party-joining", ".party-joining")
    ana.locator(".party-joining input").fill("Ana")
    tour.press(ana, "Join the party")
    party.join("Ben")
    tour.look(screen, "party-screen-lobby", ".invite-qr")
    tour.press(ana, "Change or leave")
    tour.dialog(ana, "party-you")
    party.make_host("Ana")
    tour.look(ana, "party-lobby", ".invite-qr")
    tour.press(ana, "Start")
    tour.look(ana, "party-intro-rush", ".party-intro")
    tour.press(ana, "Host’s controls")
    tour.dialog(ana, "party-controls")
    party.reach("rush")
    party.slap_a_pattern(ana)
    party.flip_to_a_pattern()
    tour.press(ana, "Pause")
    tour.look(ana, "party-rush", ".party-paused")
    tour.look(screen, "party-screen-race", ".party-pattern")
    for stage, ready in [("standings", ".party-next"), ("intro", ".party-challenges")]:
        party.skip_to(stage)
        tour.look(ana, f"party-{stage}", ready)
        tour.look(screen, f"party-screen-{stage}", ready)
    tour.press(screen, "Resume")
    evening.server.wait_until(lambda: not party.programme.paused)
    party.skip_to("tables")
    tour.look(ana, "party-table", ".live .seat")
    tour.look(screen, "party-screen-table", ".live .seat")
    party.skip_to("podium")
    tour.look(ana, "party-podium", ".party-award")
    tour.look(screen, "party-screen-podium", ".podium")
    assert tour.faults == {}
