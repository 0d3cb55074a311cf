"""What one address may use. docs/hosting/running-a-server.md states the limits."""

import asyncio

from slapdeck.server.clock import ServerClock
from slapdeck.server.settings import Settings

MINUTE_MS = 60_000
HOUR_MS = 60 * MINUTE_MS
CONNECTS_FOR_EACH_SOCKET = 4
JOBS_A_MINUTE = 300
MESSAGE_PERIOD_MS = 5000
MESSAGES_AT_ONCE = 600
"""Eight children drumming on one keyboard stay under this."""
CROWD_FACTOR = 10
WRONG_CODES_REMEMBERED = 500


class Allowance:
    """So much at once, which grows back evenly over a period."""

    __slots__ = ("_at", "_left", "_most", "_rate")

    def __init__(self, most: float, period_ms: float, now: float) -> None:
        self._most = self._left = most
        self._rate = most / period_ms
        self._at = now

    def left(self, now: float) -> float:
        return min(self._most, self._left + (now - self._at) * self._rate)

    def spend(self, now: float, cost: float = 1) -> bool:
        left = self.left(now)
        if left < cost:
            return False
        self._left, self._at = left - cost, now
        return True

    def untouched(self, now: float) -> bool:
        return self.left(now) >= self._most


class WrongCodes(Allowance):
    """Each is paid for once, since a page whose table has closed asks again and again."""

    __slots__ = ("_paid_for",)

    def __init__(self, most: float, period_ms: float, now: float) -> None:
        super().__init__(most, period_ms, now)
        self._paid_for: dict[str, bool] = {}
        """The most recently asked last."""

    def forgive(self, code: str, now: float) -> bool:
        if not (self._paid_for.pop(code, False) or self.spend(now)):
            return False
        self._paid_for[code] = True
        if len(self._paid_for) > WRONG_CODES_REMEMBERED:
            del self._paid_for[next(iter(self._paid_for))]
        return True


class Caller:
    """One address, with all the devices behind it."""

    def __init__(self, address: str, settings: Settings, now: float) -> None:
        self.address = address
        self.sockets = 0
        self.jobs_waiting = 0
        self.bytes_held = 0
        self.job_turn = asyncio.Lock()
        self.connects = Allowance(settings.max_sockets * CONNECTS_FOR_EACH_SOCKET, MINUTE_MS, now)
        self.new_tables = Allowance(settings.max_new_tables, HOUR_MS, now)
        self.wrong_codes = WrongCodes(settings.max_wrong_codes, HOUR_MS, now)
        self.jobs = Allowance(JOBS_A_MINUTE, MINUTE_MS, now)
        in_all = MESSAGES_AT_ONCE * max(1, settings.max_sockets / CROWD_FACTOR)
        self.messages = Allowance(in_all, MESSAGE_PERIOD_MS, now)

    def forgettable(self, now: float) -> bool:
        allowances = (self.connects, self.new_tables, self.wrong_codes, self.jobs)
        busy = self.sockets or self.jobs_waiting or self.bytes_held
        return not busy and all(each.untouched(now) for each in allowances)


class Chatter:
    """What one socket may send.

    Many sockets could flood together, each just under its own limit. So while their address is
    over its limit, messages cost more: the loud sockets go, and the quiet ones never notice.
    """

    __slots__ = ("_own", "_shared")

    def __init__(self, caller: Caller, now: float) -> None:
        self._own = Allowance(MESSAGES_AT_ONCE, MESSAGE_PERIOD_MS, now)
        self._shared = caller.messages

    def spend(self, now: float, cost: int = 1) -> bool:
        return self._own.spend(now, cost if self._shared.spend(now, cost) else cost * CROWD_FACTOR)


class Callers:
    def __init__(self, settings: Settings, clock: ServerClock) -> None:
        self._settings = settings
        self._clock = clock
        self._known: dict[str, Caller] = {}

    def __len__(self) -> int:
        return len(self._known)

    def at(self, address: str) -> Caller:
        if address not in self._known:
            self._known[address] = Caller(address, self._settings, self._clock.now())
        return self._known[address]

    def forget_quiet_ones(self) -> None:
        now = self._clock.now()
        self._known = {key: each for key, each in self._known.items() if not each.forgettable(now)}
