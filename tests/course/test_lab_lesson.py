"""A lesson in JupyterLab: its pictures, the button that runs it, and the ticks shared with the course."""

import base64
import re

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from playwright.sync_api import expect

import sampan_widget as sw
from sampan_widget.course.steps import steps_of
from sampan_widget.words.still_picture import ONLY_A_PICTURE
from tests.helpers.browser_learner import button
from tools import TUTORIALS
from tools.harness.browser import PATIENCE
from tools.harness.lab import Notebook, write_notebook
from tools.regenerate import regenerate
from tools.step_metadata import note_steps

CARDS = "game: hund\nAnn: 7H 9C\nBob: 8S 8H\nCy: 9D KH"
CELLS = {
    "Set up": f"import sampan_widget as sw\ncards = {CARDS!r}",
    "First": 'first = sw.Exercise(cards, ask="who")\nfirst',
    "Second": f'sw.Exercise({CARDS!r}, ask="who", question="Größer?")',
    "Driven": 'table = sw.Table("hund", seed=1, humans=[0, 1, 2, 3])\ntable',
    "Quiz": 'sw.Quiz("hund", seed=4)',
    "Play": 'sw.Table("hund", seed=1, humans=[0, 1, 2, 3])',
}
PANEL = "jupyterapp.shell.currentWidget"


@pytest.fixture(scope="module")
def lesson(tmp_path_factory):
    cells = [
        cell
        for title, code in CELLS.items()
        for cell in (new_markdown_cell(f"## {title}"), new_code_cell(code))
    ]
    cells[1].metadata["jupyter"] = {"source_hidden": True}
    path = tmp_path_factory.mktemp("lesson") / "lesson.ipynb"
    nbformat.write(new_notebook(cells=cells), path)
    regenerate(path)
    return path


def drawn(html):
    return base64.b64decode(re.search('base64,([^"]*)', html)[1]).decode()


def test_only_a_widgets_picture_says_that_it_is_one_and_it_invites_no_tap():
    shown, _ = sw.Exercise(CARDS)._repr_mimebundle_()
    html = shown["text/html"]
    assert re.fullmatch("<img [^<>]*>", html)
    for said in (drawn(html), re.search('alt="([^"]*)', html)[1]):
        assert ONLY_A_PICTURE() in said
        assert "Tap" not in said and "Check" not in said
    assert "Tap" in shown["text/plain"]
    assert ONLY_A_PICTURE() not in drawn(sw.show_pack("hund")._repr_html_())


def test_cells_have_the_courses_keys_except_a_table_that_code_can_drive(lesson):
    notebook = nbformat.read(lesson, 4)
    noted = {cell.metadata.sampan.step: cell.metadata.sampan for cell in notebook.cells[3::2]}
    keys = {step.slug: step.key for step in steps_of(notebook, lesson.parent)}
    assert [slug for slug, note in noted.items() if note.get("key") != keys[slug]] == ["driven"]
    assert "key" not in noted["driven"]
    assert [note.cells for note in list(noted.values())[:2]] == ["cell-2 cell-4", "cell-6"]


@pytest.mark.parametrize("name", ["play", "analysis-board"])
def test_play_and_the_analysis_board_keep_their_work_under_the_courses_key(name):
    notebook = nbformat.read(TUTORIALS / f"{name}.ipynb", 4)
    (step,) = steps_of(notebook, TUTORIALS)
    note_steps(notebook, TUTORIALS)
    assert notebook.cells[-1].metadata.sampan["key"] == step.key != ""


def test_a_lesson_runs_in_place_and_shares_its_ticks_with_the_course(browser, course, lesson):
    path = course.root / lesson.name
    path.write_bytes(lesson.read_bytes())
    notebook = Notebook(browser, course, path, width=1360, height=768)
    page = notebook.page
    run, link = page.get_by_role("button", name="Run this lesson"), page.locator(".sampan-stepped")
    cells = page.locator(".jp-CodeCell")

    def table(number):
        cells.nth(number).evaluate("cell => cell.scrollIntoView({ block: 'center' })")
        return cells.nth(number).locator(".sampan-table[data-ready][data-resuming=false]")

    def run_lesson(press):
        press()
        expect(page.get_by_role("button", name="Running…")).to_be_visible()
        expect(page.locator(".sampan-run")).to_be_hidden(timeout=60_000)
        cells.first.dispatch_event("wheel")

    try:
        notebook.visit("lab/workspaces/lesson/tree/lesson.ipynb")
        cells.nth(2).evaluate("cell => cell.scrollIntoView({ block: 'center' })")
        place = cells.nth(2).bounding_box()["y"]
        run.evaluate("button => button.click()")  # as a script in an output would
        expect(run).to_be_visible()
        run_lesson(run.dblclick)
        assert cells.nth(2).bounding_box()["y"] == pytest.approx(place, abs=2)
        assert page.evaluate(f"{PANEL}.content.widgets.at(-1).model.executionCount") == len(CELLS)
        assert page.evaluate(f"{PANEL}.content.widgets[1].inputHidden")

        button(table(1), "Bob").click()
        expect(table(1)).to_have_attribute("data-solved", "true")
        with page.context.expect_page() as opened:
            link.click()
        stepped = opened.value
        expect(stepped.locator("[data-step=first] .sampan-table")).to_have_attribute(
            "data-solved", "true", timeout=PATIENCE * 1000
        )
        assert stepped.url.endswith("/voila/render/lesson.ipynb#first")
        key = nbformat.read(lesson, 4).cells[3].metadata.sampan.key
        assert stepped.evaluate(f"localStorage['sampan:of:first:done:{key}']")
        stepped.locator("[rel=next], [data-rel=next]").first.click()
        second = stepped.locator("[data-step=second] .sampan-table[data-ready]")
        button(second, "Bob").click()
        expect(second).to_have_attribute("data-solved", "true")
        stepped.close()

        notebook.restart_kernel()
        run_lesson(run.click)
        for number in (1, 2):
            expect(table(number)).to_have_attribute("data-solved", "true")
        assert notebook.execute("print(first.solved)") == "True\n"

        # The cell itself is as it was, but one that it uses is not.
        edited = CELLS["Set up"].replace("7H", "7D")
        page.evaluate(f"code => {PANEL}.model.cells.get(1).sharedModel.setSource(code)", edited)
        notebook.kill_kernel()
        run_lesson(run.click)
        expect(table(2)).to_have_attribute("data-solved", "true")
        expect(table(1)).to_have_attribute("data-solved", "false")

        notebook.switch_to(
            write_notebook(course.root / "other.ipynb", ["import ipywidgets as w; w.Button()"])
        )
        notebook.run_all()
        assert page.evaluate(f"{PANEL}.node.querySelectorAll('[class*=sampan]').length") == 0
        assert notebook.errors == []
    finally:
        notebook.close()
