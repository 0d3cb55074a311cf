"""Telling everybody how the table stands, whenever that is not what they were last told."""

from weakref import WeakValueDictionary

import msgspec
from msgspec.structs import replace

from slapdeck import protocol as m
from slapdeck.engine.rules import Rules
from slapdeck.protocol.rules_card import RulesCard
from slapdeck.table.match import Match
from slapdeck.table.views import pings_view, table_view, worth_telling
from slapdeck.text import ENGLISH, speaking
from slapdeck.text.rules import rules_card

_cards: WeakValueDictionary[bytes, RulesCard] = WeakValueDictionary()
"""Most tables have the same rules, whose card would be a tenth of each."""


class News:
    def __init__(self, code: str, match: Match) -> None:
        self._code = code
        self._match = match
        self._rules, self._card = match.rules, _english_card(match.rules)
        self._view = table_view(code, match, self._card, None, True)
        self._pings = m.Pings([], [])

    def of_table(self, host: int | None, saving: bool) -> m.Mail:
        match, old = self._match, self._view
        if self._rules is not match.rules:
            self._rules, self._card = match.rules, _english_card(match.rules)
        new = self._view = table_view(self._code, match, self._card, host, saving)
        if new == old:
            return []
        if new.options.even_out and _without_handicaps(new) == _without_handicaps(old):
            # This comes after most races, and the whole table would be thirty times the size.
            return [(None, m.Handicaps([seat.handicap for seat in new.seats]))]
        return [(None, new)]

    def of_pings(self, now: float) -> m.Mail:
        pings = pings_view(self._match.seating.players, now)
        if not worth_telling(self._pings, pings):
            return []
        self._pings = pings
        return [(None, pings)]

    def for_newcomer(self, member: int, told: m.Mail) -> m.Mail:
        """All the news, given what is being told to everybody."""
        kinds = {type(message) for _, message in told}
        table: m.Mail = [] if m.TableView in kinds else [(member, self._view)]
        pings: m.Mail = [] if m.Pings in kinds else [(member, self._pings)]
        return table + told + pings


def _english_card(rules: Rules) -> RulesCard:
    """Whoever chose the rules, in whatever language, everybody is sent English and the facts."""
    key = msgspec.json.encode(rules)
    if (card := _cards.get(key)) is None:
        with speaking(ENGLISH.code):
            card = _cards[key] = rules_card(rules)
    return card


def _without_handicaps(view: m.TableView) -> m.TableView:
    return replace(view, seats=[replace(seat, handicap=0) for seat in view.seats])
