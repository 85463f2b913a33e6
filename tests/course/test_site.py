"""The course as plain files, with Python in a worker."""

import gzip
import json
import re
import shutil
from importlib.metadata import distribution, packages_distributions
from urllib.parse import unquote
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from sampan_widget.course.site.build import build
from sampan_widget.words.course import COURSE_WORDS
from sampan_widget.words.site import SITE_WORDS
from tests.helpers.browser_learner import (
    OFFLINE_READY,
    Pupil,
    outrun_the_stored_answers,
    steps_of,
    table_on_show,
    ticks,
    waking_table,
    widgets_of,
)
from tests.helpers.browser_steps import press
from tests.helpers.samples import HUND, LINKS
from tools import ROOT
from tools.harness import axe
from tools.harness.browser import PLAIN_HOST
from tools.harness.lab import write_notebook
from tools.harness.site import static_site
from tools.harness.table import click_exposed

WORDS = {**COURSE_WORDS, **SITE_WORDS}
SENT = LINKS[0].rpartition("#")[2]
IIS_KNOWS = {".html", ".js", ".json", ".png", ".txt", ".zip", ".bin"}


def without_pyodide(folder):
    (folder / "worker.js").touch()


def test_the_download_is_within_its_budget(built_site, language):
    listed = json.loads((built_site / "sw.js").read_text(encoding="utf-8").split(";\n")[0].partition("=")[2])
    names = [*listed["files"], *listed["own"][language]]
    sizes = {name: len(gzip.compress((built_site / unquote(name)).read_bytes(), 6)) for name in names}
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
    slugs = [step["slug"] for step in steps_of(page) if step["kind"]]
    twins = dict(zip(slugs, widgets_of("01-sampan"), strict=True))
    page.goto(real_site.url("01-sampan.html#watch-a-whole-hand", PLAIN_HOST))
    table, twin = waking_table(page), twins["watch-a-whole-hand"]
    outrun_the_stored_answers(table, twin)
    expect(table).to_contain_text("Your tap is kept")
    real_site.python_may_load.set()
    expect(table).to_have_attribute("data-serial", str(twin._scene["serial"]), timeout=90_000)
    expect(table.get_by_role("status")).to_contain_text(twin._scene["status"])

    page.locator('[rel="next"]').click()
    Pupil(table_on_show(page), twins["a-puzzle"]).solve()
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
    page = real_site.open("06-what-if.html").page
    table = table_on_show(page)
    press(table, "Explore", "Analyse")
    expect(table).to_contain_text("win")
    click_exposed(table.locator('[data-move="8C"]'))
    table_on_show(page)
    page.workers[0].evaluate("setTimeout(close)")
    expect(table).to_have_attribute("data-waking", "true")
    # In the log, since a bot soon picks the card up.
    expect(table_on_show(page).get_by_role("option", name="You lead 8♣")).to_be_attached()
    table.get_by_role("button", name="Back", exact=True).click()
    expect(table.locator('[data-move="8C"]')).to_be_attached()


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


def test_where_pages_lose_their_ending_it_works_offline_and_on_a_stalled_line(real_site):
    real_site.drops_html = True
    page = real_site.open("teachers-guide.html").page
    assert "/teachers-guide#" in page.url
    page.evaluate(OFFLINE_READY)
    real_site.is_up = False
    for address, title in [("index.html", "start here"), ("04-hund.html", "Hund"), ("03-goock", "Gööck")]:
        page.goto(real_site.url(address))
        expect(page).to_have_title(re.compile(title))
    real_site.may_answer.clear()
    page.goto(real_site.url(f"open.html#{SENT}"))
    expect(table_on_show(page).locator("[data-card]").first).to_be_visible()


def test_python_starts_on_a_host_that_serves_only_the_endings_that_it_knows(real_site):
    real_site.known_endings = IIS_KNOWS
    page = real_site.open("04-hund.html").page
    Pupil(table_on_show(page), widgets_of("04-hund")[0]).solve()
    page.evaluate(OFFLINE_READY)  # which takes every file


def says(where, key, **details):
    expect(where.get_by_role("alert").first).to_contain_text(WORDS[key].format(**details))
    expect(where.locator(".sampan-table:visible")).to_have_count(0)


def test_python_in_the_worker_opens_a_file_from_windows(real_site):
    table = table_on_show(real_site.open("open.html").page)
    text = "game: hund\r\nZoë: 7H 8S\r\nBob: 9C\r\nCy: 9D\r\n".encode("cp1252")
    table.locator("[type=file]").set_input_files({"name": "a.txt", "mimeType": "text/plain", "buffer": text})
    expect(table.locator(".sampan-name")).to_contain_text(["Zoë"])


def test_the_desk_does_not_show_an_empty_set_while_a_question_waits_for_python(site):
    table = table_on_show(page := site.open("teachers-desk.html").page)
    press(table, "Class", "Make this a question", "Add to my set")
    page.goto("about:blank")
    site.python_may_load.clear()
    site.python_may_answer.clear()
    page.goto(site.url("teachers-desk.html#your-set"))
    table = page.locator(".sampan-table:visible")
    for waking, let_go in [("true", site.python_may_load), ("false", site.python_may_answer)]:
        expect(table).to_have_attribute("data-waking", waking)
        expect(table).to_have_attribute("data-resuming", "true")
        let_go.set()
    expect(table_on_show(page)).to_contain_text("1 of 1")


def test_opened_from_disk_or_in_a_sandbox_it_says_so_and_the_lesson_can_be_read(site):
    page = site.tab().page
    page.goto((site.folder / "04-hund.html").as_uri())
    says(page, "on_disk")
    page.keyboard.press("PageDown")
    expect(page.locator(".course-step:visible")).to_have_attribute("data-step", steps_of(page)[1]["slug"])
    says(page, "on_disk")
    page.goto(site.url("teachers-guide.html"))
    for allowed, key in [("allow-scripts", "sandboxed"), ("", "no_scripts")]:
        page.set_content(f'<iframe src="04-hund.html" sandbox="{allowed}" width="900" height="700"></iframe>')
        expect(page.frame_locator("iframe").get_by_role("alert").first).to_be_visible()
        assert page.frames[1].inner_text("[role=alert]") == WORDS[key]
    site.notebooks[0].errors[:] = [each for each in site.notebooks[0].errors if "sandboxed" not in each]


@pytest.mark.parametrize(
    ("lack", "key"),
    [
        ("delete window.DecompressionStream", "old_browser"),
        ("delete window.WebAssembly", "no_webassembly"),
    ],
)
def test_a_browser_that_cannot_run_python_is_told_so(site, lack, key):
    page = site.tab().page
    page.add_init_script(lack)
    page.goto(site.url("04-hund.html"))
    says(page, key)


def test_a_browser_too_old_for_the_page_is_told_so(site):
    page = site.tab().page
    page.add_init_script("CSS.supports = () => false")
    page.goto(site.url("teachers-guide.html"))
    expect(page.get_by_role("alert")).to_contain_text(WORDS["old_browser"])
    page.get_by_role("button", name="OK").click()
    expect(page.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize("key", ["wrong_type", "missing_file", "old_browser", "no_python"])
def test_when_python_does_not_start_the_cause_is_named(browser, built_site, tmp_path, key):
    folder = shutil.copytree(built_site, tmp_path / "site")
    (python,) = folder.glob("python-*")
    file = f"{python.name}/{'worker.js' if key == 'wrong_type' else 'pyodide.bin'}"
    with static_site(browser, folder) as site:
        page = site.tab().page
        if key == "wrong_type":
            site.types[".js"] = "text/plain"
        elif key == "missing_file":
            (folder / file).unlink()
        elif key == "old_browser":  # WebAssembly of a version that it does not know
            (folder / file).write_bytes(gzip.compress(b"\0asm\x63\0\0\0"))
        site.python_may_load.clear()
        page.goto(site.url("04-hund.html"))
        page.context.set_offline(key == "no_python")
        site.is_up = key != "no_python"
        site.python_may_load.set()
        says(page, key, file=file, type="text/plain")
        assert axe(page.locator(".course-step:visible")) == []


@pytest.mark.parametrize(("agent", "times"), [("Version/17.0 Safari/605.1.15", 1), ("Firefox/128.0", 0)])
def test_it_asks_for_its_storage_to_be_kept_where_no_learner_is_asked(site, agent, times):
    page = site.tab().page
    page.add_init_script(f"""
        Object.defineProperty(navigator, "userAgent", {{ value: "{agent}" }});
        window.asked = 0;
        navigator.storage.persist = async () => ++window.asked;
    """)
    page.goto(site.url("04-hund.html"))
    Pupil(table_on_show(page), widgets_of("04-hund")[0]).solve()
    expect(ticks(page)).to_have_count(1)
    assert page.evaluate("asked") == times


def test_each_download_has_the_type_of_its_ending(site):
    page = site.open("teachers-guide.html").page
    source = (ROOT / "sampan_widget/frontend/storage/transfer.js").read_text(encoding="utf-8")
    page.add_script_tag(content=f"{source}; window.download = download", type="module")
    page.wait_for_function("Boolean(window.download)")
    for name, kind in [("sheet.html", "text/html"), ("marks.csv", "text/csv"), ("game.txt", "text/plain")]:
        with page.expect_download() as download:
            page.evaluate("(name) => download('Gööck', name)", name)
        assert download.value.url.startswith(f"data:{kind};")
        assert download.value.suggested_filename == name


def test_whatever_the_site_holds_of_others_has_its_notice(built_site):
    notices = (built_site / "licences.txt").read_text(encoding="utf-8")
    assert "Mozilla Public License Version 2.0" in notices
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in notices
    with ZipFile(gzip.open(next(built_site.glob("python-*/python.bin")))) as archive:
        packed = {name.partition("/")[0] for name in archive.namelist()}
    owners = packages_distributions()
    others = {name for each in packed - {"sampan_widget"} for name in owners.get(each, ())}
    assert "chardet" in others
    for package in map(distribution, others):
        assert f"{package.name} {package.version}" in notices
    assert "David Evans" in notices


@pytest.mark.parametrize("answered", [True, False])
def test_the_course_is_called_asleep_only_if_the_table_is_still_unanswered(site, answered):
    page = site.tab().page
    page.add_init_script('addEventListener("sampan-table", ({ detail }) => { window.view = detail; }, true)')
    page.goto(site.url("04-hund.html"))
    table_on_show(page)
    dialogs = page.evaluate(
        """async (answered) => {
          view.course.setTroubled(true);
          if (answered) view.course.setTroubled(false); // while the server is being asked
          await null;
          await null;
          return document.querySelectorAll("dialog[open]").length;
        }""",
        answered,
    )
    assert dialogs == (not answered)
