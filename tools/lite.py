"""Build the JupyterLite site: the tutorials as static files, with Python running in the browser.

    python -m tools.lite

This package is added to Pyodide's list of packages, its lock file, and is loaded as the kernel starts, so the
tutorials need no `%pip` cell. The site itself serves all that a table needs. Other packages on the list,
such as matplotlib and pandas, come from Pyodide's own servers when a cell imports them.
"""

import argparse
import hashlib
import json
import shutil
import subprocess
import sys
import tempfile
import zipfile
from importlib.metadata import distribution, distributions, version
from pathlib import Path
from typing import Any

from jupyterlite_pyodide_kernel.constants import PYODIDE_CDN_URL, PYODIDE_KERNEL_PLUGIN_ID, PYODIDE_VERSION

from sampan_widget.course.errors import CourseError
from sampan_widget.course.paths import EXTENSION, JUPYTER
from sampan_widget.course.site.notices import write_notices
from sampan_widget.course.site.output import files_in, install
from sampan_widget.course.site.python import LIBRARIES
from sampan_widget.course.site.runtime import pyodide_folder
from tools import ROOT, TUTORIALS

RUNTIME_FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"]
LOCK_FILE = "pyodide-lock.json"

EXTENSIONS = ["@jupyterlite/pyodide-kernel-extension", "@jupyter-widgets/jupyterlab-manager", "anywidget"]
# The distributions that the application and those extensions come from.
FRONT_END = ["jupyterlite-core", "jupyterlite-pyodide-kernel", "jupyterlab-widgets", "anywidget"]

# Every page of JupyterLite looks for settings in this script element.
FRONT_PAGE = """<!doctype html>
<title>Sampan</title>
<meta http-equiv="refresh" content="0; url=lab/index.html?path=tutorials/00-start-here.ipynb">
<script id="jupyter-config-data" type="application/json" data-jupyter-lite-root=".">{}</script>
"""

KERNEL_NEEDS = ["micropip", "ipython", "jedi"]

# The packages that Pyodide lacks, and what each of them imports.
ADDED: dict[str, list[str]] = {
    "comm": [],
    "psygnal": [],
    **{name: [] for name in LIBRARIES},
    "ipywidgets": ["comm", "ipython", "traitlets"],
    "anywidget": ["ipywidgets", "psygnal", "typing-extensions"],
}
OURS = {"sampan-widget": ["anywidget", "ipywidgets", *LIBRARIES]}
HANDS = "sampan-hands"

Packages = dict[str, dict[str, Any]]


def build(site: Path) -> None:
    """Write the site into this folder, in place of any earlier build."""
    with tempfile.TemporaryDirectory() as folder:
        draft = Path(folder, "site")
        _build_afresh(draft)
        wheels = [each for wheel in sorted(draft.rglob("*.whl")) for each in distributions(path=[str(wheel)])]
        others = [each for each in wheels if _normalised(each.name) not in (*OURS, HANDS)]
        write_notices(draft, [*map(distribution, FRONT_END), *others])
        install(draft, site, lambda old: files_in(draft) if _has_front_page(old) else [])


def _has_front_page(site: Path) -> bool:
    page = site / "index.html"
    return page.is_file() and page.read_text(encoding="utf-8", errors="replace") == FRONT_PAGE


def _build_afresh(site: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder)
        # JupyterLite prefers a Pyodide that it finds in static/pyodide.
        _gather_pyodide(source / "static" / "pyodide")
        for name in (TUTORIALS.name, "docs"):
            shutil.copytree(ROOT / name, source / "files" / name, ignore=shutil.ignore_patterns(".*", "__*"))
        shutil.copy(JUPYTER / "overrides.json", source)
        kernel = {PYODIDE_KERNEL_PLUGIN_ID: {"loadPyodideOptions": {"packages": [*OURS, HANDS]}}}
        settings = {"appName": "Sampan", "litePluginSettings": kernel}
        _write_json(
            source / "jupyter-lite.json", {"jupyter-lite-schema-version": 0, "jupyter-config-data": settings}
        )
        installed = Path(sys.prefix, "share", "jupyter", "labextensions")
        options = {
            "federated_extensions": [*(str(installed / name) for name in EXTENSIONS), str(EXTENSION)],
            "ignore_sys_prefix": True,
        }
        _write_json(source / "jupyter_lite_config.json", {"LiteBuildConfig": options})
        _python("jupyterlite_core", "build", "--no-sourcemaps", f"--output-dir={site.resolve()}", cwd=source)
    (site / "index.html").write_text(FRONT_PAGE, encoding="utf-8")


def _gather_pyodide(folder: Path) -> None:
    runtime = pyodide_folder()
    if json.loads((runtime / "package.json").read_bytes())["version"] != PYODIDE_VERSION:
        sys.exit(f"JupyterLite's kernel needs Pyodide {PYODIDE_VERSION}: pin that in course/site/runtime.py.")
    folder.mkdir(parents=True)
    for name in RUNTIME_FILES:
        shutil.copy(runtime / name, folder)

    lock = json.loads((runtime / LOCK_FILE).read_bytes())
    packages: Packages = lock["packages"]
    for package in packages.values():
        package["file_name"] = f"{PYODIDE_CDN_URL}/{package['file_name']}"
    for name, depends in (ADDED | OURS).items():
        # The installed version, because its other half is the extension that the site gets from here.
        packages[name] = _entry(name, version(name), depends)

    needed = _with_dependencies([*KERNEL_NEEDS, *OURS], packages) - OURS.keys()
    pins = [f"{name}=={packages[name]['version']}" for name in sorted(needed)]
    for_browser = ["--only-binary=:all:", "--platform=any", f"--python-version={lock['info']['python']}"]
    _python("pip", "download", "--no-deps", *for_browser, *pins, cwd=folder)
    _python("pip", "wheel", "--no-deps", "--no-build-isolation", str(ROOT), cwd=folder)
    packages[HANDS] = _pack_hands(folder)
    for wheel in folder.glob("*.whl"):
        package = packages[_normalised(wheel.name.partition("-")[0])]
        package.update(file_name=wheel.name, sha256=hashlib.sha256(wheel.read_bytes()).hexdigest())
    _write_json(folder / LOCK_FILE, lock)


def _pack_hands(folder: Path) -> dict[str, Any]:
    """Write a wheel that puts the tutorials' hands where a kernel starts, and give its lock file entry.

    Over plain http there is no service worker, and without one the kernel cannot see the site's files.
    """
    stem = f"{HANDS.replace('-', '_')}-1"
    with zipfile.ZipFile(folder / f"{stem}-py3-none-any.whl", "w") as wheel:
        wheel.writestr(f"{stem}.dist-info/METADATA", f"Metadata-Version: 2.1\nName: {HANDS}\nVersion: 1\n")
        for hand in sorted(TUTORIALS.glob("hands/*.txt")):
            wheel.write(hand, f"{stem}.data/data/home/pyodide/hands/{hand.name}")
    return _entry(HANDS, "1", [])


def _entry(name: str, release: str, depends: list[str]) -> dict[str, Any]:
    return {
        "name": name,
        "version": release,
        "depends": depends,
        "imports": [name.replace("-", "_")],
        "install_dir": "site",
        "package_type": "package",
    }


def _with_dependencies(names: list[str], packages: Packages) -> set[str]:
    found = set(map(_normalised, names))
    return found.union(*(_with_dependencies(packages[name]["depends"], packages) for name in found))


def _normalised(name: str) -> str:
    return name.lower().replace("_", "-")


def _write_json(path: Path, value: object) -> None:
    path.write_text(json.dumps(value), encoding="utf-8")


def _python(module: str, *arguments: str, cwd: Path) -> None:
    result = subprocess.run([sys.executable, "-m", module, *arguments], cwd=cwd, capture_output=True)
    if result.returncode != 0:
        sys.exit(f"{module} failed:\n{(result.stdout + result.stderr).decode(errors='replace')}")


def main() -> None:
    argparse.ArgumentParser(description="Build the JupyterLite site in build/lite.").parse_args()
    site = ROOT / "build" / "lite"
    try:
        build(site)
    except CourseError as error:
        sys.exit(str(error))
    print(f"Built {site}. To try it:\n  python -m http.server --bind 127.0.0.1 --directory build/lite")


if __name__ == "__main__":
    main()
