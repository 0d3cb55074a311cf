"""The server as a process of its own: its log, its signals and its limits."""

import asyncio
import contextlib
import gc
import logging
import signal
import sys
from collections.abc import Callable

from aiohttp.http import HttpProcessingError

from slapdeck.server.running import new_loop, running
from slapdeck.server.settings import Settings
from slapdeck.server.site import Site

_OPEN_FILES = (1 << 20, 1 << 16, 10_240)  # macOS allows only the last


def serve(settings: Settings, on_ready: Callable[[Site], None], verbose: bool) -> None:
    """Run until told to stop."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", datefmt="%Y-%m-%d %H:%M:%S")
    logging.getLogger("slapdeck").setLevel(logging.INFO if verbose else logging.WARNING)
    logging.getLogger("aiohttp.server").addFilter(_is_our_fault)
    logging.getLogger("aiohttp.websocket").setLevel(logging.ERROR)
    _allow_many_sockets()
    with asyncio.Runner(loop_factory=new_loop) as runner:
        runner.run(_serve(settings, on_ready))


async def _serve(settings: Settings, on_ready: Callable[[Site], None]) -> None:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()

    def on_signal(*_: object) -> None:
        if not loop.is_closed():
            loop.call_soon_threadsafe(stop.set)

    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        number = getattr(signal, name, None)
        # `nohup` asks for the closing of the terminal to be ignored.
        if number and not (name == "SIGHUP" and signal.getsignal(number) is signal.SIG_IGN):
            signal.signal(number, on_signal)
    # The code stays for good, so the collector need not pause play to look through it.
    gc.freeze()
    # Play makes many short-lived objects and few cycles. Looking for them as often as usual took
    # a tenth of the server's time, and a flood's queued messages alone would set off a pause.
    gc.set_threshold(200_000, 2, 2)
    async with running(settings) as site:
        on_ready(site)
        await stop.wait()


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
