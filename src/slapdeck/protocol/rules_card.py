"""Rules with all that it takes to show them.

Beside each piece of text is its fact, from which a page words it in its own language.
"""

from msgspec import Struct

from slapdeck.engine.facts import Fact
from slapdeck.engine.rules import Rules


class PatternCard(Struct, frozen=True):
    name: str
    label: str
    about: str
    example: list[str]
    """Cards in playing order. A custom pattern may have bare ranks, and `*` for any card."""
    label_fact: Fact
    about_fact: Fact
    words: str
    """A custom pattern, as the rules have it."""


class Section(Struct, frozen=True):
    heading: str
    sentences: list[str]
    key: str
    """`deal`, `slaps`, `challenges`, `winning`, `wrong_slaps` or `end`."""
    heading_fact: Fact
    facts: list[Fact]
    """One for each sentence."""


class RulesCard(Struct, frozen=True, weakref=True):
    title: str
    settings: Rules
    patterns: list[PatternCard]
    text: list[Section]
    title_fact: Fact
