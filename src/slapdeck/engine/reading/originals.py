"""The settings and patterns that Slapdeck has always had. Never add to these.

Stored rules know nothing of what came later: they leave a later setting out, and may have taken
its name, or a later pattern's, for a pattern of their own.
"""

# fmt: off
ORIGINAL_SETTINGS = frozenset({
    "name", "base", "slaps", "custom", "challenges", "short_challenge", "pickup", "lead",
    "penalty", "penalty_cards", "penalty_step", "burn_face_up", "empty_slap", "comeback",
    "spread_jacks", "decks", "time_limit", "slap_limit", "match_to",
})
ORIGINAL_PATTERNS = frozenset({
    "jack", "double", "sandwich", "marriage", "tens", "four_in_a_row", "joker", "three_in_a_row",
    "tens_sandwich", "divorce", "big_mac", "top_bottom", "flush",
})
# fmt: on
