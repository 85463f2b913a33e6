"""Run notebooks and store their outputs, so that they read as illustrated pages before any cell has run.

    python -m tools.regenerate [notebook ...]

With no path, it takes every tutorial, and the stored outputs of each translation.
A second run changes no byte.
"""

import argparse
import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import cast

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from nbformat import NotebookNode

from sampan_widget.course.copying import copy_tutorials
from sampan_widget.course.page import WIDGET_VIEW
from sampan_widget.course.steps import is_stored
from sampan_widget.course.translation import OUTPUTS, output_key
from sampan_widget.engine import files
from sampan_widget.words.language import LOCALE, languages
from tools import NOTEBOOK_METADATA, TUTORIALS
from tools.step_metadata import note_steps


def regenerate(path: Path) -> bool:
    """Run the notebook in its folder and save it with fresh outputs. True if that changed the file."""
    before = path.read_bytes()
    notebook = _run(path)
    note_steps(notebook, path.parent)
    after = f"{nbformat.writes(notebook)}\n"
    files.write(path, after)
    return after.encode() != before


def store_outputs(code: str) -> None:
    """A translated notebook keeps only the outputs of its `stored` cells, which the course does not run."""
    outputs: dict[str, object] = {}
    with TemporaryDirectory() as folder:
        copy_tutorials(Path(folder), code)
        for path in sorted(Path(folder).glob("*.ipynb")):
            if '"stored"' in path.read_text(encoding="utf-8"):
                stored = filter(is_stored, _run(path).cells)
                outputs |= {output_key(path.name, cell.id, cell.source): cell.outputs for cell in stored}
    if "missing from font" in json.dumps(outputs):
        sys.exit(f"The plots of “{code}” need a font. Install one, and clear matplotlib's cache.")
    files.write(LOCALE / code / OUTPUTS, json.dumps(outputs, indent=0, ensure_ascii=False) + "\n")


def _run(path: Path) -> NotebookNode:
    notebook = nbformat.reads(path.read_text(encoding="utf-8"), as_version=4)
    NotebookClient(
        notebook,
        kernel_name="python3",
        timeout=600,
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
        resources={"metadata": {"path": path.parent}},
    ).execute()
    _keep_what_lasts(notebook)
    return cast(NotebookNode, notebook)


def _keep_what_lasts(notebook: NotebookNode) -> None:
    titled = {"title": notebook.metadata.title} if "title" in notebook.metadata else {}
    notebook.metadata = nbformat.from_dict({**NOTEBOOK_METADATA, **titled})
    notebook.nbformat_minor = 5
    for number, cell in enumerate(notebook.cells, start=1):
        cell.id = f"cell-{number}"
        for key in ("execution", "collapsed", "scrolled", "trusted"):
            cell.metadata.pop(key, None)
        for output in cell.get("outputs", []):
            # A stored view of a widget whose kernel is gone shows "model not found" in place of its picture.
            output.get("data", {}).pop(WIDGET_VIEW, None)


def main() -> None:
    parser = argparse.ArgumentParser(description="Run notebooks and store their outputs.")
    parser.add_argument("notebooks", nargs="*", type=Path)
    parser.add_argument("--translations", action="store_true", help="store only the translations' outputs")
    asked = parser.parse_args()
    for path in asked.notebooks or ([] if asked.translations else sorted(TUTORIALS.glob("*.ipynb"))):
        try:
            print(f"{path.name}: {'updated' if regenerate(path) else 'unchanged'}", flush=True)
        except (CellExecutionError, OSError) as error:
            sys.exit(f"{path.name} was left as it was. {error}")
    for code in [] if asked.notebooks else languages()[1:]:
        store_outputs(code)


if __name__ == "__main__":
    main()
