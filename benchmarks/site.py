"""The offline app in Chromium: its size, its start, its smoothness and its memory."""

import gzip
from statistics import median
from typing import Any

from playwright.sync_api import BrowserContext, Page, sync_playwright

from benchmarks.site_memory import memory_over
from support.app_steps import (
    PLAYER,
    inside,
    tap_game,
    wait_until_offline_ready,
)
from support.chromium import launch
from support.file_host import FileHost
from support.returning import have_played
from tools.site.build import site_files
from tools.site.python import pyodide_files

_BARE = {
    "index.html": b"<script>booted = new Promise((done) => {"
    b"new Worker('boot.js', {type: 'module'}).onmessage = () => done(performance.now())})</script>",
    "boot.js": b"import {loadPyodide} from './pyodide.mjs'; await loadPyodide(); postMessage(1)",
}
# Taps Ratscrew as soon as that does anything, and notes the time of each screen after it.
_EAGER = """if (top !== window) {
  const look = setInterval(() => {
    const seen = (top.seen ??= {});
    const note = (name, selector) => {
      if (document.querySelector(selector)) seen[name] ??= top.performance.now();
    };
    const game = document.querySelector("[data-game=ratscrew] button");
    if (game?.onclick && !seen.home) game.click();
    if (game?.onclick) note("home", "body");
    note("dealt", "body[data-view=playing]");
    note("first_card", ".stage .pile-cards [data-card]");
    top.playing = true;
  }, 10);
}"""
_WATCH_TASKS = """() => {
  window.blocks = [];
  new PerformanceObserver((list) => blocks.push(...list.getEntries().map((task) => task.duration)))
    .observe({ type: "longtask" });
}"""
_BLOCK = """() => setTimeout(() => {
  for (const end = performance.now() + 70; performance.now() < end; );
})"""


def _megabytes(size: float) -> float:
    return round(size / 1e6, 2)


def _visit(context: BrowserContext, url: str, script: str = "") -> Page:
    page = context.new_page()
    page.add_init_script(script)
    page.goto(url)
    return page


def _first_visit(context: BrowserContext, host: FileHost) -> dict[str, float]:
    page = _visit(context, host.url)
    wait_until_offline_ready(page)
    have_played(inside(page))
    page.close()
    names = [name for name, _ in host.sent]
    home = next(place for place, name in enumerate(names) if name.endswith("release.json"))
    return {
        "whole_site_mb": _megabytes(sum(len(gzip.compress(each)) for each in host.files.values())),
        "first_visit_mb": _megabytes(sum(size for _, size in host.sent)),
        "home_page_kb": round(sum(size for _, size in host.sent[:home]) / 1000),
    }


def _starts(context: BrowserContext, url: str, rounds: int) -> dict[str, float]:
    times: dict[str, list[float]] = {}
    with FileHost(pyodide_files() | _BARE) as bare:
        for _ in range(rounds + 1):
            page = _visit(context, bare.url)
            found = {"bare_boot": page.evaluate("booted")}
            page.close()
            page = _visit(context, f"{url}?/", _EAGER)
            page.wait_for_function("() => window.seen?.first_card", polling=200)
            for name, ms in (found | page.evaluate("seen")).items():
                times.setdefault(name, []).append(ms)
            page.close()
    # The first round only warms both up.
    middle = {name: median(each[1:]) for name, each in times.items()}
    return {f"{name}_ms": round(ms) for name, ms in middle.items()} | {
        f"{name}_to_bare_boot": round(middle[name] / middle["bare_boot"], 2)
        for name in ("dealt", "first_card")
    }


def _smoothness(context: BrowserContext, url: str, seconds: int) -> dict[str, float]:
    page = _visit(context, f"{url}?/")
    tap_game(page, "ratscrew")
    inside(page).locator(".flip.ready, .pile-cards [data-card]").first.wait_for()
    page.evaluate(_WATCH_TASKS)
    page.evaluate("playing = true")
    page.wait_for_timeout(seconds * 1000)
    blocks = page.evaluate("blocks.splice(0)")
    # A watch that sees nothing must be shown to work.
    page.frames[1].evaluate(_BLOCK)
    page.wait_for_function("() => blocks.length")
    page.close()
    return {
        "seconds_played": seconds,
        "blocks_over_50_ms": len(blocks),
        "longest_block_ms": max(blocks, default=0),
    }


def run(quick: bool) -> dict[str, Any]:
    with FileHost(site_files()) as host, sync_playwright() as playwright:
        browser = launch(playwright)
        context = browser.new_context(viewport={"width": 390, "height": 760})
        context.add_init_script(path=PLAYER)
        figures: dict[str, Any] = {
            "size": _first_visit(context, host),
            "return_visit": _starts(context, host.url, 1 if quick else 7),
            "play": _smoothness(context, host.url, 10 if quick else 120),
        }
        browser.close()
        games = [1, 2] if quick else [10, 50, 100]
        return figures | {"memory": memory_over(games, playwright, host)}
