"""Plain reasons why a file is not a record, in place of the parser's."""

import codecs
import re
from collections.abc import Container

from slapdeck.engine.facts import Fact, fact

_RULES = re.compile(rb"^[ \t]*(base|slaps|custom|challenges|name)[ \t]*=", re.I | re.M)


def why_unreadable(data: bytes, complaint: str) -> Fact:
    """Why these bytes are not a JSON object with a format."""
    data = data.removeprefix(codecs.BOM_UTF8)
    if not data.strip():
        return fact("not_record.empty")
    if not data.lstrip().startswith(b"{"):
        if b'"hands":' in data:
            return fact("not_record.text_before")
        return fact("not_record.rules" if _RULES.search(data) else "not_record.other")
    if "truncated" in complaint:
        return fact("not_record.cut_short")
    if found := re.search(r"\(byte (\d+)\)", complaint):
        return fact("not_record.damaged", line=data.count(b"\n", 0, int(found[1])) + 1)
    return fact("record_needs.format" if b'"hands"' in data else "not_record.other")


def why_misshapen(complaint: str, keys: Container[str]) -> Fact:
    """What the key that msgspec complains of should hold."""
    found = re.search(r"`\$\.(\w+)", complaint) or re.search(r"field `(\w+)`", complaint)
    return fact(f"record_needs.{found[1]}" if found and found[1] in keys else "bad_record.damaged")
