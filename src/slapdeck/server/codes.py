"""Table codes."""

import secrets
import unicodedata

# No digits to take for letters, no L to take for I, and no vowels to spell a word with.
LETTERS = "BCDFGHJKMNPQRSTVWXZ"
LENGTH = 5


def new_code() -> str:
    return "".join(secrets.choice(LETTERS) for _ in range(LENGTH))


def read_code(typed: str) -> str:
    """A code as people type it: in any case, with spaces or dashes."""
    plain = unicodedata.normalize("NFKC", typed[:40])
    return "".join(char for char in plain if char.isalnum()).upper()
