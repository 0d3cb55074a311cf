"""The host's routes, served over HTTP within the server's limits."""

import logging
from collections.abc import AsyncIterator, Mapping
from concurrent.futures import BrokenExecutor
from contextlib import asynccontextmanager
from functools import wraps

from aiohttp import web

from slapdeck.host.answers.pages import Page
from slapdeck.host.refusals import Refused
from slapdeck.host.request import LARGEST_BODY, Request
from slapdeck.host.routes import ROUTES
from slapdeck.host.routing import File, Route
from slapdeck.server.limits.callers import JOBS_A_MINUTE
from slapdeck.server.limits.origins import outside_url
from slapdeck.server.routes.incoming import caller_of, code_of, is_operator, over_limit, read_body
from slapdeck.server.routes.replies import json_reply, render
from slapdeck.server.routes.stop import may_stop
from slapdeck.server.site import SITE
from slapdeck.text import t

MOST_JOBS = 1000

log = logging.getLogger("slapdeck")


class ServedRequest(Request):
    def __init__(self, request: web.Request) -> None:
        super().__init__(request.app[SITE], request.match_info, request.query)
        self._request, self._site = request, request.app[SITE]

    async def body(self, most: int = LARGEST_BODY) -> bytes:
        return await read_body(self._request, most)

    def code(self) -> str:
        return code_of(self._request)

    def about_the_server(self) -> Mapping[str, object]:
        return {
            "may_stop": may_stop(self._request),
            "notice": self._site.network.displaced if is_operator(self._request) else "",
            "server": outside_url(self._request, self._site.settings) or "",
        }

    def make_way(self) -> str:
        request, site, caller = self._request, self._site, caller_of(self._request)
        directory, now = site.directory, site.clock.now()
        if caller.new_tables.left(now) < 1:
            sentence = t("Too many new tables from here. Try again in a minute.")
            raise over_limit(request, "new_tables", sentence)
        if len(directory.entries) >= site.settings.max_tables:
            sentence = t("This server has no room for another table.")
            raise over_limit(request, "tables", sentence, 503)
        own = [each for each in directory.entries.values() if each.maker == caller.address]
        if len(own) >= site.settings.max_own_tables:
            spare = directory.least_missed(own)
            if spare is None or directory.phase_of(spare) == "playing":
                sentence = t("Too many games from here are unfinished. Rejoin one of those.")
                raise over_limit(request, "own_tables", sentence)
            directory.remove(spare)
            log.warning("closed an idle table to make room for its maker's next (--max-own-tables)")
        caller.new_tables.spend(now)
        return caller.address

    @asynccontextmanager
    async def turn_at_worker(self) -> AsyncIterator[None]:
        request, site, caller = self._request, self._site, caller_of(self._request)
        if caller.jobs_waiting >= JOBS_A_MINUTE or not caller.jobs.spend(site.clock.now()):
            sentence = t("Too many requests from here. Try again in a minute.")
            raise over_limit(request, "jobs", sentence)
        busy = t("The server is busy. Try again in a minute.")
        if site.jobs_waiting >= MOST_JOBS:
            raise over_limit(request, "jobs", busy, 503)
        caller.jobs_waiting += 1
        site.jobs_waiting += 1
        try:
            # One at a time for each address, so that addresses take turns.
            async with caller.job_turn:
                yield
        except BrokenExecutor:
            raise Refused(503, busy) from None
        finally:
            caller.jobs_waiting -= 1
            site.jobs_waiting -= 1


def _served(route: Route) -> web.RouteDef:
    @wraps(route.handler, assigned=["__name__"])
    async def handler(request: web.Request) -> web.Response:
        answer = await route.handler(ServedRequest(request))
        if isinstance(answer, File):
            return web.Response(text=answer.text, content_type=answer.content_type)
        return render(request, answer) if isinstance(answer, Page) else json_reply(request, answer)

    return (web.post if route.kind == "POST" else web.get)(route.path, handler)


routes = [_served(route) for route in ROUTES]
