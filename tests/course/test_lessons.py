"""The course, one step at a time: whole lessons, and getting about in them."""

import re
import shutil

import nbformat
import pytest
from playwright.sync_api import expect

import sampan_widget as sw
from tests.helpers.browser_learner import Pupil, steps_of, table_on_show, tap, ticks, type_keys, widgets_of
from tests.helpers.learner import kind
from tests.helpers.samples import WALKTHROUGH
from tools import TUTORIALS
from tools.harness import Tab, axe, play_hand

LESSONS = ["01-sampan", "02-voller-hund", "03-goock", "04-hund"]
# Each of these steps of Hund is of the same kind as one that is not listed.
ALIKE = [
    *("Match the suit", "Match, then lead", "No match? Pick up", "The card underneath"),
    *("First out wins", "A harder puzzle", "Who deals first?", "A tie in the draw", "The deal"),
    *("When something goes wrong", "Round and round", "Is it a tie?"),
]
OUT_OF_VIEW = """(selectors) => selectors.filter((selector) => {
  const seen = [...document.querySelectorAll(selector)].find((each) => each.offsetParent);
  const { top, bottom } = seen.getBoundingClientRect();
  const scrolls = selector === ".course-text" && seen.scrollHeight > seen.clientHeight + 1;
  return top < 0 || bottom > innerHeight + 1 || scrolls;
})"""


def onward(page):
    return page.locator('[rel="next"]')


def shorten(path, left_out):
    """Take the steps with these titles out of a notebook."""
    notebook, title, kept = nbformat.read(path, as_version=4), "", []
    for cell in notebook.cells:
        if cell.cell_type == "markdown" and cell.source.startswith("#"):
            title = cell.source.splitlines()[0].lstrip("# ")
        kept += [] if title in left_out else [cell]
    notebook.cells = kept
    nbformat.write(notebook, path)


def kinds_in(widgets):
    exercises = [each for each in widgets if isinstance(each, sw.Exercise)]
    return {type(each).__name__ for each in widgets} | {kind(each._activity.question) for each in exercises}


def do_the_lesson(page, twins, hand, go_on, midway):
    """`midway` is called once in the quiz, and must bring the page back."""
    twins = iter(twins)
    steps = steps_of(page)
    for step in steps:
        expect(page).to_have_url(re.compile(f"#{step['slug']}$"))
        if step["kind"]:
            expect(onward(page)).to_have_attribute("data-lit", "false")
            table, twin = table_on_show(page), next(twins)
            pupil = Pupil(table, twin, hand)
            table.get_by_role("button").first.focus()
            if isinstance(twin, sw.Exercise):
                pupil.solve()
            elif isinstance(twin, sw.Walkthrough):
                pupil.walk()
            elif isinstance(twin, sw.Quiz):
                pupil.slip()
                done = ticks(page).count()
                midway()
                table_on_show(page).get_by_role("button").first.focus()
                expect(table.get_by_role("status")).to_contain_text(twin._scene["status"])
                expect(ticks(page)).to_have_count(done)
                pupil.finish_quiz()
            else:
                assert play_hand(table, seed=2)  # a short hand
            expect(onward(page)).not_to_have_text("Skip")
            # One button leads on at a time, and after a hand that is the table's own.
            lit = page.locator('[rel="next"][data-lit="true"]').or_(table.locator("[data-primary]"))
            expect(lit).to_have_text(["Next hand" if step["kind"] == "Table" else onward(page).inner_text()])
        if step["finish"]:
            expect(page.locator(".course-verdict")).to_contain_text("You can play Hund!")
        if step is not steps[-1]:
            go_on()
    expect(page.locator(".course-dot[data-done]")).to_have_count(sum(not step["optional"] for step in steps))


def test_a_whole_lesson_by_touch_on_a_tablet(site):
    page = site.open("04-hund.html", width=1180, height=820, touch=True).page
    do_the_lesson(page, widgets_of("04-hund"), tap, onward(page).tap, page.reload)
    page.get_by_role("link", name="All the lessons").tap()
    expect(page.locator("[data-tile]", has_text="All done!")).to_have_count(1)


def test_a_step_of_each_kind_by_keyboard_in_voila_with_a_killed_kernel(browser, course):
    folder = shutil.copytree(TUTORIALS, course.root / "shortened")
    shorten(folder / "04-hund.ipynb", ALIKE)
    (folder / "hands" / "hund.txt").write_text(WALKTHROUGH, encoding="utf-8")
    twins = widgets_of("04-hund", folder)
    assert kinds_in(twins) == kinds_in(widgets_of("04-hund"))
    tab = Tab(browser, height=720)
    page = tab.page

    def kill_the_kernel():
        for kernel in course.api("GET", "kernels"):
            course.api("DELETE", f"kernels/{kernel['id']}")
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        dialog = page.get_by_role("dialog")
        expect(dialog).to_contain_text("Your ticks and your game are safe")
        expect(dialog.get_by_role("button")).to_have_count(1)
        assert axe(dialog) == []
        with page.expect_navigation():
            page.keyboard.press("Enter")

    try:
        page.goto(course.url("voila/render/shortened/04-hund.ipynb"))
        do_the_lesson(page, twins, type_keys, lambda: onward(page).press("Enter"), kill_the_kernel)
        assert tab.errors == []
    finally:
        tab.close()


@pytest.mark.parametrize(("width", "height"), [(1280, 720), (1180, 820), (390, 720)])
def test_each_lesson_opens_on_a_card_to_tap_with_nothing_to_scroll(site, width, height):
    page = site.tab(width=width, height=height).page
    for lesson in LESSONS:
        page.goto(site.url(f"{lesson}.html"))
        assert table_on_show(page).locator("[data-card][data-move]").count()
        wanted = [".course-text", ".sampan-felt", ".sampan-now", '[rel="next"]']
        assert page.evaluate(OUT_OF_VIEW, wanted) == []


def test_each_step_has_an_address_and_back_works(site):
    page = site.open("04-hund.html#the-first-lead").page
    onward(page).click()
    page.get_by_role("button", name="Steps of this lesson").click()
    page.get_by_role("link", name="Quiz").click()
    expect(page.get_by_role("heading", name="Quiz")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("heading", name="Match the suit")).to_be_visible()
    expect(page.locator(".course-step:visible")).to_have_count(1)
    page.goto(site.url("04-hund.html#a-step-since-removed"))
    expect(page).to_have_url(re.compile("#match-the-suit$"))
    page.get_by_role("banner").get_by_role("link", name="Back").click()
    expect(page).to_have_url(re.compile("#the-first-lead$"))


def test_a_clicker_turns_the_pages_and_steps_through_a_hand(site):
    page = site.open("04-hund.html#who-deals-next").page
    page.keyboard.press("PageDown")
    expect(page.locator("details:visible p")).to_be_visible()
    page.goto(site.url("04-hund.html#match-the-suit"))
    table_on_show(page)
    page.keyboard.press("PageDown")
    expect(page).to_have_url(re.compile("#match-then-lead$"))
    expect(page.locator(".course-more[open]")).to_have_count(0)
    page.goto(site.url("04-hund.html#watch-a-whole-hand"))
    table = table_on_show(page)
    serial = table.get_attribute("data-serial")
    page.keyboard.press("PageDown")
    expect(table).not_to_have_attribute("data-serial", serial)
    assert page.url.endswith("#watch-a-whole-hand")
    for _ in range(2):
        table_on_show(page)
        page.keyboard.press("PageUp")
    expect(page).to_have_url(re.compile("#play-a-hand$"))


def test_printing_gives_the_whole_lesson(site):
    page = site.open("04-hund.html").page
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    steps = steps_of(page)
    expect(page.locator(".course-step:visible")).to_have_count(len(steps) - 1)  # all but the finish
    expect(page.get_by_text("a lead follows a match, as in Voller Hund")).to_be_visible()
    expect(page.locator(".sampan-felt:visible")).to_have_count(sum(bool(step["kind"]) for step in steps))


@pytest.mark.parametrize("dark", [False, True], ids=["light", "dark"])
def test_the_pages_have_no_accessibility_violation(site, dark):
    page = site.tab(dark=dark, width=390 if dark else 1280, height=720).page
    for address in (
        "#home",
        "04-hund.html#the-rule-card",
        "08-write-a-bot.html",
        "teachers-guide.html",
        "04-hund.html",
    ):
        page.goto(site.url(address))
        assert axe(page.locator("html")) == []
    page.get_by_title("Your progress and settings").click()
    assert axe(page.get_by_role("dialog")) == []


def test_presses_that_a_busy_device_delivers_together_each_count(site):
    page = site.open("01-sampan.html#with-real-cards").page
    page.evaluate("""() => {
      document.querySelector('[rel="next"]').click();
      document.querySelector('[rel="next"]').click();
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "PageUp", bubbles: true }));
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "PageUp", bubbles: true }));
    }""")
    for slug in ("with-real-cards", "the-pack", "who-deals-first", "the-pack"):
        expect(page.locator(".course-step:visible")).to_have_attribute("data-step", slug)
        page.go_back()
