"""What is up on everybody's screen: the stage of the game, its showing, and the last `play`."""

from collections.abc import Sequence
from math import inf
from typing import Literal, TypeAlias

from msgspec.structs import replace

from slapdeck.engine.events import Event
from slapdeck.engine.rules import cards_in_view
from slapdeck.protocol import Hint, Outcome, PauseWhy, Play, Verdict
from slapdeck.protocol.options import HOLD_MS, Options
from slapdeck.protocol.play_view import play_view
from slapdeck.table.outbox import Outbox
from slapdeck.table.refereeing.handicaps import HINT_MS, pace_for
from slapdeck.table.refereeing.scorer import Scorer
from slapdeck.table.refereeing.showings import Showing, Showings
from slapdeck.table.seating.people import Member, Player
from slapdeck.table.seating.seats import Seating
from slapdeck.text import replies

COUNTDOWN_MS = 3000
ALONE_MS = 100
"""In its place at the deal, for one person against bots."""

Still: TypeAlias = Literal["countdown", "paused", "over"]


class Board:
    def __init__(
        self,
        scorer: Scorer,
        seating: Seating,
        options: Options,
        showings: Showings,
        outbox: Outbox,
    ) -> None:
        self.scorer = scorer
        self.game = scorer.game
        self._seating = seating
        self.options = options
        self.showings = showings
        self.outbox = outbox
        self.stage: Literal["open", "hold"] | Still = "paused"
        self.stage_ends = inf
        self.hint_at = inf
        self.pause_wanted: PauseWhy | None = None
        self.pace = pace_for(options, self.players)
        self.showing: Showing
        self.last_sent: Play
        self._visible = cards_in_view(self.game.rules)

    @property
    def players(self) -> Sequence[Player]:
        return self._seating.players

    def show(self, events: list[Event], now: float, covered: float | None = None) -> None:
        """Put up the pile as it stands, as a new showing."""
        game = self.game
        self.stage, self.stage_ends = "open", inf
        self.showing = self.showings.add(now, bool(game.pile), game.slappable, game.piles, covered)
        self.hint_at = now + HINT_MS if game.slappable and self.options.hints else inf
        self.tell(events, now)

    def hold(self, verdict: Verdict, now: float) -> None:
        """Leave the slapped pile up, with the verdict on it."""
        self.stage, self.stage_ends, self.hint_at = "hold", now + HOLD_MS[self.options.pace], inf
        self.last_sent = replace(
            self.last_sent,
            events=[],
            turn=None,
            owed=None,
            verdict=verdict,
            time_left=self.scorer.time_left(now),
        )
        self.outbox.broadcast(self.last_sent)

    def go_still(self, stage: Still, now: float, countdown: int) -> None:
        self.stage, self.hint_at = stage, inf
        self.stage_ends = now + countdown if stage == "countdown" else inf
        self.showing = self.showings.add(now)
        self.scorer.stop_clock(now)

    def tell(self, events: list[Event], now: float) -> None:
        self.last_sent = self.view(events, now)
        self.outbox.broadcast(self.last_sent)

    def hint(self) -> None:
        self.hint_at = inf
        self.outbox.broadcast(Hint(self.showing.number, self.showing.patterns))

    def answer(
        self, to: Member | None, showing: int, seat: int, outcome: Outcome, ms: int, why: str = ""
    ) -> None:
        if to:
            self.outbox.send(to.id, replies.answer(showing, seat, outcome, ms, why))

    def view(self, events: list[Event], now: float) -> Play:
        face_down = self.stage in ("paused", "countdown")
        visible = 0 if face_down else 1 if self.options.top_card_only else self._visible
        play = play_view(self.game, self.showing.number, visible, self.pace, events)
        play.time_left = self.scorer.time_left(now)
        if face_down:
            play.paused = self.pause_wanted
            play.countdown = None if self.pause_wanted else self._countdown(now)
        return play

    def view_again(self, now: float) -> Play:
        """For somebody who has just connected."""
        return replace(
            self.last_sent,
            events=[],
            age=round(now - self.showing.sent),
            time_left=self.scorer.time_left(now),
            countdown=self._countdown(now),
        )

    def _countdown(self, now: float) -> int | None:
        return max(1, round(self.stage_ends - now)) if self.stage == "countdown" else None
