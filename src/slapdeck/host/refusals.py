"""Saying no to a request."""

from typing import TypeVar

import msgspec

from slapdeck.engine.user_text import one_line, quoted
from slapdeck.text import t

_T = TypeVar("_T")


class Refused(Exception):
    """Raised in a route. Scripts get `{"error": sentence}`, and people a friendly page."""

    def __init__(self, status: int, sentence: str) -> None:
        super().__init__(status, sentence)
        self.status = status
        self.sentence = sentence


def no_page() -> Refused:
    return Refused(404, t("That page does not exist, or not any more."))


def no_table(code: str) -> Refused:
    sentence = t(
        "No table has the code {code}. Check it with your host: a table closes"
        " after it has been left alone for a long time.",
        code=quoted(code[:12]),
    )
    return Refused(404, sentence)


def no_record() -> Refused:
    return Refused(404, t("There is no record of that game. It is not over yet, or too long ago."))


def cannot_read() -> Refused:
    return Refused(503, t("The server cannot read its games just now. Try again soon."))


def too_large(most: int) -> str:
    if most >= 2**20:
        return t("That is too large: the most is {size} MB.", size=most // 2**20)
    return t("That is too large: the most is {size} KB.", size=most // 1024)


def json_as(body: bytes, kind: type[_T]) -> _T:
    """An empty body reads as `{}`."""
    try:
        return msgspec.json.decode(body.decode("utf-8-sig") or "{}", type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refused(400, t("Bad request: {why}", why=one_line(str(error))[:200])) from None
