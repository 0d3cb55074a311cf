"""How much lag the table believes of one device.

The table knows the time from sending a card to hearing the slap. The device claims part of that as
screen time, and the rest would be lag. Lag up to the measured ping plus some slack is believed.
More is paid from a small reserve, which covers an honest stall now and then but not a steady lie.
"""

from math import inf
from statistics import median

MOST_PING_MS = 400.0
SLACK_MS = 40.0
RESERVE_MS = 400.0
REFILL_MS = 25.0
FRAME_MS = 17.0
WARNING_MS = 15_000
_PINGS_KEPT = 9


class Lag:
    __slots__ = ("_paid", "_paid_for", "_pings", "ping", "reserve", "warned_until")

    def __init__(self) -> None:
        self._pings: tuple[float, ...] = ()
        self.ping: float | None = None
        self.reserve = RESERVE_MS
        self.warned_until = -inf
        self._paid_for = -1
        self._paid = 0.0

    def note_ping(self, round_trip: float) -> None:
        self._pings = (*self._pings, round_trip)[-_PINGS_KEPT:]
        self.ping = median(self._pings)

    @property
    def round_trip(self) -> float:
        return min(self.ping or 0.0, MOST_PING_MS)

    def slow(self, now: float) -> bool:
        """Whether an honest slap from here may be judged later than it was."""
        far = self.ping is not None and min(self.ping, self._pings[-1]) > MOST_PING_MS
        return far or now < self.warned_until

    def note_overdraft(self, now: float) -> None:
        """A slap has needed the reserve. A spent one does no harm to a link that has recovered."""
        if self.reserve <= 2 * REFILL_MS:
            self.warned_until = now + WARNING_MS

    def refill(self) -> None:
        self.reserve = min(RESERVE_MS, self.reserve + REFILL_MS)

    def believe(self, showing: int, claim: float, elapsed: float, allowed: float, pay: bool) -> int:
        """The screen time that counts. Without `pay`, the reserve is consulted but not spent."""
        # A frame's stamp can be from before its card came. To cut that off would favour the near.
        claim = min(max(claim, 0.0), elapsed + FRAME_MS)
        excess = elapsed - claim - allowed
        if excess <= 0:
            return round(claim)
        # One stall delays every hand on a shared device, and is paid for once.
        paid = self._paid if showing == self._paid_for else 0.0
        covered = min(excess, paid + self.reserve)
        if pay and covered > paid:
            self.reserve -= covered - paid
            self._paid_for, self._paid = showing, covered
        return round(claim + excess - covered)
