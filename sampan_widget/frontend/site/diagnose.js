// Why Python does not start, in words that name the cause.

import { word } from "../course/plan.js";

const PYTHON_FILES = [
  "worker.js",
  "pyodide.js",
  "pyodide.asm.js",
  "pyodide-lock.json",
  "pyodide.bin",
  "python.bin",
];

/** What is known before trying, and that no second try will change. */
export function whyUnsupported() {
  if (location.protocol === "file:") return word("on_disk");
  if (origin === "null") return word("sandboxed");
  if (!window.DecompressionStream) return word("old_browser");
  if (!window.WebAssembly) return word("no_webassembly");
  return "";
}

/**
 * A browser does not say why a worker failed, so each of its files is asked for again.
 * @param {{ python: string, tables: string }} site
 * @param {string} error the name of the worker's last error, if it gave one
 */
export async function diagnose({ python, tables }, error) {
  for (const name of [...PYTHON_FILES, tables]) {
    const fault = await faultOf(`${python}/${name}`).catch(() => word("no_python"));
    if (fault) return fault;
  }
  return word(["CompileError", "SyntaxError"].includes(error) ? "old_browser" : "cannot_start");
}

/** @param {string} file */
async function faultOf(file) {
  const answer = await fetch(file, { cache: "no-cache" });
  const [type] = (answer.headers.get("Content-Type") ?? "").split(";");
  if (answer.status >= 500) return word("no_python");
  // Some hosts answer for a missing file with their front page.
  if (!answer.ok || type === "text/html") return word("missing_file", { file });
  if (file.endsWith(".js") && !/(java|ecma)script/i.test(type)) return word("wrong_type", { file, type });
  await answer.blob(); // the line may break half way
  return "";
}
