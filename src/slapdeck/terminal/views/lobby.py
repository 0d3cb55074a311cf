"""Before the deal: who is here, and the rules."""

from rich.text import Text

from slapdeck.protocol import TableView
from slapdeck.terminal.drawing import colours
from slapdeck.terminal.drawing.canvas import Canvas, fitted, harmless, styled, wrapped
from slapdeck.terminal.drawing.cards import card_row
from slapdeck.terminal.state import ScreenState
from slapdeck.terminal.views.seats import bot_label, handicap_of, ping_of
from slapdeck.text import t


def draw_lobby(canvas: Canvas, state: ScreenState) -> None:
    width = canvas.width - 4
    seats = [_seat_line(state, seat) for seat in range(len(state.table.seats))]
    notes = [line for note in _notes(state) for line in (Text(), *wrapped(note, width))]
    players = [line for seat in seats for line in wrapped(seat, width)]
    if 2 + len(players) + len(notes) > canvas.height:
        players = [fitted(seat, width) for seat in seats]
    lines = [Text(t("Players"), colours.KEY), *players, *notes]
    for y, line in enumerate(lines, 1):
        canvas.write(2, y, line)


def _seat_line(state: ScreenState, seat: int) -> Text:
    view = state.table.seats[seat]
    tags = [
        t("you") if seat in state.session.seats else "",
        bot_label(view.bot) if view.bot else "",
        t("host") if view.member is not None and view.member == state.table.host else "",
        "" if view.present or view.bot else t("away"),
        handicap_of(view),
        ping_of(state, seat),
    ]
    about = (", ".join(filter(None, tags)), colours.MUTED)
    return Text.assemble(
        (f"{seat + 1} ", colours.MUTED), (view.name, colours.style_of(view)), "  ", about
    )


def _notes(state: ScreenState) -> list[Text]:
    table = state.table
    if state.is_host:
        call = t("Enter deals the cards.")
    elif state.host_name:
        call = t("Waiting for {name} to deal.", name=state.host_name)
    else:
        call = t("Waiting for the host to deal.")
    notes = [Text(call, colours.STRONG)]
    if table.locked:
        notes.append(Text(t("The table is locked."), colours.MUTED))
    elif state.invitation:
        notes.append(styled(t("Invite: {link}"), colours.MUTED, link=Text(state.invitation)))
    if queue := ", ".join(one.name for one in table.waiting):
        notes.append(styled(t("Waiting for a seat: {names}"), colours.MUTED, names=Text(queue)))
    placed = {seat.member for seat in table.seats} | {one.member for one in table.waiting}
    watchers = [one.name for one in table.members if one.present and one.id not in placed]
    if watchers:
        notes.append(styled(t("Watching: {names}"), colours.MUTED, names=Text(", ".join(watchers))))
    return notes


def rules_text(table: TableView) -> Text:
    rules = table.rules
    paces = {
        "slow": t("Pace: slow"),
        "relaxed": t("Pace: relaxed"),
        "normal": t("Pace: normal"),
        "fast": t("Pace: fast"),
    }
    pace = paces.get(table.options.pace, table.options.pace)
    lines = [Text(rules.title, colours.KEY), Text(pace, colours.MUTED)]
    if rules.patterns:
        lines += [Text(), Text(t("Slap these"), colours.KEY)]
    for pattern in rules.patterns:
        lines.append(
            Text.assemble(card_row(pattern.example), "  ", (pattern.label, colours.STRONG))
        )
    for section in rules.text:
        lines += [Text(), Text(section.heading, colours.KEY), Text(" ".join(section.sentences))]
    return Text("\n").join(map(harmless, lines))
