"""Jupyter's settings for the course, on Binder and under `python run.py`."""

import os
from pathlib import Path

from nbformat.v4 import new_markdown_cell

HERE = str(Path(__file__).resolve().parent)


def markdown_as_prose(handler, notebook, cwd):
    """Voilà reads a Markdown file, such as the teacher's guide, as one cell of code."""
    if handler.path_args[0].lower().endswith(".md"):
        notebook.cells = [new_markdown_cell(notebook.cells[0].source)]


def with_bundled_mathjax(page_config, **_):
    return {**page_config, "fullMathjaxUrl": "null", "mathjaxConfig": "null"}


# Voilà looks for templates on Jupyter's data path.
os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, [HERE, os.environ.get("JUPYTER_PATH")]))

c = get_config()  # noqa: F821
c.LabApp.app_settings_dir = HERE  # for overrides.json
c.LabApp.default_url = "/lab/tree/tutorials/00-start-here.ipynb"
c.VoilaConfiguration.template = "course"
c.VoilaConfiguration.extension_language_mapping = {".md": "python"}
c.VoilaConfiguration.prelaunch_hook = markdown_as_prose
c.VoilaConfiguration.page_config_hook = with_bundled_mathjax
