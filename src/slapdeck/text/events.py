"""An event in words: the first phrase of `phrases/events.toml` that fits it.

A phrase's key is the event's name and then its conditions, as in `fined penalty=burn`. The page
chooses in the same way, from `wordings`.
"""

from collections.abc import Sequence
from functools import cache
from typing import Literal

import msgspec

from slapdeck.engine.cards import RANK_OF, Card, suit_of
from slapdeck.engine.events import Event
from slapdeck.engine.facts import Fact, fact
from slapdeck.text.phrases import phrases
from slapdeck.text.spoken import say

_SEATS = ("seat", "to", "challenger")


@cache
def wordings() -> list[tuple[str, dict[str, str]]]:
    """Each phrase's key, with the fields that an event must have for it."""
    found = []
    for key in phrases():
        part, _, rest = key.partition(".")
        if part in ("headline", "sentence"):
            event, *conditions = rest.split()
            fields = dict(each.split("=") for each in conditions)
            found.append((key, {"part": part, "event": event, **fields}))
    return found


def tell(
    event: Event,
    names: Sequence[str],
    part: Literal["sentence", "headline"] = "sentence",
    **known: int | str | bool,
) -> str:
    """Empty if there is nothing to say. `known` is what the event alone does not tell."""
    fields = msgspec.to_builtins(event)
    fields |= {"part": part, "count": _count_of(fields), **known}
    plain = {name: str(value).lower() for name, value in fields.items()}
    key = next((key for key, wanted in wordings() if wanted.items() <= plain.items()), None)
    if key is None:
        return ""
    fields |= {name: names[fields[name]] for name in _SEATS if fields.get(name) is not None}
    if "winners" in fields:
        fields["winners"] = [names[seat] for seat in fields["winners"]]
    if "card" in fields:
        fields["card"] = card_fact(fields["card"])
    return say(Fact(key, fields))


def _count_of(fields: dict[str, int | Sequence[int]]) -> int:
    counted = fields.get("flips") or fields.get(
        "cards", fields.get("chances", fields.get("winners", 0))
    )
    return counted if isinstance(counted, int) else len(counted)


def card_fact(card: Card) -> Fact:
    """`queen of spades`."""
    rank, suit = fact(f"rank.{RANK_OF[card]}"), suit_of(card)
    return fact(f"card.{suit}", rank=rank) if suit else rank
