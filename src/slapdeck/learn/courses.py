"""The lessons as they are written, in the TOML files of `course_files/`."""

from functools import cache
from importlib.resources import files
from typing import Any

import msgspec
from msgspec import Struct

COURSE_NAMES = ("slapjack", "ratscrew", "advanced")


class Step(Struct, frozen=True, forbid_unknown_fields=True):
    say: str
    """One sentence. It stays up while the moves are played."""
    moves: list[str]
    """Actions as in a record. Seat 0 is the learner, and its moves wait for them."""


class Lesson(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    """Devices keep their progress under this name: never change it."""
    title: str
    hands: list[str]
    steps: list[Step]
    moral: str
    """One sentence for the end."""
    rules: dict[str, Any] = {}
    """Settings that differ from the course's."""
    reminders: list[str] = []
    """Patterns to keep in view, or `challenges`."""
    near_misses: dict[str, str] = {}
    """Why a card is not to be slapped, where it looks as if it were."""


class Course(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    about: str
    cover: str
    """The cards on its cover."""
    rules: dict[str, Any]
    lessons: list[Lesson]


@cache
def courses() -> dict[str, Course]:
    folder = files("slapdeck.learn") / "course_files"
    return {
        name: msgspec.toml.decode((folder / f"{name}.toml").read_bytes(), type=Course)
        for name in COURSE_NAMES
    }
