"""A code can name something that owns several tables."""

from math import inf

from msgspec import Struct

from slapdeck.engine.rules import Rules
from slapdeck.protocol.options import Options
from slapdeck.table.table import Table


class Seats(Struct):
    phase: str
    seats: list[int]


class TwoTables:
    """Each of the first two to come has a table of their own."""

    phase, finished, running_game, paused, deadline = "lobby", None, None, None, inf

    def __init__(self, code):
        self.code, self.members = code, 0
        self.tables = [Table(code, Rules(), Options(), 0) for _ in range(2)]

    @property
    def changes(self):
        return sum(table.changes for table in self.tables)

    def admit(self, hello, now, at_the_computer):
        self.members += 1
        _, mail = self.tables[self.members - 1].admit(hello, now)
        return self.members, [(self.members, message) for _, message in mail]

    def receive(self, member, message, now):
        return [(member, each) for _, each in self.tables[member - 1].receive(1, message, now)]

    def drop(self, *_):
        return []

    pong = interrupt = drop

    def save(self):
        return Seats(self.phase, [len(table.players) for table in self.tables])

    def journal(self, now):
        return None


async def test_its_members_are_served_and_it_is_stored(adapter):
    directory = adapter.host.directory
    code = directory.free_code()
    adapter.call(directory.add, TwoTables(code))
    ana, ben = await adapter.arrive(code), await adapter.arrive(code)
    await ana.send("sit", name="Ana")
    await ana.send("add_bot", level="easy")
    await ben.send("sit", name="Ben")
    await ana.expect("table", seats=lambda seats: len(seats) == 2)
    assert [seat["name"] for seat in (await ben.expect("table", seats=bool))["seats"]] == ["Ben"]
    assert (await adapter.ask(f"/t/{code}/estimate"))[0] == 404

    await adapter.restart()
    assert list(adapter.host.directory.entries) == [code]
