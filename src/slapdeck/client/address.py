"""A table's link, as people paste it."""

import re
from dataclasses import dataclass

from yarl import URL

from slapdeck.client.connection import TableError
from slapdeck.engine.user_text import quoted

_SCHEMES = {"http": "http", "https": "https", "ws": "http", "wss": "https"}
_PATH = re.compile(r"(?P<root>.*)/t/(?P<code>[A-Za-z0-9]+)(/(ws|screen|rules))?/?")


@dataclass(frozen=True)
class Address:
    page: URL
    code: str

    @property
    def socket(self) -> URL:
        return self.page / "ws"

    @property
    def server(self) -> str:
        """With the path that the game is under, if any."""
        return str(self).rpartition("/t/")[0]

    def __str__(self) -> str:
        return str(self.page.with_user(None))


def read_address(link: str) -> Address:
    mistake = TableError(
        "bad_url", f"{quoted(link)} is not a table's link, such as http://HOST:PORT/t/CODE"
    )
    text = link.strip()
    try:
        url = URL(text if "://" in text else f"http://{text}")
        host = url.host
    except ValueError:
        raise mistake from None
    path = _PATH.fullmatch(url.path)
    if path is None or url.scheme not in _SCHEMES or not host or not host.isprintable():
        raise mistake
    code = path["code"].upper()
    page = url.with_scheme(_SCHEMES[url.scheme]).with_path(f"{path['root']}/t/{code}")
    return Address(page, code)
