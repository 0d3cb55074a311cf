"""A bot that is played from this process, at a table that takes it for a person.

It knows only what the table tells every device, so the table never has to load its code.
"""

from collections.abc import Callable
from random import Random
from typing import NoReturn

from slapdeck.client.connection import Connection, DeviceClock, Incoming, Timer
from slapdeck.client.session import Session
from slapdeck.engine.cards import Card
from slapdeck.engine.events import Fined, Flipped, PileTaken
from slapdeck.lab.own_bots import OwnBot
from slapdeck.lab.players import Entrant
from slapdeck.protocol import Flip, Play, Slap, TableView
from slapdeck.table.bots.reactions import Bot, Sight, flip_time, holds_back, sight_of


class BotSeat:
    def __init__(self, connection: Connection, clock: DeviceClock, entrant: Entrant) -> None:
        self.session = Session(connection, clock, self._after_slap)
        self._entrant = entrant
        self._rng = Random()
        self._bot: Bot | None = None
        self._pile: list[Card] = []
        self._flipper: int | None = None
        self._showing = 0
        self._drawn_at = 0.0
        self._committed: float | None = None
        self._slap_at: float | None = None
        self._timers: dict[type, Timer] = {}

    async def play(self, overhear: Callable[[Incoming], None] = lambda _: None) -> NoReturn:
        """Until the connection ends, or the bot goes wrong."""
        try:
            while True:
                self.hear(message := await self.session.connection.receive())
                overhear(message)
        finally:
            self._cancel(Flip, Slap)
            self.session.close()

    def hear(self, message: Incoming) -> None:
        session = self.session
        if isinstance(message, TableView) and session.table and session.table.game != message.game:
            self._bot = self._committed = self._flipper = None
        session.hear(message)
        if isinstance(message, Play) and session.table and session.seats:
            session.drew(message)
            self._follow(message, session.table, session.seats[0])

    def _follow(self, play: Play, table: TableView, seat: int) -> None:
        if self._bot is None:
            if table.phase != "playing":
                return
            self._bot = self._entrant.for_game(f"in game {table.game}", table.options.top_card_only)
            if isinstance(self._bot, OwnBot):
                self._bot.new_game(sight_of(play, table.rules.settings, play.pile, seat, None))
        self._remember(play)
        sight = sight_of(play, table.rules.settings, self._pile, seat, self._flipper)
        if play.showing != self._showing:
            self._showing, self._drawn_at = play.showing, self.session.clock.now() - play.age
            self._cancel(Flip, Slap)
            self._plan_slap(play, sight, self._bot)
        self._cancel(Flip)
        if play.turn is None or play.verdict or play.paused or play.countdown:
            return
        if isinstance(self._bot, OwnBot) and table.rules.patterns:
            self._committed = self._bot.commit_time(sight, self._rng)
        if play.turn == seat:
            # A bot that has seen something slaps it before it flips.
            at = max(self._drawn_at + flip_time(self._rng, play.pace), (self._slap_at or 0) + 1)
            self._at(Flip, at, lambda: self.session.press(Flip, seat, play.showing, at))

    def _remember(self, play: Play) -> None:
        """Follow the whole pile, of which a table sends only the top."""
        for event in play.events:
            if isinstance(event, Flipped):
                self._pile.append(event.card)
                self._flipper = event.seat
            elif isinstance(event, PileTaken):
                self._pile = []
            elif isinstance(event, Fined) and event.penalty == "pile_card" and event.cards:
                del self._pile[-1:]
            if isinstance(self._bot, OwnBot):
                self._bot.on_event(event)
        # After a broken line, cards have been missed.
        if not play.size or (play.pile and self._pile[-len(play.pile) :] != play.pile):
            self._pile = list(play.pile)

    def _plan_slap(self, play: Play, sight: Sight, bot: Bot) -> None:
        committed, self._committed = self._committed, None
        if not (play.pile and self.session.table and self.session.table.rules.patterns):
            return
        blind = committed is not None and any(type(each) is Flipped for each in play.events)
        if (ms := committed if blind else bot.slap_time(sight, self._rng)) is not None:
            self._slap_at = self._drawn_at + ms
            self._at(Slap, self._slap_at, self._slap)

    def _slap(self) -> None:
        at, session = self._slap_at, self.session
        self._cancel(Slap)
        if at and session.seats and not holds_back(session.after_verdict(self._showing, at) or 0):
            session.press(Slap, session.seats[0], self._showing, at)

    def _after_slap(self, work: Callable[[], None]) -> None:
        """A pass must not overtake a slap whose timer is a little late."""
        if self._slap_at and self._slap_at <= self.session.clock.now():
            self._slap()
        work()

    def _at(self, kind: type, at: float, press: Callable[[], None]) -> None:
        self._timers[kind] = self.session.clock.later(at - self.session.clock.now(), press)

    def _cancel(self, *kinds: type) -> None:
        for kind in kinds:
            if timer := self._timers.pop(kind, None):
                timer.cancel()
        if Slap in kinds:
            self._slap_at = None
