"""One game between bots, timed as a table would time it."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from msgspec import Struct

from slapdeck.engine.cycles import Cycle, CycleWatch
from slapdeck.engine.errors import SlapdeckError
from slapdeck.engine.events import Event, PileTaken
from slapdeck.engine.game import Game
from slapdeck.table.bots import Bot, Sight, flip_time
from slapdeck.table.options import HOLD_MS, OWED_EXTRA_MS, PACE_MS, Pace

GRACE_MS = 250


class Outcome(Struct, frozen=True):
    """How one simulated game went."""

    winners: tuple[int, ...]
    """Empty if the game was stopped unfinished."""
    ending: str
    """A `GameOver.why`; or, for an unfinished game, `cap` or `cycle`."""
    first: int
    flips: int
    minutes: float
    piles: int
    slapped: dict[str, int]
    """Piles won by a slap, by pattern. A pile with several counts for the first in the rules."""
    slaps_won: tuple[int, ...]
    fines: tuple[int, ...]
    cycle: Cycle | None


class Sitting:
    """Plays a game card by card. A slap time counts from the moment its card landed."""

    def __init__(
        self, game: Game, bots: Sequence[Bot], handicaps: Sequence[int], pace: Pace, rng: Random
    ) -> None:
        self._game = game
        self._bots = list(enumerate(bots)) if game.has_patterns else []
        self._handicaps = handicaps
        self._pace_ms = PACE_MS[pace]
        self._hold_ms = HOLD_MS[pace]
        self._rng = rng
        self._limit_ms = 1000 * (game.rules.time_limit or float("inf"))
        self._now = 0.0
        self._on_their_way: dict[int, float] = {}
        """Slaps meant for the card just covered: each seat's time on the card that covered it."""
        self._covered_a_pattern = False
        self._slapped: Counter[str] = Counter()
        self._slaps_won = [0] * len(bots)
        self._fines = [0] * len(bots)

    def play(self, cap: int) -> Outcome:
        game, watch, cycle = self._game, CycleWatch(self._game), None
        while game.ending is None and cycle is None:
            covered_at = self._cover_time()
            if game.pile and self._bots and self._slaps_change_the_pile(covered_at):
                continue
            if game.owed is not None:
                self._now += covered_at
                self._count(game.collect())
                cycle = watch.check()
            elif self._now + covered_at >= self._limit_ms and game.challenger is None:
                self._now = max(self._now, self._limit_ms)
                game.call_time()
            elif game.flips < cap:
                self._now += covered_at
                game.flip_on(1)
            else:
                break
        return self._outcome(cycle)

    def _cover_time(self) -> float:
        if self._game.owed is not None:
            return self._pace_ms + OWED_EXTRA_MS
        return flip_time(self._rng, self._pace_ms)

    def _slaps_change_the_pile(self, covered_at: float) -> bool:
        """Play out the slaps on the top card, and say if they left something else to look at."""
        game = self._game
        slaps = self._slap_times()
        self._covered_a_pattern = bool(game.slappable)
        if not slaps:
            return False
        if game.slappable and min(slaps.values()) <= covered_at:
            self._race(slaps)
            return True
        size, owed = len(game.pile), game.owed
        for seat in sorted(slaps, key=slaps.__getitem__):
            if slaps[seat] > covered_at:
                self._on_their_way[seat] = slaps[seat] - covered_at
                continue
            game.slap(seat)
            self._fines[seat] += 1
            if game.ending or len(game.pile) != size:
                self._now += slaps[seat]
                return True
        return False

    def _slap_times(self) -> dict[int, float]:
        game, rng = self._game, self._rng
        sight = Sight(game.pile, game.slappable, game.spotter)
        slaps = {}
        for seat, bot in self._bots:
            ms = bot.slap_time(sight, rng)
            if ms is not None:
                slaps[seat] = _checked(ms, bot)
        if self._on_their_way:
            forgives = self._covered_a_pattern and not game.slappable
            for seat, ms in self._on_their_way.items():
                if not (forgives and ms <= GRACE_MS):
                    slaps[seat] = min(ms, slaps.get(seat, ms))
            self._on_their_way = {}
        if slaps:
            return {seat: ms for seat, ms in slaps.items() if not game.why_not_slap(seat)}
        return slaps

    def _race(self, slaps: dict[int, float]) -> None:
        totals = {seat: ms + self._handicaps[seat] for seat, ms in slaps.items()}
        best = min(totals.values())
        winner = self._rng.choice([seat for seat, total in totals.items() if total == best])
        self._now += slaps[winner] + self._hold_ms
        self._slaps_won[winner] += 1
        self._count(self._game.slap(winner))

    def _count(self, events: list[Event]) -> None:
        self._on_their_way = {}
        rules = self._game.rules
        for event in events:
            if isinstance(event, PileTaken) and event.patterns:
                names = (*rules.slaps, *rules.custom)
                self._slapped[next(name for name in names if name in event.patterns)] += 1

    def _outcome(self, cycle: Cycle | None) -> Outcome:
        game = self._game
        return Outcome(
            winners=game.winners,
            ending=game.ending.why if game.ending else "cycle" if cycle else "cap",
            first=game.first,
            flips=game.flips,
            minutes=self._now / 60_000,
            piles=game.piles,
            slapped=dict(self._slapped),
            slaps_won=tuple(self._slaps_won),
            fines=tuple(self._fines),
            cycle=cycle,
        )


def _checked(ms: object, bot: Bot) -> float:
    if isinstance(ms, bool) or not isinstance(ms, int | float) or not ms >= 0:
        raise SlapdeckError(
            f"{type(bot).__name__}.slap_time must return milliseconds or None, not {ms!r}"
        )
    return ms
