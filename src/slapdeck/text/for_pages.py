"""One language as scripts, which are all that a page loads of the catalogues.

Every page loads the common one. Any messages that only its own scripts use come in a second, so
that they do not delay a first game.
"""

from functools import cache

import msgspec

from slapdeck.text.events import wordings
from slapdeck.text.language import ENGLISH, LANGUAGES, PSEUDO, Language
from slapdeck.text.page_files import files_of
from slapdeck.text.phrases import phrases

FIRST_PAGES = ("home.html", "table.html")
"""The way to a first card. The common script has all that these need."""
_COUNTS_TRIED = 200
_SERVER_ONLY = ("file_errors.toml",)
"""Files of phrases whose facts never reach a page."""


def has_own_script(language: Language, template: str) -> bool:
    return language.code != ENGLISH.code and template not in FIRST_PAGES


@cache
def page_script(language: Language) -> bytes:
    catalogue = {
        "languages": LANGUAGES,
        "plurals": _plurals(language),
        "messages": {key: language.messages[key] for key in _used_by(language, *FIRST_PAGES)},
        "phrases": {key: language.forms(english) for key, english in phrases(_SERVER_ONLY).items()},
        "events": wordings(),
    }
    return b"globalThis.slapdeckText = " + msgspec.json.encode(catalogue) + b";\n"


@cache
def own_script(language: Language, template: str) -> bytes:
    common = set(_used_by(language, *FIRST_PAGES))
    own = {key: language.messages[key] for key in _used_by(language, template) if key not in common}
    return b"Object.assign(slapdeckText.messages, " + msgspec.json.encode(own) + b");\n"


def _used_by(language: Language, *templates: str) -> list[str]:
    return sorted(
        key
        for key, scripts in language.in_scripts.items()
        if any(scripts & files_of(template) for template in templates)
    )


def _plurals(language: Language) -> dict[str, int]:
    """The catalogue's form for each of the categories that `Intl.PluralRules` gives."""
    if language.code in (ENGLISH.code, PSEUDO):
        return {"one": 0, "other": 1}
    from babel import Locale

    category_of = Locale.parse(language.code).plural_form
    return {category_of(count): language.plural(count) for count in range(_COUNTS_TRIED)}
