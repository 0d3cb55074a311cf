"""A table's WebSocket: who may open one, and the reading of it."""

import asyncio
from math import inf
from time import perf_counter
from typing import Literal

from aiohttp import WSMsgType, web

from slapdeck import protocol
from slapdeck.engine.errors import SlapdeckError
from slapdeck.host.refusals import Refused
from slapdeck.host.room import Room
from slapdeck.host.worker import SLICE_MS
from slapdeck.protocol import Refusal, read_message
from slapdeck.server.limits.callers import Chatter
from slapdeck.server.limits.origins import shared_link_of
from slapdeck.server.routes.hosted import ServedRequest
from slapdeck.server.routes.incoming import caller_of, is_operator, over_limit
from slapdeck.server.site import SITE, Site
from slapdeck.server.sockets.connection import FAREWELL_SECONDS, SocketConnection
from slapdeck.text import replies

LARGEST_MESSAGE = 16 * 1024
LARGEST_FRAME = 64 * 1024
"""Up to here a message is refused in words. A larger one closes the socket unread."""

# Messages outside play send the whole table to everybody, and so count for more.
_LOBBY_COST = 4
_COSTS: dict[type, int] = {
    protocol.Flip: 1,
    protocol.Slap: 1,
    protocol.Pass: 1,
    protocol.RushSlap: 1,
    protocol.Knock: 1,
    protocol.ClockReading: 1,
    protocol.Shown: 1,
    protocol.Start: 30,
}
_BACK_TO_BACK_MS = 5
_MOST_IN_A_ROW = 16
_BREATH_SECONDS = 0.002
_TOO_FAST = replies.bye("limit", "bye.too_fast")
_TOO_MANY = replies.bye("limit", "bye.too_many")

routes = web.RouteTableDef()


@routes.get("/t/{code}/ws", allow_head=False)
async def table_socket(request: web.Request) -> web.StreamResponse:
    room = await ServedRequest(request).room()
    with request.app[SITE].directory.holding(room):
        return await _serve(request, room)


async def _serve(request: web.Request, room: Room) -> web.StreamResponse:
    site, caller = request.app[SITE], caller_of(request)
    if not caller.connects.spend(site.clock.now()):
        raise over_limit(request, "connects", "Too many connections from here. Wait a minute.")
    socket: web.WebSocketResponse[Literal[False]] = web.WebSocketResponse(
        timeout=FAREWELL_SECONDS,
        autoclose=False,
        autoping=False,
        compress=False,
        max_msg_size=LARGEST_FRAME,
        decode_text=False,
    )
    transport = request.transport
    if transport is None or not socket.can_prepare(request):
        raise Refused(400, "This address takes only a WebSocket.")
    connection = SocketConnection(transport, shared_link_of(request), is_operator(request))
    caller.sockets += 1
    try:
        await socket.prepare(request)
        site.connections.add(connection)
        if caller.sockets > site.settings.max_sockets:
            # A browser cannot see an HTTP refusal of a socket, so this one is said over it.
            connection.send_away(_TOO_MANY)
            connection.cut_for = "sockets"
        if not await _listen(site, room, socket, connection, Chatter(caller, site.clock.now())):
            connection.send_away(_TOO_FAST)
            connection.cut_for = "flood"
            room.leave(connection)
            # Time for the bye to arrive, while the flood backs up unread.
            await asyncio.sleep(FAREWELL_SECONDS)
    finally:
        room.leave(connection)
        site.connections.discard(connection)
        caller.sockets -= 1
        if connection.cut_for:
            site.note_limit(connection.cut_for, caller)
    await connection.finish()
    await socket.close()
    if error := socket.exception():
        # Its traceback would keep the socket, and all it has queued, until the next collection.
        error.__traceback__ = None
    return socket


async def _listen(
    site: Site,
    room: Room,
    socket: "web.WebSocketResponse[Literal[False]]",
    connection: SocketConnection,
    chatter: Chatter,
) -> bool:
    """Read until the socket closes (True) or floods (False)."""
    clock, now, in_a_row, worked = site.clock.now, -inf, 0, 0.0
    while True:
        kind, data, _ = await socket.receive()
        before, now = now, clock()
        in_a_row = in_a_row + 1 if now - before < _BACK_TO_BACK_MS else 0
        if in_a_row > _MOST_IN_A_ROW:
            # `receive` does not yield while it has more, and a flood would hold up every table.
            await asyncio.sleep(_BREATH_SECONDS)
            now = clock()
        if kind is WSMsgType.TEXT or kind is WSMsgType.BINARY:
            site.messages += 1
            began = perf_counter()
            if not _hear(room, connection, data, chatter, now):
                return False
            # Nor may a few heavy messages, sent together, be dealt with in one go.
            if (worked := worked + perf_counter() - began) * 1000 > SLICE_MS:
                worked = 0
                await asyncio.sleep(0)
        elif kind is not WSMsgType.PONG and kind is not WSMsgType.PING:
            return True
        elif not chatter.spend(now):
            return False
        elif kind is WSMsgType.PING:
            connection.answer_ping(data)
        elif connection.open and (took := connection.round_trip(data, now)) is not None:
            room.run(room.gathering.pong, connection.member, took, now)


def _hear(
    room: Room, connection: SocketConnection, data: bytes, chatter: Chatter, now: float
) -> bool:
    """Act on one message, unless it is one too many."""
    try:
        if len(data) > LARGEST_MESSAGE:
            cause = SlapdeckError(f"A message may be {LARGEST_MESSAGE // 1024} KB at most.")
            raise Refusal("bad_message", cause)
        message = read_message(data)
    except Refusal as refusal:
        connection.send(replies.error(refusal))
        return chatter.spend(now, _LOBBY_COST)
    if not chatter.spend(now, _COSTS.get(type(message), _LOBBY_COST)):
        return False
    room.hear(connection, message, now)
    return True
