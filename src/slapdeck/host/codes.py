"""Table codes."""

import re
import secrets
import unicodedata

from slapdeck.host.rude import is_rude

# No digits to take for letters, no L to take for I, and no vowels to spell a word with.
LETTERS = "BCDFGHJKMNPQRSTVWXZ"
LENGTH = 5
ANY_CODE = "AAAAA"
"""No table's. A page that is made beforehand has it in place of the real one."""


def new_code() -> str:
    while is_rude(code := "".join(secrets.choice(LETTERS) for _ in range(LENGTH))):
        pass
    return code


def could_be_code(code: str) -> bool:
    return len(code) == LENGTH and all(letter in LETTERS for letter in code)


def read_code(typed: str) -> str:
    """A code as people type it: in any case, with spaces or dashes, or as the whole link."""
    # The last, since the path that the game is under may have one too.
    link = re.match(r".*/t/(\w+)", typed, re.DOTALL)
    plain = unicodedata.normalize("NFKC", (link[1] if link else typed)[:40])
    return "".join(char for char in plain if char.isalnum()).upper()
