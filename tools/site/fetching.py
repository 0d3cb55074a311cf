"""Other people's code, at pinned versions. npm and pip fetch it, and the hash decides."""

import hashlib
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

DOWNLOADS = Path(__file__).parents[2] / "build" / "site-downloads"
_PYTHON = "3.14"
_WASM = "pyemscripten_2026_0_wasm32"
_LINUX = "manylinux2014_x86_64"
"""For a library with no pure wheel. Its compiled part is optional, and is left out."""


class BuildError(Exception):
    """Its text is for the person who is building."""


class Pin(NamedTuple):
    name: str
    version: str
    sha256: str
    platform: str = _WASM


PYODIDE = Pin(
    "pyodide", "314.0.8", "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
)
MSGSPEC = Pin(
    "msgspec", "0.23.0", "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831"
)
LIBRARIES = (
    Pin("jinja2", "3.1.6", "85ece4451f492d0c13c5dd7c13a64681a86afae63a5f347908daf103ce6d2f67"),
    Pin(
        "markupsafe",
        "3.0.4",
        "a8e9f292fcda89b324f2f5c91d13f1424a153e40fc2756f38ee23b15835ff300",
        _LINUX,
    ),
    Pin("segno", "1.6.6", "28c7d081ed0cf935e0411293a465efd4d500704072cdb039778a2ab8736190c7"),
    Pin("tomli_w", "1.2.0", "188306098d013b691fcadc011abd66727d3c414c571bb01b1a174ba8c983cf90"),
    Pin(
        "wcwidth",
        "0.9.6",
        "d71521ccee1bf117a6cc7d1fed8c8d926e908e5b8cda9bc6f84fef386be7233b",
        _LINUX,
    ),
)


def run(program: str, *arguments: object, folder: Path) -> None:
    found = shutil.which(program)
    if found is None:
        raise BuildError(f"{program} is not on PATH. Building the site needs Node 20 or newer.")
    done = subprocess.run([found, *map(str, arguments)], cwd=folder, capture_output=True, text=True)
    if done.returncode:
        raise BuildError(f"{Path(program).name} failed:\n{done.stdout}{done.stderr}")


def fetch(pin: Pin) -> bytes:
    kept = DOWNLOADS / f"{pin.name}-{pin.version}"
    if kept.is_file() and _matches(content := kept.read_bytes(), pin):
        return content
    DOWNLOADS.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=DOWNLOADS) as temporary:
        _download(pin, Path(temporary))
        [file] = Path(temporary).iterdir()
        if not _matches(content := file.read_bytes(), pin):
            raise BuildError(f"{file.name} does not have its pinned hash, {pin.sha256}")
        file.replace(kept)
    return content


def _matches(content: bytes, pin: Pin) -> bool:
    return hashlib.sha256(content).hexdigest() == pin.sha256


def _download(pin: Pin, folder: Path) -> None:
    if pin.name == PYODIDE.name:
        run("npm", "pack", f"{pin.name}@{pin.version}", "--pack-destination", folder, folder=folder)
    else:
        wheel = ["--only-binary", ":all:", "--platform", pin.platform, "--python-version", _PYTHON]
        wanted = f"{pin.name}=={pin.version}"
        run(sys.executable, "-m", "pip", "download", "--no-deps", *wheel, wanted, folder=folder)
