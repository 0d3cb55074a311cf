"""Strategies for whatever people might put in a rules file or a record."""

from hypothesis import strategies as st

from slapdeck.engine.cards import RANKS, SUITED_RANKS
from slapdeck.engine.patterns import PATTERNS
from slapdeck.engine.rules import PRESETS, Rules

CHOICES = {
    "short_challenge": ["lose", "pass"],
    "pickup": ["in_order", "shuffle_pile", "shuffle_hand"],
    "lead": ["next", "winner", "after_winner"],
    "penalty": ["burn", "give", "give_each", "forfeit", "pile_card", "lock"],
    "runs": ["either", "rising"],
    "late_slap": ["free", "fined"],
    "lock_cards": [None, 1, 3],
    "stoppers": [(), ("2",), ("J", "8")],
    "empty_slap": ["lock", "out"],
    "comeback": ["always", "one_chance", "never"],
}
_words = st.sampled_from([*Rules.__struct_fields__, *PATTERNS, *PRESETS, *RANKS, "*", "none"])
_keys = _words | st.text(max_size=6)
anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | _keys,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_keys, inner, max_size=3),
    max_leaves=5,
)

_ranks = st.lists(
    st.sampled_from([*RANKS, *["*", "QS", "*H", "red", "court", "same", "up", "suited", "|"]]),
    min_size=1,
    max_size=4,
).map(" ".join)
likely_settings = st.fixed_dictionaries(
    {"base": st.sampled_from(list(PRESETS))},
    optional={key: st.sampled_from(values) for key, values in CHOICES.items()}
    | {
        "name": st.text(max_size=20),
        "slaps": st.lists(st.sampled_from(list(PATTERNS)), max_size=4),
        "custom": st.dictionaries(st.text(min_size=1, max_size=8), _ranks, max_size=2),
        "challenges": st.dictionaries(st.sampled_from(RANKS), st.integers(1, 5), max_size=3),
        "penalty_cards": st.integers(0, 52),
        "penalty_step": st.integers(0, 3),
        "burn_face_up": st.booleans(),
        "spread_jacks": st.booleans(),
        "ranks": st.lists(st.sampled_from(SUITED_RANKS), min_size=4, unique=True),
        "decks": st.integers(1, 3),
        "time_limit": st.integers(1, 600),
        "slap_limit": st.integers(1, 9),
    },
)


@st.composite
def damaged(draw, data):
    """The bytes with a short stretch replaced."""
    start = draw(st.integers(0, len(data)))
    marks = st.text("\"'[]{},=:#\\\n 0123456789aJ-.", max_size=3).map(str.encode)
    return (
        data[:start] + draw(marks | st.binary(max_size=3)) + data[start + draw(st.integers(0, 4)) :]
    )
