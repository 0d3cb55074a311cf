"""Drills: a rush's piles, dealt for practice at a steady pace and with no score."""

from random import Random

from msgspec import Struct

from slapdeck.engine.errors import SlapdeckError
from slapdeck.engine.patterns import ADVANCED_EVENTS, PATTERNS
from slapdeck.engine.rules import PRESETS, Rules, needs_first_card, patterns_in
from slapdeck.engine.user_text import quoted
from slapdeck.protocol.rules_card import PatternCard, RulesCard
from slapdeck.rush.dealer import Dealer, SetPile
from slapdeck.text import t
from slapdeck.text.rules import pattern_card, rules_card

CARDS = 120
"""More than a minute's worth, at the fastest pace."""
_LONG_SHARE = 0.7
"""So many of the piles have room for a near miss."""


class Drill(Struct, frozen=True):
    piles: list[SetPile]
    shows_first_card: bool
    """Whether some pattern needs the pile's first card in view."""


class DrillMenu(Struct, frozen=True):
    """What there is to choose from."""

    patterns: list[PatternCard]
    games: list[RulesCard]
    asked_for: RulesCard | None


def drill_menu(asked_for: Rules | None = None) -> DrillMenu:
    advanced = Rules(name=t("Extra patterns"), slaps=(*Rules().slaps, *ADVANCED_EVENTS))
    games = [rules for rules in (*PRESETS.values(), advanced) if patterns_in(rules)]
    return DrillMenu(
        [pattern_card(pattern) for pattern in PATTERNS.values()],
        [rules_card(rules) for rules in games],
        rules_card(asked_for) if asked_for and patterns_in(asked_for) else None,
    )


def deal_drill(rules: Rules, focus: str | None = None, seed: int | None = None) -> Drill:
    """A drill of the rules' patterns in equal shares, or of the one in `focus`."""
    patterns = patterns_in(rules)
    if not patterns:
        raise SlapdeckError(t("a drill needs at least one pattern to slap"))
    wanted = [pattern for pattern in patterns if focus in (None, pattern.name)]
    if not wanted:
        raise SlapdeckError(t("the pattern {name} is not one of this drill's", name=quoted(focus)))
    dealer = Dealer(rules, wanted, rng := Random(seed))
    piles: list[SetPile] = []
    targets = dealer.targets()
    while sum(len(pile.cards) for pile in piles) < CARDS:
        target = next(targets)
        room = target.size if rng.random() < _LONG_SHARE else 0
        piles.append(dealer.pile(target, target.size + room + rng.randint(0, 2)))
    return Drill(piles, needs_first_card(rules))
