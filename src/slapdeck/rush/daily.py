"""The daily challenge. It is dealt from the date, so friends anywhere get the same cards."""

from datetime import date
from functools import lru_cache
from random import Random

from slapdeck.engine.rules import Rules
from slapdeck.rush.deal import USUAL, Rush, deal_rush

MEDALS = {"bronze": 2000, "silver": 3500, "gold": 4400}
"""The least score for each."""
_BY_WEEKDAY = (
    ("double", "sandwich"),
    ("jack", "double", "marriage"),
    ("double", "sandwich", "marriage"),
    ("double", "tens"),
    ("sandwich", "marriage", "divorce"),
    ("double", "sandwich", "three_in_a_row"),
    ("double", "sandwich", "marriage", "tens"),
)


@lru_cache(maxsize=4)
def daily_rush(day: date) -> Rush:
    return deal_rush(Rules(slaps=_BY_WEEKDAY[day.weekday()]), USUAL, Random(day.toordinal()))
