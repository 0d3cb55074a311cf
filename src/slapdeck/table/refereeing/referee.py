"""Runs one game in time, and judges each flip and slap on the showing that it names.

A showing ends with a slap or a *move*: a flip, the collect, or a stop for a pause or the time
limit. There is always one planned move. When it falls due on a pile with no pattern it is simply
made. On a pattern it enters the race like a slap, and is made only if the roll call finds no hand
that was sooner.
"""

from math import inf
from random import Random

from slapdeck.engine.cycles import CycleWatch
from slapdeck.engine.events import Event
from slapdeck.protocol import Outcome, PauseWhy, Play, Refusal, RollCall
from slapdeck.protocol.options import GRACE_MS
from slapdeck.table.banter import RivalsBanter
from slapdeck.table.bots.hands import BotHands
from slapdeck.table.bots.reactions import holds_back
from slapdeck.table.refereeing.board import ALONE_MS, COUNTDOWN_MS, Board, Still
from slapdeck.table.refereeing.handicaps import even_out, note_reaction, pace_for
from slapdeck.table.refereeing.hold import Hold
from slapdeck.table.refereeing.pacer import Pacer
from slapdeck.table.refereeing.race import Move, Race
from slapdeck.table.refereeing.showings import Showing
from slapdeck.table.refereeing.stalls import Stall
from slapdeck.table.seating.people import MISSES_UNTIL_AWAY, Member

_COVERED = "slap.covered"
_TAKEN = "slap.taken"


class Referee:
    def __init__(self, board: Board, rng: Random) -> None:
        self.board = board
        self.game = board.game
        self.deadline = inf
        self.last_word: Play | None = None
        """The end of the game, which the table sends once the result is saved."""
        self._rng = rng
        self._bots = BotHands(board, rng)
        self._banter = RivalsBanter(rng)
        self._pacer = Pacer(board, self._bots)
        self._cycles = CycleWatch(self.game)
        self._race: Race | None = None
        self._hold: Hold | None = None

    # Time

    def tick(self, now: float) -> None:
        """Do all that has fallen due, in order."""
        board, pacer = self.board, self._pacer
        while (due := self.deadline) <= now:
            if self._bots.due <= due:
                seat, ms = self._bots.next_slap()
                late_by = board.showing.sent + ms - self._hold.since if self._hold else 0
                self.slap(seat, board.showing, ms, ms, now, 0 if holds_back(late_by) else late_by)
            elif self._hold and self._hold.tell_at <= due:
                self._hold.tell_times()
            elif board.stage_ends <= due:
                self._next_stage(now)
            elif board.hint_at <= due:
                board.hint()
            elif pacer.move and pacer.move.due <= due:
                self._begin_move(pacer.move, now)
            elif self._race and self._race.give_up_at <= due:
                self._call_roll(self._race, now)
            else:
                pacer.time_up = True
                self._plan(now)
            self._set_deadline()

    def _set_deadline(self) -> None:
        board, pacer = self.board, self._pacer
        self.deadline = min(
            self._bots.due,
            self._hold.tell_at if self._hold else inf,
            board.stage_ends,
            board.hint_at,
            pacer.move.due if pacer.move else inf,
            self._race.give_up_at if self._race else inf,
            inf if pacer.time_up else board.scorer.time_up_at,
        )

    def make_up_for(self, stall: Stall) -> None:
        """What players sent meanwhile is still to be read, so nobody's time runs out yet."""
        board, race, lost = self.board, self._race, stall.after(self.board.showing.sent)
        board.scorer.leave_out(stall)
        board.stage_ends += lost
        if race:
            race.give_up_at += lost
        if stall.long and not board.pause_wanted:
            if race:
                self._answer_racers(race, list(race.slaps), "ignored", "slap.not_in_play")
            board.pause_wanted = "restart"
            if not self._hold:
                self._go_still("paused", stall.until)
        self._set_deadline()

    def _plan(self, now: float) -> None:
        if self.board.stage == "open" and not self._race:
            self._pacer.plan(now)

    def _next_stage(self, now: float) -> None:
        board, hold = self.board, self._hold
        if hold is None:
            board.scorer.start_clock(now)
            self._carry_on([], now)
            return
        hold.end()
        self._hold = None
        self._bots.lift()
        if board.options.even_out:
            even_out(board.players, self.game.hands)
        board.pace = pace_for(board.options, board.players)
        self._carry_on(hold.events, now)

    def _carry_on(self, events: list[Event], now: float, covered: float | None = None) -> None:
        """After the top of the pile has changed."""
        if not self.game.pile and self._cycles.check():
            events = events + self.game.call_draw()
        if self.game.over:
            self.end(events, now)
            return
        self._race = None
        self.board.show(events, now, covered)
        if not self.game.pile and self.board.options.reactions:
            for reaction in self._banter.about(events, self.board.players, now):
                self.board.outbox.broadcast(reaction)
        self._bots.look()
        self._pacer.new_turn(now)
        self._pacer.plan(now)

    # Stopping and starting

    def start(self, now: float) -> None:
        """After the deal. Somebody alone has just asked for it, and is ready."""
        board = self.board
        alone = sum(not player.bot for player in board.players) == 1
        self._go_still("countdown", now, ALONE_MS if alone else COUNTDOWN_MS)

    def _go_still(self, stage: Still, now: float, countdown: int = COUNTDOWN_MS) -> None:
        self._race = self._hold = self._pacer.move = None
        self._bots.lift()
        self.board.go_still(stage, now, countdown)
        if stage != "over":
            self.board.tell([], now)
        self._set_deadline()

    def end(self, events: list[Event], now: float) -> None:
        """The game is over, or abandoned."""
        if race := self._race:
            self._answer_racers(race, list(race.slaps), "ignored", "slap.game_over")
        self._go_still("over", now)
        self.last_word = self.board.view(events, now)

    def pause(self, why: PauseWhy, now: float) -> None:
        self.board.pause_wanted = why
        if self.board.stage in ("countdown", "paused"):
            self._go_still("paused", now)
        self.reconsider(now)

    def resume(self, now: float) -> None:
        self.board.pause_wanted = None
        if self.board.stage == "paused":
            self._go_still("countdown", now)
        self.reconsider(now)

    def reconsider(self, now: float, reconnected: Member | None = None) -> None:
        """Somebody came or went, or the options changed."""
        self.board.pace = pace_for(self.board.options, self.board.players)
        self._bots.leave_people()
        self._plan(now)
        if race := self._race:
            if reconnected:
                race.ask_again(reconnected)
            self._call_roll(race, now)
        self._set_deadline()

    # Moves

    def check_flip(self, seat: int, showing: Showing | None) -> None:
        if self.board.stage != "open" or self._pacer.must_stop:
            raise Refusal("not_now", "no_flips")
        if self.game.turn != seat:
            raise Refusal("not_now", "not_your_turn")
        if showing is not self.board.showing:
            raise Refusal("not_now", "old_flip")
        waiting = self._race.move if self._race else self._pacer.move
        if waiting and waiting.kind == "flip":
            raise Refusal("not_now", "flip_waiting")

    def flip(self, seat: int, ms: int, now: float) -> None:
        """A player's flip that has passed `check_flip`."""
        self.board.players[seat].form.flipped_for = 0
        move = self._pacer.flip_at(ms, now)
        if self._race or move.due <= now:
            self._begin_move(move, now)
        else:
            self._pacer.move = move
        self._set_deadline()

    def _begin_move(self, move: Move, now: float) -> None:
        if self._race or self.board.showing.patterns or self._may_have_no_signal(move):
            race = self._open_race()
            race.add_move(move)
            self._call_roll(race, now)
        else:
            self._make_move(move, now)

    def _may_have_no_signal(self, move: Move) -> bool:
        """Before it flips for the only person here, the table asks whether they still are."""
        turn = self.game.turn
        member = move.kind == "flip_for" and turn is not None and self.board.players[turn].member
        return bool(member) and self._devices_here() == {member}

    def _devices_here(self) -> set[Member]:
        return {each.member for each in self.board.players if each.member and each.member.present}

    def _make_move(self, move: Move, now: float) -> None:
        board, game, turn = self.board, self.game, self.game.turn
        events: list[Event] = []
        covered = None
        if move.kind == "stop":
            if self._pacer.out_of_time:
                events = game.call_time()
            elif board.pause_wanted:
                self._go_still("paused", now)
                return
        elif turn is None:
            events = game.collect()
        else:
            board.players[turn].form.flipped_for += move.kind == "flip_for"
            covered = now - board.showing.sent if board.showing.patterns else None
            events = game.flip(turn)
        board.scorer.note_action(now)
        self._carry_on(events, now, covered)

    # Slaps

    def slap(
        self,
        seat: int,
        showing: Showing,
        ms: int,
        claim: float,
        now: float,
        after_verdict: float | None = None,
    ) -> None:
        """`ms` is the screen time believed; `claim` is as it was told.

        Only the device knows `after_verdict`: to work it out here would let lag cause a fine.
        """
        board = self.board
        member, current = board.players[seat].member, showing is board.showing
        if seat in showing.slapped:
            why = "slap.twice"
            board.answer(member, showing.number, seat, "ignored", ms, why)
        elif showing.patterns and (self._hold or not current):
            showing.slapped += (seat,)
            note_reaction(board.players[seat], ms)
            why = _COVERED if showing.pile == self.game.piles else _TAKEN
            hold = self._hold if current else None
            if hold and (after_verdict or 0) > GRACE_MS and hold.fine(seat, now):
                board.answer(member, showing.number, seat, "fined", ms, "slap.claimed")
            else:
                board.answer(member, showing.number, seat, "late", ms, why)
            if hold:
                hold.join(seat, ms, now)
        elif why := self._why_ignored(seat, showing):
            board.answer(member, showing.number, seat, "ignored", ms, why)
        elif showing.patterns:
            showing.slapped += (seat,)
            note_reaction(board.players[seat], ms)
            race = self._open_race()
            race.add_slap(seat, ms)
            self._call_roll(race, now)
        elif showing.covered is not None and claim <= GRACE_MS and board.options.grace:
            note_reaction(board.players[seat], showing.covered + ms)
            board.answer(member, showing.number, seat, "late", ms, _COVERED)
            self._cancel_own_flip(seat, now)
        else:
            showing.slapped += (seat,)
            board.answer(member, showing.number, seat, "fined", ms, "slap.no_pattern")
            self._fine(seat, current, now)
        self._set_deadline()

    def _why_ignored(self, seat: int, showing: Showing) -> str:
        game = self.game
        if not game.has_patterns:
            return "slap.no_slaps"
        if not (showing.has_card and game.pile and showing.pile == game.piles):
            return "slap.nothing"
        if self.board.stage != "open":
            return "slap.not_in_play"
        if seat in game.out:
            return "slap.out"
        if seat in game.locked:
            return "slap.locked_for_now" if game.rules.lock_cards else "slap.locked"
        if game.why_not_slap(seat, covered=showing is not self.board.showing):
            return "slap.twice"
        return ""

    def _cancel_own_flip(self, seat: int, now: float) -> None:
        if seat == self.game.turn:
            self._pacer.cancel_flip()
            self._plan(now)

    def _fine(self, seat: int, current: bool, now: float) -> None:
        board, game = self.board, self.game
        turn, size = game.turn, len(game.pile)
        self._cancel_own_flip(seat, now)
        events = game.slap(seat) if current else game.foul(seat)
        board.scorer.note_action(now)
        if game.over or len(game.pile) != size:
            if self._race and not game.over:
                self._answer_racers(self._race, list(self._race.slaps), "late", _TAKEN)
            self._carry_on(events, now)
            return
        board.tell(events, now)
        if game.turn != turn:
            self._pacer.new_turn(now)
        if race := self._race:
            self._mend_race(race, game.turn != turn, now)
        self._plan(now)

    def _mend_race(self, race: Race, turn_passed: bool, now: float) -> None:
        """A fine for an earlier card has landed in the middle of a race."""
        barred = [seat for seat in race.slaps if self.game.why_not_slap(seat)]
        self._answer_racers(race, barred, "ignored", "slap.fined_first")
        if turn_passed:
            race.drop_move()
        if race.slaps or (race.move and race.move.due <= now):
            self._call_roll(race, now)
        else:
            self._race, self._pacer.move = None, race.move

    # Races

    def _open_race(self) -> Race:
        if self._race is None:
            self._race = Race(self.board)
            self._pacer.move = None
        return self._race

    def note_pass(self, member: Member, number: int, ms: float, now: float) -> None:
        if self._race and number == self.board.showing.number:
            self._race.note_pass(member, ms)
            self._call_roll(self._race, now)
            self._set_deadline()

    def _call_roll(self, race: Race, now: float) -> None:
        """Ask all who could still have been sooner, and decide once there are none."""
        board, marks = self.board, race.marks()
        awaited = race.awaited(marks)
        for member, mark in awaited.items():
            if race.ask(member, mark, now):
                at = board.showings.on_clock_of(member, board.showing, mark)
                board.outbox.send(member.id, RollCall(board.showing.number, mark, at))
        if race.give_up_at <= now:
            race.give_up()
            if (
                awaited
                and awaited.keys() == self._devices_here()
                and not any(race.devices.values())
            ):
                self._wait_for_anybody(now)
                return
            for member in awaited:
                member.missed_roll_calls += 1
        elif awaited:
            return
        if not self._bots.could_beat(marks):
            self._decide(race, now)

    def _wait_for_anybody(self, now: float) -> None:
        """No person has answered. The pile is left as it is, and raced for when one is back."""
        for member in self._devices_here():
            member.missed_roll_calls = MISSES_UNTIL_AWAY
        self.board.pause_wanted = self.board.pause_wanted or "empty"
        self._go_still("paused", now)

    def _decide(self, race: Race, now: float) -> None:
        self._race = None
        for member in {player.member for player in self.board.players}:
            if member:
                member.line.lag.refill()
        if race.move and race.covered:
            self._answer_racers(race, list(race.slaps), "late", _COVERED)
            self._make_move(race.move, now)
            return
        slaps, tie = race.finish(self._rng)
        self._hold = Hold(self.board, slaps, tie, now)
        self._answer_racers(race, [slaps[0].seat], "won")
        self._answer_racers(race, list(race.slaps), "lost")

    def _answer_racers(self, race: Race, seats: list[int], outcome: Outcome, why: str = "") -> None:
        for seat in seats:
            ms = race.slaps.pop(seat).ms
            self.board.answer(race.devices[seat], self.board.showing.number, seat, outcome, ms, why)
