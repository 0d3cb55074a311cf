"""Simulated families' evenings of Little ones."""

from collections.abc import Sequence
from random import Random

from slapdeck import protocol as m
from slapdeck.engine.reading.rules import read_rules
from slapdeck.protocol.options import YOUNG_OPTIONS, YOUNG_RULES, Options
from support.sitting import Honest, Played, Sitting

FAMILY: tuple[tuple[m.Age, int], ...] = (("grown_up", 450), ("big", 700), ("little", 1100))
GAMES_AN_EVENING = 3


def evenings(family: Sequence[tuple[m.Age, int]], count: int) -> list[Played]:
    """All their games. Each of the family has an age, and the time that their hand really takes."""
    new = m.NewTable(players=[m.NewPlayer("", age=age) for age, _ in family])
    rules, options = read_rules(YOUNG_RULES), Options(**YOUNG_OPTIONS)
    people = [Honest(ms) for _, ms in family]
    tables = (Sitting(rules, options, new, people, Random(seed)) for seed in range(count))
    return [table.play() for table in tables for _ in range(GAMES_AN_EVENING)]
