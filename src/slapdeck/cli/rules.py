"""`slapdeck rules`."""

from typing import Annotated

import typer

from slapdeck.cli.files import GameOrFile


def command(
    game_or_file: GameOrFile = "ratscrew",
    as_json: Annotated[
        bool, typer.Option("--json", help="Print every setting, as one object.")
    ] = False,
) -> None:
    """Print a game's rules in plain sentences."""
    import json
    import shutil
    import textwrap

    import msgspec

    from slapdeck.lab.loading import load_rules
    from slapdeck.text.rules import describe, title_of

    rules = load_rules(game_or_file)
    if as_json:
        print(json.dumps(msgspec.to_builtins(rules)))
        return
    width = max(40, shutil.get_terminal_size(fallback=(200, 24)).columns - 1)
    typer.secho(title_of(rules), bold=True)
    for section in describe(rules):
        typer.secho(f"\n{section.heading}", bold=True)
        for sentence in section.sentences:
            print(textwrap.fill(sentence, width, initial_indent="  ", subsequent_indent="    "))
