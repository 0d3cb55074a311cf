"""One device at a table: what it has been told, its screen time, and its answers to roll calls."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from slapdeck.client.connection import Connection, DeviceClock, Dropped, Incoming, Silent, Timer
from slapdeck.protocol import Flip, Pass, Play, RollCall, Slap, TableView, Welcome

_SHOWINGS_KEPT = 256


class _Drawn(NamedTuple):
    showing: int
    at: float


class Session:
    def __init__(
        self,
        connection: Connection,
        clock: DeviceClock,
        after_input: Callable[[Callable[[], None]], object] = lambda work: work(),
    ) -> None:
        """`after_input` runs its argument once the presses made so far have been sent."""
        self.connection = connection
        self.clock = clock
        self.online = False
        self.heard = False
        """Whether the table is answering: an open socket may have stalled."""
        self.member: int | None = None
        self.table: TableView | None = None
        self.play: Play | None = None
        self._after_input = after_input
        self._drawn: deque[_Drawn] = deque(maxlen=_SHOWINGS_KEPT)
        self._verdict: _Drawn | None = None
        self._roll_call: RollCall | None = None
        self._timer: Timer | None = None

    @property
    def seats(self) -> list[int]:
        seats = self.table.seats if self.table else []
        return [number for number, seat in enumerate(seats) if seat.member == self.member]

    def hear(self, message: Incoming) -> None:
        self.heard = not isinstance(message, Dropped | Silent)
        match message:
            case Welcome():
                self.member = message.member
                self.online = True
            case Dropped():
                self.online = False
                self._call(None)
            case TableView():
                if self.table and self.table.game != message.game:
                    self.play = None
                    self._drawn.clear()
                self.table = message
            case Play():
                self.play = message
            case RollCall():
                self._call(message)

    def drew(self, play: Play) -> None:
        """Say that this is on the screen as of now."""
        if not self._drawn or self._drawn[-1].showing != play.showing:
            self._drawn.append(_Drawn(play.showing, self.clock.now() - play.age))
            self._call(self._roll_call)
        if play.verdict and not (self._verdict and self._verdict.showing == play.showing):
            self._verdict = _Drawn(play.showing, self.clock.now())

    def after_verdict(self, showing: int, at: float) -> float | None:
        """How long the verdict on a showing had been on the screen then."""
        drawn = self._verdict
        return round(at - drawn.at, 1) if drawn and drawn.showing == showing else None

    def showing_at(self, at: float) -> int | None:
        """What was on the screen then: a press may be older than the latest card."""
        return next((drawn.showing for drawn in reversed(self._drawn) if drawn.at <= at), None)

    def press(self, kind: type[Flip | Slap], seat: int, showing: int, at: float) -> None:
        since = self._drawn_at(showing)
        # A showing that we have forgotten is long gone, so its time cannot win anything.
        ms = at - since if since is not None else 60_000
        press = kind(seat=seat, showing=showing, ms=round(ms, 1))
        if isinstance(press, Slap):
            press.after_verdict = self.after_verdict(showing, at)
        self.connection.send(press)

    def close(self) -> None:
        self._call(None)

    def _drawn_at(self, showing: int) -> float | None:
        return next((drawn.at for drawn in reversed(self._drawn) if drawn.showing == showing), None)

    def _call(self, roll_call: RollCall | None) -> None:
        """Pass once our screen time reaches the roll call's, which replaces any earlier one."""
        if self._timer:
            self._timer.cancel()
        self._roll_call = roll_call
        since = self._drawn_at(roll_call.showing) if roll_call else None
        if roll_call is None or since is None:
            return
        ms = self.clock.now() - since
        if ms < roll_call.ms:
            self._timer = self.clock.later(roll_call.ms - ms + 0.1, partial(self._call, roll_call))
        else:
            self._roll_call = None
            self._after_input(partial(self.connection.send, Pass(showing=roll_call.showing, ms=ms)))
