"""A party as it is stored. This is a storage format: add fields with defaults, or migrate it.

A round in play is not stored. It is played again from its start.
"""

from msgspec import Struct
from msgspec.structs import asdict

from slapdeck.party.best_runs import BestRun
from slapdeck.party.guests import Guest, SavedGuest
from slapdeck.party.plan import Settings
from slapdeck.party.programme import Programme
from slapdeck.party.standings import Round
from slapdeck.protocol import PartyStage, PauseWhy, Phase
from slapdeck.table.seating.members import hash_of

PARTY_VERSION = 1


class SavedParty(Struct):
    code: str
    phase: Phase
    settings: Settings
    stage: PartyStage
    step: int
    guests: list[SavedGuest]
    last_id: int
    locked: bool
    rounds: list[Round]
    best_runs: dict[int, BestRun] = {}
    version: int = PARTY_VERSION

    def knows(self, token: str) -> bool:
        wanted = hash_of(token)
        return any(each.token_hash == wanted and not each.removed for each in self.guests)


def phase_of(programme: Programme) -> Phase:
    return "playing" if programme.under_way else "over" if programme.stage == "podium" else "lobby"


def save_programme(programme: Programme) -> SavedParty:
    guests, fields = programme.guests, SavedGuest.__struct_fields__
    return SavedParty(
        code=programme.code,
        phase=phase_of(programme),
        settings=programme.settings,
        stage="intro" if programme.round else programme.stage,
        step=programme.step,
        guests=[SavedGuest(*(getattr(each, f) for f in fields)) for each in guests.by_id.values()],
        last_id=guests.last_id,
        locked=guests.locked,
        rounds=list(programme.rounds),
        best_runs=dict(programme.best_runs),
    )


def restore_programme(
    programme: Programme, saved: SavedParty, paused: PauseWhy, now: float
) -> None:
    guests = programme.guests
    guests.by_id = {
        each.id: Guest(**asdict(each), changes=programme.changes, left_at=now)
        for each in saved.guests
    }
    guests.last_id, guests.locked = saved.last_id, saved.locked
    programme.rounds, programme.step, programme.paused = tuple(saved.rounds), saved.step, paused
    programme.best_runs = saved.best_runs
    programme.enter(saved.stage, now)
