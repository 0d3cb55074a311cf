"""Rules in players' words: for the lobby, the rules pages and the command line."""

from collections.abc import Iterator, Sequence

from slapdeck.engine.cards import by_rank
from slapdeck.engine.events import Event, PileTaken
from slapdeck.engine.facts import Fact, fact
from slapdeck.engine.patterns import Pattern
from slapdeck.engine.rules import (
    PRESETS,
    Rules,
    challenges_in,
    decks_needed,
    has_jokers,
    patterns_in,
    ranks_in,
)
from slapdeck.protocol.options import YOUNG_NAME
from slapdeck.protocol.rules_card import PatternCard, RulesCard, Section
from slapdeck.text.events import tell
from slapdeck.text.phrases import phrases
from slapdeck.text.spoken import say


def title_fact(rules: Rules) -> Fact:
    if rules.name == YOUNG_NAME:
        return fact("game.young")
    if f"named.{rules.name}" in phrases():
        return fact(f"named.{rules.name}")
    return fact("plain.text", text=rules.name) if rules.name else fact(f"game.{rules.base}")


def title_of(rules: Rules) -> str:
    return say(title_fact(rules))


def game_titles() -> dict[str, str]:
    return {base: say(fact(f"game.{base}")) for base in PRESETS}


def labels_of(patterns: Sequence[str], rules: Rules) -> str:
    """`Double + Tens`."""
    labels = {pattern.name: pattern.label for pattern in patterns_in(rules)}
    return " + ".join(say(labels.get(name, name)) for name in patterns)


def tell_in_full(event: Event, names: Sequence[str], rules: Rules) -> str:
    """Its headline and then its sentence. Empty if another event of the action says it all."""
    cry = labels_of(event.patterns, rules) if isinstance(event, PileTaken) else ""
    return f"{tell(event, names, 'headline', cry=cry)} {tell(event, names)}".strip()


def pattern_card(pattern: Pattern) -> PatternCard:
    label, about = pattern.label, pattern.about
    example = pattern.example.split()
    return PatternCard(pattern.name, say(label), say(about), example, label, about, pattern.words)


def rules_card(rules: Rules) -> RulesCard:
    patterns = [pattern_card(pattern) for pattern in patterns_in(rules)]
    return RulesCard(title_of(rules), rules, patterns, describe(rules), title_fact(rules))


def describe(rules: Rules) -> list[Section]:
    sections = []
    for key, facts_of in _SECTIONS.items():
        if facts := list(facts_of(rules)):
            heading = fact(f"section.{key}")
            sections.append(Section(say(heading), [*map(say, facts)], key, heading, facts))
    return sections


def choice_fact(rules: Rules, setting: str, value: str | None = None) -> Fact:
    """The rule that a setting makes: with the rules' own value, unless another is given."""
    key = f"{setting}.{value or getattr(rules, setting)}"
    if key.endswith(".lock") and rules.lock_cards:
        return fact(f"{key}_cards", count=rules.lock_cards)
    if key == "late_slap.fined" and rules.penalty in ("burn", "forfeit", "pile_card"):
        key = f"late_slap.{rules.penalty}"
    if key not in ("penalty.burn", "penalty.give", "penalty.give_each"):
        return fact(key)
    if key == "penalty.burn" and rules.burn_face_up:
        key = "penalty.burn_face_up"
    return fact(key, count=rules.penalty_cards or rules.penalty_step)


def rank_facts(ranks: str) -> list[Fact]:
    return [fact(f"rank.{rank}") for rank in ranks.split()]


def _deal(rules: Rules) -> Iterator[Fact]:
    if rules.ranks:
        yield fact("deal.ranks", ranks=rank_facts(rules.ranks))
    if has_jokers(rules):
        yield fact("deal.jokers")
    few, many = decks_needed(rules)
    yield fact(f"deal.decks_{few}" if few == many else "deal.decks_by_players")
    if rules.spread_jacks:
        yield fact("deal.spread_jacks")
    yield fact("deal.face_down")
    yield fact("deal.take_turns")
    if rules.base == "snap":
        yield fact("deal.one_pile")


def _slaps(rules: Rules) -> Iterator[Fact]:
    yield fact("slaps.first" if patterns_in(rules) else "slaps.none")
    for pattern in patterns_in(rules):
        yield fact("slaps.pattern", label=pattern.label, about=pattern.about)
    if any(pattern.rising for pattern in patterns_in(rules)):
        yield choice_fact(rules, "runs")
    if any({"up", "down"} & set(words.split()) for words in rules.custom.values()):
        yield fact("slaps.round_the_corner")


def _challenges(rules: Rules) -> Iterator[Fact]:
    dealt = {rank: n for rank, n in challenges_in(rules).items() if rank in ranks_in(rules)}
    if not dealt:
        return
    chances = [by_rank("chances_for", rank, count=n) for rank, n in dealt.items()]
    yield fact("challenges.chances", chances=chances)
    yield fact("challenges.answer")
    if rules.stoppers:
        yield fact("challenges.stoppers", ranks=[by_rank("any", rank) for rank in rules.stoppers])
    yield choice_fact(rules, "short_challenge")
    if patterns_in(rules):
        yield fact("challenges.slap_beats")


def _winning(rules: Rules) -> Iterator[Fact]:
    yield choice_fact(rules, "pickup")
    yield choice_fact(rules, "lead")
    if rules.comeback != "never":
        yield fact("no_flip.challenger" if rules.challenges else "no_flip.last_flipper")


def _wrong_slaps(rules: Rules) -> Iterator[Fact]:
    if patterns_in(rules):
        yield from _fines(rules)
        if rules.late_slap == "fined":
            yield choice_fact(rules, "late_slap")
        if rules.empty_slap != rules.penalty:
            yield choice_fact(rules, "empty_slap")


def _fines(rules: Rules) -> Iterator[Fact]:
    first, step = rules.penalty_cards, rules.penalty_step
    if rules.penalty not in ("burn", "give", "give_each"):
        yield choice_fact(rules, "penalty")
    elif not (first or step):
        yield fact("fine.none")
    else:
        if not first:
            yield fact("fine.first_free")
        yield choice_fact(rules, "penalty")
        if step:
            yield fact("fine.grows", count=step)
        if first > 1 or step or rules.penalty == "give_each":
            yield fact("fine.too_few")


def _end(rules: Rules) -> Iterator[Fact]:
    slapping, never = bool(patterns_in(rules)), rules.comeback == "never"
    yield choice_fact(rules, "comeback") if slapping or never else fact("end.miss_turns")
    out_by_slapping = slapping and (rules.comeback == "one_chance" or rules.empty_slap == "out")
    yield fact("end.last_player" if out_by_slapping or never else "end.all_cards")
    slaps = rules.slap_limit if slapping else None
    if rules.time_limit and slaps:
        yield fact("end.both_limits", time=_time(rules.time_limit), count=slaps)
    elif rules.time_limit:
        yield fact("end.time_limit", time=_time(rules.time_limit))
    elif slaps:
        yield fact("end.slap_limit", count=slaps)
    if rules.match_to > 1:
        yield fact("end.match", count=rules.match_to)


def _time(seconds: int) -> Fact:
    if seconds % 60:
        return fact("time.seconds", count=seconds)
    return fact("time.minutes", count=seconds // 60)


_SECTIONS = {
    "deal": _deal,
    "slaps": _slaps,
    "challenges": _challenges,
    "winning": _winning,
    "wrong_slaps": _wrong_slaps,
    "end": _end,
}
