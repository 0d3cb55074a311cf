"""The table's facts in the player's language."""

from msgspec.structs import replace

from slapdeck.engine.facts import Fact, fact
from slapdeck.engine.user_text import one_line
from slapdeck.protocol import TableView
from slapdeck.protocol.rules_card import RulesCard, Section
from slapdeck.text import say
from slapdeck.text.names import set_apart, worded_name


def worded(fact: Fact | None, english: str) -> str:
    """A newer server may send a fact that we cannot read, or have no phrase for."""
    try:
        return one_line(say(fact)) if fact else english
    except KeyError:
        return english


def word_table(table: TableView) -> None:
    played = table.result.players if table.result else []
    for people in (table.seats, table.waiting, table.members, played):
        for one in people:
            one.name = set_apart(worded_name(one.name, getattr(one, "animal", "")))
    table.rules = _worded_rules(table.rules)


def _worded_rules(card: RulesCard) -> RulesCard:
    patterns = [replace(one, label=worded(one.label_fact, one.label)) for one in card.patterns]
    title = worded(card.title_fact, card.title)
    return replace(card, title=title, patterns=patterns, text=[*map(_worded_section, card.text)])


def _worded_section(section: Section) -> Section:
    sentences = section.sentences
    if len(section.facts) == len(sentences):  # else a newer server's fact was passed over
        sentences = list(map(worded, section.facts, sentences))
    return replace(
        section, heading=worded(section.heading_fact, section.heading), sentences=sentences
    )


def clock_face(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def milliseconds(ms: int, handicap: int = 0) -> str:
    return say(
        fact("news.time_with_handicap" if handicap else "news.time", ms=ms, handicap=handicap)
    )
