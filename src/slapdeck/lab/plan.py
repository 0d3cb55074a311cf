"""What a simulation is to play."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import cast

from slapdeck.engine.cards import Card
from slapdeck.engine.deal import check_seats
from slapdeck.engine.errors import SlapdeckError
from slapdeck.engine.game import Game
from slapdeck.engine.reading.playable import check_playable
from slapdeck.engine.reading.spelling import Words
from slapdeck.engine.rules import Rules
from slapdeck.engine.user_text import quoted
from slapdeck.lab.bot_game import BotGame, Outcome
from slapdeck.lab.players import QUICKEST_MS, SLOWEST_MS, USUAL_REACTION_MS, Entrant, entrant
from slapdeck.lab.set_deal import filled, read_deal
from slapdeck.protocol import MOST_HANDICAP_MS
from slapdeck.protocol.options import PACE_MS, Options, Pace
from slapdeck.text.english import count_of


@dataclass(frozen=True)
class Plan:
    rules: Rules
    players: tuple[Entrant, ...]
    handicaps: tuple[int, ...]
    options: Options
    seed: int
    cap: int
    hands: list[list[Card]] | None

    @property
    def leaves_nothing_to_chance(self) -> bool:
        rules = self.rules
        chancy = rules.slaps or rules.custom or rules.time_limit or rules.pickup != "in_order"
        return self.hands is not None and not (chancy or rules.stoppers)

    def play(self, number: int) -> Outcome:
        """Each game has a generator of its own, so it does not matter which worker plays it."""
        rng = Random(f"{self.seed}/{number}")
        game_seed = int(rng.random() * 2**53)
        if self.hands is None:
            game = Game.deal(self.rules, len(self.players), game_seed)
        else:
            game = Game(self.rules, filled(self.hands, rng), seed=game_seed)
        which = f"game {number + 1} of seed {self.seed}"
        bots = [player.for_game(which) for player in self.players]
        return BotGame(game, bots, self.handicaps, self.options, rng).play(self.cap)


def make_plan(
    rules: Rules,
    players: Sequence[object],
    *,
    cap: int,
    seed: int | None = None,
    pace: str = "normal",
    handicaps: Sequence[int] | None = None,
    even_out: bool = False,
    deal: str | None = None,
    reaction: int = USUAL_REACTION_MS,
) -> Plan:
    check_playable(rules)
    hands = None if deal is None else read_deal(deal)
    if isinstance(players, str):
        raise SlapdeckError('players must be a list, like ["medium", "kid"]')
    check_seats(len(players))
    check_number("cap", cap, 1, 10**8)
    check_number("reaction (ms)", reaction, QUICKEST_MS, SLOWEST_MS)
    entrants = tuple(entrant(player, reaction) for player in players)
    if handicaps is None:
        handicaps = [0] * len(players)
    _check_one_each(len(handicaps), "handicap", len(players))
    for handicap in handicaps:
        check_number("a handicap (ms)", handicap, 0, MOST_HANDICAP_MS)
    if hands:
        _check_one_each(len(hands), "hand", len(players))
    return Plan(
        rules=rules,
        players=entrants,
        handicaps=tuple(handicaps),
        options=Options(cast(Pace, Words(PACE_MS).read(pace, "pace")), even_out=even_out),
        seed=secrets.randbelow(10**6) if seed is None else seed,
        cap=cap,
        hands=hands,
    )


def check_number(what: str, number: object, least: int, most: int) -> None:
    if not isinstance(number, int) or not least <= number <= most:
        raise SlapdeckError(
            f"{what} must be a whole number from {least} to {most:,}, not {quoted(number)}"
        )


def _check_one_each(given: int, noun: str, players: int) -> None:
    if given != players:
        raise SlapdeckError(f"{count_of(given, noun)} for {players} players; give one for each")
