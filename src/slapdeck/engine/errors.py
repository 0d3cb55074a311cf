"""The errors that bad input raises. Each reads as a sentence fit to show to a player."""

from collections.abc import Callable
from typing import TYPE_CHECKING, ClassVar

if TYPE_CHECKING:
    from slapdeck.engine.facts import Fact


class SlapdeckError(ValueError):
    """Input that Slapdeck cannot accept."""

    in_english: ClassVar[Callable[["Fact | str"], str]]
    """Set by `slapdeck/__init__.py`, since the engine has no words."""

    @property
    def reason(self) -> "Fact | str":
        """A fact, to be worded for whoever reads it; or words, which stay as they are."""
        from slapdeck.engine.facts import Fact  # late, so that `--help` need not load msgspec

        first = self.args[0] if self.args else None
        return first if isinstance(first, Fact) else super().__str__()

    def __str__(self) -> str:
        return SlapdeckError.in_english(self.reason)


class RulesError(SlapdeckError):
    """Rules that are misspelled or cannot work."""


class IllegalAction(SlapdeckError):
    """An action that the game does not allow now. The game is unchanged."""


class RecordError(SlapdeckError):
    """Something that is not a record, or a record that cannot be replayed."""
