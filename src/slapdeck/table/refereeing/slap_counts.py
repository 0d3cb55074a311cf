"""Each player's slaps, added up as the game goes, so that a long game ends as quickly as any.

A seat's slaps count for whoever held it at the time.
"""

from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from slapdeck.engine.record import Holder, Race, Record


class SlapCount(Struct):
    faced: list[Race] = []
    seats: list[int] = []
    """Theirs, in each of those races."""
    times: list[int] = []
    by_pattern: dict[str, list[int]] = {}
    slaps: int = 0
    won: int = 0
    in_a_row: int = 0
    streak: int = 0

    def note(self, race: Race, seat: int) -> None:
        self.faced.append(race)
        self.seats.append(seat)
        for slap in race.slaps:
            if slap.seat == seat:
                self.times.append(slap.ms)
                for name in race.patterns:
                    self.by_pattern.setdefault(name, []).append(slap.ms)
        won = race.slaps[0].seat == seat
        self.won += won
        self.in_a_row = self.in_a_row + 1 if won else 0
        self.streak = max(self.streak, self.in_a_row)


class SlapCounts:
    def __init__(self) -> None:
        self._by_player: dict[int, SlapCount] = defaultdict(SlapCount)
        self._actions = self._races = 0

    def catch_up(
        self, holders: Sequence[Holder], actions: Sequence[str], races: Sequence[Race]
    ) -> None:
        """With all but the last race, which a late hand may yet join."""
        if not holders:
            return
        for index in range(self._actions, len(actions)):
            verb, _, seat = actions[index].partition(" ")
            if verb in ("slap", "foul", "late"):
                self._by_player[_seated(holders, index)[int(seat)]].slaps += 1
        for race in races[self._races : -1]:
            for place, player in _seated(holders, race.action).items():
                self._by_player[player].note(race, place)
        self._actions, self._races = len(actions), max(0, len(races) - 1)

    def of(self, player: int, record: Record) -> SlapCount:
        """At the end of the record so far."""
        self.catch_up(record.holders, record.actions, record.races)
        kept = self._by_player[player]
        count = replace(kept, faced=[*kept.faced], seats=[*kept.seats], times=[*kept.times])
        count.by_pattern = {name: [*times] for name, times in kept.by_pattern.items()}
        for race in record.races[-1:]:
            for seat, holder in _seated(record.holders, race.action).items():
                if holder == player and race.action < len(record.actions):
                    count.note(race, seat)
        return count


def _seated(holders: Sequence[Holder], action: int) -> dict[int, int]:
    return {each.seat: each.player for each in holders if each.since <= action}
