"""People at a table in real browsers, while the test says when time passes."""

from contextlib import ExitStack

from playwright.sync_api import expect

from support.chromium import HANDS
from support.links import delayed_in_thread
from tests.browser.stalling import Line
from tests.browser.table_steps import code_of, expect_running, expect_top, next_frame, send, slap_on
from tests.game_clock import GameClock

# The call is brief, so a busy machine could miss it. This keeps each one that was drawn.
KEEP_CALLS = """new MutationObserver((changes) => {
  const log = document.getElementById("call-log");
  for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
    if (!node.matches?.(".news")) continue;
    const line = log.appendChild(node.querySelector("p").cloneNode(true));
    line.title = node.querySelector(".photo-line")?.getAttribute("aria-label") ?? "";
  }
}).observe(document, { subtree: true, childList: true });
addEventListener("DOMContentLoaded", () => {
  const log = Object.assign(document.createElement("div"), { id: "call-log", hidden: true });
  document.body.append(log);
});"""


class Evening:
    """One table, and the devices that come to it. Ana is the host.

    The steps that take a page work at whichever table that page is at.
    """

    def __init__(self, server, new_page):
        self.server = server
        self.new_page = new_page
        self.links = ExitStack()

    def host(self, rules="slapjack", options=None, bots=(), **device):
        self.table = self.server.make_table(
            name="Ana",
            rules={"base": rules} if isinstance(rules, str) else rules,
            options={"pace": "fast", "flip_for": False} | (options or {}),
            bots=list(bots),
        )
        self.ana = self.visit(token=self.table.token, **device)
        return self.ana

    def device(self, script=None, own_clock=False, **device):
        """A new page, whose calls are kept and whose hands can be timed.

        It runs `script` before each load. With `own_clock`, `page.clock` can hurry or stop it.
        """
        page = self.new_page(**device)
        if script:
            page.context.add_init_script(script)
        if own_clock:
            page.clock.install()
        page.context.add_init_script(path=HANDS)
        page.context.add_init_script(KEEP_CALLS)
        return page

    def origin(self, link=None, host="127.0.0.1", line=None):
        port = line.port if line else self.server.port
        if link:
            port = self.links.enter_context(delayed_in_thread(port, link))
        return f"http://{host}:{port}"

    def visit(self, path="", token=None, link=None, host="127.0.0.1", line=None, **device):
        page, origin, code = self.device(**device), self.origin(link, host, line), self.table.code
        if token:
            page.goto(f"{origin}/healthz")
            remember = "import('/static/core/tables.js').then((m) => m.rememberTable(...kept))"
            page.evaluate(f"(kept) => {remember}", [code, token])
        page.goto(f"{origin}/t/{code}{path}")
        expect(page.locator("body[data-view]")).to_be_attached()
        return page

    def new_line(self):
        """A line to the server that can be stalled, to `visit` through."""
        return self.links.enter_context(Line(self.server.port))

    def guest(self, name, **device):
        page = self.visit(**device)
        self.sit(page, name)
        return page

    def sit(self, page, *names):
        for name in names:
            send(page, "sit", name=name)
            expect(page.locator("#lobby-view").get_by_text(name).first).to_be_visible()

    def stack(self, hands, first=0):
        self.server.stack_deck(self.table.code, hands, first)

    def clock(self, page=None):
        return GameClock(self.server, code_of(page) if page else self.table.code)

    def deal(self, hands=None, first=0):
        if hands:
            self.stack(hands, first)
        with self.clock().dealing():
            send(self.ana, "start")
        self.count_down(self.ana)

    def count_down(self, page):
        """After a deal or a resume that has been asked for."""
        self.clock(page).count_down()
        expect_running(page)

    def flip(self, page, card=None, by=None):
        """Once it is a person's turn. `by` is another way to press than a click on Flip."""
        with self.clock(page).flipping() as showing:
            self._expect_showing(page, showing)
            by() if by else page.locator(".flip.ready").click()
        if card:
            expect_top(page, card)

    def slap(self, page, seat=0, by=None):
        """At once. A pile that is won stays up until `take_pile` or the next flip."""
        with self.clock(page).slapping(seat) as showing:
            self._expect_showing(page, showing)
            by() if by else page.locator(f'.slap[data-seat="{seat}"]').click()

    def take_pile(self, page=None):
        self.clock(page).take_pile()

    def win_pile(self, page, seat=0, by=None):
        self.slap(page, seat, by)
        self.take_pile(page)

    def watch_to_the_end(self, page):
        """A long game, a few cards at a time, so the table is never far ahead of the page."""
        clock = self.clock(page)
        while clock.stage != "over":
            self._expect_showing(page, clock.showing)
            clock.play_cards(25)

    def race(self, card, times):
        """The next card is flipped, and each page slaps it after exactly its time in ms."""
        for page, ms in times.items():
            slap_on(page, card, ms)
        self.clock(next(iter(times))).flip_and_wait(max(times.values()))

    @staticmethod
    def _expect_showing(page, showing):
        expect(page.locator(".stage")).to_have_attribute("data-showing", str(showing))
        next_frame(page)
