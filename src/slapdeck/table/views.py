"""What everybody may see. Nothing here reads a face-down card, the seed, or `slappable`."""

from slapdeck.engine.events import Event
from slapdeck.engine.game import Game
from slapdeck.engine.rules import Rules, patterns_in
from slapdeck.table.messages import Links, MemberView, Play, SeatView
from slapdeck.table.seats import Seating

_BURNED_SHOWN = 3
_PING_STEP_MS = 10


def cards_to_show(rules: Rules) -> int:
    """Enough of the pile to see any of its patterns."""
    return max([4, *(pattern.size for pattern in patterns_in(rules))])


def play_view(game: Game, showing: int, visible: int, pace: int, events: list[Event]) -> Play:
    pile, rules = game.pile, game.rules
    play = Play(
        showing=showing,
        pile=pile[-visible:] if visible else [],
        size=len(pile) + len(game.burned),
        counts=list(map(len, game.hands)),
        pace=pace,
        events=events,
        turn=game.turn,
        owed=game.owed,
        challenger=game.challenger,
        chances=game.chances,
    )
    if visible and pile and "top_bottom" in rules.slaps:
        play.first_card = pile[0]
    if game.burned and rules.burn_face_up:
        play.burned = game.burned[-_BURNED_SHOWN:]
    if game.out or game.locked:
        play.out, play.locked = sorted(game.out), sorted(game.locked)
    if rules.slap_limit:
        play.slaps_left = rules.slap_limit - sum(game.right_slaps)
    return play


def seat_views(seating: Seating) -> list[SeatView]:
    return [
        SeatView(
            name=player.name,
            member=player.member.id if player.member else None,
            bot=player.bot,
            present=player.member.present if player.member else True,
            handicap=player.handicap,
            wins=player.wins,
        )
        for player in seating.players
    ]


def member_views(seating: Seating) -> list[MemberView]:
    return [
        MemberView(each.id, each.name, each.present, each.screen, each.follows, list(each.waiting))
        for each in seating.members.values()
        if seating.matters(each)
    ]


def links_view(seating: Seating) -> Links:
    lags = [p.member.lag if p.member and p.member.connected else None for p in seating.players]
    pings = [None if lag is None or lag.ping is None else round(lag.ping) for lag in lags]
    return Links(pings, [seat for seat, lag in enumerate(lags) if lag and lag.slow])


def worth_telling(old: Links, new: Links) -> bool:
    """Pings always wobble; only a real change is sent."""
    if old.slow != new.slow or len(old.pings) != len(new.pings):
        return True
    return any(
        was != now if was is None or now is None else abs(was - now) > _PING_STEP_MS + was / 5
        for was, now in zip(old.pings, new.pings, strict=True)
    )
