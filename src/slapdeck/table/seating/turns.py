"""Taking turns at a table with more people than seats."""

from collections.abc import Collection

from slapdeck.table.seating.people import Player
from slapdeck.table.seating.seats import Seating


def next_out(seating: Seating, winners: Collection[int]) -> list[Player]:
    """One for each who waits and is here. Nobody gives up a seat before they have played in it."""
    played = [each for each in seating.players if each.member and each.games_in_a_row]
    played.sort(key=lambda each: (-each.games_in_a_row, each.id in winners))
    return played[: max(0, len(seating.ready_to_join()) - seating.seats_left)]


def swap_with_the_waiting(seating: Seating, leaving: list[Player]) -> None:
    for before, (member, player) in zip(leaving, seating.ready_to_join(), strict=False):
        device = before.member
        assert device
        seating.leave_queue(member, player)
        seating.put(player, member, seating.players.index(before))
        seating.wait(device, before)
