"""What the lobby's editor and the drills ask about rules."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from slapdeck.engine.errors import RulesError
from slapdeck.engine.pattern_odds import chance_of
from slapdeck.engine.pattern_words import sides_of
from slapdeck.engine.patterns import ADVANCED_EVENTS, PATTERNS
from slapdeck.engine.reading.rules import read_playable_rules, read_rules, rules_from_toml
from slapdeck.engine.rules import FEWEST_SEATS, PRESETS, Rules, cards_for, patterns_in
from slapdeck.host.refusals import json_as
from slapdeck.protocol.options import YOUNG_OPTIONS, YOUNG_RULES, Options
from slapdeck.protocol.ready_games import FIRST_DUEL
from slapdeck.protocol.rules_card import PatternCard, RulesCard
from slapdeck.protocol.well_known import WELL_KNOWN
from slapdeck.text import say, t
from slapdeck.text.rules import pattern_card, rules_card
from slapdeck.text.settings import Setting, settings

_RAREST = 1e-14


class ReadyGame(Struct):
    rules: Rules
    options: Annotated[dict[str, Any], Meta(extra={"some_of": Options})]


class RulesCatalogue(Struct):
    default: RulesCard
    presets: dict[str, RulesCard]
    patterns: list[PatternCard]
    settings: list[Setting]
    advanced: tuple[str, ...]
    young: ReadyGame
    first: ReadyGame
    """The short duel that a new device plays first."""
    well_known: list[RulesCard]


class TriedPattern(Struct):
    problem: str = ""
    """A pattern that is half made is expected to have one, so it is no refusal."""
    pattern: PatternCard | None = None
    one_in: int = 0
    """Roughly how many cards are flipped for each time that it comes up."""


class WantedDrill(Struct, forbid_unknown_fields=True):
    slaps: list[str] = []
    custom: dict[str, Any] = {}
    focus: str | None = None
    runs: str = "either"

    def rules(self) -> Rules:
        return read_rules({"slaps": self.slaps, "custom": self.custom, "runs": self.runs})


def rules_catalogue(default: Rules) -> RulesCatalogue:
    return RulesCatalogue(
        default=rules_card(default),
        presets={base: rules_card(rules) for base, rules in PRESETS.items()},
        patterns=[pattern_card(pattern) for pattern in PATTERNS.values()],
        settings=settings(),
        advanced=ADVANCED_EVENTS,
        young=ReadyGame(read_playable_rules(YOUNG_RULES), YOUNG_OPTIONS),
        first=ReadyGame(FIRST_DUEL, {}),
        well_known=[rules_card(rules) for rules in WELL_KNOWN],
    )


def rules_in(body: bytes) -> Rules:
    return read_playable_rules(json_as(body, dict[str, Any]))


def try_pattern(body: bytes) -> TriedPattern:
    """The last custom pattern of some rules: the one that is being made."""
    try:
        rules = rules_in(body)
    except RulesError as error:
        return TriedPattern(say(error.reason))
    if not rules.custom:
        return TriedPattern(t("Pick at least one card for the pattern."))
    pattern = patterns_in(rules)[-1]
    chance = max(chance_of(sides_of(pattern.words), cards_for(rules, FEWEST_SEATS)), _RAREST)
    return TriedPattern("", pattern_card(pattern), round(float(f"{1 / chance:.2g}")))


def card_of_file(file: bytes) -> RulesCard:
    # An empty file would replace the table's rules with Ratscrew's.
    return rules_card(rules_from_toml(file, may_be_empty=False))
