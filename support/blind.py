"""Ways of playing without looking for patterns. None of them should beat a rival."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from slapdeck.protocol import Play


@dataclass(frozen=True)
class Blind:
    """Flips at once, to cover what a slow rival has yet to slap, unless it `stalls`."""

    taps: Callable[[Play], bool]
    """Whether to tap at this card. It sits in seat 0."""
    a_second: float = 7
    stalls: Callable[[Play], bool] = lambda play: False

    def slap_ms(self, play: Play, seat: int, pattern: bool, rng: Random) -> float | None:
        return rng.random() * 1000 / self.a_second if self.taps(play) else None

    def flip_ms(self, play: Play, seat: int) -> float | None:
        return None if self.stalls(play) else 0


def _closing(play: Play) -> bool:
    return (play.time_left or 0) < 15_000


def _ahead(play: Play) -> bool:
    return play.counts[0] > play.counts[1]


BLIND = {
    "never slaps": Blind(lambda play: False),
    "never slaps, stalls when ahead": Blind(lambda play: False, stalls=_ahead),
    "always": Blind(lambda play: True),
    "twice a second": Blind(lambda play: True, a_second=2),
    "every third card": Blind(lambda play: play.showing % 3 == 0),
    "once a face card is down": Blind(lambda play: bool(play.chances) or play.owed is not None),
    "on the last chance": Blind(lambda play: play.owed is not None),
    "on the rival's last chance to win": Blind(lambda play: play.owed == 1),
    "on piles of 6": Blind(lambda play: play.size >= 6),
    "on piles of 12": Blind(lambda play: play.size >= 12),
    "with nothing to lose": Blind(
        lambda play: not play.counts[0] or (_closing(play) and not _ahead(play))
    ),
}
