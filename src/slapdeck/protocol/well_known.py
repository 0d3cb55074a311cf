"""House rules that people know by name. docs/playing/rules.md gives the sources.

Each name is stored as any other, and is ours to translate: see `named` among the phrases.
"""

from msgspec.structs import replace

from slapdeck.engine.rules import BASES

_CORSE = replace(
    BASES["ratscrew"],
    name="French Bataille corse",
    slaps=("double",),
    pickup="in_order",
    lead="winner",
    penalty="give_each",
    penalty_cards=1,
)
WELL_KNOWN = (
    _CORSE,
    replace(
        _CORSE,
        name="Bataille corse with jokers",
        challenges={"JK": 5, **_CORSE.challenges},
        short_challenge="pass",
    ),
    replace(
        BASES["slapjack"],
        name="Slapjack, a card to the flipper",
        pickup="shuffle_hand",
        penalty="give",
        penalty_cards=1,
        spread_jacks=False,
    ),
    replace(BASES["slapjack"], name="Short Slapjack: every jack twice", decks=1, slap_limit=8),
)
