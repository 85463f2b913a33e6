"""A lecturer follows docs/own-lesson.md, in a new environment outside the checkout."""

import os
import re
import shlex
import sys

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from playwright.sync_api import expect

from tests.helpers.browser_learner import table_on_show
from tests.helpers.installing import git_url, run
from tools import NOTEBOOK_METADATA, ROOT
from tools.harness import Tab, play_hand, serve_jupyter
from tools.harness.site import static_site

PAGE = (ROOT / "docs" / "own-lesson.md").read_text(encoding="utf-8")
BLOCKS = re.findall(r"(?ms)^```(\w+)\n(.*?)^```", PAGE)
CELLS = {"markdown": new_markdown_cell, "python": new_code_cell}
IN_A_BOX = """from ipywidgets import HBox, Label, VBox

VBox([Label("Two <b>"), HBox([sw.Table("hund", players=3, seed=8, simple=True) for _ in "12"])])"""


def test_from_pip_install_to_a_lesson_on_a_site(browser, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    install, copy, lab, course, site = (
        shlex.split(line) for kind, text in BLOCKS if kind == "sh" for line in text.splitlines()
    )
    programs = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "env")
    wanted = install[-1].replace("git+ADDRESS", git_url(tmp_path / "repository"))
    pip = [sys.executable, "-m", "pip", "--python", programs / "python", *install[1:-1]]
    run(*pip, wanted, "--no-compile", "--constraint", ROOT / "requirements" / "pins.txt")
    assert (
        tmp_path / "env" / "share" / "jupyter" / "labextensions" / "sampan-course" / "package.json"
    ).exists()

    def sampan(program, *arguments):
        own_cache = os.environ | {"XDG_CACHE_HOME": str(tmp_path / "cache")}
        return run(programs / program, *arguments, cwd=tmp_path, env=own_cache)

    def served(_program, *arguments):
        return serve_jupyter(["sampan_widget", *arguments], tmp_path, str(programs / "python"))

    sampan(*copy)
    cells = [CELLS[kind](text) for kind, text in BLOCKS if kind in CELLS]
    cells += [new_markdown_cell("## Boxes"), new_code_cell(IN_A_BOX)]
    nbformat.write(new_notebook(cells=cells, metadata=NOTEBOOK_METADATA), tmp_path / course[-1])
    tab = Tab(browser)
    try:
        with served(*lab) as server:
            tab.page.goto(server.url())
            expect(tab.page.get_by_role("button", name="Run this lesson").first).to_be_visible(timeout=90_000)
        with served(*course) as server:
            tab.page.goto(server.url())
            check_lesson(tab.page)
    finally:
        tab.close()

    assert "This needs the internet, once" in sampan(*site) or sys.platform != "linux"
    with static_site(browser, tmp_path / site[-1]) as host:
        check_lesson((tab := host.open()).page)
        assert tab.errors == []


def check_lesson(page):
    expect(table_on_show(page)).to_contain_text("Choose every allowed move")
    expect(page.locator(".course-text math msup")).to_be_visible()
    page.locator('[rel="next"]').click()
    assert play_hand(table_on_show(page))
    page.locator('[rel="next"]').click()
    expect(page.get_by_text("Two <b>")).to_be_visible()
    first, second = (page.locator(".sampan-table:visible").nth(place) for place in range(2))
    expect(first).to_be_in_viewport(ratio=0.5)
    second.locator('[data-legal="true"]').first.click()
    expect(second.locator('.sampan-pile [data-card="8S"]')).to_be_visible()
    expect(first.locator(".sampan-pile [data-card]")).to_have_count(0)
    assert first.bounding_box()["width"] > 300
