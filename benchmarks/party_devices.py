"""A party's scripted devices. Each does what a page does, and notes all that it was told."""

import asyncio
import csv
from contextlib import suppress
from dataclasses import dataclass, field
from math import inf
from random import Random

import aiohttp

from benchmarks.scripted import Message, Script, now_ms

SILENCE_MS = 1500
RETRY_SECONDS = 0.4
MOST_AWAY_SECONDS = 3


@dataclass
class Slap:
    true_ms: float
    sent_at: float
    on_pattern: bool
    counted_ms: int | None = None
    answered_at: float = inf


@dataclass
class Stay:
    """One stage, as it was heard over one connection. At a table, a card is a showing."""

    view: Message
    from_start: bool
    to_end: bool = False
    ended_at: float = inf
    table: tuple[int | None, ...] = ()
    """Its members, if this device is one of them."""
    cards: dict[int, float] = field(default_factory=dict)
    """When each came."""
    time_left: dict[int, int] = field(default_factory=dict)
    flips: dict[int, float] = field(default_factory=dict)
    """When each card was asked for."""
    slaps: dict[int, Slap] = field(default_factory=dict)
    scores: list[tuple[int, int]] = field(default_factory=list)
    """From each of a rush's answers, the points gained and the score."""


class Device(Script):
    """It comes back by itself. With `line_seconds`, its line breaks that often on average."""

    screen = False

    def __init__(self, rng: Random, token: str | None = None, line_seconds: float = 0) -> None:
        super().__init__()
        self.token = token
        self.members: list[int] = []
        """The id that it was given at each welcome."""
        self.byes = 0
        self.stays: list[Stay] = []
        self.stay: Stay | None = None
        self._rng = rng
        self._line_seconds = line_seconds
        self._online = False
        self._heard_at = 0.0

    @property
    def view(self) -> Message:
        return self.stay.view if self.stay else {}

    async def attend(self, session: aiohttp.ClientSession, url: str) -> None:
        """Until it is cancelled."""
        self._knock()
        while True:
            with suppress(aiohttp.ClientError, ConnectionError):
                await self.connect(session, url)
                await self._use_the_line()
            await asyncio.sleep(RETRY_SECONDS)

    async def _use_the_line(self) -> None:
        self._online, self._heard_at = True, now_ms()
        self.send(type="hello", token=self.token, party=True, screen=self.screen)
        lasts = self._rng.expovariate(1 / self._line_seconds) if self._line_seconds else None
        try:
            async with asyncio.timeout(lasts):
                await self.listening
        except TimeoutError:
            pass
        finally:
            self._end_stay()
            self._online = False
        # A reload closes the socket at once. A dead line leaves the server waiting.
        if self._rng.random() < 0.5:
            await self.socket.close()
        await asyncio.sleep(self._rng.uniform(0, MOST_AWAY_SECONDS))
        await self.socket.close()

    def hear(self, message: Message) -> None:
        self._heard_at = now_ms()
        super().hear(message)

    def send(self, **message: object) -> None:
        if self._online:
            super().send(**message)

    def _knock(self) -> None:
        if now_ms() - self._heard_at >= SILENCE_MS:
            self._heard_at = now_ms()
            self.send(type="knock")
        self.later(self._heard_at + SILENCE_MS + 1 - now_ms(), self._knock)

    def _end_stay(self) -> None:
        if self.stay:
            self.stay.ended_at, self.stay = now_ms(), None
        self._roll_calls.clear()
        self.seat = self.showing = -1

    def on_welcome(self, welcome: Message) -> None:
        self.members.append(welcome["member"])
        self.token = welcome["token"] or self.token

    def on_bye(self, _: Message) -> None:
        self.byes += 1

    def on_party(self, view: Message) -> None:
        if (before := self.stay) and before.view["step"] == view["step"]:
            before.view = view
            return
        if before:
            before.to_end = True
            self._end_stay()
        self.stay = Stay(view, from_start=before is not None)
        self.stays.append(self.stay)

    def on_table(self, table: Message) -> None:
        members = tuple(seat["member"] for seat in table["seats"])
        if self.stay and self.members[-1] in members:
            self.stay.table, self.seat = members, members.index(self.members[-1])


class Screen(Device):
    """The host's."""

    screen = True

    async def results(self, session: aiohttp.ClientSession, url: str) -> dict[str, list[int]]:
        """The CSV: by name, the points of each round."""
        asked = session.post(f"{url}/results", json={"token": self.token}, raise_for_status=True)
        async with asked as response:
            head, *rows = csv.reader((await response.text("utf-8-sig")).splitlines())
        rounds = [at for at, heading in enumerate(head) if heading.startswith("Round")]
        return {row[0]: [int(row[at] or 0) for at in rounds] for row in rows}
