"""Worked cases and published deals come out exactly."""

import json
from pathlib import Path

import msgspec
import pytest

from slapdeck.engine.cycles import CycleWatch
from slapdeck.engine.game import Game
from slapdeck.engine.record import read_record, replay, state_of
from slapdeck.engine.rules import PRESETS

HERE = Path(__file__).parent
CASES = sorted((HERE / "cases").glob("*.json"))
DEALS = json.loads((HERE / "beggar-deals.json").read_text())["deals"]


def test_the_cases_are_found():
    assert len(CASES) == 25


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_case(path):
    expected = json.loads(path.read_text())["expect"]
    state = msgspec.structs.asdict(state_of(replay(read_record(path.read_bytes()))))
    assert {key: state[key] for key in expected} == expected


@pytest.mark.parametrize("deal", DEALS, ids=lambda deal: deal["holder"])
def test_published_beggar_deal(deal):
    hands = [["2C" if rank == "-" else rank + "S" for rank in hand] for hand in deal["hands"]]
    game = Game(PRESETS["beggar"], hands)
    watch, cycle = CycleWatch(game), None
    while not game.over and not cycle:
        if game.turn is None:
            game.collect()
            cycle = watch.check()
        else:
            game.flip(game.turn)
    if "cycle_flips" in deal:
        assert cycle == (deal["cycle_flips"], deal["cycle_piles"])
    else:
        assert (cycle, game.flips, game.piles) == (None, deal["flips"], deal["piles"])
