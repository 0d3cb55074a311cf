"""The real `slapdeck serve` process, on loopback."""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

# A benchmark's thousands of players all come from one address.
_RAISED_LIMITS = {
    f"SLAPDECK_MAX_{name}": "1000000"
    for name in ("TABLES", "OWN_TABLES", "NEW_TABLES", "SOCKETS", "WRONG_CODES")
}


@dataclass(frozen=True)
class Serving:
    url: str
    port: int
    data_dir: Path
    process: "subprocess.Popen[str]"

    @property
    def pid(self) -> int:
        return self.process.pid


@contextmanager
def serving(
    *flags: str,
    port: int = 0,
    data_dir: Path | None = None,
    module: str = "slapdeck",
    default_limits: bool = False,
) -> Iterator[Serving]:
    """A server for the length of the block, with a temporary data folder unless given one."""
    environment = {key: value for key, value in os.environ.items() if "SLAPDECK_" not in key}
    with tempfile.TemporaryDirectory(prefix="slapdeck-") as temporary:
        folder = data_dir or Path(temporary)
        command = [sys.executable, "-m", module, "serve", "--no-browser", "--port", str(port)]
        with subprocess.Popen(
            [*command, "--data-dir", str(folder), *flags],
            env=environment if default_limits else environment | _RAISED_LIMITS,
            stdout=subprocess.PIPE,
            text=True,
        ) as process:
            try:
                assert process.stdout is not None
                found = (re.search(r"http://\S+:(\d+)", line) for line in process.stdout)
                ready = next(filter(None, found), None)
                if ready is None:
                    raise RuntimeError("the server did not start")
                yield Serving(ready[0], int(ready[1]), folder, process)
            finally:
                process.terminate()
                try:
                    process.wait(30)
                except subprocess.TimeoutExpired:
                    process.kill()
