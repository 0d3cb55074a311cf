"""The manual hangs together."""

import re
from pathlib import Path
from typing import get_args

import pytest

from slapdeck import protocol

ROOT = Path(__file__).parents[1]
MANUAL = sorted((ROOT / "docs").rglob("*.md"))
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", ROOT / "CHANGELOG.md", *MANUAL]


def path_of(page):
    return page.relative_to(ROOT).as_posix()


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=path_of)
def test_every_link_leads_somewhere(page):
    links = re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
    for path, anchor in links:
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors_of(target), f"{path}#{anchor}"


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [path for path in map(path_of, MANUAL) if f"({path})" not in readme] == []


def test_the_protocol_names_every_message_and_field():
    pages = (ROOT / "docs/programming").glob("*protocol.md")
    page = "".join(each.read_text(encoding="utf-8") for each in pages)
    words = set(re.findall(r"\w+", page))
    for kind in (*get_args(protocol.ClientMessage), *get_args(protocol.ServerMessage)):
        assert {kind.__struct_config__.tag, *kind.__struct_fields__} <= words
