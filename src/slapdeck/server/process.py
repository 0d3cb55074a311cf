"""The server as a process of its own: its log, its signals and its limits."""

import asyncio
import contextlib
import logging
import signal
import sys
from collections.abc import Callable

from aiohttp.http import HttpProcessingError

from slapdeck.server.clock import ServerClock
from slapdeck.server.collector import Collector
from slapdeck.server.loop import new_loop
from slapdeck.server.running import running
from slapdeck.server.settings import Settings
from slapdeck.server.site import Site
from slapdeck.server.storage.address import forget_address, note_address

_OPEN_FILES = (1 << 20, 1 << 16, 10_240)  # macOS allows only the last


def serve(settings: Settings, on_ready: Callable[[Site], None], verbose: bool) -> bool:
    """Run until told to stop, and say whether everything was saved."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", datefmt="%Y-%m-%d %H:%M:%S")
    logging.getLogger("slapdeck").setLevel(logging.INFO if verbose else logging.WARNING)
    logging.getLogger("aiohttp.server").addFilter(_is_our_fault)
    logging.getLogger("aiohttp.websocket").setLevel(logging.ERROR)
    _allow_many_sockets()
    # While a thread computes, the loop waits this long for the GIL after each read and write.
    sys.setswitchinterval(0.0005)
    with asyncio.Runner(loop_factory=new_loop) as runner:
        return runner.run(_serve(settings, on_ready))


async def _serve(settings: Settings, on_ready: Callable[[Site], None]) -> bool:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()

    def on_signal(*_: object) -> None:
        if not loop.is_closed():
            loop.call_soon_threadsafe(stop.set)

    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        number = getattr(signal, name, None)
        # `nohup` asks for the closing of the terminal to be ignored.
        if number and not (name == "SIGHUP" and signal.getsignal(number) is signal.SIG_IGN):
            signal.signal(number, on_signal)
    async with running(settings, ServerClock()) as site:
        collecting = asyncio.create_task(
            Collector().keep_collecting(lambda: len(site.directory.rooms) + len(site.connections))
        )
        note_address(settings.data_dir, site.network.own_url)
        on_ready(site)
        await stop.wait()
        forget_address(settings.data_dir)
        collecting.cancel()
    return not site.saver.lost_play


def _is_our_fault(record: logging.LogRecord) -> bool:
    """What is not HTTP gets its 400, and needs no traceback with a stranger's bytes in it."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))


def _allow_many_sockets() -> None:
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in (hard, *_OPEN_FILES):
        if wanted >= soft:
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                return
