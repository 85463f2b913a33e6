"""A hand is clicked through in every host that docs/hosting.md lists beside JupyterLab."""

import re
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tools import ROOT, TUTORIALS, lite
from tools.harness import Notebook, Tab, play_hand, serve, serve_jupyter
from tools.harness.browser import PATIENCE
from tools.harness.lab import write_notebook
from tools.harness.server import HOST

IMPORT = "import sampan_widget as sw"
TABLE = 'sw.Table("hund", players=3, seed=7, practice=True)'

MARIMO_NOTEBOOK = f"""
import marimo

app = marimo.App()


@app.cell
def _():
    {IMPORT}

    {TABLE}
    return
"""


@contextmanager
def without_errors(tab):
    try:
        yield tab
        assert tab.errors == []
    finally:
        tab.close()


def finish_a_hand(tab):
    table = tab.tables.first
    table.wait_for(timeout=PATIENCE * 1000)
    assert play_hand(table, max_clicks=60)
    expect(table).to_have_attribute("data-over", "true")


@pytest.fixture
def voila(tmp_path):
    """Voilà as `python run.py course` and Binder serve it."""
    settings = ROOT / "binder" / "jupyter_server_config.py"
    with serve_jupyter(["jupyterlab", f"--config={settings}"], tmp_path) as server:
        yield server


def test_notebook_7(browser, tmp_path):
    path = write_notebook(tmp_path / "hand.ipynb", [IMPORT, TABLE])
    with (
        serve_jupyter(["notebook", "--expose-app-in-browser"], tmp_path) as server,
        without_errors(Notebook(browser, server, path)) as notebook,
    ):
        notebook.visit("notebooks/hand.ipynb")
        notebook.run_all()
        finish_a_hand(notebook)


def test_voila_shows_the_course_without_code_and_follows_its_links(browser, voila):
    shutil.copytree(TUTORIALS, voila.root / "tutorials")
    with without_errors(Tab(browser)) as tab:
        page = tab.page
        page.goto(voila.url("voila/render/tutorials/00-start-here.ipynb"))
        finish_a_hand(tab)
        assert IMPORT not in page.inner_text("body")
        assert "Run All Cells" not in page.inner_text("body")

        page.locator('a[href="04-hund.ipynb"]').first.click()
        page.wait_for_url("**/04-hund.ipynb")
        tab.tables.first.wait_for(timeout=PATIENCE * 1000)
        # The page that was left has shut its kernel down.
        assert len(voila.api("GET", "kernels")) == 1

        page.go_back()
        page.locator('a[href="teachers-guide.md"]').first.click()
        page.wait_for_url("**/teachers-guide.md")
        guide = (TUTORIALS / "teachers-guide.md").read_text(encoding="utf-8")
        expect(page.get_by_role("heading", level=1)).to_contain_text(guide.splitlines()[0].lstrip("# "))


def test_marimo(browser, tmp_path):
    (tmp_path / "hand.py").write_text(MARIMO_NOTEBOOK)
    arguments = ["marimo", "run", "hand.py", "--headless", f"--host={HOST}", "--port={port}"]
    own_settings = {name: str(tmp_path) for name in ("XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME")}
    with (
        serve(arguments, tmp_path, {**own_settings, "MARIMO_SKIP_UPDATE_CHECK": "1"}) as server,
        without_errors(Tab(browser)) as tab,
    ):
        tab.page.goto(server.url())
        finish_a_hand(tab)


def test_jupyterlite_runs_the_first_tutorial_unchanged(browser, tmp_path):
    site = tmp_path / "site"
    lite.build(site)
    with (
        serve(["http.server", f"--bind={HOST}", "{port}"], site) as server,
        without_errors(Tab(browser)) as tab,
    ):
        tab.page.goto(server.url())
        tab.page.locator(".jp-Notebook-ExecutionIndicator[data-status=idle]").wait_for(
            timeout=PATIENCE * 1000
        )
        tab.page.get_by_role("menuitem", name="Run", exact=True).click()
        tab.page.get_by_text("Run All Cells", exact=True).click()
        finish_a_hand(tab)


def test_voila_recovers_a_table_whose_model_came_late(browser, voila):
    write_notebook(voila.root / "hand.ipynb", [IMPORT, TABLE])
    late = (
        "if(!window.gaveUp){window.gaveUp=1;"
        "while(!this.restoredStatus)await new Promise(r=>setTimeout(r,50));"
        "throw Error('widget model not found')}"
    )

    def give_up_once(route):
        code = route.fetch().text()
        route.fulfill(
            body=re.sub(r"async get_model\(\w\)\{", lambda start: start[0] + late, code),
            content_type="text/javascript",
        )

    with without_errors(Tab(browser)) as tab:
        tab.page.route("**/@jupyter-widgets/jupyterlab-manager/static/*.js*", give_up_once)
        tab.page.goto(voila.url("voila/render/hand.ipynb"))
        finish_a_hand(tab)
        assert any("model not found" in error for error in tab.host_errors)
