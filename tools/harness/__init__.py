"""Real Jupyter hosts in a real browser, for tests, benchmarks and screenshots.

Tests take the `tiny` or the `lab` fixture (see tests/conftest.py).
A script, run from the project's root:

    from tools.harness import axe, chromium, jupyterlab, play_hand

    with chromium() as browser, jupyterlab(browser) as lab:
        notebook = lab.open(["import sampan_widget as sw", "sw.Table('hund', practice=True)"], dark=True)
        table = notebook.tables.first
        play_hand(table)
        print(notebook.execute("print(_.position)"), axe(table))
        table.screenshot(path="table.png")

`lab.py` has `Lab.open` and all that a `Notebook` can do; `table.py` has `play_hand` and `axe`;
`tiny.py` is a host with no Jupyter, and `site.py` one for the static course;
`browser.py` and `server.py` have the parts from which to drive another host.
"""

from tools.harness.browser import Tab, chromium
from tools.harness.lab import Lab, Notebook, jupyterlab
from tools.harness.server import Server, serve, serve_jupyter
from tools.harness.table import axe, play_hand
from tools.harness.tiny import Tiny

__all__ = [
    "Lab",
    "Notebook",
    "Server",
    "Tab",
    "Tiny",
    "axe",
    "chromium",
    "jupyterlab",
    "play_hand",
    "serve",
    "serve_jupyter",
]
