"""Files named on the command line."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from slapdeck.cli.errors import fail

GameOrFile = Annotated[
    str,
    typer.Argument(
        help="ratscrew, slapjack, snap (on one pile), beggar, or a TOML file of house rules."
    ),
]


@contextmanager
def writing(file: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        fail(f"cannot write {file}: {error.strerror}")
