"""A table that a party owns. It has no host, and a member's id is its guest's."""

from collections import Counter
from collections.abc import Sequence
from math import inf
from random import Random

from msgspec.structs import replace

from slapdeck.engine.rules import Rules
from slapdeck.party.guests import Guest
from slapdeck.party.standings import Mark, points_at_a_table
from slapdeck.protocol import Mail
from slapdeck.protocol.options import Options
from slapdeck.table.standings import GUESS_MS
from slapdeck.table.table import Table

FEWEST_AT_A_TABLE = 3
_USUAL = Options(reactions=False)
_GENTLE = Options(reactions=False, pace="relaxed", deck="easy")


class PartyTable(Table):
    def __init__(
        self,
        code: str,
        rules: Rules,
        gentle: bool,
        guests: Sequence[Guest],
        rng: Random,
        now: float,
    ) -> None:
        super().__init__(code, rules, _GENTLE if gentle else _USUAL, now, rng)
        self.guests = {guest.id: guest for guest in guests}
        self._cards: Counter[int] = Counter()
        self._piles: Counter[int] = Counter()
        """Both by seat, over all its games."""
        self._marks = {guest.id: Mark() for guest in guests}
        seating = self._seating
        for guest in guests:
            member = self._members.add(guest.id, "", guest.name, False, (), now)
            member.line = guest.line
            player = seating.player_for(member, guest.name)
            seating.seat_person(member, player)
            # They are known by it all through the party, even if a neighbour has the same.
            player.animal = guest.animal
        self._members.owner = None
        while len(self.players) < FEWEST_AT_A_TABLE:
            seating.add_bot("kid" if gentle else "easy")
        self._note_presence(now)

    def _find_host(self, now: float) -> tuple[int | None, float]:
        return None, inf

    # Guests

    def connected(self, id: int, now: float) -> Mail:
        self._catch_up(now)
        return self._take_in(self._members.by_id[id], now)

    def follow_guests(self, now: float) -> Mail:
        """A bot plays on for somebody who has left the party."""
        for player in self.players:
            guest = self.guests[player.member.id] if player.member else None
            if guest and (guest.removed or not guest.playing):
                self._seating.put(self._seating.new_bot("easy"), None, self.players.index(player))
                self._members.forget(self._members.by_id[guest.id])
                del self.guests[guest.id], self._marks[guest.id]
        self._note_presence(now)
        return self.tick(now) if self.changes != self._changes_told else []

    def _note_presence(self, now: float) -> None:
        for id, member in self._members.by_id.items():
            member.connected, member.hidden = self.guests[id].connected, self.guests[id].hidden
            member.check_presence(now)

    def picture(self, watcher: int, now: float) -> Mail:
        """All that somebody needs who begins to watch."""
        match = self._match
        play = match.referee.board.view_again(now) if match.referee else match.last_play
        return self._news.for_newcomer(watcher, [(watcher, play)]) if play else []

    # Games

    def deal(self, seconds: int, now: float) -> Mail:
        if seconds != self.rules.time_limit:
            self._match.rules = replace(self.rules, time_limit=seconds)
        self._match.deal(now)
        # No speeds are wanted, and weighing them for every table at once would hold up the server.
        self._match.timed = False
        return self._post(now)

    def set_paused(self, paused: bool, now: float) -> Mail:
        self._catch_up(now)
        if (referee := self._match.referee) and not referee.last_word:
            if paused:
                referee.pause("host", now)
            else:
                referee.resume(now)
        self._review_at = now
        return self._post(now)

    @property
    def lead(self) -> float:
        """How many cards the leader is ahead by."""
        if (referee := self._match.referee) is None:
            return inf
        *_, second, first = sorted(map(len, referee.game.hands))
        return first - second

    def count_game(self) -> None:
        """Add the game as it stands, once: when it ends, or when the round does."""
        referee = self._match.referee
        if referee is None or not referee.game.flips:
            return
        record = referee.board.scorer.record(self.players)
        for seat, player in enumerate(self.players):
            count = referee.board.scorer.slap_counts.of(player.id, record)
            self._cards[seat] += len(referee.game.hands[seat])
            self._piles[seat] += count.won
            if player.member:
                mark = self._marks[player.member.id]
                times = [ms for ms in (*count.times, mark.best_ms or 0) if ms >= GUESS_MS]
                mark.right += len(count.times)
                mark.wrong += count.slaps - count.won
                mark.best_ms = min(times, default=None)

    def marks(self, stakes: int) -> dict[int, Mark]:
        """Places go by cards, and then by piles won."""
        held = [(self._cards[seat], self._piles[seat]) for seat in range(len(self.players))]
        for player, own in zip(self.players, held, strict=True):
            if player.member and self._cards:
                mark, ahead = self._marks[player.member.id], sum(each > own for each in held)
                mark.points, mark.won = stakes * points_at_a_table(ahead, len(held)), not ahead
        return self._marks
