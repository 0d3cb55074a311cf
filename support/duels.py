"""Duels: between rivals in the simulator, and against simulated people at the real table."""

from collections.abc import Callable
from random import Random

from slapdeck.engine.game import Game
from slapdeck.lab.bot_game import BotGame
from slapdeck.protocol import NewTable
from slapdeck.protocol.options import Options
from slapdeck.protocol.ready_games import FIRST_DUEL
from slapdeck.table.bots.ladder import LADDER, Rival, Rung
from slapdeck.table.bots.reactions import BOTS, Bot
from support.sitting import Person, Played, Sitting

_MOST_FLIPS = 10_000


def _share_won(rung: Rung, one: Callable[[], Bot], other: Callable[[], Bot], duels: int) -> float:
    """Of the duels that `one` wins. They change seats each time, and a tie counts half."""
    won = 0.0
    for number in range(duels):
        rng, seat = Random(number), number % 2
        bots = [other(), one()] if seat else [one(), other()]
        game = Game.deal(rung.rules, 2, rng.getrandbits(53))
        winners = BotGame(game, bots, [0, 0], Options(), rng).play(_MOST_FLIPS).winners
        won += (seat in winners) / len(winners) if winners else 0.5
    return round(won / duels, 3)


def step(upper: Rival, lower: Rival, duels: int) -> float:
    hidden = upper.rung.hides_pile
    return _share_won(upper.rung, lambda: upper.bot(hidden), lambda: lower.bot(hidden), duels)


def duels_with(rival: Rival, person: Person, duels: int) -> list[Played]:
    rules, options = rival.rung.rules, Options(top_card_only=rival.rung.hides_pile)
    new = NewTable(rival=rival.animal)
    return [Sitting(rules, options, new, [person], Random(seed)).play() for seed in range(duels)]


def first_duels(person: Person, duels: int) -> list[Played]:
    new = NewTable(bots=["kid"])
    return [Sitting(FIRST_DUEL, Options(), new, [person], Random(n)).play() for n in range(duels)]


def top_against_hard(duels: int) -> float:
    top = LADDER[-1]
    return _share_won(top.rung, lambda: top.bot(top.rung.hides_pile), lambda: BOTS["hard"], duels)
