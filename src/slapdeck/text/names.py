"""Players' names, for a person to read. core/table/wording.js does the same for a page."""

import re
from typing import TextIO

from slapdeck.text.spoken import marked, t

MARK = "\N{LEFT-TO-RIGHT MARK}"
"""Not Unicode's isolates, which Windows Terminal has drawn as boxes."""
_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
# Translators: each stands for the name of a player who gave none, so it takes no article.
_ANIMALS = (
    marked("Fox"),
    marked("Frog"),
    marked("Pig"),
    marked("Elephant"),
    marked("Chick"),
    marked("Rabbit"),
    marked("Panda"),
    marked("Crab"),
    marked("Cat"),
    marked("Owl"),
    marked("Bear"),
    marked("Whale"),
)
_LABEL = re.compile(r"(\w+)(?: (\d{1,4}))?", re.ASCII)


def worded_name(name: str, animal: str = "") -> str:
    """A table labels in English whoever gave no name: a player by their animal.

    Given the `animal`, an owl who is called Cat keeps her name.
    """
    label = _LABEL.fullmatch(name)
    word, number = label.groups() if label else ("", None)
    own = animal.capitalize()
    if word == "Player" and number:  # as earlier releases stored it
        return t(own if own in _ANIMALS else _ANIMALS[(int(number) - 1) % len(_ANIMALS)])
    if word in _ANIMALS and own in ("", word):
        return t(word) + name.removeprefix(word)
    if word == "Guest" and number:
        return t("Guest {number}", number=number)
    return {"Guest": t("Guest"), "Big screen": t("Big screen")}.get(name, name)


def set_apart(name: str) -> str:
    """Unmarked, a Hebrew or Arabic name swaps places with a name or a number that follows it."""
    return MARK + name + MARK if _RIGHT_TO_LEFT.search(name) else name


def fit_for(stream: TextIO, line: str) -> str:
    """A file or a program gets no marks."""
    return line if stream.isatty() else line.replace(MARK, "")
