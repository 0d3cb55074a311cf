"""A party's finished rounds, and the standings that are worked out from them."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from msgspec import Struct

from slapdeck.protocol import RoundKind

FIRST_AT_A_TABLE = 3000
LAST_AT_A_TABLE = 1000
_LEAST_STAKES = 2


class Mark(Struct, array_like=True):
    """How one player did in one round. Stored: only add fields, with defaults."""

    points: int = 0
    right: int = 0
    wrong: int = 0
    best_ms: int | None = None
    """Their quickest slap that was not a guess."""
    run: int = 0
    won: bool = False
    """They were first at their table."""


class Round(Struct):
    """Stored: only add fields, with defaults."""

    kind: RoundKind
    marks: dict[int, Mark]
    """By guest, for those who took part."""


class Place(NamedTuple):
    player: int
    place: int
    points: int
    gained: int
    climbed: int


def _places(rounds: Sequence[Round], players: Collection[int]) -> dict[int, tuple[int, int]]:
    """Each one's place and points, best first. Those who tie share the higher place."""
    points = Counter(dict.fromkeys(players, 0))
    for each in rounds:
        points.update({id: mark.points for id, mark in each.marks.items() if id in points})
    first_with: dict[int, int] = {}
    return {
        id: (first_with.setdefault(total, place), total)
        for place, (id, total) in enumerate(points.most_common(), 1)
    }


def standings(rounds: Sequence[Round], players: Collection[int]) -> list[Place]:
    earlier = _places(rounds[:-1], players)
    had_played = {id for each in rounds[:-1] for id in each.marks}
    return [
        Place(
            id,
            place,
            points,
            points - earlier[id][1],
            (earlier[id][0] - place) * (id in had_played),
        )
        for id, (place, points) in _places(rounds, players).items()
    ]


def last_stakes(places: Sequence[Place]) -> int:
    """Double, or as many times as it takes for the runner-up to be able to win."""
    lead = places[0].points - places[1].points if len(places) > 1 else 0
    return max(_LEAST_STAKES, lead // (FIRST_AT_A_TABLE - LAST_AT_A_TABLE) + 1)


def points_at_a_table(ahead: int, seats: int) -> int:
    """For somebody with so many ahead of them. Those who tie get the same."""
    share = 1 - ahead / (seats - 1)
    return int(round(LAST_AT_A_TABLE + share * (FIRST_AT_A_TABLE - LAST_AT_A_TABLE), -2))
