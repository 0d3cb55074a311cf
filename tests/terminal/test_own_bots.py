"""A bot of one's own, played against: in this process, and at a server's table."""

import asyncio
import contextlib
import re
from random import Random

import pytest

from slapdeck.client import TableError, join
from slapdeck.engine.events import Flipped, PileTaken
from slapdeck.engine.reading.rules import read_rules
from slapdeck.lab.players import entrant
from slapdeck.protocol.options import HOLD_MS, Options
from slapdeck.table.refereeing.board import COUNTDOWN_MS
from slapdeck.table.table import Table
from slapdeck.terminal.app import TableApp
from slapdeck.terminal.connections.bot_seat import BotSeat
from slapdeck.terminal.connections.local import LocalConnection
from slapdeck.terminal.run import play_for, send_bot
from slapdeck.text import speaking
from tests.game_clock import GameClock
from tests.terminal.harness import FakeClock, Terminal


class Watcher:
    def __init__(self):
        self.heard = []

    def new_game(self, sight):
        self.heard.append((sight.seat, sight.counts))

    def on_event(self, event):
        self.heard.append(event)

    def slap_time(self, sight, rng):
        return 250 if sight.patterns else None


class Gambler(Watcher):
    def commits(self, sight, rng):
        return True


class Broken:
    def slap_time(self, sight, rng):
        return 1 / len(sight.patterns)


@contextlib.asynccontextmanager
async def against(bot, hands):
    """`slapdeck play` at Slapjack, past its countdown."""
    clock, guest = FakeClock(), entrant(bot)
    table = Table("LOCAL", read_rules({"base": "slapjack"}), Options(), clock.now(), Random(1))
    table.stack_deck(hands)
    connection = LocalConnection(table, clock, ["Ana"], [], [guest.name])
    playing = asyncio.create_task(play_for(BotSeat(connection.guests[0], clock, guest), connection))
    async with TableApp(connection, clock, ["Ana"]).run_test() as pilot:
        terminal = Terminal(pilot, clock)
        await terminal.sees("Get ready!")
        await terminal.wait(COUNTDOWN_MS)
        yield terminal
    playing.cancel()


async def test_it_flips_and_slaps_in_its_own_time_and_hears_the_game():
    bot = Watcher()
    async with against(bot, ["2H 3C 4C", "JS 5D 6D 8D"]) as terminal:
        await terminal.press("f")
        while not terminal.play.verdict:
            await terminal.wait(100)
        assert terminal.line_with("Jack!") == "Jack! Watcher 250 ms"
        await terminal.wait(HOLD_MS["normal"])
    assert bot.heard[0] == (1, (3, 4))
    assert [str(each.card) for each in bot.heard if isinstance(each, Flipped)] == ["2H", "JS"]
    assert [each.seat for each in bot.heard if isinstance(each, PileTaken)] == [1]


@pytest.mark.parametrize(("card", "call"), [("JH", "Jack! Gambler"), ("2H", "No jack! Gambler")])
async def test_a_committed_hand_lands_whatever_the_card_is(card, call):
    async with against(Gambler(), [f"{card} 3C 4C", "7S 5D 6D 8D"]) as terminal:
        await terminal.after(700, "f")
        await terminal.wait(160)
        assert call in terminal.text


async def test_a_bot_that_raises_ends_the_game_with_its_name_and_its_line():
    async with against(Broken(), ["2H 3C", "5D 6D"]) as terminal:
        await terminal.pilot.press("f")
        await terminal.until(lambda: terminal.app.return_value)
    assert re.search(r"(?s)Broken.*1 / len\(sight.patterns\)", str(terminal.app.return_value))


async def test_it_plays_at_a_servers_table_and_leaves_its_seat(server, monkeypatch, capsys):
    clock = FakeClock()
    monkeypatch.setattr("slapdeck.terminal.run.DeviceClock", lambda: clock)
    rules = {"base": "slapjack", "slap_limit": 1}
    table = server.make_table(["5H 6S", "JC 2D 3D"], first=1, rules=rules, name="Ana")
    game = GameClock(server, table.code)

    async def until(condition):
        async with asyncio.timeout(60):
            while not condition():
                clock.ring_next()
                await asyncio.sleep(0.01)

    def people():
        return [each.name for each in server.table(table.code).players if not each.bot]

    async with join(table.url, token=table.token) as host:
        playing = asyncio.create_task(send_bot(table.url, "Wat", entrant(Watcher)))
        await until(lambda: people() == ["Ana", "Wat"])
        await host.send({"type": "start"})
        await until(lambda: game.stage == "countdown")
        game.count_down()
        await until(lambda: game.stage == "hold")
        game.take_pile()
        await until(lambda: "Wat wins" in capsys.readouterr().out)
        playing.cancel()
        await until(lambda: people() == ["Ana"])


async def test_a_full_table_and_queue_turn_it_away_in_its_senders_language(server, capsys):
    table = server.make_table(name="Ana")
    async with (
        join(table.url, token=table.token) as host,
        join(table.url) as second,
        join(table.url) as third,
        asyncio.timeout(60),
    ):
        for device, names in ((host, "BCDEFGH"), (second, "IJKLMNOP"), (third, "QRSTUVWX")):
            for name in names:
                await device.sit(name)
        with speaking("de"), pytest.raises(TableError, match="Alle Plätze"):
            await send_bot(table.url, "Wat", entrant(Watcher))
    assert "Wat ist an den Tisch gekommen." in capsys.readouterr().out
