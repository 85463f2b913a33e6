"""Note in a notebook's cells which step of the course each is, for the JupyterLab extension's steps.js."""

import ast
from copy import copy
from pathlib import Path
from zlib import crc32

from nbformat import NotebookNode

from sampan_widget.course.steps import Step, steps_of
from sampan_widget.drawing.picture import WIDGET_PICTURE


def note_steps(notebook: NotebookNode, folder: Path) -> None:
    """The notebook has just been run, and its cells have their ids."""
    for cell in notebook.cells:
        cell.metadata.pop("sampan", None)
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    if not any(map(_pictures, code)):
        return
    keys_without = {cell.id: _keys_without(cell, notebook, folder) for cell in code}
    for step in steps_of(notebook, folder):
        for cell in [cell for cell in step.cells if cell.outputs]:
            cell.metadata["sampan"] = {"step": step.slug}
            if _is_kept(step, cell):
                # The key is made from these cells. What the table first shows stands for all else:
                # a file that it reads, or cells that were run in another order.
                behind = [each for each in code if keys_without[each.id].get(cell.id) != step.key]
                texts = [*(each.source for each in behind), _pictures(cell)[0]["text/plain"]]
                cell.metadata["sampan"] |= {
                    "key": step.key,
                    "task": step.is_task,
                    "cells": " ".join(each.id for each in behind),
                    "checksum": crc32("\n".join(texts).encode()),
                }


def _pictures(cell: NotebookNode) -> list[NotebookNode]:
    shown = (output.get("data", {}) for output in cell.outputs)
    return [data for data in shown if WIDGET_PICTURE in data.get("text/html", "")]


def _is_kept(step: Step, cell: NotebookNode) -> bool:
    """A table with a name may be played by later cells, and an earlier game must not replace theirs."""
    if not step.key or step.kind == "Opener" or len(_pictures(cell)) != 1:
        return False
    if step.kind != "Table":
        return True
    match ast.parse(cell.source).body:
        case [*_, ast.Expr(ast.Call(ast.Attribute(attr="Table") | ast.Name("Table")))]:
            return True
    return False


def _keys_without(left_out: NotebookNode, notebook: NotebookNode, folder: Path) -> dict[str, str]:
    rest = copy(notebook)
    rest.cells = [cell for cell in notebook.cells if cell is not left_out]
    return {cell.id: step.key for step in steps_of(rest, folder) for cell in step.cells}
