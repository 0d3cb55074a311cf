"""The server's time. It has stood still whenever a watch is kept from its round."""

import asyncio
import time
from collections.abc import Callable
from math import ceil, inf

from slapdeck.host.clock import Alarm, Clock
from slapdeck.table.refereeing.stalls import LONG_STALL_MS, SHORTEST_STALL_MS, Stall

DAY_SECONDS = 86_400
WATCH_MS = 25


class ServerClock(Clock):
    def __init__(self) -> None:
        super().__init__()
        self._watched_at = inf
        self._slept = 0.0

    def now(self) -> float:
        """The event loop's own clock is too coarse for a race."""
        steady = time.perf_counter() * 1000
        # Whatever runs first after a stall must know of it, and that may not be the watch.
        if steady - self._watched_at > SHORTEST_STALL_MS:
            self._note(Stall(self._watched_at, steady, steady - self._watched_at > LONG_STALL_MS))
        return steady

    def awake(self) -> float:
        """`now`, less any time asleep: on Windows the steady clock runs on through that."""
        return min(self.now(), self._watched_at + LONG_STALL_MS) - self._slept

    def date(self) -> float:
        return time.time()

    def call_at(self, moment: float, ring: Callable[[], None]) -> Alarm:
        wait_ms = max(1, ceil(moment - self.now()))
        return asyncio.get_running_loop().call_later(wait_ms / 1000, ring)

    async def keep_watch(self) -> None:
        try:
            while True:
                self._watched_at, date = self.now(), time.time()
                await asyncio.sleep(WATCH_MS / 1000)
                self._slept += max(0, self.now() - self._watched_at - LONG_STALL_MS)
                # On Linux and macOS the steady clock sleeps with the computer, so only this shows.
                if (time.time() - date) * 1000 > LONG_STALL_MS:
                    self._note(Stall(self._watched_at, time.perf_counter() * 1000, True))
                    self._watched_at = inf
        finally:
            self._watched_at = inf
