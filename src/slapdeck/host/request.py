"""A request, as a route sees it."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from contextlib import AbstractAsyncContextManager, nullcontext
from functools import partial
from typing import ParamSpec, TypeVar

from slapdeck.host.codes import read_code
from slapdeck.host.host import Host
from slapdeck.host.refusals import json_as, no_page, no_record, no_table
from slapdeck.host.room import Room
from slapdeck.table.table import Table

LARGEST_BODY = 16 * 1024
GAME_ID = re.compile(r"[\w-]{1,64}", re.ASCII)

_T = TypeVar("_T")
_P = ParamSpec("_P")


class Request(ABC):
    """An adapter supplies the body, and any limits on who may ask for how much."""

    def __init__(self, host: Host, parts: Mapping[str, str], query: Mapping[str, str]) -> None:
        """`parts` are what stood for each `{name}` in the route's path."""
        self.host = host
        self.parts = parts
        self.query = query

    @abstractmethod
    async def body(self, most: int = LARGEST_BODY) -> bytes: ...

    @abstractmethod
    def make_way(self) -> str | None:
        """For a new table, or refuse it. Gives whom it is counted against."""

    def about_the_server(self) -> Mapping[str, object]:
        """What the home page and a table's may say of it."""
        return {}

    def code(self) -> str:
        return read_code(self.parts["code"])

    def turn_at_worker(self) -> AbstractAsyncContextManager[None]:
        return nullcontext()

    async def json(self, kind: type[_T], most: int = LARGEST_BODY) -> _T:
        return json_as(await self.body(most), kind)

    async def work(self, work: Callable[_P, _T], /, *given: _P.args, **named: _P.kwargs) -> _T:
        """Have the worker call a module's function."""
        async with self.turn_at_worker():
            return await self.host.worker.run(partial(work, *given, **named))

    async def room(self) -> Room:
        """Of the path's `{code}`, brought into memory if need be."""
        if room := await self.host.directory.fetch(code := self.code()):
            return room
        raise no_table(code)

    async def table(self) -> Table:
        """To be read and not changed."""
        if isinstance(gathering := (await self.room()).gathering, Table):
            return gathering
        raise no_page()

    async def finished_game(self) -> str:
        """The path's `{game}`, if it has a record, which is not read."""
        game = self.parts["game"]
        if GAME_ID.fullmatch(game) and await self.host.saver.listings([game]):
            return game
        raise no_record()

    async def record(self) -> bytes:
        game = self.parts["game"]
        if GAME_ID.fullmatch(game) and (record := await self.host.saver.record(game)):
            return record
        raise no_record()
