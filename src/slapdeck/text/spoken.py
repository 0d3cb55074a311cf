"""The language that is being spoken just now: English, unless `speaking` says."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Literal

from slapdeck.engine.facts import Fact
from slapdeck.text.language import ENGLISH, Language

_current = ContextVar("language", default=ENGLISH)
_read = {ENGLISH.code: ENGLISH}


def language(code: str) -> Language:
    """Reading one takes a tenth of a second, the first time."""
    if code not in _read:
        from slapdeck.text.catalogues import read_language  # English needs no Babel

        add_language(read_language(code))
    return _read[code]


def add_language(read: Language) -> None:
    _read.setdefault(read.code, read)


def current() -> Language:
    return _current.get()


@contextmanager
def speaking(code: str) -> Iterator[None]:
    token = _current.set(language(code))
    try:
        yield
    finally:
        _current.reset(token)


def t(message: str, /, **args: object) -> str:
    return tc("", message, **args)


def tc(context: str, message: str, /, **args: object) -> str:
    """For English that means two things."""
    return current().word(current().forms(message, context), args)


def tn(singular: str, plural: str, count: int, /, **args: object) -> str:
    return current().word(current().forms([singular, plural]), {**args, "count": count})


def marked(message: str) -> str:
    """Puts a constant in the catalogue. Pass it to `t` when it is shown."""
    return message


def say(fact: Fact | str) -> str:
    return current().say(fact)


def listed(items: Sequence[object], joiner: Literal["and", "or"] = "and") -> str:
    return current().listed(items, joiner)
