"""Views: one page, shown the messages that a `Scene` has recorded. No game runs behind it."""

from pathlib import Path
from random import Random
from unittest.mock import patch
from urllib.parse import urljoin

import msgspec
import pytest
from playwright.sync_api import expect

from slapdeck.protocol import ClientMessage, Play
from tests.serving import Server
from tests.table.scene import ANA

RECORDED_HOST = Path(__file__).with_name("recorded-host.js")
TWO_FRAMES_MS = 34
LONGEST_LINGER_MS = 3000
HANDS_OFF_MS = 1000


class View:
    """The page's own timers stand still, but for two frames after each card, and in `wait`."""

    def __init__(self, page, scene, person):
        self.page = page
        self.person = person
        self._scene = scene
        self._inbox = scene.inboxes[person]
        self._shown = 0
        self._taken = 0

    def _take_news(self):
        news, self._shown = self._inbox[self._shown :], len(self._inbox)
        return news

    def _say(self, message):
        self.page.evaluate("(text) => recorded.say(text)", msgspec.json.encode(message).decode())

    def hear(self):
        """As `catch_up`, but no time passes, so nothing is drawn yet."""
        for message in self._take_news():
            self._say(message)

    def catch_up(self):
        """Show all that the person has been told since the last time."""
        news = self._take_news()
        for message in news:
            self._say(message)
            if isinstance(message, Play) or message is news[-1]:
                self.wait(TWO_FRAMES_MS)
        return self.page

    def see_the_end(self):
        """Catch up with a game that is over, and wait until its results can be pressed."""
        self.catch_up()
        self.wait(LONGEST_LINGER_MS)
        expect(self.page.locator("body")).to_have_attribute("data-view", "over")
        self.wait(HANDS_OFF_MS)
        return self.page

    def take_sent(self):
        """What the page has said since the last time, each with its time on the page's clock."""
        said = self.page.evaluate("recorded.sent.map((each, n) => [recorded.sentAt[n], each])")
        new, self._taken = said[self._taken :], len(said)
        return [(at, msgspec.convert(message, ClientMessage)) for at, message in new]

    def relay(self, ms=TWO_FRAMES_MS):
        """Tell the scene what the page has said, let it run this long, and show what came of it."""
        for _, message in self.take_sent():
            self._scene.send(self.person, message)
        self._scene.wait(ms)
        return self.catch_up()

    def answer(self):
        """The table hears what the page has asked since the last time, and refuses none of it."""
        for _, message in self.take_sent():
            assert self._scene.send(self.person, message) is None
        return self.catch_up()

    def wait(self, ms):
        self.page.clock.run_for(ms)

    def thaw(self):
        """Let the page's time run from now on, as axe needs."""
        self.page.clock.resume()
        return self.page

    @property
    def sent(self):
        """What the page has said to the table."""
        return self.page.evaluate("recorded.sent")


@pytest.fixture(scope="module")
def empty_page_url(tmp_path_factory):
    """A server hands out the page and its files, and is told nothing."""
    server = Server(data_dir=tmp_path_factory.mktemp("data"))
    with patch("slapdeck.host.codes.secrets", Random(0)):
        table = server.make_table()
    yield table.url
    server.stop()


@pytest.fixture
def view(empty_page_url, new_page):
    """`view(scene, person)` is that person's screen, caught up.

    `path` may be "/screen", and `script` is run before the page loads.
    """

    def open_view(scene, person=ANA, path="", script=None, **device):
        page = new_page(**device)
        page.add_init_script(path=RECORDED_HOST)
        if script:
            page.add_init_script(script)
        page.clock.install(time=0)
        page.clock.pause_at(3600)
        page.goto(empty_page_url + path)
        shown = View(page, scene, person)
        expect(shown.catch_up().locator("body[data-view]")).to_be_attached()
        return shown

    return open_view


@pytest.fixture
def plain_page(empty_page_url, new_page):
    """A page with no table, to call our modules in."""
    page = new_page()
    page.goto(urljoin(empty_page_url, "/rules/snap"))
    return page
