"""A host's time, its alarms, and the times that it stood still."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable
from itertools import takewhile
from math import inf
from typing import Protocol

from slapdeck.table.refereeing.stalls import Stall


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock(ABC):
    def __init__(self) -> None:
        self.stalled_until = -inf
        self._stalls: deque[Stall] = deque(maxlen=64)

    @abstractmethod
    def now(self) -> float:
        """Steady milliseconds. Any stall up to now has been noted by the time it returns."""

    @abstractmethod
    def date(self) -> float:
        """Unix seconds, for what has to outlast the process."""

    @abstractmethod
    def call_at(self, moment: float, ring: Callable[[], None]) -> Alarm: ...

    def stalls_after(self, moment: float) -> list[Stall]:
        # A busy server asks for every message, so the old stalls are not even looked at.
        latest = list(takewhile(lambda stall: stall.until > moment, reversed(self._stalls)))
        return [Stall(max(since, moment), until, long) for since, until, long in reversed(latest)]

    def _note(self, stall: Stall) -> None:
        if self._stalls and self._stalls[-1].since == stall.since:
            self._stalls.pop()
        self._stalls.append(stall)
        self.stalled_until = stall.until
