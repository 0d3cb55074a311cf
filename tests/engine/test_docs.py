"""docs/playing/rules.md and docs/programming/record.md say what the engine does."""

import re
from pathlib import Path
from random import Random

import pytest
from msgspec import inspect

from slapdeck.engine.cards import DECK, shuffle
from slapdeck.engine.patterns import PATTERNS
from slapdeck.engine.reading.rules import rules_from_toml
from slapdeck.engine.record import Holder, Race, Record, Slap, read_record, replay
from slapdeck.engine.rules import PRESETS, Rules, spotter_of
from tests.engine.playing import hands_of

DOCS = Path(__file__).parents[2] / "docs"
RULES = (DOCS / "playing" / "rules.md").read_text(encoding="utf-8")
RECORD = (DOCS / "programming" / "record.md").read_text(encoding="utf-8")


def table(page, header):
    """The rows of the table whose first line starts so, by their first cell."""
    lines = page[page.index(f"\n| {header}") + 1 :].split("\n\n")[0].splitlines()[2:]
    rows = [[cell.strip() for cell in line.replace("`", "").split("|")[1:-1]] for line in lines]
    return {key: cells for key, *cells in rows}


def examples(page, language):
    found = re.findall(rf"```{language}\n(.*?)```", page, re.S)
    assert found
    return found


def written(value):
    if isinstance(value, dict):
        value = tuple(f"{rank} {chances}" for rank, chances in value.items())
    if isinstance(value, tuple):
        return ", ".join(value) or "none"
    return str(value).lower()


def test_every_pattern_is_listed_with_a_true_example():
    rows = table(RULES, "Pattern |")
    assert list(rows) == list(PATTERNS)
    for name, (_, example) in rows.items():
        assert spotter_of(Rules(slaps=(name,))).spot(example.split()) == (name,)


def test_every_setting_is_listed_with_its_values():
    rows = table(RULES, "Setting | Values")
    assert tuple(rows) == Rules.__struct_fields__
    for field in inspect.type_info(Rules).fields:
        kind = field.type.types[0] if isinstance(field.type, inspect.UnionType) else field.type
        values = rows[field.name][0]
        if isinstance(kind, inspect.IntType):
            assert values == f"{kind.ge} to {kind.le}"
        elif isinstance(kind, inspect.LiteralType):
            assert set(values.split(", ")) == set(kind.values)
            assert set(table(RULES, f"`{field.name}` |")) == set(kind.values)


@pytest.mark.parametrize(("column", "base"), list(enumerate(PRESETS)))
def test_the_presets_are_as_listed(column, base):
    listed = {key: cells[column] for key, cells in table(RULES, "Setting | `ratscrew`").items()}
    assert listed == {key: written(getattr(PRESETS[base], key)) for key in listed}
    others = set(Rules.__struct_fields__) - {"base", *listed}
    assert not any(getattr(PRESETS[base], key) for key in others)


def test_the_example_rules_load():
    custom, quick = (rules_from_toml(text.encode()) for text in examples(RULES, "toml"))
    assert custom.custom["seven_up"] == "7 * A"
    assert (quick.name, quick.slaps) == ("Quick Slapjack", ("jack",))


@pytest.mark.parametrize(
    ("header", "struct"),
    [
        ("Key |", Record),
        ("Key of a race", Race),
        ("Key of a slap", Slap),
        ("Key of a holder", Holder),
    ],
)
def test_every_key_of_a_record_is_listed(header, struct):
    assert set(table(RECORD, header)) == set(struct.__struct_fields__)


def test_the_example_records_replay():
    for text in examples(RECORD, "json"):
        assert hands_of(replay(read_record(text.encode()))) == ["2C", "5D 9S JH"]


def test_the_shuffle_is_the_one_printed():
    (source,) = examples(RECORD, "python")
    printed = {}
    exec(source, printed)
    ours, theirs = list(DECK), list(DECK)
    shuffle(ours, Random(1).random)
    printed["shuffle"](theirs, Random(1).random)
    assert ours == theirs


def test_the_shuffles_check_comes_out():
    before, seed, after = re.search(r"`(.+)` shuffled .* seed (\d+) gives `(.+)`", RECORD).groups()
    cards = before.split()
    shuffle(cards, Random(int(seed)).random)
    assert cards == after.split()
