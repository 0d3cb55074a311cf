"""Keeps the game moving: plans the move that ends a showing unless somebody slaps."""

from math import inf

from slapdeck.protocol.options import OWED_EXTRA_MS, PACE_MS
from slapdeck.table.bots.hands import BotHands
from slapdeck.table.refereeing.board import Board
from slapdeck.table.refereeing.race import Move

OPENING_MS = 200
"""A bot does not keep the table waiting for the game's first card."""
FLIP_FOR_MS = 5000
FLIP_FOR_SOONER_MS = 2000


class Pacer:
    def __init__(self, board: Board, bots: BotHands) -> None:
        self._board = board
        self._game = board.game
        self._bots = bots
        self._turn_since = 0.0
        self._bot_flip_ms = 0.0
        self.move: Move | None = None
        self.time_up = False

    @property
    def out_of_time(self) -> bool:
        """An open challenge or an owed pile is settled first."""
        return self.time_up and self._game.challenger is None and self._game.owed is None

    @property
    def must_stop(self) -> bool:
        return self._board.pause_wanted is not None or self.out_of_time

    def new_turn(self, now: float) -> None:
        self._turn_since, self.move = now, None
        turn = self._game.turn
        if turn is not None and self._board.players[turn].bot:
            self._bot_flip_ms = self._bots.flip_time()

    def flip_at(self, ms: float, now: float) -> Move:
        """A player's flip. An early one waits, and counts only from then."""
        least = self._least()
        return Move("flip", max(ms, least), max(now, self._board.showing.sent + least), ms)

    def cancel_flip(self) -> None:
        if self.move and self.move.kind == "flip":
            self.move = None

    def plan(self, now: float) -> None:
        turn, sent = self._game.turn, self._board.showing.sent
        if self.must_stop:
            due = max(now, sent + self._least())
            self.move = Move("stop", due - sent, due)
        elif turn is None:
            due = max(now, max(sent, self._turn_since) + self._board.pace + OWED_EXTRA_MS)
            self.move = Move("collect", due - sent, due)
        elif not (self.move and self.move.kind == "flip"):
            due = max(now, sent + self._least(), self._turn_since + self._patience(turn))
            self.move = Move("flip_for", due - sent, due)

    def _least(self) -> float:
        return self._board.pace if self._board.showing.has_card else 0

    def _patience(self, seat: int) -> float:
        """How long until the table flips for this seat."""
        board = self._board
        player = board.players[seat]
        if player.member is None:
            if not self._game.flips:
                return OPENING_MS
            if board.options.young and not self._game.pile:
                # A pace that is long enough for a child to slap is too long to look at no card.
                return PACE_MS["normal"]
            # A bot that has seen something slaps it before it flips.
            return max(self._bot_flip_ms, board.pace, self._bots.slaps.get(seat, 0) + 1)
        if not player.member.present:
            return board.pace
        if not (board.options.flip_for or self._game.rules.time_limit):
            return inf
        patience = FLIP_FOR_SOONER_MS if player.form.flipped_for >= 2 else FLIP_FOR_MS
        return max(patience, board.pace + OWED_EXTRA_MS)
