"""Every message, from every kind of device, at every stage, in a seeded order with crashes."""

import gc
import weakref
from collections import Counter
from typing import get_args

import msgspec
import pytest

from slapdeck import protocol as m
from slapdeck.party.news import News
from slapdeck.table.refereeing.stalls import Stall
from tests.party.hall import SCREEN, Hall

TYPED = "Typed"
GAMES = (
    {"base": "ratscrew"},
    {"base": "snap"},
    {"base": "slapjack", "ranks": "2 3 4 J"},
    {"slaps": ["top_bottom"], "custom": {"reds": "red red"}},
)
SEEDS = [pytest.param(seed, marks=pytest.mark.slow if seed > 5 else ()) for seed in range(30)]


def any_messages(rng, member, showing, step):
    ms, yes = rng.choice([-1e9, 0, 100, 400, 1200, 1e9]), rng.random() < 0.5
    timed, seat = {"showing": showing, "ms": ms}, rng.randrange(-1, 6)
    new = m.NewParty(rng.choice([*GAMES, {"slaps": []}, {"decks": 99}]), rng.choice([5, 10]), yes)
    return [
        m.Flip(seat, **timed), m.Slap(seat, **timed), m.Pass(**timed), m.RushSlap(showing, ms),
        m.Sit(TYPED, animal=rng.choice([None, "fox"])), m.Stand(), m.Hidden(yes), m.Knock(),
        m.Start(), m.Pause(), m.Resume(), m.Skip(step - yes), m.ToLobby(), m.SetParty(new),
        m.Remove(member=member), m.LetIn(member), m.MakeHost(member), m.Lock(yes),
        m.Hello(), m.React(1, "wow"), m.ClockReading(ms), m.Shown(showing, ms), m.Claim(member),
        m.AnswerClaim(member, yes), m.TurnAway(member), m.Rename(TYPED, seat), m.Follow(member),
        m.SetAnimal("owl", seat), m.BeScreen(yes), m.AddBot("hard"), m.HandSeat(member, seat),
        m.SetHandicap(100, seat), m.Reorder([1]), m.ShuffleSeats(), m.SetRules({}),
        m.SetOptions({}), m.ClearScore(),
    ]  # fmt: skip


class Walk(Hall):
    """Looks at each message as a device gets it."""

    def __init__(self, seed):
        self.told = {}
        """By device, the view that it has had over its present connection."""
        self.sent = Counter()
        size = (2, 3, 4, 7, 9, 23)[seed % 6]
        super().__init__(size, seed, minutes=5, rules=GAMES[seed % len(GAMES)])

    def _see(self, device, message):
        assert TYPED.encode() not in msgspec.json.encode(message)
        assert not isinstance(message, m.Played | m.PutOut)
        view, guests = self.told.get(device), self.programme.guests
        match message:
            case m.Welcome():
                assert message.member == device
                self.told.pop(device, None)
            case m.PartyView():
                self.told[device] = message
                assert message.you is None or message.you.member == device
                assert message.host == (device in guests.hosts())
                if not (message.screen or message.host):
                    assert not (message.guests or message.climber or message.rules)
                    assert message.stage == "podium" or not message.top
            case m.RushFlip() | m.RushAnswer():
                assert view.stage == "rush"
            case m.RushRace():
                assert view.screen
            case m.TableView():
                assert view.stage == "tables"
                assert view.seated == any(seat.member == device for seat in message.seats)
            case m.Play() | m.RollCall() | m.Answer():
                assert view.stage == "tables"
        # The hall's hands look up the rush itself, which may have been stopped since.
        if not isinstance(message, m.RushFlip) or self.programme.stage == "rush":
            super()._see(device, message)

    def stumble(self):
        rng, programme = self.rng, self.programme
        device = rng.choice([SCREEN, rng.choice(list(self.tokens))])
        chance = rng.random()
        if chance < 0.01:
            before = programme.rounds, programme.standings(), programme.under_way
            self.crash()
            after = self.programme
            assert (after.rounds, after.standings(), after.paused == "restart") == before
        elif chance < 0.02:
            stall = Stall(self.now, self.now + rng.choice([60, 6000]))
            self.now = stall.until
            self.party.stalled(stall._replace(long=stall.until - stall.since > 5000))
        elif chance < 0.04:
            self.announcing = rng.random() < 0.7
            if self.party.finished:
                self.announce()
        elif chance < 0.1 and device in self.connected:
            self.drop(device)
        elif chance < 0.12:
            self.come(screen=rng.random() < 0.3, browser=rng.choice(["one", "two", None]))
        elif chance < 0.2 or device not in self.connected:
            # The party's alarm may not have rung yet.
            self.now += rng.choice([0, 1000])
            self.come(token=self.tokens[device])
        elif chance < 0.24:
            self.ping(device, rng.uniform(0, 900))
        elif chance < 0.5:
            self.wait(rng.choice([5, 300, 2000, 15_000]))
        elif chance < 0.6 and SCREEN in self.connected:
            self.send(SCREEN, rng.choice([m.Start(), m.Resume()]))
        else:
            self.say_anything(device)

    def come(self, **hello):
        try:
            self.arrive(self.rng.random() < 0.2, **hello)
        except m.Refusal as refusal:
            assert refusal.code == "locked"

    def say_anything(self, device):
        rng, programme = self.rng, self.programme
        latest = self._shown.get(device, [(None, 3)])[0][1]
        showing = rng.choice([-1, latest - 1, latest, latest, rng.randrange(70)])
        member = rng.choice([0, 999, *list(self.tokens)[1:]])
        message = rng.choice(any_messages(rng, member, showing, programme.step))
        self.sent[type(message)] += 1
        self.now += rng.choice([0, 0, 1000])
        finished = msgspec.json.encode(programme.rounds)[:-1]
        self.send(device, message)
        if not isinstance(message, m.Start):
            assert msgspec.json.encode(programme.rounds).startswith(finished)

    def check_views(self):
        programme = self.programme
        points = {each.player: each.points for each in programme.standings()}
        afresh = dict(News(programme).tell(True, self.now))
        for device in self.connected if not self.party.finished else ():
            view = self.told[device]
            assert msgspec.structs.replace(view, ends_in=afresh[device].ends_in) == afresh[device]
            if view.you and view.stage != "lobby":
                assert view.you.points == points[device] >= 0


@pytest.mark.parametrize("seed", SEEDS)
def test_whatever_anybody_does_the_party_tells_the_truth_and_can_be_finished(seed):
    walk = Walk(seed)
    for _ in range(1200):
        walk.stumble()
        walk.wait(0)
        walk.check_views()
    assert len(walk.sent) > 30
    walk.announcing = True
    walk.announce()
    walk.connect(SCREEN)
    walk.send(SCREEN, m.Lock(False))
    walk.players = [walk.join(ms=400), walk.join(ms=500)]
    walk.send(SCREEN, m.Resume())
    walk.start().reach("podium")
    assert all(walk.views[device].award for device in walk.players)
    assert len(walk.party.results(walk.tokens[SCREEN]).splitlines()) == 1 + walk.view.of


def test_the_walk_has_every_message():
    kinds = {type(each) for each in any_messages(Hall().rng, 1, 1, 1)}
    assert kinds == set(get_args(m.ClientMessage))


@pytest.mark.parametrize("stage", ["rush", "tables", "podium"])
def test_a_party_leaves_nothing_for_the_garbage_collector(stage):
    def play():
        hall = Hall(6, minutes=5).start()
        hall.send(hall.players[0], m.Skip(0))
        hall.send(hall.players[1], m.Stand())
        hall.reach(stage).wait(20_000)
        return weakref.ref(hall.party)

    play()
    gc.collect()
    gc.disable()
    try:
        assert play()() is None
        assert gc.collect() == 0
    finally:
        gc.enable()
