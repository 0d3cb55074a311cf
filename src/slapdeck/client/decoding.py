"""Reading a table that may be newer than this release.

A word that we have not met is kept as it was sent. A message, an event or a field is passed over.
"""

from typing import Annotated, Any, Literal, get_args, get_origin

import msgspec
from msgspec import Struct, structs

from slapdeck.client.connection import TableError
from slapdeck.engine.facts import Fact
from slapdeck.engine.pattern_words import WORDS, sides_of
from slapdeck.engine.patterns import PATTERNS
from slapdeck.engine.rules import Rules
from slapdeck.engine.user_text import one_line
from slapdeck.protocol import Bye, Error, ServerMessage


def decode(text: str | bytes) -> ServerMessage | None:
    """None for a type of message that we do not know."""
    try:
        message: ServerMessage | None = _read(msgspec.json.decode(text, type=dict), ServerMessage)
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
        cause = one_line(str(error))[:200]
        raise TableError(
            "unreadable", f"the server sent a message that this release cannot read: {cause}"
        ) from None
    if isinstance(message, Bye | Error):
        message.message = one_line(message.message)
    return message


def _read(value: Any, kind: Any) -> Any:
    """As `msgspec.convert`, but what that refuses is taken apart. None is for passing over."""
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError:
        origin, parts = get_origin(kind), get_args(kind)
        if kind is Fact:
            return None  # the English beside it will do
        if origin is Literal:
            return _read(value, str)
        if origin is Annotated:
            return _read(value, parts[0])  # a range may have grown
        if origin is list and isinstance(value, list):
            return [each for item in value if (each := _read(item, parts[0])) is not None]
        if isinstance(kind, type) and issubclass(kind, Struct):
            return _read_struct(value, kind)
        if parts and origin not in (list, tuple, dict):
            return _read_one_of(value, parts)
        raise


def _read_one_of(value: Any, kinds: tuple[Any, ...]) -> Any:
    config = getattr(kinds[0], "__struct_config__", None)
    if not (config and config.tag):
        return _read(value, kinds[0])
    kind = {each.__struct_config__.tag: each for each in kinds}.get(value[config.tag_field])
    return kind and _read(value, kind)


def _read_struct(value: dict[str, Any], kind: type[Struct]) -> Struct:
    kinds = {field.name: field.type for field in structs.fields(kind)}
    fields = {name: _read(each, kinds[name]) for name, each in value.items() if name in kinds}
    return _newer_rules(fields) if kind is Rules else kind(**fields)


def _newer_rules(settings: dict[str, Any]) -> Rules:
    """Unchecked, since the table plays them. Bots need patterns that this release can spot."""
    rules = Rules()
    settings["slaps"] = tuple(name for name in settings["slaps"] if name in PATTERNS)
    settings["custom"] = {
        name: words
        for name, words in settings["custom"].items()
        if all(map(WORDS.issuperset, sides_of(words)))
    }
    for name, value in settings.items():
        structs.force_setattr(rules, name, value)
    return rules
