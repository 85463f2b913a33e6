"""Packing Pyodide and this package for the worker."""

import gzip
import json
import shutil
import subprocess
import tempfile
from importlib.metadata import distribution
from pathlib import Path

from ..paths import BUNDLE, PACKAGE
from .runtime import node, pyodide_folder

LIBRARIES = ("chardet",)
"""The distributions that the activities import. Both sites take their files and notices from this list."""
_COMMAND_LINE = {"cli", "cli.py", "__main__.py"}


def pack_python(folder: Path) -> None:
    runtime = pyodide_folder()
    folder.mkdir(parents=True, exist_ok=True)
    # IIS will not serve an ending that it does not know, such as .wasm, and few hosts compress a .bin.
    _gzip(runtime / "pyodide.asm.wasm", folder / "pyodide.bin")
    shutil.copy(BUNDLE / "worker.js", folder)
    for name in ("pyodide", "pyodide.asm"):  # some hosts do not know that .mjs is JavaScript
        shutil.copy(runtime / f"{name}.mjs", folder / f"{name}.js")
    lock = json.loads((runtime / "pyodide-lock.json").read_text(encoding="utf-8"))
    (folder / "pyodide-lock.json").write_text(json.dumps({**lock, "packages": {}}), encoding="utf-8")
    with tempfile.TemporaryDirectory() as libraries:
        _copy_libraries(Path(libraries))
        script = Path(__file__).parent / "compile.mjs"
        subprocess.run([node(), script, runtime, PACKAGE, folder, libraries], check=True)
    _gzip(folder / "python.zip", folder / "python.bin")
    (folder / "python.zip").unlink()


def _gzip(source: Path, target: Path) -> None:
    target.write_bytes(gzip.compress(source.read_bytes(), 6, mtime=0))


def _copy_libraries(folder: Path) -> None:
    for file in (file for name in LIBRARIES for file in distribution(name).files or ()):
        if file.suffix in (".py", ".bin") and _COMMAND_LINE.isdisjoint(file.parts) and ".." not in file.parts:
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            (folder / file).write_bytes(file.read_binary())
