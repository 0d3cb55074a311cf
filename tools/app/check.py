"""Unpacks a download and uses it: `python -m tools.app.check FILE`.

It looks for what freezing loses: files, modules imported by name, and the worker.
"""

import asyncio
import json
import os
import shutil
import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

from slapdeck.client import Play, TableView, join
from slapdeck.text import LANGUAGES
from tools.app.trial import PATIENCE_SECONDS, Trial, fetch, fetch_bytes

_PAGES = ("/", "/learn", "/drill", "/replay", "/rules/ratscrew", "/static/shell/main.js")
_TRUETYPE = b"\0\1\0\0"
_SHORT_GAME = {
    "name": "Ana",
    "bots": ["easy"],
    "rules": {"base": "slapjack", "slap_limit": 1},
    "options": {"pace": "fast"},
}


def unpack(download: Path, folder: Path) -> tuple[Path, list[str | Path]]:
    """The program, and the command that a double click stands for."""
    folder.mkdir()
    if download.suffix == ".exe":
        program = Path(shutil.copy(download, folder))
    elif download.suffix == ".zip":
        subprocess.run(["ditto", "-x", "-k", download, folder], check=True)
        return folder / "Slapdeck.app/Contents/MacOS/Slapdeck", ["open", folder / "Slapdeck.app"]
    else:
        subprocess.run(["tar", "-xf", download, "-C", folder], check=True)
        program = folder / "Slapdeck/Slapdeck"
    return program, [program]


def check_commands(program: Path) -> None:
    def output(*arguments: str) -> str:
        return subprocess.check_output([program, *arguments], timeout=PATIENCE_SECONDS).decode()

    assert output("--version").strip() == f"slapdeck {version('slapdeck')}"
    assert json.loads(output("rules", "snap", "--json"))["base"] == "snap"
    assert json.loads(output("simulate", "--games=40", "--workers=2", "--json"))["games"] == 40


def check_double_clicks(trial: Trial) -> None:
    launches = [trial.double_click(), trial.double_click()]
    url = trial.opened(launches[0])
    launches.append(trial.double_click())
    assert trial.opened(launches[2]) == url
    # Finder may take two quick double clicks for one.
    assert sys.platform == "darwin" or trial.opened(launches[1]) == url
    assert trial.browsers_libraries(launches[0]) == os.environ.get("LD_LIBRARY_PATH", "")
    assert "Stop Slapdeck" in fetch(url)
    for language in LANGUAGES:
        for path in (*_PAGES, f"/text/{language}.js"):
            assert len(fetch(url + path, **{"Accept-Language": language})) > 500, path
    assert fetch_bytes(f"{url}/static/type/display.ttf").startswith(_TRUETYPE)
    assert "Open Font License" in fetch(f"{url}/static/type/licence.txt")
    game = asyncio.run(asyncio.wait_for(_play(url), PATIENCE_SECONDS))
    assert "Ana" in fetch(f"{url}/api/review/{game}")
    trial.stop(url)
    assert [launch.wait(PATIENCE_SECONDS) for launch in launches] == [0, 0, 0]


async def _play(url: str) -> str | None:
    made = json.loads(await asyncio.to_thread(fetch, f"{url}/api/tables", _SHORT_GAME))
    table = f"{url}/t/{made['code']}"
    assert json.loads(await asyncio.to_thread(fetch, f"{table}/estimate"))
    async with join(table, token=made["token"]) as client:
        await client.send({"type": "start"})
        async for message in client:
            match message:
                case Play(pile=[*_, "JC" | "JD" | "JH" | "JS"], verdict=None):
                    await client.slap(message)
                case Play(turn=turn, verdict=None) if turn in client.seats:
                    await client.flip(message)
                case TableView(result=result) if result:
                    break
        return client.table.game


def main(download: Path) -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        folder = Path(temporary)
        program, double_click = unpack(download, folder / "Jürgen’s downloads")
        check_commands(program)
        with Trial(double_click, folder) as trial:
            check_double_clicks(trial)
    print("The app ran commands, opened once for three launches, played a game and stopped.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
