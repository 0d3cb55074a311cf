"""The players, in two columns that run clockwise round the pile."""

from rich.style import Style
from rich.text import Text
from textual.geometry import Region

from slapdeck.protocol import Level, Play, SeatView
from slapdeck.terminal.drawing import colours
from slapdeck.terminal.drawing.canvas import HEAVY, THIN, Canvas, fitted
from slapdeck.terminal.drawing.glyphs import big
from slapdeck.terminal.keys import legend_of
from slapdeck.terminal.state import ScreenState
from slapdeck.text import t, tc, tn

_TALL = 8
"""The height of a seat with its count in big digits."""
_SHORT = 4


def draw_seats(canvas: Canvas, left: Region, right: Region, state: ScreenState, play: Play) -> None:
    """Our first seat is at the bottom left; play goes up that side and down the other."""
    count = len(state.table.seats)
    first = next(iter(state.session.seats), 0)
    order = [(first + step) % count for step in range(count)]
    on_left = (count + 1) // 2
    share = left.height // on_left
    height = _TALL if share >= _TALL else min(share, _SHORT)
    for column, seats in ((left, order[:on_left][::-1]), (right, order[on_left:])):
        gap = min(2, (column.height - height * len(seats)) // len(seats))
        top = column.y + (column.height - (height + gap) * len(seats) + gap) // 2
        for row, seat in enumerate(seats):
            place = Region(column.x, top + row * (height + gap), column.width, height)
            _draw_seat(canvas, place, state, play, seat)


def _draw_seat(canvas: Canvas, place: Region, state: ScreenState, play: Play, seat: int) -> None:
    active = play.verdict.winner if play.verdict else play.turn if state.running else None
    out = seat in play.out
    colour = colours.MUTED if out else colours.style_of(state.table.seats[seat])
    if seat == active:
        canvas.box(place, colour + Style(bgcolor=colours.FELT_LIGHT), HEAVY)
    else:
        canvas.box(place, colours.LINE, THIN)
    ground = Style(bgcolor=colours.FELT_LIGHT) if seat == active else colours.PLAIN
    inside = place.shrink((1, 1, 1, 1))
    cards = play.counts[seat]
    name = state.table.seats[seat].name
    if place.height < _SHORT:
        canvas.write(
            inside.x, inside.y, fitted(f"{cards:>2} {name}", inside.width), ground + colour
        )
    else:
        canvas.centre(inside, inside.y, name, ground + colour)
        if place.height == _TALL:
            canvas.centre_lines(inside, inside.y + 1, big(*str(cards), low=True), ground + colour)
        count = Text(tn("{count} card", "{count} cards", cards))
        if place.height == _TALL:
            # Translators: under the number, which is drawn in big digits.
            count = Text(tn("card", "cards", cards), colours.MUTED)
        canvas.centre(inside, inside.bottom - 1, Text.assemble(count, _score(state, seat)), ground)
    _draw_tag(canvas, place, place.y, _who(state, seat, inside.width), ground)
    _draw_tag(canvas, place, place.bottom - 1, _status(state, play, seat), ground)


def _draw_tag(canvas: Canvas, place: Region, y: int, tag: Text, ground: Style) -> None:
    if tag.plain:
        margin = " " if tag.cell_len + 4 <= place.width else ""
        canvas.centre(place, y, Text.assemble(margin, tag, margin, style=tag.style), ground)


def _score(state: ScreenState, seat: int) -> Text:
    wins = state.table.seats[seat].wins
    return Text(f" ★{wins}" if wins else "", colours.KEY)


def _who(state: ScreenState, seat: int, width: int) -> Text:
    """The tag on the top edge."""
    view = state.table.seats[seat]
    keys = state.keys
    if seat in keys and len(keys) > 1:
        flip, slap = (" ".join(legend) for legend in legend_of(keys[seat]))
        both = Text(f"{flip} {slap}", colours.KEY)
        # The flip key is also told on each turn.
        return both if both.cell_len <= width else Text(slap, colours.KEY)
    if seat in keys:
        return Text(t("you"), colours.KEY)
    if view.bot:
        can_take = not keys and not state.waiting
        # Translators: a tag on a seat, of at most 16 letters.
        take = t("{key}: take seat", key=seat + 1)
        return Text(take if can_take else bot_label(view.bot), colours.MUTED)
    return Text("" if view.present else t("away"), colours.BAD)


def _status(state: ScreenState, play: Play, seat: int) -> Text:
    """The tag on the bottom edge: the most pressing thing about this seat."""
    lit = colours.banner(colours.colour_of(state.table.seats[seat]))
    if play.verdict and seat == play.verdict.winner:
        return Text(tc("seat tag, 16 letters", "first!"), lit)
    if seat in play.out:
        return Text(tc("seat tag, 16 letters", "out"), colours.BAD)
    if state.slapped.get(seat) == play.showing and play.pile:
        return Text(tc("seat tag, 16 letters", "slapped"), colours.KEY)
    if state.running and not play.verdict and seat == play.turn:
        return Text(
            "●" * play.chances if 0 < play.chances <= 8 else tc("seat tag, 16 letters", "to flip"),
            lit,
        )
    if seat in play.last_chance:
        return Text(tc("seat tag, 16 letters", "last chance"), colours.BAD)
    if seat in play.locked:
        return Text(tc("seat tag, 16 letters", "cannot slap"), colours.BAD)
    if seat in state.last_pings.slow:
        return Text(tc("seat tag, 16 letters", "slow link"), colours.BAD)
    return Text(handicap_of(state.table.seats[seat]) or ping_of(state, seat), colours.MUTED)


def bot_label(level: Level) -> str:
    # Translators: tags on a seat, of at most 16 letters. A kid bot plays like a small child.
    labels = {
        "kid": t("kid bot"),
        "easy": t("easy bot"),
        "medium": t("medium bot"),
        "hard": t("hard bot"),
    }
    return labels.get(level, level)


def handicap_of(seat: SeatView) -> str:
    return t("+{ms} ms", ms=seat.handicap) if seat.handicap else ""


def ping_of(state: ScreenState, seat: int) -> str:
    ping = state.pings[seat] if seat < len(state.pings) else None
    return "" if ping is None else t("ping {ms}", ms=ping)
