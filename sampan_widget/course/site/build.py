"""Writing the site: a page for each notebook, from the same template as the course in Voilà."""

import json
import pickle
import re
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

from ...widgets.boxes import TABLE
from ...words.course import SITE_NAME
from ..page import WIDGET_VIEW, prepare
from ..paths import BUNDLE, HOME, TEMPLATES, TUTORIALS
from .icon import FELT, write_icon
from .notices import NOTICES, write_notices
from .output import BuildError, check_folder, files_in, install
from .own_code import PROTOCOL
from .python import LIBRARIES, pack_python

_SERVICE_WORKER = "sw.js"
_LISTING = "self.SITE = "
_PYTHON = "python-VERSION"  # the version is filled in once the folder is whole
_ICONS = (192, 512)
_REPORT = "from sampan_widget.course.site.tables import report; report({cells!r}, {shown!r}, {first!r})"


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
    faults = prepare(
        notebook,
        path.resolve(),
        lambda name: quote(pages.get(name, "")),
        site={"python": _PYTHON, "tables": quote(packed)},
    )
    if faults:
        raise BuildError(f"{path.name}: {faults[0]}")
    shown: dict[str, Any] = {}
    warnings: list[str] = []
    if any(cell.cell_type == "code" for cell in notebook.cells):
        report = _run(notebook, path)
        shown, warnings = _take_tables(notebook, report, path)
        if activities := {name: b64decode(table["packed"]) for name, table in shown.items()}:
            (site / _PYTHON / packed).write_bytes(pickle.dumps((report["own_code"], activities), PROTOCOL))
    kits = {
        f"{table['kit']['faces']} {table['kit']['hund']}".lower(): table["kit"] for table in shown.values()
    }
    notebook.metadata["site"] = {
        "data": json.dumps({"scenes": {name: table["scene"] for name, table in shown.items()}, "kits": kits}),
        "answers": {
            name: json.dumps(table["answers"], separators=(",", ":"), ensure_ascii=False)
            for name, table in shown.items()
        },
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
    """Run the cells, and give the kernel's report on its tables."""
    cells, last = [cell.source for cell in notebook.cells if cell.cell_type == "code"], new_code_cell("pass")
    tags = [tag for cell in notebook.cells for tag in cell.metadata.get("tags", ())]
    for_newcomers = path.stem == HOME or any(tag.startswith("game:") for tag in tags)
    notebook.cells.append(last)

    def before(cell: NotebookNode, **_: object) -> None:
        if cell is last:
            shown = [data[WIDGET_VIEW]["model_id"] for data in _widget_outputs(notebook)]
            cell.source = _REPORT.format(cells=cells, shown=shown, first=for_newcomers)

    where = {"metadata": {"path": path.parent}}
    client = NotebookClient(
        notebook,
        kernel_name="python3",
        timeout=600,
        store_widget_state=False,
        resources=where,
        on_cell_start=before,
        extra_arguments=["--log-level=ERROR"],
    )
    try:
        client.execute()
    except CellExecutionError as error:
        raise BuildError(f"A cell of {path.name} failed: {error.ename}: {error.evalue}") from None
    report = dict(json.loads("".join(output.text for output in notebook.cells.pop().outputs)))
    if "error" in report:
        raise BuildError(f"{path.name}: {report['error']}")
    return report


def _widget_outputs(notebook: NotebookNode) -> list[NotebookNode]:
    outputs = (output.get("data", {}) for cell in notebook.cells for output in cell.get("outputs", ()))
    return [data for data in outputs if WIDGET_VIEW in data]


def _take_tables(
    notebook: NotebookNode, report: dict[str, Any], path: Path
) -> tuple[dict[str, Any], list[str]]:
    """Number the tables that show. Any other widget is left as its picture or its text."""
    names: dict[str, str] = {}
    warnings = []
    for data in _widget_outputs(notebook):
        closed = {"is_box": False, "tables": [], "still": ["closed widget"]}
        inside = report["contents"].get(data.pop(WIDGET_VIEW)["model_id"], closed)
        numbers = [names.setdefault(model, str(len(names))) for model in inside["tables"]]
        if inside["is_box"]:
            for number in numbers:
                live = f'<div data-table="{number}" style="flex:1 1 auto;min-width:0">'
                data["text/html"] = re.sub(f"{TABLE}<img[^>]*>", live, data["text/html"], count=1)
        elif numbers:
            data[WIDGET_VIEW] = {"model_id": numbers[0]}
        warnings += [
            f"{path.name}: the {kind} cannot come alive on a static page, so it is shown still."
            for kind in inside["still"]
        ]
    return {name: report["tables"][model] for model, name in names.items()}, warnings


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
