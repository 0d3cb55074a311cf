"""After a game: the winner, everybody's slaps, and the match."""

from rich.cells import cell_len
from rich.text import Text
from textual.geometry import Region

from slapdeck.engine.events import GameOver
from slapdeck.protocol import Result, Standing
from slapdeck.terminal.drawing import colours
from slapdeck.terminal.drawing.canvas import Canvas, fitted, styled, wrapped
from slapdeck.terminal.drawing.glyphs import big
from slapdeck.terminal.state import ScreenState
from slapdeck.terminal.wording import clock_face, milliseconds
from slapdeck.text import t, tc, tn
from slapdeck.text.events import tell


def draw_ending(canvas: Canvas, state: ScreenState, result: Result) -> None:
    match_to = state.table.rules.settings.match_to
    widest = canvas.width - 2
    colour = (
        colours.colour_of(result.players[result.winners[0]])
        if len(result.winners) == 1
        else colours.SUN
    )
    headline = wrapped(_headline(result, match_to > 1), widest - 6)
    above = [Text(f"   {line.plain}   ", colours.banner(colour)) for line in headline]
    above += wrapped(Text(_detail(result), colours.MUTED), widest)
    rows = _standings(result, match_to, canvas.width - 4)
    below = state.news.lines(widest, 2)
    if state.invitation:
        replay = f"{state.invitation.rpartition('/t/')[0]}/games/{result.game}"
        below += wrapped(
            styled(t("Watch the replay: {link}"), colours.MUTED, link=Text(replay)), widest
        )

    spare = canvas.height - len(above) - len(rows) - 2 - len(below)
    crown = big("crown")
    if result.why != "draw" and spare > len(crown) + 1:
        above = [*(Text(line, colours.KEY) for line in crown), Text(), *above]
        spare -= len(crown) + 1
    if spare > 2:
        above.append(Text())
        spare -= 1
    top = max(0, (spare + 1) // 2)
    canvas.centre_lines(canvas.area, top, above)
    width = min(canvas.width, rows[0].cell_len + 5)
    frame = Region((canvas.width - width) // 2, top + len(above), width, len(rows) + 2)
    canvas.box(frame, colours.LINE)
    for y, row in enumerate(rows, frame.y + 1):
        canvas.write(frame.x + 2, y, fitted(row, width - 4))
    canvas.centre_lines(canvas.area, frame.bottom, below)


def _headline(result: Result, in_match: bool) -> str:
    takes_match = in_match and bool(result.match_winners)
    over = GameOver(tuple(result.match_winners if takes_match else result.winners), result.why)
    return tell(over, [player.name for player in result.players], "headline", match=takes_match)


def _detail(result: Result) -> str:
    time = clock_face(result.seconds)
    length = tn("{count} flip in {time}.", "{count} flips in {time}.", result.flips, time=time)
    return f"{tell(GameOver((), result.why), [])} {length}"


def _standings(result: Result, match_to: int, width: int) -> list[Text]:
    """The heading and a row for each player. The gaps give way first, and then the names."""
    ranked = sorted(enumerate(result.players), key=lambda entry: -entry[1].cards)
    names = [Text("  " + t("Player"))]
    # Translators: column headings, with Games. All six must fit in about 48 letters.
    rows = [
        [t("Cards"), t("Slaps"), tc("wrong slaps", "Wrong"), t("Fastest"), t("Typical"), t("Games")]
    ]
    for seat, player in ranked:
        star = "★" if seat in result.winners else " "
        names.append(Text(f"{star} {player.name}", colours.style_of(player)))
        rows.append(_figures(player, match_to))
    columns = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    if match_to == 1:
        columns.pop()
    longest = max(name.cell_len for name in names)
    gap = max(1, min(3, (width - longest - sum(columns)) // len(columns)))
    name_width = max(1, min(longest, width - sum(columns) - gap * len(columns)))
    lines: list[Text] = []
    for name, row in zip(names, rows, strict=True):
        name.truncate(name_width, overflow="ellipsis", pad=True)
        cells = zip(row, columns, strict=False)
        figures = "".join(" " * (gap + column - cell_len(cell)) + cell for cell, column in cells)
        lines.append(Text.assemble(name, figures, style="" if lines else colours.MUTED))
    return lines


def _figures(player: Standing, match_to: int) -> list[str]:
    counts = map(str, (player.cards, player.slaps_won, player.fines))
    times = (
        "–" if ms is None else milliseconds(ms) for ms in (player.fastest_ms, player.median_ms)
    )
    return [*counts, *times, t("{wins} of {games}", wins=player.wins, games=match_to)]
