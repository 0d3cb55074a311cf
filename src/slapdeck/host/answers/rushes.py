"""A rush for somebody alone. Nothing is kept: each question brings the cards with it."""

from datetime import date
from typing import Annotated
from zlib import crc32

from msgspec import Meta, Struct

from slapdeck.engine.rules import needs_first_card, patterns_in
from slapdeck.protocol import ANIMALS, Animal, Name, Scored
from slapdeck.protocol import RushSlap as Slap
from slapdeck.protocol.rules_card import PatternCard
from slapdeck.rush.daily import MEDALS, daily_rush
from slapdeck.rush.deal import RushCard
from slapdeck.rush.link import Run, read_link, write_link
from slapdeck.rush.score import Tally
from slapdeck.text.rules import pattern_card


class WantedDaily(Struct, forbid_unknown_fields=True):
    day: date
    """By the player's own calendar."""


class WantedLink(Struct, forbid_unknown_fields=True):
    link: str


class WantedQr(Struct, forbid_unknown_fields=True):
    url: Annotated[str, Meta(max_length=1000, pattern=r"^[!-~]+$")]


class PlayedRush(Struct, forbid_unknown_fields=True):
    deal: str
    slaps: Annotated[list[Slap], Meta(max_length=256)] = []
    """All so far, in order."""
    name: Name = ""
    animal: Animal | None = None
    first_try: bool = False


class RushScore(Struct):
    score: int
    run: int
    longest_run: int
    slaps: list[Scored]
    name: str
    animal: str
    first_try: bool
    link: str
    """This run, for after the `#`."""


class DealtRush(Struct):
    deal: str
    """To be sent back with the slaps."""
    id: str
    """The same whenever the cards are."""
    day: str | None
    """If they are that day's challenge."""
    patterns: list[PatternCard]
    shows_first_card: bool
    cards: list[RushCard]
    window_ms: int
    medals: dict[str, int]
    ghost: RushScore | None
    """The run that a link has brought."""


def daily(day: date) -> DealtRush:
    return _dealt(Run(daily_rush(day), day=day), None)


def from_link(link: str) -> DealtRush:
    run = read_link(link)
    that_days = run.day and daily_rush(run.day).cards == run.rush.cards
    return _dealt(run._replace(day=run.day if that_days else None), _score_of(run))


def score(played: PlayedRush) -> RushScore:
    dealt, animal = read_link(played.deal), played.animal or ANIMALS[0]
    return _score_of(
        Run(dealt.rush, played.slaps, played.name, animal, played.first_try, dealt.day)
    )


def qr_code(url: str) -> list[str]:
    """Its rows, with 1 for a dark square. The offline app has only this part of segno."""
    from segno.encoder import encode

    code = encode(url, error="L", micro=False)  # type: ignore[no-untyped-call]
    return ["".join(map(str, row)) for row in code.matrix]


def _score_of(run: Run) -> RushScore:
    tally = Tally(run.rush, run.slaps)
    counts = tally.score, tally.run, tally.longest_run, list(tally.slaps.values())
    return RushScore(*counts, run.name, run.animal, run.first_try, write_link(run))


def _dealt(run: Run, ghost: RushScore | None) -> DealtRush:
    rush = run.rush
    return DealtRush(
        deal=write_link(Run(rush, day=run.day)),
        id=f"{crc32(''.join(card.pile[-1] for card in rush.cards).encode()):08x}",
        day=run.day.isoformat() if run.day else None,
        patterns=[pattern_card(pattern) for pattern in patterns_in(rush.rules)],
        shows_first_card=needs_first_card(rush.rules),
        cards=rush.cards,
        window_ms=rush.tempo.window_ms,
        medals=MEDALS if run.day else {},
        ghost=ghost,
    )
