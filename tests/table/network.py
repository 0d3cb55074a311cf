"""The real table and client under a fake clock and network, with players who act like people."""

import heapq
from collections import Counter
from functools import partial
from itertools import count
from random import Random
from types import SimpleNamespace

import msgspec

from slapdeck import protocol as m
from slapdeck.client.connection import Dropped
from slapdeck.client.session import Session
from slapdeck.engine.reading.rules import read_rules
from slapdeck.engine.rules import spotter_of
from slapdeck.protocol.options import Options
from slapdeck.table.bots.reactions import BOTS
from slapdeck.table.table import Table

PING_EVERY_MS = 3000


class Network:
    def __init__(self, seed, rules, **options):
        self.rng = Random(seed)
        self.now = 0.0
        self.table = Table("TESTS", read_rules(rules), Options(**options), 0, Random(seed))
        self.spotter = spotter_of(self.table.rules)
        self.sockets = {}
        self.records = []
        self.unanswered = Counter()
        self.watch = lambda to, message: None
        self.after_call = lambda: None
        self._queue = []
        self._order = count()

    def at(self, when, action, *arguments):
        heapq.heappush(self._queue, (when, next(self._order), action, arguments))

    def later(self, ms, action, *arguments):
        self.at(self.now + ms, action, *arguments)

    def run(self, ms, until=lambda: False):
        end = self.now + ms
        while not until():
            due = min(self._queue[0][0] if self._queue else end, self.table.deadline)
            if due >= end:
                self.now = end
                return
            self.now = max(self.now, due)
            if self.table.deadline <= self.now:
                self.post(self.table.tick(self.now))
                assert self.table.deadline > self.now
            else:
                _, _, action, arguments = heapq.heappop(self._queue)
                action(*arguments)

    def post(self, mail):
        self.after_call()
        if finished := self.table.finished:
            self.records.append(finished.record)
            mail = mail + self.table.announce(self.now)
        for to, message in mail:
            if isinstance(message, m.Answer):
                self.unanswered[to, message.showing, message.seat] -= 1
            self.watch(to, message)
            for member, socket in self.sockets.items():
                if to in (None, member):
                    socket.down(socket.device.hear, message)


class Socket:
    """Keeps order in each direction, and loses what is on its way when it closes."""

    def __init__(self, network, device):
        self.network, self.device = network, device
        self.open = True
        self._last = {True: 0.0, False: 0.0}
        self.up(self._admit)

    def _carry(self, down, action, arguments):
        network = self.network
        trip = self.device.link.trip(network.rng, down)
        self._last[down] = max(self._last[down], network.now + trip)
        network.at(self._last[down], lambda: self.open and action(*arguments))

    def up(self, action, *arguments):
        self._carry(False, action, arguments)

    def down(self, action, *arguments):
        self._carry(True, action, arguments)

    def _admit(self):
        network, device = self.network, self.device
        hello = m.Hello(device.token, screen=device.is_screen)
        device.member, mail = network.table.admit(hello, network.now)
        device.token = device.token or mail[0][1].token
        network.sockets[device.member] = self
        network.post(mail)
        for ms in (0, 200, 400):
            network.later(ms, self._ping, ms == 0)

    def _ping(self, again):
        if self.open:
            self.down(self.up, self._pong, self.network.now)
            if again:
                self.network.later(PING_EVERY_MS, self._ping, True)

    def _pong(self, sent):
        network = self.network
        network.post(network.table.pong(self.device.member, network.now - sent, network.now))

    def send(self, message):
        self.up(self._receive, m.read_message(msgspec.json.encode(message)))

    def _receive(self, message):
        network, member = self.network, self.device.member
        if isinstance(message, m.Slap):
            network.unanswered[member, message.showing, message.seat] += 1
        network.post(network.table.receive(member, message, network.now))

    def close(self):
        network, member = self.network, self.device.member
        self.open = False
        self.device.hear(Dropped())
        if network.sockets.get(member) is self:
            del network.sockets[member]
            network.post(network.table.drop(member, network.now))


class Timer:
    def __init__(self, network, ms, callback):
        self._callback = callback
        network.later(ms, lambda: self._callback and self._callback())

    def cancel(self):
        self._callback = None


class Device:
    """The shipped `Session` and one player, who slaps what is on the screen as their hand lands."""

    is_screen = False

    def __init__(self, network, link, name, reaction=BOTS["hard"].reaction, misses=0.0):
        self.network, self.rng = network, network.rng
        self.link, self.reaction, self.misses = link, reaction, misses
        clock = SimpleNamespace(now=lambda: network.now, later=partial(Timer, network))
        self.session = Session(self, clock)
        self.member = None
        self.hidden = False
        self.reactions = {}
        """By showing, the true time of each slap on a pattern."""
        self.paces = {}
        first = not network.table.players
        self.token = network.table.open(m.NewTable(name=name), network.now) if first else None
        self.socket = Socket(network, self)
        if name and not first:
            self.send(m.Sit(name))
        network.run(2000)

    @property
    def seat(self):
        return self.session.seats[0]

    @property
    def showing(self):
        return self.session.showing_at(self.network.now)

    def send(self, message):
        self.socket.send(message)

    def hear(self, message):
        self.session.hear(message)
        if isinstance(message, m.Play):
            self.network.later(self.rng.uniform(5, 23), self.draw)

    def draw(self):
        play, before = self.session.play, self.showing
        if play and not self.hidden:
            self.session.drew(play)
            if self.showing != before:
                self.react(play)

    def react(self, play):
        self.paces[play.showing] = play.pace
        pattern = self.network.spotter.spot(play.pile)
        if pattern and self.rng.random() >= self.misses:
            ms = self.reactions[play.showing] = self.reaction(self.rng)
            self.network.later(ms, self.press, m.Slap)
        elif play.turn == self.seat:
            self.network.later(self.rng.uniform(200, 900), self.press, m.Flip)

    def press(self, kind):
        if (showing := self.showing) is not None:
            self.session.press(kind, self.seat, showing, self.network.now)
