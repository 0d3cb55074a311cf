"""What only a table's owner may ask of it. Each request is checked before anything changes."""

from msgspec.structs import replace

from slapdeck import protocol as m
from slapdeck.engine.errors import SlapdeckError
from slapdeck.engine.reading.rules import read_playable_rules
from slapdeck.protocol import Refusal
from slapdeck.protocol.options import changed
from slapdeck.table.match import Match
from slapdeck.table.refereeing.handicaps import even_out
from slapdeck.table.requests.anybody import between_games, player_named, player_needed
from slapdeck.table.score import Score
from slapdeck.table.seating.door import Outsider
from slapdeck.table.seating.people import Member
from slapdeck.table.seating.seats import Seating
from slapdeck.text import replies


def from_owner(match: Match, owner: Member, message: m.OwnersMessage, now: float) -> None:
    if isinstance(message, m.PeopleMessage):
        _about_people(match, owner, message)
        return
    match message:
        case m.SetRules():
            _set_rules(match, message)
        case m.SetOptions():
            _set_options(match, message)
        case m.ClearScore():
            between_games(match, "score_in_game")
            match.score = Score()
        case m.ToLobby():
            if match.phase == "lobby":
                raise Refusal("not_now", "in_lobby")
            match.to_lobby(now)


def _about_people(match: Match, owner: Member, message: m.PeopleMessage) -> None:
    seating = match.seating
    match message:
        case m.AddBot(level):
            between_games(match, "add_bot_in_game")
            seating.add_bot(level)
        case m.Remove():
            _remove(match, owner, message)
        case m.HandSeat():
            _hand_seat(seating, owner, message)
        case m.SetHandicap():
            player_needed(seating, message).handicap = message.ms
            match.set_options(replace(match.options, even_out=False))
        case m.Reorder() | m.ShuffleSeats():
            _reorder(match, message)
        case m.MakeHost(member):
            if not seating.members.named(member).present:
                raise Refusal("not_now", "device_away")
            seating.members.owner = member
        case m.Lock(locked):
            seating.door.locked = locked


def _remove(match: Match, owner: Member, message: m.Remove) -> None:
    seating = match.seating
    if message.member is None:
        player = player_needed(seating, message)
        member = player.member
        if member is None:
            between_games(match, "remove_bot_in_game")
        if member and member is not owner and seating.players_of(member) == [player]:
            _send_away(match, member, owner)
        else:
            match.vacate(player)
            seating.forget(player)
    elif player_named(seating, message) is None:
        member = seating.members.named(message.member)
        if member is owner:
            raise Refusal("not_now", "own_device")
        _send_away(match, member, owner)
    else:
        raise Refusal("bad_message", "seat_or_member")


def _send_away(match: Match, member: Member, owner: Member) -> None:
    """With the browser's other tabs, but for those in which somebody else is playing."""
    seating = match.seating
    browser = None if member.browser == owner.browser else member.browser
    idle_tabs = [
        each
        for each in seating.members.by_id.values()
        if browser and each.browser == browser
        if each is not member and not seating.players_of(each)
    ]
    for player in seating.players_of(member):
        match.vacate(player)
    for tab in (member, *idle_tabs):
        seating.stop_waiting(tab, tab.waiting)
        seating.members.forget(tab)
        match.outbox.send(tab.id, replies.bye("removed"))
    id, token_hash, name, screen = member.id, member.token_hash, member.name, member.screen
    seating.door.keep_out(Outsider(id, token_hash, name, screen, removed=True, browser=browser))


def _hand_seat(seating: Seating, owner: Member, message: m.HandSeat) -> None:
    player, to = player_needed(seating, message), seating.members.named(message.member)
    if to.screen:
        raise Refusal("not_now", "screen_has_no_seat")
    first_here = not seating.players_of(to)
    waited = to.waiting[0] if first_here and to.waiting else None
    if waited:
        seating.stop_waiting(to, (waited,))
    if player.bot:
        name, person = (waited.own_name, waited.person) if waited else (to.name, "")
        seating.put(seating.player_for(to, name, person=person), to, seating.players.index(player))
        return
    # The same person on another device, so the role goes with the host's last seat.
    if seating.players_of(owner) == [player]:
        seating.members.owner = to.id
    if first_here:
        to.name, player.place = player.asked_for, 0
    seating.move_to(player, to)


def _reorder(match: Match, message: m.Reorder | m.ShuffleSeats) -> None:
    between_games(match, "seats_in_game")
    players = match.seating.players
    if isinstance(message, m.ShuffleSeats):
        match.shuffle_seats()
    elif sorted(message.players) == sorted(player.id for player in players):
        match.reseat(sorted(players, key=lambda player: message.players.index(player.id)))
    else:
        raise Refusal("not_now", "seats_changed")


def _set_rules(match: Match, message: m.SetRules) -> None:
    between_games(match, "rules_in_game")
    try:
        match.rules = read_playable_rules(message.rules)
    except SlapdeckError as error:
        raise Refusal("bad_rules", error) from None


def _set_options(match: Match, message: m.SetOptions) -> None:
    old, players = match.options, match.seating.players
    try:
        new = changed(old, message.options)
    except SlapdeckError as error:
        raise Refusal("bad_message", error) from None
    match.set_options(new)
    if new.even_out and not old.even_out:
        even_out(players)
    elif old.even_out and not new.even_out:
        for player in players:
            player.handicap = 0
    if new.dealer != old.dealer and match.phase == "lobby":
        match.dealer = None
