"""Reading the gettext catalogues in `languages/`. They are used as they are, never compiled."""

from gettext import c2py
from importlib.resources import files
from math import ceil

from babel.messages import Catalog, Message
from babel.messages.pofile import read_po

from slapdeck.text.language import CONTEXT_MARK, ENGLISH, PLACEHOLDER, PSEUDO, Language

TEMPLATE = "messages.pot"
_ACCENTS = str.maketrans("aceinosuyACEINOSUY", "áçéíñóšúýÅÇÉÍÑÓŠÚÝ")
_PSEUDO_GROWTH = 0.4


def read_catalogue(name: str) -> Catalog:
    with (files("slapdeck.text") / "languages" / name).open("rb") as file:
        return read_po(file)


def read_language(code: str) -> Language:
    catalogue = read_catalogue(TEMPLATE if code == PSEUDO else f"{code}.po")
    messages, in_scripts = {}, {}
    for message in catalogue:
        english = forms_of(message.id)
        forms = [_pseudo(form) for form in english] if code == PSEUDO else forms_of(message.string)
        if message.id and all(forms) and not message.fuzzy:
            key = _key_of(message)
            messages[key] = forms
            if scripts := frozenset(file for file, _ in message.locations if file.endswith(".js")):
                in_scripts[key] = scripts
    plural = ENGLISH.plural if code == PSEUDO else c2py(catalogue.plural_expr)
    return Language(code, messages, plural, in_scripts)


def forms_of(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return list(text) if isinstance(text, tuple | list) else [text or ""]


def _key_of(message: Message) -> str:
    english = forms_of(message.id)[0]
    return message.context + CONTEXT_MARK + english if message.context else english


def _pseudo(english: str) -> str:
    """`Flip {name}` gives `⟦Flíp {name} ··⟧`. A single letter is a card's, and stays."""
    if len(english) == 1:
        return english
    pieces = PLACEHOLDER.split(english)
    words = (f"{{{p}}}" if odd % 2 else p.translate(_ACCENTS) for odd, p in enumerate(pieces))
    extra = max(0, ceil(len("".join(pieces[::2])) * _PSEUDO_GROWTH) - 2)
    return f"⟦{''.join(words)}{(' ooooo' * extra)[:extra].replace('o', 'ö').rstrip()}⟧"
