"""Something true to say of every player at the end."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from slapdeck.party.standings import Place, Round, standings
from slapdeck.protocol import AwardKind, PartyAward

_A_RUN = 5
_QUICK_MS = 600


class Feats(NamedTuple):
    rounds: int
    right: int
    wrong: int
    best_ms: int
    """0 if they have none."""
    run: int
    tables_won: int
    best_rush: int


def feats_of(player: int, rounds: Sequence[Round]) -> Feats:
    marks = [each.marks[player] for each in rounds if player in each.marks]
    rushes = [r.marks[player] for r in rounds if player in r.marks and r.kind == "rush"]
    return Feats(
        rounds=len(marks),
        right=sum(mark.right for mark in marks),
        wrong=sum(mark.wrong for mark in marks),
        best_ms=min((mark.best_ms for mark in marks if mark.best_ms), default=0),
        run=max((mark.run for mark in marks), default=0),
        tables_won=sum(mark.won for mark in marks),
        best_rush=max((mark.points for mark in rushes), default=0),
    )


def awards(rounds: Sequence[Round], places: Sequence[Place]) -> dict[int, PartyAward]:
    feats = {each.player: feats_of(each.player, rounds) for each in places}
    at_first = {each.player: each.place for each in standings(rounds[:1], feats)}
    began = rounds[0].marks if rounds else {}
    climbs = {p.player: at_first[p.player] - p.place for p in places if p.player in began}
    contests: dict[AwardKind, dict[int, int]] = {
        "champion": {each.player: each.points for each in places},
        "quickest": {id: each.best_ms for id, each in feats.items()},
        "climber": climbs,
        "longest_run": {id: each.run for id, each in feats.items()},
        "most_slaps": {id: each.right for id, each in feats.items()},
        "best_rush": {id: each.best_rush for id, each in feats.items()},
    }
    given: dict[int, PartyAward] = {}
    for kind, figures in contests.items():
        counted = [figure for figure in figures.values() if figure > 0]
        best = (min if kind == "quickest" else max)(counted, default=None)
        for id in (id for id, figure in figures.items() if figure == best):
            given.setdefault(id, PartyAward(kind, figures[id]))
    return {id: given.get(id) or next(_own_feats(each)) for id, each in feats.items()}


def _own_feats(feats: Feats) -> Iterator[PartyAward]:
    """The most notable first."""
    if feats.tables_won:
        yield PartyAward("tables_won", feats.tables_won)
    if feats.right >= _A_RUN and not feats.wrong:
        yield PartyAward("no_wrong_slaps", feats.right)
    if 0 < feats.best_ms <= _QUICK_MS:
        yield PartyAward("quick_slap", feats.best_ms)
    if feats.run >= _A_RUN:
        yield PartyAward("run", feats.run)
    if feats.right:
        yield PartyAward("slaps", feats.right)
    yield PartyAward("rounds" if feats.rounds else "came", feats.rounds)
