"""Packing Pyodide and this package for the worker."""

import shutil
import subprocess
from pathlib import Path

from tools import BUNDLE, ROOT

RUNTIME = ROOT / "node_modules" / "pyodide"


def pack_python(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copy(RUNTIME / "pyodide.asm.wasm", folder)
    shutil.copy(BUNDLE / "worker.js", folder)
    for name in ("pyodide", "pyodide.asm"):  # some hosts do not know that .mjs is JavaScript
        shutil.copy(RUNTIME / f"{name}.mjs", folder / f"{name}.js")
    here = Path(__file__).parent
    subprocess.run([shutil.which("node") or "node", here / "compile.mjs", ROOT, folder], check=True)
