"""Guests who came by a shared link, which may fail or change under them."""

from collections.abc import Collection

from msgspec import Struct

from slapdeck.host.gathering import Gathering
from slapdeck.protocol import Mail

_MOST_REMEMBERED = 256


class SharedLinks(Struct):
    """Of one room. Stored: only add fields, with defaults."""

    of_member: dict[int, str] = {}
    latest: str | None = None
    """The one that anybody last came by."""
    awaited: str | None = None
    """The one whose failure has interrupted the game."""

    def cut_off(self, link: str | None, here: Collection[int]) -> set[int]:
        """The members who are away, having come by some other link than this."""
        return {id for id, theirs in self.of_member.items() if theirs != link and id not in here}

    def arrived(self, gathering: Gathering, member: int, link: str | None, now: float) -> Mail:
        """A player who is back by the same link shows that it still works."""
        self.of_member.pop(member, None)
        if link is None:
            return []
        self.of_member[member] = self.latest = link
        for oldest in list(self.of_member)[:-_MOST_REMEMBERED]:
            if oldest not in gathering.seated:
                del self.of_member[oldest]
        if link != self.awaited or member not in gathering.seated:
            return []
        self.awaited = None
        return gathering.end_interruption(now)

    def leaving(self, gathering: Gathering, member: int, here: Collection[int], now: float) -> Mail:
        """If the last guest has gone, so may the link, and their cards must not be played on."""
        guests = self.of_member.keys()
        if member not in guests or not guests.isdisjoint(here) or gathering.paused:
            return []
        if guests.isdisjoint(gathering.seated):
            return []
        self.awaited = self.of_member[member]
        return gathering.interrupt(now)
