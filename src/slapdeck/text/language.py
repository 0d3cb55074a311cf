"""A language, which words messages and facts."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from slapdeck.engine.facts import Fact
from slapdeck.text.phrases import phrases

LANGUAGES = {"en": "English", "es": "Español", "fr": "Français", "de": "Deutsch"}
PSEUDO = "en-XA"
"""Accented and longer English, in which untranslated or clipped text stands out."""
CONTEXT_MARK = "\x04"
PLACEHOLDER = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    messages: Mapping[str, Sequence[str]]
    """By their English (after any context and its mark): one form, or each plural form."""
    plural: Callable[[int], int]
    in_scripts: Mapping[str, frozenset[str]] = field(default_factory=dict)
    """For each message, the browser's scripts that use it."""

    def forms(self, english: str | Sequence[str], context: str = "") -> Sequence[str]:
        forms = [english] if isinstance(english, str) else english
        return self.messages.get(context + CONTEXT_MARK + forms[0] if context else forms[0], forms)

    def word(self, forms: Sequence[str], args: Mapping[str, object]) -> str:
        count = args.get("count")
        form = forms[min(self.plural(count), len(forms) - 1) if isinstance(count, int) else 0]
        return PLACEHOLDER.sub(lambda found: self._shown(args.get(found[1], found[0])), form)

    def say(self, fact: Fact | str) -> str:
        if isinstance(fact, str):
            return fact
        return self.word(self.forms(phrases()[fact.key]), fact.args)

    def listed(self, items: Sequence[object], joiner: Literal["and", "or"] = "and") -> str:
        """`a, b and c`."""
        *others, last = [self._shown(item) for item in items] or [""]
        if not others:
            return last
        return self.say(Fact(f"list.{joiner}", {"others": ", ".join(others), "last": last}))

    def _shown(self, value: object) -> str:
        if isinstance(value, Fact):
            return self.say(value)
        return self.listed(value) if isinstance(value, list | tuple) else str(value)


ENGLISH = Language("en", {}, lambda count: int(count != 1))
