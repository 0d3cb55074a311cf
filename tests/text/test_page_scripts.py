"""Each page is sent the messages that its own scripts can use."""

from pathlib import Path

import slapdeck
from slapdeck.host.answers.pages import Page
from slapdeck.text import speaking
from slapdeck.text.for_pages import own_script, page_script
from slapdeck.text.language import Language
from slapdeck.text.page_files import files_of, page_templates

PACKAGE = Path(slapdeck.__file__).parent
USED_IN = {
    "Everywhere": ["pages/backup/backup.js", "ui/widgets/announce.js"],
    "Lazily": ["rules/editor/editor.js"],
    "Backup": ["pages/backup/backup.js"],
    "Rush": ["pages/rush/ghost.js"],
}
SHOUTED = Language(
    "de",
    {key: [key.upper()] for key in USED_IN},
    lambda count: int(count != 1),
    {key: frozenset(f"web/static/{name}" for name in names) for key, names in USED_IN.items()},
)


def sent_in(script):
    return [key for key in USED_IN if f'"{key}":["{key.upper()}"]'.encode() in script]


def test_a_message_off_the_way_to_a_game_goes_only_to_its_own_pages():
    assert sent_in(page_script(SHOUTED)) == ["Everywhere", "Lazily"]
    assert sent_in(own_script(SHOUTED, "backup.html")) == ["Backup"]
    assert sent_in(own_script(SHOUTED, "beat.html")) == ["Rush"]
    assert sent_in(own_script(SHOUTED, "ladder.html")) == []


def test_every_script_is_found_from_some_page():
    found = frozenset().union(*map(files_of, page_templates()))
    scripts = {file.relative_to(PACKAGE).as_posix() for file in PACKAGE.glob("web/static/**/*.js")}
    assert scripts - found == set()


def test_a_page_asks_for_its_own_messages_except_in_english():
    assert "/text/en/" not in Page("beat.html", {}).html("", "")
    with speaking("de"):
        assert '"/cards/text/de/beat.html.js"' in Page("beat.html", {}).html("/cards", "/cards")
