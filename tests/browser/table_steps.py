"""What players see at a table, and what they do there that needs no time to pass."""

import re

from playwright.sync_api import expect

AT_A_TABLE = re.compile(r"/t/(\w+)")
TOP_CARD = ".pile-cards:not([aria-hidden]) > [data-card]:last-child"
PRESS_KEY = """([fields, overrides]) => {
  const event = new KeyboardEvent("keydown", fields);
  for (const [name, value] of Object.entries(overrides)) {
    Object.defineProperty(event, name, { value });
  }
  document.activeElement.dispatchEvent(event);
}"""


def code_of(page):
    page.wait_for_url(AT_A_TABLE, wait_until="commit")
    return AT_A_TABLE.search(page.url)[1]


def press_key(page, key, code, **overrides):
    """A key as some other keyboard sends it, which Playwright's own cannot."""
    page.evaluate(PRESS_KEY, [{"key": key, "code": code, "bubbles": True}, overrides])


def expect_running(page):
    expect(page.locator(".stage[data-showing]:has(.pause-overlay[hidden])")).to_be_visible()
    _let_the_buttons_follow(page)


def send(page, kind, **fields):
    page.evaluate("(message) => hands.send(message)", {"type": kind, **fields})


def expect_top(page, card):
    expect(page.locator(TOP_CARD)).to_have_attribute("data-card", card)
    _let_the_buttons_follow(page)


def _let_the_buttons_follow(page):
    """They come a frame after the picture."""
    next_frame(page)


def next_frame(page):
    """Wait until a whole frame has been drawn."""
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def slap_on(page, card, ms):
    """Slap exactly this long after the page draws that card."""
    page.evaluate("([card, ms]) => hands.slapOn(card, ms)", [card, ms])


def called(page, text):
    """Wait for a call with this text, and give all of its words."""
    line = page.locator("#call-log p").filter(has_text=text).last
    expect(line).to_be_attached()
    return line.text_content()


def finish_line(page, name):
    """Wait for a finish line with this player on it, and give everybody's times."""
    return page.locator(f'#call-log p[title*="{name} "]').last.get_attribute("title")


def expect_counts(page, *counts):
    expect(page.locator(".stage .seat .count b")).to_have_text([str(count) for count in counts])


def plate(page, seat):
    return page.locator(".stage .seat").nth(seat)


def expect_ending(page, headline):
    expect(page.get_by_role("heading", level=1)).to_have_text(headline)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def keep_frames(page):
    """Gives a function that tells when the page drew its latest card, on its own clock."""
    page.evaluate("hands.onShowing(({ frame }) => { window.lastFrame = frame; })")
    return lambda: page.evaluate("lastFrame")
