"""Draws docs/playing/fairness.svg: reads the fairness benchmark's JSON, and prints the chart."""

import json
import sys
from collections.abc import Iterator
from typing import Any

from support.links import PROFILES

BAR_WIDTH = 220
ROW_HEIGHT = 62
TOP = 78
INK, OURS, ARRIVAL = "#1c2b2a", "#0b6b5f", "#e3a857"
PANELS = {"right": (150, "Won by the quicker hand"), "far_share": (470, "Won by the far player")}


def _text(x: float, y: float, words: str, style: str = "") -> str:
    return f'<text x="{x:g}" y="{y:g}"{style}>{words}</text>'


def _bar(x: float, y: float, width: float, colour: str) -> str:
    return f'<rect x="{x:g}" y="{y:g}" width="{width:.1f}" height="18" rx="3" fill="{colour}"/>'


def _shapes(figures: dict[str, Any]) -> Iterator[str]:
    bold = ' font-weight="bold"'
    for x, colour, words in ((150, OURS, "Slapdeck (upper)"), (320, ARRIVAL, "By arrival (lower)")):
        yield _bar(x, 12, 18, colour) + _text(x + 24, 26, words)
    for x, title in PANELS.values():
        yield _text(x, TOP - 14, title, bold)
    for row, (name, (near, far)) in enumerate(PROFILES.items()):
        y = TOP + row * ROW_HEIGHT
        yield _text(16, y + 14, name.title(), bold)
        yield _text(16, y + 34, f"{near.round_trip:g} and {far.round_trip:g} ms")
        for key, (x, _) in PANELS.items():
            for down, figure, colour in ((0, key, OURS), (22, f"{key}_by_arrival", ARRIVAL)):
                share = figures[name][figure]
                yield _bar(x, y + down, BAR_WIDTH, "#eef1f0")
                yield _bar(x, y + down, BAR_WIDTH * share, colour)
                yield _text(x + BAR_WIDTH + 8, y + down + 14, f"{share:.2%}")


def chart(figures: dict[str, Any]) -> str:
    height = TOP + ROW_HEIGHT * len(PROFILES)
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 780 {height}" width="780"'
        f' font-family="sans-serif" font-size="14" fill="{INK}">'
    )
    paper = '<rect width="100%" height="100%" rx="8" fill="#fff"/>'
    return "\n".join([opening, paper, *_shapes(figures), "</svg>"])


if __name__ == "__main__":
    print(chart(json.load(sys.stdin)))
