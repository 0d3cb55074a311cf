"""The course of a party: from the lobby through its rounds to the podium, by the clock."""

from collections.abc import Mapping
from math import inf
from random import Random

from slapdeck.party.best_runs import BestRun, best_runs_after
from slapdeck.party.guests import Guest, Guests
from slapdeck.party.plan import STANDINGS_MS, Settings
from slapdeck.party.rush_round import RushRound
from slapdeck.party.standings import Place, Round, last_stakes, standings
from slapdeck.party.table_round import TableRound
from slapdeck.protocol import PartyStage, PauseWhy
from slapdeck.rush.deal import deal_rush
from slapdeck.table.outbox import Outbox
from slapdeck.table.refereeing.board import COUNTDOWN_MS
from slapdeck.table.refereeing.stalls import Stall
from slapdeck.table.watched import Changes, Watched

_JUST_LEFT_MS = 10_000
"""Somebody whose page is reloading as a round begins still gets a seat."""


class Programme(Watched):
    def __init__(self, code: str, settings: Settings, rng: Random) -> None:
        self.changes = Changes()
        self.code = code
        self.settings = settings
        self.guests = Guests(self.changes, rng)
        self.outbox = Outbox()
        self.stage: PartyStage = "lobby"
        self.step = 0
        """Rises with every change of stage."""
        self.rounds: tuple[Round, ...] = ()
        """The finished ones. They stay in the lobby, for the results, until the next start."""
        self.round: RushRound | TableRound | None = None
        self.unsaved: Round | None = None
        """A round that has just ended. All stands still until it is stored."""
        self.paused: PauseWhy | None = None
        self.stakes = 1
        self.best_runs: Mapping[int, BestRun] = {}
        self._break_ms = inf
        self._break_ends = inf
        self._rng = rng

    @property
    def under_way(self) -> bool:
        return self.stage not in ("lobby", "podium")

    def entrants(self) -> list[Guest]:
        """Somebody who has played and left keeps their place."""
        played = {id for each in self.rounds for id in each.marks}
        everybody = self.guests.by_id.values()
        return [g for g in everybody if (g.playing or g.id in played) and not g.removed]

    def standings(self) -> list[Place]:
        return standings(self.rounds, [each.id for each in self.entrants()])

    # Time

    @property
    def deadline(self) -> float:
        return self.round.deadline if self.round else self._break_ends

    def time_left(self, now: float) -> float | None:
        if self.round:
            return self.round.time_left(now)
        return min(self._break_ms, max(0, self._break_ends - now)) if self.under_way else None

    def tick(self, now: float) -> None:
        while self.deadline <= now:
            if self.round:
                self.round.tick(now)
            if not self.round or self.round.over:
                self.move_on(now)

    def pause(self, why: PauseWhy, now: float) -> None:
        if self.round and not self.paused:
            self.round.pause(now)
        self._break_ms = min(self._break_ms, max(0, self._break_ends - now))
        self.paused, self._break_ends = why, inf

    def resume(self, now: float) -> None:
        if self.round and self.paused:
            self.round.resume(now)
        self.paused, self._break_ms = None, max(self._break_ms, COUNTDOWN_MS)
        self._run_break(now)

    def stalled(self, stall: Stall) -> None:
        if self.round:
            self.round.stalled(stall)
        self._break_ends += stall.until - stall.since
        if stall.long and self.under_way and self.paused != "host":
            self.pause("restart", stall.until)

    def saved(self, now: float) -> None:
        self.unsaved = None
        self._run_break(now)

    def _run_break(self, now: float) -> None:
        still = self.paused or self.unsaved or self.stage not in ("intro", "standings")
        self._break_ends = inf if still else now + self._break_ms

    # Stages

    def start(self, now: float) -> None:
        self.rounds, self.best_runs = (), {}
        self.enter("intro", now)

    def enter(self, stage: PartyStage, now: float) -> None:
        self.stage, self.step, self.round = stage, self.step + 1, None
        played = len(self.rounds)
        if stage == "intro":
            last = played == len(self.settings.plan) - 1
            self.stakes = last_stakes(self.standings()) if last else 1
        elif not self.under_way:
            self.paused = None
        self._break_ms = self.settings.intro_ms(played) if stage == "intro" else STANDINGS_MS
        self._run_break(now)

    def move_on(self, now: float) -> None:
        """A round that is cut short counts as it stands."""
        if self.round:
            self._end_round(self.round, now)
        elif self.stage == "standings":
            self.enter("intro", now)
        else:
            self._begin_round(now)

    def _begin_round(self, now: float) -> None:
        settings, played, guests = self.settings, len(self.rounds), self.guests
        rules = settings.rules_of(played)
        self.enter(settings.plan[played], now)
        if self.stage == "rush":
            rush = deal_rush(rules, settings.tempo, self._rng)
            self.round = RushRound(rush, guests, self.outbox, now)
        else:
            self.round = TableRound(
                self.code, rules, settings.gentle, self._to_be_seated(now), self.stakes,
                guests, self.outbox, self._rng, now,
            )  # fmt: skip
        if self.paused:
            self.round.pause(now)

    def _to_be_seated(self, now: float) -> list[Guest]:
        ranked = (self.guests.by_id[each.player] for each in self.standings())
        return [g for g in ranked if g.playing and (g.present or now - g.left_at < _JUST_LEFT_MS)]

    def _end_round(self, ended: RushRound | TableRound, now: float) -> None:
        self.unsaved = Round(ended.kind, ended.marks())
        self.rounds += (self.unsaved,)
        if isinstance(ended, RushRound):
            self.best_runs = best_runs_after(ended, self.best_runs)
        self.enter("podium" if len(self.rounds) == len(self.settings.plan) else "standings", now)
