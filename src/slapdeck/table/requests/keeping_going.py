"""Dealing, pausing and resuming: all that somebody who stands in for the host may do."""

from slapdeck import protocol as m
from slapdeck.protocol import Refusal
from slapdeck.table.match import Match
from slapdeck.table.requests.anybody import between_games
from slapdeck.table.seating.people import Member


def start(
    match: Match, member: Member, is_owner: bool, is_host: bool, message: m.Start, now: float
) -> None:
    if is_owner and match.phase == "playing" and message.game == match.game_id:
        match.to_lobby(now)
    between_games(match, "already_playing")
    if not (is_host or (match.phase == "over" and match.seating.players_of(member))):
        raise Refusal("not_host", "host_deals")
    match.deal(now, message.without)


def pause_or_resume(match: Match, pause: bool, now: float) -> None:
    if match.referee is None:
        raise Refusal("not_now", "no_game")
    if pause:
        match.referee.pause("host", now)
    elif match.referee.board.pause_wanted:
        match.referee.resume(now)
    else:
        raise Refusal("not_now", "not_paused")
