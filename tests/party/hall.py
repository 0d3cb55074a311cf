"""A party on a fake clock, with a phone for each player that plays by itself."""

from collections import defaultdict
from heapq import heappop, heappush
from itertools import count
from math import inf
from random import Random

import msgspec

from slapdeck import protocol as m
from slapdeck.engine.rules import PRESETS, spotter_of
from slapdeck.host.storage.migrations import read_gathering
from slapdeck.party.party import Party
from slapdeck.party.plan import settings_from

SCREEN = 1


class Hall:
    """A device is known by its member id. Those in `hands` flip, and slap in so many ms."""

    def __init__(self, players=0, seed=0, **new):
        self.now = 0.0
        self.rng = Random(seed)
        self.party = Party("PARTY", settings_from(m.NewParty(**new), PRESETS["ratscrew"]), self.rng)
        self.tokens = {SCREEN: self.party.open(0)}
        self.inboxes = defaultdict(list)
        self.views = {}
        self.tables = {}
        self.hands = {}
        self.connected = set()
        self.announcing = True
        self.stages = []
        self._later, self._order, self._shown = [], count(), {}
        self.connect(SCREEN)
        self.players = [self.join(f"P{number}", 400 + 5 * number) for number in range(players)]

    @property
    def view(self):
        return self.views[SCREEN]

    @property
    def programme(self):
        return self.party.programme

    def heard(self, device, kind):
        return [each for each in self.inboxes[device] if isinstance(each, kind)]

    # Devices

    def arrive(self, at_the_computer=False, **hello):
        """Gives the new member's id, or the `Bye`."""
        member, mail = self.party.admit(m.Hello(party=True, **hello), self.now, at_the_computer)
        if isinstance(mail[0][1], m.Bye):
            return mail[0][1]
        self.tokens[member] = mail[0][1].token or self.tokens[member]
        self.connected.add(member)
        self._deliver(mail)
        return member

    def join(self, name="", ms=None):
        member = self.arrive()
        assert self.send(member, m.Sit(name)) is None
        if ms:
            self.hands[member] = ms
        return member

    def connect(self, device):
        return self.arrive(token=self.tokens[device])

    def drop(self, device):
        self.connected.discard(device)
        self._deliver(self.party.drop(device, self.now))

    def send(self, device, message):
        """Gives the refusal, if there was one."""
        mail = self.party.receive(device, message, self.now)
        self._deliver(mail)
        return next((each for _, each in mail if isinstance(each, m.Error)), None)

    def ping(self, device, ms):
        self._deliver(self.party.pong(device, ms, self.now))

    def announce(self):
        self._deliver(self.party.announce(self.now))

    def crash(self):
        saved, _ = read_gathering(msgspec.json.encode(self.party.save()))
        self.party, self._later = Party.restored(saved, self.now, rng=self.rng), []
        were, self.connected = self.connected, set()
        for device in sorted(were):
            self.connect(device)

    # Time

    def wait(self, ms=inf, until=lambda: False):
        end = self.now + ms
        while not until():
            soonest = self._later[0][0] if self._later else inf
            at = min(soonest, self.party.deadline)
            if at > end or at == inf:
                assert end < inf, "Nothing is left to happen."
                self.now = end
                return
            self.now = max(self.now, at)
            if at == soonest:
                _, _, device, message = heappop(self._later)
                if device in self.connected:
                    self.send(device, message)
            else:
                self._deliver(self.party.tick(self.now))

    def start(self):
        assert self.send(SCREEN, m.Start()) is None
        return self

    def reach(self, stage):
        self.wait(until=lambda: self.programme.stage == stage)
        return self

    def skip_to(self, stage):
        while self.programme.stage != stage:
            self.send(SCREEN, m.Skip(self.view.step))
        return self

    # Phones

    def _deliver(self, mail):
        for to, message in mail:
            for device in self.connected if to is None else self.connected & {to}:
                self.inboxes[device].append(message)
                self._see(device, message)
            if isinstance(message, m.Bye):
                self.connected.discard(to)
        if not self.stages or self.stages[-1][0] != self.programme.stage:
            self.stages.append((self.programme.stage, self.now))
        if self.party.finished and self.announcing:
            self.announce()

    def _in(self, ms, device, message):
        heappush(self._later, (self.now + ms, next(self._order), device, message))

    def _see(self, device, message):
        kind, ms = type(message), self.hands.get(device)
        if kind is m.PartyView:
            self.views[device] = message
        elif kind is m.TableView:
            self.tables[device] = message
        elif kind is m.RollCall:
            wait = max(0, self._shown[device][1] + message.ms - self.now)
            self._in(wait, device, m.Pass(showing=message.showing, ms=message.ms))
        elif kind is m.RushFlip and ms and self.views[device].you:
            if self.programme.round.rush.cards[message.card].patterns:
                self._in(ms, device, m.RushSlap(message.card, ms))
        elif kind is m.Play:
            self._see_play(device, message, ms)

    def _see_play(self, device, play, ms):
        table = self.tables[device]
        if self._shown.get(device, [None])[0] == (table.game, play.showing):
            return
        self._shown[device] = (table.game, play.showing), self.now
        seat = next((at for at, each in enumerate(table.seats) if each.member == device), None)
        if seat is None or not ms:
            return
        if play.pile and spotter_of(table.rules.settings).spot(play.pile):
            self._in(ms, device, m.Slap(seat, showing=play.showing, ms=ms))
        elif play.turn == seat:
            self._in(900, device, m.Flip(seat, showing=play.showing, ms=900))
