"""How a command refuses bad input."""

import sys
from typing import NoReturn

import typer

BAD_INPUT = 2


def complain(sentence: str) -> None:
    # A file's name may hold control characters, which a terminal would obey.
    shown = "".join(char if char.isprintable() else " " for char in sentence)
    print(f"slapdeck: {shown}", file=sys.stderr)


def fail(sentence: str) -> NoReturn:
    """End the command with one message and exit status 2."""
    complain(sentence)
    raise typer.Exit(BAD_INPUT)
