"""The ladder, as its page shows it."""

from msgspec import Struct

from slapdeck.engine.rules import patterns_in
from slapdeck.protocol.rules_card import PatternCard
from slapdeck.table.bots.ladder import LADDER
from slapdeck.text import t
from slapdeck.text.rules import pattern_card


class RivalCard(Struct):
    id: str
    name: str
    about: str
    patterns: list[PatternCard]
    hides_pile: bool


def ladder() -> list[RivalCard]:
    """From the bottom."""
    return [
        RivalCard(
            rival.animal,
            rival.name,
            t(rival.about),
            [pattern_card(pattern) for pattern in patterns_in(rival.rung.rules)],
            rival.rung.hides_pile,
        )
        for rival in LADDER
    ]
