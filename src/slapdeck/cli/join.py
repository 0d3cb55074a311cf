"""`slapdeck join`."""

from typing import Annotated

import typer

from slapdeck.cli.play import Names, checked_names


def command(
    url: Annotated[str, typer.Argument(help="The table's link: http://HOST:PORT/t/CODE.")],
    name: Names = None,
    watch: Annotated[bool, typer.Option("--watch", help="Do not sit down.")] = False,
) -> None:
    """Sit at a running table, in this terminal."""
    import asyncio

    names = checked_names(name)

    from slapdeck.terminal.run import join

    raise typer.Exit(asyncio.run(join(url, names, watch)))
