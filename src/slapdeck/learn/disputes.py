"""The arguments that a real table has, each settled by the rules in use."""

from collections.abc import Iterator
from itertools import product

from msgspec import Struct

from slapdeck.engine.cards import DECK, RANK_OF, SUITED_RANKS, Card
from slapdeck.engine.rules import Rules, challenges_in, patterns_in, ranks_in, spotter_of
from slapdeck.text import t, tn

_OF_RANK = {rank: [card for card in DECK if RANK_OF[card] == rank] for rank in SUITED_RANKS}
_ACE_TO_NINE = SUITED_RANKS[:9]

_CORSE = (
    "Jeux de cartes",
    "https://jeuxdecartes1.e-monsite.com/pages/jeux-de-bataille/la-bataille-corse.html",
)
_H2G2 = ("h2g2", "https://h2g2.com/edited_entry/A609789")
_WIKIBOOKS = ("Wikibooks", "https://en.wikibooks.org/wiki/Card_Games/Egyptian_Ratscrew")
_BRITANNICA = ("Britannica Kids", "https://kids.britannica.com/kids/article/slap-jack/103188")
_SLAPJACK = ("Wikipedia", "https://en.wikipedia.org/wiki/Slapjack")
_RATSCREW = ("Wikipedia", "https://en.wikipedia.org/wiki/Egyptian_Ratscrew")


class Dispute(Struct, frozen=True):
    question: str
    answer: list[str]


class Variant(Struct, frozen=True):
    """What other tables do, and who says so."""

    sentence: str
    source: str
    address: str


def challenges_dealt(rules: Rules) -> dict[str, int]:
    """A short deck may lack some challenge cards, or all."""
    return {rank: count for rank, count in challenges_in(rules).items() if rank in ranks_in(rules)}


def disputes_under(rules: Rules) -> list[Dispute]:
    """One that cannot arise has no answer, and is left out."""
    answers = {
        t("We slapped at the same time!"): _two_hands,
        t("My hand was already on its way!"): _on_its_way,
        t("I have no cards left. Am I out?"): _no_cards,
        t("The cards went everywhere!"): _scattered,
        t("Do tens count?"): _tens,
    }
    disputes = [Dispute(question, list(answer(rules))) for question, answer in answers.items()]
    return [dispute for dispute in disputes if dispute.answer]


def _two_hands(rules: Rules) -> Iterator[str]:
    if not patterns_in(rules):
        return
    yield t("The bottom hand was first, and takes the pile. If nobody can tell, draw lots.")
    if rules.late_slap == "fined":
        yield t("Losing a close race is free, but slapping after you see who won is a wrong slap.")
    else:
        yield t("The slower hand loses nothing.")
    if rules.penalty == "forfeit":
        yield t("With no pattern, the pile is given away only once.")
    elif rules.penalty != "pile_card":
        yield t("With no pattern, both slaps are wrong.")


def _on_its_way(rules: Rules) -> Iterator[str]:
    if not patterns_in(rules):
        return
    yield t("What counts is the top card when your hand lands, however early it set off.")
    yield t("If a pattern has just been covered and no new one shows, the slap is wrong.")
    yield t("On a screen you get a quarter of a second to stop, unless the host turns that off.")


def _no_cards(rules: Rules) -> Iterator[str]:
    slapping = bool(patterns_in(rules))
    if rules.comeback == "never":
        yield t("Yes, as soon as the turn reaches you.")
    elif not slapping:
        yield t("No, you only miss your turns.")
    elif rules.comeback == "always":
        yield t("No. Keep slapping: any pile that you win brings you back.")
    else:
        yield t("Not yet. You are out if the next pattern goes by and you still have none.")
        yield t("One made by your own last card does not use up that chance.")
    if challenges_dealt(rules):
        yield t("If your last card was a challenge card, it can still win you the pile.")
    if slapping and rules.empty_slap == "out":
        yield t("A wrong slap with no cards puts you out at once.")


def _scattered(rules: Rules) -> Iterator[str]:
    if not patterns_in(rules):
        return
    yield t("After a right slap, every card that was in the pile goes to the slapper.")
    if rules.penalty == "forfeit":
        yield t("After a wrong one, gather them up for whoever is given the pile.")
    else:
        yield t("After a wrong one, rebuild the pile as it was, and treat it as any wrong slap.")
        yield t("Cards whose place nobody remembers go at the bottom.")


def _tens(rules: Rules) -> Iterator[str]:
    if _making_ten(rules):
        yield from _sums(rules)
    if "10" in ranks_in(rules):
        yield from _the_ten(rules)


def _sums(rules: Rules) -> Iterator[str]:
    if _adds_up(rules):
        yield t("You may slap two cards in a row that add up to 10. An ace is 1.")
    elif "tens_sandwich" in rules.slaps:
        yield t("Two cards that add up to 10 count when one card lies between them.")
    elif any(pattern.span > 1 for pattern in patterns_in(rules)):
        yield t("Adding up to 10 is not enough: only the patterns above count.")


def _the_ten(rules: Rules) -> Iterator[str]:
    if all(spotter_of(rules).spot([ten]) for ten in _OF_RANK["10"]):
        yield t("You may slap any 10.")
    if not challenges_dealt(rules):
        return
    if chances := challenges_dealt(rules).get("10"):
        yield tn(
            "A 10 is a challenge card, and gives {count} chance.",
            "A 10 is a challenge card, and gives {count} chances.",
            chances,
        )
    elif "10" in rules.stoppers:
        yield t("A 10 ends a challenge, and nobody takes the pile for it.")
    else:
        yield t("A 10 is not a challenge card, so in a challenge it only uses up a chance.")


def _making_ten(rules: Rules) -> list[list[Card]]:
    sums = zip(_ACE_TO_NINE, reversed(_ACE_TO_NINE), strict=True)
    dealt = [ranks for ranks in sums if set(ranks) <= set(ranks_in(rules))]
    return [list(pair) for low, high in dealt for pair in product(_OF_RANK[low], _OF_RANK[high])]


def _adds_up(rules: Rules) -> bool:
    """A table's own patterns may come to the same thing as tens."""
    return all(map(spotter_of(rules).spot, _making_ten(rules)))


def variants_of(rules: Rules) -> list[Variant]:
    """Only those that differ from these rules."""
    slaps = [pattern.name for pattern in patterns_in(rules)]
    if not slaps:
        return [Variant(t("Some add slapping, and call it Egyptian Ratscrew."), *_RATSCREW)]
    if rules.base == "snap":
        own_piles = t("Many give each player a face-up pile, and shout “Snap!” at a match.")
        return [Variant(own_piles, *_SLAPJACK)]
    if rules.base == "slapjack":
        shout = t("Some make you shout “Slapjack!” as you slap.")
        pay = t("Some pay for a wrong slap with a card to whoever flipped.")
        paying = [] if rules.penalty == "give" else [Variant(pay, *_BRITANNICA)]
        return [Variant(shout, *_SLAPJACK), *paying]
    variants = []
    if slaps != ["double"]:
        variants.append(Variant(t("In France, many slap only doubles."), *_CORSE))
    if not _adds_up(rules):
        variants.append(Variant(t("Some slap two cards that add up to 10."), *_H2G2))
    if rules.comeback == "never":
        variants.append(Variant(t("Some let you slap back in with no cards."), *_WIKIBOOKS))
    else:
        variants.append(Variant(t("Some put you out when your cards run out."), *_WIKIBOOKS))
    return variants
