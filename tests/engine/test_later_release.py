"""What is stored today means the same to a Slapdeck with more patterns and settings."""

import json
from pathlib import Path

import msgspec
import pytest

from slapdeck.engine.game import Game
from slapdeck.engine.reading.rules import read_rules, rules_to_toml
from slapdeck.engine.record import record_of, write_record
from slapdeck.engine.rules import BASES, Rules
from slapdeck.protocol.options import Options
from slapdeck.table.table import Table
from tests.engine.later import run_later

EDITS = [
    (
        "engine/patterns.py",
        '    Pattern("flush",',
        '    Pattern("six_seven", "7S 6H", 2, partial(_ranks, ["7", "6"])),\n',
    ),
    ("engine/rules.py", "    match_to:", "    crowns: bool = False\n"),
    (
        "engine/rules.py",
        "def patterns_in(",
        'PRESETS["ratscrew"] = Rules(\n'
        '    slaps=("six_seven",), crowns=True, time_limit=60, penalty_cards=5\n'
        ")\n",
    ),
]
READER = """
import json, sys
import msgspec
from slapdeck.engine.record import read_record, replay
from slapdeck.engine.reading.rules import read_playable_rules, rules_from_toml
from slapdeck.learn.drills import deal_drill
from slapdeck.host.storage.migrations import read_gathering
from slapdeck.table.table import Table

stored = json.load(sys.stdin)
record = read_record(stored["record"].encode())
*_, table = Table.restoring(read_gathering(stored["table"].encode())[0], [], 0)
print(msgspec.json.encode({
    "record": record.rules,
    "table": table.rules,
    "kept rules": read_playable_rules(stored["kept rules"]),
    "saved file": rules_from_toml(stored["saved file"].encode()),
    "typed file": rules_from_toml(stored["typed file"].encode()),
    "typed record": read_record(stored["typed record"].encode()).rules,
    "new game": read_playable_rules({}),
    "new game with own pattern": read_playable_rules({"custom": {"six_seven": "6 7"}}),
    "slapped": replay(record).right_slaps,
    "drilled": [pile.cards[-1][0] for pile in deal_drill(record.rules, "six_seven", 1).piles],
}).decode())
"""
OURS = Rules(custom={"six_seven": "6 7", "crowns": "K K K"})


def stored_today():
    game = Game(OURS, ["6S 2C", "7H 3C"])
    game.flip(0)
    game.flip(1)
    game.slap(0)
    return {
        "record": write_record(record_of(game)).decode(),
        "table": msgspec.json.encode(Table("ABCD", OURS, Options(), 0).save()).decode(),
        "kept rules": msgspec.to_builtins(OURS),
        "saved file": rules_to_toml(OURS),
        "typed file": 'slaps = "double, sandwich, marriage, Six Seven"\n'
        'custom = { six_seven = "6 7", crowns = "K K K" }',
        "typed record": json.dumps(
            {"format": 1, "rules": {"custom": OURS.custom}, "hands": ["2C", "3C"]}
        ),
    }


@pytest.fixture(scope="module")
def read_later(tmp_path_factory):
    return run_later(tmp_path_factory.mktemp("later"), EDITS, READER, stored_today())


def test_a_new_game_gets_the_later_preset(read_later):
    assert read_later["new game"]["slaps"] == ["six_seven"]
    assert read_later["new game"]["crowns"] is True


@pytest.mark.parametrize("what", list(stored_today()))
def test_what_was_stored_means_what_it_meant(read_later, what):
    assert read_later[what] == json.loads(msgspec.json.encode(OURS)) | {"crowns": False}


def test_a_players_own_pattern_wins_its_name(read_later):
    assert read_later["new game with own pattern"]["slaps"] == []
    assert read_later["slapped"] == [1, 0]
    assert set(read_later["drilled"]) == {"7"}


def test_a_name_that_only_resembles_a_first_pattern_never_turned_it_off():
    assert read_rules({"slaps": ["double"], "custom": {"doubles": "7 7 7"}}).slaps == ("double",)


@pytest.mark.parametrize("base", ["ratscrew", "slapjack", "snap", "beggar"])
def test_no_base_has_changed(base):
    """Stored rules rely on them. Change `PRESETS` instead."""
    first = json.loads(Path(__file__).with_name("first-bases.json").read_text())[base]
    assert first.items() <= json.loads(msgspec.json.encode(BASES[base])).items()
    assert BASES[base] == msgspec.convert(first, Rules)
