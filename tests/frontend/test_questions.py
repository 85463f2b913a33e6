"""A lesson in a real JupyterLab, and each kind of question by keyboard alone."""

import pytest
from playwright.sync_api import expect

import sampan_widget as sw
from tests.helpers.browser_learner import Pupil, type_keys, widgets_of
from tests.helpers.learner import cells
from tools import TUTORIALS
from tools.harness import axe


def test_a_lesson_reads_unrun_and_comes_to_life_in_jupyterlab(lab):
    notebook = lab.open(TUTORIALS / "04-hund.ipynb", run=False)
    page = notebook.page
    pictures = page.locator(".jp-OutputArea img")
    in_the_course = [
        cell for cell in cells("04-hund", "code") if "notebook-only" not in str(cell["metadata"])
    ]
    expect(pictures).to_have_count(len(in_the_course) - 1)
    assert pictures.evaluate_all("(images) => images.every((image) => image.naturalWidth > 100)")
    assert "model not found" not in page.inner_text("body")

    notebook.run_all()
    twins = widgets_of("04-hund")
    expect(notebook.tables).to_have_count(len(twins))
    Pupil(notebook.tables.first, twins[0]).solve()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download this to print").click()
    assert "Hund: the rules" in download.value.path().read_text(encoding="utf-8")


POSITION = "game: goock\nAnn: 8C KC 9D JD\nBob: JS 8H KH\nCy:\npile: 8S 8D KS\nturn: Ann"
WIDGETS = [
    f"sw.Exercise({POSITION!r}, 'legal')",
    f"sw.Exercise({POSITION!r}, 'who', after='KC')",
    f"sw.Exercise({POSITION!r}, 'win')",
    f"sw.Walkthrough({POSITION!r} + '\\nmoves: KC {{Now a lead.}} 9D [ask] pickup 8C JD')",
    "sw.Quiz('sampan', seed=1)",
]


@pytest.mark.parametrize("dark", [False, True], ids=["light", "dark"])
def test_by_keyboard_alone_with_no_accessibility_violation(tiny, dark):
    notebook = tiny.open(["import sampan_widget as sw", *WIDGETS], dark=dark)
    expect(notebook.tables).to_have_count(len(WIDGETS))
    for table, code in zip(notebook.tables.all(), WIDGETS, strict=True):
        pupil = Pupil(table, eval(code), type_keys)
        table.get_by_role("button").first.focus()
        if isinstance(pupil.twin, sw.Walkthrough):
            pupil.walk()
        else:
            pupil.slip()
            assert axe(table) == []
            pupil.finish_quiz() if isinstance(pupil.twin, sw.Quiz) else pupil.solve()
        assert axe(table) == []


def test_the_notebook_takes_no_key_that_answers_a_question(lab):
    notebook = lab.open(["import sampan_widget as sw", *WIDGETS[:2]])
    expect(notebook.tables).to_have_count(2)
    for table, code in zip(notebook.tables.all(), WIDGETS[:2], strict=True):
        table.get_by_role("button").first.focus()
        Pupil(table, eval(code), type_keys).solve()
        assert axe(table) == []
    assert notebook.page.locator(".jp-Cell").count() == 3
