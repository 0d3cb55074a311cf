"""The `--data-dir` flag."""

import os
from pathlib import Path
from typing import Annotated

import typer

DataDir = Annotated[
    str | None,
    typer.Option(
        "--data-dir",
        metavar="FOLDER",
        envvar="SLAPDECK_DATA_DIR",
        show_envvar=False,
        help="Where games are kept; your user data folder unless given.",
    ),
]


def folder_of(data_dir: str | None) -> Path:
    import platformdirs

    if not data_dir:
        return platformdirs.user_data_path("slapdeck", appauthor=False)
    # Unlike Path's, this leaves an unknown ~user alone and does not raise.
    return Path(os.path.expanduser(data_dir))  # noqa: PTH111
