"""Driving the offline app in Chromium, for its benchmark and tests."""

from pathlib import Path

from playwright.sync_api import FrameLocator, Page

from support.returning import have_played

PLAYER = Path(__file__).with_name("app_player.js")
LONGEST_GAME_MS = 240_000

_HURRY = """(speed) => {
  const [now, later] = [performance.now.bind(performance), setTimeout.bind(self)];
  const since = now();
  performance.now = () => since + (now() - since) * speed;
  self.setTimeout = (act, ms = 0, ...rest) => later(act, ms / speed, ...rest);
}"""


def inside(page: Page) -> FrameLocator:
    return page.frame_locator("iframe")


def wait_until_offline_ready(page: Page) -> None:
    inside(page).locator("#offline[data-state=ready]").wait_for()


def tap_game(page: Page, base: str) -> None:
    have_played(inside(page))
    inside(page).locator(f"[data-game={base}] button").click()
    inside(page).locator(".stage").wait_for()


def hurry(page: Page, speed: float) -> None:
    """Make the table's clock run fast, so that a whole game takes seconds."""
    page.workers[-1].evaluate(_HURRY, speed)
