"""The ladder of rivals, from the bottom. `scripts/bench ladder` measures each step."""

from dataclasses import dataclass, replace

from msgspec import structs

from slapdeck.engine.rules import Rules
from slapdeck.protocol import Refusal
from slapdeck.protocol.options import Options
from slapdeck.protocol.ready_games import FOUR_RANKS, SEVEN_RANKS, SIX_RANKS
from slapdeck.table.bots import habits
from slapdeck.table.bots.reactions import hand_of
from slapdeck.text import marked

DUEL_SECONDS = 180


@dataclass(frozen=True)
class Rung:
    rules: Rules
    hides_pile: bool = False

    def is_played_by(self, rules: Rules) -> bool:
        return structs.replace(rules, name=None, match_to=1) == self.rules

    def allows(self, options: Options) -> bool:
        """Whether these do nothing to make its duel easier."""
        return options.top_card_only >= self.hides_pile and not options.hints


# A fine that is burned comes back with the pile to whoever keeps slapping, so this one is given
# away. It rises, so that a slip costs little and guessing costs the game.
_DUEL = Rules(time_limit=DUEL_SECONDS, penalty="give_each", penalty_step=2)


def _rung(*slaps: str, hides_pile: bool = False, **settings: object) -> Rung:
    return Rung(structs.replace(_DUEL, slaps=slaps, **settings), hides_pile)


@dataclass(frozen=True)
class Rival:
    animal: str
    """Its id too. Tables and devices store it: never change one."""
    name: str
    ms: int
    """Its speed, as for `hand_of`. A costly habit needs a quicker hand to hold its rung."""
    habit: type[habits.Steady]
    rung: Rung
    about: str

    def bot(self, pile_hidden: bool, cards_seen: int = 0) -> habits.Steady:
        hand = hand_of(self.ms)
        if pile_hidden:
            # What is covered must be recalled, as a player must.
            hand = replace(hand, spotting=1.3 * hand.spotting, misses=hand.misses + 0.03)
        return self.habit(hand, cards_seen)


_CLASSIC = ("double", "sandwich", "marriage")
_DOUBLES = _rung("double", ranks=FOUR_RANKS, decks=3)
_SANDWICHES = _rung("double", "sandwich", ranks=SIX_RANKS, decks=2)
_MARRIAGES = _rung(*_CLASSIC, ranks=SEVEN_RANKS, decks=2)
_TENS = _rung(*_CLASSIC, "tens")
_HIDDEN = _rung(*_CLASSIC, hides_pile=True, ranks=SEVEN_RANKS, decks=2)
_IN_ORDER = _rung(*_CLASSIC, hides_pile=True, pickup="in_order")
_HIDDEN_TENS = _rung(*_CLASSIC, "tens", hides_pile=True)
_EVERYTHING = _rung(*_CLASSIC, "tens", "three_in_a_row", hides_pile=True)

# fmt: off
LADDER = (
    Rival("sloth", "Momo", 1160, habits.Dreamy, _DOUBLES,
          marked("Daydreams, and lets many a double go by.")),
    Rival("puppy", "Bingo", 1075, habits.Jumpy, _DOUBLES,
          marked("Jumps at anything that looks close, and pays for it.")),
    Rival("mole", "Otto", 860, habits.BlindToSandwiches, _SANDWICHES,
          marked("Never sees a sandwich.")),
    Rival("hamster", "Pip", 930, habits.Tiring, _SANDWICHES,
          marked("Starts fast, and is worn out by the last minute.")),
    Rival("turtle", "Tilda", 840, habits.WarmingUp, _SANDWICHES,
          marked("Slow to start. Get ahead before the last minute.")),
    Rival("raccoon", "Rico", 840, habits.Gambling, _MARRIAGES,
          marked("Slaps big piles without looking. Do not follow that hand.")),
    Rival("peacock", "Lulu", 875, habits.Snobbish, _MARRIAGES,
          marked("Quick on jacks, queens and kings. Bored by the rest.")),
    Rival("bull", "Bruno", 730, habits.SeeingRed, _MARRIAGES,
          marked("Charges at red cards, and is slow on black ones.")),
    Rival("mouse", "Mimi", 680, habits.Timid, _MARRIAGES,
          marked("Freezes when the pile is big.")),
    Rival("sheep", "Wanda", 560, habits.BadAtSums, _TENS,
          marked("Cannot add, so never sees two cards that make ten.")),
    Rival("koala", "Kip", 500, habits.Napping, _TENS,
          marked("Naps until there are five cards on the pile.")),
    Rival("monkey", "Coco", 510, habits.Erratic, _TENS,
          marked("Very quick or very slow. Always finish your slap.")),
    Rival("goldfish", "Finn", 390, habits.Forgetful, _HIDDEN,
          marked("Forgets the covered cards, and misses half of the sandwiches.")),
    Rival("octopus", "Inka", 440, habits.Remembering, _IN_ORDER,
          marked("Remembers the cards, and these piles are not shuffled. Strike early.")),
    Rival("tiger", "Raja", 420, habits.FondOfDoubles, _HIDDEN_TENS,
          marked("Pounces on doubles, and is slower on all the rest.")),
    Rival("dragon", "Ember", 405, habits.Steady, _EVERYTHING,
          marked("Has no weakness that anybody has found.")),
)
# fmt: on
RIVALS = {rival.animal: rival for rival in LADDER}


def rival_called(animal: str) -> Rival:
    if animal not in RIVALS:
        raise Refusal("bad_message", "no_such_rival")
    return RIVALS[animal]
