"""Flips a second on one core: the general engine against a loop that knows one ruleset.

Both play the very same four-player Ratscrew games, in alternating rounds, with each slap won by
lot. Only the engine also makes events and a record. Times are CPU time; dealing is not counted.
"""

import sys
from collections.abc import Callable
from random import Random
from time import process_time
from typing import Any

from benchmarks import plain_ratscrew
from slapdeck.engine.cards import RANK_OF, RANKS, Card
from slapdeck.engine.deal import deal
from slapdeck.engine.game import Game
from slapdeck.engine.rules import PRESETS
from slapdeck.lab.simulation import simulate

RULES = PRESETS["ratscrew"]
SEATS = 4
GAMES_A_ROUND = 50


def play_on_engine(hands: list[list[Card]], first: int, seed: int, lot: Callable[[], float]) -> int:
    game = Game(RULES, hands, first, seed)
    while game.ending is None:
        game.flip_on(sys.maxsize)
        if game.slappable:
            game.slap(int(lot() * SEATS))
        else:
            game.collect()
    return game.flips


def timed(play: Callable[..., int], deals: list[Any], seed: int) -> tuple[list[int], float]:
    lot = Random(seed).random
    began = process_time()
    flips = [play(hands, 0, number, lot) for number, hands in enumerate(deals)]
    return flips, process_time() - began


def compare(rounds: int) -> dict[str, Any]:
    flips, engine_seconds, plain_seconds = 0, 0.0, 0.0
    for seed in range(rounds):
        rng = Random(seed)
        deals = [deal(RULES, SEATS, 0, rng) for _ in range(GAMES_A_ROUND)]
        as_numbers = [
            [[RANKS.index(RANK_OF[card]) + 1 for card in hand] for hand in hands] for hands in deals
        ]
        by_engine, seconds = timed(play_on_engine, deals, seed)
        engine_seconds += seconds
        by_loop, seconds = timed(plain_ratscrew.play, as_numbers, seed)
        plain_seconds += seconds
        if by_engine != by_loop:
            raise RuntimeError(f"the engine and the plain loop played round {seed} differently")
        flips += sum(by_engine)
    return {
        "games": rounds * GAMES_A_ROUND,
        "flips": flips,
        "engine_flips_per_second": round(flips / engine_seconds),
        "baseline_flips_per_second": round(flips / plain_seconds),
        "ratio": round(plain_seconds / engine_seconds, 2),
    }


def simulator_speed(games: int) -> int:
    """With four bots who each look at every card, and the table's timing."""
    began = process_time()
    result = simulate(RULES, ["medium"] * SEATS, games=games, seed=1)
    return round(result.flips.mean * games / (process_time() - began))


def run(quick: bool) -> dict[str, Any]:
    figures = compare(rounds=20 if quick else 150)
    return figures | {"simulator_flips_per_second": simulator_speed(200 if quick else 1500)}
