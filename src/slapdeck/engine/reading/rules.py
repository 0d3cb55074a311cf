"""Rules as people write them, in a mapping or a TOML file."""

from collections.abc import Callable, Mapping
from typing import Any
from unicodedata import normalize

import msgspec
from msgspec import inspect

from slapdeck.engine.cards import RANKS, SUITED_RANKS
from slapdeck.engine.errors import RulesError
from slapdeck.engine.facts import Fact, fact
from slapdeck.engine.reading.originals import ORIGINAL_SETTINGS
from slapdeck.engine.reading.pattern_names import PATTERN_NAMES, READY_MADE, is_own, read_name
from slapdeck.engine.reading.playable import check_playable
from slapdeck.engine.reading.ranks import read_pattern, read_rank
from slapdeck.engine.reading.rules_file import settings_in
from slapdeck.engine.reading.spelling import Words
from slapdeck.engine.rules import BASES, FEWEST_RANKS, MOST_CHANCES, PRESETS, Rules
from slapdeck.engine.user_text import one_line, quoted

LONGEST_NAME = 60
LONGEST_PATTERN_NAME = 32
MOST_CUSTOM_PATTERNS = 16
LONGEST_SETTING = 1200
_MOST_SETTINGS = 100

GAMES = Words(
    PRESETS,
    {"Egyptian Ratscrew": "ratscrew", "ERS": "ratscrew"}
    | {"Beggar-my-neighbour": "beggar", "Beggar-my-neighbor": "beggar"},
)
_SETTINGS = Words(Rules.__struct_fields__)
_SWITCH = Words(["true", "false"], {"yes": "true", "on": "true", "no": "false", "off": "false"})
_NONE = Words(["none"], {"off": "none"})


def read_rules(typed: Mapping[str, Any], *, stored: bool = False) -> Rules:
    """A `base` game with the given settings replaced.

    What `stored` rules leave out never comes from today's preset, which may have changed. Rules
    that spell out all the first settings, as kept rules and links do, count as stored.
    """
    _check_brief(typed)
    _check_modest(typed)
    switches = {key: value for key, value in typed.items() if PATTERN_NAMES.find(key)}
    given = _by_word(
        {key: value for key, value in typed.items() if key not in switches},
        lambda key: _SETTINGS.read(key, "setting"),
        "bad_rules.setting_twice",
    )
    games = BASES if stored or given.keys() >= ORIGINAL_SETTINGS else PRESETS
    settings = msgspec.structs.asdict(games[GAMES.read(given.pop("base", "ratscrew"), "game")])
    custom = _read_custom(given.pop("custom", {}))
    settings |= _read_slaps(given.pop("slaps", settings["slaps"]), switches, custom)
    for key, value in given.items():
        if key in _READERS:
            settings[key] = _READERS[key](value)
        else:
            settings[key] = _read_plain(key, value, _KINDS[key])
    return Rules(**settings)


def read_playable_rules(typed: Mapping[str, Any]) -> Rules:
    rules = read_rules(typed)
    check_playable(rules)
    return rules


def rules_from_toml(data: bytes, *, may_be_empty: bool = True) -> Rules:
    typed = settings_in(data)
    if not (typed or may_be_empty):
        raise RulesError(fact("rules_file.empty"))
    rules = read_rules(typed, stored=True)
    check_playable(rules)
    return rules


def rules_to_toml(rules: Rules) -> str:
    """Every setting that has a value, so the file does not depend on its preset."""
    settings = msgspec.to_builtins(rules)
    return msgspec.toml.encode({k: v for k, v in settings.items() if v is not None}).decode()


def range_of(setting: str) -> tuple[int, int]:
    """The least and the most that a number may be."""
    kind = _KINDS[setting]
    number = kind.types[0] if isinstance(kind, inspect.UnionType) else kind
    assert isinstance(number, inspect.IntType)
    return number.ge or 0, number.le or 0


def _check_brief(typed: Mapping[str, Any]) -> None:
    """Reading takes time by the letter, and for some letters by their square."""
    others = dict(typed)
    custom = others.pop("custom") if isinstance(typed.get("custom"), Mapping) else {}
    settings = [*others.items(), *custom.items()]
    try:
        brief = all(len(f"{key}{value}") <= LONGEST_SETTING for key, value in settings)
    except (ValueError, RecursionError):
        brief = False
    if not brief or len(settings) > _MOST_SETTINGS:
        raise RulesError(fact("bad_rules.immodest"))


def _check_modest(value: object, depth: int = 0) -> None:
    """Python cannot even print a number or a nesting that is large enough."""
    if depth > 4 or (isinstance(value, int) and value.bit_length() > 256):
        raise RulesError(fact("bad_rules.immodest"))
    if isinstance(value, Mapping | list | tuple):
        for item in value.values() if isinstance(value, Mapping) else value:
            _check_modest(item, depth + 1)


def _by_word(typed: Mapping[str, Any], read: Callable[[str], str], twice: str) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in typed.items():
        word = read(key)
        if word in found:
            raise RulesError(fact(twice, word=word))
        found[word] = value
    return found


def _read_plain(key: str, value: object, kind: inspect.Type) -> object:
    if isinstance(kind, inspect.UnionType):
        if value is None or _NONE.find(value):
            return None
        kind = kind.types[0]
    if isinstance(kind, inspect.LiteralType):
        return Words(map(str, kind.values)).read(value, "value", setting=key)
    if isinstance(kind, inspect.IntType):
        phrase = "bad_rules.seconds" if key == "time_limit" else "bad_rules.number"
        return _read_number(value, *range_of(key), phrase, setting=key)
    return _SWITCH.read(str(value), "value", setting=key) == "true"


def _read_number(value: object, least: int, most: int, phrase: str, **args: str) -> int:
    try:
        number = msgspec.convert(value, int, strict=False)
    except msgspec.ValidationError:
        number = None
    if number is None or not least <= number <= most:
        raise RulesError(fact(phrase, least=least, most=most, typed=quoted(value), **args))
    return number


def _as_name(typed: str) -> str:
    return normalize("NFC", one_line(typed))


def _read_name(value: object) -> str | None:
    if value is None:
        return None
    if not isinstance(value, str) or len(_as_name(value)) > LONGEST_NAME:
        raise RulesError(fact("bad_rules.name", most=LONGEST_NAME))
    return _as_name(value) or None


def _read_slaps(
    value: object, switches: Mapping[str, Any], custom: dict[str, str]
) -> dict[str, object]:
    """`slaps` and `custom`. A switch, such as `jokers = true`, turns one pattern on or off."""
    if isinstance(value, str):
        value = [] if _NONE.find(value) else [part for part in value.split(",") if part.strip()]
    if not isinstance(value, list | tuple):
        raise RulesError(fact("bad_rules.slaps"))
    own = Words(custom)
    on = {read_name(name): True for name in value if not is_own(name, own)}
    for name in switches:
        if is_own(name, own):
            raise _SETTINGS.unknown(name, "setting")
    for name, switch in _by_word(switches, read_name, "bad_rules.setting_twice").items():
        on[name] = _SWITCH.read(str(switch), "value", setting=name) == "true"
    slaps = [name for name in on if on[name]]
    for name in custom:
        if name.casefold() in slaps:
            raise RulesError(fact("bad_pattern.taken", name=quoted(name)))
    if made := {name: READY_MADE[name] for name in slaps if name in READY_MADE}:
        custom = _read_custom(custom | made)
    return {"slaps": tuple(name for name in slaps if name not in made), "custom": custom}


def _read_challenges(value: object) -> dict[str, int]:
    if value is None or _NONE.find(value):
        return {}
    if not isinstance(value, Mapping):
        raise RulesError(fact("bad_rules.challenges"))
    return {
        rank: _read_number(chances, 1, MOST_CHANCES, "bad_rules.chances", rank=rank)
        for rank, chances in _by_word(value, read_rank, "bad_rules.rank_twice").items()
    }


def _read_stoppers(value: object) -> tuple[str, ...]:
    if value is None or _NONE.find(value):
        return ()
    return _read_list_of_ranks(value, fact("bad_rules.stoppers"))


def _read_ranks(value: object) -> str | None:
    """From the lowest to the ace, so that one deck has one spelling."""
    if value is None or _NONE.find(value):
        return None
    ranks = _read_list_of_ranks(value, fact("bad_rules.ranks", least=FEWEST_RANKS))
    if set(ranks) == set(SUITED_RANKS):
        return None
    return " ".join(sorted(ranks, key=lambda rank: (rank == "A", RANKS.index(rank))))


def _read_list_of_ranks(value: object, otherwise: Fact) -> tuple[str, ...]:
    typed = value if isinstance(value, list | tuple) else [value]
    if not all(isinstance(each, str | int) for each in typed):
        raise RulesError(otherwise)
    ranks = " ".join(map(str, typed)).replace(",", " ").split()
    return tuple(dict.fromkeys(map(read_rank, ranks)))


def _read_custom(value: object) -> dict[str, str]:
    if not isinstance(value, Mapping):
        raise RulesError(fact("bad_rules.custom"))
    if len(value) > MOST_CUSTOM_PATTERNS:
        raise RulesError(fact("bad_pattern.too_many", most=MOST_CUSTOM_PATTERNS))
    custom: dict[str, str] = {}
    for typed, ranks in value.items():
        name = _as_name(str(typed))
        if not 0 < len(name) <= LONGEST_PATTERN_NAME:
            raise RulesError(fact("bad_pattern.name", most=LONGEST_PATTERN_NAME))
        if name in custom:
            raise RulesError(fact("bad_pattern.taken", name=quoted(name)))
        # In TOML, every line below [custom] belongs to it.
        if name.casefold() in ORIGINAL_SETTINGS:
            raise RulesError(fact("bad_pattern.is_setting", name=quoted(name)))
        try:
            custom[name] = read_pattern(name, ranks)
        except RulesError:
            # A later setting's name may be an old pattern's, so only now is it surely a slip.
            if name.casefold() in _KINDS:
                raise RulesError(fact("bad_pattern.is_setting", name=quoted(name))) from None
            raise
    return custom


def _kinds() -> dict[str, inspect.Type]:
    info = inspect.type_info(Rules)
    assert isinstance(info, inspect.StructType)
    return {field.name: field.type for field in info.fields}


_KINDS = _kinds()
_READERS: dict[str, Callable[[object], object]] = {
    "name": _read_name,
    "challenges": _read_challenges,
    "stoppers": _read_stoppers,
    "ranks": _read_ranks,
}
