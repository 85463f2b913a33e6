"""Runs in Pyodide. It writes one zip: the standard library and this package, compiled where they are used.

Compiling at each start would take a tablet seconds.
"""

import importlib.util
import marshal
import sys
import zipfile
from pathlib import Path

PROJECT = Path("/project")
LIBRARIES = Path("/libraries")
sys.path += [str(PROJECT), str(LIBRARIES)]


def put(archive: zipfile.ZipFile, name: str, source: bytes, *, compiled: bool, optimize: int = 2) -> None:
    if compiled:
        code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
        name, source = name + "c", importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
    archive.writestr(zipfile.ZipInfo(name), source)


def main() -> None:
    from sampan_widget.course.site.left_out import LEFT_OUT, NOT_IN_A_WORKER

    library = next(path for path in sys.path if path.endswith(".zip"))
    ours = {
        path.relative_to(PROJECT).as_posix(): path.read_bytes()
        for path in sorted(PROJECT.glob("sampan_widget/**/*.py"))
        if path.relative_to(PROJECT).parts[1] not in NOT_IN_A_WORKER
    }
    ours |= {
        path.relative_to(LIBRARIES).as_posix(): path.read_bytes() for path in sorted(LIBRARIES.rglob("*.py"))
    }
    for name in ours:
        if name != "sampan_widget/thinking/simulation/plots.py":
            importlib.import_module(name.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
    used = {getattr(module, "__file__", None) for module in sys.modules.values()}
    data = {path.relative_to(PROJECT): path for path in PROJECT.glob("sampan_widget/**/*.bin")}
    data |= {path.relative_to(LIBRARIES): path for path in LIBRARIES.rglob("*.bin")}
    with zipfile.ZipFile(library) as old, zipfile.ZipFile("/out/python.zip", "w") as new:
        for name in old.namelist():
            if not name.startswith(LEFT_OUT):
                # Nobody reads the library's docstrings in a worker, but Pyodide reads its own as it starts.
                optimize = 0 if name.startswith(("pyodide/", "_pyodide/")) else 2
                put(new, name, old.read(name), compiled=f"{library}/{name}" in used, optimize=optimize)
        for name, source in (
            ours | {"bridge.py": (PROJECT / "sampan_widget/course/site/bridge.py").read_bytes()}
        ).items():
            put(new, name, source, compiled=True)
        for place, path in sorted(data.items()):
            put(new, place.as_posix(), path.read_bytes(), compiled=False)


main()
