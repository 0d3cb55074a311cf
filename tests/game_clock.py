"""Moves a test server's clock through one table's game, in step with the devices at it."""

from contextlib import contextmanager

from slapdeck.protocol import Flip, Pass

LONGEST_GAME_MS = 3_600_000


class GameClock:
    """The one place where tests of a served table look inside its referee."""

    def __init__(self, server, code):
        self._server = server
        self._code = code

    @property
    def _table(self):
        return self._server.table(self._code)

    @property
    def _referee(self):
        return self._table._match.referee

    @property
    def stage(self):
        """One of "countdown", "open", "hold", "paused" and "over", which the lobby is too."""
        referee = self._referee
        return referee.board.stage if referee else "over"

    @property
    def showing(self):
        return self._table._match.showings.last

    def _calling_the_roll(self):
        """The time that each member has been asked about, and has not answered for."""
        race = self._referee and self._referee._race
        return race.awaited(race.marks()) if race else {}

    def _tell(self, member, message):
        room = self._server.site.directory.rooms[self._code]
        room.run(room.gathering.receive, member.id, message, self._server.clock.now())

    def _pass_for_everybody(self):
        for member, ms in self._calling_the_roll().items():
            self._tell(member, Pass(showing=self.showing, ms=ms))

    def play_until(self, condition, hands_still=False):
        """Let bots and the table play on. Time waits for each device's answer to a roll call.

        A device gives that in real time. With `hands_still` nobody will slap, so none is awaited.
        """
        give_up = self._server.clock.now() + LONGEST_GAME_MS
        while True:
            while hands_still and self._server.call(self._calling_the_roll):
                self._server.call(self._pass_for_everybody)
            self._server.wait_until(lambda: not self._calling_the_roll())
            if self._server.call(condition):
                return
            assert self._server.clock.now() < give_up, "The game never came to that."
            self._server.run_until(lambda: condition() or self._calling_the_roll())

    def play_cards(self, count):
        """Or fewer, if the game ends. Nobody at a device slaps."""
        last = self.showing + count
        self.play_until(lambda: self.showing >= last or self.stage == "over", hands_still=True)

    def play_to_the_end(self):
        self.play_until(lambda: self.stage == "over", hands_still=True)

    @contextmanager
    def dealing(self):
        """Waits for the deal that the block asks for."""
        game = self._table.game_id
        yield
        self._server.wait_until(lambda: self._table.game_id not in (game, None))

    def count_down(self):
        self._server.wait_until(lambda: self.stage == "countdown")
        self._server.run_until(lambda: self.stage != "countdown")

    def take_pile(self):
        self._server.wait_until(lambda: self.stage == "hold")
        self._server.run_until(lambda: self.stage != "hold")

    def come_to_a_pause(self):
        """One that has been asked for. The card on top has its time first."""
        self._server.wait_until(lambda: self._referee.board.pause_wanted)
        self.play_until(lambda: self.stage == "paused")

    def match_clocks(self):
        """A big screen's clock, and its followers', do not jump with ours: await new readings."""
        members = self._table._seating.members.by_id.values()
        timed = [member for member in members if member.screen or member.follows is not None]
        showing = self._referee.board.showing
        self._server.call(lambda: [member.line.clock_offsets.clear() for member in timed])
        self._server.wait_until(
            lambda: showing.frames and all(m.present and m.line.clock_offsets for m in timed)
        )

    def to_the_next_card(self):
        """Which a bot flips, or the table for somebody who is away."""
        showing = self.showing
        self.play_until(lambda: self.showing != showing)

    def to_a_persons_turn(self):
        """And on, until the card has been up for long enough to be covered at once."""

        def persons_turn():
            assert self.stage not in ("over", "paused"), f"The game is {self.stage}."
            turn = self._referee.game.turn
            return self.stage == "open" and turn is not None and self._table.players[turn].member

        while True:
            self.play_until(persons_turn)
            board = self._referee.board
            ready_at = board.showing.sent + (board.pace if board.showing.has_card else 0)
            if ready_at <= self._server.clock.now():
                return
            self._server.advance(min(ready_at, self._table.deadline) - self._server.clock.now())

    @contextmanager
    def flipping(self):
        """Gives the showing to flip on, and waits for the flip that the block makes."""
        self.to_a_persons_turn()
        showing = self.showing
        yield showing
        self._server.wait_until(lambda: self.showing != showing)

    @contextmanager
    def slapping(self, seat):
        """Gives the showing to slap, and waits for the table to judge what the block does."""
        showing = self._referee.board.showing
        yield showing.number
        self._server.wait_until(lambda: seat in showing.slapped and not self._calling_the_roll())

    def flip_and_wait(self, ms):
        """In one step, so that slaps as late as this are believed, whenever they arrive."""
        self.to_a_persons_turn()
        seat = self._referee.game.turn
        flip = Flip(seat=seat, showing=self.showing, ms=0)

        def step():
            self._tell(self._table.players[seat].member, flip)
            assert self.showing != flip.showing, "The card before had a pattern."
            self._server.clock.advance(ms)

        self._server.call(self._server.move_clock, step)
