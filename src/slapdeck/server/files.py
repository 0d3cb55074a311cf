"""The pages' scripts, styles, pictures and typeface, as they are sent."""

import re
from functools import cache
from pathlib import Path

import fontpkg_lilita_one

_ROOT = Path(__file__).parents[1] / "web" / "static"
_TYPEFACE = {
    "type/display.ttf": fontpkg_lilita_one.ROOT / "files" / "LilitaOne-Regular.ttf",
    "type/licence.txt": fontpkg_lilita_one.ROOT / "LICENSE",
}
# Not `mimetypes`: on Windows that reads the registry, where a script is often plain text.
TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".txt": "text/plain; charset=utf-8",
}
# Only comments that have their lines to themselves, which takes no parser to see.
_COMMENT = re.compile(
    rb"^[ \t]*(?://[^\r\n]*|/\*(?:(?!\*/).)*\*/(?=\r?$))", re.MULTILINE | re.DOTALL
)
_INDENT = re.compile(rb"^ +", re.MULTILINE)
_IMPORT = re.compile(rb'^@import "([^"]+)";', re.MULTILINE)


@cache
def files() -> dict[str, Path]:
    """By their paths under /static. A request picks from these, and is never made into a path."""
    found = (file for file in _ROOT.rglob("*") if file.suffix in TYPES)
    return {file.relative_to(_ROOT).as_posix(): file for file in found} | _TYPEFACE


def slimmed(source: bytes) -> bytes:
    """Without comments or indents. Every other line keeps its number."""
    return _INDENT.sub(b"", _COMMENT.sub(lambda found: b"\n" * found[0].count(b"\n"), source))


def as_sent(file: Path) -> bytes:
    """A style sheet takes in those that it imports, which saves a request for each."""
    content = file.read_bytes()
    if file.suffix == ".css":
        content = _IMPORT.sub(lambda found: as_sent(file.parent / found[1].decode()), content)
    return slimmed(content) if file.suffix in (".css", ".js") else content
