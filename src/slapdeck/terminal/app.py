"""The screen and the keyboard, for a table in this process or on a server."""

import os
from collections.abc import Callable, Sequence
from functools import partial

from rich.text import Text
from textual import events
from textual.app import App, ComposeResult
from textual.containers import Horizontal

from slapdeck.client.connection import Connection, DeviceClock
from slapdeck.client.session import Session
from slapdeck.engine.errors import SlapdeckError
from slapdeck.protocol import Flip, Hidden, Pause, Play, Slap, TableView, Welcome
from slapdeck.terminal.command_keys import commands_for
from slapdeck.terminal.drawing import colours
from slapdeck.terminal.drawing.canvas import Canvas
from slapdeck.terminal.drawing.widgets import Painted, RulesPanel
from slapdeck.terminal.held_keys import HeldKeys
from slapdeck.terminal.keys import plain_key
from slapdeck.terminal.state import ScreenState
from slapdeck.terminal.views.bars import alarm_lines, draw_title, key_lines
from slapdeck.terminal.views.ending import draw_ending
from slapdeck.terminal.views.game import draw_game
from slapdeck.terminal.views.lobby import draw_lobby, rules_text

_TICK_SECONDS = 0.1


class TableApp(App[SlapdeckError]):
    """Returns the error that ended it, if the player did not."""

    TITLE = "Slapdeck"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    CSS = f"""
    Screen {{ background: {colours.FELT}; color: {colours.CREAM}; overflow: hidden; }}
    #title, #keys {{ height: 1; }}
    Horizontal, #board {{ width: 1fr; height: 1fr; }}
    RulesPanel {{
        display: none;
        width: 1fr;
        padding: 1 2;
        background: {colours.FELT_LIGHT} 40%;
        scrollbar-size-vertical: 1;
        scrollbar-color: {colours.SUN};
        scrollbar-background: {colours.FELT_DARK};
    }}
    RulesPanel Static {{ max-width: 90; padding-right: 1; }}
    """

    def __init__(
        self,
        connection: Connection,
        clock: DeviceClock,
        names: Sequence[str],
        invitation: str | None = None,
    ) -> None:
        # An empty NO_COLOR asks for nothing, but Textual would obey it.
        if os.environ.get("NO_COLOR") == "":
            del os.environ["NO_COLOR"]
        # Without the terminal's own colours, Textual would answer NO_COLOR with shades of grey.
        super().__init__(ansi_color="NO_COLOR" in os.environ)
        self.session = Session(connection, clock, after_input=self._after_slaps)
        self.state = ScreenState(self.session, invitation)
        self._names = names
        self._held = HeldKeys(clock, after_input=self.call_later)
        self._reading = False
        self._painted: Play | None = None
        self._clocks: object = None
        self._title_bar = Painted(self._paint_title, colours.BAR, id="title")
        self._board = Painted(self._paint_board, colours.TABLE, id="board")
        self._key_bar = Painted(self._paint_keys, colours.BAR, id="keys")
        self._rules = RulesPanel()

    def compose(self) -> ComposeResult:
        yield self._title_bar
        yield Horizontal(self._board, self._rules)
        yield self._key_bar

    def on_mount(self) -> None:
        self.run_worker(self._listen())
        self.set_interval(_TICK_SECONDS, self._tick)

    def on_unmount(self) -> None:
        self.session.close()

    def on_resize(self) -> None:
        self.call_later(self._show)

    async def _listen(self) -> None:
        try:
            while True:
                message = await self.session.connection.receive()
                self.state.hear(message)
                if isinstance(message, TableView):
                    self._rules.show_rules(rules_text(self.state.table))
                    if message.phase == "lobby":
                        self._read_rules(False)
                elif isinstance(message, Welcome) and self._reading:
                    self.session.connection.send(Hidden(True))
                self._show()
        except SlapdeckError as error:
            self.exit(error)

    # Drawing

    def _tick(self) -> None:
        clocks = (self.state.seconds_left, self.state.countdown, self.state.notice)
        if clocks != self._clocks:
            self._clocks = clocks
            self._show_title()
            if self.state.countdown:
                self._board.repaint()

    def _show(self) -> None:
        self._rules.display = self._reading or self.state.phase == "lobby"
        self._board.display = not self._reading
        self._key_bar.styles.height = len(self._key_lines())
        self._show_title()
        self._board.repaint()
        self._key_bar.repaint()

    def _show_title(self) -> None:
        self._title_bar.styles.height = len(alarm_lines(self.state, self.size.width)) or 1
        self._title_bar.repaint()

    def _key_lines(self) -> list[Text]:
        commands = commands_for(self.state, self._names)
        return key_lines(self.state, commands, self.size.width - 2, self._reading)

    def _paint_title(self, canvas: Canvas) -> None:
        draw_title(canvas, self.state)

    def _paint_keys(self, canvas: Canvas) -> None:
        canvas.centre_lines(canvas.area, 0, self._key_lines())

    def _paint_board(self, canvas: Canvas) -> None:
        state = self.state
        if state.play:
            draw_game(canvas, state, state.play)
            self._painted = state.play
        elif state.phase == "lobby":
            draw_lobby(canvas, state)
        elif state.phase == "over" and state.table.result:
            draw_ending(canvas, state, state.table.result)

    def post_display_hook(self) -> None:
        """The frame has gone to the terminal, so screen time starts here. See pyproject.toml."""
        if self._painted:
            self.session.drew(self._painted)
            self._painted = None

    # The keyboard

    async def on_event(self, event: events.Event) -> None:
        # Keys are taken before any widget, so that a roll call's answer cannot overtake a slap.
        if isinstance(event, events.Key):
            self._take_key(plain_key(event.key), self.session.clock.at(event.time))
        else:
            await super().on_event(event)

    def _take_key(self, key: str, at: float) -> None:
        if key in ("ctrl+c", "ctrl+q"):
            self.exit()
            return
        if self._rules.display:
            self._rules.scroll_by_key(key)
        slaps = any(key == pair.slap for pair in self.state.keys.values())
        self._held.take(key, at, partial(self._obey, key, at), costly=slaps)

    def _after_slaps(self, work: Callable[[], None]) -> None:
        self.call_later(self._held.when_sure, work)

    def _obey(self, key: str, at: float) -> None:
        if self.state.phase is None:
            return
        if self._reading:
            self._read_rules(key not in ("escape", "question_mark"))
        elif key == "question_mark" and self.state.phase != "lobby":
            self._read_rules(True)
        elif not self._play_key(key, at):
            self._command_key(key)

    def _play_key(self, key: str, at: float) -> bool:
        for seat, pair in self.state.keys.items():
            if key in pair:
                self._press(Slap if key == pair.slap else Flip, seat, at)
                return True
        return False

    def _press(self, kind: type[Flip | Slap], seat: int, at: float) -> None:
        showing = self.session.showing_at(at)
        if showing is None or not self.state.running or not self.session.online:
            return
        self.session.press(kind, seat, showing, at)
        if kind is Slap:
            self.state.slapped[seat] = showing
            self._board.repaint()

    def _command_key(self, key: str) -> None:
        for command in commands_for(self.state, self._names):
            if command.key == key:
                for message in command.messages:
                    self.session.connection.send(message)
        if key == "q" and not self.state.running:
            self.exit()

    def _read_rules(self, reading: bool) -> None:
        """The rules cover the pile: a game of our own waits, and one with others is not held up."""
        if reading == self._reading:
            return
        self._reading = reading
        if self.state.invitation:
            self.session.connection.send(Hidden(reading))
        elif reading and self.state.play and not self.state.play.paused:
            self.session.connection.send(Pause(game=self.state.table.game))
        self._show()
