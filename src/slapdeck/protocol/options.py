"""How a table is run, as opposed to the rules of its game."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, TypeAlias

import msgspec
from msgspec import Meta, Struct

from slapdeck.engine.errors import SlapdeckError
from slapdeck.engine.user_text import one_line

Pace: TypeAlias = Literal["slow", "relaxed", "normal", "fast"]
Deck: TypeAlias = Literal["classic", "easy"]

PACE_MS: dict[str, int] = {"slow": 2400, "relaxed": 1200, "normal": 700, "fast": 400}
"""The least time a card stays up."""
HOLD_MS: dict[str, int] = {"slow": 3000, "relaxed": 1800, "normal": 1100, "fast": 900}
"""How long a slapped pile stays up, for the hands still on their way."""
GRACE_MS = 250
"""A hand that is on its way cannot be stopped sooner."""
OWED_EXTRA_MS = 400
"""An owed pile waits this much longer than the pace."""


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    pace: Pace = "normal"
    flip_for: bool = True
    """Flip for a player who does not. Always on under a time limit."""
    grace: bool = True
    """Forgive a slap that lands just after a pattern was covered."""
    top_card_only: bool = False
    hints: bool = False
    even_out: bool = False
    young: bool = False
    """Show the table so that it can be followed without reading."""
    dealer: Annotated[int, Meta(ge=0, le=7)] | None = None
    """The seat that deals first; by lot if none."""
    deck: Deck = "classic"
    reactions: bool = True
    nicknames: bool = False
    """The table shows names of its own in place of typed ones."""
    rotate: bool = False
    """At each deal, those who wait take the seats of those who have played longest."""


YOUNG_NAME = "Slapjack for little ones"
"""Stored as any name is, but ours to translate."""
YOUNG_RANKS = "2 3 4 J"
"""Every fourth card is a jack, and it is the only picture."""
YOUNG_RULES: dict[str, Any] = {
    "name": YOUNG_NAME,
    "base": "slapjack",
    "ranks": YOUNG_RANKS,
    "decks": 3,
    "penalty_cards": 1,
    "empty_slap": "lock",
    "comeback": "always",
    "time_limit": 180,
}
YOUNG_OPTIONS: dict[str, Any] = {"pace": "relaxed", "even_out": True, "young": True, "deck": "easy"}


def changed(options: Options, changes: Mapping[str, Any]) -> Options:
    try:
        return msgspec.convert(msgspec.structs.asdict(options) | dict(changes), Options)
    except msgspec.ValidationError as error:
        raise SlapdeckError(f"bad options: {one_line(str(error))[:200]}") from None
