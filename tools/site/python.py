"""Python for the browser: Pyodide, the libraries and our own code, each as one gzipped file."""

import gzip
import io
import json
import tarfile
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

import msgspec

import slapdeck
from slapdeck.device.languages import ReadyLanguage
from slapdeck.server import files as static
from slapdeck.text import ENGLISH, LANGUAGES, language
from slapdeck.text.catalogues import read_catalogue
from tools.site.fetching import DOWNLOADS, LIBRARIES, MSGSPEC, PYODIDE, fetch, run
from tools.site.keeping import kept

PACKAGE = Path(slapdeck.__file__).parent
_NOT_ON_DEVICE = (
    "cli/", "client/", "server/", "terminal/", "text/languages/", "web/app/", "web/static/",
)  # fmt: skip
_UNUSED_STDLIB = {
    "_pydatetime", "_pyio", "_pyrepl", "argparse", "bdb", "cProfile", "configparser", "ctypes",
    "dbm", "doctest", "email", "ftplib", "http", "imaplib", "mailbox", "mimetypes", "modulefinder",
    "multiprocessing", "optparse", "pdb", "pickletools", "plistlib", "poplib", "profile", "pstats",
    "pydoc", "smtplib", "socketserver", "sqlite3", "tarfile", "trace", "unittest", "wave",
    "wsgiref", "xml", "xmlrpc",
}  # fmt: skip
_UNUSED_IN_LIBRARIES = (
    "wcwidth/table_grapheme_overrides/_known_",  # tables for particular terminals
    "segno/cli", "segno/helpers", "segno/utils", "segno/writers",  # they need xml, email and http
)  # fmt: skip
_ENCODINGS = (
    "__init__", "aliases", "ascii", "cp437", "cp1252", "latin_1", "raw_unicode_escape",
    "unicode_escape", "utf_",
)  # fmt: skip


@cache
def pyodide_files() -> dict[str, bytes]:
    with tarfile.open(fileobj=io.BytesIO(fetch(PYODIDE))) as package:
        found = ((member, package.extractfile(member)) for member in package)
        return {Path(member.name).name: file.read() for member, file in found if file}


def _unzipped(archive: bytes) -> dict[str, bytes]:
    with ZipFile(io.BytesIO(archive)) as files:
        return {name: files.read(name) for name in files.namelist() if not name.endswith("/")}


def _is_used(name: str) -> bool:
    package, _, module = name.removesuffix(".py").partition("/")
    return (
        module.startswith(_ENCODINGS) if package == "encodings" else package not in _UNUSED_STDLIB
    )


def _ending(files: Mapping[str, bytes], *endings: str) -> dict[str, bytes]:
    return {name: content for name, content in files.items() if name.endswith(endings)}


def _game() -> dict[str, bytes]:
    names = (file.relative_to(PACKAGE).as_posix() for file in PACKAGE.rglob("*"))
    files = {
        f"slapdeck/{name}": (PACKAGE / name).read_bytes()
        for name in names
        if name.endswith((".py", ".toml", ".html")) and not name.startswith(_NOT_ON_DEVICE)
    }
    for code in LANGUAGES.keys() - {ENGLISH.code}:
        messages = {key: list(forms) for key, forms in language(code).messages.items()}
        ready = ReadyLanguage(read_catalogue(f"{code}.po").plural_expr, messages)
        files[f"slapdeck/device/{code}.json"] = msgspec.json.encode(ready)
    return files


def _compiled(archives: Mapping[str, Mapping[str, bytes]]) -> dict[str, bytes]:
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        for name, content in pyodide_files().items():
            (folder / name).write_bytes(content)
        (folder / "zips").mkdir()
        for name, files in archives.items():
            with ZipFile(folder / "zips" / f"{name}.zip", "w") as archive:
                for path in sorted(files):
                    archive.writestr(ZipInfo(path), files[path])
        run("node", Path(__file__).with_name("compile.js"), folder=folder)
        return {name: (folder / "zips" / f"{name}.out").read_bytes() for name in archives}


@cache
def python_files() -> dict[str, bytes]:
    """Named as web/app/worker/boot.js expects."""
    game = _game()
    # These hold the pins, and so stand for the downloads too.
    tools = {file.name: file.read_bytes() for file in Path(__file__).parent.glob("*.*")}
    return kept(DOWNLOADS.with_name("site-python.zip"), game | tools, lambda: _packed(game))


def _packed(game: Mapping[str, bytes]) -> dict[str, bytes]:
    pyodide = pyodide_files()
    stdlib = _unzipped(pyodide["python_stdlib.zip"])
    libraries = {
        name: file
        for pin in LIBRARIES
        for name, file in _unzipped(fetch(pin)).items()
        if not name.startswith(_UNUSED_IN_LIBRARIES)
    } | {"segno/__init__.py": b""}  # it would import the writers
    lock = {"info": json.loads(pyodide["pyodide-lock.json"])["info"], "packages": {}}
    parts = {
        "loader": pyodide["pyodide.mjs"],
        "runtime": pyodide["pyodide.asm.mjs"],
        "wasm": pyodide["pyodide.asm.wasm"],
        "lock": json.dumps(lock).encode(),
    } | _compiled(
        {
            "stdlib": {name: file for name, file in stdlib.items() if _is_used(name)},
            "msgspec": _ending(_unzipped(fetch(MSGSPEC)), ".py", ".so"),
            "libraries": _ending(libraries, ".py"),
            "game": game,
        }
    )
    # Not ".gz", which some hosts would have the browser unpack on the way.
    return {f"python/{name}.bin": gzip.compress(part, mtime=0) for name, part in parts.items()}


def licences() -> bytes:
    """The notices that go with the libraries wherever they are handed on."""
    notices = [
        f"Pyodide {PYODIDE.version}, unchanged, is under the Mozilla Public License 2.0"
        " (https://mozilla.org/MPL/2.0/). Its source is at https://github.com/pyodide/pyodide. It"
        " holds CPython, under the PSF License (https://docs.python.org/3/license.html), whose"
        " standard library is here compiled and cut down to what the game uses.\n"
    ]
    for pin in (MSGSPEC, *LIBRARIES):
        texts = [file.decode() for name, file in _unzipped(fetch(pin)).items() if "LICENSE" in name]
        notices.append("\n\n".join([f"{pin.name} {pin.version}", *texts]))
    licence = static.files()["type/licence.txt"].read_text("utf-8")
    notices.append(f"The typeface, Lilita One\n\n{licence}")
    return "\n\n".join(notices).encode()
