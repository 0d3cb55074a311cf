"""What people call the patterns. Another name is taken only where it can mean one thing."""

from slapdeck.engine.errors import RulesError
from slapdeck.engine.facts import fact
from slapdeck.engine.patterns import PATTERNS
from slapdeck.engine.reading.originals import ORIGINAL_PATTERNS
from slapdeck.engine.reading.spelling import Words
from slapdeck.engine.user_text import quoted

READY_MADE = {"triple": "* same same"}
"""Not built in, so the rules get it as a pattern of their own."""

_RUNS = ("run", "straight", "sequence", "staircase")
_OF_SIZE = ("{size} in a row", "{run} of {size}", "{size} card {run}")


def _runs_of(*sizes: str) -> list[str]:
    return [way.format(run=run, size=size) for way in _OF_SIZE for run in _RUNS for size in sizes]


_OTHER_NAMES = {
    "double": ["pair", "two_of_a_kind", "2_of_a_kind"],
    "triple": ["triplet", "three_of_a_kind", "3_of_a_kind"],
    "marriage": ["king and queen", "queen and king"],
    "divorce": ["marriage sandwich"],
    "tens": ["add to ten", "add to 10", "sum to ten", "sum to 10", "sum of ten", "sum of 10"],
    "tens_sandwich": ["ten sandwich"],
    "top_bottom": ["top and bottom", "bottom top", "first and last"],
    "three_in_a_row": _runs_of("three", "3"),
    "four_in_a_row": _runs_of("four", "4"),
}
_FIRST_NAMES = Words(ORIGINAL_PATTERNS, {"ten": "tens", "top and bottom": "top_bottom"})
PATTERN_NAMES = Words(
    [*PATTERNS, *READY_MADE],
    _FIRST_NAMES.spellings | {other: name for name in _OTHER_NAMES for other in _OTHER_NAMES[name]},
)
_ANY_RUN = Words(_RUNS)


def is_own(typed: object, own: Words) -> bool:
    """A player's own pattern keeps its name, unless that has always meant one of ours."""
    return bool(own.find(typed)) and not _FIRST_NAMES.find(typed)


def read_name(typed: object) -> str:
    if str(typed).lstrip().startswith(("+", "-", "!")):
        raise RulesError(fact("bad_rules.slaps_sign", typed=quoted(typed)))
    if _ANY_RUN.find(typed):
        raise RulesError(fact("bad_rules.which_run", typed=quoted(typed)))
    return PATTERN_NAMES.read(typed, "pattern")
