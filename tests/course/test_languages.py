"""The course in German and in Chinese."""

import re

import nbformat
import pytest
from playwright.sync_api import expect

from sampan_widget.course.command import main
from sampan_widget.course.copying import copy_every_language, copy_tutorials
from sampan_widget.words.course import COURSE_WORDS
from sampan_widget.words.lab import LAB_WORDS
from sampan_widget.words.language import speaking
from tests.helpers.browser_learner import OFFLINE_READY, Pupil, steps_of, table_on_show, ticks, widgets_of
from tests.helpers.languages import labels_for
from tests.helpers.learner import right_answer
from tests.helpers.samples import LINKS
from tools.harness import Tab
from tools.harness.browser import PATIENCE
from tools.harness.lab import Notebook

BROWSERS = {"de": "de-AT", "zh": "zh-CN"}


def word(key, code):
    with speaking(code):
        return COURSE_WORDS[key]


@pytest.mark.parametrize(("code", "lesson"), [("de", "04-hund"), ("zh", "01-sampan")])
def test_a_lesson_is_done_in_the_browsers_language(site, tmp_path, code, lesson):
    page = site.open(f"{lesson}.html", locale=BROWSERS[code], width=390, height=664).page
    expect(page.locator("html")).to_have_attribute("lang", re.compile(code))
    with speaking(code):
        twins = iter(widgets_of(lesson, copy_every_language(tmp_path)[code]))
        for step in steps_of(page):
            if step["finish"]:
                break
            pupil = Pupil(table_on_show(page), twin := next(twins))
            while not twin._scene["solved"]:
                if twin._activity.question.solved:
                    pupil.press(twin._scene["actions"][0]["label"])
                    continue
                shown = [each.get("label") for each in twin._scene["actions"]]
                for name in right_answer(twin._activity.question):
                    pupil.press(next((each for each in labels_for(name, code) if each in shown), name))
            page.locator('[rel="next"]').press("Enter")
    expect(page.locator(".course-verdict")).to_have_attribute("data-whole", "true")
    assert not re.search(r"\b(the|and|you)\b", page.inner_text("body"), re.IGNORECASE)
    assert {
        name for name, _ in site.sent if re.search(r"\.(de|zh)\.", name) and f".{code}." not in name
    } == set()


def test_a_change_is_remembered_and_keeps_the_step_the_tick_and_the_game(site):
    page = site.open("04-hund.html").page
    Pupil(table_on_show(page), widgets_of("04-hund")[0]).solve()
    page.get_by_role("button", name="Me", exact=True).click()
    page.get_by_role("button", name="Deutsch").click()
    expect(page).to_have_url(site.url("04-hund.de.html#hund"))
    expect(table_on_show(page)).to_have_attribute("data-solved", "true")
    expect(ticks(page)).to_have_count(1)
    page.goto(site.url("index.zh.html"))
    expect(page).to_have_url(re.compile(r"index\.de\.html"))
    page.goto(site.url("index.html?language=zh"))
    expect(page).to_have_url(re.compile(r"index\.zh\.html"))


def test_a_chinese_pupil_opens_a_german_teachers_link_and_offline_too(real_site):
    sent = LINKS[3].rpartition("#")[2]
    page = real_site.open(f"open.de.html#{sent}", locale="zh-CN").page
    expect(table_on_show(page).get_by_role("status")).to_contain_text(re.compile("[一-鿿]"))
    page.evaluate(OFFLINE_READY)
    assert not [name for name, _ in real_site.sent if ".de." in name and name != "open.de.html"]
    real_site.is_up = False
    page.goto(real_site.url(f"open.html#{sent}"))
    expect(table_on_show(page).locator("[data-card]").first).to_be_visible()


def test_voila_offers_each_language_too(browser, course):
    copy_every_language(course.root / "every")
    tab = Tab(browser, locale="de-DE")
    tab.page.goto(course.url("voila/render/every/04-hund.ipynb") + "#match-the-suit")
    expect(tab.page).to_have_url(
        re.compile(r"every/de/04-hund.ipynb#match-the-suit"), timeout=PATIENCE * 1000
    )
    expect(table_on_show(tab.page).locator('[data-card="8S"]')).to_have_attribute(
        "aria-label", re.compile("Laub")
    )
    expect(tab.page.locator('[rel="next"]')).to_have_text(word("skip", "de"))
    tab.close()


def test_copy_writes_the_tutorials_in_a_language(tmp_path):
    assert main(["copy", str(tmp_path), "--language", "DE"]) == 0
    assert 'sw.set_language(\\"de\\")' in (tmp_path / "04-hund.ipynb").read_text(encoding="utf-8")
    assert "Press Step" not in (tmp_path / "hands" / "hund.txt").read_text(encoding="utf-8")


def test_a_german_notebook_runs_in_jupyterlab_and_earns_the_same_tick(browser, course):
    copy_tutorials(course.root / "deutsch", "de")
    path = course.root / "deutsch" / "04-hund.ipynb"
    lesson = nbformat.read(path, 4)
    del lesson.cells[3:]
    nbformat.write(lesson, path)
    notebook = Notebook(browser, course, path)
    try:
        notebook.visit("lab/workspaces/deutsch/tree/deutsch/04-hund.ipynb")
        with speaking("de"):
            notebook.page.get_by_role("button", name=LAB_WORDS["run"]).click()
        table = notebook.page.locator(".sampan-table[data-ready][data-resuming=false]")
        table.locator('[data-move="8S"]').click()
        expect(table).to_contain_text("Du eröffnest mit dem Hund.")
        key = lesson.cells[2].metadata.sampan.key
        assert notebook.page.evaluate(f"localStorage['sampan:of:first:done:{key}']")
    finally:
        notebook.close()
