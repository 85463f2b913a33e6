"""`tiny` tests our own page, in a fraction of a second. `lab` is for what is about Jupyter.

`site` is the built course with a quick stand-in for its worker: `site.open("04-hund.html#quiz", width=390)`.
`real_site` has Pyodide.

    from tools.harness import axe, play_hand

    def test_a_hand(tiny):
        notebook = tiny.open(["import sampan_widget as sw", "table = sw.Table('hund'); table"], width=390)
        play_hand(notebook.tables.first)
        assert notebook.execute("print(table.position.to_act)") == "None\\n"
        assert axe(notebook.tables.first) == []

A test that takes a browser, through any fixture, is marked: `-m "not browser"` runs the rest.
A test fails if it leaves anything in `notebook.errors`; one that expects an error clears that list.
"""

import gc
import time
from contextlib import suppress
from random import Random

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers
from playwright.sync_api import expect

from sampan_widget.engine import dealing
from sampan_widget.thinking.advice import analysis, review
from sampan_widget.thinking.simulation import comparison
from sampan_widget.words.language import languages, set_language
from tests.helpers.browsers import started
from tools import ROOT
from tools.harness import Tiny, chromium, jupyterlab, serve_jupyter
from tools.harness.site import static_site

# Property tests try the same examples on every run and every machine.
settings.register_profile(
    "repeatable", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("repeatable")
# It would also draw on the constants of whichever modules the earlier tests happened to import.
pytest.MonkeyPatch().setattr(providers, "_get_local_constants", providers.Constants)
expect.set_options(timeout=20_000)

# In this process, what names no seed still gets new cards each time, but the same ones on every run.
FRESH_SEEDS = Random()
dealing.SystemRandom = lambda: FRESH_SEEDS

# With `--dist loadgroup`, the tests that share one of these go to one process, so that it starts once.
SLOW_TO_START = ("shared_lab", "course_server", "nbval_report")


def pytest_addoption(parser):
    parser.addoption("--shuffle", default="0", help="another value gives other cards where no seed is named")


def seed_fresh_deals(config, name):
    FRESH_SEEDS.seed(f"{config.getoption('shuffle')} {name}")


def pytest_collectstart(collector):
    seed_fresh_deals(collector.config, collector.nodeid)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    seed_fresh_deals(item.config, item.name)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_call(item):
    """Again, since only the first test to need a shared fixture has drawn for it."""
    seed_fresh_deals(item.config, f"call {item.name}")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Tests in a browser come first, so that the processes end together, on quick ones."""
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker("browser")
        for name in set(SLOW_TO_START).intersection(item.fixturenames):
            item.add_marker(pytest.mark.xdist_group(name))
    # `course_server`'s tests begin with those that need not wait for another process to build the site.
    items.sort(key=lambda item: ("browser" not in item.fixturenames, "real_site" in item.fixturenames))


@pytest.fixture(scope="module", autouse=True)
def _spare_the_collector():
    """ipywidgets keeps every widget that was not closed. Unfrozen, each collection would visit them all."""
    gc.collect()
    gc.freeze()


@pytest.fixture
def quick_thinking(monkeypatch):
    """For a test that may click on Analyse, Review or Compare, and is not about how well they think."""
    monkeypatch.setattr(analysis, "WORK", 300)
    monkeypatch.setattr(comparison, "HANDS", 1)
    for name in ("_PROVING", "_SCREENING", "_CONFIRMING"):
        monkeypatch.setattr(review, name, 500)


@pytest.fixture(params=languages())
def language(request):
    return request.param


@pytest.fixture(autouse=True)
def _back_to_english():
    """A translated notebook that is run in this process sets its language."""
    yield
    set_language("en")


@pytest.fixture(scope="session")
def browser():
    yield from started(chromium())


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


@pytest.fixture(scope="session")
def built_site(tmp_path_factory, worker_id):
    """Built once, by whichever of the test processes needs it first."""
    from sampan_widget.course.site import build  # nbconvert takes seconds to load

    shared = tmp_path_factory.getbasetemp()
    shared = shared if worker_id == "master" else shared.parent
    try:
        (shared / "building").touch(exist_ok=False)
    except FileExistsError:
        while not (shared / "built").exists():
            time.sleep(0.2)
    else:
        try:
            assert build.build_course(shared / "site") == []
        finally:
            (shared / "built").touch()
    return shared / "site"


@pytest.fixture
def site(browser, built_site):
    with static_site(browser, built_site, quick=True) as site:
        yield from without_errors(site)


@pytest.fixture
def real_site(browser, built_site):
    with static_site(browser, built_site) as site:
        yield from without_errors(site)


@pytest.fixture(scope="session")
def course_server(tmp_path_factory):
    settings = ROOT / "binder" / "jupyter_server_config.py"
    arguments = ["jupyterlab", f"--config={settings}", "--expose-app-in-browser"]
    with serve_jupyter(arguments, tmp_path_factory.mktemp("course")) as server:
        yield server


@pytest.fixture
def course(course_server):
    """JupyterLab and Voilà as `python run.py` and Binder serve them, with no kernel running."""
    for kernel in course_server.api("GET", "kernels"):
        with suppress(RuntimeError):  # the page that was closed may have just ended it
            course_server.api("DELETE", f"kernels/{kernel['id']}")
    return course_server
