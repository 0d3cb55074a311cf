"""Scripts and styles are sent without their comments and indents, and are otherwise the same."""

import re

from slapdeck.server.files import as_sent, files, slimmed


def test_only_comments_on_lines_of_their_own_go_and_lines_keep_their_numbers():
    kept = b'/** @type {A} */ (a).b("http://c"); /* d */\ne(); // f\n'
    source = b"// one\n  /**\n   * two\n   */\n  " + kept + b"/* three */\r\n"
    assert slimmed(source) == b"\n\n\n\n" + kept + b"\r\n"


def test_no_string_has_a_line_that_would_be_taken_for_a_comment():
    """Only a string in backticks can run over lines."""
    scripts = [file for file in files().values() if file.suffix == ".js"]
    assert len(scripts) > 100
    for file in scripts:
        source, ticks = file.read_bytes(), 0
        for line, sent in zip(source.split(b"\n"), slimmed(source).split(b"\n"), strict=True):
            assert line.lstrip(b" ") == sent or ticks % 2 == 0, (file.name, line)
            ticks += sent.count(b"`")


def test_a_style_sheet_takes_in_those_that_it_imports(tmp_path):
    (tmp_path / "ui").mkdir()
    (tmp_path / "page.css").write_text('@import "ui/a.css";\np {}')
    (tmp_path / "ui/a.css").write_text('@import "b.css";\na {}')
    (tmp_path / "ui/b.css").write_text("/* why */\nb {}")
    assert as_sent(tmp_path / "page.css").split() == b"b {} a {} p {}".split()


def test_no_imported_sheet_names_a_file_from_another_folder_than_its_own():
    sheets = [file for file in files().values() if file.suffix == ".css"]
    assert len(sheets) > 20
    for sheet in sheets:
        for path in re.findall(r'url\("?([^"#)]+)', as_sent(sheet).decode()):
            assert (sheet.parent / path).exists() or path == "../type/display.ttf", sheet


async def test_the_typeface_is_served_with_its_licence(server, http):
    face = await http.get(f"{server.url}/static/type/display.ttf")
    assert (face.content_type, (await face.read())[:4]) == ("font/ttf", b"\0\1\0\0")
    licence = await http.get(f"{server.url}/static/type/licence.txt")
    assert "SIL OPEN FONT LICENSE" in await licence.text()
