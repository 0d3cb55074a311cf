"""Two browsers play through a tunnel."""

import os
import re
import signal
from json import loads

import pytest
from playwright.sync_api import expect

from slapdeck.server.sharing.carriers import find_carrier
from tests.browser.lobby_steps import open_invitation
from tests.browser.party_steps import Gathered
from tests.browser.table_steps import button, expect_counts, expect_ending, expect_top, send

LINE_IS_DOWN = ["WebSocket", "net::ERR"]


@pytest.fixture
def server(make_server, request):
    through_ssh = "relay" in request.fixturenames
    return make_server(relay=request.getfixturevalue("relay").settings if through_ssh else None)


def link_on(page):
    field = page.get_by_role("textbox", name="Link to this table")
    expect(field).to_have_value(re.compile("^https:"))
    return field.input_value()


def invite(evening, carrier):
    ana = evening.host({"base": "slapjack", "slap_limit": 1})
    open_invitation(ana)
    button(ana, "Invite over the internet").dblclick()
    expect(ana.get_by_role("alertdialog")).to_contain_text(f"through {carrier}, which can see it")
    assert evening.server.site.sharing.state == "off"
    press(ana, "Get a link")
    ben = sit(evening, link_on(ana), "Ben")
    expect(ana.locator("#lobby-view").get_by_text("Ben").first).to_be_visible()
    return ana, ben


def sit(evening, link, name, on_socket=lambda _: None):
    page = evening.new_page(ignore_https_errors=True, allow=LINE_IS_DOWN)
    page.on("websocket", on_socket)
    page.goto(link)
    page.get_by_role("textbox", name="Your name").fill(name)
    button(page, "Sit down").click()
    return page


def banner(page, text):
    return page.locator(".banner").filter(has_text=text)


def press(page, name):
    """By key, since a click so soon after a double one is taken for part of it."""
    button(page, name).press("Enter")


def finish(evening, ana, ben):
    evening.flip(ben, "JD")
    evening.win_pile(ben, seat=1)
    expect_ending(ana, "Ben wins!")
    expect_ending(ben, "Ben wins!")


def test_a_game_through_ssh_and_then_stop_sharing(browser, relay, evening, assert_accessible):
    ana, ben = invite(evening, "127.0.0.1")
    open_invitation(ben)
    assert link_on(ben) == link_on(ana)
    expect(ben.get_by_role("button", name=re.compile("sharing|internet|network"))).to_have_count(0)
    assert_accessible(ana)
    evening.deal(["2C 3C", "JD 4D 5D"])
    evening.flip(ana, "2C")
    finish(evening, ana, ben)
    button(ana, "Settings").click()
    button(open_invitation(ana), "Stop sharing").click()
    press(ana.get_by_role("alertdialog"), "Stop sharing")
    expect(button(ana, "Invite over the internet")).to_be_visible()
    expect(ben.locator("#connection")).to_be_visible()


def test_a_guest_gets_their_cards_back_at_a_new_address(
    browser, cloudflared, evening, assert_accessible
):
    ana, ben = invite(evening, "Cloudflare")
    evening.deal(["2C 3C", "6D JD 4D 5D"], first=1)
    evening.flip(ben, "6D")
    expect_top(ana, "6D")
    os.kill(cloudflared.pids[0], signal.SIGKILL)

    button(ana, "New link").click()
    assert evening.server.table(evening.table.code).paused == "host"
    evening.clock().play_until(lambda: evening.clock().stage == "paused")
    link = link_on(ana.get_by_role("dialog"))
    assert link != ben.url
    ana.keyboard.press("Escape")
    ben.goto(link)
    expect(ben.get_by_text("Were you playing as Ben?").first).to_be_visible()
    assert_accessible(ben)
    button(ben, "Yes").dblclick()
    expect(banner(ben, "Asking the host")).to_be_visible()
    button(banner(ana, "Let another browser play as Ben?"), "Yes").click()
    expect(ana.locator(".banner")).to_have_count(0)
    press(ana.locator(".pause-overlay"), "Resume")
    evening.count_down(ben)
    expect_counts(ben, 2, 3)
    evening.flip(ana, "2C")
    finish(evening, ana, ben)


def test_a_stranger_gets_nothing_of_a_host_who_is_cut_off_too(browser, cloudflared, evening):
    server = evening.server
    sharing = server.site.sharing

    def link_after(old):
        server.wait_until(lambda: sharing.url not in (None, old))
        return sharing.url

    server.call(sharing.start, find_carrier(None))
    first, made = link_after(None), server.make_table(name="Ana")
    ana = evening.new_page(ignore_https_errors=True, allow=LINE_IS_DOWN)
    ana.goto(f"{first}/healthz")
    remember = "(kept) => import('/static/core/tables.js').then((m) => m.rememberTable(...kept))"
    ana.evaluate(remember, [made.code, made.token])
    ana.goto(f"{first}/t/{made.code}")
    expect(ana.get_by_role("button", name="Change", exact=True)).to_be_visible()
    os.kill(cloudflared.pids[0], signal.SIGKILL)
    link = f"{link_after(first)}/t/{made.code}"

    told = {}

    def overhear(socket):
        socket.on("framereceived", lambda frame: told.update({loads(frame)["type"]: loads(frame)}))

    def has_of_hers():
        """Whether the stranger has Ana's seat, and whether they own the table."""
        table, member = told["table"], told["welcome"]["member"]
        return table["seats"][0]["member"] == member, table["owner"] == member

    stranger = sit(evening, link, "Ana", overhear)
    expect(stranger.locator("#lobby-view").get_by_text("Ana 2").first).to_be_visible()
    assert has_of_hers() == (False, False)
    button(banner(stranger, "Were you playing as Ana?"), "Yes").click()
    expect(banner(stranger, "on the computer that runs Slapdeck")).to_be_visible()
    assert has_of_hers() == (False, False)

    computer = evening.new_page()
    computer.goto(made.url)
    question = banner(computer, "Let another browser be Ana, the host?")
    button(question, "No").click()
    expect(banner(stranger, "The answer was no.")).to_be_visible()
    assert has_of_hers() == (False, False)
    press(stranger, "Ask again")
    press(question, "Yes")
    expect(stranger.get_by_role("button", name="Change", exact=True)).to_be_visible()
    assert has_of_hers() == (True, True)


def test_the_owner_is_still_told_after_stopping_and_sharing_again(browser, cloudflared, evening):
    ana, _ = invite(evening, "Cloudflare")
    sharing = evening.server.site.sharing
    ana.evaluate("""() => {
        const fetchIt = fetch;
        window.fetch = async (...request) => {
            const reply = await fetchIt(...request);
            window.sawOff ||= new Error().stack.includes("sharing-trouble")
                && (await reply.clone().json()).share.state === "off";
            return reply;
        };
    }""")
    press(ana, "Stop sharing")
    press(ana.get_by_role("alertdialog"), "Stop sharing")
    ana.wait_for_function("() => window.sawOff")
    evening.server.call(sharing.start, find_carrier(None))
    expect(banner(ana, "The link has changed.")).to_be_visible()
    (cloudflared.folder / "offline").touch()
    os.kill(cloudflared.pids[1], signal.SIGKILL)
    expect(banner(ana, "The internet link is down.")).to_be_visible()


def test_with_no_program_the_button_says_what_to_install(browser, programs, evening):
    (programs / "ssh").unlink()
    ana = evening.host()
    open_invitation(ana)
    button(ana, "Invite over the internet").click()
    expect(ana.get_by_role("dialog").last).to_contain_text("This needs cloudflared")


def test_a_long_address_fits_a_small_tv(browser, cloudflared, evening):
    evening.host()
    sharing = evening.server.site.sharing
    sharing.state, sharing.carrier = "on", "Cloudflare"
    sharing.url = "https://gardening-whistle-reasonable-marmalade.trycloudflare.test"
    tv = evening.visit("/screen", size=(1280, 720))
    expect(tv.locator(".invite-address")).to_contain_text("marmalade")
    assert tv.evaluate("document.documentElement.scrollHeight") <= 720
    expect(button(open_invitation(tv), "Stop sharing")).to_be_visible()


def test_a_party_through_ssh(browser, relay, evening):
    party = Gathered(evening)
    button(party.screen, "More ways to invite").click()
    press(party.screen, "Invite over the internet")
    press(party.screen, "Get a link")
    field = party.screen.get_by_role("textbox", name="Link to this party")
    expect(field).to_have_value(re.compile("^https:"))
    near, far = party.join(), evening.new_page(ignore_https_errors=True, locale="de")
    far.goto(field.input_value())
    button(far, "Mitspielen").click()
    expect(party.screen.locator(".party-crowd bdi")).to_have_count(2)
    send(party.screen, "start")
    expect(far.get_by_text("Runde 1 von 5")).to_be_visible()
    party.reach("rush")
    party.slap_a_pattern(far, near)
    far.close()
    party.reach("standings")
    expect(near.get_by_text("of 2")).to_be_visible()
