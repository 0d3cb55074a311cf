"""Notes when slaps reach the server and verdicts leave it, from the bytes at its end of a link."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import msgspec

from benchmarks.scripted import Message, now_ms

_TEXT_FRAME = 0x81
Card = tuple[str, int]
"""A table's code and a showing."""


@dataclass
class Log:
    first_slap: dict[Card, tuple[float, int]] = field(default_factory=dict)
    """When it arrived, and from which seat."""
    verdict: dict[Card, tuple[float, int]] = field(default_factory=dict)
    """When it left, and who won."""


class Stream:
    """One direction of a WebSocket whose frames are under 64 KB (RFC 6455, section 5.2)."""

    def __init__(self) -> None:
        self.handshake = b""
        self._rest = b""

    def messages(self, data: bytes) -> Iterator[Message]:
        rest = self._rest + data
        if not self.handshake and b"\r\n\r\n" in rest:
            self.handshake, rest = rest.split(b"\r\n\r\n", 1)
        while self.handshake and len(rest) > 1:
            masked, size, start = rest[1] >> 7, rest[1] & 127, 2
            if size == 126:
                size, start = int.from_bytes(rest[2:4]), 4
            mask, start = rest[start : start + 4], start + 4 * masked
            if len(rest) < start + size:
                break
            kind, payload, rest = rest[0], rest[start : start + size], rest[start + size :]
            if masked:
                payload = bytes(byte ^ mask[place % 4] for place, byte in enumerate(payload))
            if kind == _TEXT_FRAME:
                yield msgspec.json.decode(payload)
        self._rest = rest


class Wiretap:
    def __init__(self, log: Log) -> None:
        self._log = log
        self._up, self._down = Stream(), Stream()

    def _card(self, message: Message) -> Card:
        return self._up.handshake.split(b"/")[2].decode(), message["showing"]

    def to_server(self, data: bytes) -> None:
        for message in self._up.messages(data):
            if message["type"] == "slap":
                self._log.first_slap.setdefault(self._card(message), (now_ms(), message["seat"]))

    def from_server(self, data: bytes) -> None:
        for message in self._down.messages(data):
            if verdict := message.get("verdict"):
                self._log.verdict.setdefault(self._card(message), (now_ms(), verdict["winner"]))
