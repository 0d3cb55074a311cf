"""A rush for one player, on the page's fake clock."""

from datetime import UTC, date, datetime, timedelta
from itertools import accumulate

from playwright.sync_api import expect

from slapdeck.protocol import RushSlap
from slapdeck.rush.daily import daily_rush
from slapdeck.rush.link import Run, write_link

DAY = date(2027, 1, 5)
RUSH = daily_rush(DAY)
PATTERNS = [at for at, card in enumerate(RUSH.cards) if card.patterns]
PLAIN = [at for at, card in enumerate(RUSH.cards) if len(card.pile) > 1 and not card.patterns]
COUNTDOWN_MS = 2100
FRAME_MS = 16


def link_to(slaps, day=DAY, **run):
    """To a run on the day's cards. `slaps` gives the time for each card that was slapped."""
    made = [RushSlap(card, ms) for card, ms in sorted(slaps.items())]
    return write_link(Run(RUSH, made, day=day, **run))


def stop_the_clock(page, day=DAY):
    noon = datetime(day.year, day.month, day.day, 12, tzinfo=UTC)
    page.clock.install(time=noon - timedelta(hours=1))
    page.clock.pause_at(noon)


class Minute:
    """Presses the button, and then lets the cards come. `within` is the app's frame, if any."""

    def __init__(self, page, button="Start the minute", first_card=0, within=None):
        self._page, self._now = page, 0
        beats = (card.ms for card in RUSH.cards[first_card:])
        self._due = dict(enumerate(accumulate(beats, initial=COUNTDOWN_MS), first_card))
        (within or page).get_by_role("button", name=button).click()
        expect((within or page).locator(".countdown")).to_have_text("3")

    def until(self, card, ms=FRAME_MS):
        self._page.clock.run_for(self._due[card] + ms - self._now)
        self._now = self._due[card] + ms

    def slap(self, card, ms):
        self.until(card, ms)
        self._page.keyboard.press("Space")

    def finish(self):
        self.until(len(RUSH.cards), 2000)
        # The results keep a drumming hand off for a moment.
        expect(self._page.locator("#results .panel")).to_be_visible()
        self._page.clock.run_for(1000)


def number_in(locator):
    return int("".join(filter(str.isdecimal, locator.text_content())))
