"""A seeded walk over everything that people can do at a table."""

from dataclasses import dataclass, field, replace
from random import Random

from slapdeck import protocol as m
from slapdeck.engine.reading.rules import read_rules
from slapdeck.engine.record import write_record
from slapdeck.protocol.options import Options
from slapdeck.table.table import Table
from tests.table.scene import stored_and_restored

RULES = {"base": "slapjack", "slap_limit": 1, "time_limit": 15}
TYPED = "Typed"
"""Every name that anybody types begins with this."""


@dataclass(eq=False)
class Tab:
    browser: str
    screen: bool = False
    at_the_computer: bool = False
    token: str | None = None
    member: int | None = None
    connected: bool = False


@dataclass
class Step:
    """One thing that happened, and all that the table sent because of it."""

    before: m.TableView
    sender: int | None = None
    tab: Tab | None = None
    message: m.ClientMessage | None = None
    mail: m.Mail = field(default_factory=list)
    results: list[m.Result] = field(default_factory=list)
    records: list[bytes] = field(default_factory=list)
    after: m.TableView = None
    restarted: bool = False

    @property
    def refused(self):
        return any(isinstance(each, m.Error) for _, each in self.mail)


class Walk:
    def __init__(self, seed, crowded=False):
        """A crowded table begins with more people than seats, who take turns."""
        self.rng, self.now = Random(seed), 0.0
        options = Options(pace="fast", rotate=crowded)
        self.table = Table("WALKS", read_rules(RULES), options, 0, Random(seed))
        first = m.NewTable(players=[m.NewPlayer(self.name(), person="b0 0")])
        self.tabs = [Tab("b0", token=self.table.open(first, 0))]
        self.view, self.journals = None, []
        self.step = Step(None)
        self.connect(self.tabs[0])
        self.crowded = crowded

    def steps(self, count):
        moves = [self.come] * 3 + [self.ask] * 12 + [self.go, self.wait, self.wait]
        opening = [self.come_and_sit] * (11 if self.crowded else 0)
        for _ in range(count):
            self.step = Step(self.view)
            if opening:
                opening.pop()()
            else:
                self.rng.choice([self.restart] if self.rng.random() < 0.01 else moves)()
            self.step.after, self.step.tab = self.view, self.step.tab and replace(self.step.tab)
            yield self.step

    def name(self):
        return f"{TYPED} {self.rng.choice('ABCDE')}"

    def post(self, mail):
        if finished := self.table.finished:
            self.step.results.append(finished.result)
            self.step.records.append(write_record(finished.record))
            mail = mail + self.table.announce(self.now)
        if journal := self.table.journal(self.now):
            self.journals = [each for each in self.journals if each.game == journal.game]
            self.journals.append(journal)
        self.step.mail += mail
        for to, message in mail:
            if isinstance(message, m.TableView):
                self.view = message
            for tab in self.tabs:
                if isinstance(message, m.Bye) and tab.member == to:
                    tab.connected = False
        for to, message in mail:
            if isinstance(message, m.RollCall):
                answer = m.Pass(showing=message.showing, ms=message.ms)
                self.post(self.table.receive(to, answer, self.now))

    def connect(self, tab):
        self.step.tab = tab
        hello = m.Hello(tab.token, self.name(), tab.screen, self.rng.random() < 0.7, tab.browser)
        self.step.message = hello
        try:
            member, mail = self.table.admit(hello, self.now, tab.at_the_computer)
        except m.Refusal:
            return
        tab.token = mail[0][1].token or tab.token
        self.post(mail)
        tab.member, tab.connected = member, isinstance(mail[0][1], m.Welcome)

    def come(self):
        away = [tab for tab in self.tabs if not tab.connected]
        if not away or (len(self.tabs) < 14 and self.rng.random() < 0.4):
            browser = self.rng.randrange(6)
            self.tabs.append(Tab(f"b{browser}", self.rng.random() < 0.2, browser == 5))
            away = self.tabs[-1:]
        self.connect(self.rng.choice(away))

    def come_and_sit(self):
        tab = Tab(f"c{len(self.tabs)}")
        self.tabs.append(tab)
        self.connect(tab)
        sit = m.Sit(self.name(), person=f"{tab.browser} 0")
        self.post(self.table.receive(tab.member, sit, self.now))

    def go(self):
        if here := [tab for tab in self.tabs if tab.connected]:
            tab = self.rng.choice(here)
            tab.connected = False
            self.post(self.table.drop(tab.member, self.now))

    def wait(self):
        until = self.now + self.rng.choice([500, 5000, 25_000, 61_000])
        while self.table.deadline <= until:
            self.now = max(self.now, self.table.deadline)
            self.post(self.table.tick(self.now))
        self.now = until

    def restart(self):
        self.step.restarted = True
        journals = [each for each in self.journals if each.game == self.table.game_id]
        rng = Random(self.rng.random())
        self.table = stored_and_restored(self.table, journals, self.now, rng)
        for tab in self.tabs:
            tab.connected = False
        self.view = self.table._news._view

    def ask(self):
        here = [tab for tab in self.tabs if tab.connected]
        hosts = [tab for tab in here if tab.member == self.view.host]
        if not here:
            return
        tab = self.rng.choice(hosts if hosts and self.rng.random() < 0.4 else here)
        message = self.rng.choice(self.requests(tab))
        self.step.sender, self.step.tab, self.step.message = tab.member, tab, message
        self.post(self.table.receive(tab.member, message, self.now))

    def requests(self, tab):
        view, pick, luck = self.view, self.rng.choice, self.rng.random
        player = pick([seat.player for seat in view.seats] or [1])
        own = next((seat.player for seat in view.seats if seat.member == tab.member), player)
        member = pick([each.id for each in view.members])
        outsider = pick([each.id for each in view.outside] or [member])
        claimant = pick([each.id for each in view.members if each.claims] or [member])
        absent = pick([each.id for each in view.members if not each.present] or [member])
        person = f"{tab.browser} {pick(range(3))}"
        option = pick(["nicknames", "nicknames", "hints", "rotate" if self.crowded else "young"])
        return [
            *[m.Sit(self.name(), person=person, once=True)] * 3,
            m.Sit(self.name(), player=player, person=person, once=True),
            m.Sit(self.name()),
            m.Stand(player=player),
            m.Stand(player=own),
            m.Stand(),
            m.Rename(self.name(), player=player),
            m.SetAnimal(pick(m.ANIMALS), player=player),
            m.Hidden(luck() < 0.5),
            m.BeScreen(luck() < 0.4),
            *[m.Claim(absent), m.AnswerClaim(claimant, luck() < 0.7)] * 2,
            m.LetIn(outsider),
            m.TurnAway(outsider),
            m.Lock(luck() < 0.4),
            pick([m.Remove(player=player), m.Remove(member=member)]),
            m.MakeHost(member),
            m.HandSeat(member, player=pick([player, own])),
            m.AddBot("hard"),
            m.ShuffleSeats(),
            m.SetHandicap(pick([0, 300]), player=player),
            *[m.SetRules(RULES | {"match_to": pick([1, 2, 3, 5])})] * 2,
            *[m.SetOptions({option: luck() < 0.6})] * 2,
            pick([m.ClearScore(), m.Pause(), m.ToLobby()]),
            *[m.Resume(), m.Start(), m.Start(without=[seat.player for seat in view.seats])] * 2,
            m.Start(game=view.game),
        ]
