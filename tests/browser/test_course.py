"""A lesson in a real JupyterLab, and each kind of question by keyboard alone."""

import pytest
from learner import cells, right_answer, run_tutorial, wrong_answers
from learner import press as rehearse
from playwright.sync_api import expect

import sampan_widget as sw
from sampan_widget.widgets.surface import Surface
from tools import TUTORIALS
from tools.harness import axe, play_hand
from tools.harness.table import click_exposed

# Playwright's own waiting backs off, which adds up over a hundred clicks.
STATUS_AT_REST = """async (root, wanted) => {
  const status = () => root.querySelector(".sampan-now").textContent;
  const deadline = Date.now() + 20000;
  while ((root.dataset.pending === "true" || status() !== wanted) && Date.now() < deadline)
    await new Promise((resolve) => setTimeout(resolve, 10));
  return status();
}"""

NEXT_KEY = """(button) => {
  const focus = document.activeElement;
  if (focus === button) return "Enter";
  if (!button.closest(".sampan-table").contains(focus)) return "";
  return button.compareDocumentPosition(focus) & Node.DOCUMENT_POSITION_FOLLOWING ? "Shift+Tab" : "Tab";
}"""


def button(table, name):
    return table.locator(f'button[data-move="{name}"], button.sampan-button:has(> span:text-is("{name}"))')


def click(table, name):
    click_exposed(button(table, name).last)


def type_keys(table, name):
    """Tab from wherever the focus is, so that a focus that was lost fails the test."""
    target, keyboard = button(table, name).last.element_handle(), table.page.keyboard
    for _ in range(25):
        key = target.evaluate(NEXT_KEY)
        assert key, "The focus has left the table."
        keyboard.press(key)
        if key == "Enter":
            return
    raise AssertionError(f"The keyboard does not reach {name}.")


class Pupil:
    """Presses buttons in the page, and rehearses on a twin of the widget to know what the page must say."""

    def __init__(self, table, twin, hand=click):
        self.table, self.twin, self.hand = table, twin, hand

    def press(self, *names):
        for name in names:
            scene = rehearse(self.twin, name)
            self.hand(self.table, name)
            assert self.table.evaluate(STATUS_AT_REST, scene["status"]) == scene["status"]

    def slip(self):
        self.press(*wrong_answers(self.twin)[0])
        expect(self.table.get_by_role("status")).to_have_attribute("data-tone", "bad")

    def solve(self):
        while not self.twin._activity.question.solved:
            self.press(*right_answer(self.twin._activity.question))
        expect(self.table).to_have_attribute("data-over", "true")

    def finish_quiz(self):
        while not self.twin._activity.attempt.over:
            self.solve()
            self.press(self.twin._scene["actions"][0]["label"])
        expect(self.table).to_contain_text("rules mastered")

    def walk(self):
        while ahead := self.twin._activity.replay.ahead:
            self.press(ahead.move if self.twin._activity.replay.asking else "Step")
        expect(self.table).to_have_attribute("data-over", "true")


def test_a_lesson_reads_unrun_and_comes_to_life_in_jupyterlab(lab):
    notebook = lab.open(TUTORIALS / "04-hund.ipynb", run=False)
    page = notebook.page
    pictures = page.locator(".jp-OutputArea img")
    expect(pictures).to_have_count(len(cells("04-hund", "code")) - 1)
    assert pictures.evaluate_all("(images) => images.every((image) => image.naturalWidth > 100)")
    assert "model not found" not in page.inner_text("body")

    notebook.run_all()
    twins = widgets_of("04-hund")
    expect(notebook.tables).to_have_count(len(twins))
    Pupil(notebook.tables.first, twins[0]).solve()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download this to print").click()
    assert "Hund: the rules" in download.value.path().read_text(encoding="utf-8")


def widgets_of(lesson):
    return [each for each in run_tutorial(lesson) if isinstance(each, Surface)]


def test_a_whole_lesson_is_done_by_clicking(tiny):
    notebook = tiny.open([])
    for widget, twin in zip(widgets_of("04-hund"), widgets_of("04-hund"), strict=True):
        notebook.show(widget)
        table = notebook.tables.last
        expect(table).to_have_attribute("data-ready", "true")
        pupil = Pupil(table, twin)
        if isinstance(twin, sw.Exercise):
            pupil.slip()
            pupil.solve()
        elif isinstance(twin, sw.Quiz):
            pupil.finish_quiz()
        elif isinstance(twin, sw.Walkthrough):
            pupil.walk()
        else:
            assert play_hand(table)
        table.evaluate("(root) => root.parentElement.close()")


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
