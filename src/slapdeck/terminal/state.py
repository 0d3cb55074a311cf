"""All that the screen is drawn from."""

import math

from slapdeck.client.connection import Incoming
from slapdeck.client.session import Session
from slapdeck.protocol import (
    Answer,
    Error,
    Handicaps,
    Hint,
    Pings,
    Play,
    TableView,
    Times,
)
from slapdeck.terminal.keys import KeyPair, keys_of
from slapdeck.terminal.news import News
from slapdeck.terminal.wording import word_table, worded

NOTICE_MS = 5000


class ScreenState:
    def __init__(self, session: Session, invitation: str | None) -> None:
        self.session = session
        self.invitation = invitation
        """The table's link. A game with no server has none."""
        self.news = News()
        self.last_pings = Pings([], [])
        self.slapped: dict[int, int] = {}
        """The showing that each of our seats slapped last."""
        self._hint: Hint | None = None
        self._shared_in: str | None = None
        """The last game in which this keyboard was shared."""
        self._heard_at = 0.0
        self._notice = ""
        self._notice_until = 0.0

    @property
    def table(self) -> TableView:
        assert self.session.table is not None
        return self.session.table

    @property
    def phase(self) -> str | None:
        return self.session.table.phase if self.session.table else None

    @property
    def play(self) -> Play | None:
        """The game in play, if there is one."""
        return self.session.play if self.phase == "playing" else None

    @property
    def running(self) -> bool:
        return self.play is not None and not self.play.paused and not self.play.countdown

    @property
    def is_owner(self) -> bool:
        return self.table.owner == self.session.member

    @property
    def is_host(self) -> bool:
        return self.table.host == self.session.member

    @property
    def host_name(self) -> str | None:
        table = self.table
        seated = [seat.name for seat in table.seats if not seat.bot and seat.member == table.host]
        return next(
            iter(seated + [one.name for one in table.members if one.id == table.host]), None
        )

    @property
    def shared(self) -> bool:
        """Whether several play here. The last one left keeps their keys until the next deal."""
        was_shared = self.play is not None and self._shared_in == self.table.game
        return was_shared or len(self.session.seats) > 1

    @property
    def keys(self) -> dict[int, KeyPair]:
        """The keys of each of our seats."""
        places = {seat: self.table.seats[seat].place for seat in self.session.seats}
        return keys_of(places, self.shared)

    @property
    def pings(self) -> list[int | None]:
        """For each seat, unless they are stale or there is no server."""
        return self.last_pings.pings if self.invitation and self.session.heard else []

    @property
    def waiting(self) -> bool:
        """Whether we join the next deal."""
        return any(one.waiting for one in self.table.members if one.id == self.session.member)

    @property
    def hint(self) -> Hint | None:
        play, hint = self.play, self._hint
        return hint if play and hint and hint.showing == play.showing and not play.verdict else None

    @property
    def notice(self) -> str:
        """What the table last refused, for a few seconds."""
        return self._notice if self.session.clock.now() < self._notice_until else ""

    @property
    def countdown(self) -> int | None:
        """Whole seconds until play goes on."""
        if not self.play or not self.play.countdown:
            return None
        return max(1, math.ceil((self.play.countdown - self._since_play()) / 1000))

    @property
    def seconds_left(self) -> int | None:
        play = self.play
        if not play or not self.table.rules.settings.time_limit:
            return None
        passed = self._since_play() if self.running and self.session.online else 0
        return max(0, math.ceil(((play.time_left or 0) - passed) / 1000))

    def hear(self, message: Incoming) -> None:
        if isinstance(message, TableView) and self.phase and self.table.game != message.game:
            self.news = News()
            self.slapped.clear()
            self._hint = None
        self.session.hear(message)
        match message:
            case TableView():
                word_table(message)
                if len(self.session.seats) > 1:
                    self._shared_in = message.game
            case Play():
                self._heard_at = self.session.clock.now()
                if self._fits(message):
                    self.news.hear_play(message, self.table, self._heard_at)
            case Times() if self.play:
                self.news.hear_times(message, self.table)
            case Answer() if self.play:
                self.news.hear_answer(message, self.table, len(self.session.seats) > 1)
            case Hint():
                self._hint = message
            case Pings():
                self.last_pings = message
            case Handicaps():
                for seat, handicap in zip(self.table.seats, message.handicaps, strict=False):
                    seat.handicap = handicap
            # A flip that crossed somebody else's move is no news.
            case Error() if message.about not in ("flip", "pass"):
                self._notice = worded(message.fact, message.message)
                self._notice_until = self.session.clock.now() + NOTICE_MS

    def _fits(self, play: Play) -> bool:
        """An ended game's last `play` may be for seats that have changed since."""
        return self.session.table is not None and len(play.counts) == len(self.table.seats)

    def _since_play(self) -> float:
        return self.session.clock.now() - self._heard_at
