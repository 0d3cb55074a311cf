"""Noticing changes, so that no code has to remember to ask for a broadcast or a save."""

from typing import Any

_UNSET = object()


class Changes:
    """How often anything about one table has changed."""

    __slots__ = ("count",)

    def __init__(self) -> None:
        self.count = 0


class Watched:
    """Giving any attribute a new value counts as a change. `changes` is set first.

    So collections are immutable here, and what changes with every card is kept in a plain object.
    """

    __slots__ = ()
    changes: Changes

    def __setattr__(self, name: str, value: Any) -> None:
        changed = getattr(self, name, _UNSET) != value
        super().__setattr__(name, value)
        self.changes.count += changed
