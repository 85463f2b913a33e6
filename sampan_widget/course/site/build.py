"""Writing the site: a page for each notebook, from the same template as the course in Voilà."""

import json
import pickle
import shutil
import tempfile
from base64 import b64decode
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from hashlib import sha256
from importlib.metadata import distribution
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from nbconvert import HTMLExporter
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from ...words.course import SITE_NAME
from ..page import HOME, WIDGET_VIEW, prepare
from ..paths import BUNDLE, TEMPLATES, TUTORIALS
from .icon import FELT, write_icon
from .notices import NOTICES, write_notices
from .output import BuildError, check_folder, files_in, install
from .python import LIBRARIES, pack_python
from .tables import PROTOCOL, definitions

_SERVICE_WORKER = "sw.js"
_LISTING = "self.SITE = "
_PYTHON = "python-VERSION"  # the version is filled in once the folder is whole
_ICONS = (192, 512)
_REPORT = "from sampan_widget.course.site.tables import report; report()"


def course() -> list[Path]:
    home = TUTORIALS / f"{HOME}.ipynb"
    return [home, *sorted({*TUTORIALS.glob("*.ipynb"), *TUTORIALS.glob("*.md")} - {home})]


def build(sources: Sequence[Path], site: Path, python: Callable[[Path], None] = pack_python) -> list[str]:
    """Write the site, with the first source as its first page, and give any warnings."""
    _check(sources)
    pages = {path.name: f"{path.stem}.html" for path in sources}
    if sources[0].stem == HOME:
        pages[sources[0].name] = "index.html"
    check_folder(site, [*pages.values(), _SERVICE_WORKER], _listed_for_offline)
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(2) as pool:
        draft = Path(folder, "site")
        (draft / _PYTHON).mkdir(parents=True)
        packing = pool.submit(python, draft / _PYTHON)
        warnings = [
            each for found in pool.map(lambda path: _page(path, pages, draft), sources) for each in found
        ]
        packing.result()
        if "index.html" not in pages.values():
            shutil.copy(draft / pages[sources[0].name], draft / "index.html")
        _finish(draft)
        install(draft, site, _listed_for_offline)
    return warnings


def _check(sources: Sequence[Path]) -> None:
    for path in sources:
        if path.suffix not in (".ipynb", ".md") or not path.is_file():
            raise BuildError(f"There is no notebook at {path}. Check its name and its folder.")
    if len({path.stem.casefold() for path in sources}) < len(sources):
        raise BuildError("Two of these notebooks have the same name, and so would be one page. Rename one.")
    for path in sources[1:]:
        if path.stem.casefold() == "index":
            raise BuildError(f"The first notebook becomes index.html. Put {path.name} first, or rename it.")


def _listed_for_offline(site: Path) -> list[str]:
    """The files of a build that left no other record, less any page that is no longer a lesson's."""
    with suppress(OSError, ValueError, LookupError, TypeError):
        listing, code = (site / _SERVICE_WORKER).read_text(encoding="utf-8").split(";\n", 1)
        if listing.startswith(_LISTING) and "`sampan ${" in code:
            names = [unquote(name) for name in json.loads(listing.removeprefix(_LISTING))["files"]]
            others = {
                path.name for path in site.glob("*.html") if b'id="sampan-plan"' not in path.read_bytes()
            }
            return [_SERVICE_WORKER, *(name for name in names if name not in others)]
    return []


def _page(path: Path, pages: dict[str, str], site: Path) -> list[str]:
    notebook = _read(path)
    packed = f"{path.stem}.tables.bin"  # IIS serves only the endings that it knows
    prepare(
        notebook,
        path.resolve(),
        lambda name: quote(pages.get(name, "")),
        site={"python": _PYTHON, "tables": quote(packed)},
    )
    code = [cell.source for cell in notebook.cells if cell.cell_type == "code"]
    tables = _run(notebook, path) if code else {}
    shown, warnings = _take_tables(notebook, tables, path)
    if shown:
        activities = {name: b64decode(table["packed"]) for name, table in shown.items()}
        own = definitions(code) if any(b"__main__" in each for each in activities.values()) else ""
        (site / _PYTHON / packed).write_bytes(pickle.dumps((own, activities), PROTOCOL))
    kits = {
        f"{table['kit']['faces']} {table['kit']['hund']}".lower(): table["kit"] for table in shown.values()
    }
    notebook.metadata["site"] = {
        "data": json.dumps({"scenes": {name: table["scene"] for name, table in shown.items()}, "kits": kits}),
        "js": (BUNDLE / "site.js").read_text(encoding="utf-8"),
        "css": (BUNDLE / "index.css").read_text(encoding="utf-8"),
        "notices": NOTICES,
    }
    # For nbconvert's filters. Its own export would tidy the page, and so rewrite the scripts in it.
    exporter = HTMLExporter(extra_template_paths=[str(TEMPLATES)])  # type: ignore[no-untyped-call]
    html = exporter.environment.get_template("site.html.j2").render(nb=notebook)
    (site / pages[path.name]).write_text(html, encoding="utf-8")
    return warnings


def _read(path: Path) -> NotebookNode:
    try:
        text = path.read_text(encoding="utf-8-sig")
        notebook: NotebookNode = (
            new_notebook(cells=[new_markdown_cell(text)]) if path.suffix == ".md" else nbformat.reads(text, 4)
        )
    except (ValueError, AttributeError, nbformat.ValidationError):
        raise BuildError(
            f"{path} cannot be read as a notebook. Open it in JupyterLab, and save it again."
        ) from None
    return notebook


def _run(notebook: NotebookNode, path: Path) -> dict[str, Any]:
    notebook.cells.append(new_code_cell(_REPORT))
    where = {"metadata": {"path": path.parent}}
    client = NotebookClient(
        notebook,
        kernel_name="python3",
        timeout=600,
        store_widget_state=False,
        resources=where,
        extra_arguments=["--log-level=ERROR"],
    )
    try:
        client.execute()
    except CellExecutionError as error:
        raise BuildError(f"A cell of {path.name} failed: {error.ename}: {error.evalue}") from None
    return dict(json.loads("".join(output.text for output in notebook.cells.pop().outputs)))


def _take_tables(
    notebook: NotebookNode, tables: dict[str, Any], path: Path
) -> tuple[dict[str, Any], list[str]]:
    """Number the tables that show. Any other widget is left as its picture or its text."""
    names: dict[str, str] = {}
    warnings = []
    for data in (output.get("data", {}) for cell in notebook.cells for output in cell.get("outputs", ())):
        if WIDGET_VIEW not in data:
            continue
        model = data[WIDGET_VIEW]["model_id"]
        if model in tables:
            data[WIDGET_VIEW] = {"model_id": names.setdefault(model, str(len(names)))}
        else:
            del data[WIDGET_VIEW]
            shown = data["text/plain"].splitlines()[0][:40]
            warnings.append(
                f"{path.name}: “{shown}” cannot come alive on a static page, so it is shown still."
            )
    return {name: tables[model] for model, name in names.items()}, warnings


def _finish(site: Path) -> None:
    """Name Python's folder after what it holds, and list everything for use offline."""
    python = f"python-{_digest(site / _PYTHON)}"
    (site / _PYTHON).rename(site / python)
    for page in site.glob("*.html"):
        page.write_bytes(page.read_bytes().replace(_PYTHON.encode(), python.encode()))
    for size in _ICONS:
        write_icon(site / f"icon-{size}.png", size)
    manifest = {
        "name": SITE_NAME,
        "start_url": "./",
        "display": "standalone",
        "background_color": FELT,
        "theme_color": FELT,
        "icons": [
            {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"} for size in _ICONS
        ],
    }
    (site / "manifest.json").write_text(json.dumps(manifest), encoding="utf-8")
    write_notices(site, map(distribution, LIBRARIES))
    listing = json.dumps({"version": _digest(site), "files": [quote(name) for name in files_in(site)]})
    offline = (BUNDLE / "offline.js").read_text(encoding="utf-8")
    (site / _SERVICE_WORKER).write_text(f"{_LISTING}{listing};\n{offline}", encoding="utf-8")


def _digest(folder: Path) -> str:
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    return sha256(b"".join(path.name.encode() + path.read_bytes() for path in files)).hexdigest()[:10]
