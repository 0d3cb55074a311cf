"""Text that people typed."""

import re
import unicodedata

_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}
# These would turn the rest of a line around, or make a name invisible.
_TRICKS = {0x061C, 0x200B, 0x200E, 0x200F, 0xFEFF, *range(0x202A, 0x202F), *range(0x2066, 0x206A)}
_TRICKS |= {0x00AD, 0x115F, 0x1160, 0x2060, 0x2800, 0x3164, 0xFFA0}
_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_NOT_TEXT = re.compile(rf"[ -@[-`{{-~£€]|(true|false)$|({_MONTHS})[a-z]*\W*\d", re.IGNORECASE)


def one_line(text: str) -> str:
    """The text without control characters or stray white space: safe in a log or a terminal."""
    kept = (
        " " if unicodedata.category(char) in _UNPRINTABLE else char
        for char in text
        if ord(char) not in _TRICKS
    )
    return " ".join("".join(kept).split())


def quoted(value: object) -> str:
    """A value as an error message shows it."""
    text = one_line(str(value))
    return f'"{text[:40]}..."' if len(text) > 43 else f'"{text}"'


def for_spreadsheet(text: str) -> str:
    """Marked as text, if a spreadsheet would take it for a formula, a number or a date."""
    return f"'{text}" if _NOT_TEXT.match(unicodedata.normalize("NFKC", text)) else text
