"""The colours, which are the browser's. Nothing is told by colour alone."""

from rich.style import Style

FELT = "#0b443e"
FELT_LIGHT = "#13655a"
FELT_DARK = "#072e2b"
CREAM = "#fff6e3"
INK = "#241a2e"
SUN = "#ffc933"
TOMATO = "#c92a22"
CARD_EDGE = "#9a8d74"
TINTS = {"J": "#ffe48a", "Q": "#ffd3e4", "K": "#c4e6ff", "JK": "#e2d0ff"}
"""Court cards differ at a glance, so that nobody takes a king for a jack."""
_SEATS = ("#ff9140", "#7ed957", "#ffa3c7", "#7cc8ff", "#ffdd45", "#c9a5ff", "#f4f1ea", "#ff7468")

TABLE = Style(color=CREAM, bgcolor=FELT)
BAR = Style(color=CREAM, bgcolor=FELT_DARK)
PLAIN = Style()
STRONG = Style(bold=True)
MUTED = Style(color="#9cc7bb")
LINE = Style(color="#3f8479")
KEY = Style(color=SUN, bold=True)
GOOD = Style(color="#7fe3b0", bold=True)
BAD = Style(color="#ffb4a8", bold=True)


def banner(colour: str = SUN) -> Style:
    """Dark on a colour, by reversing, so that it still stands out without colours."""
    return Style(color=colour, bgcolor=INK, bold=True, reverse=True)


def seat_colour(seat: int) -> str:
    return _SEATS[seat % len(_SEATS)]


def seat_style(seat: int) -> Style:
    return Style(color=seat_colour(seat), bold=True)
