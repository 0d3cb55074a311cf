"""Everything that turns a rule, an event or a refusal into words. Internal.

Write each message whole, as a literal, so that `scripts/translate` finds it:
`t("Hello, {name}.", name=name)` or `tn("{count} card", "{count} cards", count)`.
"""

from slapdeck.text.language import ENGLISH, LANGUAGES
from slapdeck.text.spoken import current, language, listed, marked, say, speaking, t, tc, tn

__all__ = [
    "ENGLISH", "LANGUAGES", "current", "language", "listed", "marked", "say", "speaking",
    "t", "tc", "tn",
]  # fmt: skip
