"""The errors that bad input raises. Each message is a sentence fit to show to a player."""


class SlapdeckError(ValueError):
    """Input that Slapdeck cannot accept."""


class RulesError(SlapdeckError):
    """Rules that are misspelled or cannot work."""


class IllegalAction(SlapdeckError):
    """An action that the game does not allow now. The game is unchanged."""


class RecordError(SlapdeckError):
    """Something that is not a record, or a record that cannot be replayed."""
