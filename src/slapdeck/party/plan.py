"""What the host chose, and the rounds that follow from it."""

from collections.abc import Iterator
from itertools import islice
from math import prod

from msgspec import Struct
from msgspec.structs import replace

from slapdeck.engine.cards import DECK
from slapdeck.engine.pattern_words import ANY, Side, fitting, sides_of
from slapdeck.engine.patterns import Pattern
from slapdeck.engine.reading.rules import read_playable_rules
from slapdeck.engine.rules import Rules, patterns_in
from slapdeck.protocol import Minutes, NewParty, Refusal, RoundKind
from slapdeck.rush.deal import GENTLE, USUAL, Tempo

# With these, each plan ends within a tenth of its minutes.
_PLANS: dict[int, tuple[RoundKind, ...]] = {
    5: ("rush", "tables"),
    10: ("rush", "rush", "tables", "rush", "tables"),
    20: ("rush", "rush", "tables", "rush", "tables", "rush", "tables", "rush", "tables"),
}
TABLE_SECONDS = 180
STANDINGS_MS = 8000
_INTRO_MS = 8000
_FIRST_INTRO_MS = 15_000
"""Before the first round of each kind, when there is more to read."""

_JACKS = Rules(slaps=("jack",))
_LONGEST_PATTERN = 4
_MOST_PATTERNS = 5
_MOST_SIDES = 12
_MOST_CHANCE = 0.55
"""For all the own patterns in a rush. The dealer must soon find cards that make none."""


class Settings(Struct, frozen=True):
    """Stored: only add fields, with defaults."""

    rules: Rules
    minutes: Minutes
    gentle: bool
    nicknames: bool

    @property
    def plan(self) -> tuple[RoundKind, ...]:
        return _PLANS[self.minutes]

    @property
    def tempo(self) -> Tempo:
        return GENTLE if self.gentle else USUAL

    def intro_ms(self, played: int) -> int:
        return _INTRO_MS if self.plan[played] in self.plan[:played] else _FIRST_INTRO_MS

    def rules_of(self, played: int) -> Rules:
        """For the round that follows so many."""
        if self.plan[played] == "rush":
            return self._rush_rules(self.plan[:played].count("rush"))
        # Nobody is knocked out: whoever has no cards can always slap back in.
        endless = replace(self.rules, comeback="always", empty_slap="lock", slap_limit=None)
        return replace(endless, match_to=1, time_limit=TABLE_SECONDS)

    def _rush_rules(self, earlier: int) -> Rules:
        """Jacks, then two of the game's patterns, and then more."""
        chosen = list(islice(_fit_for_a_rush(self.rules), min(_MOST_PATTERNS, 2 * earlier)))
        if not chosen:
            return _JACKS
        return Rules(
            slaps=tuple(each.name for each in chosen if not each.own),
            custom={each.name: each.words for each in chosen if each.own},
            runs=self.rules.runs,
        )


def _chance(side: Side) -> float:
    """Roughly. Once all is there but a last `*`, no card can avoid it."""
    if side[-1] == ANY:
        return 1
    return prod(len(fitting(word, DECK[0])) / len(DECK) for word in side)


def _fit_for_a_rush(rules: Rules) -> Iterator[Pattern]:
    taken: list[float] = []
    for pattern in (each for each in patterns_in(rules) if each.span <= _LONGEST_PATTERN):
        chances = [*taken, *map(_chance, sides_of(pattern.words) if pattern.own else ())]
        if len(chances) <= _MOST_SIDES and sum(chances) <= _MOST_CHANCE:
            taken = chances
            yield pattern


def settings_from(new: NewParty, usual: Rules) -> Settings:
    rules = usual if new.rules is None else read_playable_rules(new.rules)
    if not patterns_in(rules):
        raise Refusal("bad_rules", "party_needs_slaps")
    return Settings(rules, new.minutes, new.gentle, new.nicknames)
