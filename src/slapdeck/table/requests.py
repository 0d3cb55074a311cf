"""What members and the host may ask of a table. Each request is checked before anything changes."""

from msgspec.structs import replace

from slapdeck.engine.errors import SlapdeckError
from slapdeck.engine.rules_reader import read_playable_rules
from slapdeck.table import messages as m
from slapdeck.table.handicaps import even_out
from slapdeck.table.match import Match
from slapdeck.table.messages import Refusal
from slapdeck.table.options import changed
from slapdeck.table.seats import Member, clean_name


def from_anybody(
    match: Match, member: Member, is_host: bool, message: m.SeatingMessage | m.Start, now: float
) -> None:
    seating = match.seating
    match message:
        case m.Sit():
            _sit(match, member, _name(message.name), message.seat)
        case m.Stand(seat=int(seat)):
            seating.own_player(member, seat)
            _vacate(match, seat)
        case m.Stand():
            member.waiting.clear()
        case m.Rename(seat, name):
            player = seating.player_at(seat) if is_host else seating.own_player(member, seat)
            player.name = seating.free_name(_name(name), player)
            if player.member and seating.seats_of(player.member)[0] == seat:
                player.member.name = player.name
        case m.Follow(screen):
            if screen is not None and not seating.member_by_id(screen).screen:
                raise Refusal("bad_message", "That device is not a big screen.")
            member.follows = screen
        case m.Start():
            _between_games(match, "A game is already being played.")
            if not (is_host or (match.phase == "over" and seating.seats_of(member))):
                raise Refusal("not_host", "Only the host can deal.")
            match.deal(now)


def from_host(match: Match, host: Member, message: m.HostMessage, now: float) -> None:
    seating = match.seating
    match message:
        case m.AddBot(level):
            _between_games(match, "Bots are added between games.")
            seating.add_bot(level)
        case m.Remove():
            _remove(match, host, message)
        case m.HandSeat(seat, member):
            _hand_seat(match, seat, seating.member_by_id(member))
        case m.SetRules():
            _set_rules(match, message)
        case m.SetOptions():
            _set_options(match, message)
        case m.SetHandicap(seat, ms):
            seating.player_at(seat).handicap = ms
            match.set_options(replace(match.options, even_out=False))
        case m.Lock(locked):
            seating.locked = locked
        case m.Pause() | m.Resume():
            _pause_or_resume(match, isinstance(message, m.Pause), now)
        case m.ToLobby():
            if match.phase == "lobby":
                raise Refusal("not_now", "This is the lobby already.")
            match.to_lobby(now)


def _between_games(match: Match, why_not: str) -> None:
    if match.phase == "playing":
        raise Refusal("not_now", why_not)


def _name(typed: str) -> str:
    if name := clean_name(typed):
        return name
    raise Refusal("bad_message", "Type a name.")


def _sit(match: Match, member: Member, name: str, seat: int | None) -> None:
    seating = match.seating
    if member.screen:
        raise Refusal("not_now", "A big screen holds no seat.")
    first = not (seating.seats_of(member) or member.waiting)
    if seat is not None:
        if not seating.player_at(seat).bot:
            raise Refusal("not_your_seat", "Somebody is playing in that seat.")
        if name in member.waiting:
            member.waiting.remove(name)
        seating.hand_over(seating.players[seat], member, name)
    else:
        seating.check_room()
        if match.phase == "playing":
            member.waiting.append(name)
        else:
            seating.seat_person(member, name)
    if first:
        member.name = name


def _vacate(match: Match, seat: int) -> None:
    """In a game the cards stay, and a bot plays them."""
    if match.phase == "playing":
        match.seating.hand_over(match.seating.players[seat], None)
        return
    del match.seating.players[seat]
    if match.dealer is not None and match.dealer >= seat:
        match.dealer = (match.dealer - 1) % max(1, len(match.seating.players))
    if (chosen := match.options.dealer) is not None and chosen >= seat:
        match.set_options(replace(match.options, dealer=chosen - 1 if chosen > seat else None))


def _remove(match: Match, host: Member, message: m.Remove) -> None:
    seating = match.seating
    if message.seat is not None and message.member is None:
        member = seating.player_at(message.seat).member
        if member is None:
            _between_games(match, "A bot can be removed between games.")
        _vacate(match, message.seat)
        if member and member is not host and not seating.seats_of(member):
            _send_away(match, member, host)
    elif message.member is not None and message.seat is None:
        member = seating.member_by_id(message.member)
        if member is host:
            raise Refusal("not_now", "You cannot remove your own device.")
        for seat in reversed(seating.seats_of(member)):
            _vacate(match, seat)
        _send_away(match, member, host)
    else:
        raise Refusal("bad_message", "Name either a seat or a member to remove.")


def _send_away(match: Match, member: Member, host: Member) -> None:
    if match.seating.owner == member.id:
        match.seating.owner = host.id
    match.seating.forget(member)
    match.mail.append((member.id, m.Bye("removed", "The host has removed you from this table.")))


def _hand_seat(match: Match, seat: int, to: Member) -> None:
    seating = match.seating
    player = seating.player_at(seat)
    if to.screen:
        raise Refusal("not_now", "A big screen holds no seat.")
    if not seating.seats_of(to):
        del to.waiting[:1]
    if player.bot:
        seating.hand_over(player, to, to.name)
    else:
        # The same person on another device: the name and the handicap stay.
        player.member, player.flipped_for = to, 0


def _set_rules(match: Match, message: m.SetRules) -> None:
    _between_games(match, "The rules are fixed until the game ends.")
    try:
        rules = read_playable_rules(message.rules)
    except SlapdeckError as error:
        raise Refusal("bad_rules", str(error)) from None
    if (rules.base, rules.match_to) != (match.rules.base, match.rules.match_to):
        match.clear_score()
    match.rules = rules


def _set_options(match: Match, message: m.SetOptions) -> None:
    old, players = match.options, match.seating.players
    try:
        new = changed(old, message.options)
    except SlapdeckError as error:
        raise Refusal("bad_message", str(error)) from None
    match.set_options(new)
    if new.even_out and not old.even_out:
        even_out(players)
    elif old.even_out and not new.even_out:
        for player in players:
            player.handicap = 0
    if new.dealer != old.dealer and match.phase == "lobby":
        match.dealer = None


def _pause_or_resume(match: Match, pause: bool, now: float) -> None:
    if match.referee is None:
        raise Refusal("not_now", "No game is being played.")
    if pause:
        match.referee.pause("host", now)
    elif match.referee.board.pause_wanted:
        match.referee.resume(now)
    else:
        raise Refusal("not_now", "The game is not paused.")
