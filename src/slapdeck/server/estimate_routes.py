"""The lobby's "about 12 minutes"."""

import asyncio
from functools import partial

import msgspec
from aiohttp import web

from slapdeck.engine.rules import FEWEST_SEATS
from slapdeck.lab.estimate import Estimate, estimate, question_for
from slapdeck.server.incoming import off_loop, table_of
from slapdeck.server.replies import Refused, json_reply

MOST_KEPT = 256

routes = web.RouteTableDef()

_kept: dict[bytes, asyncio.Task[Estimate]] = {}
"""The most recently asked last. Tasks, since every phone at a table asks at the same moment."""


@routes.get("/t/{code}/estimate")
async def table_estimate(request: web.Request) -> web.Response:
    table = table_of(request)
    if len(table.players) < FEWEST_SEATS:
        raise Refused(409, f"An estimate needs {FEWEST_SEATS} players at the table.")
    question = question_for(table.rules, table.options, table.players)
    key = msgspec.json.encode(question)
    task = _kept.pop(key, None)
    if task is None:
        task = asyncio.create_task(off_loop(request, estimate, question))
        task.add_done_callback(partial(_forget_if_failed, key))
    _kept[key] = task
    if len(_kept) > MOST_KEPT:
        del _kept[next(iter(_kept))]
    return json_reply(request, await asyncio.shield(task))


def _forget_if_failed(key: bytes, task: asyncio.Task[Estimate]) -> None:
    if task.cancelled() or task.exception():
        _kept.pop(key, None)
