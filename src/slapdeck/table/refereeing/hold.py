"""A slapped pile that stays up, so that the hands still on their way get their times."""

from math import inf

from msgspec.structs import replace

from slapdeck.engine import record
from slapdeck.protocol import Times, Verdict
from slapdeck.table.refereeing.board import Board
from slapdeck.table.refereeing.handicaps import note_no_slap

GATHER_MS = 300
"""Late slaps are told to the table together, this long after the first of them."""


class Hold:
    def __init__(self, board: Board, slaps: list[record.Slap], tie: bool, now: float) -> None:
        """Give the pile to the first of `slaps`."""
        game, winner = board.game, slaps[0].seat
        self._board = board
        self._verdict = Verdict(winner, game.slappable, slaps, tie)
        self._slaps = slaps
        self._may_join = {seat for seat in range(len(game.hands)) if not game.why_not_slap(seat)}
        self._may_join -= {slap.seat for slap in slaps}
        self._action = len(game.actions)
        self.tell_at = inf
        self.since = now
        board.hold(self._verdict, now)
        self.events = game.slap(winner)
        """Told when the hold ends."""
        board.scorer.note_action(now)
        self._note()

    def fine(self, seat: int, now: float) -> bool:
        """Fine a hand that came after the verdict, if the rules do. Call it before `join`."""
        game = self._board.game
        if seat not in self._may_join or game.why_not_slap(seat):
            return False
        events = game.late(seat)
        self.events = self.events + events
        self._board.scorer.note_action(now)
        return bool(events)

    def join(self, seat: int, ms: int, now: float) -> None:
        if seat in self._may_join:
            self._may_join.remove(seat)
            late = record.Slap(seat, ms, self._board.players[seat].handicap, late=True)
            winner, *others = *self._slaps, late
            self._slaps = [winner, *sorted(others, key=lambda slap: slap.ms + slap.handicap)]
            self._note()
            self.tell_at = min(self.tell_at, now + GATHER_MS)
            if not self._may_join:
                self.tell_times()

    def end(self) -> None:
        self.tell_times()
        winner = self._slaps[0]
        for seat in self._may_join:
            note_no_slap(self._board.players[seat], winner.ms + winner.handicap)

    def tell_times(self) -> None:
        if self.tell_at < inf:
            self.tell_at = inf
            board = self._board
            verdict = replace(self._verdict, slaps=self._slaps)
            board.last_sent = replace(board.last_sent, verdict=verdict)
            board.outbox.broadcast(Times(board.showing.number, self._slaps))

    def _note(self) -> None:
        race = record.Race(self._action, self._verdict.patterns, tuple(self._slaps))
        self._board.scorer.note_race(race)
