"""A table of routes, and finding one in it."""

import re
from collections.abc import Awaitable, Callable, Iterable
from typing import Literal, NamedTuple, TypeAlias
from urllib.parse import unquote

from slapdeck.host.answers.pages import Page
from slapdeck.host.request import Request

Kind: TypeAlias = Literal["PAGE", "GET", "POST"]
"""A page is got by a person, and the others are for scripts."""
Handler: TypeAlias = Callable[[Request], Awaitable[object]]
"""It gives a `Page`, a `File`, or what is to be sent as JSON, which bytes are already."""


class File(NamedTuple):
    text: str
    content_type: str


class Route(NamedTuple):
    kind: Kind
    path: str
    handler: Handler
    ready: tuple[str, ...]
    """Addresses whose answer is the same on every device. The offline app has them as files."""
    in_background: bool
    """A page asks for it by itself, and is of use without it."""

    def parts_of(self, path: str) -> dict[str, str] | None:
        """None if the path is not this route's."""
        start, brace, _ = self.path.partition("{")
        if not (brace and path.startswith(start)):
            return {} if path == self.path else None
        found = re.fullmatch(re.sub(r"\\{(\w+)\\}", r"(?P<\1>[^/]+)", re.escape(self.path)), path)
        return found and {name: unquote(part) for name, part in found.groupdict().items()}


class Routes(list[Route]):
    """The first that fits is taken."""

    def add(
        self, kind: Kind, path: str, ready: Iterable[str] | bool = (), in_background: bool = False
    ) -> Callable[[Handler], Handler]:
        """With `ready=True`, the path itself is."""
        addresses = (path,) if ready is True else tuple(ready or ())

        def add(handler: Handler) -> Handler:
            self.append(Route(kind, path, handler, addresses, in_background))
            return handler

        return add

    def add_plain_page(self, path: str, template: str) -> None:
        @self.add("PAGE", path, ready=True)
        async def plain_page(_: Request) -> Page:
            return Page(template, {})
