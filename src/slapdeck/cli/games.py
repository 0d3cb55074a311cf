"""`slapdeck games`."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from slapdeck.cli.data_dir import DataDir, folder_of
from slapdeck.cli.errors import fail
from slapdeck.cli.files import writing
from slapdeck.engine.user_text import one_line, quoted

if TYPE_CHECKING:
    from slapdeck.host.storage.store import Listing
    from slapdeck.server.storage.database import Database


def command(
    game: Annotated[
        str | None,
        typer.Argument(metavar="[ID]", help="Export this game. The start of its id will do."),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Write the record to a new file."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="List the games as JSON.")] = False,
    backup: Annotated[
        Path | None,
        typer.Option("--backup", metavar="FILE", help="Copy the whole database to a new file."),
    ] = None,
    data_dir: DataDir = None,
) -> None:
    """List the stored games, export one's record, or back up all."""
    from contextlib import closing

    from slapdeck.server.storage.database import Database
    from slapdeck.server.storage.sqlite_file import FILE_NAME, back_up, explaining

    folder = folder_of(data_dir)
    file = folder / FILE_NAME
    if backup and (game is not None or output or as_json):
        fail("--backup copies everything, so it takes no id, --output or --json")
    if output and game is None:
        fail("--output needs the id of a game; `slapdeck games` lists them")
    if data_dir and not os.path.isdir(folder):  # noqa: PTH112
        fail(f"there is no folder {folder}")
    if not os.path.exists(file):  # noqa: PTH110
        if backup or game is not None:
            fail(f"no games in {folder}")
        return _list([], folder, as_json)
    if backup:
        back_up(file, backup)
        return print(one_line(f"Backed up to {backup}"))
    # The database is closed before anything is printed, as a pager may take its time.
    if game is None:
        with explaining(file), closing(Database(folder)) as database:
            games = database.all_listings()
        return _list(games, folder, as_json)
    with explaining(file), closing(Database(folder)) as database:
        record = database.record(_pick(database, game.strip()))
    return _export(record or fail("that game has just expired"), output)


def _list(games: "list[Listing]", folder: Path, as_json: bool) -> None:
    import json
    from datetime import datetime

    import msgspec

    from slapdeck.text import listed, say
    from slapdeck.text.names import fit_for, set_apart

    if as_json:
        print(json.dumps([msgspec.structs.asdict(g) | {"title": say(g.title)} for g in games]))
        return
    if not games:
        print(one_line(f"No finished games in {folder} yet."))
    width = max((len(say(game.title)) for game in games), default=0)
    for game in games:
        names = [set_apart(one_line(name)) for name in game.names]
        winners = [names[seat] for seat in game.winners]
        others = [name for seat, name in enumerate(names) if seat not in game.winners]
        won = f"{listed(winners)} beat {listed(others)}"
        outcome = fit_for(sys.stdout, won if winners and others else f"{listed(names)} drew")
        ended = datetime.fromtimestamp(game.ended_at)
        print(f"{game.id}  {ended:%Y-%m-%d %H:%M}  {one_line(say(game.title)):<{width}}  {outcome}")


def _pick(database: "Database", typed: str) -> str:
    ids = database.ids_starting(typed.lower()) if typed and typed.isascii() else []
    if len(ids) > 1:
        fail(f"{len(ids)} games have an id that starts with {quoted(typed)}; give more of it")
    return ids[0] if ids else fail(f"no game has the id {quoted(typed)}")


def _export(record: bytes, output: Path | None) -> None:
    from slapdeck.lab.saving import write_whole

    if output is None:
        typer.echo(record)
        return
    if os.path.lexists(output):
        fail(f"cannot write {output}: File exists")
    with writing(output):
        write_whole(output, record + b"\n")
