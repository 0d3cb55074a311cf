"""The offline app, with its host gone: a whole game, across a reload."""

from base64 import urlsafe_b64encode

import pytest

from support.file_host import FileHost
from tests.browser.app.still_worker import COUNTDOWN, ORDER, SHORT_SLAPJACK, with_still_worker
from tests.browser.table_steps import TOP_CARD
from tests.other_browsers.starting import BROWSERS
from tools.site.build import site_files

SHARED_RULES = urlsafe_b64encode(b'{"base": "slapjack"}').decode()
NOBODYS_TURN = "return page.querySelector('.turn').textContent === ''"


@pytest.mark.parametrize("name", BROWSERS)
def test_a_game_is_played_offline_to_its_end(running, name, look):
    browser = running(name)

    def order(*words):
        browser.run(f"return ({ORDER})([...arguments])", *words)

    def count_down():
        browser.see(COUNTDOWN)
        order("count_down")

    browser.resize(520, 800)
    with FileHost(with_still_worker(site_files())) as host:
        browser.open(host.url)
        browser.see("#offline[data-state=ready]")
        browser.open("about:blank")

    browser.open(f"{host.url}#rules={SHARED_RULES}")
    browser.see(".offer")
    order("stack", *SHORT_SLAPJACK)
    browser.click("button", "Play the bots")
    # This also waits until the deal is stored. A page that left sooner would be dealt anew.
    count_down()
    browser.open("about:blank")
    browser.open(host.url)
    browser.see(".pause-overlay button", "Resume")
    look(browser, "app-paused")

    browser.click("button", "Resume")
    count_down()
    browser.click(".flip.ready")
    browser.see(f'{TOP_CARD}[data-card="2D"]')
    order("next_card")
    order("next_card")
    browser.see(f'{TOP_CARD}[data-card="JC"]')
    browser.click(".pad .slap")
    browser.wait(NOBODYS_TURN)
    order("play_to_the_end")
    browser.see(".ending h1", "Fox wins")
    browser.see(".awards .now")
    look(browser, "app-over")
    browser.click("a", "Watch replay")
    browser.see(".replay-controls")
    browser.open("about:blank")
