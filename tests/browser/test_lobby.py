"""The lobby and the invitation."""

import re

from playwright.sync_api import expect

from support.chromium import HOME_NETWORK_NAME
from tests.browser.conftest import SIZES
from tests.browser.lobby_steps import (
    add_bot,
    assert_fits,
    close_dialogs,
    code_of,
    deal,
    host_a_table,
    names,
    open_free_chair,
    open_game,
    open_invitation,
    open_options,
    pick_game,
    places,
    region,
    remove_bot,
    sit_down,
    slaps_shown,
    switch,
    tab_to,
    unfold,
    watch,
)
from tests.browser.table_steps import button
from tests.serving import HOME_ADDRESS


def test_a_guest_sees_every_choice_of_the_host(server, new_page, assert_accessible):
    host = new_page("tablet")
    code = host_a_table(host, server.url)
    expect(button(host, "Deal")).to_be_disabled()
    guest = watch(new_page(), server.url, code)
    expect(host.get_by_role("list", name="Watching")).to_contain_text("Guest")
    assert_accessible(guest)
    sit_down(guest, server.url, code, "<b>Ben</b>")
    expect(names(host)).to_have_text(["Ana", "<b>Ben</b>"])
    expect(guest.get_by_text("Waiting for Ana to deal")).to_be_visible()
    for control in ("Deal", "Change", "Settings"):
        expect(button(guest, control)).to_be_hidden()
    expect(button(open_free_chair(guest), "Add a bot: Easy")).to_be_hidden()
    expect(button(open_game(guest), "House rules")).to_be_hidden()

    open_game(host)
    switch(host, "Extra patterns").check()
    host.get_by_label("Fast").check()
    host.get_by_role("combobox", name="Time limit").select_option("5 minutes")
    host.get_by_label("Games to win").select_option("First to 3")
    assert_accessible(host)
    switch(open_options(host), "Hints").check()
    host.get_by_label("First dealer").select_option("<b>Ben</b>")

    expect(places(guest).last).to_contain_text("Dealer")
    expect(slaps_shown(guest)).to_have_text(
        ["Double", "Sandwich", "Marriage", "Tens", "Four in a row", "Joker"]
    )
    for words in ("Fast pace", "Hints on", "After 5 minutes", "first to win 3 games"):
        expect(region(guest, "The rules").get_by_text(words).first).to_be_visible()
    unfold(guest, "Read the rules")
    for label, path in [("Watch or print them", "rules"), ("Practise slapping", "drill")]:
        expect(guest.get_by_role("link", name=label)).to_have_attribute("href", f"/t/{code}/{path}")
        assert guest.evaluate("async (to) => (await fetch(to)).ok", f"/t/{code}/{path}")
    assert_accessible(guest)
    assert_accessible(host)

    pick_game(host, "Slapjack")
    expect(slaps_shown(guest)).to_have_text(["Jack"])
    deal(host)
    expect(guest.get_by_role("timer")).to_be_visible()
    table = server.table(code)
    assert (table.rules.base, table.rules.time_limit, table.rules.match_to) == ("slapjack", 300, 3)
    assert (table.options.pace, table.options.hints) == ("fast", True)


def test_bots_fill_the_table_and_give_way_to_people(server, new_page, assert_accessible):
    host = new_page()
    code = host_a_table(host, server.url, "W" * 16)
    for level in ("Kid", "Easy", "Medium", "Hard", "Hard", "Hard", "Hard"):
        add_bot(host, level)
    expect(places(host)).to_have_count(8)
    assert_accessible(host)
    expect(button(open_free_chair(host), "Add a bot: Kid")).to_be_hidden()
    for open_dialog in (open_free_chair, open_invitation, open_game, open_options):
        open_dialog(host)
        for width, height in SIZES.values():
            host.set_viewport_size({"width": width, "height": height})
            # The room takes its new size in the next frame.
            host.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
            assert_fits(host)

    sit_down(new_page(), server.url, code, "Ben")
    expect(names(host).last).to_have_text("Ben")
    remove_bot(host, server.table(code).players[1].name)
    expect(places(host)).to_have_count(7)
    bots = [player.bot for player in server.table(code).players]
    assert bots == [None, "easy", "medium", "hard", "hard", "hard", None]


def test_handicaps_are_shown_to_all_and_end_evening_out(server, new_page, assert_accessible):
    host = new_page()
    code = host_a_table(host, server.url)
    guest = sit_down(new_page(), server.url, code, "Ben")
    open_options(host)
    switch(host, "Even it out").check()
    expect(open_game(guest).get_by_text("Handicaps even it out")).to_be_visible()
    close_dialogs(host)
    close_dialogs(guest)

    places(host).first.click()
    host.get_by_role("slider").fill("250")
    assert_accessible(host)
    button(host, "Done").click()
    expect(places(guest).first).to_contain_text("+250 ms")
    expect(switch(open_options(host), "Even it out")).not_to_be_checked()

    places(guest).last.click()
    expect(guest.get_by_role("slider")).to_be_hidden()
    guest.get_by_label("Name", exact=True).fill("Benny")
    button(guest, "Done").click()
    button(guest, "Rename").click()
    expect(names(host)).to_have_text(["Ana", "Benny"])


def test_leaving_little_ones_puts_the_table_back(server, new_page):
    host = new_page()
    code = host_a_table(host, server.url)
    table = server.table(code)
    usual = (table.rules, table.options)
    button(open_game(host), "Little ones").click()
    expect(host.get_by_label("Relaxed")).to_be_checked()
    server.wait_until(lambda: table.options != usual[1])
    assert (table.rules.comeback, table.options.young) == ("always", True)
    button(host, "Egyptian Ratscrew").click()
    expect(host.get_by_label("Normal")).to_be_checked()
    server.wait_until(lambda: not table.options.young)
    assert (table.rules, table.options) == usual


def test_a_long_game_is_foretold_and_a_limit_offered(server, new_page):
    host = new_page()
    code = host_a_table(host, server.url)
    for _ in range(7):
        add_bot(host, "Medium")
    expect(places(host)).to_have_count(8)
    offer = open_game(host).get_by_role("button", name=re.compile(r"Stop at \d+ minutes"))
    minutes = int(re.search(r"\d+", offer.inner_text())[0])
    offer.click()
    expect(host.locator(".estimate")).to_contain_text(f"About {minutes} minutes")
    expect(offer).to_be_hidden()
    assert server.table(code).rules.time_limit == minutes * 60


def test_the_invitation_waits_for_an_address_that_friends_can_reach(
    server, new_page, assert_accessible
):
    host = new_page(permissions=["clipboard-read", "clipboard-write"])
    code = host_a_table(host, server.url)
    expect(open_invitation(host)).to_contain_text("guest network")
    close_dialogs(host)
    invitation = region(host, "How to join")
    expect(host.locator("body")).not_to_contain_text("127.0.0")
    expect(host.locator(".invite :is(img, input)")).to_have_count(0)

    button(host, "Open to my home network").click()
    link = f"http://{HOME_ADDRESS}:{server.port}/t/{code}"
    expect(host.get_by_label("Link to this table", exact=True)).to_have_value(link)
    assert invitation.get_by_role("img", name="QR code").evaluate(
        "(picture) => picture.decode().then(() => picture.naturalWidth)"
    )
    button(open_invitation(host), "Copy").click()
    expect(host.get_by_text("Link copied.")).to_be_visible()
    assert host.evaluate("navigator.clipboard.readText()") == link
    assert_accessible(host)

    guest = new_page()
    guest.goto(link)
    expect(names(guest)).to_have_text(["Ana"])
    with host.expect_popup() as opened:
        host.get_by_role("link", name="Open the big screen").click()
    expect(opened.value.get_by_role("img", name="QR code")).to_be_visible()
    expect(guest.get_by_role("list", name="Watching")).to_contain_text("Big screen")


def test_the_invitation_is_taken_back_when_the_network_goes(server, new_page):
    host = new_page()
    host.clock.install()
    host_a_table(host, server.url)
    button(host, "Open to my home network").click()
    expect(host.locator(".invite-qr")).to_be_visible()
    server._home_addresses.clear()
    host.clock.run_for(4000)
    expect(region(host, "How to join")).to_contain_text("Only this computer can reach")


def test_a_computer_on_no_network_is_told_so(make_server, new_page):
    host = new_page(allow=["/api/lan", "status of 4"])
    host_a_table(host, make_server(home_addresses=[]).url)
    button(host, "Open to my home network").click()
    expect(region(host, "How to join").get_by_role("alert")).to_contain_text("Join the Wi-Fi")


def test_the_link_is_copied_on_plain_http(server, new_page):
    url = f"http://{HOME_NETWORK_NAME}:{server.port}"
    host = new_page()
    code = host_a_table(host, url)
    assert host.evaluate("isSecureContext") is False
    button(open_invitation(host), "Copy").click()
    expect(host.get_by_text("Link copied.")).to_be_visible()
    open_free_chair(host).get_by_label("Their name").focus()
    host.evaluate("addEventListener('paste', (e) => { pasted = e.clipboardData.getData('text') })")
    host.keyboard.press("ControlOrMeta+V")
    assert host.evaluate("pasted") == f"{url}/t/{code}"


def test_the_host_is_told_when_play_is_not_being_saved(server, new_page):
    host = new_page()
    code = host_a_table(host, server.url)
    warning = host.get_by_text("Play is not being saved")
    room = server.site.directory.rooms[code]
    server.call(room.set_saving, False)
    expect(warning).to_be_in_viewport()
    server.call(room.set_saving, True)
    expect(warning).to_be_hidden()


def test_from_the_home_page_to_the_deal_by_keyboard_alone(server, new_page):
    page = new_page("tv")
    page.goto(server.url)
    keys = page.keyboard

    def press(target, key="Enter"):
        tab_to(page, target)
        keys.press(key)

    press(button(page, "Play with friends"))
    press(places(page).get_by_role("button"))
    tab_to(page, page.get_by_label("Name", exact=True))
    keys.type("Ana\n")
    keys.press("Escape")
    for seated in (2, 3):
        press(button(page, "Add a player"))
        press(button(page, "Add a bot: Easy"))
        expect(places(page)).to_have_count(seated)
    keys.press("Enter")
    tab_to(page, page.get_by_label("Their name"))
    keys.type("Ben\n")
    expect(places(page)).to_have_count(4)
    press(button(page, "Change"))
    press(button(page, "Snap"))
    press(page.get_by_label("Normal"), "ArrowRight")

    press(button(page, "House rules"))
    press(page.get_by_role("checkbox", name="Sandwich", exact=True), "Space")
    press(page.get_by_text("Make your own pattern"))
    press(button(page, "Pick 9"))
    press(page.get_by_label("Call it"))
    keys.press("Escape")
    expect(button(page, "House rules")).to_be_focused()
    expect(slaps_shown(page)).to_have_text(["Double", "Sandwich", "9"])

    keys.press("Escape")
    press(button(page, "Settings"))
    press(switch(page, "Hints"), "Space")
    keys.press("Escape")
    press(button(page, "Deal"))
    expect(button(page, "Slap, Ben")).to_be_visible()
    table = server.table(code_of(page))
    assert [player.bot or player.name for player in table.players] == ["Ana", "easy", "easy", "Ben"]
    assert (table.rules.base, table.options.pace, table.options.hints) == ("snap", "fast", True)
