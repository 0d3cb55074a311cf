"""A device's connection to a room, as far as sending goes."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from msgspec import Struct

from slapdeck.protocol import Bye, ServerMessage


class Letter(Struct, gc=False):
    message: ServerMessage
    packed: bytes = b""
    """What the first connection to send it made of it, which does for the others."""


class Connection(ABC):
    __slots__ = ("at_the_computer", "member", "open", "shared_link")

    def __init__(self, shared_link: str | None = None, at_the_computer: bool = False) -> None:
        self.shared_link = shared_link
        """The one that it came by."""
        self.at_the_computer = at_the_computer
        self.member: int | None = None
        self.open = True

    @abstractmethod
    def deliver(self, letters: Sequence[Letter]) -> None: ...

    @abstractmethod
    def hang_up(self) -> None:
        """After all that has been delivered."""

    def welcomed(self, now: float) -> None:  # noqa: B027
        """It has become a member's, and is about to be told so."""

    def send(self, message: ServerMessage) -> None:
        self.deliver([Letter(message)])

    def send_away(self, bye: Bye) -> None:
        self.send(bye)
        self.hang_up()
