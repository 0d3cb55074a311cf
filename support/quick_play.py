"""A simulated person's run of quick games, at the real table under a fake clock."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from slapdeck import protocol as m
from slapdeck.engine.rules import Rules
from slapdeck.protocol.options import Options
from support.sitting import Honest, Person, Played, Sitting, share_won

QUICK_PLAY = Rules(time_limit=600)
SPEEDS = (400, 500, 600, 800)
UNCOUNTED = 3
GAMES_EACH = 8


def quick_games(person: Person, bots: int, rng: Random) -> Iterator[Played]:
    """Each at a new table, which is sent what a device would have kept."""
    speeds: list[int] = []
    while True:
        new = m.NewTable(bots=["easy"] * bots, match_me=speeds)
        game = Sitting(QUICK_PLAY, Options(), new, [person], rng).play()
        if speed := game.result.players[0].speed:
            speeds = [*speeds, speed][-m.GAMES_MATCHED :]
        yield game


def matched_share(ms: int, bots: int, people: int) -> float:
    """Of the games that people of this speed win, from the fourth of each."""
    runs = (quick_games(Honest(ms), bots, Random(seed)) for seed in range(people))
    return share_won([game for run in runs for game in islice(run, UNCOUNTED, GAMES_EACH)])
