"""The settings as an editor offers them. The patterns and challenges have editors of their own."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from slapdeck.engine.facts import fact
from slapdeck.engine.reading.rules import range_of
from slapdeck.engine.rules import Rules
from slapdeck.protocol.options import YOUNG_RANKS
from slapdeck.protocol.ready_games import FOUR_RANKS, SEVEN_RANKS, SIX_RANKS
from slapdeck.text.rules import choice_fact, rank_facts
from slapdeck.text.spoken import listed, say, t, tc, tn

_RARE = ("lock_cards", "late_slap")
_SHORT_DECKS = (SEVEN_RANKS, SIX_RANKS, FOUR_RANKS, YOUNG_RANKS)


class Choice(Struct, frozen=True):
    value: str | int | None
    label: str
    sentence: str = ""


class Setting(Struct, frozen=True):
    key: str
    group: str
    label: str
    kind: Literal["choice", "switch", "number"]
    choices: tuple[Choice, ...] = ()
    """For a number, the usual values; any from `least` to `most` is allowed."""
    least: int = 0
    most: int = 0
    section: str = ""
    """The `key` of the rules' section whose heading is `group`."""
    rare: bool = False


def settings() -> list[Setting]:
    no_limit = Choice(None, tc("limit", "None"))
    # fmt: off
    offered = [
        _choice("runs", "slaps", t("Three or four in a row"), {
            "either": t("Up or down"),
            "rising": t("Only upwards"),
        }),
        _choice("short_challenge", "challenges", t("Running out of cards in a challenge"), {
            "lose": t("You lose the challenge"),
            "pass": t("The next player takes over"),
        }),
        _choice("pickup", "winning", t("A won pile goes under your hand"), {
            "in_order": t("As it lies"),
            "shuffle_pile": tc("a won pile", "Shuffled"),
            "shuffle_hand": t("And the whole hand is shuffled"),
        }),
        _choice("lead", "winning", t("Who flips next"), {
            "next": t("The next player in turn"),
            "winner": t("Whoever won the pile"),
            "after_winner": t("The player after the winner"),
        }),
        _choice("penalty", "wrong_slaps", t("The fine"), {
            "burn": t("Cards go under the pile"),
            "give": t("Cards go to whoever flipped"),
            "give_each": t("Cards go to every other player"),
            "forfeit": t("The pile goes to whoever flipped"),
            "pile_card": t("The top card goes to whoever flipped the last jack"),
            "lock": t("No slapping until the pile is taken"),
        }),
        _number("penalty_cards", "wrong_slaps", t("Cards to pay")),
        _number("penalty_step", "wrong_slaps", t("Extra cards for each earlier mistake")),
        _setting("burn_face_up", "wrong_slaps", t("Show the cards put under the pile"), "switch"),
        _number("lock_cards", "wrong_slaps", t("A ban on slapping ends after this many cards"),
                no_limit),
        _choice("late_slap", "wrong_slaps", t("Slapping a pile that is already won"), {
            "free": t("Costs nothing"),
            "fined": t("Is fined"),
        }),
        _choice("empty_slap", "wrong_slaps", t("A wrong slap with no cards"), {
            "lock": t("Wait for the next pile"),
            "out": t("You are out"),
        }),
        _choice("comeback", "running_out", t("With no cards left"), {
            "always": t("You can always slap back in"),
            "one_chance": t("You get one chance to slap back in"),
            "never": t("You are out on your turn"),
        }),
        _setting("ranks", "deal", t("Cards in the deck"), "choice",
                 Choice(None, t("All thirteen ranks")), *map(_short_deck, _SHORT_DECKS)),
        _setting("decks", "deal", t("Decks"), "choice",
                 Choice(None, t("By the number of players")), Choice(1, tc("decks", "One")),
                 Choice(2, tc("decks", "Two")), Choice(3, tc("decks", "Three"))),
        _setting("spread_jacks", "deal", t("Keep the jacks apart in the deck"), "switch"),
        _number("time_limit", "end", t("Time limit"), no_limit, *(
            Choice(n * 60, say(fact("time.minutes", count=n))) for n in (3, 5, 10, 15, 20, 30, 60)
        )),
        _number("slap_limit", "end", t("Slap limit"), no_limit, *(
            Choice(n, tn("{count} slap", "{count} slaps", n)) for n in (4, 8, 12, 20)
        )),
        _number("match_to", "end", t("Games to win"), Choice(1, t("One game")), *(
            Choice(n, t("First to {games}", games=n)) for n in (2, 3, 5)
        )),
    ]
    # fmt: on
    return [replace(each, rare=each.key in _RARE) for each in offered]


def _setting(
    key: str, section: str, label: str, kind: Literal["choice", "switch", "number"], *usual: Choice
) -> Setting:
    least, most = range_of(key) if kind == "number" else (0, 0)
    return Setting(key, say(fact(f"section.{section}")), label, kind, usual, least, most, section)


def _short_deck(ranks: str) -> Choice:
    return Choice(ranks, t("Only {ranks}", ranks=listed(rank_facts(ranks))))


def _number(key: str, section: str, label: str, *usual: Choice) -> Setting:
    return _setting(key, section, label, "number", *usual)


def _choice(key: str, section: str, label: str, labels: dict[str, str]) -> Setting:
    choices = (Choice(v, text, say(choice_fact(Rules(), key, v))) for v, text in labels.items())
    return _setting(key, section, label, "choice", *choices)
