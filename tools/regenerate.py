"""Run notebooks and store their outputs, so that they read as illustrated pages before any cell has run.

    python -m tools.regenerate [notebook ...]

With no path, it takes every tutorial. A second run changes no byte.
"""

import argparse
import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from nbformat import NotebookNode

from sampan_widget.course.page import WIDGET_VIEW
from sampan_widget.engine import files
from tools import NOTEBOOK_METADATA, TUTORIALS
from tools.step_metadata import note_steps


def regenerate(path: Path) -> bool:
    """Run the notebook in its folder and save it with fresh outputs. True if that changed the file."""
    before = path.read_bytes()
    notebook = nbformat.reads(before.decode(), as_version=4)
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
    note_steps(notebook, path.parent)
    after = f"{nbformat.writes(notebook)}\n"
    files.write(path, after)
    return after.encode() != before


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
    parser.add_argument("notebooks", nargs="*", type=Path, default=sorted(TUTORIALS.glob("*.ipynb")))
    for path in parser.parse_args().notebooks:
        try:
            print(f"{path.name}: {'updated' if regenerate(path) else 'unchanged'}", flush=True)
        except (CellExecutionError, OSError) as error:
            sys.exit(f"{path.name} was left as it was. {error}")


if __name__ == "__main__":
    main()
