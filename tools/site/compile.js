// Runs compile_zips.py in Pyodide, since only that Python can write its own bytecode. The current
// folder holds Pyodide, and the zips.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL("pyodide.mjs").href);
// A traceback needs columns only to underline the source, which is not shipped.
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/zips", "zips");
python.runPython(readFileSync(new URL("compile_zips.py", import.meta.url), "utf8"));
