"""A data folder full of games that were left half way."""

import secrets
import time
from contextlib import closing
from itertools import cycle
from pathlib import Path
from random import Random

import msgspec
from msgspec.structs import replace

from slapdeck.engine.rules import PRESETS
from slapdeck.host.codes import new_code
from slapdeck.host.storage.store import Batch
from slapdeck.protocol import Hello, NewTable, Stand, Start
from slapdeck.protocol.options import Options
from slapdeck.server.storage.database import Database
from slapdeck.table.saved import Journal, SavedTable
from slapdeck.table.table import Table

ACTIONS = 100
_DIFFERENT_GAMES = 20
_AT_ONCE = 500


def _half_a_game(seed: int) -> tuple[SavedTable, list[Journal], str]:
    table = Table("BENCH", PRESETS["ratscrew"], Options(), 0, Random(seed))
    token = table.open(NewTable(bots=["hard"] * 4), 0)
    host, _ = table.admit(Hello(token), 0)
    table.receive(host, Stand(0), 0)
    table.receive(host, Start(), 0)
    journals: list[Journal] = []
    while len(journals) < ACTIONS:
        if table.finished:
            return _half_a_game(seed + _DIFFERENT_GAMES)
        now = table.deadline
        table.tick(now)
        if journal := table.journal(now):
            journals.append(journal)
    return table.save(), journals, token


def abandon_games(folder: Path, games: int) -> dict[str, str]:
    """Stores them as a server would, an action at a time. Gives a token for each code."""
    models = cycle([_half_a_game(seed) for seed in range(min(games, _DIFFERENT_GAMES))])
    tokens: dict[str, str] = {}
    with closing(Database(folder)) as database:
        while len(tokens) < games:
            batch, played = Batch(), {}
            for code in {new_code() for _ in range(min(_AT_ONCE, games - len(tokens)))}:
                game = secrets.token_hex(12)
                saved, played[game], tokens[code] = next(models)
                stored = msgspec.json.encode(replace(saved, code=code, game_id=game))
                batch.tables[code] = game, time.time(), stored
            for step in range(ACTIONS):
                entries = {game: replace(each[step], game=game) for game, each in played.items()}
                batch.journals.append(msgspec.json.encode(entries))
            database.write(batch)
    return tokens
