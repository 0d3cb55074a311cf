"""A table: takes a message and the time, and gives back mail and its next deadline."""

from collections.abc import Sequence
from contextlib import suppress
from math import inf
from random import Random, SystemRandom

from msgspec.structs import replace

from slapdeck.engine.rules import Rules
from slapdeck.engine.wording import rules_card
from slapdeck.table import messages as m
from slapdeck.table import requests
from slapdeck.table.match import Finished, Match
from slapdeck.table.messages import Mail, Refusal
from slapdeck.table.options import Options
from slapdeck.table.presses import on_flip, on_pass, on_slap
from slapdeck.table.saved import Journal, SavedTable, restore_seating, save_seating
from slapdeck.table.scorer import Scorer
from slapdeck.table.seats import Member, Player, clean_name
from slapdeck.table.views import links_view, member_views, seat_views, worth_telling

_SHOWINGS_UNSAVED = 1_000_000
"""After a restart, showings go on from a number that no page has seen."""


class Table:
    """`now` is in milliseconds on any steady clock. Read `deadline` again after every call."""

    def __init__(
        self, code: str, rules: Rules, options: Options, now: float, rng: Random | None = None
    ) -> None:
        self.code = code
        self.deadline = inf
        self.finished: Finished | None = None
        """A game that has ended. Nobody is told until `announce`."""
        self._rng = rng or SystemRandom()
        self._match = Match(rules, options, self._rng)
        self._seating = self._match.seating
        self._saving = True
        self._host: int | None = None
        self._host_until = inf
        self._card = rules, rules_card(rules)
        self._links = m.Links([], [])
        self._view = self._new_view()

    @property
    def changes(self) -> int:
        """Rises when `save` would give something new."""
        return self._seating.changes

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

    def knows(self, token: str) -> bool:
        return self._seating.find(token) is not None

    def stack_deck(self, hands: Sequence[str], first: int = 0) -> None:
        """For tests: the next deal is this one."""
        self._match.stacked = hands, first

    # Coming and going

    def open(self, new: m.NewTable, now: float) -> str:
        """Seat the host and the bots, and give the host's token."""
        token, name = self._new_token(), clean_name(new.name) or "Player 1"
        self._seating.seat_person(self._seating.add_member(token, name, False, now), name)
        for level in new.bots:
            self._seating.add_bot(level)
        self._match.deal_on_arrival = new.start
        self._seating.changes += 1
        return token

    def _new_token(self) -> str:
        return f"{self._rng.getrandbits(160):040x}"

    def admit(self, hello: m.Hello, now: float) -> tuple[int, Mail]:
        match, token = self._match, None
        member = self._seating.find(hello.token)
        if member is None:
            token = self._new_token()
            member = self._seating.add_member(token, hello.name, hello.screen, now)
            self._seating.changes += 1
        self._catch_up(now)
        member.connected, member.hidden, member.missed_roll_calls = True, False, 0
        member.clock_offsets = []
        member.check_presence(now)
        if match.deal_on_arrival and member.id == self._seating.owner:
            match.deal_on_arrival = False
            self._seating.changes += 1
            with suppress(Refusal):
                match.deal(now)
        elif play := match.referee.board.view_again(now) if match.referee else match.last_play:
            match.mail.append((member.id, play))
        if match.referee:
            match.referee.reconsider(now, member)
        self._seating.stale = True
        return member.id, [(member.id, m.Welcome(member.id, token)), *self._post(now, member)]

    def drop(self, member_id: int, now: float) -> Mail:
        self._catch_up(now)
        if member := self._seating.members.get(member_id):
            member.connected = False
            self._seating.stale = True
        return self._post(now)

    def pong(self, member_id: int, round_trip_ms: float, now: float) -> Mail:
        if member := self._seating.members.get(member_id):
            member.lag.note_ping(round_trip_ms)
        return self._news_of_links()

    # Messages

    def tick(self, now: float) -> Mail:
        self._catch_up(now)
        return self._post(now)

    def receive(self, member_id: int, message: m.ClientMessage, now: float) -> Mail:
        self._catch_up(now)
        if member := self._seating.members.get(member_id):
            if member.missed_roll_calls:
                member.missed_roll_calls = 0
                self._seating.stale = True
            try:
                self._handle(member, message, now)
            except Refusal as refusal:
                about = str(message.__struct_config__.tag)
                self._match.mail.append((member_id, m.Error(refusal.code, str(refusal), about)))
        return self._post(now)

    def _handle(self, member: Member, message: m.ClientMessage, now: float) -> None:
        match = self._match
        if type(message) is m.Flip:
            on_flip(match, member, message, now)
        elif type(message) is m.Pass:
            on_pass(match, member, message, now)
        elif type(message) is m.Slap:
            on_slap(match, member, message, now)
            if member.lag.slow:
                match.mail += self._news_of_links()
        elif isinstance(message, m.Knock):
            match.mail.append((member.id, m.Here()))
        elif isinstance(message, m.Clock):
            match.showings.note_clock(member, message.at, now)
        elif isinstance(message, m.Shown):
            if not member.screen:
                raise Refusal("bad_message", "Only a big screen sends that.")
            match.showings.note_frame(member, message.showing, message.at, now)
        elif isinstance(message, m.Hidden):
            member.hidden = message.hidden
            self._seating.stale = True
        else:
            self._request(member, message, now)

    def _request(self, member: Member, message: m.ClientMessage, now: float) -> None:
        is_host = member.id == self._host
        if self.finished:
            raise Refusal("not_now", "The game is just ending.")
        if isinstance(message, m.SeatingMessage | m.Start):
            requests.from_anybody(self._match, member, is_host, message, now)
        elif not isinstance(message, m.HostMessage):
            raise Refusal("bad_message", "You have already said hello.")
        elif is_host:
            requests.from_host(self._match, member, message, now)
        else:
            raise Refusal("not_host", "Only the host can do that.")
        self._seating.changes += 1
        self._seating.stale = True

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
            self._seating.changes += 1

    # Mail

    def _post(self, now: float, newcomer: Member | None = None) -> Mail:
        match = self._match
        news = self._news(now, newcomer) if self._seating.stale or self._host_until <= now else []
        self._check_end(now)
        referee = match.referee
        self.deadline = min(referee.deadline, self._host_until) if referee else self._host_until
        news += match.mail
        match.mail.clear()
        return news

    def _news(self, now: float, newcomer: Member | None) -> Mail:
        """Look again at who is here, and tell what has changed about the table."""
        while True:
            self._seating.stale = False
            for member in self._seating.members.values():
                member.check_presence(now)
            self._mind_the_game(now)
            if not self._seating.stale:
                break
        self._host, self._host_until = self._seating.host(now)
        view = self._view if self.finished else self._new_view()
        news: Mail = []
        if view != self._view:
            self._view = view
            news.append((None, view))
        elif newcomer:
            news.append((newcomer.id, view))
        return news + (self._news_of_links() or ([(newcomer.id, self._links)] if newcomer else []))

    def _mind_the_game(self, now: float) -> None:
        referee = self._match.referee
        if referee is None or referee.last_word:
            return
        paused, anybody = referee.board.pause_wanted, self._seating.anybody_here()
        if paused is None and not anybody:
            referee.pause("empty", now)
        elif paused == "empty" and anybody:
            referee.resume(now)
        else:
            referee.reconsider(now)

    def _news_of_links(self) -> Mail:
        links = links_view(self._seating)
        if not worth_telling(self._links, links):
            return []
        self._links = links
        return [(None, links)]

    def _new_view(self) -> m.TableView:
        match = self._match
        if self._card[0] is not match.rules:
            self._card = match.rules, rules_card(match.rules)
        return m.TableView(
            code=self.code,
            phase=match.phase,
            host=self._host,
            seats=seat_views(self._seating),
            members=member_views(self._seating),
            rules=self._card[1],
            options=match.options,
            locked=self._seating.locked,
            saving=self._saving,
            game=match.game_id,
            dealer=match.dealer,
            result=match.result,
        )

    # Saving

    def announce(self, now: float) -> Mail:
        """Tell everybody how the `finished` game ended."""
        match = self._match
        if not (self.finished and match.referee and match.referee.last_word):
            return []
        last_word = match.referee.last_word
        match.last_play = replace(last_word, events=[])
        self.finished = match.referee = None
        self._seating.stale = True
        return [(None, last_word), *self._post(now)]

    def set_saving(self, ok: bool, now: float) -> Mail:
        self._saving, self._seating.stale = ok, True
        return self.tick(now)

    def save(self) -> SavedTable:
        match = self._match
        playing = match.referee if match.phase == "playing" else None
        return SavedTable(
            code=self.code,
            phase=match.phase,
            rules=match.rules,
            options=match.options,
            seating=save_seating(self._seating),
            game_id=match.game_id,
            dealer=match.dealer,
            deal=playing.board.scorer.deal if playing else None,
            result=match.result,
            deal_on_arrival=match.deal_on_arrival,
            last_showing=match.showings.last,
        )

    def journal(self, now: float) -> Journal | None:
        """What has been played since the last call."""
        referee = self._match.referee
        return referee.board.scorer.journal(now) if referee and not self.finished else None

    @classmethod
    def restore(cls, saved: SavedTable, journals: Sequence[Journal], now: float) -> "Table":
        """A running game comes back paused, or `finished` if its last action was saved."""
        table = cls(saved.code, saved.rules, saved.options, now)
        match = table._match
        restore_seating(match.seating, saved.seating, now)
        match.phase, match.game_id = saved.phase, saved.game_id
        match.dealer, match.result = saved.dealer, saved.result
        match.showings.last = saved.last_showing + _SHOWINGS_UNSAVED
        match.deal_on_arrival = saved.deal_on_arrival
        if saved.deal and saved.game_id:
            referee = match.run(Scorer.restore(saved.game_id, saved.deal, journals))
            referee.pause("restart", now)
            if referee.game.ending:
                referee.end([referee.game.ending], now)
        match.seating.stale = True
        table._post(now)
        return table
