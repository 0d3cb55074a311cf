"""A simulation for other programs: JSON and CSV."""

import csv
import io
import json
from collections.abc import Sequence
from typing import Any

import msgspec

from slapdeck.engine.user_text import for_spreadsheet
from slapdeck.lab.results import Simulation


def as_json(result: Simulation, against: Simulation | None = None) -> str:
    return json.dumps(_figures(result) | ({"against": _figures(against)} if against else {}))


def _figures(result: Simulation) -> dict[str, Any]:
    figures: dict[str, Any] = msgspec.to_builtins(msgspec.structs.replace(result, outcomes=[]))
    del figures["outcomes"]
    return figures


def as_csv(results: Sequence[Simulation], titles: Sequence[str]) -> str:
    """A row for each game. No cell lists seats, which a spreadsheet might take for a date."""
    seats = range(len(results[0].players))
    patterns = list(dict.fromkeys(name for result in results for name in result.slapped))
    writer = csv.writer(text := io.StringIO())
    writer.writerow(
        [
            *("rules", "game", "ending", "first", "flips", "minutes", "piles"),
            *(f"{column}_{seat}" for column in ("won", "slaps_won", "fines") for seat in seats),
            *(f"slapped_{name}" for name in patterns),
        ]
    )
    for result, title in zip(results, titles, strict=True):
        for number, game in enumerate(result.outcomes, 1):
            writer.writerow(
                [
                    *(for_spreadsheet(title), number, game.ending, game.first),
                    *(game.flips, round(game.minutes, 3), game.piles),
                    *(int(seat in game.winners) for seat in seats),
                    *game.slaps_won,
                    *game.fines,
                    *(game.slapped.get(name, 0) for name in patterns),
                ]
            )
    return text.getvalue()
