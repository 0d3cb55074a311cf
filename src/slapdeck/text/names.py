"""Players' names, for a person to read. core/text.js does the same for a page."""

import re
from typing import TextIO

from slapdeck.text.spoken import t

MARK = "\N{LEFT-TO-RIGHT MARK}"
"""Not Unicode's isolates, which Windows Terminal has drawn as boxes."""
_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_LABEL = re.compile(r"(Player|Guest) (\d+)", re.ASCII)


def worded_name(name: str) -> str:
    """A table labels in English whoever gave no name."""
    if label := _LABEL.fullmatch(name):
        if label[1] == "Player":
            return t("Player {number}", number=label[2])
        return t("Guest {number}", number=label[2])
    return {"Guest": t("Guest"), "Big screen": t("Big screen")}.get(name, name)


def set_apart(name: str) -> str:
    """Unmarked, a Hebrew or Arabic name swaps places with a name or a number that follows it."""
    return MARK + name + MARK if _RIGHT_TO_LEFT.search(name) else name


def fit_for(stream: TextIO, line: str) -> str:
    """A file or a program gets no marks."""
    return line if stream.isatty() else line.replace(MARK, "")
