"""The app as somebody's double click starts it, with a data folder and a browser of its own."""

import contextlib
import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Self
from urllib.request import ProxyHandler, Request, build_opener

from slapdeck.server.storage.address import noted_address
from slapdeck.server.storage.store import AlreadyRunning, claim

PATIENCE_SECONDS = 120
# The browser only notes each page, and the library path that it was given, in a file.
_BROWSER = '#!/bin/sh\necho "$1 $LD_LIBRARY_PATH" >"$0.txt"\n'
_WINDOWS_BROWSER = '@echo %1 >"%~f0.txt"\n'


def wait_for(what: str, condition: Callable[[], object]) -> None:
    give_up = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > give_up:
            raise TimeoutError(f"waited in vain for {what}")
        time.sleep(0.05)


def fetch_bytes(url: str, body: object = None, **headers: str) -> bytes:
    request = Request(url, None if body is None else json.dumps(body).encode(), headers)
    with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE_SECONDS) as response:
        return bytes(response.read())


def fetch(url: str, body: object = None, **headers: str) -> str:
    return fetch_bytes(url, body, **headers).decode()


class Trial:
    def __init__(self, command: Sequence[str | Path], folder: Path) -> None:
        self.command = command
        self.folder = folder
        self.data_dir = folder / "our games"
        self._launches: list[subprocess.Popen[bytes]] = []

    def double_click(self, **options: Any) -> "subprocess.Popen[bytes]":
        """The keywords go to `Popen`."""
        # Each launch has a browser of its own, so that no two write to one file.
        name = self.folder / f"browser-{len(self._launches)}"
        browser = name.with_suffix(".cmd" if sys.platform == "win32" else ".sh")
        browser.write_text(_WINDOWS_BROWSER if sys.platform == "win32" else _BROWSER)
        browser.chmod(0o755)
        variables = {"BROWSER": str(browser), "SLAPDECK_DATA_DIR": str(self.data_dir)}
        usual: dict[str, Any] = {"stdin": subprocess.DEVNULL, "cwd": self.folder}
        process = subprocess.Popen(self.command, env=os.environ | variables, **usual | options)
        self._launches.append(process)
        return process

    def opened(self, launch: "subprocess.Popen[bytes]") -> str:
        """The page that it opened."""
        return self._noted(launch)[0]

    def browsers_libraries(self, launch: "subprocess.Popen[bytes]") -> str:
        return "".join(self._noted(launch)[1:])

    def _noted(self, launch: "subprocess.Popen[bytes]") -> list[str]:
        notes = f"browser-{self._launches.index(launch)}.*.txt"

        def written() -> list[str]:
            texts = (file.read_text() for file in self.folder.glob(notes))
            return [text for text in texts if text.endswith("\n")]

        wait_for("the browser to be opened", written)
        return written()[0].strip().split(" ", 1)

    def stop(self, url: str) -> None:
        fetch(f"{url}/api/stop", {}, Origin=url)
        wait_for("the app to stop", self._folder_is_free)

    def _folder_is_free(self) -> bool:
        try:
            claim(self.data_dir).release()
        except AlreadyRunning:
            return False
        return True

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        # On Windows and macOS the server is not the process that was started.
        with contextlib.suppress(OSError):
            if url := noted_address(self.data_dir):
                self.stop(url)
        for process in self._launches:
            process.kill()
            process.wait()
