"""A second process for long sums. On a thread they would take the GIL from every table."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import cache, partial
from typing import TypeVar

from slapdeck.host.worker import Worker
from slapdeck.text import current, speaking

_T = TypeVar("_T")


def _settle_in() -> None:
    # Ctrl-C reaches the whole process group, and the server is the one to act on it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(5)
    threading.Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


@cache
def _pool() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _settle_in)


def _in_language(code: str, work: Callable[[], _T]) -> _T:
    with speaking(code):
        return work()


def _all(steps: Callable[[], Iterable[_T]]) -> list[_T]:
    return list(steps())


class ProcessWorker(Worker):
    async def run(self, work: Callable[[], _T]) -> _T:
        pool, loop = _pool(), asyncio.get_running_loop()
        try:
            return await loop.run_in_executor(pool, _in_language, current().code, work)
        except BrokenExecutor:
            if pool is _pool():
                _pool.cache_clear()
            raise

    async def run_steps(self, steps: Callable[[], Iterable[_T]]) -> list[_T]:
        return await self.run(partial(_all, steps))
