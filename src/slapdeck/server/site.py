"""Everything that one running server holds."""

import logging
from collections import Counter
from time import perf_counter

from aiohttp import web

from slapdeck.host.host import Host
from slapdeck.server.clock import ServerClock
from slapdeck.server.limits.callers import Caller, Callers
from slapdeck.server.network import Network
from slapdeck.server.settings import Settings
from slapdeck.server.sharing.sharing import Sharing
from slapdeck.server.sockets.connection import SocketConnection
from slapdeck.server.storage.store import DatabaseStore
from slapdeck.server.worker import ProcessWorker

log = logging.getLogger("slapdeck")


class Site(Host):
    def __init__(
        self,
        settings: Settings,
        clock: ServerClock,
        store: DatabaseStore,
        network: Network,
        sharing: Sharing,
    ) -> None:
        super().__init__(clock, store, store.entries(), ProcessWorker(perf_counter), settings.rules)
        self.settings = settings
        self.store = store
        self.callers = Callers(settings, clock)
        self.network = network
        self.sharing = sharing
        self.connections: set[SocketConnection] = set()
        self.messages = self.jobs_waiting = self.bytes_held = 0
        self.limits_met: Counter[str] = Counter()

    def note_limit(self, limit: str, caller: Caller) -> None:
        self.limits_met[limit] += 1
        log.info("%s met the limit: %s", caller.address, limit)


SITE = web.AppKey("site", Site)
