"""A party: like a table, it takes a message and the time, and gives back mail and a deadline."""

from math import inf
from random import Random

from slapdeck import protocol as m
from slapdeck.engine.rules import Rules
from slapdeck.party.guests import Guest
from slapdeck.party.news import News
from slapdeck.party.plan import Settings
from slapdeck.party.programme import Programme
from slapdeck.party.requests import REMOVED, request
from slapdeck.party.saved import SavedParty, phase_of, restore_programme, save_programme
from slapdeck.party.spreadsheet import results_as_csv
from slapdeck.party.standings import Round
from slapdeck.party.table_round import TableRound
from slapdeck.protocol import Mail, Refusal
from slapdeck.table import table as tables
from slapdeck.table.refereeing.stalls import Stall
from slapdeck.table.requests.arrivals import new_token
from slapdeck.table.saved import SavedTable
from slapdeck.table.seating.members import hash_of
from slapdeck.text import replies

NEEDS_A_BROWSER = replies.bye("party")
_NOBODY = 0
_PRESSES = (m.RushSlap, m.Flip, m.Slap, m.Pass)


class Party:
    """`now` is in milliseconds on any steady clock. Read `deadline` again after every call."""

    running_game = None

    def __init__(self, code: str, settings: Settings, rng: Random | None = None) -> None:
        self.code = code
        self.deadline = inf
        self._rng = rng or tables.fair_chance()
        self.programme = Programme(code, settings, self._rng)
        self._guests = self.programme.guests
        self._news = News(self.programme)
        self._saving = True
        self._changes_told = -1
        self._review_at = inf
        self._stalled_until = -inf

    @property
    def changes(self) -> int:
        return self.programme.changes.count

    @property
    def phase(self) -> m.Phase:
        return phase_of(self.programme)

    @property
    def rules(self) -> Rules:
        return self.programme.settings.rules

    @property
    def paused(self) -> m.PauseWhy | None:
        return self.programme.paused

    @property
    def finished(self) -> Round | None:
        return self.programme.unsaved

    @property
    def seated(self) -> set[int]:
        return {each.id for each in self._guests.players}

    def results(self, token: str) -> str:
        guest = self._guests.find(token, None)
        if guest is None or guest.id not in self._guests.hosts():
            raise Refusal("not_host", "not_host")
        return results_as_csv(self.programme.rounds, self.programme.entrants())

    # Beginning

    def open(self, now: float) -> str:
        """Gives the token of the host's big screen."""
        token = new_token(self._rng)
        self._guests.add(hash_of(token), True, now).host = True
        return token

    def bring_along(self, table: SavedTable, now: float) -> None:
        """Every device keeps its id and its token, and plays as the first who sat down on it."""
        guests, seating = self._guests, table.seating
        for gone in seating.removed:
            guest = guests.add(gone.token_hash, gone.screen, now, gone.id)
            guest.browser, guest.removed = gone.browser, True
        for member in seating.members:
            guest = guests.add(member.token_hash, member.screen, now, member.id)
            guest.browser, guest.host = member.browser, member.id == seating.owner
            own = (
                each for each in (*seating.players, *seating.waiting) if each.member == member.id
            )
            if player := min(own, key=lambda each: each.id, default=None):
                typed = player.asked_for if player.own_name else ""
                guests.join(guest, typed, player.animal or None, self.programme.settings.nicknames)
        guests.last_id, guests.locked = seating.last_id, seating.locked

    @classmethod
    def restored(
        cls,
        saved: SavedParty,
        now: float,
        paused: m.PauseWhy = "restart",
        rng: Random | None = None,
    ) -> "Party":
        party = cls(saved.code, saved.settings, rng)
        restore_programme(party.programme, saved, paused, now)
        return party

    # Coming and going

    def admit(self, hello: m.Hello, now: float, at_the_computer: bool = False) -> tuple[int, Mail]:
        if not hello.party:
            return _NOBODY, [(_NOBODY, NEEDS_A_BROWSER)]
        guests, token = self._guests, None
        browser = hash_of(self.code + hello.browser) if hello.browser else None
        guest = guests.find(hello.token, browser)
        if guest and guest.removed:
            return _NOBODY, [(_NOBODY, REMOVED)]
        if guest is None:
            if guests.locked and not (at_the_computer and hello.screen):
                raise Refusal("locked", "party_locked")
            guest = guests.add(hash_of(token := new_token(self._rng)), hello.screen, now)
        earlier = self.tick(now)
        guest.browser, guest.at_the_computer = browser or guest.browser, at_the_computer
        guest.connected, guest.hidden = True, False
        self._news.forget(guest)
        self._review_at = now
        if self.programme.round:
            self.programme.round.connected(guest, now)
        # What fell due before it came is not for this connection, which has no view yet.
        addressed = (
            (id, news) for to, news in earlier for id in (guests.by_id if to is None else (to,))
        )
        others = [each for each in addressed if each[0] != guest.id]
        return guest.id, [(guest.id, m.Welcome(guest.id, token)), *others, *self._post(now)]

    def drop(self, member_id: int, now: float) -> Mail:
        self.programme.tick(now)
        if guest := self._guests.by_id.get(member_id):
            guest.connected, guest.left_at = False, now
        return self._post(now)

    def pong(self, member_id: int, round_trip_ms: float, now: float) -> Mail:
        guest, playing = self._guests.by_id.get(member_id), self.programme.round
        if guest and isinstance(playing, TableRound) and playing.is_seated(guest):
            playing.pong(guest, round_trip_ms, now)
        elif guest and (guest.line.lag.ping is None or now - round_trip_ms >= self._stalled_until):
            guest.line.lag.note_ping(round_trip_ms)
        return self._post(now)

    def set_lost(self, members: set[int], now: float) -> Mail:
        """A party waits for nobody, however they came, and pauses only when all have gone."""
        return []

    def interrupt(self, now: float) -> Mail:
        return []

    end_interruption = interrupt

    # Time and messages

    def tick(self, now: float) -> Mail:
        return self._post(now)

    def stalled(self, stall: Stall) -> None:
        self._stalled_until = stall.until
        self.programme.stalled(stall)
        self.deadline = min(self.deadline, stall.until)

    def receive(self, member_id: int, message: m.ClientMessage, now: float) -> Mail:
        # Told first, or a card could follow the news that its round is over.
        earlier = self._post(now) if self.deadline <= now else []
        if guest := self._guests.by_id.get(member_id):
            try:
                self._handle(guest, message, now)
            except Refusal as refusal:
                self.programme.outbox.send(member_id, replies.error(refusal, message))
        return earlier + self._post(now)

    def _handle(self, guest: Guest, message: m.ClientMessage, now: float) -> None:
        programme = self.programme
        if isinstance(message, (*_PRESSES, m.Knock)):
            # A knock also shows a table that a device which missed its roll calls is back.
            if isinstance(playing := programme.round, TableRound) and playing.is_seated(guest):
                playing.hear(guest, message, now)
            elif isinstance(message, m.Knock):
                programme.outbox.send(guest.id, m.Here())
            elif playing:
                playing.hear(guest, message, now)
        elif isinstance(message, m.Hidden):
            guest.hidden, guest.left_at = message.hidden, now
        elif not isinstance(message, m.ClockReading | m.Shown):
            request(programme, guest, message, now)

    def _post(self, now: float) -> Mail:
        programme, news = self.programme, m.Mail()
        programme.tick(now)
        if self.changes != self._changes_told or self._review_at <= now:
            self._mind_the_players(now)
            self._changes_told = self.changes
            hostless = self._guests.hostless_from()
            self._review_at = hostless if programme.paused and hostless > now else inf
            if not programme.unsaved:
                news = self._news.tell(self._saving, now)
        self.deadline = min(programme.deadline, self._review_at)
        return news + programme.outbox.take()

    def _mind_the_players(self, now: float) -> None:
        programme = self.programme
        anybody = any(each.present for each in self._guests.players)
        if programme.under_way and not (programme.paused or anybody):
            programme.pause("empty", now)
        elif programme.paused == "empty" and anybody:
            programme.resume(now)
        if programme.round:
            programme.round.follow(now)

    # Saving

    def announce(self, now: float) -> Mail:
        """The `finished` round has been stored."""
        self.programme.saved(now)
        return self._post(now)

    def set_saving(self, ok: bool, now: float) -> Mail:
        self._saving, self._review_at = ok, now
        return self.tick(now)

    def save(self) -> SavedParty:
        return save_programme(self.programme)

    def journal(self, now: float) -> None:
        return None
