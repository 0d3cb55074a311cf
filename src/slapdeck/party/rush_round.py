"""A rush for everybody at once. Each slap is scored by its own screen time, so nobody waits."""

from heapq import nlargest
from math import inf

from msgspec import Struct

from slapdeck import protocol as m
from slapdeck.engine.rules import cards_in_view, needs_first_card
from slapdeck.party.guests import Guest, Guests
from slapdeck.party.standings import Mark
from slapdeck.rush.deal import Rush
from slapdeck.rush.score import Tally
from slapdeck.table.outbox import Outbox
from slapdeck.table.refereeing.board import COUNTDOWN_MS
from slapdeck.table.refereeing.lag import MOST_PING_MS, SLACK_MS
from slapdeck.table.refereeing.stalls import Stall
from slapdeck.table.standings import GUESS_MS

_RACERS_SHOWN = 5
_LAST_WAIT_MS = MOST_PING_MS + SLACK_MS
"""After the last pattern's window, for slaps that are still on their way."""


class _Sent(Struct):
    at: float
    stalled: float = 0


class RushRound:
    kind: m.RoundKind = "rush"

    def __init__(self, rush: Rush, guests: Guests, outbox: Outbox, now: float) -> None:
        self.rush = rush
        self.tallies: dict[int, Tally] = {}
        self.over = False
        self.deadline = now
        self._guests = guests
        self._outbox = outbox
        self._sent: list[_Sent] = []
        self._race: m.RushRace | None = None
        self._in_view = cards_in_view(rush.rules)
        for guest in guests.players:
            if guest.present:
                self._tally(guest)

    def _tally(self, guest: Guest) -> Tally:
        if guest.id not in self.tallies:
            self.tallies[guest.id] = Tally(self.rush)
        return self.tallies[guest.id]

    # Time

    def time_left(self, now: float) -> float:
        to_come = sum(card.ms for card in self.rush.cards[len(self._sent) :])
        return to_come + (0 if self.deadline == inf else max(0, self.deadline - now))

    def tick(self, now: float) -> None:
        cards, count = self.rush.cards, len(self._sent)
        if now < self.deadline:
            return
        if count == len(cards):
            self._tell_race(count - 1)
            self.over, self.deadline = True, inf
            return
        self._sent.append(_Sent(now))
        self._outbox.broadcast(self._flip(now))
        last = count == len(cards) - 1
        self.deadline = now + (
            self.rush.tempo.window_ms + _LAST_WAIT_MS if last else cards[count].ms
        )
        if count > 2 and cards[count - 2].patterns:
            self._tell_race(count - 2)

    def pause(self, now: float) -> None:
        """The card stays up, and can still be slapped in its own time."""
        self.deadline = inf

    def resume(self, now: float) -> None:
        self.deadline = now + COUNTDOWN_MS

    def stalled(self, stall: Stall) -> None:
        for sent in self._sent:
            sent.stalled += stall.after(sent.at)
        if self._sent:
            self.deadline += stall.after(self._sent[-1].at)

    # Guests

    def connected(self, guest: Guest, now: float) -> None:
        if self._sent:
            self._outbox.send(guest.id, self._flip(now))
        if guest.screen and self._race:
            self._outbox.send(guest.id, self._race)
        if tally := self.tallies.get(guest.id):
            self._outbox.send(guest.id, m.RushAnswer(None, (), tally.score, tally.run))

    def follow(self, now: float) -> None:
        """Nothing here depends on who else is present."""

    def hear(self, guest: Guest, message: m.ClientMessage, now: float) -> None:
        if not (type(message) is m.RushSlap and 0 <= message.card < len(self._sent)):
            return
        if not guest.playing:
            raise m.Refusal("not_your_seat", "not_your_seat")
        tally, lag, sent = self._tally(guest), guest.line.lag, self._sent[message.card]
        racing = bool(self.rush.cards[message.card].patterns) and message.card not in tally.slaps
        allowed = lag.round_trip + SLACK_MS + sent.stalled
        # Tables number their showings upwards, and share this line's reserve.
        ms = lag.believe(-2 - message.card, message.ms, now - sent.at, allowed, racing)
        if scored := tally.slap(message.card, ms):
            patterns = self.rush.cards[scored.card].patterns
            self._outbox.send(guest.id, m.RushAnswer(scored, patterns, tally.score, tally.run))

    def marks(self) -> dict[int, Mark]:
        return {id: _mark_of(tally) for id, tally in self.tallies.items()}

    # Messages

    def _flip(self, now: float) -> m.RushFlip:
        cards, at = self.rush.cards, len(self._sent) - 1
        pile = cards[at].pile
        return m.RushFlip(
            card=at,
            pile=pile[-self._in_view :],
            size=len(pile),
            time_left=sum(card.ms for card in cards[at:]),
            first_card=pile[0] if needs_first_card(self.rush.rules) else None,
            after=cards[at - 1].patterns if at else (),
            age=round(now - self._sent[at].at),
        )

    def _tell_race(self, card: int) -> None:
        """Once the pattern can no longer be slapped."""
        racers = []
        for guest in self._guests.players:
            guest.line.lag.refill()
            if tally := self.tallies.get(guest.id):
                slap = tally.slaps.get(card)
                ms = slap.ms if slap and slap.outcome == "right" else None
                racers.append(m.Rusher(guest.id, guest.name, guest.animal, tally.score, ms))
        quickest = min((each for each in racers if each.ms), key=lambda r: r.ms or 0, default=None)
        top = nlargest(_RACERS_SHOWN, racers, key=lambda each: each.score)
        shown = self.rush.cards[card]
        self._race = m.RushRace(shown.pile[-self._in_view :], shown.patterns, quickest, top)
        for guest in self._guests.by_id.values():
            if guest.screen:
                self._outbox.send(guest.id, self._race)


def _mark_of(tally: Tally) -> Mark:
    times = [each.ms for each in tally.slaps.values() if each.outcome == "right"]
    wrong = sum(each.outcome == "wrong" for each in tally.slaps.values())
    best = min((ms for ms in times if ms >= GUESS_MS), default=None)
    return Mark(tally.score, len(times), wrong, best, tally.longest_run)
