"""Every sentence of every answer is played out on the engine, under the rules it is said of."""

from functools import cache
from itertools import product

import pytest
from msgspec.structs import replace

from slapdeck.engine.cards import DECK, RANK_OF, SUITED_RANKS
from slapdeck.engine.events import Fined, PileTaken, Stopped
from slapdeck.engine.game import Game
from slapdeck.engine.patterns import PATTERNS
from slapdeck.engine.rules import PRESETS, Rules, challenges_in, patterns_in, ranks_in, spotter_of
from slapdeck.learn.disputes import disputes_under, variants_of
from slapdeck.protocol.options import GRACE_MS, Options
from slapdeck.protocol.well_known import WELL_KNOWN
from tests.engine.typed import CHOICES

OWN_TENS = {"ours": "A 9 | 2 8 | 3 7 | 4 6 | 5 5 | 6 4 | 7 3 | 8 2 | 9 A"}
SPARE = ["2S"] * 9
"""Enough that nobody runs out, or wins, unless the test means them to."""


@cache
def all_rules():
    """Those with names, then every mix of the settings that bear on one answer."""
    found = [*PRESETS.values(), *WELL_KNOWN]
    settings = ["penalty", "late_slap", "empty_slap", "comeback", "short_challenge", "lead"]
    for base, values in product(PRESETS.values(), product(*(CHOICES[key] for key in settings))):
        changes = dict(zip(settings, values, strict=True))
        if not (changes["penalty"] == "pile_card" and base.challenges):
            found.append(replace(base, **changes))
    patterns = [{"slaps": (name,)} for name in PATTERNS] + [{"slaps": ("tens", "tens_sandwich")}]
    patterns += [{"slaps": (), "custom": own} for own in (OWN_TENS, {"ten": "10"}, {"x": "3 7"})]
    challenges = [{}, {"10": 1}, {"10": 3, "K": 2}, Rules().challenges]
    for chosen, cards, stoppers in product(patterns, challenges, [(), ("10",)]):
        found.append(Rules(challenges=cards, stoppers=stoppers, **chosen))
    for base, ranks in product(PRESETS.values(), ["2 3 4 5", "6 7 8 9 10 J", "7 8 9 10 J Q K A"]):
        found.append(replace(base, ranks=ranks))
    return found


def plain(rules, count, after=()):
    """Cards that make no pattern and have no part in a challenge."""
    pile = list(after)
    special = {*rules.challenges, *rules.stoppers}
    for _ in range(count):
        fits = (c for c in DECK if RANK_OF[c] not in special and c not in pile)
        pile.append(next(c for c in fits if not spotter_of(rules).spot([*pile, c])))
    return pile[len(after) :]


def pattern(rules):
    words = patterns_in(rules)[0].example.replace("*", "9").split()
    return [word if word in RANK_OF else f"{word}D" for word in words]


def laid(rules, cards, spare=(SPARE, SPARE, SPARE)):
    """A game in which these cards have been flipped, each by whoever had the turn."""
    game = Game(rules, [hand or ["2S"] for hand in spare])
    for seat, hand in enumerate(spare):
        if not hand:
            game.hands[seat].clear()
    for card in cards:
        if game.turn is None:
            game.turn, game.owed = 0, None
        game.hands[game.turn].appendleft(card)
        game.flip(game.turn)
    return game


def has(events, kind):
    return any(isinstance(event, kind) for event in events)


def first_hand_takes_the_pile(rules):
    game = laid(rules, pattern(rules))
    size, before = len(game.pile), len(game.hands[2])
    game.slap(2)
    return not game.slap(1) and len(game.hands[2]) == before + size and not game.pile


def late_hand_is_fined(rules):
    game = laid(rules, pattern(rules))
    game.slap(2)
    assert not game.slap(1), "a close second finds no pile"
    return has(game.late(1), Fined)


def fines_for_two_wrong_hands(rules):
    game = laid(rules, plain(rules, 1))
    return [event.penalty for event in game.slap(1) + game.slap(2) if isinstance(event, Fined)]


def covered_pattern_is_wrong(rules):
    cards = pattern(rules)
    return has(laid(rules, cards + plain(rules, 1, cards)).slap(2), Fined)


def emptied(rules, cards=()):
    """Seat 2 has no cards."""
    return laid(rules, cards, (SPARE, SPARE, []))


def out_when_the_turn_comes(rules):
    return [2 in emptied(rules, plain(rules, flips)).out for flips in (1, 2)] == [False, True]


def misses_turns(rules):
    game = emptied(rules, plain(rules, 4))
    return (game.turn, game.out) == (0, set())


def slaps_back_in(rules, missed):
    game = emptied(rules, pattern(rules))
    if missed:
        game.slap(0)
        for card in pattern(rules):
            game.turn, game.owed = 0, None
            game.hands[0].appendleft(card)
            game.flip(0)
    return 2 not in game.out and has(game.slap(2), PileTaken)


def has_one_chance(rules):
    cards = pattern(rules)
    covered = emptied(rules, cards + plain(rules, 1, cards))
    return slaps_back_in(rules, False) and not slaps_back_in(rules, True) and 2 in covered.out


def own_pattern_keeps_the_chance(rules):
    *before, last = pattern(rules)
    game = emptied(rules, [])
    game.pile += before
    game.hands[2].append(last)
    game.turn = 2
    game.flip(2)
    return has(game.slap(0), PileTaken) and not game.out


def challenge(rules):
    """Seat 0's last card is the challenge card that gives the most chances."""
    rank, chances = max(challenges_in(rules).items(), key=lambda each: each[1])
    game = Game(rules, [["JK" if rank == "JK" else f"{rank}H"], SPARE, SPARE])
    game.flip(0)
    return game, chances


def last_challenge_card_wins(rules):
    game, chances = challenge(rules)
    for card in plain(rules, chances, game.pile):
        game.hands[1].appendleft(card)
        game.flip(1)
    game.collect()
    return len(game.hands[0]) == chances + 1 and not game.out


def wrong_slap_puts_out(rules):
    game = emptied(rules, plain(rules, 1))
    game.slap(2)
    return 2 in game.out


def pile_after_a_wrong_slap(rules):
    game = laid(rules, plain(rules, 2))
    game.slap(2)
    return game.pile


def sums_slappable(rules, between=()):
    ranks = zip(SUITED_RANKS[:9], reversed(SUITED_RANKS[:9]), strict=True)
    dealt = [pair for pair in ranks if set(pair) <= set(ranks_in(rules))]
    return all(laid(rules, [f"{a}C", *between, f"{b}H"]).slappable for a, b in dealt)


def ten_in_a_challenge(rules):
    """What becomes of the challenger, and of the chances."""
    game, chances = challenge(rules)
    game.hands[1].appendleft("10S")
    events = game.flip(1)
    if has(events, Stopped):
        return "ends" if game.pile and game.owed is None else "?"
    if game.challenger == 1:
        return game.chances
    return "uses one" if game.chances == chances - 1 else "?"


CLAIMS = {
    "The bottom hand was first": first_hand_takes_the_pile,
    "Losing a close race is free, but": late_hand_is_fined,
    "The slower hand loses nothing": lambda rules: not late_hand_is_fined(rules),
    "With no pattern, the pile is given": lambda r: fines_for_two_wrong_hands(r) == ["forfeit"],
    "With no pattern, both": lambda rules: len(fines_for_two_wrong_hands(rules)) == 2,
    "What counts is the top card": first_hand_takes_the_pile,
    "If a pattern has just been covered": covered_pattern_is_wrong,
    "On a screen you get a quarter of a second": lambda _: (GRACE_MS, Options().grace) == (250, 1),
    "Yes, as soon as the turn": out_when_the_turn_comes,
    "No, you only miss": misses_turns,
    "No. Keep slapping": lambda rules: misses_turns(rules) and slaps_back_in(rules, missed=True),
    "Not yet.": has_one_chance,
    "One made by your own last card": own_pattern_keeps_the_chance,
    "If your last card was a challenge card": last_challenge_card_wins,
    "A wrong slap with no cards": wrong_slap_puts_out,
    "After a right slap": first_hand_takes_the_pile,
    "After a wrong one, gather": lambda rules: not pile_after_a_wrong_slap(rules),
    "After a wrong one, rebuild": pile_after_a_wrong_slap,
    "Cards whose place nobody remembers": pile_after_a_wrong_slap,
    "You may slap any 10": lambda rules: laid(rules, ["10D"]).slappable,
    "You may slap two cards in a row": sums_slappable,
    "Two cards that add up to 10 count when": lambda rules: sums_slappable(rules, ["QD"]),
    "Adding up to 10 is not": lambda r: not (sums_slappable(r) or sums_slappable(r, ["QD"])),
    "A 10 is a challenge card, and gives 1 ": lambda rules: ten_in_a_challenge(rules) == 1,
    "A 10 is a challenge card, and gives 3 ": lambda rules: ten_in_a_challenge(rules) == 3,
    "A 10 ends a challenge": lambda rules: ten_in_a_challenge(rules) == "ends",
    "A 10 is not a challenge card": lambda rules: ten_in_a_challenge(rules) == "uses one",
}


def test_every_answer_is_true_of_the_engine():
    tried = set()
    for rules in all_rules():
        for sentence in (each for dispute in disputes_under(rules) for each in dispute.answer):
            (opening,) = (each for each in CLAIMS if sentence.startswith(each))
            assert CLAIMS[opening](rules), (sentence, rules)
            tried.add(opening)
    assert tried == set(CLAIMS)


@pytest.mark.parametrize(
    ("game", "topics"),
    [
        ("ratscrew", ["same time", "on its way", "no cards", "everywhere", "tens"]),
        ("slapjack", ["same time", "on its way", "no cards", "everywhere"]),
        ("beggar", ["no cards", "tens"]),
    ],
)
def test_an_argument_that_cannot_arise_is_left_out(game, topics):
    disputes = disputes_under(PRESETS[game])
    assert all(topic in each.question for topic, each in zip(topics, disputes, strict=True))


def test_nobody_argues_about_cards_that_a_short_deck_lacks():
    disputes = disputes_under(Rules(ranks="2 3 4 9"))
    assert "10" not in str(disputes)
    assert "challenge" not in str(disputes)


@pytest.mark.parametrize(
    ("usual", "changes", "words"),
    [
        ("ratscrew", {"slaps": ("double",)}, "only doubles"),
        ("ratscrew", {"custom": OWN_TENS}, "add up to 10"),
        ("ratscrew", {"comeback": "never"}, "put you out"),
        ("slapjack", {"penalty": "give"}, "whoever flipped"),
        ("beggar", {"slaps": ("double",)}, "add slapping"),
    ],
)
def test_what_this_table_does_is_not_told_of_others(usual, changes, words):
    def told(rules):
        return any(words in variant.sentence for variant in variants_of(rules))

    assert (told(PRESETS[usual]), told(replace(PRESETS[usual], **changes))) == (True, False)
