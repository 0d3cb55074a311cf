"""A device's hello: it is known, becomes a member, or is kept out until it is let in."""

from random import Random

from msgspec.structs import replace

from slapdeck import protocol as m
from slapdeck.table.bots.ladder import rival_called
from slapdeck.table.seating.door import Outsider
from slapdeck.table.seating.members import device_name, hash_of
from slapdeck.table.seating.names import clean_name
from slapdeck.table.seating.people import Member
from slapdeck.table.seating.seats import Seating

_PLAYMATE: dict[m.Age, m.Level] = {"little": "kid", "big": "easy", "grown_up": "medium"}
"""For somebody who was marked with an age, and has nobody to play with."""


def open_table(seating: Seating, new: m.NewTable, rng: Random, now: float) -> str:
    """Gives the host's token."""
    token = new_token(rng)
    host = _add_member(seating, token, m.Hello(), now)
    for each in new.players or [m.NewPlayer(new.name or "")]:
        player = seating.player_for(host, clean_name(each.name), each.animal, each.person)
        player.age = each.age
        seating.seat_person(host, player)
    host.name = seating.players[0].asked_for
    if new.rival is not None:
        seating.add_rival(rival_called(new.rival))
    for level in new.bots:
        seating.add_bot(level, new.match_me)
    if len(seating.players) == 1 and (age := seating.players[0].age):
        seating.add_bot(_PLAYMATE[age])
    return token


def arrive(
    seating: Seating,
    hello: m.Hello,
    browser: str | None,
    at_the_computer: bool,
    rng: Random,
    now: float,
) -> tuple[int, m.Welcome | m.Bye]:
    """The device's id, and its answer."""
    door = seating.door
    if member := seating.members.find(hello.token):
        return member.id, m.Welcome(member.id, None)
    # With the owner gone, a locked table would have nobody to ask.
    locked = door.locked and not (at_the_computer and seating.members.owner_has_gone)
    outsider = door.find(hello.token, browser)
    if outsider and (outsider.removed or locked):
        if hello.ask and not outsider.removed:
            outsider = replace(outsider, name=device_name(outsider.id, hello.name, hello.screen))
        return outsider.id, door.answer(outsider, hello.ask, None, now)
    token = new_token(rng)
    if not locked:
        member = _add_member(seating, token, hello, now)
        if outsider:
            door.forget(outsider)
        return member.id, m.Welcome(member.id, token)
    if not hello.ask:
        raise m.Refusal("locked", "locked")
    id = seating.members.new_id()
    outsider = Outsider(id, hash_of(token), device_name(id, hello.name, hello.screen), hello.screen)
    return id, door.answer(outsider, True, token, now)


def answer_the_door(seating: Seating, judge: Member, message: m.DoorMessage, now: float) -> None:
    if judge.id not in seating.members.doorkeepers():
        raise m.Refusal("not_host", "not_host")
    outsider = seating.door.with_id(message.member)
    if isinstance(message, m.TurnAway):
        if outsider:
            seating.door.turn_away(outsider, now)
        return
    if outsider is None:
        raise m.Refusal("not_now", "not_asking")
    id, name, screen = outsider.id, outsider.name, outsider.screen
    seating.members.add(id, outsider.token_hash, name, screen, seating.players, now)
    seating.door.forget(outsider)


def new_token(rng: Random) -> str:
    return f"{rng.getrandbits(160):040x}"


def _add_member(seating: Seating, token: str, hello: m.Hello, now: float) -> Member:
    id = seating.members.new_id()
    name = device_name(id, hello.name, hello.screen)
    return seating.members.add(id, hash_of(token), name, hello.screen, seating.players, now)
