// Runs compile.py in Pyodide, because bytecode must come from the Python that will run it.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { loadPyodide } from "pyodide";

const [project, out, libraries] = process.argv.slice(2);
const pyodide = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1" } });
pyodide.mountNodeFS("/project", resolve(project));
pyodide.mountNodeFS("/out", resolve(out));
pyodide.mountNodeFS("/libraries", resolve(libraries));
pyodide.runPython(readFileSync(new URL("compile.py", import.meta.url), "utf8"));
