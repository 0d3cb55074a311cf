"""`slapdeck games`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from slapdeck.cli.data_dir import DataDir, folder_of
from slapdeck.cli.errors import fail
from slapdeck.engine.text import listed, one_line, quoted

if TYPE_CHECKING:
    from slapdeck.server.database import Listing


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
    data_dir: DataDir = None,
) -> None:
    """List the stored games, or export one's record."""
    import os
    from contextlib import closing

    from slapdeck.server.database import FILE_NAME, Database

    folder = folder_of(data_dir)
    if output and game is None:
        fail("--output needs the id of a game; `slapdeck games` lists them")
    if data_dir and not os.path.isdir(folder):  # noqa: PTH112
        fail(f"there is no folder {folder}")
    if not os.path.exists(folder / FILE_NAME):  # noqa: PTH110
        return _list([], folder, as_json) if game is None else fail(f"no games in {folder}")
    with closing(Database(folder)) as database, database.explaining():
        games = database.listings()
        if game is None:
            return _list(games, folder, as_json)
        record = database.record(_pick(games, game.strip())) or fail("that game has just expired")
    return _export(record, output)


def _list(games: "list[Listing]", folder: Path, as_json: bool) -> None:
    import json
    from datetime import datetime

    import msgspec

    if as_json:
        print(json.dumps(msgspec.to_builtins(games)))
        return
    if not games:
        print(one_line(f"No finished games in {folder} yet."))
    width = max((len(game.title) for game in games), default=0)
    for game in games:
        winners = [game.names[seat] for seat in game.winners]
        others = [name for seat, name in enumerate(game.names) if seat not in game.winners]
        won = f"{listed(winners)} beat {listed(others)}"
        outcome = one_line(won if winners and others else f"{listed(game.names)} drew")
        ended = datetime.fromtimestamp(game.ended_at)
        print(f"{game.id}  {ended:%Y-%m-%d %H:%M}  {one_line(game.title):<{width}}  {outcome}")


def _pick(games: "list[Listing]", typed: str) -> str:
    ids = [game.id for game in games if typed and game.id.lower().startswith(typed.lower())]
    if len(ids) > 1:
        fail(f"{len(ids)} games have an id that starts with {quoted(typed)}; give more of it")
    return ids[0] if ids else fail(f"no game has the id {quoted(typed)}")


def _export(record: bytes, output: Path | None) -> None:
    if output is None:
        typer.echo(record)
        return
    try:
        with output.open("xb") as file:
            file.write(record + b"\n")
    except OSError as error:
        fail(f"cannot write {output}: {error.strerror}")
