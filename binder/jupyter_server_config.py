"""Jupyter's settings for the course, on Binder and under `python run.py`."""

import os
import re
from pathlib import Path

from nbformat.v4 import new_markdown_cell

HERE = str(Path(__file__).resolve().parent)

# Each tutorial has a line in italics on how to run its cells, and Voilà has no such menu.
HOW_TO_RUN = re.compile(r"^\*[^*\n].*Run All Cells.*\*$", re.MULTILINE)

# A lesson on writing code makes no sense without it.
ABOUT_CODE = {"08-write-a-bot.ipynb"}


def prepare_page(handler, notebook, cwd):
    """Voilà calls this before it runs a page."""
    # Reading the token sets its cookie. Without it, a page that is left cannot shut its kernel down.
    _ = handler.xsrf_token
    if handler.path_args[0].lower().endswith(".md"):
        # Voilà reads a Markdown file, such as the teacher's guide, as one cell of code.
        notebook.cells = [new_markdown_cell(notebook.cells[0].source)]
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = HOW_TO_RUN.sub("", cell.source)
    if Path(handler.path_args[0]).name in ABOUT_CODE:
        notebook.cells = [shown for cell in notebook.cells for shown in with_its_code(cell)]


def with_its_code(cell):
    return [new_markdown_cell(f"```python\n{cell.source}\n```"), cell] if cell.cell_type == "code" else [cell]


def with_bundled_mathjax(page_config, **_):
    return {**page_config, "fullMathjaxUrl": "null", "mathjaxConfig": "null"}


# Voilà's template and our extension are looked for on Jupyter's data path.
os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, [HERE, os.environ.get("JUPYTER_PATH")]))

c = get_config()  # noqa: F821
c.LabApp.app_settings_dir = HERE  # for overrides.json
c.LabApp.default_url = "/lab/tree/tutorials/00-start-here.ipynb"
c.VoilaConfiguration.template = "course"
c.VoilaConfiguration.extension_language_mapping = {".md": "python"}
c.VoilaConfiguration.prelaunch_hook = prepare_page
c.VoilaConfiguration.page_config_hook = with_bundled_mathjax
