"""The offline app's memory over many games.

Chromium keeps a copy of every response while a debugger is attached, which would look like a leak.
So the page plays by itself, and is attached to only between spells of games.
"""

import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import Browser, Page, Playwright

from support.app_steps import LONGEST_GAME_MS, PLAYER, hurry, inside, wait_until_offline_ready
from support.chromium import FLAGS, WHOLE_BROWSERS
from support.file_host import FileHost
from support.programs import find
from support.returning import have_played

SPEED = 60
_SIGNAL = "licences.txt"
_PLAY_GAMES = """([games, signal]) => void (async () => {
  const found = (selector) => new Promise((resolve) => {
    const look = setInterval(() => {
      const frame = document.querySelector("iframe:not(.loading)");
      const element = frame?.contentDocument.querySelector(selector);
      if (element) resolve(element, clearInterval(look));
    }, 30);
  });
  for (let game = 0; game < games; game++) {
    (await found("[data-game=slapjack] button")).click();
    window.playing = true;
    await found(".awards li");
    window.playing = false;
    (await found(".logo")).click();
    await found("#recent li");
    await (await fetch(signal, { cache: "no-store" })).text();
  }
})()"""


def _wait_for(condition: Callable[[], bool], seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError("Chromium has stopped")
        time.sleep(0.1)


@contextmanager
def _chromium(playwright: Playwright) -> Iterator[str]:
    """Gives the address to attach to."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = [
            find(*WHOLE_BROWSERS, "chromium-headless-shell") or playwright.chromium.executable_path,
            *FLAGS,
            "--headless",
        ]
        command += ["--no-sandbox", "--remote-debugging-port=0", f"--user-data-dir={profile}"]
        with subprocess.Popen([*command, "about:blank"], stderr=subprocess.DEVNULL) as process:
            try:
                port = Path(profile, "DevToolsActivePort")
                _wait_for(lambda: port.exists() and "\n" in port.read_text(), 60)
                yield f"http://127.0.0.1:{port.read_text().split()[0]}"
            finally:
                # The command may be a script, which would leave the browser running.
                for child in psutil.Process(process.pid).children():
                    child.terminate()
                process.terminate()


def _memory_of(browser: Browser, page: Page) -> dict[str, float]:
    tab = page.context.new_cdp_session(page)
    for _ in range(3):
        tab.send("HeapProfiler.collectGarbage")
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = [psutil.Process(each["id"]) for each in processes if each["type"] == "renderer"]
    return {
        "tab_mb": round(max(each.memory_full_info().uss for each in renderers) / 1e6),
        "page_heap_mb": round(tab.send("Runtime.getHeapUsage")["usedSize"] / 1e6, 1),
        "documents": tab.send("Memory.getDOMCounters")["documents"],
    }


def _wait_for_game(host: FileHost, number: int) -> None:
    def played() -> bool:
        return sum(name == _SIGNAL for name, _ in host.sent) >= number

    _wait_for(played, LONGEST_GAME_MS / 1000)


def memory_over(games: list[int], playwright: Playwright, host: FileHost) -> dict[str, object]:
    """Measured after each of those numbers of games."""
    figures: dict[str, object] = {}
    with _chromium(playwright) as address:
        for played, goal in zip([0, *games], [*games, games[-1]], strict=True):
            with closing(playwright.chromium.connect_over_cdp(address)) as browser:
                page = browser.contexts[0].pages[0]
                if played:
                    figures[f"after_game_{played}"] = _memory_of(browser, page)
                else:
                    page.goto(host.url)
                    wait_until_offline_ready(page)
                    have_played(inside(page))
                    page.evaluate(f"() => {{ {PLAYER.read_text('utf-8')} }}")
                    hurry(page, SPEED)
                page.evaluate(_PLAY_GAMES, [goal - played, _SIGNAL])
            for game in range(played, goal):
                _wait_for_game(host, game + 1)
    return figures
