"""The course as plain files, with Python in a worker."""

import gzip
import re
import shutil

import pytest
from parts import HUND, press
from playwright.sync_api import expect
from pupil import Pupil, table_on_show, ticks, widgets_of

from tools.harness.browser import PLAIN_HOST
from tools.harness.lab import write_notebook
from tools.harness.site import static_site
from tools.harness.table import click_exposed
from tools.site.build import BuildError, build

OFFLINE_READY = """async () => {
  while (!navigator.serviceWorker.controller) await new Promise((resolve) => setTimeout(resolve, 50));
}"""


def without_pyodide(folder):
    (folder / "worker.js").touch()


def test_the_download_is_within_its_budget(built_site):
    sizes = {path.name: len(gzip.compress(path.read_bytes(), 6)) for path in built_site.rglob("*.*")}
    assert max(size for name, size in sizes.items() if re.match(r"index|0[1-4].*html", name)) < 150_000
    assert sum(sizes.values()) < 10_000_000


def test_over_plain_http_early_taps_are_kept_and_python_starts_once_and_asks_no_other_host(real_site):
    page = real_site.tab().page
    asked, workers = [], []
    page.on("worker", lambda worker: workers.append(worker))
    page.context.on("request", lambda request: asked.append(request.url))
    real_site.python_may_load.clear()
    page.goto(real_site.url("01-sampan.html", PLAIN_HOST))
    assert not page.evaluate("isSecureContext")
    first, second, *_ = widgets_of("01-sampan")
    table = page.locator(".sampan-table:visible")
    for move in first._activity.question.position.legal_moves():
        click_exposed(table.locator(f'[data-move="{move}"]'))
    table.get_by_role("button", name="Check").click()
    expect(table).to_contain_text("Your tap is kept")
    real_site.python_may_load.set()
    expect(table).to_have_attribute("data-solved", "true", timeout=90_000)

    page.locator('[rel="next"]').click()
    Pupil(table_on_show(page), second).solve()
    assert len(workers) == 1
    assert all(url.startswith((real_site.url(host=PLAIN_HOST), "data:", "blob:")) for url in asked)


def test_it_works_offline_and_a_new_version_replaces_the_old_and_keeps_progress(
    browser, built_site, tmp_path
):
    folder = shutil.copytree(built_site, tmp_path / "site")
    with static_site(browser, folder) as site:
        page = site.open("teachers-guide.html").page
        page.evaluate(OFFLINE_READY)
        site.is_up = False
        page.goto(site.url("04-hund.html"))
        Pupil(table_on_show(page), widgets_of("04-hund")[0]).solve()
        old = page.evaluate("caches.keys()")

        for name, change in {
            "04-hund.html": ("<title>", "<title>New "),
            "sw.js": ('"version": "', '"version": "2'),
        }.items():
            (folder / name).write_text((folder / name).read_text("utf-8").replace(*change, 1), "utf-8")
        site.is_up = True
        page.reload()
        expect(page).to_have_title("New Hund")
        expect(ticks(page)).to_have_count(1)
        page.evaluate("navigator.serviceWorker.ready.then((found) => found.update()).then(() => true)")
        for _ in range(300):
            if len(now := page.evaluate("caches.keys()")) == 1 and now != old:
                break
            page.wait_for_timeout(100)
        assert len(now) == 1
        assert now != old


def test_a_worker_that_dies_is_replaced_with_the_game_kept_and_analysis_works(real_site):
    page = real_site.open("06-what-if.html#see-the-proof").page
    table = table_on_show(page)
    press(table, "Explore", "Analyse")
    expect(table).to_contain_text("win")
    move = table.locator('[data-card][data-legal="true"]').first
    card = move.get_attribute("data-card")
    click_exposed(move)
    table_on_show(page)
    page.workers[0].evaluate("setTimeout(close)")
    expect(table).to_have_attribute("data-waking", "true")
    expect(table_on_show(page).locator(f'.sampan-pile [data-card="{card}"]')).to_be_attached()
    table.get_by_role("button", name="Back", exact=True).click()
    expect(table.locator(f'[data-move="{card}"]')).to_be_attached()


def test_a_teachers_own_notebook_is_built_and_its_table_goes_in_an_iframe(browser, tmp_path):
    cells = [
        "import sampan_widget as sw",
        f"sw.Table({HUND!r})",
        "import ipywidgets; ipywidgets.IntSlider()",
    ]
    notebook = write_notebook(tmp_path / "our club.ipynb", cells)
    (warning,) = build([notebook], tmp_path / "site", without_pyodide)
    assert "IntSlider" in warning
    (tmp_path / "site" / "news.html").write_text(
        '<iframe src="index.html?embed" width="900" height="700"></iframe>'
    )
    with static_site(browser, tmp_path / "site", quick=True) as site:
        frame = site.open("news.html").page.frame_locator("iframe")
        table = frame.locator(".sampan-table")
        card = table.locator('[data-card][data-legal="true"]').first
        name = card.get_attribute("data-card")
        card.press("Enter")
        expect(table.locator(f'.sampan-pile [data-card="{name}"]')).to_be_attached()
        expect(frame.locator(".course-top")).to_be_hidden()


def test_write_a_bot_shows_its_code_and_says_where_to_run_it(built_site):
    text = re.sub("<[^>]*>", "", (built_site / "08-write-a-bot.html").read_text(encoding="utf-8"))
    assert "import sampan_widget as sw" in text
    assert "JupyterLab" in text


def test_a_build_that_cannot_be_made_says_why_and_loses_nothing(tmp_path):
    (tmp_path / "torn.ipynb").write_text("{")
    for notebook, out, cause in [
        ("none.ipynb", "site", "no notebook"),
        ("torn.ipynb", "site", "cannot be read"),
        ("torn.ipynb", "", "other files"),
    ]:
        with pytest.raises(BuildError, match=cause):
            build([tmp_path / notebook], tmp_path / out, without_pyodide)
    assert [path.name for path in tmp_path.iterdir()] == ["torn.ipynb"]
