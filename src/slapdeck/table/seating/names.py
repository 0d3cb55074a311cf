"""Players' names, in any script."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import count, islice

from slapdeck.engine.user_text import one_line

LONGEST_NAME = 16
MOST_BYTES = 400
"""One letter can carry any number of accents. This holds 16 of the longest emoji."""
# Words that are much the same in each of our languages.
NICKNAMES = (
    "Turbo", "Pixel", "Taco", "Disco", "Ninja", "Kiwi", "Banjo", "Jazz", "Tango", "Bongo", "Nacho",
    "Yoyo", "Sushi", "Zigzag", "Cosmo", "Polka", "Mambo", "Radar", "Laser", "Safari", "Domino",
    "Karate", "Samba", "Tornado", "Pizza", "Pasta", "Salsa", "Mocha", "Pesto", "Tofu", "Wasabi",
    "Papaya", "Lychee", "Muffin", "Popcorn", "Bagel", "Donut", "Cookie", "Brownie", "Ketchup",
    "Chili", "Paprika", "Falafel", "Risotto", "Ravioli", "Tortilla", "Churro", "Cacao", "Cola",
    "Soda", "Sorbet", "Nougat", "Quinoa", "Piano", "Tuba", "Cello", "Ukulele", "Gong", "Rumba",
    "Reggae", "Tempo", "Solo", "Opera", "Echo", "Flamenco", "Maraca", "Marimba", "Swing", "Blues",
    "Judo", "Yoga", "Rugby", "Hockey", "Tennis", "Polo", "Slalom", "Sprint", "Kayak", "Rodeo",
    "Sudoku", "Origami", "Puzzle", "Lasso", "Boomerang", "Confetti", "Kimono", "Poncho",
    "Sombrero", "Taxi", "Metro", "Scooter", "Jet", "Zeppelin", "Sputnik", "Apollo", "Orion",
    "Vega", "Nova", "Luna", "Astro", "Meteor", "Quasar", "Neon", "Plasma", "Quartz", "Onyx",
    "Jade", "Indigo", "Magma", "Sahara", "Oasis", "Delta", "Tundra", "Igloo", "Atlas", "Zoom",
)  # fmt: skip
# Unicode's default-ignorable characters that are not of the category Cf.
_UNSEEN = {0x034F, 0x17B4, 0x17B5, 0x2065, *range(0x180B, 0x1810), *range(0xFE00, 0xFE10)}
_UNSEEN |= {*range(0xFFF0, 0xFFF9), *range(0xE0000, 0xE1000)}


def clean_name(typed: str | None) -> str:
    """Empty if there is nothing in it to see."""
    name = _cut(unicodedata.normalize("NFC", one_line(typed or "")), LONGEST_NAME)
    return name if any(unicodedata.category(char)[0] != "M" for char in look_of(name)) else ""


@lru_cache(1024)  # a party compares each name with a hundred others
def look_of(name: str) -> str:
    """The same for names that a reader could not tell apart."""
    seen = (c for c in name if unicodedata.category(c) != "Cf" and ord(c) not in _UNSEEN)
    return "".join(unicodedata.normalize("NFKC", "".join(seen)).casefold().split())


def nickname(player: int) -> str:
    """No two players have the same."""
    rounds, word = divmod(player - 1, len(NICKNAMES))
    return f"{NICKNAMES[word]} {rounds + 1}" if rounds else NICKNAMES[word]


def free_name(wanted: str, others: Iterable[str]) -> str:
    taken = set(map(look_of, others))
    if look_of(wanted) not in taken:
        return wanted
    stem = _cut(wanted, LONGEST_NAME - 2)
    numbered = (f"{stem} {number}" for number in count(2))
    return next(name for name in numbered if look_of(name) not in taken)


def cut_to_bytes(name: str, most: int) -> str:
    cuts = (_cut(name, letters) for letters in range(LONGEST_NAME, -1, -1))
    return next(cut for cut in cuts if len(cut.encode()) <= most)


def _cut(name: str, most: int) -> str:
    """Between characters as a reader counts them: one emoji may be seven code points."""
    if len(name) <= most:
        return name
    from wcwidth import iter_graphemes  # its tables are large, and most names are short

    letters = "".join(islice(iter_graphemes(name), most))
    return letters.encode()[:MOST_BYTES].decode(errors="ignore").strip()
