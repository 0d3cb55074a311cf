"""A party's door, its host's controls, and its rarer moments."""

from playwright.sync_api import expect

from slapdeck.party.party_table import PartyTable
from tests.browser.gamepad_steps import LOWER, PLUG, SET
from tests.browser.party_steps import REACT, Gathered, expect_view, keep_pictures
from tests.browser.table_steps import TOP_CARD, button, expect_ending, next_frame

KEEP_SENT = """window.sent = [];
const { send } = WebSocket.prototype;
WebSocket.prototype.send = function (data) { sent.push(data); send.call(this, data); };"""
BE_ANA = """import("/static/core/people/players.js").then((it) =>
    it.changeHousehold({ people: [{ id: "a", name: "Ana", animal: "whale" }], playing: "a" }))"""
LEAST_LETTERS = """(names) => {
  const box = document.querySelector(".party-crowd").getBoundingClientRect();
  const fits = (name) => name.scrollWidth <= name.clientWidth + 1
    && name.getBoundingClientRect().bottom <= Math.min(box.bottom + 1, innerHeight);
  const size = (name) => (fits(name) ? parseFloat(getComputedStyle(name).fontSize) : 0);
  return Math.min(...names.map(size));
}"""


def test_a_class_keeps_its_names_to_itself_and_fits_the_screen(evening):
    party = Gathered(evening)
    screen, ana = party.screen, party.visit(script=KEEP_SENT)
    button(screen, "Open to my home network").click()
    ana.evaluate(BE_ANA)
    ana.reload()
    expect(button(ana, "whale")).to_have_attribute("aria-pressed", "true")
    expect(ana.get_by_role("textbox")).to_have_count(0)
    button(ana, "Join the party").click()
    names = screen.locator(".party-crowd bdi")
    expect(names).to_have_count(1)
    expect(ana.locator(".party-waiting .party-name")).to_have_text(names.text_content())
    assert "Ana" not in str(ana.evaluate("sent"))

    for count, least_px in [(2, 28), (26, 16), (100, 11)]:
        party.fill_with(count - names.count())
        expect(names).to_have_count(count)
        screen.evaluate("document.getAnimations().forEach((each) => each.finish())")
        next_frame(screen)
        keep_pictures(screen, f"screen-lobby-{count}")
        assert names.evaluate_all(LEAST_LETTERS) >= least_px

    button(ana, "Change or leave").click()
    button(ana, "Leave the party").click()
    expect_view(ana, "joining")
    expect(names).to_have_count(99)


def test_the_host_minds_the_door_and_hands_the_controls_to_a_phone(evening, assert_accessible):
    party = Gathered(evening, nicknames=False)
    screen, ana, ben = party.screen, party.join("Ana"), party.join("Ben")
    assert '"name":"Ana"' in ana.evaluate("localStorage['slapdeck.people']")
    button(screen, "Open to my home network").click()
    button(screen, "Host’s controls").click()
    screen.get_by_role("switch", name="Lock the party").check()
    button(screen, "Remove Ben").click()
    button(screen, "Remove").click()
    expect_ending(ben, "The host has removed you")
    keep_pictures(ben, "removed")
    keep_pictures(screen, "screen-controls")
    assert_accessible(screen)
    expect_ending(party.visit(), "This party is locked")
    button(screen, "Let Ben in").click()
    expect(button(screen, "Remove Ben")).to_be_visible()
    expect_view(ben, "lobby")

    button(screen, "Give Ana the controls").click()
    button(screen, "Yes").click()
    button(ana, "Settings").click()
    ana.get_by_role("radio", name="20").check()
    keep_pictures(ana, "settings")
    button(ana, "Done").click()
    expect(screen.locator(".party-hall-head")).to_contain_text("20 minutes")
    expect(ana.locator(".invite-qr")).to_be_visible()
    keep_pictures(ana, "waiting-host")
    button(ana, "Start").click()
    expect(ben.get_by_text("Round 1 of 9")).to_be_visible()
    expect(screen.locator(".party-code:visible")).to_have_count(0)

    button(ana, "Host’s controls").click()
    keep_pictures(ana, "controls")
    button(ana, "End the party").click()
    button(ana.get_by_role("alertdialog"), "End the party").click()
    expect_view(ben, "lobby")

    other_tab = ben.context.new_page()
    other_tab.goto(party.url)
    expect_ending(other_tab, "This party is open in another tab")
    button(other_tab, "Play here").click()
    expect_ending(ben, "This party is open in another tab")


def test_a_remote_starts_and_resumes_a_party_that_was_restarted(evening):
    party = Gathered(evening, allow=["WebSocket", "ERR_CONNECTION"])
    screen, ana = party.screen, party.join(allow=["WebSocket", "ERR_CONNECTION"])
    party.fill_with(1)
    expect(screen.locator(".party-crowd li")).to_have_count(2)

    def press_ok_on(name):
        screen.keyboard.press("Enter")
        expect(button(screen, name)).to_be_focused()
        screen.keyboard.press("Enter")

    press_ok_on("Start")
    expect_view(ana, "intro")
    evening.server.stop()
    expect(ana.get_by_text("Connection lost. Reconnecting…")).to_be_visible()
    evening.server.start()
    expect(screen.locator(".party-paused")).to_contain_text("The server has restarted")
    expect(ana.locator(".party-paused")).to_contain_text("The server has restarted")
    keep_pictures(ana, "restarted")
    keep_pictures(screen, "screen-restarted")
    press_ok_on("Resume")
    expect(ana.locator(".party-paused")).to_be_hidden()


def test_a_latecomer_watches_a_game_end_early_and_be_dealt_again(evening, monkeypatch):
    deal = PartyTable.deal

    def deal_the_bot_the_jacks(table, seconds, now):
        table.stack_deck(["2C", "3C", "JS JH"], 2)
        return deal(table, seconds, now)

    monkeypatch.setattr(PartyTable, "deal", deal_the_bot_the_jacks)
    party = Gathered(evening)
    ana, _ = party.join(), party.join()
    button(party.screen, "Start").click()
    expect_view(ana, "intro")
    party.skip_to("tables")
    late = party.join()
    expect(late.get_by_text("You are watching, and will play in the next round.")).to_be_visible()
    expect(button(late, "Join in")).to_have_count(0)
    button(ana, "Menu").click()
    expect(ana.get_by_role("dialog")).to_contain_text("Rules of")
    for table_only in ("Stop playing", "Add a player here", "Host’s controls"):
        expect(ana.get_by_role("dialog").get_by_text(table_only)).to_be_hidden()
    ana.keyboard.press("Escape")
    keep_pictures(late, "table-watching")

    party.clock.play_to_the_end()
    winner = party.programme.round.followed.players[2].name
    for page in (ana, late, party.screen):
        expect(page.locator(".party-ending h2")).to_have_text(f"{winner} won")
    keep_pictures(ana, "table-ended")
    evening.server.run_until(lambda: party.clock.stage == "countdown")
    expect(ana.locator(".party-ending")).to_be_hidden()
    expect(ana.locator(".pause-overlay.counting")).to_be_visible()


def test_a_host_with_one_device_plays_on_it_and_makes_it_the_screen_again(evening):
    party = Gathered(evening)
    page = party.screen
    button(page, "Play on this device").click()
    button(page, "Join the party").click()
    expect_ending(page, "You are in!")
    assert page.url == party.url
    button(page, "More ways to invite").click()
    button(page, "Make this device the big screen").click()
    expect(page.get_by_text("Waiting for players…")).to_be_visible()
    expect(button(page, "Start")).to_be_visible()


def test_a_gamepad_slaps_in_a_rush(evening):
    party = Gathered(evening)
    ana = party.join()
    party.fill_with(1)
    ana.evaluate(PLUG, 0)
    button(party.screen, "Start").click()
    expect_view(ana, "intro")
    party.reach("rush")
    card = party.flip_to_a_pattern()
    party.server.advance(300)
    expect(ana.locator(f".rush {TOP_CARD}")).to_have_attribute("data-card", card)
    next_frame(ana)
    ana.evaluate(REACT)
    ana.evaluate(SET, [0, LOWER, True])
    expect(ana.locator(".rush .news.right")).to_contain_text("Jack!")
