"""An answer in a <details> is hidden until it is asked for, on the site and in Voilà."""

import re

import nbformat
import pytest
from nbformat.v4 import new_markdown_cell, new_notebook
from PIL import Image
from playwright.sync_api import expect

from tests.helpers.learner import cells
from tools import NOTEBOOK_METADATA, TUTORIALS
from tools.harness import Tab

TEXTS = {
    path.stem: "\n\n".join("".join(cell["source"]) for cell in cells(path.stem, "markdown"))
    for path in sorted(TUTORIALS.glob("*.ipynb"))
}
ANSWERS = {
    lesson: re.findall(r"(?s)</summary>(.*?)</details>", text)
    for lesson, text in TEXTS.items()
    if "<details" in text
}
OWN = """# Mine

Press <kbd>H</kbd>.

<details>
<summary>Hint</summary>

Look at **this**: <img src="dot.png"> ![A dot](dot.png)

- a secret

</details>

<details open><summary>Aim</summary>

Win.

</details>

<details><summary>Never closed</summary>

# Next

More.
"""


def letters(text):
    return re.sub(r"[\W_]", "", text)


def check_folds(page, answers):
    folds = page.locator(".course-text details:not(.course-more)")
    expect(folds).to_have_count(len(answers))
    for fold, answer in zip(folds.all(), map(letters, answers), strict=True):
        fold.evaluate("(fold) => { location.hash = fold.closest('[data-step]').dataset.step }")
        expect(fold).to_be_visible()
        assert answer[:40] not in letters(page.inner_text("main"))
        fold.locator("summary").press("Enter")
        assert answer in letters(fold.inner_text())


def printed(page):
    page.evaluate("addEventListener('beforeprint', () => { window.paper = document.body.innerText })")
    page.pdf()
    return page.evaluate("paper")


def test_on_the_site_and_on_paper(site):
    assert sum(map(len, ANSWERS.values())) >= 13
    page = site.tab().page
    for lesson, answers in ANSWERS.items():
        page.goto(site.url(f"{lesson}.html"))
        check_folds(page, answers)
    paper = printed(page)
    assert paper.count("Show the answer") == len(answers)
    assert not any(letters(answer)[:40] in letters(paper) for answer in answers)
    expect(page.locator(".course-text details[open]")).to_have_count(len(answers))


@pytest.fixture
def page(browser):
    tab = Tab(browser)
    yield tab.page
    tab.close()


def test_in_voila(page, course):
    """The code is left out, for it takes time and has no folds."""
    notebook = new_notebook(metadata=NOTEBOOK_METADATA)
    notebook.cells = [new_markdown_cell(TEXTS[lesson]) for lesson in ANSWERS]
    nbformat.write(notebook, course.root / "folds.ipynb")
    page.goto(course.url("voila/render/folds.ipynb"))
    check_folds(page, [answer for answers in ANSWERS.values() for answer in answers])


def test_a_lecturers_own_html(page, course):
    Image.new("RGB", (9, 9)).save(course.root / "dot.png")
    (course.root / "own.md").write_text(OWN, encoding="utf-8")
    page.goto(course.url("voila/render/own.md"))
    expect(page.locator("kbd")).to_have_text("H")
    expect(page.get_by_text("a secret")).to_be_hidden()
    page.get_by_text("Hint").click()
    expect(page.get_by_text("a secret")).to_be_visible()
    expect(page.locator('details img[src^="data:image/png"]')).to_have_count(2)
    paper = printed(page)
    assert ("a secret" in paper, "Win." in paper, "More." in paper) == (False, True, True)
