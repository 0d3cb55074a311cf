"""Work that is done once for all who ask, since every phone at a table asks at the same moment."""

import asyncio
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Generic, TypeVar

_Key = TypeVar("_Key")
_Answer = TypeVar("_Answer")


class SharedAnswers(Generic[_Key, _Answer]):
    def __init__(self, most_kept: int) -> None:
        self._most_kept = most_kept
        self._kept: dict[_Key, asyncio.Task[_Answer]] = {}
        """The most recently asked last."""

    async def get(self, key: _Key, work: Callable[[], Coroutine[None, None, _Answer]]) -> _Answer:
        task = self._kept.pop(key, None)
        if task is None:
            task = asyncio.create_task(work())
            task.add_done_callback(partial(self._forget_if_failed, key))
        self._kept[key] = task
        if len(self._kept) > self._most_kept:
            del self._kept[next(iter(self._kept))]
        return await asyncio.shield(task)

    def _forget_if_failed(self, key: _Key, task: asyncio.Task[_Answer]) -> None:
        if task.cancelled() or task.exception():
            self._kept.pop(key, None)
