"""Starting a server, its chores, and stopping it with nothing lost."""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator, Callable

from aiohttp import web

from slapdeck.host.room import RESTARTING
from slapdeck.server.app import make_app
from slapdeck.server.clock import DAY_SECONDS, ServerClock
from slapdeck.server.network import Network, home_addresses
from slapdeck.server.settings import Settings
from slapdeck.server.sharing.sharing import Sharing
from slapdeck.server.site import Site
from slapdeck.server.sockets.connection import BEAT_SECONDS, FAREWELL_SECONDS
from slapdeck.server.storage.store import DatabaseStore

TIDY_SECONDS = 60
UNLOAD_SECONDS = 2
KEEP_ALIVE_SECONDS = 75
_BEAT_SHARES = 100
_GOODBYE_MS = 300

log = logging.getLogger("slapdeck")


@contextlib.asynccontextmanager
async def running(
    settings: Settings, clock: ServerClock, find_addresses: Callable[[], list[str]] = home_addresses
) -> AsyncIterator[Site]:
    async with contextlib.AsyncExitStack() as undo:
        store = DatabaseStore(settings.data_dir, clock)
        undo.callback(store.close)
        network = Network(settings, find_addresses)
        sharing = Sharing(lambda: _new_runner(site))
        site: Site = Site(settings, clock, store, network, sharing)
        undo.push_async_callback(_note_uptime, site)
        undo.push_async_callback(site.saver.close)
        await site.saver.try_the_store()
        await tidy(site)
        runner = _new_runner(site)
        await runner.setup()
        undo.push_async_callback(runner.cleanup)
        undo.push_async_callback(_say_goodbye, site, runner)
        undo.push_async_callback(sharing.stop)
        await network.listen(runner)
        for chore in (_keep_tidy(site), _keep_beating(site), clock.keep_watch()):
            undo.callback(asyncio.create_task(chore).cancel)
        for upkeep in (store.check_whole(), _keep_unloading(site)):
            undo.callback(asyncio.create_task(upkeep).cancel)
        yield site


def _new_runner(site: Site) -> web.AppRunner:
    return web.AppRunner(
        make_app(site),
        access_log=None,
        auto_decompress=False,
        keepalive_timeout=KEEP_ALIVE_SECONDS,
        shutdown_timeout=FAREWELL_SECONDS,
    )


async def _say_goodbye(site: Site, runner: web.AppRunner) -> None:
    for listener in runner.sites:
        await listener.stop()
    site.directory.close()
    for connection in site.connections:
        connection.send_away(RESTARTING)
    # Not left until the sockets have closed: whoever is stopping us may not wait for that.
    await site.saver.commit()
    # aiohttp stops reading when it shuts down, and would never hear the sockets' answers.
    for _ in range(_GOODBYE_MS // 10):
        if site.connections:
            await asyncio.sleep(0.01)
    for connection in site.connections:
        connection.cut()


async def tidy(site: Site) -> None:
    _expire_tables(site)
    site.callers.forget_quiet_ones()
    if days := site.settings.keep_games:
        await site.store.expire_games(days)
    await _note_uptime(site)


async def _note_uptime(site: Site) -> None:
    if site.saver.ok:
        await site.store.note_uptime()


def _expire_tables(site: Site) -> None:
    days, directory, uptime = site.settings.keep_tables, site.directory, site.store.uptime()
    life, open_before = days * DAY_SECONDS, len(directory.entries)
    for entry in list(directory.entries.values()) if days else ():
        age = uptime - max(directory.seen_at(entry), site.store.counted_from)
        if not directory.is_occupied(entry):
            if age > life:
                directory.remove(entry)
        # The stored time is kept fresh enough for the table to outlast a crash.
        elif age > life / 100:
            directory.rooms[entry.code].mark_seen()
    if closed := open_before - len(directory.entries):
        log.warning("tables closed after %g idle days (--keep-tables): %d", days, closed)


async def _keep_tidy(site: Site) -> None:
    ages = [days * DAY_SECONDS for days in (site.settings.keep_tables, site.settings.keep_games)]
    every = max(1, min([TIDY_SECONDS, *(age / 2 for age in ages if age)]))
    while True:
        await asyncio.sleep(every)
        await tidy(site)


async def _keep_unloading(site: Site) -> None:
    while True:
        await asyncio.sleep(UNLOAD_SECONDS)
        await site.directory.unload_idle()


async def _keep_beating(site: Site) -> None:
    """Go round the sockets a share at a time, as a crowd of pings would time its own queue."""
    while True:
        connections = list(site.connections)
        for share in range(_BEAT_SHARES):
            await asyncio.sleep(BEAT_SECONDS / _BEAT_SHARES)
            now = site.clock.now()
            for connection in connections[share::_BEAT_SHARES]:
                if connection.open:
                    connection.beat(now)
