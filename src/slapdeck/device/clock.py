"""A browser's time. It has stood still whenever an alarm is late."""

import asyncio
import time
from collections.abc import Callable
from math import ceil

from slapdeck.host.clock import Alarm, Clock
from slapdeck.table.refereeing.stalls import LONG_STALL_MS, SHORTEST_STALL_MS, Stall


class DeviceClock(Clock):
    def __init__(self) -> None:
        super().__init__()
        self._due: dict[asyncio.Handle, float] = {}

    def now(self) -> float:
        steady = time.perf_counter() * 1000
        self._due = {alarm: at for alarm, at in self._due.items() if not alarm.cancelled()}
        if (late := steady - min(self._due.values(), default=steady)) > SHORTEST_STALL_MS:
            self._note(Stall(min(self._due.values()), steady, late > LONG_STALL_MS))
        return steady

    def date(self) -> float:
        return time.time()

    def call_at(self, moment: float, ring: Callable[[], None]) -> Alarm:
        """Whoever is rung cancels the alarm, once it has read the time."""
        now = self.now()
        wait_ms = max(1, ceil(moment - now))
        alarm = asyncio.get_running_loop().call_later(wait_ms / 1000, ring)
        self._due[alarm] = now + wait_ms
        return alarm
