"""What the browser's worker calls: a page's requests, and its connections."""

import logging
import time
import traceback
from collections.abc import Callable, Sequence
from urllib.parse import parse_qsl

from slapdeck.device.clock import DeviceClock
from slapdeck.device.languages import learn_language
from slapdeck.device.routes import OWN_ROUTES
from slapdeck.device.store import BrowserStore, Storage, as_text
from slapdeck.engine.errors import SlapdeckError
from slapdeck.host.answers import pages
from slapdeck.host.clock import Clock
from slapdeck.host.codes import read_code
from slapdeck.host.connection import Connection, Letter
from slapdeck.host.directory import CLOSED
from slapdeck.host.host import Host
from slapdeck.host.refusals import Refused, no_page, too_large
from slapdeck.host.request import LARGEST_BODY, Request
from slapdeck.host.room import RESTARTING, Room
from slapdeck.host.routes import ROUTES
from slapdeck.host.routing import File
from slapdeck.host.worker import Worker
from slapdeck.protocol import Hidden, Pings, Refusal, read_message
from slapdeck.table.refereeing.lag import MOST_PING_MS
from slapdeck.text import replies, say, speaking, t

MOST_TABLES = 150
"""More than the 100 whose seats a browser remembers."""

log = logging.getLogger("slapdeck")


class _DeviceRequest(Request):
    content = b""

    async def body(self, most: int = LARGEST_BODY) -> bytes:
        if len(self.content) > most:
            raise Refused(413, too_large(most))
        return self.content

    def make_way(self) -> None:
        directory = self.host.directory
        full = len(directory.entries) >= MOST_TABLES
        if full and (spare := directory.least_missed(directory.entries.values())):
            directory.remove(spare)


class PageConnection(Connection):
    def __init__(
        self, room: Room, clock: Clock, send: Callable[[str], None], on_fault: Callable[[str], None]
    ) -> None:
        super().__init__()
        self._room, self._clock, self._send, self._on_fault = room, clock, send, on_fault

    def deliver(self, letters: Sequence[Letter]) -> None:
        for message in (letter.message for letter in letters if self.open):
            if message is RESTARTING:
                self._on_fault(traceback.format_exc())
            elif not isinstance(message, Pings):  # there is no line whose speed could be shown
                self._send(as_text(message))

    def hang_up(self) -> None:
        self.open = False

    def hear(self, text: str) -> None:
        room, now, stranger = self._room, self._clock.now(), self.member is None
        try:
            message = read_message(text)
        except Refusal as refusal:
            self.send(replies.error(refusal))
            return
        if isinstance(message, Hidden) and message.hidden:
            self._interrupt()
        room.hear(self, message, now)
        if stranger and self.member is not None:
            # The only lag is the device's own, and its screen times have no reason to lie.
            room.run(room.gathering.pong, self.member, MOST_PING_MS, now)

    def leave(self) -> None:
        self.hang_up()
        self._interrupt()
        self._room.leave(self)

    def _interrupt(self) -> None:
        """Nobody may come back to a game that is already running."""
        self._room.run(self._room.gathering.interrupt, self._clock.now())


class Device:
    def __init__(self, host: Host, server: str, on_fault: Callable[[str], None]) -> None:
        self.host = host
        self._server = server
        self._on_fault = on_fault

    async def answer(self, kind: str, address: str, body: bytes, language: str) -> str:
        """JSON of the status and the text. The kind is GET, POST, or PAGE for a person's GET."""
        learn_language(language)
        with speaking(language):
            try:
                status, text = self._as_reply(await self._route(kind, address, bytes(body)))
            except Exception as error:
                refused = _refusal_for(error)
                status, text = refused.status, as_text({"error": refused.sentence})
                if kind == "PAGE":
                    status, text = self._as_reply(pages.missing(refused))
        return as_text([status, text])

    async def _route(self, kind: str, address: str, body: bytes) -> object:
        path, _, query = address.partition("?")
        for route in (*OWN_ROUTES, *ROUTES):
            fits = route.kind == kind or (route.kind, kind) == ("PAGE", "GET")
            if fits and (parts := route.parts_of(path.rstrip("/") or "/")) is not None:
                request = _DeviceRequest(self.host, parts, dict(parse_qsl(query)))
                request.content = body
                return await route.handler(request)
        raise no_page()

    def _as_reply(self, found: object) -> tuple[int, str]:
        if isinstance(found, pages.Page):
            # Every page is shown from page.html, one folder below the app's own address.
            return found.status, found.html("../?", ".", on_device=True, server=self._server)
        if isinstance(found, File):
            return 200, found.text
        return 200, found.decode() if isinstance(found, bytes) else as_text(found)

    async def connect(self, code: str, send: Callable[[str], None]) -> PageConnection | None:
        try:
            room = await self.host.directory.fetch(read_code(code))
        except Exception:
            log.exception("table %s cannot be read", code)
            room = None
        if room is None:
            send(as_text(CLOSED))
            return None
        return PageConnection(room, self.host.clock, send, self._on_fault)


async def open_device(
    storage: Storage, server: str, on_fault: Callable[[str], None], clock: Clock | None = None
) -> Device:
    """`server` is where friends can play together, or "". A fault ends this Python."""
    store, worker = BrowserStore(storage), Worker(time.perf_counter)
    host = Host(clock or DeviceClock(), store, await store.entries(), worker)
    return Device(host, server, on_fault)


def _refusal_for(error: Exception) -> Refused:
    if isinstance(error, Refused):
        return error
    if isinstance(error, SlapdeckError):
        return Refused(400, say(error.reason))
    log.exception("a request failed")
    return Refused(500, t("Something went wrong. Please try again."))
