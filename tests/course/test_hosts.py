"""A hand is clicked through in every host that docs/hosting.md lists beside JupyterLab."""

import re
import shutil
import time
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tools import TUTORIALS, lite
from tools.harness import Notebook, Tab, play_hand, serve, serve_jupyter
from tools.harness.browser import PATIENCE
from tools.harness.lab import write_notebook
from tools.harness.server import HOST

IMPORT = "import sampan_widget as sw"
TABLE = 'sw.Table("hund", players=3, seed=7, practice=True)'

OLDER_IPAD = "delete AbortSignal.any"
PLAIN_HTTP = "delete Navigator.prototype.serviceWorker"
NO_BEFOREUNLOAD = "addEventListener('beforeunload', (event) => event.stopImmediatePropagation())"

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


def pictures(tab):
    return tab.page.locator('.jp-OutputArea-output img[src^="data:image/svg"]')


def kernels_once_there_are(count, server):
    deadline = time.monotonic() + 20
    while len(kernels := server.api("GET", "kernels")) != count:
        assert time.monotonic() < deadline, kernels
        time.sleep(0.1)
    return [kernel["id"] for kernel in kernels]


def test_notebook_7(browser, tmp_path):
    path = write_notebook(tmp_path / "hand.ipynb", [IMPORT, TABLE])
    with (
        serve_jupyter(["notebook", "--expose-app-in-browser"], tmp_path) as server,
        without_errors(Notebook(browser, server, path)) as notebook,
    ):
        notebook.visit("notebooks/hand.ipynb")
        notebook.run_all()
        finish_a_hand(notebook)


def test_tables_share_a_row_and_obey_their_layout(lab):
    rows = [
        f"HBox([{TABLE}, Button()])",
        f"HBox([VBox([{TABLE}]), VBox([sw.Quiz('hund', seed=1)])])",
        "HBox([sw.Quiz('hund', seed=1, layout={'width': '400px'}), Button()])",
        TABLE,
    ]
    notebook = lab.open([IMPORT, "from ipywidgets import Button, HBox, VBox", *rows])
    expect(notebook.page.locator(".sampan-table[data-ready]")).to_have_count(5)
    with_button, left, right, fixed, whole = (
        table.bounding_box()["width"] for table in notebook.tables.all()
    )
    assert with_button == pytest.approx(whole - 150, abs=20)
    assert [left, right] == pytest.approx([whole / 2] * 2, abs=20)
    assert fixed == 400


def test_a_saved_table_is_live_while_its_kernel_is_and_then_a_picture(browser, course):
    path = write_notebook(course.root / "saved.ipynb", [IMPORT, TABLE])
    with without_errors(Notebook(browser, course, path)) as notebook:
        notebook.page.add_init_script(OLDER_IPAD)
        notebook.visit("lab/tree/saved.ipynb")
        notebook.run_all()
        notebook.reload()
        expect(notebook.tables).to_have_attribute("data-ready", "true")
        expect(pictures(notebook)).to_have_count(0)

        notebook.page.evaluate("""async () => {
          const panel = jupyterapp.shell.currentWidget;
          await panel.context.save();
          await panel.sessionContext.shutdown();
          panel.dispose();
          await jupyterapp.commands.execute("docmanager:open", { path: "saved.ipynb" });
        }""")
        expect(pictures(notebook)).to_be_visible()
        expect(notebook.page.get_by_text("model not found")).to_have_count(0)
        assert "widget-view" in path.read_text(encoding="utf-8")


def test_voila_shows_the_course_without_code_and_follows_its_links_on_an_older_ipad(browser, course):
    shutil.copytree(TUTORIALS, course.root / "tutorials", dirs_exist_ok=True)
    with without_errors(Tab(browser)) as tab:
        page = tab.page
        page.add_init_script(f"{OLDER_IPAD}; {NO_BEFOREUNLOAD}")
        page.goto(course.url("voila/render/tutorials/00-start-here.ipynb"))
        expect(tab.tables).to_have_attribute("data-ready", "true", timeout=PATIENCE * 1000)
        assert IMPORT not in page.inner_text("body")
        assert "Run All Cells" not in page.inner_text("body")

        page.locator('[rel="next"]').click()
        page.locator('a[href="04-hund.ipynb"]').first.click()
        page.wait_for_url("**/04-hund.ipynb*")
        tab.tables.first.wait_for(timeout=PATIENCE * 1000)
        # The page that was left has shut its kernel down.
        kernels_once_there_are(1, course)

        page.go_back()
        page.locator('a[href="teachers-guide.md"]').first.click()
        page.wait_for_url("**/teachers-guide.md*")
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


def choose_once_idle(tab, menu, item):
    tab.page.locator(".jp-Notebook-ExecutionIndicator[data-status=idle]").wait_for(timeout=PATIENCE * 1000)
    tab.page.get_by_role("menuitem", name=menu, exact=True).click()
    tab.page.get_by_text(item, exact=True).click()


def test_jupyterlite_runs_the_first_tutorial_unchanged_and_reopens_it_over_plain_http(browser, tmp_path):
    site = tmp_path / "site"
    lite.build(site)
    notices = (site / "licences.txt").read_text(encoding="utf-8")
    assert all(f"\n{name}" in notices for name in ("Pyodide", "lean-qr", "ipython ", "jupyterlite-core "))
    with (
        serve(["http.server", f"--bind={HOST}", "{port}"], site) as server,
        without_errors(Tab(browser)) as tab,
    ):
        tab.page.goto(server.url())
        choose_once_idle(tab, "Run", "Run All Cells")
        finish_a_hand(tab)

        choose_once_idle(tab, "File", "Save Notebook")
        expect(tab.page.locator(".lm-TabBar-tab.jp-mod-dirty")).to_have_count(0)
        tab.page.add_init_script(f"{OLDER_IPAD}; {PLAIN_HTTP}")
        tab.page.reload()
        expect(pictures(tab).first).to_be_attached(timeout=PATIENCE * 1000)
        expect(tab.page.get_by_text("model not found")).to_have_count(0)

        cell = tab.page.locator(".jp-CodeCell .cm-content").first
        cell.fill(f'{IMPORT}; sw.Walkthrough(sw.Game.load("hands/goock.txt"))')
        cell.press("Control+Enter")
        expect(tab.tables.first).to_contain_text("Gööck", timeout=PATIENCE * 1000)
        expect(tab.tables.first.locator(".sampan-caption")).to_have_text(["Pile · 0"])


def test_voila_starts_afresh_when_a_page_comes_back_from_the_cache(browser, course):
    write_notebook(course.root / "cached.ipynb", ["1"])
    with without_errors(Tab(browser)) as tab:
        tab.page.goto(course.url("voila/render/cached.ipynb"))
        before = kernels_once_there_are(1, course)
        # Playwright turns the back-forward cache off, so its two events are sent by hand.
        tab.page.evaluate("dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true }))")
        kernels_once_there_are(0, course)
        with tab.page.expect_navigation():
            tab.page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
        assert kernels_once_there_are(1, course) != before


def test_voila_recovers_a_table_whose_model_came_late(browser, course):
    write_notebook(course.root / "hand.ipynb", [IMPORT, TABLE])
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
        tab.page.goto(course.url("voila/render/hand.ipynb"))
        finish_a_hand(tab)
        assert any("model not found" in error for error in tab.host_errors)
