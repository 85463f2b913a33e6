"""Notebooks in a real JupyterLab."""

import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser

from tools import NOTEBOOK_METADATA
from tools.harness.browser import PATIENCE, Tab
from tools.harness.server import Server, serve_jupyter

_PANEL = "window.jupyterapp?.shell.currentWidget"
_KERNEL = f"{_PANEL}?.sessionContext?.session?.kernel"

_EXECUTE = f"""async (code) => {{
  const result = {{ stdout: "", error: null }};
  const future = {_KERNEL}.requestExecute({{ code, store_history: false, stop_on_error: false }});
  future.onIOPub = ({{ content }}) => {{
    if (content.name === "stdout") result.stdout += content.text;
    if (content.ename) result.error = `${{content.ename}}: ${{content.evalue}}`;
  }};
  await future.done;
  return result;
}}"""

_COLLAPSE_SIDE_BARS = """async () => {
  await jupyterapp.restored;
  jupyterapp.shell.collapseLeft();
  jupyterapp.shell.collapseRight();
}"""

_SWITCH = """async (path) => {
  await jupyterapp.commands.execute("docmanager:open", { path });
}"""

# Disposing of a notebook closes it with no question about saving.
_PUT_AWAY = f"""async () => {{
  const panel = {_PANEL};
  await panel.sessionContext.shutdown();
  panel.context.dispose();
  panel.dispose();
}}"""

_CELL_ERRORS = f"""() => {_PANEL}.model.toJSON().cells
  .flatMap((cell) => cell.outputs ?? [])
  .filter((output) => output.ename)
  .map((output) => `${{output.ename}}: ${{output.evalue}}`)"""


class KernelError(RuntimeError):
    """Code run in the notebook's kernel raised an exception."""


class Notebook(Tab):
    """A notebook open in JupyterLab, or in a host built from it.

    As a `Tab`, it has `page`, `tables` and `errors`. `path` is its file, beside which its kernel runs.
    """

    def __init__(self, browser: Browser, server: Server, path: Path, **looks: Any) -> None:
        super().__init__(browser, **looks)
        self.server = server
        self.path = path
        self.is_spoilt = False
        """Set this after changing the page itself, so that no later test gets it."""

    def visit(self, address: str) -> None:
        """Load the page at this path of the server, and wait for its kernel."""
        self.page.goto(self.server.url(address))
        self._settle()

    def put_away(self) -> None:
        """Close the notebook, and leave JupyterLab open for `switch_to`."""
        self.page.evaluate(_PUT_AWAY)

    def switch_to(self, path: Path) -> None:
        self.path = path
        self.page.evaluate(_SWITCH, path.relative_to(self.server.root).as_posix())
        self._wait_for_kernel()

    def run_all(self, *, wait: bool = True) -> None:
        """Run every cell, and raise `KernelError` if one fails. With `wait=False`, only start them."""
        command = "jupyterapp.commands.execute('notebook:run-all-cells')"
        self.page.evaluate(f"async () => {{ {'await' if wait else 'void'} {command}; }}")
        if wait and (errors := self.page.evaluate(_CELL_ERRORS)):
            raise KernelError(errors[0])

    def execute(self, code: str) -> str:
        """Run code in the kernel, outside any cell, and give what it printed. Raises `KernelError`."""
        result = self.page.evaluate(_EXECUTE, code)
        if result["error"]:
            raise KernelError(result["error"])
        return str(result["stdout"])

    def restart_kernel(self) -> None:
        """Restart the kernel as its menu does, and run nothing."""
        self.page.evaluate(f"async () => {{ await {_PANEL}.sessionContext.restartKernel(); }}")
        self._wait_for_kernel()

    def kill_kernel(self) -> None:
        """End the kernel behind the page's back, as Binder does with an idle one."""
        self.is_spoilt = True
        self.server.api("DELETE", f"kernels/{self.page.evaluate(f'{_KERNEL}.id')}")

    def reload(self) -> None:
        """Save the notebook and reload the page. The kernel lives on."""
        self.page.evaluate(f"async () => {{ await {_PANEL}.context.save(); }}")
        self.page.reload()
        self._settle()

    def _settle(self) -> None:
        self._wait_for_kernel()
        self.page.evaluate(_COLLAPSE_SIDE_BARS)
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")

    def _wait_for_kernel(self) -> None:
        ready = f"{_KERNEL}?.status === 'idle' && {_KERNEL}.connectionStatus === 'connected'"
        self.page.wait_for_function(ready, polling=50, timeout=PATIENCE * 1000)


class Lab:
    """A JupyterLab server and the notebooks that are open in it."""

    def __init__(self, browser: Browser, server: Server) -> None:
        self.browser = browser
        self.server = server
        self.notebooks: list[Notebook] = []
        # Loading JupyterLab takes seconds, so a page with the usual looks serves for the next notebook too.
        self._reusable: Notebook | None = None

    def open(self, cells: Sequence[str] | Path, *, run: bool = True, **looks: Any) -> Notebook:
        """Open a new notebook of these code cells, or a notebook file in a copy of its folder, and run it.

        `looks` are those of a `Tab`: `width=1280, height=900, dark=False, touch=False, reduced_motion=True`.
        """
        folder = Path(tempfile.mkdtemp(dir=self.server.root))
        if isinstance(cells, Path):
            shutil.copytree(cells.parent, folder, dirs_exist_ok=True)
            path = folder / cells.name
        else:
            path = write_notebook(folder / "table.ipynb", cells)
        if self._reusable and not looks and self._reusable not in self.notebooks:
            self.notebooks.append(notebook := self._reusable)
            notebook.switch_to(path)
        else:
            self.notebooks.append(notebook := Notebook(self.browser, self.server, path, **looks))
            # A workspace of its own keeps earlier notebooks from being restored beside it.
            notebook.visit(f"lab/workspaces/{folder.name}/tree/{folder.name}/{path.name}")
            self._reusable = self._reusable or (None if looks else notebook)
        if run:
            notebook.run_all()
        return notebook

    def close_all(self) -> None:
        """Close every notebook and shut down every kernel."""
        while self.notebooks:
            notebook = self.notebooks.pop()
            if notebook is self._reusable and not (notebook.errors or notebook.is_spoilt):
                notebook.put_away()
                continue
            notebook.close()
            self._reusable = None if notebook is self._reusable else self._reusable
        for kernel in self.server.api("GET", "kernels"):
            self.server.api("DELETE", f"kernels/{kernel['id']}")


@contextmanager
def jupyterlab(browser: Browser) -> Iterator[Lab]:
    """JupyterLab, serving an empty temporary folder."""
    arguments = [
        "jupyterlab",
        "--expose-app-in-browser",
        "--LabApp.news_url=None",
        "--LabApp.extension_manager=readonly",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]
    with tempfile.TemporaryDirectory() as root, serve_jupyter(arguments, Path(root)) as server:
        lab = Lab(browser, server)
        try:
            yield lab
        finally:
            lab.close_all()


def write_notebook(path: Path, cells: Sequence[str]) -> Path:
    """Write a notebook of these code cells, and give its path."""
    import nbformat  # it takes two seconds to load, and most runs of a few tests do without it

    code_cells = [nbformat.v4.new_code_cell(code) for code in cells]
    nbformat.write(nbformat.v4.new_notebook(cells=code_cells, metadata=NOTEBOOK_METADATA), path)
    return path
