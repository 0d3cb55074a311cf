"""The engine gives facts, and whoever reads them has their words."""

import ast
import re
from pathlib import Path
from typing import get_args

import msgspec
import pytest
from hypothesis import given, reject

import slapdeck
from slapdeck.engine.cards import RANKS
from slapdeck.engine.errors import IllegalAction, RecordError, RulesError
from slapdeck.engine.facts import Fact, fact
from slapdeck.engine.game import Game
from slapdeck.engine.patterns import PATTERNS
from slapdeck.engine.reading.rules import read_rules, rules_from_toml
from slapdeck.engine.record import Record, read_record, replay
from slapdeck.engine.rules import Base, Rules
from slapdeck.protocol.options import YOUNG_RULES
from slapdeck.protocol.rules_card import RulesCard
from slapdeck.text import ENGLISH, say, speaking
from slapdeck.text.for_pages import page_script
from slapdeck.text.language import Language
from slapdeck.text.phrases import phrases
from slapdeck.text.rules import rules_card, title_fact
from slapdeck.text.settings import settings
from tests.engine.typed import likely_settings

PACKAGE = Path(slapdeck.__file__).parent
ENGINE = sorted((PACKAGE / "engine").rglob("*.py"))
SHOUTING = Language(
    "xx",
    {
        forms[0]: [re.sub(r"\{\w+\}|[a-z]", lambda m: m[0] if m[0][1:] else "X", f) for f in forms]
        for forms in map(ENGLISH.forms, phrases().values())
    },
    ENGLISH.plural,
)


def strings_in(file):
    """All but the docstrings."""
    nodes = list(ast.walk(ast.parse(file.read_text("utf-8"))))
    docs = {node.value for node in nodes if isinstance(node, ast.Expr)}
    constants = (node for node in nodes if isinstance(node, ast.Constant) and node not in docs)
    return [node.value for node in constants if isinstance(node.value, str)]


def test_the_engine_holds_no_sentences():
    wordy = [
        text for file in ENGINE for text in strings_in(file) if re.search(r"([a-z]+ ){3}", text)
    ]
    assert wordy == []


def test_every_fact_of_the_engine_and_the_rules_has_a_phrase():
    texts = {text for file in [*ENGINE, PACKAGE / "text/rules.py"] for text in strings_in(file)}
    keys = {text for text in texts if re.fullmatch(r"\w+\.\w*[^\W_]", text)}
    keys |= {f"{table}.{name}" for table in ("pattern", "about") for name in PATTERNS}
    keys |= {f"record_needs.{key}" for key in Record.__struct_fields__}
    keys |= {f"game.{base}" for base in get_args(Base)}
    assert "record.bad" in keys
    assert keys - phrases().keys() == set()


@pytest.mark.parametrize(
    ("kind", "refused"),
    [
        (RulesError, lambda: read_rules({"name": 7})),
        (RulesError, lambda: rules_from_toml(b"\xff")),
        (RecordError, lambda: read_record(b"")),
        (RecordError, lambda: replay(read_record(b'{"format": 1, "hands": ["2C"]}'))),
        (IllegalAction, lambda: Game(Rules(), ["2C", "3C"]).flip(1)),
    ],
)
def test_an_error_is_a_fact_all_through_and_reads_as_english(kind, refused):
    with speaking("de"), pytest.raises(kind) as caught:
        refused()
    assert str(caught.value) == ENGLISH.say(caught.value.reason)
    assert not re.search("[a-z]", SHOUTING.say(caught.value.reason))


def test_why_not_is_english_whatever_is_spoken():
    game = Game(Rules(), ["2C", "3C"])
    with speaking("de"):
        assert game.why_not_flip(1) == "it is seat 0's turn, not seat 1's"
        assert game.why_not_slap(2) == "there is no seat 2"


@given(likely_settings)
def test_a_cards_facts_say_what_its_text_says_after_a_trip_over_the_wire(typed):
    try:
        sent = rules_card(read_rules(typed))
    except RulesError:
        reject()
    card = msgspec.json.decode(msgspec.json.encode(sent), type=RulesCard)
    assert say(card.title_fact) == card.title
    for pattern in card.patterns:
        assert (say(pattern.label_fact), say(pattern.about_fact)) == (pattern.label, pattern.about)
    for section in card.text:
        assert say(section.heading_fact) == section.heading
        assert [say(each) for each in section.facts] == section.sentences
        assert not any("{" in line for line in section.sentences if section.key != "slaps")


@pytest.mark.parametrize("rank", RANKS)
def test_every_rank_can_challenge_and_be_a_pattern(rank):
    card = rules_card(Rules(challenges={rank: 2}, custom={"_": rank}))
    facts = [each for section in card.text for each in section.facts]
    assert not re.search("[a-z]", " ".join(map(SHOUTING.say, facts)))


def test_only_our_own_titles_are_translated():
    assert title_fact(read_rules(YOUNG_RULES)) == Fact("game.young")
    assert say(Fact("game.young")) == YOUNG_RULES["name"]
    assert title_fact(Rules(name="Snap {text}")) == fact("plain.text", text="Snap {text}")
    assert SHOUTING.say(title_fact(Rules(name="Snap {text}"))) == "Snap {text}"


def test_the_editor_is_offered_every_setting_that_has_no_editor_of_its_own():
    own_editors = {"name", "base", "slaps", "custom", "challenges", "stoppers"}
    assert {each.key for each in settings()} == set(Rules.__struct_fields__) - own_editors


def test_pages_are_not_sent_the_phrases_about_files():
    script = page_script(ENGLISH)
    assert b'"pattern.double"' in script
    assert b'"record.bad"' not in script
