"""Simulated people who share one device, at the real table under a fake clock."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count
from math import inf
from random import Random
from typing import NamedTuple, Protocol

from slapdeck import protocol as m
from slapdeck.engine.events import Flipped
from slapdeck.engine.rules import Rules, spotter_of
from slapdeck.protocol.options import Options
from slapdeck.table.table import Table

_STOPPING_MS = 150


class Person(Protocol):
    def slap_ms(self, play: m.Play, seat: int, pattern: bool, rng: Random) -> float | None:
        """When they slap the card that has just landed, if they do."""

    def flip_ms(self, play: m.Play, seat: int) -> float | None:
        """When they flip, on their turn. With None they leave it to the table."""


@dataclass(frozen=True)
class Honest:
    """Unlike any bot: as quick on every pattern, and holding back a slap that is clearly beaten."""

    ms: float
    misses: float = 0.05

    def slap_ms(self, play: m.Play, seat: int, pattern: bool, rng: Random) -> float | None:
        if pattern and rng.random() >= self.misses:
            return self.ms * (rng.gauss(0.85, 0.08) + rng.expovariate(1 / 0.15))
        return None

    def flip_ms(self, play: m.Play, seat: int) -> float | None:
        return max(600, 0.8 * self.ms)


class Played(NamedTuple):
    result: m.Result
    races: int
    longest_without_cards: float
    """In seconds, for whichever person waited longest."""

    def share_of(self, seat: int) -> float:
        return (seat in self.result.winners) / len(self.result.winners)


def share_won(games: Sequence[Played], seat: int = 0) -> float:
    return round(sum(game.share_of(seat) for game in games) / len(games), 3)


def seconds_between_races(games: Sequence[Played]) -> float:
    return round(sum(game.result.seconds for game in games) / sum(game.races for game in games), 1)


@dataclass
class _Game:
    """What the device knows of the game that is being played."""

    pile: list[str] = field(default_factory=list)
    showing: int = -1
    turn: int | None = None
    shown_at: float = 0.0
    beaten_at: float = inf
    races: int = 0
    empty_since: dict[int, float] = field(default_factory=dict)
    longest_empty: float = 0.0


class Sitting:
    """The people have the first seats, and play one game after another at the same table."""

    def __init__(
        self, rules: Rules, options: Options, new: m.NewTable, people: Sequence[Person], rng: Random
    ) -> None:
        self.table = Table("BENCH", rules, options, 0, rng)
        self._people, self._rng, self._now = people, rng, 0.0
        self._me, _ = self.table.admit(m.Hello(self.table.open(new, 0)), 0)
        self._presses: list[tuple[float, int, m.ClientMessage]] = []
        self._order = count()

    def play(self) -> Played:
        table, game = self.table, _Game()
        self._presses.clear()
        mail = table.receive(self._me, m.Start(), self._now)
        while not table.finished:
            for _, message in mail:
                if isinstance(message, m.RollCall):
                    answer = m.Pass(showing=message.showing, ms=message.ms)
                    self._press(game.shown_at + message.ms, answer)
                elif isinstance(message, m.Play):
                    self._see(message, game)
            if self._presses and self._presses[0][0] <= table.deadline:
                self._now, _, press = heappop(self._presses)
                held_back = isinstance(press, m.Slap) and self._now > game.beaten_at + _STOPPING_MS
                mail = [] if held_back else table.receive(self._me, press, self._now)
            else:
                self._now = table.deadline
                mail = table.tick(self._now)
        result = table.finished.result
        table.announce(self._now)
        waits = [game.longest_empty, *(self._now - since for since in game.empty_since.values())]
        return Played(result, game.races, max(waits) / 1000)

    def _press(self, at: float, press: m.ClientMessage) -> None:
        heappush(self._presses, (max(self._now, at), next(self._order), press))

    def _see(self, play: m.Play, game: _Game) -> None:
        if play.verdict:
            game.beaten_at, game.races = self._now, game.races + 1
            return
        for seat in range(len(self._people)):
            if not play.counts[seat]:
                game.empty_since.setdefault(seat, self._now)
            elif (since := game.empty_since.pop(seat, None)) is not None:
                game.longest_empty = max(game.longest_empty, self._now - since)
        slaps: dict[int, float] = {}
        if play.showing != game.showing:
            game.showing, game.shown_at, game.beaten_at = play.showing, self._now, inf
            slaps = self._slap(play, game)
        elif play.turn == game.turn:
            return
        game.turn = turn = play.turn
        if turn is not None and turn < len(self._people) and not play.countdown:
            ms = self._people[turn].flip_ms(play, turn)
            if ms is not None:
                ms = max(ms, slaps.get(turn, 0) + 1, self._now - game.shown_at)
                self._press(game.shown_at + ms, m.Flip(seat=turn, showing=play.showing, ms=ms))

    def _slap(self, play: m.Play, game: _Game) -> dict[int, float]:
        """The pile is remembered, since a table may show its top card alone."""
        flipped = [event.card for event in play.events if isinstance(event, Flipped)]
        game.pile = [*game.pile, *flipped] if play.pile else []
        pattern, slaps = bool(spotter_of(self.table.rules).spot(game.pile)), {}
        for seat, person in enumerate(self._people if game.pile else ()):
            if (ms := person.slap_ms(play, seat, pattern, self._rng)) is not None:
                slaps[seat] = ms
                self._press(self._now + ms, m.Slap(seat=seat, showing=play.showing, ms=ms))
        return slaps
