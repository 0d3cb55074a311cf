"""Which files each page can load, read from the templates and from the scripts' imports."""

import posixpath
import re
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
_TEMPLATES = "web/templates"
_TEMPLATE = re.compile(r'{%-? (?:extends|include|from|import) "([^"]+)"')
_SCRIPT = re.compile(r'{{ files }}/((?:static|app)/[^"]+\.js)"')
_IMPORT = re.compile(r'\b(?:from|import)[\s(]+"(\.[^"]+\.js)"')
_JSDOC = re.compile(r"/\*\*.*?\*/", re.DOTALL)


@cache
def page_templates() -> tuple[str, ...]:
    """Those that are a whole page."""
    folder = _PACKAGE / _TEMPLATES
    pages = (file for file in folder.rglob("*.html") if "{% extends" in file.read_text("utf-8"))
    return tuple(sorted(file.relative_to(folder).as_posix() for file in pages))


@cache
def files_of(template: str) -> frozenset[str]:
    """By their paths in the package, as the catalogues name them."""
    found, waiting = set(), [f"{_TEMPLATES}/{template}"]
    while waiting:
        if (file := waiting.pop()) not in found:
            found.add(file)
            waiting += _named_in(file)
    return frozenset(found)


@cache
def _named_in(file: str) -> list[str]:
    # One page's broken import must not take a language from all the others.
    source = (_PACKAGE / file).read_text("utf-8") if (_PACKAGE / file).is_file() else ""
    if file.endswith(".js"):
        names = _IMPORT.findall(_JSDOC.sub("", source))
        return [posixpath.normpath(f"{file}/../{name}") for name in names]
    templates = [f"{_TEMPLATES}/{name}" for name in _TEMPLATE.findall(source)]
    return templates + [f"web/{name}" for name in _SCRIPT.findall(source)]
