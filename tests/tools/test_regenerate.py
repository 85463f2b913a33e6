"""Stored outputs are fit for a notebook's first open, and regenerating them again changes nothing."""

import json

import pytest
from nbclient.exceptions import CellExecutionError

from tools.harness.lab import write_notebook
from tools.regenerate import regenerate


def test_a_widget_is_stored_without_its_view_and_a_second_run_changes_nothing(tmp_path):
    cells = ["print('a', flush=True); print('b')", "import ipywidgets; ipywidgets.IntSlider(7)"]
    path = write_notebook(tmp_path / "lesson.ipynb", cells)
    assert regenerate(path)
    stored = json.loads(path.read_bytes())
    [printed], [slider] = (cell["outputs"] for cell in stored["cells"])
    assert printed["text"] == ["a\n", "b\n"]
    assert slider["data"] == {"text/plain": ["IntSlider(value=7)"]}
    assert "widgets" not in stored["metadata"]
    assert not regenerate(path)


def test_a_notebook_that_fails_is_left_as_it_was(tmp_path):
    path = write_notebook(tmp_path / "lesson.ipynb", ["1 / 0"])
    before = path.read_bytes()
    with pytest.raises(CellExecutionError, match="ZeroDivisionError"):
        regenerate(path)
    assert path.read_bytes() == before
