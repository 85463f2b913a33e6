"""One chromium and one JupyterLab for the whole run. The parts are in `tools.harness`.

    from tools.harness import axe, play_hand

    def test_a_hand(lab):
        notebook = lab.open(["import sampan_widget as sw", "table = sw.Table('hund'); table"], width=390)
        play_hand(notebook.tables.first)
        assert notebook.execute("print(table.position.to_act)") == "None\\n"
        assert axe(notebook.tables.first) == []

A test fails if it leaves anything in `notebook.errors`; one that expects an error clears that list.
"""

import pytest
from playwright.sync_api import expect

from tools.harness import chromium, jupyterlab

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def shared_lab(browser):
    with jupyterlab(browser) as lab:
        yield lab


@pytest.fixture
def lab(shared_lab):
    yield shared_lab
    errors = [error for notebook in shared_lab.notebooks for error in notebook.errors]
    shared_lab.close_all()
    assert errors == []
