"""What everybody may see of the table and its people."""

from collections.abc import Sequence

from slapdeck.protocol import (
    MemberView,
    OutsiderView,
    Pings,
    RestingView,
    SeatView,
    TableView,
)
from slapdeck.protocol.rules_card import RulesCard
from slapdeck.table.bots.matching import level_of
from slapdeck.table.match import Match
from slapdeck.table.score import Score
from slapdeck.table.seating.door import Outsider
from slapdeck.table.seating.members import device_name
from slapdeck.table.seating.people import Member, Player
from slapdeck.table.seating.seats import Seating

_PING_STEP_MS = 10
_MOST_REMOVED_SHOWN = 16


def table_view(
    code: str, match: Match, rules: RulesCard, host: int | None, saving: bool
) -> TableView:
    seating, members, score = match.seating, match.seating.members, match.score
    removed = [each for each in seating.door.outside if each.removed][-_MOST_REMOVED_SHOWN:]
    return TableView(
        code=code,
        phase=match.phase,
        host=host,
        seats=[_seat_view(player, score) for player in seating.players],
        members=[
            _member_view(each, seating)
            for each in members.by_id.values()
            if members.matters(each, seating.players)
        ],
        rules=rules,
        options=match.options,
        locked=seating.door.locked,
        saving=saving,
        game=match.game_id,
        dealer=match.dealer,
        result=match.result,
        games=len(score.games),
        resting=[
            _resting_view(player, member, score)
            for member, player in seating.resting
            if member in members.by_id
        ],
        outside=[
            OutsiderView(each.id, _label(each, seating), each.screen, each.removed, each.asking)
            for each in seating.door.outside
            if each.asking or each in removed
        ],
        waiting=[_resting_view(player, member.id, score) for member, player in seating.queue()],
        owner=members.owner,
        doorkeepers=members.doorkeepers(),
        match_winners=score.match_winners(match.rules.match_to),
        next_out=[player.id for player in match.next_out()],
    )


def _seat_view(player: Player, score: Score) -> SeatView:
    speeds = player.speeds_to_match
    return SeatView(
        name=player.name,
        member=player.member.id if player.member else None,
        bot=player.bot,
        present=player.member.present if player.member else True,
        handicap=player.handicap,
        wins=score.match_wins[player.id],
        player=player.id,
        animal=player.animal,
        place=player.place,
        tally=score.games_won[player.id],
        rival=player.rival,
        matched=None if speeds is None else level_of(speeds) if speeds else 0,
        person=player.person,
    )


def _resting_view(p: Player, member: int, score: Score) -> RestingView:
    wins, tally = score.match_wins[p.id], score.games_won[p.id]
    return RestingView(p.id, p.name, p.animal, member, wins, tally, p.person)


def _member_view(m: Member, seating: Seating) -> MemberView:
    members, name = seating.members, _label(m, seating)
    waiting, claimed = [player.name for player in m.waiting], members.claimed_by(m)
    claims = claimed.id if claimed else None
    return MemberView(m.id, name, m.present, m.screen, m.follows, waiting, m.lost, claims)


def _label(device: Member | Outsider, seating: Seating) -> str:
    if not seating.nicknames:
        return device.name
    seated = next((each.name for each in seating.players if each.member is device), None)
    return device_name(device.id, seated, device.screen)


def pings_view(players: Sequence[Player], now: float) -> Pings:
    lags = [p.member.line.lag if p.member and p.member.connected else None for p in players]
    pings = [None if lag is None or lag.ping is None else round(lag.ping) for lag in lags]
    return Pings(pings, [seat for seat, lag in enumerate(lags) if lag and lag.slow(now)])


def worth_telling(old: Pings, new: Pings) -> bool:
    """Pings always wobble; only a real change is sent."""
    if old.slow != new.slow or len(old.pings) != len(new.pings):
        return True
    return any(
        was != now if was is None or now is None else abs(was - now) > _PING_STEP_MS + was / 5
        for was, now in zip(old.pings, new.pings, strict=True)
    )
