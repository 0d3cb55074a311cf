"""What the other keys do at this moment. The key bar shows these, and the app obeys them."""

from collections.abc import Sequence
from typing import NamedTuple

from slapdeck.engine.rules import MOST_SEATS, PRESETS
from slapdeck.protocol import (
    AddBot,
    ClientMessage,
    Pause,
    Remove,
    Resume,
    SetOptions,
    SetRules,
    Sit,
    Stand,
    Start,
    ToLobby,
)
from slapdeck.protocol.options import PACE_MS
from slapdeck.terminal.state import ScreenState
from slapdeck.text import tc


class Command(NamedTuple):
    key: str
    label: str
    """Empty for a key that is shown somewhere else."""
    messages: Sequence[ClientMessage]


def commands_for(state: ScreenState, names: Sequence[str]) -> list[Command]:
    """`names` are the people at this keyboard. No key here is one that flips or slaps."""
    if state.phase is None or not state.session.online:
        return []
    by_phase = {"lobby": _in_lobby, "playing": _in_play, "over": _after_game}
    in_phase = by_phase.get(state.table.phase)
    return in_phase(state) + _seating(state, names) if in_phase else []


def _in_lobby(state: ScreenState) -> list[Command]:
    if not state.is_host:
        return []
    table = state.table
    deal = Command("enter", tc("key legend", "deal"), [Start(game=table.game)])
    if not state.is_owner:
        return [deal]
    settings = table.rules.settings
    length = {"time_limit": settings.time_limit, "match_to": settings.match_to}
    game = {"base": _next(list(PRESETS), settings.base), **length}
    pace = _next(list(PACE_MS), table.options.pace)
    commands = [
        deal,
        # Translators: the key changes to the next kind of game.
        Command("g", tc("key legend", "game"), [SetRules(game)]),
        Command("e", tc("key legend", "pace"), [SetOptions({"pace": pace})]),
        _hints(state),
    ]
    if len(table.seats) < MOST_SEATS:
        commands.append(Command("b", tc("key legend", "add bot"), [AddBot("medium")]))
    if bots := _bot_seats(state):
        commands.append(
            Command(
                "x",
                tc("key legend", "remove bot"),
                [Remove(player=state.table.seats[bots[-1]].player)],
            )
        )
    return commands


def _in_play(state: ScreenState) -> list[Command]:
    if not state.is_host or not state.play:
        return []
    game = state.table.game
    if not state.play.paused:
        pause = Command("escape", tc("key legend", "pause"), [Pause(game=game)])
        return [pause, _hints(state)] if state.is_owner else [pause]
    resume = Command("escape", tc("key legend", "resume"), [Resume(game=game)])
    end = Command("o", tc("key legend", "end game"), [ToLobby(game=game)])
    return [resume, _hints(state), end] if state.is_owner else [resume]


def _after_game(state: ScreenState) -> list[Command]:
    commands = []
    if state.session.seats or state.is_host:
        result = state.table.result
        label = (
            tc("key legend", "next game")
            if result and not result.match_winners
            else tc("key legend", "rematch")
        )
        commands.append(Command("enter", label, [Start(game=state.table.game)]))
    if state.is_owner:
        commands.append(Command("o", tc("key legend", "lobby"), [ToLobby(game=state.table.game)]))
    return commands


def _seating(state: ScreenState, names: Sequence[str]) -> list[Command]:
    seats = state.session.seats
    if state.waiting:
        return [Command("w", tc("key legend", "just watch"), [Stand()])]
    if seats:
        if state.phase == "playing" or state.invitation is None:
            return []
        return [
            Command(
                "w",
                tc("key legend", "just watch"),
                [Stand(player=state.table.seats[seat].player) for seat in reversed(seats)],
            )
        ]
    label = (
        tc("key legend", "join the next deal")
        if state.phase == "playing"
        else tc("key legend", "sit down")
    )
    take_over = [
        Command(
            str(seat + 1), "", [Sit(names[0], once=True, player=state.table.seats[seat].player)]
        )
        for seat in _bot_seats(state)
    ]
    sit = [Sit(name, once=names.count(name) == 1) for name in names]
    return [Command("j", label, sit), *take_over]


def _hints(state: ScreenState) -> Command:
    on = state.table.options.hints
    return Command(
        "h",
        tc("key legend", "no hints") if on else tc("key legend", "hints"),
        [SetOptions({"hints": not on})],
    )


def _bot_seats(state: ScreenState) -> list[int]:
    return [number for number, seat in enumerate(state.table.seats) if seat.bot]


def _next(choices: list[str], current: str) -> str:
    return choices[(choices.index(current) + 1) % len(choices) if current in choices else 0]
