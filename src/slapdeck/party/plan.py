"""What the host chose, and the rounds that follow from it."""

from msgspec import Struct
from msgspec.structs import replace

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
        short = [each for each in patterns_in(self.rules) if each.span <= _LONGEST_PATTERN]
        chosen = short[: min(_MOST_PATTERNS, 2 * earlier)]
        if not chosen:
            return _JACKS
        return Rules(
            slaps=tuple(each.name for each in chosen if not each.own),
            custom={each.name: each.words for each in chosen if each.own},
            runs=self.rules.runs,
        )


def settings_from(new: NewParty, usual: Rules) -> Settings:
    rules = usual if new.rules is None else read_playable_rules(new.rules)
    if not patterns_in(rules):
        raise Refusal("bad_rules", "party_needs_slaps")
    return Settings(rules, new.minutes, new.gentle, new.nicknames)
