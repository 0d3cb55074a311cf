"""The settings of a game, and the presets."""

from functools import cache
from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct, ValidationError, convert, field, structs

from slapdeck.engine.cards import DECK, JOKER, RANK_OF, RANKS, SUITED_RANKS, Card
from slapdeck.engine.errors import RulesError
from slapdeck.engine.facts import fact
from slapdeck.engine.pattern_words import FOLLOWING, WORDS, sides_of
from slapdeck.engine.patterns import PATTERNS, Pattern, patterns_of
from slapdeck.engine.spotter import Spotter, spotter_for
from slapdeck.engine.user_text import one_line, quoted

FEWEST_SEATS = 2
MOST_SEATS = 8
MOST_CHANCES = 52
FEWEST_RANKS = 4
"""With fewer, jacks could hardly be kept apart."""
_USUAL_CARDS_IN_VIEW = 4

Base: TypeAlias = Literal["ratscrew", "slapjack", "snap", "beggar"]
Penalty: TypeAlias = Literal["burn", "give", "give_each", "forfeit", "pile_card", "lock"]


class Rules(Struct, frozen=True, kw_only=True):
    """Every setting, resolved. The defaults are Egyptian Ratscrew's.

    Stored rules rely on the defaults: never change one, and give a new setting the default that
    plays as games did without it.
    """

    name: str | None = None
    base: Base = "ratscrew"
    slaps: tuple[str, ...] = ("double", "sandwich", "marriage")
    custom: dict[str, str] = field(default_factory=dict)
    runs: Literal["either", "rising"] = "either"
    challenges: dict[str, int] = field(default_factory=lambda: {"A": 4, "K": 3, "Q": 2, "J": 1})
    stoppers: tuple[str, ...] = ()
    short_challenge: Literal["lose", "pass"] = "lose"
    pickup: Literal["in_order", "shuffle_pile", "shuffle_hand"] = "shuffle_pile"
    lead: Literal["next", "winner", "after_winner"] = "next"
    penalty: Penalty = "burn"
    penalty_cards: Annotated[int, Meta(ge=0, le=52)] = 2
    penalty_step: Annotated[int, Meta(ge=0, le=52)] = 0
    burn_face_up: bool = True
    lock_cards: Annotated[int, Meta(ge=1, le=52)] | None = None
    late_slap: Literal["free", "fined"] = "free"
    empty_slap: Literal["lock", "out"] = "lock"
    comeback: Literal["always", "one_chance", "never"] = "always"
    spread_jacks: bool = False
    ranks: str | None = None
    """Those of a short deck, such as `"9 10 J Q K A"`."""
    decks: Annotated[int, Meta(ge=1, le=3)] | None = None
    time_limit: Annotated[int, Meta(ge=1, le=86_400)] | None = None
    slap_limit: Annotated[int, Meta(ge=1, le=9999)] | None = None
    match_to: Annotated[int, Meta(ge=1, le=99)] = 1

    def __post_init__(self) -> None:
        """A struct's constructor checks neither types nor ranges."""
        for key, kind in _kinds().items():
            try:
                convert(getattr(self, key), kind)
            except ValidationError as error:
                why = fact("bad_rules.setting", setting=key, detail=one_line(str(error)))
                raise RulesError(why) from None
        for name in self.slaps:
            if name not in PATTERNS:
                raise RulesError(fact("bad_rules.pattern", name=quoted(name)))
        for rank, chances in self.challenges.items():
            if rank not in RANKS or not 1 <= chances <= MOST_CHANCES:
                raise RulesError(fact("bad_rules.challenge", rank=quoted(rank), chances=chances))
        for rank in self.stoppers:
            if rank not in RANKS:
                raise RulesError(fact("bad_rules.stoppers"))
        if self.ranks is not None:
            ranks = set(self.ranks.split())
            if len(ranks) < FEWEST_RANKS or not ranks.issubset(SUITED_RANKS):
                raise RulesError(fact("bad_rules.ranks", least=FEWEST_RANKS))
        for name, words in self.custom.items():
            if name in self.slaps:
                raise RulesError(fact("bad_pattern.taken", name=quoted(name)))
            _check_words(quoted(name), words)
        if self.penalty == "pile_card" and self.challenges:
            raise RulesError(fact("bad_rules.pile_card"))


def _check_words(name: str, words: str) -> None:
    for side in sides_of(words):
        if not side or not WORDS.issuperset(side):
            raise RulesError(fact("bad_pattern.not_ranks", name=name))
        if side[0] in FOLLOWING:
            raise RulesError(fact("bad_pattern.no_before", name=name, word=side[0]))


@cache
def _kinds() -> dict[str, Any]:
    return {each.name: each.type for each in structs.fields(Rules)}


BASES: dict[str, Rules] = {
    "ratscrew": Rules(),
    "slapjack": Rules(
        base="slapjack",
        slaps=("jack",),
        challenges={},
        pickup="in_order",
        empty_slap="out",
        comeback="one_chance",
        burn_face_up=False,
        spread_jacks=True,
    ),
    "snap": Rules(
        base="snap",
        slaps=("double",),
        challenges={},
        pickup="in_order",
        lead="winner",
        penalty_cards=1,
        empty_slap="out",
        comeback="one_chance",
        burn_face_up=False,
    ),
    "beggar": Rules(
        base="beggar",
        slaps=(),
        pickup="in_order",
        lead="winner",
        empty_slap="out",
        comeback="never",
        burn_face_up=False,
    ),
}
"""What `base` means in anything stored. Add games here, but never change one."""
PRESETS = dict(BASES)
"""The games as they are offered today. To change one, replace it here."""


def patterns_in(rules: Rules) -> list[Pattern]:
    return patterns_of(rules.slaps, rules.custom, rules.runs == "rising")


def spotter_of(rules: Rules) -> Spotter:
    return spotter_for(tuple(rules.slaps), tuple(rules.custom.items()), rules.runs == "rising")


def cards_in_view(rules: Rules) -> int:
    """How many of the pile's top cards must show for every pattern to be seen whole."""
    return max([_USUAL_CARDS_IN_VIEW, *(pattern.span for pattern in patterns_in(rules))])


def needs_first_card(rules: Rules) -> bool:
    """Whether some pattern needs the pile's first card in view too."""
    return any(pattern.reaches_down for pattern in patterns_in(rules))


def challenges_in(rules: Rules) -> dict[str, int]:
    """A stopper starts no challenge, whatever chances it is given."""
    return {rank: count for rank, count in rules.challenges.items() if rank not in rules.stoppers}


def has_jokers(rules: Rules) -> bool:
    return "joker" in rules.slaps or JOKER in rules.challenges


def ranks_in(rules: Rules) -> list[str]:
    """Those that are dealt, with the joker last."""
    ranks = rules.ranks.split() if rules.ranks else SUITED_RANKS
    return [*ranks, JOKER] if has_jokers(rules) else [*ranks]


def cards_for(rules: Rules, seats: int) -> list[Card]:
    ranks = ranks_in(rules)
    deck = [card for card in (*DECK, JOKER, JOKER) if RANK_OF[card] in ranks]
    return deck * decks_for(rules, seats)


def decks_for(rules: Rules, seats: int) -> int:
    return rules.decks or (2 if rules.base == "slapjack" and seats >= 7 else 1)


def decks_needed(rules: Rules) -> tuple[int, int]:
    """For the smallest table, and for the largest."""
    return decks_for(rules, FEWEST_SEATS), decks_for(rules, MOST_SEATS)
