"""A run, packed for a link. docs/programming/browser-data.md gives the format.

It holds the cards themselves, so that a later dealer cannot change them. Never change how a
version is read: add another.
"""

import re
import struct
from collections.abc import Sequence
from datetime import date, timedelta
from string import ascii_letters, digits
from typing import NamedTuple
from zlib import crc32

from slapdeck.engine.cards import DECK, JOKER
from slapdeck.engine.errors import SlapdeckError
from slapdeck.engine.rules import Rules
from slapdeck.protocol import ANIMALS, RushSlap
from slapdeck.rush.deal import Rush, Tempo, rush_of
from slapdeck.rush.score import Tally
from slapdeck.table.seating.names import clean_name, cut_to_bytes
from slapdeck.text import t

LONGEST = 300
_VERSION = "1"
_LETTERS = digits + ascii_letters
"""No dash or underscore, which chat apps take for emphasis or for the link's end."""
_CARDS = (*DECK, JOKER)
_PATTERNS = (
    "jack", "double", "sandwich", "marriage", "tens", "four_in_a_row", "joker", "three_in_a_row",
    "tens_sandwich", "divorce", "big_mac", "top_bottom", "flush",
)  # fmt: skip
"""Only add to its end."""
_HEAD = struct.Struct("!BBHHBBBB")
_FIRST_TRY, _RISING, _SLAPPED = 1, 2, 128
_DAY_0 = date(2020, 1, 1)
_NAME_BYTES = 48
_CHECK_BYTES = 4


class Run(NamedTuple):
    rush: Rush
    slaps: Sequence[RushSlap] = ()
    name: str = ""
    animal: str = ANIMALS[0]
    first_try: bool = False
    day: date | None = None
    """If the cards are that day's challenge."""


def fits_a_link(rush: Rush) -> bool:
    """A player's own pattern can be any length."""
    return not rush.rules.custom and set(rush.rules.slaps) <= set(_PATTERNS)


def write_link(run: Run) -> str:
    """What follows the `#`."""
    rush, tempo = run.rush, run.rush.tempo
    slaps = {at: s for at, s in sorted(Tally(rush, run.slaps).slaps.items()) if s.outcome != "late"}
    days = (run.day - _DAY_0).days if run.day else 0
    data = _HEAD.pack(
        _FIRST_TRY * run.first_try | _RISING * (rush.rules.runs == "rising"),
        ANIMALS.index(run.animal),
        days if 0 < days < 2**16 else 0,
        sum(1 << _PATTERNS.index(name) for name in rush.rules.slaps),
        *(ms // 10 for ms in (tempo.first_ms, tempo.last_ms, tempo.window_ms)),
        len(rush.cards),
    )
    data += bytes(
        _CARDS.index(card.pile[-1]) | _SLAPPED * (at in slaps) for at, card in enumerate(rush.cards)
    )
    for slap in slaps.values():
        data += slap.ms.to_bytes(2) if slap.outcome == "right" else bytes([slap.ms // 10])
    data += cut_to_bytes(clean_name(run.name), _NAME_BYTES).encode()
    number = int.from_bytes(b"\1" + data + crc32(data).to_bytes(_CHECK_BYTES))
    letters = ""
    while number:
        number, digit = divmod(number, len(_LETTERS))
        letters = _LETTERS[digit] + letters
    return _VERSION + letters


def read_link(link: str) -> Run:
    """Whatever a chat app or a mail has wrapped it in, or broken it with, is passed over."""
    letters = re.sub(r"%[0-9A-Fa-f]{2}|[^0-9A-Za-z]", "", link[: 4 * LONGEST])
    if letters[:1].isdigit() and letters[0] > _VERSION:
        raise SlapdeckError(t("This link is damaged, or needs a newer version of Slapdeck."))
    try:
        return _unpack(_bytes_of(letters.removeprefix(_VERSION)))
    except (ValueError, IndexError, struct.error):
        why = t("This link is damaged or has been cut short. Ask your friend to send it again.")
        raise SlapdeckError(why) from None


def _bytes_of(letters: str) -> bytes:
    number = 0
    for letter in letters[:LONGEST]:
        number = number * len(_LETTERS) + _LETTERS.index(letter)
    whole = number.to_bytes((number.bit_length() + 7) // 8)
    data, check = whole[1:-_CHECK_BYTES], whole[-_CHECK_BYTES:]
    if crc32(data).to_bytes(_CHECK_BYTES) != check:
        raise ValueError
    return data


def _unpack(data: bytes) -> Run:
    flags, animal, days, bits, first, last, window, count = _HEAD.unpack_from(data)
    cards, rest = data[_HEAD.size :][:count], data[_HEAD.size + count :]
    names = tuple(name for bit, name in enumerate(_PATTERNS) if bits >> bit & 1)
    rules = Rules(slaps=names, runs="rising" if flags & _RISING else "either")
    tempo = Tempo(first * 10, last * 10, window * 10)
    rush = rush_of(rules, tempo, (_CARDS[each & ~_SLAPPED] for each in cards))
    if not (0 < last <= first and 0 < window <= 2 * last and rush.cards[-1].patterns):
        raise ValueError
    slaps = []
    for at in (at for at, each in enumerate(cards) if each & _SLAPPED):
        right = bool(rush.cards[at].patterns)
        slaps.append(RushSlap(at, rest[0] * 256 + rest[1] if right else rest[0] * 10))
        rest = rest[2 if right else 1 :]
    day = _DAY_0 + timedelta(days) if days else None
    return Run(
        rush, slaps, clean_name(rest.decode()), ANIMALS[animal], bool(flags & _FIRST_TRY), day
    )
