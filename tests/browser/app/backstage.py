"""Runs in the app's worker, before its Python starts: see still_worker.py.

It stops the table's clock, seeds its shuffles, and takes a test's orders at `/backstage/ORDER`.
"""

import json
import time
from itertools import count
from random import Random
from types import SimpleNamespace

from slapdeck.device import device
from slapdeck.device.routes import OWN_ROUTES
from slapdeck.host.clock import Clock
from slapdeck.table import match, table

LONGEST_GAME_MS = 3_600_000


class StillClock(Clock):
    def now(self):
        return backstage.now

    def date(self):
        return time.time()

    def call_at(self, moment, ring):
        return SimpleNamespace(cancel=lambda: None)


class Backstage:
    now = 0.0
    connection = room = None
    hands = None

    @property
    def referee(self):
        return self.room.gathering._match.referee

    def run_until(self, condition):
        """From alarm to alarm, while the people at the device do not slap."""
        give_up = self.now + LONGEST_GAME_MS
        while not condition():
            race = self.referee._race
            if race and (awaited := race.awaited(race.marks())):
                showing, (ms,) = self.referee.board.showing.number, awaited.values()
                self.connection.hear(json.dumps({"type": "pass", "showing": showing, "ms": ms}))
            else:
                deadline = self.room.gathering.deadline
                assert deadline < give_up, "No alarm is left to bring that about."
                self.now = max(deadline, self.now + 1)
                self.room.wake()

    def stack(self, *hands):
        """For the next deal, at whichever table. The first seat flips first."""
        self.hands = hands

    def count_down(self):
        assert self.referee.board.stage == "countdown", self.referee.board.stage
        self.run_until(lambda: self.referee.board.stage != "countdown")

    def next_card(self):
        showing = self.referee.board.showing
        self.run_until(lambda: self.referee.board.showing is not showing)

    def reach_the_pause(self):
        """One that is asked for waits until the card has had its time."""
        self.run_until(lambda: self.referee.board.stage == "paused")

    def play_to_the_end(self):
        self.run_until(lambda: self.referee is None or self.referee.last_word)


backstage, seeds = Backstage(), count()
deal = match.Match.deal


class WatchedConnection(device.PageConnection):
    def __init__(self, room, *arguments):
        super().__init__(room, *arguments)
        backstage.connection, backstage.room = self, room


def deal_as_stacked(self, *arguments):
    if backstage.hands:
        self.stacked, backstage.hands = (backstage.hands, 0), None
    deal(self, *arguments)


@OWN_ROUTES.add("POST", "/backstage/{order}")
async def obey(request):
    try:
        getattr(backstage, request.parts["order"])(*await request.json(list))
    except Exception as error:
        return repr(error)
    await request.host.saver.commit()
    return "done"


table.fair_chance = lambda: Random(next(seeds))
device.DeviceClock, device.PageConnection = StillClock, WatchedConnection
match.Match.deal = deal_as_stacked
