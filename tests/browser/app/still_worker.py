"""The built site, with a worker whose clock moves only when a test tells it to."""

import hashlib
import json
from pathlib import Path

BACKSTAGE = Path(__file__).with_name("backstage.py").read_text("utf-8")
_AFTER_BOOTING = f"""
const bootAsShipped = bootPython;
bootPython = async (files) => {{
  const python = await bootAsShipped(files);
  python.runPython("import gc; gc.disable()"); // As worker.js does for the same imports.
  python.runPython({json.dumps(BACKSTAGE)}, {{ globals: python.toPy({{}}) }});
  return python;
}};"""
# An order queues behind all that the page has sent, and is answered once its effects are stored.
ORDER = """async ([order, ...details]) => {
  const { ask, watchStatus } = top.slapdeckVisit;
  await new Promise((done) => watchStatus(({ python }) => python === "ready" && done()));
  const body = new TextEncoder().encode(JSON.stringify(details));
  const answer = JSON.parse((await ask("POST", `/backstage/${order}`, body))[1]);
  if (answer !== "done") throw new Error(`${order}: ${JSON.stringify(answer)}`);
}"""
# Somebody alone is shown no numbers, but the table still waits for its clock.
COUNTDOWN = ".pause-overlay:is(.counting, .brief)"
# Against two bots. The third card is a jack, and whoever slaps it has them all.
SHORT_SLAPJACK = ("2D 3D", "5H", "JC")


def with_changed(files, path, change):
    """The site as if it had been built with that change to one file."""
    release = json.loads(files["release.json"])
    folder = release["version"]
    changed = change(files[f"{folder}/{path}"])
    release["files"][path] = [hashlib.sha256(changed).hexdigest(), len(changed)]
    listed = json.dumps(release).encode()
    return files | {
        f"{folder}/{path}": changed,
        f"{folder}/release.json": listed,
        "release.json": listed,
    }


def with_still_worker(files):
    return with_changed(files, "app/worker/boot.js", lambda boot: boot + _AFTER_BOOTING.encode())
