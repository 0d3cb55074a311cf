"""A rules page: the game in three lines, the engine's own wording, and a challenge played out."""

from collections.abc import Iterable, Sequence
from itertools import chain

from msgspec import Struct

from slapdeck.engine.cards import DECK, JOKER, RANK_OF, Card, by_rank
from slapdeck.engine.events import PileOwed
from slapdeck.engine.facts import fact
from slapdeck.engine.game import Game
from slapdeck.engine.rules import (
    FEWEST_SEATS,
    MOST_SEATS,
    PRESETS,
    Rules,
    cards_for,
    has_jokers,
    patterns_in,
    ranks_in,
    spotter_of,
)
from slapdeck.learn.disputes import Dispute, Variant, challenges_dealt, disputes_under, variants_of
from slapdeck.protocol.rules_card import RulesCard
from slapdeck.text import listed, say, t
from slapdeck.text.events import tell
from slapdeck.text.rules import rules_card, title_of

_MOST_CARDS_SHOWN = 5
_MIXED_DECK = [DECK[(3 + position * 17) % len(DECK)] for position in range(len(DECK))]


class ChallengeTurn(Struct, frozen=True):
    """One player's part in a challenge."""

    seat: int
    cards: list[Card]
    caption: str


class Sheet(Struct, frozen=True):
    rules: RulesCard
    subtitle: str
    in_brief: list[str]
    challenge_words: list[str]
    challenge: list[ChallengeTurn]
    real_deck: list[str]
    disputes: list[Dispute]
    variants: list[Variant]


def sheet_for(rules: Rules) -> Sheet:
    return Sheet(
        rules_card(rules),
        _subtitle(rules),
        [_goal(rules), _turns(rules), _slapping(rules) or _challenging(rules)],
        _challenge_words(rules),
        challenge_example(rules),
        real_deck_advice(rules),
        disputes_under(rules),
        variants_of(rules),
    )


def _goal(rules: Rules) -> str:
    if rules.time_limit or (rules.slap_limit and patterns_in(rules)):
        return t("Win all the cards, or hold the most when the game ends.")
    return t("Win all the cards.")


def _turns(rules: Rules) -> str:
    turns = t("Take turns to flip a card onto one pile.")
    return f"{turns} {_challenging(rules)}".strip() if patterns_in(rules) else turns


def _slapping(rules: Rules) -> str:
    match [pattern.own or pattern.name for pattern in patterns_in(rules)]:
        case []:
            return ""
        case ["jack"]:
            return t("When a jack lands, slap the pile. The quickest takes it.")
        case ["double"]:
            return t("When two cards in a row match, slap the pile. The quickest takes it.")
    return t("When the top cards make a pattern shown below, slap the pile. The quickest takes it.")


def _challenging(rules: Rules) -> str:
    ranks = challenges_dealt(rules)
    if not ranks:
        return ""
    cards = t("an ace or a picture card") if set(ranks) == set("AKQJ") else _any_of(ranks)
    if rules.stoppers:
        return t(
            "Flip {cards}, and the pile is yours unless the next player soon flips one too, "
            "or {stoppers}.",
            cards=cards,
            stoppers=_any_of(rules.stoppers),
        )
    return t(
        "Flip {cards}, and the pile is yours unless the next player soon flips one too.",
        cards=cards,
    )


def _any_of(ranks: Iterable[str]) -> str:
    return listed([say(by_rank("any", rank)) for rank in ranks], "or")


def _challenge_words(rules: Rules) -> list[str]:
    """What the words mean, before the rules use them."""
    ranks = [say(fact(f"rank.{rank}")) for rank in challenges_dealt(rules)]
    if not ranks:
        return []
    return [
        t("These are the challenge cards: {ranks}.", ranks=listed(ranks)),
        t("Whoever flips one is the challenger, and a chance is one flip."),
    ]


def _subtitle(rules: Rules) -> str:
    usual = PRESETS[rules.base]
    args = {"game": title_of(usual), "fewest": FEWEST_SEATS, "most": MOST_SEATS}
    if rules == usual:
        return t("The rules, for {fewest} to {most} players", **args)
    if rules.name:
        return t("House rules of {game}, for {fewest} to {most} players", **args)
    return t("House rules, for {fewest} to {most} players", **args)


def challenge_example(rules: Rules) -> list[ChallengeTurn]:
    """A challenge that is made, answered and then lost, played on the engine."""
    if not challenges_dealt(rules):
        return []
    runs = _challenge_cards(rules)
    spare = DECK[0]
    game = Game(rules, [[*chain(*runs[seat::2]), spare] for seat in (0, 1)])
    names = [t("Fox"), t("Frog")]
    turns = []
    for number, cards in enumerate(runs):
        seat = number % 2
        *_, flipped, outcome = (event for _ in cards for event in game.flip(seat))
        told = [outcome] if isinstance(outcome, PileOwed) else [flipped, outcome]
        caption = " ".join(tell(event, names) for event in told)
        turns.append(ChallengeTurn(seat, cards[:_MOST_CARDS_SHOWN], caption))
    return turns


def _challenge_cards(rules: Rules) -> list[list[Card]]:
    """The cards of each turn. They avoid the patterns where they can: a slap would cut in."""
    mixed = [*_MIXED_DECK, JOKER] if JOKER in rules.challenges else _MIXED_DECK
    deck = [card for card in mixed if RANK_OF[card] in ranks_in(rules)]
    chances = {card: challenges_dealt(rules).get(RANK_OF[card], 0) for card in deck}
    plain = [card for card in deck if not chances[card] and RANK_OF[card] not in rules.stoppers]
    # Two or three chances show the idea best.
    challenging = [card for card in deck if chances[card]]
    challenging.sort(key=lambda card: abs(chances[card] - 2.4))
    spot = spotter_of(rules).spot
    pile: list[Card] = []

    def lay(choices: Sequence[Card]) -> Card:
        seen = {RANK_OF[card] for card in pile}
        fresh = [card for card in choices if card not in pile] or choices
        best = min(fresh, key=lambda card: (bool(spot([*pile, card])), RANK_OF[card] in seen))
        pile.append(best)
        return best

    opening = [lay(challenging)]
    answer = [lay(plain)] if plain and chances[pile[-1]] > 1 else []
    answer.append(lay(challenging))
    if not plain:
        return [opening, answer]
    return [opening, answer, [lay(plain) for _ in range(chances[pile[-1]])]]


def real_deck_advice(rules: Rules) -> list[str]:
    slapping = bool(patterns_in(rules))
    few, many = (len(cards_for(rules, seats)) for seats in (FEWEST_SEATS, MOST_SEATS))
    cards = {"few": few, "many": many}
    if few == many:
        needed = t("You need {few} cards and a flat surface.", **cards)
        count = t("Count to {few} afterwards: cards like to hide under the table.", **cards)
    else:
        needed = t("You need {few} cards ({many} for 7 or 8 players) and a flat surface.", **cards)
        count = t(
            "Count to {few} (or {many}) afterwards: cards like to hide under the table.", **cards
        )
    if has_jokers(rules):
        needed += " " + t("That includes the jokers.")
    return [
        needed,
        t("Seat everyone at equal reach of the pile."),
        t("Agree the game and the penalty before the deal.")
        if slapping
        else t("Agree the game before the deal."),
        t("Draw lots for who deals first. After that, the deal passes left."),
        t("Flip quickly and away from yourself, so that you do not see the card first."),
        *([t("Slap with one open palm, and never on another player's hand.")] if slapping else []),
        count,
    ]
