"""Films a few seconds of a real game in Chromium, for the README.

The server's clock, the page's clock and the page's animations all stand still, and are moved on
together one frame at a time. So a slow computer makes the same film as a quick one.
"""

import argparse
import asyncio
import io
import tempfile
from pathlib import Path
from random import Random
from unittest.mock import patch

from PIL import Image
from playwright.async_api import Page, async_playwright

from slapdeck.server.running import running
from slapdeck.server.settings import Settings
from slapdeck.server.site import Site
from slapdeck.table.table import Table
from support.chromium import FLAGS, HANDS, WHOLE_BROWSERS
from support.clock import ManualClock
from support.programs import find

FILM = Path(__file__).parents[1] / "docs" / "play.webp"
MOST_BYTES = 1_000_000
WIDTH, HEIGHT = 840, 560
FRAME_MS = 40
PACKING = {"quality": 75, "method": 4, "minimize_size": True}
LEAD_IN_MS, LENGTH_MS = 400, 7120

SEED = 1
TABLE = {
    "name": "Ana",
    "rules": {"base": "ratscrew"},
    "bots": ["medium", "medium", "easy"],
    "start": True,
}
OPENING = ["4C", "9H", "2S", "QS", "5D", "QH"]
FLIPPED_BY = [0, 1, 2, 3, 0, 0]
"""The first queen gives Ana two chances, and her second card makes a sandwich."""
FLIP_MS, SLAP_MS = 760, 560

PLAY = """([last, flipMs, slapMs]) => {
  let slapped = false;
  hands.onShowing(({ card, frame }) => {
    if (slapped) return;
    slapped = card === last;
    if (slapped) hands.slapAt(frame + slapMs, slapMs);
    else setTimeout(() => hands.press(".flip.ready"), flipMs);
  });
}"""
# The table answers in order, so its `here` follows all that it had to say.
KNOCKING = """window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    window.knock = () => new Promise((done) => {
      const hear = ({ data }) => JSON.parse(data).type === "here" && done();
      this.addEventListener("message", hear);
      this.send(JSON.stringify({ type: "knock" }));
    });
  }
};"""
MOVE_ANIMATIONS = """(ms) => {
  window.held ??= new WeakSet();
  for (const each of document.getAnimations()) {
    const time = held.has(each) ? each.currentTime + ms : 0;
    held.add(each);
    each.pause();
    if (time >= each.effect.getComputedTiming().endTime) each.finish();
    else each.currentTime = time;
  }
}"""


def hands() -> list[str]:
    """A whole deck, dealt evenly, with the opening on top."""
    deck = [rank + suit for rank in [*map(str, range(2, 11)), *"JQKA"] for suit in "CDHS"]
    rest = [card for card in deck if card not in OPENING]
    Random(SEED).shuffle(rest)
    dealt: list[list[str]] = [[] for _ in range(max(FLIPPED_BY) + 1)]
    for card, seat in zip(OPENING, FLIPPED_BY, strict=True):
        dealt[seat].append(card)
    for card in rest:
        min(dealt, key=len).append(card)
    return [" ".join(hand) for hand in dealt]


async def sit_down(page: Page, site: Site) -> None:
    """Make the table, and open it as its host with time stopped."""
    origin = f"http://127.0.0.1:{site.network.port}"
    made = await (await page.request.post(f"{origin}/api/tables", data=TABLE)).json()
    table = site.directory.rooms[made["code"]].gathering
    assert isinstance(table, Table)
    table.stack_deck(hands())

    await page.add_init_script(path=HANDS)
    await page.add_init_script(KNOCKING)
    await page.clock.install(time=0)
    await page.goto(f"{origin}/healthz")
    remember = "import('/static/core/tables.js').then((it) => it.rememberTable(code, token))"
    await page.evaluate(f"({{ code, token }}) => {remember}", made)
    await page.goto(f"{origin}/t/{made['code']}", wait_until="networkidle")
    await page.wait_for_selector(".pad .slap", state="attached")
    await page.evaluate("document.fonts.ready.then(() => {})")
    await page.clock.pause_at(await page.evaluate("Date.now() / 1000 + 1"))
    await page.evaluate(PLAY, [OPENING[-1], FLIP_MS, SLAP_MS])


async def next_frame(page: Page, clock: ManualClock) -> None:
    clock.advance(FRAME_MS)
    await page.evaluate("knock()")
    await page.clock.run_for(FRAME_MS)
    await page.evaluate("knock()")
    await page.evaluate(MOVE_ANIMATIONS, FRAME_MS)


async def shoot(data_dir: Path) -> list[Image.Image]:
    clock = ManualClock()
    frames: list[Image.Image] = []
    chromium = find("chromium-headless-shell", *WHOLE_BROWSERS)
    async with (
        running(Settings(port=0, data_dir=data_dir), clock, list) as site,
        async_playwright() as playwright,
        await playwright.chromium.launch(executable_path=chromium, args=FLAGS) as browser,
    ):
        page = await browser.new_page(viewport={"width": WIDTH, "height": HEIGHT}, locale="en-GB")
        await sit_down(page, site)
        for ms in range(-LEAD_IN_MS, LENGTH_MS, FRAME_MS):
            await next_frame(page, clock)
            if ms >= 0:
                frames.append(Image.open(io.BytesIO(await page.screenshot())))
        verdicts = await page.evaluate("[...hands.heard.values()].map((it) => it.verdict?.winner)")
        if 0 not in verdicts:
            raise SystemExit("Ana won no race, so the opening or its times need changing.")
    return frames


def main() -> None:
    parser = argparse.ArgumentParser("scripts/film", description="Film the README's picture.")
    parser.add_argument("file", nargs="?", type=Path, default=FILM, help="an animated WebP")
    file: Path = parser.parse_args().file
    with (
        tempfile.TemporaryDirectory(prefix="slapdeck-") as data_dir,
        patch("slapdeck.table.table.fair_chance", lambda: Random(SEED)),
    ):
        first, *rest = asyncio.run(shoot(Path(data_dir)))
    film = io.BytesIO()
    first.save(film, "WEBP", save_all=True, append_images=rest, duration=FRAME_MS, **PACKING)
    if film.tell() > MOST_BYTES:
        raise SystemExit(f"The film is {film.tell():,} bytes, and may be {MOST_BYTES:,}.")
    file.write_bytes(film.getvalue())
    print(f"{file}: {film.tell() // 1000} KB")


if __name__ == "__main__":
    main()
