"""The game's clock, and the notes that make its record."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from math import inf

from msgspec import Struct
from msgspec.structs import replace

from slapdeck.engine.game import Game
from slapdeck.engine.record import Holder, Race, Record, perform, record_of
from slapdeck.table.refereeing.slap_counts import SlapCounts
from slapdeck.table.refereeing.stalls import Stall
from slapdeck.table.seating.people import Player


class Journal(Struct):
    """What was played since the journal before. Stored: only add fields, with defaults."""

    game: str
    actions: list[str]
    times: list[int]
    races: list[Race]
    played_ms: int


class Scorer:
    def __init__(self, game_id: str, game: Game) -> None:
        self.game_id = game_id
        self.game = game
        self.deal = replace(record_of(game), actions=[])
        self.races: list[Race] = []
        self.slap_counts = SlapCounts()
        self.time_up_at = inf
        self._times = array("L")
        self._played_ms = 0.0
        self._running_since: float | None = None
        self._actions_saved = self._races_saved = 0

    def replay(self, holders: Sequence[Holder], journals: Iterable[Journal]) -> Iterator[None]:
        """Bring a game from its deal to where it was stored, an action at a time."""
        self.deal = replace(self.deal, holders=list(holders))
        for journal in journals:
            for action in journal.actions:
                perform(self.game, action)
                yield
            self._times.extend(journal.times)
            for race in journal.races:
                self.note_race(race)
            self._played_ms = journal.played_ms
        self._actions_saved, self._races_saved = len(self.game.actions), len(self.races)
        holders = [replace(each, since=min(each.since, self._actions_saved)) for each in holders]
        self.deal = replace(self.deal, holders=holders)

    def played(self, now: float) -> float:
        since = self._running_since
        return self._played_ms if since is None else self._played_ms + now - since

    def time_left(self, now: float) -> int | None:
        limit = self.game.rules.time_limit
        return max(0, round(limit * 1000 - self.played(now))) if limit else None

    def start_clock(self, now: float) -> None:
        self._running_since = now
        if limit := self.game.rules.time_limit:
            self.time_up_at = now + limit * 1000 - self._played_ms

    def stop_clock(self, now: float) -> None:
        self._played_ms, self._running_since, self.time_up_at = self.played(now), None, inf

    def leave_out(self, stall: Stall) -> None:
        if self._running_since is not None:
            lost = stall.after(self._running_since)
            self._running_since += lost
            self.time_up_at += lost

    def note_holders(self, players: Sequence[Player]) -> None:
        """Who is in each seat now."""
        holders, played = list(self.deal.holders), len(self.game.actions)
        for seat, player in enumerate(players):
            last = next((each for each in reversed(holders) if each.seat == seat), None)
            if last is None or last.player != player.id:
                if last and last.since == played:
                    holders.remove(last)
                since = played if last else 0
                holders.append(Holder(player.id, seat, since, player.name, bot=bool(player.bot)))
        seated = {player.id: player for player in players}
        for index, holder in enumerate(holders):
            if now := seated.get(holder.player):
                holders[index] = replace(holder, name=now.name, animal=now.animal)
        self.deal = replace(self.deal, holders=holders)

    def note_action(self, now: float) -> None:
        if len(self._times) < len(self.game.actions):
            self._times.append(int(self.played(now)) & 0xFFFFFFFF)

    def note_race(self, race: Race) -> None:
        """A race is noted at its verdict, and again when a late hand joins it."""
        if self.races and self.races[-1].action == race.action:
            self.races.pop()
            self._races_saved = min(self._races_saved, len(self.races))
        self.races.append(race)
        self.slap_counts.catch_up(self.deal.holders, self.game.actions, self.races)

    def journal(self, now: float) -> Journal | None:
        actions, races = self._actions_saved, self._races_saved
        if actions == len(self._times) and races == len(self.races):
            return None
        self._actions_saved, self._races_saved = len(self._times), len(self.races)
        return Journal(
            self.game_id,
            self.game.actions[actions:],
            self._times[actions:].tolist(),
            self.races[races:],
            int(self.played(now)),
        )

    def record(self, players: Sequence[Player]) -> Record:
        self.note_holders(players)
        return replace(
            record_of(self.game),
            names=[player.name for player in players],
            times=self._times.tolist(),
            races=self.races,
            holders=self.deal.holders,
        )
