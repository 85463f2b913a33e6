"""`tiny` tests our own page, in a fraction of a second. `lab` is for what is about Jupyter.

    from tools.harness import axe, play_hand

    def test_a_hand(tiny):
        notebook = tiny.open(["import sampan_widget as sw", "table = sw.Table('hund'); table"], width=390)
        play_hand(notebook.tables.first)
        assert notebook.execute("print(table.position.to_act)") == "None\\n"
        assert axe(notebook.tables.first) == []

A test fails if it leaves anything in `notebook.errors`; one that expects an error clears that list.
"""

import pytest
from playwright.sync_api import expect

from tools.harness import Tiny, chromium, jupyterlab

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def shared_lab(browser):
    with jupyterlab(browser) as lab:
        yield lab


def without_errors(host):
    yield host
    errors = [error for notebook in host.notebooks for error in notebook.errors]
    host.close_all()
    assert errors == []


@pytest.fixture
def lab(shared_lab):
    yield from without_errors(shared_lab)


@pytest.fixture
def tiny(browser):
    yield from without_errors(Tiny(browser))
