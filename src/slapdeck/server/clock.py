"""The server's time, in one place so that tests can move it on."""

import time

DAY_SECONDS = 86_400


class Clock:
    def __init__(self) -> None:
        self.skipped_ms = 0.0

    def now(self) -> float:
        """Steady milliseconds. The event loop's own clock is too coarse for a race."""
        return time.perf_counter() * 1000 + self.skipped_ms

    def date(self) -> float:
        """Unix seconds, for what has to outlast the process."""
        return time.time() + self.skipped_ms / 1000
