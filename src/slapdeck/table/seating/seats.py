"""Which player is in which seat, and those who have none for now."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from slapdeck.engine.rules import MOST_SEATS
from slapdeck.protocol import ANIMALS, Level, Refusal
from slapdeck.table.bots.ladder import LADDER, Rival
from slapdeck.table.bots.matching import set_to_match
from slapdeck.table.bots.reactions import level_near
from slapdeck.table.seating.door import Door
from slapdeck.table.seating.members import Members
from slapdeck.table.seating.names import free_name, look_of, nickname
from slapdeck.table.seating.people import Member, Player
from slapdeck.table.watched import Changes, Watched

STAND_IN: Level = "medium"
MOST_RESTING = 32
MOST_WAITING = 16
_BOT_NAMES = ("Biscuit", "Pepper", "Ziggy", "Mango", "Pickle", "Waffle", "Noodle", "Sprout")
_OUR_NAMES = {*_BOT_NAMES, *(rival.name for rival in LADDER)}
_GIVEN = "#"
"""Begins the `person` of somebody whose device gave none."""


class Resting(NamedTuple):
    """A person who gave up their seat, and is the same player if they sit down again."""

    member: int
    player: Player


def is_meant(player: Player, name: str, person: str) -> bool:
    """A name is only a label. It is the last resort, for a program that says no more."""
    if person:
        return player.person == person
    return look_of(name) in map(look_of, (player.name, player.asked_for, player.own_name))


def untyped_name(player: int, name: str, bot: bool) -> str:
    """What a player is called while the table uses nicknames."""
    return name if bot and name in _OUR_NAMES else nickname(player)


def _known_by_animal(player: Player) -> bool:
    """They gave no name, and the host has given them none."""
    return not player.own_name and player.asked_for.lower() in ("", *ANIMALS)


class Seating(Watched):
    def __init__(self, changes: Changes) -> None:
        self.changes = changes
        self.members = Members(changes)
        self.door = Door(changes)
        self.players: tuple[Player, ...] = ()
        self.resting: tuple[Resting, ...] = ()
        self.last_player = 0
        self.nicknames = False

    # Finding

    def own_player(self, member: Member, seat: int) -> Player:
        if not (0 <= seat < len(self.players) and self.players[seat].member is member):
            raise Refusal("not_your_seat", "not_your_seat")
        return self.players[seat]

    def seat_of(self, player_id: int) -> int | None:
        return next((s for s, each in enumerate(self.players) if each.id == player_id), None)

    def players_of(self, member: Member) -> list[Player]:
        return [player for player in self.players if player.member is member]

    def everybody(self) -> list[Player]:
        waiting = (player for each in self.members.by_id.values() for player in each.waiting)
        return [*self.players, *waiting, *(each.player for each in self.resting)]

    def anybody_here(self) -> bool:
        """A person who plays or, at a table of bots, one who watches."""
        humans = [player.member for player in self.players if player.member]
        return any(member.present for member in humans or self.members.by_id.values())

    def queue(self) -> list[tuple[Member, Player]]:
        """Those who wait for a seat, from the first who came."""
        members = self.members.by_id.values()
        waiting = ((member, player) for member in members for player in member.waiting)
        return sorted(waiting, key=lambda each: each[1].ticket)

    def ready_to_join(self) -> list[tuple[Member, Player]]:
        """Those who wait for a seat and are here to take it."""
        return [(member, player) for member, player in self.queue() if member.present]

    # Players

    def _new_player(self, name: str, animal: str = "", bot: Level | None = None) -> Player:
        self.last_player += 1
        id, changes = self.last_player, self.changes
        return Player(name, id, animal, bot, asked_for=name, own_name=name, changes=changes)

    def new_bot(self, level: Level = STAND_IN) -> Player:
        names = [player.name for player in self.players]
        name = next((each for each in _BOT_NAMES if free_name(each, names) == each), "Robot")
        return self._new_player(name, bot=level)

    def player_for(
        self, member: Member, name: str, animal: str | None = None, person: str = ""
    ) -> Player:
        """The player who has been on this device before, or a new one. They have no seat."""
        known = (each.player for each in self.resting if each.member == member.id)
        if player := next((each for each in known if is_meant(each, name, person)), None):
            self.forget(player)
            if person and name and name != player.own_name:
                player.own_name = name
                self.rename(player, name)
            return player
        everybody = self.everybody()
        player = self._new_player(name, animal or "")
        taken = person.startswith(_GIVEN) or any(each.person == person for each in everybody)
        player.person = person if person and not taken else f"{_GIVEN}{player.id}"
        if not name:
            self._set_animal(player, animal or self._free_animal())
        elif self.nicknames:
            self.rename(player, name)
        return player

    def forget(self, player: Player) -> None:
        self.resting = tuple(each for each in self.resting if each.player is not player)

    def wait(self, member: Member, player: Player) -> None:
        """At the back of the queue. In a full one, the absent make way."""
        self.forget(player)
        player.ticket = 1 + max((each.ticket for _, each in self.queue()), default=0)
        player.animal = player.animal or self._free_animal()
        member.waiting += (player,)
        if len(devices := [each for each, _ in self.queue()]) > MOST_WAITING:
            longest = min(devices, key=lambda each: (each.present, each is member, each.left_at))
            self.stop_waiting(longest, longest.waiting[-1:])

    def leave_queue(self, member: Member, player: Player) -> None:
        member.waiting = tuple(each for each in member.waiting if each is not player)

    def rest(self, member: Member, player: Player) -> None:
        player.member = None
        self.resting = (*self.resting, Resting(member.id, player))[-MOST_RESTING:]

    def stop_waiting(self, member: Member, players: tuple[Player, ...]) -> None:
        for player in players:
            self.leave_queue(member, player)
            self.rest(member, player)

    def rename(self, player: Player, name: str) -> None:
        others = (each.name for each in self.players if each is not player)
        shown = untyped_name(player.id, name, bool(player.bot)) if self.nicknames else name
        player.name = free_name(shown, others)
        player.asked_for = name

    def use_nicknames(self, on: bool) -> None:
        if on != self.nicknames:
            self.nicknames = on
            for player in self.everybody():
                self.rename(player, player.asked_for)

    def give_animal(self, player: Player, animal: str) -> bool:
        """A bot gives its animal up; a person does not."""
        others = (each for each in self.players if each is not player)
        owner = next((each for each in others if each.animal == animal), None)
        if owner and not owner.bot:
            return False
        self._set_animal(player, animal)
        if owner:
            owner.animal = self._free_animal()
        return True

    def _set_animal(self, player: Player, animal: str) -> None:
        player.animal = animal
        if _known_by_animal(player):
            # In English: each device words it for itself.
            label = animal.capitalize()
            if player.member and player.member.name == player.asked_for:
                player.member.name = label
            self.rename(player, label)

    def _free_animal(self, avoid: str = "") -> str:
        taken = {player.animal for player in self.players}
        missed = [avoid, *(each.animal for each in self.everybody())]
        return min((each for each in ANIMALS if each not in taken), key=missed.count)

    def move_to(self, player: Player, member: Member) -> None:
        """They keep their keys and their edge, unless somebody else has those."""
        places = {each.place for each in self.players_of(member) if each is not player}
        if player.place in places:
            player.place = next(place for place in count() if place not in places)
        player.member, player.form.flipped_for = member, 0

    # Seats

    def check_room(self, member: Member) -> None:
        """On their device, and in the queue, where the absent make way."""
        waiting = sum(each.present or each is member for each, _ in self.queue())
        own = len(self.players_of(member)) + len(member.waiting)
        if own >= MOST_SEATS or waiting >= MOST_WAITING:
            raise Refusal("full", "full")

    @property
    def seats_left(self) -> int:
        """For people."""
        return MOST_SEATS - sum(not player.bot for player in self.players)

    def add_bot(self, level: Level, speeds: Sequence[int] | None = None) -> None:
        self._check_free_seat()
        bot = self.new_bot(level)
        if speeds is not None:
            set_to_match(bot, speeds)
        self.put(bot, None, len(self.players))

    def add_rival(self, rival: Rival) -> None:
        self._check_free_seat()
        bot = self._new_player(rival.name, rival.animal, level_near(rival.ms))
        bot.rival = rival.animal
        self.put(bot, None, len(self.players))

    def _check_free_seat(self) -> None:
        if len(self.players) >= MOST_SEATS:
            raise Refusal("full", "full")

    def seat_person(self, member: Member, player: Player) -> None:
        """Between games: in a new seat, or the last bot's when there is none."""
        seat = len(self.players)
        if seat >= MOST_SEATS:
            seat = max(seat for seat, each in enumerate(self.players) if each.bot)
        self.put(player, member, seat)

    def seat_the_waiting(self) -> None:
        for member, player in self.ready_to_join()[: self.seats_left]:
            self.leave_queue(member, player)
            self.seat_person(member, player)

    def put(self, player: Player, member: Member | None, seat: int) -> None:
        """In a seat, in place of whoever has it, or in a new one after the last."""
        before = self.players[seat] if seat < len(self.players) else None
        if before and before.member:
            self.rest(before.member, before)
        wish, player.animal, player.games_in_a_row = player.animal, "", 0
        self.players = (*self.players[:seat], player, *self.players[seat + 1 :])
        self.rename(player, player.asked_for)
        if not (wish and self.give_animal(player, wish)):
            self._set_animal(player, self._free_animal(before.animal if before else ""))
        if member:
            self.move_to(player, member)

    def take_out(self, player: Player) -> None:
        """Between games, when the seat can go with them."""
        self.players = tuple(each for each in self.players if each is not player)
        if player.member:
            self.rest(player.member, player)
