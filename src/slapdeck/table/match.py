"""The run of games at a table: its rules, each deal, each result and the score."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from slapdeck.engine.deal import deal
from slapdeck.engine.game import Game
from slapdeck.engine.record import Record
from slapdeck.engine.rules import FEWEST_SEATS, Rules
from slapdeck.table.board import Board
from slapdeck.table.messages import Mail, Phase, Play, Refusal, Result
from slapdeck.table.options import Options
from slapdeck.table.referee import Referee
from slapdeck.table.scorer import Scorer
from slapdeck.table.seats import Seating
from slapdeck.table.showings import Showings
from slapdeck.table.standings import standings


class Finished(NamedTuple):
    game_id: str
    record: Record
    result: Result


class Match:
    def __init__(self, rules: Rules, options: Options, rng: Random) -> None:
        self.rules = rules
        self.options = options
        self.seating = Seating()
        self.showings = Showings(self.seating)
        self.mail: Mail = []
        self.phase: Phase = "lobby"
        self.game_id: str | None = None
        self.dealer: int | None = None
        self.referee: Referee | None = None
        self.result: Result | None = None
        self.last_play: Play | None = None
        self.deal_on_arrival = False
        self.stacked: tuple[Sequence[str], int] | None = None
        self._rng = rng

    def deal(self, now: float) -> None:
        seating, players = self.seating, self.seating.players
        if (
            len(players) + sum(len(each.waiting) for each in seating.members.values())
            < FEWEST_SEATS
        ):
            raise Refusal("not_now", "A game needs two players. Add a bot or invite a friend.")
        seating.seat_the_waiting()
        self.deal_on_arrival = False
        if self.result and self.result.match_winners:
            self.clear_score()
        if self.stacked:
            (hands, first), self.stacked = self.stacked, None
            if len(hands) != len(players):
                raise ValueError(f"{len(hands)} hands were stacked for {len(players)} players")
            game = Game(self.rules, hands, first)
        else:
            first = (self._next_dealer() + 1) % len(players)
            dealt = deal(self.rules, len(players), first, self._rng)
            game = Game(self.rules, dealt, first, self._rng.getrandbits(53))
        self.dealer = (first - 1) % len(players)
        for player in players:
            player.flipped_for = 0
        self.run(Scorer(f"{self._rng.getrandbits(96):024x}", game)).resume(now)

    def _next_dealer(self) -> int:
        seats, chosen = len(self.seating.players), self.options.dealer
        if self.dealer is not None:
            return (self.dealer + 1) % seats
        return chosen if chosen is not None and chosen < seats else self._rng.randrange(seats)

    def run(self, scorer: Scorer) -> Referee:
        """Put a game on the table, standing still."""
        self.phase, self.game_id, self.result, self.last_play = (
            "playing",
            scorer.game_id,
            None,
            None,
        )
        self.showings.forget_all()
        board = Board(scorer, self.seating, self.options, self.showings, self.mail)
        self.referee = Referee(board, self._rng)
        return self.referee

    def finish(self, scorer: Scorer, now: float) -> Finished:
        """Score a game that has ended."""
        game, players = scorer.game, self.seating.players
        assert game.ending
        for seat in () if game.ending.why == "draw" else game.winners:
            players[seat].wins += 1
        record = scorer.record([player.name for player in players])
        self.phase = "over"
        self.result = Result(
            game=scorer.game_id,
            winners=list(game.winners),
            why=game.ending.why,
            players=standings(game, record, players),
            match_winners=[s for s, each in enumerate(players) if each.wins >= self.rules.match_to],
            flips=game.flips,
            seconds=round(scorer.played(now) / 1000),
        )
        return Finished(scorer.game_id, record, self.result)

    def to_lobby(self, now: float) -> None:
        """Between the games of a match the score stands, so that seats can change."""
        if self.referee:
            self.referee.end([], now)
        if self.referee or not self.result or self.result.match_winners:
            self.clear_score()
            self.dealer = None
        self.phase = "lobby"
        self.referee = self.game_id = self.result = self.last_play = None
        self.seating.seat_the_waiting()

    def clear_score(self) -> None:
        for player in self.seating.players:
            player.wins = 0

    def set_options(self, options: Options) -> None:
        self.options = options
        if self.referee:
            self.referee.board.options = options
