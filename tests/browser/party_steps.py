"""A party in real browsers, while the test says when time passes."""

from pathlib import Path

from playwright.sync_api import expect

from slapdeck import protocol as m
from tests.browser.table_steps import TOP_CARD, next_frame, send
from tests.browser.tour_steps import PICTURES
from tests.game_clock import GameClock

PHONES = [(360, 640), (390, 844), (844, 390)]
SCREENS = [(1366, 768), (1920, 1080)]
VIEWS = {"tables": "playing"}
# A hand that lands sooner than any reaction is taken to be meant for the card before.
REACT = "new Promise((done) => setTimeout(done, 150))"


class PartyClock(GameClock):
    """For the table that the big screen follows."""

    @property
    def _table(self):
        return self._server.table(self._code).programme.round.followed


class Gathered:
    """One party, its big screen, and the phones that come to it."""

    def __init__(self, evening, allow=(), **new):
        self._evening, self.server = evening, evening.server
        self.screen = evening.device(size=SCREENS[0], allow=allow)
        made = self.screen.request.post(f"{self.server.url}/api/parties", data=new).json()
        self.code, self.url = made["code"], f"{self.server.url}/t/{made['code']}"
        self.screen.goto(f"{self.server.url}/healthz")
        self.screen.evaluate(f"window.name = 'slapdeck {self.code}/screen {made['token']}'")
        self.screen.goto(f"{self.url}/screen")
        expect_view(self.screen, "lobby")
        self.clock = PartyClock(self.server, self.code)

    @property
    def programme(self):
        return self.server.table(self.code).programme

    def visit(self, **device):
        page = self._evening.device(**device)
        page.goto(self.url)
        expect(page.locator("body[data-view]")).to_be_attached()
        return page

    def join(self, name=None, **device):
        page = self.visit(**device)
        if name:
            page.locator(".party-joining input").fill(name)
        page.locator(".party-joining .primary").click()
        expect(page.locator(".party-joining")).to_be_hidden()
        return page

    def fill_with(self, count):
        """Players who have no page, and never slap."""

        def come():
            room = self.server.site.directory.rooms[self.code]
            party, now = room.gathering, self.server.clock.now()
            for _ in range(count):
                member, _ = party.admit(m.Hello(party=True), now)
                room.run(party.receive, member, m.Sit(""), now)

        self.server.call(come)

    def make_host(self, name):
        (guest,) = (each for each in self.programme.guests.players if each.name == name)
        send(self.screen, "make_host", member=guest.id)

    def reach(self, stage):
        self.server.wait_until(lambda: not self.programme.unsaved)
        self.server.run_until(lambda: self.programme.stage == stage)

    def skip_to(self, stage):
        """With the big screen's button."""
        while self.programme.stage != stage:
            self.server.wait_until(lambda: not self.programme.unsaved)
            step, now = self.programme.step, self.programme.stage
            expect_view(self.screen, VIEWS.get(now, now))
            self.screen.locator(".party-host-buttons button:nth-child(2):visible").press("Enter")
            self.server.wait_until(lambda step=step: self.programme.step != step)
        expect_view(self.screen, VIEWS.get(stage, stage))

    def flip_to_a_pattern(self):
        """Gives its top card. The server's clock then stands where a hand might land."""
        playing = self.programme.round
        cards, sent = playing.rush.cards, len(playing._sent)
        wanted = next(at for at in range(sent, len(cards)) if cards[at].patterns)
        self.server.run_until(lambda: len(playing._sent) > wanted)
        return cards[wanted].pile[-1]

    def slap_a_pattern(self, *pages):
        """With real taps, each a little slower than the one before."""
        card = self.flip_to_a_pattern()
        self.server.advance(300)
        for page in pages:
            expect(page.locator(f".rush {TOP_CARD}")).to_have_attribute("data-card", card)
            next_frame(page)
        pages[-1].evaluate(REACT)
        for page in pages:
            score = page.locator(".rush-score").text_content()
            self.server.advance(40)
            page.locator(".rush .pad .slap").click()
            expect(page.locator(".rush-score")).not_to_have_text(score)


def expect_view(page, view):
    expect(page.locator("body")).to_have_attribute("data-view", view)


def keep_pictures(page, name):
    """At every size that such a device may have, if pictures are wanted."""
    if not PICTURES:
        return
    usual = page.viewport_size
    for width, height in SCREENS if page.url.endswith("/screen") else PHONES:
        page.set_viewport_size({"width": width, "height": height})
        next_frame(page)
        path = Path(PICTURES, "party", f"{name}-{width}x{height}.png")
        page.screenshot(path=path, animations="disabled")
    page.set_viewport_size(usual)
