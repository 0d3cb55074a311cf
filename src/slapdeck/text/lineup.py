"""Who played in a recorded game, and which of them sat where at each action."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter

from msgspec import Struct

from slapdeck.engine.record import Holder, Record
from slapdeck.text.names import set_apart, worded_name
from slapdeck.text.spoken import t


class Player(Struct, frozen=True, omit_defaults=True):
    name: str
    animal: str = ""
    """Empty if the record does not say."""
    bot: bool = False


class Lineup:
    """Players are numbered: those who were dealt in by their seats, then each newcomer.

    One who was renamed goes by their last name throughout, so as to stay one person.
    """

    def __init__(self, record: Record, longest_name: int | None = None) -> None:
        self.seatings: dict[int, tuple[int, ...]] = {}
        """The player in each seat, by the index of each action before which that changed."""
        numbers: dict[int, int] = {}
        latest: dict[int, Player] = {}
        seated: tuple[int, ...] = ()
        for since, holders in _holders_by_action(record):
            before = seated
            seated = tuple(numbers.setdefault(each.player, len(numbers)) for each in holders)
            for number, each in zip(seated, holders, strict=True):
                name = worded_name(each.name[:longest_name], each.animal)
                name = name or t("Seat {number}", number=each.seat)
                latest[number] = Player(name, each.animal, each.bot)
            if seated != before:
                self.seatings[since] = seated
        self.players = list(latest.values())
        self._changes = list(self.seatings)

    def seated_at(self, action: int) -> tuple[int, ...]:
        """The player in each seat, for the action of this index."""
        return self.seatings[self._changes[bisect_right(self._changes, action) - 1]]

    def names_at(self, action: int) -> list[str]:
        """As they go into sentences."""
        return [set_apart(self.players[player].name) for player in self.seated_at(action)]

    def news_before(self, action: int) -> list[str]:
        """A sentence for each seat that changed hands just before this action."""
        if not action or action not in self.seatings:
            return []
        names = [set_apart(player.name) for player in self.players]
        return [
            t("{new} takes over from {old}.", new=names[new], old=names[old])
            for old, new in zip(self.seated_at(action - 1), self.seatings[action], strict=True)
            if old != new
        ]


def _holders_by_action(record: Record) -> Iterator[tuple[int, list[Holder]]]:
    seats = range(len(record.hands))
    names = record.names or [""] * len(seats)
    holders = record.holders or [Holder(seat, seat, 0, names[seat]) for seat in seats]
    by_seat: dict[int, Holder] = {}
    when = attrgetter("since")
    for since, arrivals in groupby(sorted(holders, key=when), when):
        by_seat |= {holder.seat: holder for holder in arrivals}
        yield since, [by_seat[seat] for seat in seats]
