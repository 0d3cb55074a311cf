"""The line at the top, and the keys at the bottom."""

from collections.abc import Sequence

from rich.text import Text

from slapdeck.terminal.command_keys import Command
from slapdeck.terminal.drawing import colours
from slapdeck.terminal.drawing.canvas import Canvas, fitted, flowed, wrapped
from slapdeck.terminal.keys import label_of, legend_of
from slapdeck.terminal.state import ScreenState
from slapdeck.terminal.views.seats import ping_of
from slapdeck.terminal.wording import clock_face
from slapdeck.text import t, tc, tn

_HURRY_SECONDS = 30


def draw_title(canvas: Canvas, state: ScreenState) -> None:
    if state.phase is None:
        return
    title = Text(state.table.rules.title, colours.STRONG)
    statuses = _statuses(state)
    # The least pressing come first, and give way.
    room = max(canvas.width - title.cell_len - 4, canvas.width * 5 // 8)
    while (status := Text(" · ", colours.MUTED).join(statuses)).cell_len > room:
        del statuses[0]
    canvas.right(canvas.width - 1, 0, status)
    alarm = alarm_lines(state, canvas.width)
    for y, line in enumerate(alarm):
        canvas.write(1, y, f" {line.plain} ", colours.banner())
    if not alarm:
        width = canvas.width - status.cell_len - 4
        branded = Text.assemble(("Slapdeck  ", colours.KEY), title)
        canvas.write(1, 0, branded if branded.cell_len <= width else fitted(title, width))


def alarm_lines(state: ScreenState, width: int) -> list[Text]:
    """They take the title's place."""
    alarm = state.phase and _alarm(state)
    return wrapped(alarm, width - 4) if alarm else []


def _alarm(state: ScreenState) -> str:
    if not state.session.heard:
        return t("Connection lost. Reconnecting…")
    if state.notice:
        return state.notice
    if set(state.last_pings.slow) & set(state.session.seats):
        return t("Your link is too slow for fair races.")
    if state.is_host and not state.table.saving:
        return t("The server is not saving this game.")
    return ""


def _statuses(state: ScreenState) -> list[Text]:
    match_to = state.table.rules.settings.match_to
    shown = []
    if state.invitation:
        shown.append(Text(state.table.code))
        if state.session.seats and (ping := ping_of(state, state.session.seats[0])):
            shown.append(Text(ping))
    if state.table.options.hints:
        shown.append(Text(t("hints on")))
    if match_to > 1:
        # Translators: the first player to win this many games wins the match. Keep it short.
        shown.append(Text(t("first to {games}", games=match_to)))
    if state.play and (slaps := state.play.slaps_left):
        shown.append(Text(tn("{count} slap left", "{count} slaps left", slaps), colours.KEY))
    if (seconds := state.seconds_left) is not None:
        style = colours.BAD if seconds <= _HURRY_SECONDS else colours.KEY
        shown.append(Text(t("{time} left", time=clock_face(seconds)), style))
    return shown


def key_lines(
    state: ScreenState, commands: Sequence[Command], width: int, reading: bool
) -> list[Text]:
    if reading:
        shown = [
            ("↑ ↓", tc("key legend", "scroll")),
            (label_of("escape"), tc("key legend", "back")),
        ]
    else:
        shown = _playing_keys(state)
        shown += [(label_of(one.key), one.label) for one in commands if one.label]
        if seats := [one.key for one in commands if not one.label]:
            shown.append((" ".join(seats), tc("key legend", "take a bot’s seat")))
        shown.append(("↑ ↓" if state.phase == "lobby" else "?", tc("key legend", "rules")))
    shown.append((label_of("ctrl+c"), tc("key legend", "quit")))
    items = [Text.assemble((key, colours.KEY), f" {label}") for key, label in shown]
    return flowed(items, width, "   ")


def _playing_keys(state: ScreenState) -> list[tuple[str, str]]:
    """Players who share the keyboard find their keys on their seats."""
    pairs = list(state.keys.values())
    if not state.play or state.play.paused or len(pairs) != 1:
        return []
    flip, slap = legend_of(pairs[0])
    return [flip, slap] if state.table.rules.patterns else [flip]
