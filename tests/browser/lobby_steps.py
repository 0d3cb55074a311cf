"""What players do on the way to a game, for the home page, lobby and editor tests."""

from playwright.sync_api import expect

from support.links import Link
from support.returning import have_played
from tests.browser.table_steps import button, code_of

ONE_SLAP = {"base": "slapjack", "slap_limit": 1}
SLOW = Link(200)
MINOR_GAMES = ("Snap", "Beggar-my-neighbour")
OWN_NAME = """() => import(document.querySelector("script[src$='shell/main.js']").src
    .replace("shell/main", "core/people/players")).then(({ ownPlayer }) => ownPlayer().name)"""


def switch(scope, name):
    return scope.get_by_role("switch", name=name)


def region(page, name):
    return page.get_by_role("region", name=name, exact=True)


def places(page):
    return page.locator(".place:visible")


def names(page):
    return places(page).locator("strong")


def rename(page, name, answer="Somebody else"):
    """By a tap on one's own animal. A device that had a name asks whose the new one is."""
    had_a_name = page.locator("body").evaluate(OWN_NAME)
    dialog = _open(page, ".room .own button >> nth=0")
    dialog.locator(".entry-row input").fill(name)
    dialog.locator(".entry-row input").press("Enter")
    if had_a_name:
        button(page, answer).click()
    expect(page.locator(".room .own strong").first).to_have_text(name)
    close_dialogs(page)


def host_a_table(page, url, name="Ana"):
    """Sets up a table from the home page, and returns its code."""
    page.goto(url)
    button(page, "Play with friends").click()
    expect(names(page)).to_have_count(1)
    if names(page).inner_text() != name:
        rename(page, name)
    expect(names(page)).to_have_text([name])
    return code_of(page)


def watch(page, url, code):
    page.goto(f"{url}/t/{code}")
    expect(button(page, "Sit down")).to_be_visible()
    return page


def sit_down(page, url, code, name):
    field = watch(page, url, code).get_by_label("Your name")
    before = field.input_value()
    field.fill(name)
    button(page, "Sit down").click()
    if before not in (name, ""):
        button(page, "Somebody else").click()
    expect(button(page, "Sit down")).to_be_hidden()
    return page


def unfold(scope, title):
    scope.locator("summary").filter(has_text=title).click()


def close_dialogs(page):
    """Back to the lobby's face, in any language."""
    page.locator("dialog[open]").evaluate_all("(all) => all.reverse().forEach((d) => d.close())")


def _open(page, opener):
    """From wherever in the lobby the page is. Returns the dialog."""
    expect(page.locator(opener)).to_be_visible()
    close_dialogs(page)
    page.locator(opener).click()
    dialog = page.locator("dialog[open]").first
    expect(dialog).to_be_visible()
    return dialog


def open_game(page):
    """The rules and, for the host, the games, the pace, the limits and the way to the editor."""
    return _open(page, ".lobby-game > button")


def open_options(page):
    """Behind "Settings": the switches, the deck, the seat order, the watchers and the score."""
    return _open(page, ".open-settings")


def open_invitation(page):
    """The link, the internet, the firewall and the big screen."""
    return _open(page, ".invite-more")


def open_free_chair(page):
    """Bots, and more players on this device."""
    return _open(page, ".free-chair")


def add_bot(page, level="Easy"):
    dialog = open_free_chair(page)
    before = places(page).count()
    button(dialog, f"Add a bot: {level}").click()
    expect(places(page)).not_to_have_count(before)


def add_player(page, name):
    """On this device."""
    dialog = open_free_chair(page)
    dialog.get_by_label("Their name").fill(name)
    button(dialog, "Add").click()
    expect(names(page).last).to_have_text(name)


def remove_bot(page, name):
    button(_open(page, f".room .place-face:has-text('{name}')"), "Remove from the table").click()


def pick_game(page, title):
    """In the lobby."""
    button(open_game(page), title).click()
    close_dialogs(page)


def play_bots(page, title):
    """From the home page. The real game, even on a new device. Returns the table's code."""
    have_played(page)
    if title in MINOR_GAMES:
        page.locator("#more > summary").click()
    button(page, f"Play {title}").click()
    return code_of(page)


def open_host_controls(page):
    """During a game."""
    button(page, "Menu").click()
    unfold(page, "Host’s controls")


def open_editor(page):
    button(open_game(page), "House rules").click()
    editor = page.get_by_role("dialog", name="House rules")
    expect(editor).to_be_visible()
    return editor


def make_pattern(editor, cards, name):
    for card in cards:
        button(editor, f"Pick {card}").click()
    editor.get_by_label("Call it").fill(name)
    button(editor, "Add pattern").click()


def slaps_shown(page):
    return page.get_by_role("list", name="Slap on").get_by_role("listitem")


def deal(host):
    """As far as the countdown, which lasts until the server's clock is moved."""
    close_dialogs(host)
    button(host, "Deal").click()
    expect(host.get_by_role("region", name="The game").locator(".pile")).to_be_visible()


def play_to_the_end(evening, hands=("JC 2D", "5H")):
    """Ana wins a game of ONE_SLAP."""
    evening.deal(hands)
    evening.flip(evening.ana, "JC")
    evening.win_pile(evening.ana)


def go_out_among_bots(evening):
    """At Slapjack with two bots, Ana plays her only card, and slaps it."""
    evening.deal(["2C", "3C " * 40, "4C " * 40])
    evening.flip(evening.ana, "2C")
    evening.slap(evening.ana)


def go_away(evening, page, seat):
    """To another page, and the table has noticed."""
    table = evening.server.table(code_of(page))
    page.goto(f"{evening.server.url}/healthz")
    evening.server.wait_until(lambda: not table.players[seat].member.present)


def keep_notes(page):
    """Notes pass quickly. This returns a function that lists all of them from now on."""
    page.evaluate(
        """() => {
          window.notes = [];
          new MutationObserver((changes) => notes.push(...changes
            .flatMap(({ addedNodes }) => [...addedNodes])
            .filter((node) => node.matches?.(".toast")).map((node) => node.textContent))
          ).observe(document.body, { subtree: true, childList: true });
        }"""
    )
    return lambda: page.evaluate("notes")


def centre_of(target):
    target.scroll_into_view_if_needed()
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tab_to(page, target):
    """Presses Tab until `target` has the focus."""
    expect(target).to_be_visible()
    handle = target.element_handle()
    for _ in range(120):
        if handle.evaluate("element => element === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {target}")


def assert_fits(page):
    """Nothing makes the page, or an open dialog, scroll sideways."""
    too_wide = page.evaluate(
        """() => [document.documentElement, ...document.querySelectorAll("dialog[open]")]
            .filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.tagName)"""
    )
    assert too_wide == []
