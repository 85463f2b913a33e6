"""Packing Pyodide and this package for the worker."""

import json
import shutil
import subprocess
from pathlib import Path

import segno

from tools import BUNDLE, ROOT

RUNTIME = ROOT / "node_modules" / "pyodide"


def pack_python(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copy(RUNTIME / "pyodide.asm.wasm", folder)
    shutil.copy(BUNDLE / "worker.js", folder)
    for name in ("pyodide", "pyodide.asm"):  # some hosts do not know that .mjs is JavaScript
        shutil.copy(RUNTIME / f"{name}.mjs", folder / f"{name}.js")
    lock = json.loads((RUNTIME / "pyodide-lock.json").read_text(encoding="utf-8"))
    (folder / "pyodide-lock.json").write_text(json.dumps({**lock, "packages": {}}), encoding="utf-8")
    here = Path(__file__).parent
    subprocess.run(
        [shutil.which("node") or "node", here / "compile.mjs", ROOT, folder, Path(segno.__file__).parent],
        check=True,
    )
