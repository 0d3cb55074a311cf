"""Telling a finger from a key that is held down.

A terminal does not say when a key goes up, so a held key is known by its rhythm: one press, a long
gap, then a quick run. The first of that run looks like a new press until the second arrives. So a
slap that could be that one waits a moment, keeping its own time, and is dropped if the run follows.
"""

from collections.abc import Callable
from functools import partial
from math import inf

from slapdeck.client.connection import DeviceClock, Timer

REPEAT_MS = 120
"""A held key repeats more quickly than this, and a finger does not."""
FIRST_REPEAT_MS = 1100
"""A held key has begun to repeat by now."""


class HeldKeys:
    def __init__(
        self, clock: DeviceClock, after_input: Callable[[Callable[[], None]], object]
    ) -> None:
        """`after_input` runs its argument once the keys already typed have been taken."""
        self._clock = clock
        self._after_input = after_input
        self._last: dict[str, float] = {}
        self._doubtful: dict[str, tuple[Timer, Callable[[], None]]] = {}
        self._waiting: list[Callable[[], None]] = []

    def take(self, key: str, at: float, act: Callable[[], None], *, costly: bool) -> None:
        """Act unless the key is held. Only a `costly` key is worth waiting to be sure of."""
        gap, self._last[key] = at - self._last.get(key, -inf), at
        if gap < REPEAT_MS:
            self._settle(key, pressed=False)
            return
        self._settle(key, pressed=True)
        if costly and gap < FIRST_REPEAT_MS:
            believe = partial(self._after_input, partial(self._believe, key, at))
            wait = at + REPEAT_MS - self._clock.now()
            self._doubtful[key] = (self._clock.later(wait, believe), act)
        else:
            act()

    def when_sure(self, work: Callable[[], None]) -> None:
        """Run this once no press is in doubt."""
        if self._doubtful:
            self._waiting.append(work)
        else:
            work()

    def _believe(self, key: str, at: float) -> None:
        if self._last[key] == at:
            self._settle(key, pressed=True)

    def _settle(self, key: str, *, pressed: bool) -> None:
        if key not in self._doubtful:
            return
        timer, act = self._doubtful.pop(key)
        timer.cancel()
        if pressed:
            act()
        while self._waiting and not self._doubtful:
            self._waiting.pop(0)()
