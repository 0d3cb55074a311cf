"""Guests who came by a shared link, when that fails or changes."""

import json

import pytest

from slapdeck import protocol as m
from slapdeck.host.connection import Connection

OLD, NEW = "https://old.test", "https://new.test"


class Guest(Connection):
    def __init__(self, room, link=None, token=None, at_the_computer=False):
        super().__init__(link, at_the_computer)
        self.room, self.heard = room, []
        self.say(m.Hello(token))
        self.token = token or self.heard[0].token

    def deliver(self, letters):
        self.heard += [letter.message for letter in letters]

    def hang_up(self):
        self.open = False

    def say(self, message):
        self.room.hear(self, message, 0)

    def leave(self):
        self.room.leave(self)

    @property
    def lost(self):
        view = [each for each in self.heard if isinstance(each, m.TableView)][-1]
        return [member.id for member in view.members if member.lost]


@pytest.fixture
async def game(on_the_device):
    """Ana is at home, and Ben has come by the old link."""
    made = json.loads((await on_the_device.ask("/api/tables", {"name": "Ana"}))[1])
    room = on_the_device.host.directory.rooms[made["code"]]
    ana, ben = Guest(room, token=made["token"]), Guest(room, OLD)
    ben.say(m.Sit("Ben"))
    ana.say(m.Start())
    assert room.gathering.running_game
    return room, ana, ben


async def test_a_game_waits_while_the_link_may_be_down(game):
    room, ana, ben = game
    ben.leave()
    assert room.gathering.paused == "host"
    watcher = Guest(room, OLD)
    assert room.gathering.paused
    ben = Guest(room, OLD, ben.token)
    assert not room.gathering.paused
    ben.leave()
    assert not room.gathering.paused
    watcher.leave()
    ana.say(m.Pause())
    Guest(room, OLD, ben.token)
    assert room.gathering.paused


async def test_somebody_at_home_who_leaves_holds_nobody_up(game):
    room, ana, _ = game
    ana.leave()
    assert not room.gathering.paused


async def test_the_first_guest_back_by_a_new_link_does_not_restart_the_game(game):
    room, ana, ben = game
    ben.leave()
    back = Guest(room, NEW)
    back.say(m.Claim(ben.member))
    ana.say(m.AnswerClaim(back.member, True))
    Guest(room, NEW, back.token)
    assert room.gathering.seated == {ana.member, back.member} and room.gathering.paused


async def test_a_guest_of_the_old_link_is_lost_even_after_a_restart(game, on_the_device):
    room, ana, ben = game
    assert not room.has_stranded(NEW)
    ben.leave()
    assert (ana.lost, room.has_stranded(OLD), room.has_stranded(NEW)) == ([], False, True)
    await on_the_device.restart()
    room = await on_the_device.host.directory.fetch(room.gathering.code)
    newcomer = Guest(room, NEW)
    assert (newcomer.lost, room.has_stranded(NEW)) == ([ben.member], True)
    Guest(room, token=ben.token)
    assert (newcomer.lost, room.has_stranded(NEW)) == ([], False)
