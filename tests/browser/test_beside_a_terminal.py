"""A terminal and a browser at one table say the same things."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from multiprocessing import resource_tracker

from playwright.sync_api import expect

from tests.browser.lobby_steps import names
from tests.browser.table_steps import (
    called,
    expect_ending,
    expect_top,
    finish_line,
    keep_frames,
    send,
)
from tests.terminal.harness import joined, keep_seats_in


async def play_as_ben(server, url):
    """Slap the two wrongly and the jack at 300 ms. Returns the lines that the terminal showed."""
    async with joined(url, "Ben") as terminal:

        async def slap():
            await terminal.settle()
            await terminal.after(300, "space")

        await terminal.sees("│2♦")
        server.advance(400)
        await slap()
        await terminal.sees("under the pile")
        fine = terminal.line_with("under the pile")
        await terminal.after(1000, "f")
        await terminal.sees("│J♣")
        await terminal.until(lambda: terminal.app.session._roll_call)  # Ana's slap is in
        await slap()
        await terminal.sees("Watch the replay")
        words = ("Jack!", "wins!", " flips in ", "Fastest", "★ Ben", "Watch the replay")
        return [fine, *map(terminal.line_with, words)]


def test_they_race_under_one_referee_and_use_the_same_words(evening, tmp_path, monkeypatch):
    keep_seats_in(tmp_path, monkeypatch)
    # The server's worker needs this, and it cannot start while Textual has taken over stderr.
    resource_tracker.ensure_running()
    ana = evening.host({"base": "slapjack", "slap_limit": 1})
    # Playwright holds this thread's event loop.
    with ThreadPoolExecutor() as threads:
        ben = threads.submit(asyncio.run, play_as_ben(evening.server, evening.table.url))
        # Ben is listed as a watcher first, and a deal before he sits would be refused.
        expect(names(ana)).to_have_text(["Ana", "Ben"])
        send(ana, "set_handicap", seat=0, ms=200)
        drawn_at = keep_frames(ana)
        evening.deal(["2D 3D 4D", "5H 6S JC 7S"])
        evening.flip(ana)
        expect_top(ana, "JC")
        evening.server.advance(300)
        ana.evaluate("(stamp) => hands.slapAt(stamp)", drawn_at() + 250)
        evening.take_pile()
        expect_ending(ana, "Ben wins!")
        fine, verdict, headline, detail, _, winner, replay = ben.result()

    assert fine == called(ana, "under the pile").strip()
    assert verdict == f"Jack! {finish_line(ana, 'Ana')}" == "Jack! Ben 300 ms, Ana 250+200 ms"
    assert headline == "Ben wins!"
    assert detail.startswith(ana.locator(".headline p").text_content())
    link = ana.get_by_role("link", name="Watch replay")
    assert replay == f"Watch the replay: {evening.server.url}{link.get_attribute('href')}"
    link.click()
    figures = ana.locator(".standings tbody tr", has_text="Ben").locator("td")
    expect(figures).to_have_count(5)
    assert winner == " ".join(["★ Ben", *figures.all_text_contents()])
