"""A device that is past its short first game."""

from playwright.sync_api import FrameLocator, Page

_WELCOMED = """() => {
  const kept = JSON.parse(localStorage["slapdeck.home"] ?? "{}");
  localStorage["slapdeck.home"] = JSON.stringify({ ...kept, version: 1, welcomed: true });
}"""


def have_played(home: Page | FrameLocator) -> None:
    """On the home page, before Play, which then starts the real game."""
    home.locator(".ways").evaluate(_WELCOMED)
