"""What a learner did in version 1.1 still counts. That version made both fixtures, in a browser."""

import json
import re
from functools import cache

import nbformat
import pytest
from nbformat.v4 import new_markdown_cell, new_notebook
from playwright.sync_api import expect

from sampan_widget.course.steps import steps_of
from tests.helpers.browser_learner import steps_of as steps_on
from tests.helpers.browser_learner import table_on_show, with_storage
from tests.helpers.samples import FIXTURES
from tools import TUTORIALS

RELEASED = [line.split() for line in (FIXTURES / "steps-1.txt").read_text(encoding="utf-8").splitlines()]
FINISHED = json.loads((FIXTURES / "progress-1-finished.json").read_text(encoding="utf-8"))


@cache
def steps(file):
    text = (TUTORIALS / file).read_text(encoding="utf-8")
    notebook = (
        nbformat.reads(text, 4) if file.endswith("nb") else new_notebook(cells=[new_markdown_cell(text)])
    )
    return steps_of(notebook, TUTORIALS)


def test_every_released_address_leads_to_one_step():
    for file, slug, *_ in RELEASED:
        assert sum(slug in (step.slug, *step.tagged("was:")) for step in steps(file)) == 1, (file, slug)


def test_every_released_tick_counts_and_only_an_exercise_may_lose_its_work():
    course = [step for file in {file for file, *_ in RELEASED} for step in steps(file)]
    kinds = {step.key: step.kind for step in course}
    replaced = {key for step in course for key in step.old_keys}
    for file, slug, kind, key, _ in RELEASED:
        if key != "-":
            assert kinds.get(key) == kind or (kind == "Exercise" and key in replaced), (file, slug)


def test_whoever_had_every_tick_of_a_lesson_still_has():
    for file in {file for file, *_ in RELEASED if re.match("0[0-7]|puzzles|endings", file)}:
        ticks = {key for name, _, _, key, _ in RELEASED if name == file}
        assert [
            step.slug for step in steps(file) if step.is_task and not ticks & {step.key, *step.old_keys}
        ] == []


def test_a_notebook_with_no_step_names_has_the_keys_that_it_had():
    notebook = nbformat.read(TUTORIALS / "05-side-by-side.ipynb", 4)
    for cell in notebook.cells:
        cell.metadata.pop("tags", None)
    released = [(slug, key) for file, slug, _, key, _ in RELEASED if file == "05-side-by-side.ipynb"]
    assert [(step.slug, step.key or "-") for step in steps_of(notebook, TUTORIALS)] == released


@pytest.mark.parametrize("by_code", [False, True], ids=["storage", "code"])
def test_the_four_finished_lessons_are_still_finished(site, by_code):
    if by_code:
        page = site.open(f"#progress={FINISHED['code']}").page
        page.get_by_role("button", name="Yes, they are mine").click()
    else:
        page = with_storage(site, FINISHED["storage"], "")
    page.goto(site.url("#home"))
    expect(page.locator('[data-tile="game"]', has_text="All done!")).to_have_count(4)
    page.goto(site.url("04-hund.html#finish"))
    expect(page.locator(".course-verdict")).to_contain_text("You can play Hund!")


def test_kept_work_comes_back_and_an_old_address_opens(site):
    page = with_storage(site, FINISHED["storage"], "")
    for lesson, top in FINISHED["tops"].items():
        page.goto(site.url(f"{lesson}.html#play-a-hand"))
        expect(table_on_show(page).locator(".sampan-pile [data-card]").last).to_have_attribute(
            "data-card", top
        )
    kept = [step for step in steps_on(page) if f"sampan:of:first:kept:{step['key']}" in FINISHED["storage"]]
    assert len(kept) == 10
    for step in kept:
        page.goto(site.url(f"{lesson}.html#{step['slug']}"))
        expect(table_on_show(page)).to_have_attribute("data-over", "true")
    expect(page.locator(".course-notice")).to_be_empty()
    page.goto(site.url(f"{lesson}.html#who-starts"))
    expect(page.locator(".course-step:visible")).to_contain_text("It starts the pile")
