"""What any member may ask of a table. Each request is checked before anything changes."""

from slapdeck import protocol as m
from slapdeck.protocol import Refusal
from slapdeck.table.match import Match
from slapdeck.table.seating.members import device_name
from slapdeck.table.seating.names import clean_name
from slapdeck.table.seating.people import Member, Player
from slapdeck.table.seating.seats import Seating, is_meant

MOST_HOLDERS = 32
"""Once seats have changed hands so often in one game, no more are taken over."""


def from_anybody(match: Match, member: Member, message: m.SeatingMessage) -> None:
    seating = match.seating
    match message:
        case m.Sit():
            _sit(match, member, message)
        case m.Stand():
            if player := player_named(seating, message):
                match.vacate(_own(member, player))
            else:
                seating.stop_waiting(member, member.waiting)
        case m.Rename():
            player = _player_in_care(seating, member, message)
            seating.rename(player, _name(message.name))
            if player.member is member:
                player.own_name = player.asked_for
            if player.member and seating.players_of(player.member)[0] is player:
                player.member.name = player.asked_for
        case m.SetAnimal(animal=animal):
            if not seating.give_animal(_player_in_care(seating, member, message), animal):
                raise Refusal("not_now", "animal_taken")
        case m.Follow(screen):
            if screen is not None and not seating.members.named(screen).screen:
                raise Refusal("bad_message", "not_a_screen")
            member.follows = screen
        case m.BeScreen(screen):
            _be_screen(match, member, screen)


def between_games(match: Match, why_not: str) -> None:
    if match.phase == "playing":
        raise Refusal("not_now", why_not)


def player_named(seating: Seating, message: m.AboutPlayer) -> Player | None:
    """By their seat or by their id. From here on, a request knows only the player."""
    seat = message.seat
    if message.player is not None:
        if seat is not None:
            raise Refusal("bad_message", "seat_or_player")
        if (seat := seating.seat_of(message.player)) is None:
            raise Refusal("not_now", "player_left")
    if seat is not None and not 0 <= seat < len(seating.players):
        raise Refusal("bad_message", "no_such_seat")
    return None if seat is None else seating.players[seat]


def player_needed(seating: Seating, message: m.AboutPlayer) -> Player:
    if player := player_named(seating, message):
        return player
    raise Refusal("bad_message", "seat_or_player")


def _own(member: Member, player: Player) -> Player:
    if player.member is not member:
        raise Refusal("not_your_seat", "not_your_seat")
    return player


def _player_in_care(seating: Seating, member: Member, message: m.AboutPlayer) -> Player:
    player = player_needed(seating, message)
    return player if member.id == seating.members.owner else _own(member, player)


def _name(typed: str) -> str:
    if name := clean_name(typed):
        return name
    raise Refusal("bad_message", "no_name")


def _sit(match: Match, member: Member, message: m.Sit) -> None:
    seating, person = match.seating, message.person
    name = clean_name(message.name) if person else _name(message.name)
    if member.screen:
        raise Refusal("not_now", "screen_has_no_seat")
    first = not (seating.players_of(member) or member.waiting)
    if (before := player_named(seating, message)) is None:
        seating.check_room(member)
        player = seating.player_for(member, name, message.animal, person)
        if match.phase == "playing" or not seating.seats_left:
            seating.wait(member, player)
        else:
            seating.seat_person(member, player)
    else:
        _check_gives_way(match, before, member, person)
        seating.stop_waiting(member, tuple(p for p in member.waiting if is_meant(p, name, person)))
        player = seating.player_for(member, name, message.animal, person)
        if not before.bot:
            player.place = before.place
        seating.put(player, member, seating.players.index(before))
    if first or seating.players_of(member)[:1] == [player]:
        member.name = player.asked_for


def _check_gives_way(match: Match, player: Player, member: Member, person: str) -> None:
    """A bot gives way to anybody, and a person to somebody else on their own device."""
    if not (player.bot or (person and player.member is member)):
        raise Refusal("not_your_seat", "seat_taken")
    if match.referee and len(match.referee.board.scorer.deal.holders) >= MOST_HOLDERS:
        raise Refusal("not_now", "too_many_takeovers")


def _be_screen(match: Match, member: Member, screen: bool) -> None:
    seating = match.seating
    if screen:
        seating.stop_waiting(member, member.waiting)
        for player in seating.players_of(member):
            match.vacate(player)
    elif member.only_a_screen and seating.door.locked and member.id != seating.members.owner:
        raise Refusal("locked", "locked")
    else:
        seating.members.unfollow(member)
        member.only_a_screen = False
    member.screen, member.follows, member.claims = screen, None, None
    member.name = device_name(member.id, None, screen)
