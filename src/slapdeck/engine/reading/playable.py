"""Refusing rules that the engine could run, but that make no game with a real deal."""

from slapdeck.engine.cards import JOKER, RANK_OF, RANKS
from slapdeck.engine.errors import RulesError
from slapdeck.engine.facts import Fact, fact
from slapdeck.engine.pattern_odds import always_shows, can_be_dealt
from slapdeck.engine.pattern_words import sides_of
from slapdeck.engine.rules import (
    FEWEST_SEATS,
    Rules,
    challenges_in,
    decks_for,
    has_jokers,
    ranks_in,
)
from slapdeck.engine.user_text import quoted


def check_playable(rules: Rules) -> None:
    dealt = set(ranks_in(rules))
    if not (rules.slaps or rules.custom or dealt & challenges_in(rules).keys()):
        raise RulesError(fact("bad_rules.no_way_to_win"))
    if JOKER in rules.stoppers and not has_jokers(rules):
        raise RulesError(fact("bad_rules.joker_stopper"))
    decks = decks_for(rules, FEWEST_SEATS)
    for name, words in rules.custom.items():
        if fault := _fault_in(quoted(name), words, decks, 2 * decks * has_jokers(rules)):
            raise RulesError(fault)
        for rank in (RANK_OF.get(word, word) for word in words.split()):
            if rank in RANKS and rank not in dealt:
                raise RulesError(fact("bad_pattern.not_dealt", name=quoted(name), rank=rank))


def _fault_in(name: str, words: str, decks: int, jokers: int) -> Fact | None:
    sides = sides_of(words)
    for side in sides:
        if can_be_dealt(side, decks, jokers):
            continue
        if JOKER in side and not jokers:
            return fact("bad_pattern.no_joker", name=name)
        for rank in RANKS:
            if (needed := side.count(rank)) > (dealt := jokers if rank == JOKER else 4 * decks):
                counts = {"needed": needed, "dealt": dealt}
                return fact("bad_pattern.too_few_cards", name=name, rank=rank, **counts)
        return fact("bad_pattern.never", name=name, words=" ".join(side))
    return fact("bad_pattern.always", name=name) if always_shows(sides, jokers > 0) else None
