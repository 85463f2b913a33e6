// Runs compile.py in Pyodide, because bytecode must come from the Python that will run it.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, ours, out, libraries] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(resolve(runtime, "pyodide.mjs")));
const pyodide = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1" } });
pyodide.mountNodeFS("/project/sampan_widget", resolve(ours));
pyodide.mountNodeFS("/out", resolve(out));
pyodide.mountNodeFS("/libraries", resolve(libraries));
pyodide.runPython(readFileSync(new URL("compile.py", import.meta.url), "utf8"));
