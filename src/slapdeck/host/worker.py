"""Long work, done so that games go on."""

import asyncio
from collections.abc import Callable, Iterable
from typing import TypeVar

SLICE_MS = 2

_T = TypeVar("_T")


class Worker:
    """As it is, it has only the thread that the games are on."""

    def __init__(self, stopwatch: Callable[[], float]) -> None:
        """`stopwatch` gives real seconds, whatever the games' clock does."""
        self._stopwatch = stopwatch
        self._turn = asyncio.Lock()
        """However many wait, the loop runs one slice in each round."""

    async def run(self, work: Callable[[], _T]) -> _T:
        """The work and its result may be pickled."""
        return work()

    async def run_steps(self, steps: Callable[[], Iterable[_T]]) -> list[_T]:
        """The same, for work that is too long to do in one go."""
        return await self.in_slices(steps())

    async def in_slices(self, steps: Iterable[_T]) -> list[_T]:
        """For work on what lives in this process."""
        done: list[_T] = []
        left = iter(steps)
        while True:
            async with self._turn:
                await asyncio.sleep(0)
                until = self._stopwatch() + SLICE_MS / 1000
                for step in left:
                    done.append(step)
                    if self._stopwatch() > until:
                        break
                else:
                    return done
