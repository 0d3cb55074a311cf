"""A table: takes a message and the time, and gives back mail and its next deadline."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from math import inf
from random import Random, SystemRandom

from msgspec.structs import replace

from slapdeck import protocol as m
from slapdeck.engine import record
from slapdeck.engine.rules import Rules
from slapdeck.protocol import Mail, Refusal
from slapdeck.protocol.options import Options
from slapdeck.table.banter import last_words
from slapdeck.table.match import Finished, Match, results_for
from slapdeck.table.news import News
from slapdeck.table.refereeing.scorer import Journal, Scorer
from slapdeck.table.refereeing.stalls import Stall
from slapdeck.table.requests.anybody import from_anybody
from slapdeck.table.requests.arrivals import answer_the_door, arrive, open_table
from slapdeck.table.requests.claims import answer_claim, claim
from slapdeck.table.requests.keeping_going import pause_or_resume, start
from slapdeck.table.requests.owner import from_owner
from slapdeck.table.requests.presses import on_flip, on_pass, on_react, on_slap
from slapdeck.table.requests.repeats import already_done
from slapdeck.table.saved import SavedTable, restore_match, save_match
from slapdeck.table.seating.members import hash_of
from slapdeck.table.seating.people import Member, Player
from slapdeck.text import replies

fair_chance = cache(SystemRandom)
"""One for all tables: it has no state, but takes as much memory as if it had."""


class Table:
    """`now` is in milliseconds on any steady clock. Read `deadline` again after every call."""

    def __init__(
        self, code: str, rules: Rules, options: Options, now: float, rng: Random | None = None
    ) -> None:
        self.code = code
        self.deadline = inf
        self.finished: Finished | None = None
        """A game that has ended. Nobody is told until `announce`."""
        self._rng = rng or fair_chance()
        self._match = Match(rules, options, self._rng)
        self._seating = self._match.seating
        self._members = self._seating.members
        self._changes = self._match.changes
        self._news = News(code, self._match)
        self._interrupted: str | None = None
        """The game, until somebody pauses or resumes it for themselves."""
        self._saving = True
        self._host: int | None = None
        self._changes_told = 0
        self._out_told = 0
        self._review_at = inf
        """When something about the table will change by itself."""
        self._stalled_until = -inf

    @property
    def changes(self) -> int:
        """Rises whenever `save` would give something new."""
        return self._changes.count

    @property
    def phase(self) -> m.Phase:
        return self._match.phase

    @property
    def rules(self) -> Rules:
        return self._match.rules

    @property
    def options(self) -> Options:
        return self._match.options

    @property
    def game_id(self) -> str | None:
        return self._match.game_id

    @property
    def players(self) -> Sequence[Player]:
        return self._seating.players

    @property
    def paused(self) -> m.PauseWhy | None:
        referee = self._match.referee
        return referee.board.pause_wanted if referee else None

    @property
    def running_game(self) -> str | None:
        return self.game_id if self.phase == "playing" else None

    @property
    def seated(self) -> set[int]:
        """The members that have a player in a seat."""
        return {each.member.id for each in self.players if each.member}

    def stack_deck(self, hands: Sequence[str], first: int = 0) -> None:
        """For tests: the next deal is this one."""
        self._match.stacked = hands, first

    # Coming and going

    def open(self, new: m.NewTable, now: float) -> str:
        """Seat the host's people and the bots, and give the host's token."""
        self._match.deal_on_arrival = new.start
        return open_table(self._seating, new, self._rng, now)

    def admit(self, hello: m.Hello, now: float, at_the_computer: bool = False) -> tuple[int, Mail]:
        """The member's id, and mail that begins with its `Welcome` or its `Bye`."""
        # Hashed with the code, so that what is stored cannot follow a browser between tables.
        browser = hash_of(self.code + hello.browser) if hello.browser else None
        id, answer = arrive(self._seating, hello, browser, at_the_computer, self._rng, now)
        self._catch_up(now)
        member = self._members.by_id.get(id)
        if member is None:
            return id, [(id, answer), *self._post(now)]
        member.at_the_computer, member.lost = at_the_computer, False
        member.browser = browser or member.browser
        return id, [(id, answer), *self._take_in(member, now)]

    def _take_in(self, member: Member, now: float) -> Mail:
        match, id = self._match, member.id
        member.connected, member.hidden, member.silent = True, False, False
        member.missed_roll_calls, member.line.clock_offsets = 0, []
        member.check_presence(now)
        if match.deal_on_arrival and id == self._members.owner:
            match.deal_on_arrival = False
            with suppress(Refusal):
                match.deal(now)
        elif play := match.referee.board.view_again(now) if match.referee else match.last_play:
            match.outbox.send(id, play)
        if match.referee:
            match.referee.reconsider(now, member)
        self._tell_games_played(member)
        self._tell_those_put_out(member)
        return self._news.for_newcomer(id, self._review(now)) + self._post(now)

    def _tell_games_played(self, member: Member) -> None:
        if member.games and not self.finished:
            last, *earlier = results_for(member.games, member.last_seen_in, self._match.results)
            self._match.outbox.send(member.id, m.Played(list(member.games), last, earlier))

    def _tell_those_put_out(self, only: Member | None = None) -> None:
        for member, put_out in self._match.people_put_out():
            if only in (None, member):
                self._match.outbox.send(member.id, put_out)

    def drop(self, member_id: int, now: float) -> Mail:
        self._catch_up(now)
        if member := self._members.by_id.get(member_id):
            member.connected = False
        return self._post(now)

    def set_lost(self, members: set[int], now: float) -> Mail:
        for id, member in self._members.by_id.items():
            member.lost = id in members
        return self.tick(now)

    def interrupt(self, now: float) -> Mail:
        """Pause a running game on the host's behalf."""
        self._catch_up(now)
        referee = self._match.referee
        if referee and not (referee.last_word or self.paused):
            referee.pause("host", now)
            self._interrupted = self.game_id
        return self._post(now)

    def end_interruption(self, now: float) -> Mail:
        referee = self._match.referee
        if referee and not referee.last_word and self._interrupted == self.game_id:
            referee.resume(now)
        self._interrupted = None
        return self._post(now)

    def pong(self, member_id: int, round_trip_ms: float, now: float) -> Mail:
        if member := self._members.by_id.get(member_id):
            lag = member.line.lag
            if lag.ping is None or now - round_trip_ms >= self._stalled_until:
                lag.note_ping(round_trip_ms)
        return self._news.of_pings(now)

    # Time

    def tick(self, now: float) -> Mail:
        self._catch_up(now)
        return self._post(now)

    def stalled(self, stall: Stall) -> None:
        """Told before anything that came after it. Its mail goes with the next call's."""
        match, lost = self._match, stall.until - stall.since
        self._stalled_until = stall.until
        match.showings.excuse(stall)
        for member in self._members.by_id.values():
            member.line.heard_at += lost
        if match.referee and not match.referee.last_word:
            match.referee.make_up_for(stall)
            self.deadline = min(self.deadline, stall.until)

    def _catch_up(self, now: float) -> None:
        """What fell due before a message is done before it, however late the timer is."""
        referee = self._match.referee
        if referee and referee.deadline <= now:
            referee.tick(now)
            self._check_end(now)

    def _check_end(self, now: float) -> None:
        referee = self._match.referee
        if referee and referee.last_word and not self.finished:
            self.finished = self._match.finish(referee.board.scorer, now)
        out = len(referee.game.out) if referee and not referee.game.over else 0
        if out > self._out_told:
            self._tell_those_put_out()
        self._out_told = out

    # Messages

    def receive(self, member_id: int, message: m.ClientMessage, now: float) -> Mail:
        self._catch_up(now)
        if member := self._members.by_id.get(member_id):
            member.line.heard_at = now
            if member.missed_roll_calls or member.silent:
                member.missed_roll_calls, member.silent = 0, False
            try:
                self._handle(member, message, now)
            except Refusal as refusal:
                self._match.outbox.send(member_id, replies.error(refusal, message))
        return self._post(now)

    def _handle(self, member: Member, message: m.ClientMessage, now: float) -> None:
        match = self._match
        if type(message) is m.Flip:
            on_flip(match, member, message, now)
        elif type(message) is m.Pass:
            on_pass(match, member, message, now)
        elif type(message) is m.Slap:
            on_slap(match, member, message, now)
            if member.line.lag.slow(now):
                self._review_at = now
        elif isinstance(message, m.React):
            on_react(match, member, message, now)
        elif isinstance(message, m.Knock):
            match.outbox.send(member.id, m.Here())
        elif isinstance(message, m.ClockReading | m.Shown):
            if member.screen and not member.line.clock_offsets:
                self._review_at = now  # from here on, its silence is noticed
            match.showings.note_clock(member, message, now)
        elif isinstance(message, m.Hidden):
            member.hidden = message.hidden
            if not member.hidden:
                self._tell_games_played(member)
        elif not already_done(match, member, message):
            self._request(member, message, now)

    def _request(self, member: Member, message: m.ClientMessage, now: float) -> None:
        match = self._match
        is_owner = member.id == self._members.owner
        is_host = is_owner or member.id == self._host
        if self.finished:
            raise Refusal("not_now", "just_ending")
        if isinstance(message, m.SeatingMessage):
            from_anybody(match, member, message)
        elif isinstance(message, m.Start):
            start(match, member, is_owner, is_host, message, now)
        elif isinstance(message, m.Claim):
            claim(match, member, message)
        elif isinstance(message, m.AnswerClaim):
            answer_claim(match, member, message)
        elif isinstance(message, m.DoorMessage):
            answer_the_door(self._seating, member, message, now)
        elif isinstance(message, m.Hello):
            raise Refusal("bad_message", "second_hello")
        elif isinstance(message, m.PartyMessage):
            raise Refusal("bad_message", "not_a_party")
        elif is_host and isinstance(message, m.Pause | m.Resume):
            pause_or_resume(match, isinstance(message, m.Pause), now)
            self._interrupted = None
        elif is_owner and isinstance(message, m.OwnersMessage):
            from_owner(match, member, message, now)
        else:
            raise Refusal("not_host", "only_standing_in" if is_host else "not_host")

    # Mail

    def _post(self, now: float) -> Mail:
        match = self._match
        changed = self._changes.count != self._changes_told or self._review_at <= now
        news = self._review(now) if changed else None
        self._check_end(now)
        referee = match.referee
        self.deadline = min(referee.deadline, self._review_at) if referee else self._review_at
        return news + match.outbox.take() if news else match.outbox.take()

    def _review(self, now: float) -> Mail:
        """Look again at who is here, and tell what has changed about the table."""
        match, seating = self._match, self._seating
        while True:
            self._changes_told = self._changes.count
            silence = self._members.check_presence(match.phase == "playing", now)
            lapse = seating.door.tidy(now)
            if match.referee is None:
                seating.seat_the_waiting()
            self._mind_the_game(now)
            if self._changes_told == self._changes.count:
                break
        self._host, host_until = self._find_host(now)
        warnings = (each.line.lag.warned_until for each in self._members.by_id.values())
        self._review_at = min(silence, lapse, host_until, *(at for at in warnings if at > now))
        table = [] if self.finished else self._news.of_table(self._host, self._saving)
        return table + self._news.of_pings(now)

    def _find_host(self, now: float) -> tuple[int | None, float]:
        return self._members.host(self.players, now)

    def _mind_the_game(self, now: float) -> None:
        referee = self._match.referee
        if referee is None or referee.last_word:
            return
        referee.board.scorer.note_holders(self._seating.players)
        self._match.note_conditions()
        paused, anybody = referee.board.pause_wanted, self._seating.anybody_here()
        if paused is None and not anybody:
            referee.pause("empty", now)
        elif paused == "empty" and anybody:
            referee.resume(now)
        else:
            referee.reconsider(now)

    # Saving

    def announce(self, now: float) -> Mail:
        """Tell everybody how the `finished` game ended."""
        match = self._match
        if not (self.finished and match.referee and match.referee.last_word):
            return []
        last_word = match.referee.last_word
        match.last_play = replace(last_word, events=[])
        if match.options.reactions:
            winners = self.finished.result.winners
            for reaction in last_words(self.players, winners, last_word.counts):
                match.outbox.broadcast(reaction)
        self.finished = match.referee = None
        return [(None, last_word), *self._post(now)]

    def set_saving(self, ok: bool, now: float) -> Mail:
        self._saving, self._review_at = ok, now
        return self.tick(now)

    def save(self) -> SavedTable:
        return save_match(self.code, self._match)

    def journal(self, now: float) -> Journal | None:
        """What has been played since the last call."""
        referee = self._match.referee
        return referee.board.scorer.journal(now) if referee and not self.finished else None

    @classmethod
    def restoring(
        cls,
        saved: SavedTable,
        journals: Iterable[Journal],
        now: float,
        paused: m.PauseWhy = "restart",
        rng: Random | None = None,
    ) -> Iterator["Table"]:
        """In short steps, since a game can be any length. The last gives the table whole.

        A running game comes back paused, or `finished` if its last action was saved.
        """
        table = cls(saved.code, saved.rules, saved.options, now, rng)
        restore_match(table._match, saved, now)
        if saved.deal and saved.game_id:
            scorer = Scorer(saved.game_id, record.start(saved.deal))
            yield from (table for _ in scorer.replay(saved.deal.holders, journals))
            referee = table._match.run(scorer)
            referee.pause(paused, now)
            if referee.game.ending:
                referee.end([referee.game.ending], now)
        table._post(now)
        yield table
