"""Writing the site: a page for each notebook, from the same template as the course in Voilà."""

import json
import pickle
import re
import shutil
import tempfile
from base64 import b64decode
from collections.abc import Callable, Mapping, Sequence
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
from ...words.language import ENGLISH, LOCALE, speaking
from ..copying import copy_every_language
from ..page import DESK, NOTEBOOK_LINK, OPENER, WIDGET_VIEW, language_choices, language_of, prepare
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


def course(folder: Path = TUTORIALS) -> list[Path]:
    home = folder / f"{HOME}.ipynb"
    return [home, *sorted({*folder.glob("*.ipynb"), *folder.glob("*.md")} - {home})]


def build_course(site: Path, only: str = "", python: Callable[[Path], None] = pack_python) -> list[str]:
    """The tutorials in every language, or in `only` that one."""
    with tempfile.TemporaryDirectory() as name:
        folders = copy_every_language(Path(name))
        others = {code: course(folder) for code, folder in folders.items() if code != ENGLISH and not only}
        return build(course(folders[only or ENGLISH]), site, python, others)


def build(
    sources: Sequence[Path],
    site: Path,
    python: Callable[[Path], None] = pack_python,
    translations: Mapping[str, Sequence[Path]] = {},
) -> list[str]:
    """Write the site, with the first source as its first page, and give any warnings.

    `translations` are the same sources in other languages. Their pages are named like `04-hund.de.html`.
    """
    _check(sources)
    stems = {path.name: path.stem for path in sources}
    if sources[0].stem == HOME:
        stems[sources[0].name] = "index"
    endings = {ENGLISH: ""} | {code: f".{code}" for code in translations}
    names = [f"{stem}{ending}.html" for stem in stems.values() for ending in endings.values()]
    check_folder(site, [*names, _SERVICE_WORKER], _listed_for_offline)
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(2) as pool:
        draft = Path(folder, "site")
        (draft / _PYTHON).mkdir(parents=True)
        packing = pool.submit(python, draft / _PYTHON)
        pages = [
            _Page(path, draft, stems, endings, endings[code])
            for code, paths in {ENGLISH: sources, **translations}.items()
            for path in paths
        ]
        # Only the cells run side by side, since the language of a page's words is set for the whole process.
        for page in pages:
            page.prepare()
        warnings = [each for found in pool.map(_Page.write, pages) for each in found]
        packing.result()
        if "index" not in stems.values():
            shutil.copy(draft / f"{stems[sources[0].name]}.html", draft / "index.html")
        _finish(draft, pages)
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


class _Page:
    def __init__(
        self, path: Path, site: Path, stems: dict[str, str], endings: dict[str, str], ending: str
    ) -> None:
        self._path, self._site, self._stems, self._endings, self._ending = path, site, stems, endings, ending
        self._notebook = _read(path)
        self.language = language_of(self._notebook)
        self.is_translation = bool(ending)
        self._file = f"{stems[path.name]}{ending}.html"
        self._tables = f"{path.stem}{ending}.tables.bin"  # IIS serves only the endings that it knows
        self._catalogue = "" if self.language == ENGLISH else f"words.{self.language}.bin"

    @property
    def files(self) -> set[str]:
        """Those that a page in another language does not need, as the site names them."""
        return {self._file, self._tables, self._catalogue}

    def _address(self, name: str, ending: str) -> str:
        return quote(f"{self._stems[name]}{ending}.html") if name in self._stems else ""

    def prepare(self) -> None:
        site = {"python": _PYTHON, "tables": quote(self._tables), "catalogue": self._catalogue}
        settings: dict[str, object] = {"site": site}
        if len(self._endings) > 1:
            pages = {code: self._address(self._path.name, ending) for code, ending in self._endings.items()}
            # What is sent is the same in every language. Its page goes on to the reader's own.
            sent_to = {"opener": self._address(OPENER, ""), "results": self._address(DESK, "")}
            settings |= {"languages": language_choices(pages), **sent_to}
        with speaking(self.language):
            faults = prepare(
                self._notebook,
                self._path.resolve(),
                lambda name: self._address(name, self._ending),
                **settings,
            )
        if faults:
            raise BuildError(f"{self._path.name}: {faults[0]}")
        if self._catalogue:
            shutil.copy(LOCALE / self.language / "messages.mo", self._site / _PYTHON / self._catalogue)

    def write(self) -> list[str]:
        notebook, path = self._notebook, self._path
        shown: dict[str, Any] = {}
        warnings = _dead_links(notebook, path)
        if any(cell.cell_type == "code" for cell in notebook.cells):
            report = _run(notebook, path)
            shown, still = _take_tables(notebook, report, path)
            warnings += still
            if shown and report["language"] != self.language:
                raise BuildError(
                    f"{path.name}: a page has one language. Choose it once, and spell it out in the first "
                    f'cell: sw.set_language("{report["language"]}").'
                )
            if activities := {name: b64decode(table["packed"]) for name, table in shown.items()}:
                packed = pickle.dumps((report["own_code"], activities, self.language), PROTOCOL)
                (self._site / _PYTHON / self._tables).write_bytes(packed)
        kits = {
            f"{each['kit']['faces']} {each['kit']['hund']}".lower(): each["kit"] for each in shown.values()
        }
        scenes = {name: table["scene"] for name, table in shown.items()}
        notebook.metadata["site"] = {
            "data": json.dumps({"scenes": scenes, "kits": kits}, ensure_ascii=False),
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
        (self._site / self._file).write_text(html, encoding="utf-8")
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


def _dead_links(notebook: NotebookNode, path: Path) -> list[str]:
    """A link to a notebook that is on the site has become a link to its page by now."""
    steps = [cell.metadata["step"] for cell in notebook.cells if "step" in cell.metadata]
    names = NOTEBOOK_LINK.findall("".join(step["text"] + step["more"] for step in steps))
    return [
        f"{path.name}: the link to {unquote(name)} leads nowhere. Name that file too, or take the link out."
        for name in dict.fromkeys(names)
    ]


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


def _finish(site: Path, pages: Sequence[_Page]) -> None:
    """Name Python's folder after what it holds, and list everything for use offline."""
    python = f"python-{_digest(site / _PYTHON)}"
    (site / _PYTHON).rename(site / python)
    for page in site.glob("*.html"):
        page.write_bytes(page.read_bytes().replace(_PYTHON.encode(), python.encode()))
    for size in _ICONS:
        write_icon(site / f"icon-{size}.png", size)
    manifest = {
        "name": SITE_NAME(),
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
    # A device keeps one language for use offline. Where a site has only one, all of it is kept.
    is_translated = any(page.is_translation for page in pages)
    owners = {name: page.language for page in pages for name in page.files if is_translated}
    own: dict[str, list[str]] = {}
    for name in files_in(site):
        own.setdefault(owners.get(name.rpartition("/")[2], ""), []).append(quote(name))
    listing = json.dumps({"version": _digest(site), "files": own.pop(""), "own": own})
    offline = (BUNDLE / "offline.js").read_text(encoding="utf-8")
    (site / _SERVICE_WORKER).write_text(f"{_LISTING}{listing};\n{offline}", encoding="utf-8")


def _digest(folder: Path) -> str:
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    return sha256(b"".join(path.name.encode() + path.read_bytes() for path in files)).hexdigest()[:10]
