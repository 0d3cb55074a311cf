"""What guests may ask of a party. Each request is checked before anything changes."""

from slapdeck import protocol as m
from slapdeck.engine.errors import SlapdeckError
from slapdeck.party.guests import Guest
from slapdeck.party.plan import settings_from
from slapdeck.party.programme import Programme
from slapdeck.protocol import Refusal
from slapdeck.table.seating.names import clean_name
from slapdeck.text import replies

FEWEST_PLAYERS = 2
REMOVED = replies.bye("removed", "bye.party_removed")
_HOSTS_ONLY = (
    m.Start, m.Pause, m.Resume, m.Skip, m.ToLobby, m.SetParty, m.Lock, m.Remove, m.LetIn,
    m.MakeHost, m.BeScreen,
)  # fmt: skip


def request(programme: Programme, guest: Guest, message: m.ClientMessage, now: float) -> None:
    guests = programme.guests
    if isinstance(message, m.Sit):
        _join(programme, guest, message)
    elif isinstance(message, m.Stand):
        guest.playing = False
    elif not isinstance(message, _HOSTS_ONLY):
        raise Refusal("bad_message", "not_at_a_party")
    elif guest.id in guests.hosts():
        _about_guests(programme, guest, message)
        _about_the_programme(programme, message, now)
    elif isinstance(message, m.Resume) and guest.playing and guests.hostless_from() <= now:
        _about_the_programme(programme, message, now)
    else:
        raise Refusal("not_host", "not_host")


def _join(programme: Programme, guest: Guest, message: m.Sit) -> None:
    guests = programme.guests
    if guest.screen:
        raise Refusal("not_now", "screen_has_no_seat")
    if guests.locked and not (guest.name or guest.host):
        raise Refusal("locked", "party_locked")
    guests.join(guest, clean_name(message.name), message.animal, programme.settings.nicknames)


def _about_guests(programme: Programme, host: Guest, message: m.ClientMessage) -> None:
    guests = programme.guests
    match message:
        case m.BeScreen(screen):
            if programme.stage != "lobby":
                raise Refusal("not_now", "party_begun")
            # A screen may have been a host only for being on the server's computer.
            host.screen, host.playing, host.host = screen, host.playing and not screen, True
        case m.Lock(locked):
            guests.locked = locked
        case m.Remove(member=member):
            guest = guests.named(member)
            if guest is host:
                raise Refusal("not_now", "own_device")
            if guest.browser == host.browser:
                guest.browser = None
            guest.removed, guest.host, guest.connected = True, False, False
            programme.outbox.send(guest.id, REMOVED)
        case m.LetIn(member):
            if (guest := guests.named(member)).playing:
                guests.check_room(guest)
            guest.removed = False
        case m.MakeHost(member):
            if not guests.named(member).connected:
                raise Refusal("not_now", "device_away")
            guests.named(member).host = True


def _about_the_programme(programme: Programme, message: m.ClientMessage, now: float) -> None:
    """What has been done already, as by a double tap, is passed over without a word."""
    match message:
        case m.Start() if programme.stage == "lobby":
            if len(programme.guests.players) < FEWEST_PLAYERS:
                raise Refusal("not_now", "party_too_few")
            programme.start(now)
        case m.Pause() if programme.under_way:
            programme.pause("host", now)
        case m.Resume() if programme.paused:
            programme.resume(now)
        case m.Skip(step) if step == programme.step and programme.under_way:
            if not programme.unsaved:
                programme.move_on(now)
        case m.ToLobby() if programme.stage != "lobby":
            programme.enter("lobby", now)
        case m.SetParty(party):
            _change(programme, party)


def _change(programme: Programme, new: m.NewParty) -> None:
    if programme.stage != "lobby":
        raise Refusal("not_now", "party_begun")
    try:
        programme.settings = settings_from(new, programme.settings.rules)
    except SlapdeckError as error:
        raise Refusal("bad_rules", error) from None
    programme.guests.name_everybody(new.nicknames)
