"""The secrets that get a player's seat back after the command is started again."""

import contextlib
import hashlib
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

import msgspec
import platformdirs

KEEP_SECONDS = 30 * 24 * 3600


class SavedSeat(msgspec.Struct):
    version: int
    token: str
    names: list[str]


class SavedSeats:
    """One file for each table and name, so that two terminals can be two players."""

    def __init__(self, link: str) -> None:
        self.folder = platformdirs.user_state_path("slapdeck", appauthor=False) / "seats"
        self._table = _digest(link)

    def find(self, names: Sequence[str]) -> SavedSeat | None:
        """The seat last held under these names; with none given, under any."""
        pattern = self._path(names).name if names else f"{self._table}-*.json"
        try:
            latest = max(self.folder.glob(pattern), key=lambda path: path.stat().st_mtime)
            return msgspec.json.decode(latest.read_bytes(), type=SavedSeat)
        except (OSError, ValueError):
            return None

    def keep(self, names: Sequence[str], token: str) -> None:
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        # A temporary file is private from its first byte, and replaces the old one whole.
        with tempfile.NamedTemporaryFile(dir=self.folder, delete=False) as file:
            file.write(msgspec.json.encode(SavedSeat(1, token, list(names))))
        Path(file.name).replace(self._path(names))
        for path in self.folder.iterdir():
            with contextlib.suppress(OSError):
                if path.stat().st_mtime < time.time() - KEEP_SECONDS:
                    path.unlink()

    def _path(self, names: Sequence[str]) -> Path:
        return self.folder / f"{self._table}-{_digest(repr(list(names)))}.json"


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:24]
