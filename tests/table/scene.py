"""A table with a set deal, a fake clock and no lag, played move by move."""

from collections import defaultdict
from random import Random

import msgspec

from slapdeck import protocol as m
from slapdeck.engine.reading.rules import read_rules
from slapdeck.host.storage.migrations import read_gathering
from slapdeck.protocol.options import Options
from slapdeck.table.refereeing.stalls import Stall
from slapdeck.table.saved import Journal
from slapdeck.table.table import Table

NAMES = ["Ana", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
ANA, BEN, CY = 0, 1, 2


def restored(saved, journals, now, rng=None):
    *_, table = Table.restoring(saved, journals, now, rng=rng)
    return table


def stored_and_restored(table, journals, now, rng=None):
    saved, _ = read_gathering(msgspec.json.encode(table.save()))
    journals = msgspec.json.decode(msgspec.json.encode(journals), type=list[Journal])
    return restored(saved, journals, now, rng)


class Scene:
    """Person N has member id N + 1 and, unless bots come first, seat N.

    People answer roll calls when their time has come, but for those in `silent`.
    """

    def __init__(self, hands=None, rules=None, people=None, bots=(), seed=0, opening=(), **options):
        """`opening` holds more fields of the table's `NewTable`."""
        self.now = 0.0
        self.table = Table("TESTS", read_rules(rules or {}), Options(**options), 0, Random(seed))
        self.inboxes = defaultdict(list)
        self.silent = set()
        self.announcing = True
        self.tokens = [self.table.open(m.NewTable(name="Ana", **dict(opening)), 0)]
        self.connected = set()
        self._sent_at = {}
        self._passes = []
        self.connect(ANA)
        for person in range(1, people or len(hands) - len(bots)):
            self.send(self.arrive(), m.Sit(NAMES[person]))
        for level in bots:
            self.send(ANA, m.AddBot(level))
        if hands:
            self.deal(hands)

    def deal(self, hands, first=0):
        self.table.stack_deck(hands, first)
        self.send(ANA, m.Start())
        self.wait(self.play.countdown)

    def arrive(self, **hello):
        member, mail = self.table.admit(m.Hello(**hello), self.now)
        self.tokens.append(mail[0][1].token)
        self.connected.add(member - 1)
        self.deliver(mail)
        return member - 1

    def connect(self, person):
        self.connected.add(person)
        self.deliver(self.table.admit(m.Hello(self.tokens[person]), self.now)[1])

    def drop(self, person):
        self.connected.remove(person)
        self.deliver(self.table.drop(person + 1, self.now))

    def ping(self, person, ms):
        self.deliver(self.table.pong(person + 1, ms, self.now))

    def send(self, person, message):
        """Gives the refusal, if there was one."""
        mail = self.table.receive(person + 1, message, self.now)
        self.deliver(mail)
        self.wait(0)
        return next((each for _, each in mail if isinstance(each, m.Error)), None)

    def deliver(self, mail):
        if self.table.finished and self.announcing:
            self.record = self.table.finished.record
            mail = mail + self.table.announce(self.now)
        for to, message in mail:
            if isinstance(message, m.Play):
                self._sent_at.setdefault(message.showing, self.now)
                self.play = message
            if isinstance(message, m.TableView):
                self.view = message
            for person in self.connected if to is None else [to - 1]:
                self.inboxes[person].append(message)
            if isinstance(message, m.RollCall) and to - 1 not in self.silent:
                due = max(self.now, self._sent_at[message.showing] + message.ms)
                self._passes.append((due, to, message.showing, message.ms))

    def wait(self, ms):
        until = self.now + ms
        while True:
            passing = min(self._passes, default=None)
            if passing and passing[0] <= min(until, self.table.deadline):
                self._passes.remove(passing)
                self.now, member, showing, mark = passing
                self.deliver(self.table.receive(member, m.Pass(showing=showing, ms=mark), self.now))
            elif self.table.deadline <= until:
                self.now = max(self.now, self.table.deadline)
                self.deliver(self.table.tick(self.now))
            else:
                self.now = until
                return

    def stall(self, ms, long=False):
        """The server stands still: time passes, and nothing is done."""
        self.now += ms
        self.table.stalled(Stall(self.now - ms, self.now, long))

    def id_of(self, name):
        return next(seat.player for seat in self.view.seats if seat.name == name)

    def column(self, field):
        return [getattr(seat, field) for seat in self.view.seats]

    def restart(self, *earlier):
        """`earlier` are the journals that were taken before."""
        journals = [each for each in (*earlier, self.table.journal(self.now)) if each]
        self.table = stored_and_restored(self.table, journals, self.now)
        for person in list(self.connected):
            self.connect(person)

    def wait_for(self, condition, most=20_000):
        """Gives how long it took."""
        start = self.now
        while not condition():
            assert self.now - start < most
            self.wait(1)
        return self.now - start

    @property
    def screen_time(self):
        return self.now - self._sent_at[self.play.showing]

    def until(self, screen_time):
        self.wait(screen_time - self.screen_time)

    def flip(self, cards=1):
        """Whoever's turn it is flips, as soon as the pace allows."""
        for _ in range(cards):
            showing = self.play.showing
            assert self.press_flip(self.play.turn) is None
            self.wait_for(lambda before=showing: self.play.showing != before)

    def press_flip(self, seat, ms=None):
        ms = self.screen_time if ms is None else ms
        return self.send(seat, m.Flip(seat=seat, showing=self.play.showing, ms=ms))

    def slap(self, seat, ms=None, showing=None):
        ms = self.screen_time if ms is None else ms
        return self.send(seat, m.Slap(seat=seat, showing=showing or self.play.showing, ms=ms))

    def win_race(self, seat, ms=120):
        """The next card has a pattern, and this seat takes the pile."""
        self.flip()
        self.wait(ms)
        self.slap(seat)
        self.wait_for(lambda: self.play.size == 0)

    def got(self, person, kind):
        return [each for each in self.inboxes[person] if isinstance(each, kind)]

    def outcomes(self, person):
        return [answer.outcome for answer in self.got(person, m.Answer)]

    def events(self, kind):
        plays = self.got(min(self.connected), m.Play)
        return [event for play in plays for event in play.events if isinstance(event, kind)]
