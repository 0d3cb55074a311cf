"""The catalogues, read when the site is built, so that a phone needs no Babel."""

from functools import cache
from gettext import c2py
from importlib.resources import files

import msgspec
from msgspec import Struct

from slapdeck.text.language import Language
from slapdeck.text.spoken import add_language


class ReadyLanguage(Struct):
    plural: str
    """The catalogue's own expression."""
    messages: dict[str, list[str]]


@cache
def learn_language(code: str) -> None:
    file = files("slapdeck.device") / f"{code}.json"
    if file.is_file():
        ready = msgspec.json.decode(file.read_bytes(), type=ReadyLanguage)
        add_language(Language(code, ready.messages, c2py(ready.plural)))
