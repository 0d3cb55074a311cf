"""What the commands `play` and `join` run."""

import asyncio
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from slapdeck.client.address import read_address
from slapdeck.client.connection import DeviceClock, Incoming, TableError
from slapdeck.client.socket_connection import SocketConnection
from slapdeck.engine.errors import SlapdeckError
from slapdeck.engine.events import GameOver
from slapdeck.engine.rules import Rules
from slapdeck.engine.user_text import one_line
from slapdeck.lab.players import Entrant
from slapdeck.protocol import Error, Level, Sit, Stand, TableView
from slapdeck.protocol.options import Options
from slapdeck.table.table import Table
from slapdeck.terminal.app import TableApp
from slapdeck.terminal.connections.bot_seat import BotSeat
from slapdeck.terminal.connections.local import LocalConnection
from slapdeck.terminal.connections.remote import RemoteConnection
from slapdeck.terminal.drawing.ascii import use_stand_ins
from slapdeck.terminal.wording import worded
from slapdeck.text import t
from slapdeck.text.events import tell
from slapdeck.text.names import fit_for, set_apart, worded_name


async def play(
    rules: Rules,
    options: Options,
    names: Sequence[str],
    bots: Sequence[Level],
    guests: Sequence[Entrant] = (),
) -> int:
    """Returns the exit status, as `join` does."""
    clock = DeviceClock()
    table = Table("LOCAL", rules, options, clock.now())
    connection = LocalConnection(table, clock, names, bots, [each.name for each in guests])
    playing = [
        asyncio.create_task(play_for(BotSeat(guest, clock, each), connection))
        for guest, each in zip(connection.guests, guests, strict=True)
    ]
    try:
        return await _show(TableApp(connection, clock, names))
    finally:
        connection.close()
        for task in playing:
            task.cancel()


async def play_for(seat: BotSeat, connection: LocalConnection) -> None:
    try:
        await seat.play()
    except Exception as error:
        connection.fail(error)


async def send_bot(url: str, name: str, bot: Entrant) -> int:
    """It stays for game after game, until it is sent away or stopped."""
    connection = SocketConnection(read_address(url), name, None)
    seat = BotSeat(connection, DeviceClock(), bot)
    told: set[str] = set()

    def report(message: Incoming) -> None:
        if isinstance(message, Error) and message.about == "sit":
            raise TableError("refused", message.message, message.fact)
        result = message.result if isinstance(message, TableView) else None
        if result and result.game not in told:
            told.add(result.game)
            names = [set_apart(worded_name(one_line(each.name))) for each in result.players]
            headline = tell(GameOver(tuple(result.winners), result.why), names, "headline")
            print(fit_for(sys.stdout, headline), flush=True)

    async with _connected(connection):
        connection.send(Sit(name, once=True))
        # Translators: {name} is a bot that was sent from a terminal.
        print(t("{name} has come to the table. Ctrl-C takes it away.", name=name), flush=True)
        try:
            await seat.play(report)
        finally:
            for number in seat.session.seats:
                connection.send(Stand(seat=number))


async def join(url: str, names: Sequence[str], watch: bool) -> int:
    address = read_address(url)
    connection = RemoteConnection(address, names, watch)
    async with _connected(connection.socket):
        status = await _show(TableApp(connection, DeviceClock(), connection.names, str(address)))
    if connection.unsaved:
        print(f"Your seat could not be remembered: {connection.unsaved}", file=sys.stderr)
    return status


@asynccontextmanager
async def _connected(connection: SocketConnection) -> AsyncIterator[None]:
    """A refusal comes out in the player's language."""
    try:
        async with connection.connected():
            yield
    except TableError as error:
        raise TableError(error.why, worded(error.fact, str(error))) from None


async def _show(app: TableApp) -> int:
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        raise SlapdeckError("this game needs a terminal; scripts can use slapdeck.client")
    use_stand_ins()
    # With the mouse left alone, the table's link can be selected and copied as usual.
    if error := await app.run_async(mouse=False):
        raise error
    return app.return_code or 0
