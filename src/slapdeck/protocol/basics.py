"""What the messages of both directions are made of."""

from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import Meta, Struct

from slapdeck.engine.errors import SlapdeckError
from slapdeck.engine.facts import Fact

PROTOCOL = 1
MOST_HANDICAP_MS = 2000
GAMES_MATCHED = 6
"""How many of a player's latest games Match me goes by."""

Phase: TypeAlias = Literal["lobby", "playing", "over"]
PauseWhy: TypeAlias = Literal["host", "empty", "restart"]
Outcome: TypeAlias = Literal["won", "lost", "late", "fined", "ignored"]
ErrorCode: TypeAlias = Literal[
    "bad_message", "not_host", "not_your_seat", "not_now", "bad_rules", "full", "locked"
]
Level: TypeAlias = Literal["kid", "easy", "medium", "hard"]
Age: TypeAlias = Literal["little", "big", "grown_up"]
Reaction: TypeAlias = Literal["nice", "wow", "haha", "oops", "grr"]
Animal: TypeAlias = Literal[
    "fox", "frog", "pig", "elephant", "chick", "rabbit", "panda", "crab", "cat", "owl", "bear",
    "whale",
]  # fmt: skip
ANIMALS: tuple[str, ...] = get_args(Animal)
Name = Annotated[str, Meta(max_length=200)]


class Refusal(SlapdeckError):
    """A message that the table turns down. Nothing has changed."""

    def __init__(self, code: ErrorCode, why: str | SlapdeckError) -> None:
        """`why` is a key among the phrases' refusals, or the error that caused it."""
        super().__init__(Fact(f"refusal.{why}") if isinstance(why, str) else why.reason)
        self.code = code


class Message(Struct, tag_field="type"):
    pass
