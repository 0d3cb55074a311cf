"""Running the `slapdeck` command in this process."""

import io
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

import pytest

from slapdeck.cli.main import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str


def run(*arguments):
    out, err = io.StringIO(), io.StringIO()
    with (
        patch.object(sys, "argv", ["slapdeck", *map(str, arguments)]),
        patch.dict("os.environ", COLUMNS="80", TTY_COMPATIBLE="0"),
        redirect_stdout(out),
        redirect_stderr(err),
        pytest.raises(SystemExit) as ended,
    ):
        main()
    return Ran(ended.value.code, out.getvalue(), err.getvalue())


def output(*arguments):
    ran = run(*arguments)
    assert (ran.status, ran.err) == (0, "")
    return ran.out


def refusal(*arguments):
    """The one line that bad input gets."""
    ran = run(*arguments)
    assert (ran.status, ran.out) == (2, "")
    (line,) = ran.err.splitlines()
    return line
