"""For whoever runs the server: its health and its metrics."""

from collections import Counter
from collections.abc import Iterator

from aiohttp import web
from prometheus_client import CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from slapdeck.server.routes.replies import json_reply
from slapdeck.server.sharing.gate import GATE
from slapdeck.server.site import SITE, Site

routes = web.RouteTableDef()


class _Figures(Collector):
    """Read when asked for, so that play pays nothing for them."""

    def __init__(self, site: Site) -> None:
        self._site = site

    def collect(self) -> Iterator[Metric]:
        site = self._site
        phases = Counter(map(site.directory.phase_of, site.directory.entries.values()))
        tables = GaugeMetricFamily("slapdeck_tables", "Open tables.", labels=["phase"])
        for phase in ("lobby", "playing", "over"):
            tables.add_metric([phase], phases[phase])
        yield tables
        in_memory = len(site.directory.rooms)
        yield GaugeMetricFamily("slapdeck_tables_in_memory", "Tables in use.", in_memory)
        yield GaugeMetricFamily("slapdeck_sockets", "Open sockets.", len(site.connections))
        yield GaugeMetricFamily("slapdeck_saving", "0 while saving fails.", site.saver.ok)
        yield CounterMetricFamily("slapdeck_messages", "Messages received.", site.messages)
        yield CounterMetricFamily("slapdeck_games", "Games finished.", site.saver.games_finished)
        yield CounterMetricFamily("slapdeck_faults", "Exceptions in tables.", site.directory.faults)
        limits = CounterMetricFamily("slapdeck_limits", "Limits met.", labels=["limit"])
        for limit, times in site.limits_met.items():
            limits.add_metric([limit], times)
        yield limits


@routes.get("/healthz")
async def health(request: web.Request) -> web.Response:
    return json_reply(request, {"saving": request.app[SITE].saver.ok})


@routes.get("/metrics")
async def metrics(request: web.Request) -> web.Response:
    site = request.app[SITE]
    # Not under a sub-path, where a proxy that hides /metrics would let it through.
    if not site.settings.metrics or GATE in request.app or request.path != "/metrics":
        raise web.HTTPNotFound
    registry = CollectorRegistry()
    registry.register(_Figures(site))
    ProcessCollector(registry=registry)
    return web.Response(
        body=generate_latest(registry),
        headers={"Content-Type": "text/plain; version=0.0.4; charset=utf-8"},
    )
