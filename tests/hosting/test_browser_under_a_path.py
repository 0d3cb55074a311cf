"""Every kind of page in a browser, behind a Caddy that refuses whatever is outside the path."""

import json

import pytest
from playwright.sync_api import expect

from slapdeck.engine.reading.rules import read_rules
from tests.browser.evening import Evening
from tests.browser.lobby_steps import (
    ONE_SLAP,
    close_dialogs,
    host_a_table,
    names,
    open_editor,
    open_game,
    open_invitation,
)
from tests.browser.review_steps import caption, choose_file
from tests.browser.table_steps import button, code_of
from tests.hosting.proxies import Caddy

ADDRESSES = """[...document.querySelectorAll("[href], [src], form[action]")]
    .filter((element) => !element.relList?.contains("noreferrer"))
    .map((element) => element.href ?? element.src ?? element.action)
    .filter((address) => typeof address === "string")"""


class Site:
    """It keeps every address that a page asked for, or offered."""

    def __init__(self, proxy, server, new_page):
        self.url, self.server, self._new_page = proxy.url, server, new_page
        self.addresses, self.not_found = set(), set()

    def device(self, **options):
        page = self._new_page(ignore_https_errors=True, allow=["404"], **options)
        page.context.on("request", lambda request: self.addresses.add(request.url))
        page.context.on("response", lambda got: got.status == 404 and self.not_found.add(got.url))
        return page

    def see(self, page, ready):
        expect(page.locator(f"{ready} >> visible=true").first).to_be_visible()
        page.evaluate("Promise.all([...document.images].map((image) => image.decode()))")
        self.addresses.update(page.evaluate(ADDRESSES))

    def strays(self):
        ours = (f"{self.url}/", "blob:")
        return {each for each in self.addresses if not f"{each}/".startswith(ours)}


@pytest.fixture
def site(request, tmp_path, make_server, new_page):
    proxy = Caddy(tmp_path, *getattr(request, "param", ["/cards"]))
    server = make_server(public_url=proxy.url, rules=read_rules(ONE_SLAP))
    with proxy.before(server.port):
        yield Site(proxy, server, new_page)


def link(page, name):
    return page.get_by_role("link", name=name).first


def in_a_new_tab(page, name):
    with page.context.expect_page() as opened:
        link(page, name).click()
    return opened.value


def join_with(page, typed):
    page.get_by_label("Got a code?").fill(typed)
    button(page, "Join").click()


# /games is also where Slapdeck has its replays.
@pytest.mark.parametrize(
    "site", [("/cards", False), ("/games", True)], ids=["passed-on", "stripped"], indirect=True
)
def test_an_evening_from_the_invitation_to_the_replay(site):
    evening = Evening(site.server, site.device)
    ana, ben = site.device(size=(1280, 720)), site.device()
    code = host_a_table(ana, site.url)
    table = f"{site.url}/t/{code}"
    site.see(ana, ".invite-qr")
    expect(ana.get_by_label("Link to this table")).to_have_value(table)
    expect(ana.locator(".invite-address")).to_have_text(site.url.removeprefix("https://"))
    expect(open_invitation(ana)).to_contain_text(f"{table}/screen".removeprefix("https://"))
    for open_dialog, name, ready in [
        (open_game, "Watch or print them", ".slap-example > *"),
        (open_game, "Practise slapping", "#setup form"),
        (open_invitation, "Open the big screen", ".invite-qr"),
    ]:
        open_dialog(ana)
        tab = in_a_new_tab(ana, name)
        site.see(tab, ready)
        tab.close()

    open_editor(ana)
    with ana.expect_download():
        button(ana, "Save a file").click()
    button(ana, "Share a link").click()
    ben.goto(ana.get_by_label("Link to these rules").input_value())
    close_dialogs(ana)
    site.see(ben, ".offer")
    join_with(ben, "BBBBB")
    site.see(ben, "#art > *")
    join_with(ben, table)
    assert code_of(ben) == code
    ben.get_by_label("Your name").fill("Ben")
    button(ben, "Sit down").click()
    expect(names(ana)).to_have_text(["Ana", "Ben"])
    ben.goto(site.url)
    site.see(ben, "#unfinished li")
    join_with(ben, code.lower())
    expect(names(ben)).to_have_text(["Ana", "Ben"])

    site.server.stack_deck(code, ["JC 2D", "5H"])
    button(ana, "Deal").click()
    evening.count_down(ana)
    button(ben, "Menu").click()
    site.see(ben, ".menu")
    ben.keyboard.press("Escape")
    evening.flip(ana, "JC")
    evening.win_pile(ana)
    site.see(ana, ".awards .now")
    link(ana, "Watch replay").click()
    with ana.expect_download() as download:
        link(ana, "Download the record").click()
    record = json.loads(download.value.path().read_bytes())
    assert record["names"] == ["Ana", "Ben"]
    site.see(ana, ".replay-stage .call")
    link(ana, "Back to table").click()
    site.see(ana, ".next-steps")

    ben.goto(site.url)
    ben.locator("#more > summary").click()
    site.see(ben, "#recent li")
    link(ben, "Open a record").click()
    site.see(ben, "#drop-zone")
    ben.wait_for_load_state()
    choose_file(ben, record)
    expect(caption(ben)).to_contain_text("The cards are dealt.")
    assert ben.url == f"{site.url}/replay"
    assert (site.strays(), site.not_found) == (set(), {f"{site.url}/t/BBBBB"})


def test_learning_alone_and_in_another_language(site):
    page = site.device()
    page.goto(f"{site.url}/nothing")
    site.see(page, "#art > *")
    link(page, "Start a new game").click()
    site.see(page, ".demo")
    link(page, "Rules of Slapjack").click()
    site.see(page, ".slap-example > *")
    link(page, "Drill").click()
    button(page, "Start the minute").click()
    site.see(page, "#run .pad")
    page.goto(f"{site.url}/learn")
    site.see(page, ".cover > *")
    link(page, "Start").click()
    site.see(page, "[data-moment]")
    link(page, "All lessons").click()
    with page.expect_navigation():
        page.locator(".language-switch:visible select").select_option("de")
    page.locator(".logo").click()
    site.see(page, ".demo")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    page.locator(".game-play").first.click()
    site.see(page, ".stage")
    assert (site.strays(), site.not_found) == (set(), {f"{site.url}/nothing"})


def test_a_party_from_the_home_page_to_its_results(site):
    screen, phones = site.device(size=(1280, 720)), [site.device(), site.device()]
    screen.goto(site.url)
    link(screen, "Party").click()
    button(screen, "Get the code").click()
    site.see(screen, ".invite-qr")
    expect(screen.locator(".invite-address")).to_have_text(site.url.removeprefix("https://"))
    code = screen.locator(".invite-code").text_content()
    for phone in phones:
        phone.goto(site.url)
        join_with(phone, code.lower())
        button(phone, "Join the party").click()
        site.see(phone, ".party-waiting")
    button(screen, "Start").click()
    expect(phones[0].get_by_text("Round 1 of 5")).to_be_visible()
    site.server.run_until(lambda: site.server.table(code).programme.stage == "standings")
    site.see(phones[0], "[data-view=standings] .party-view")
    button(screen, "Host’s controls").click()
    with screen.expect_download() as saving:
        button(screen, "Download the results").click()
    assert len(saving.value.path().read_text("utf-8").splitlines()) == 3
    phones[0].goto(f"{site.url}/daily")
    site.see(phones[0], "#offer .primary")
    assert (site.strays(), site.not_found) == (set(), set())
