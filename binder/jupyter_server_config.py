"""Jupyter's settings for the course, on Binder and under `python run.py`."""

from nbformat import NotebookNode, v4

# Voilà's own page is as wide as the window, which makes lines too long to read.
PAGE_STYLE = """<style>
  #rendered_cells { max-width: 70rem; margin: 0 auto; --jp-content-font-size1: 17px; }
  #rendered_cells .jp-RenderedMarkdown :is(p, li) { max-width: 46em; }
  #rendered_cells .jp-RenderedMarkdown a { text-decoration: underline; }
  #rendered_cells :is(.jp-InputPrompt, .jp-OutputPrompt, .jp-Collapser) { display: none; }
</style>"""


def prepare_page(handler, notebook: NotebookNode, cwd: str) -> NotebookNode:
    """Style a page of the course. Voilà reads a Markdown file as one cell of code, so make that prose."""
    if handler.path_args[0].lower().endswith(".md"):
        notebook.cells = [v4.new_markdown_cell(notebook.cells[0].source)]
    notebook.cells.append(v4.new_raw_cell(PAGE_STYLE, metadata={"raw_mimetype": "text/html"}))
    return notebook


c = get_config()  # noqa: F821
c.LabApp.default_url = "/lab/tree/tutorials/00-start-here.ipynb"
c.VoilaConfiguration.extension_language_mapping = {".md": "python"}
c.VoilaConfiguration.prelaunch_hook = prepare_page
