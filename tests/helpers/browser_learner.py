"""A learner in a browser, who answers by mouse, by touch or by keyboard."""

import json

from playwright.sync_api import expect

from sampan_widget.widgets.surface import Surface
from tests.helpers.learner import press as rehearse
from tests.helpers.learner import right_answer, run_tutorial, wrong_answers
from tools import TUTORIALS
from tools.harness.table import click_exposed

# Playwright's own waiting backs off, which adds up over a hundred clicks.
OFFLINE_READY = """async () => {
  while (!navigator.serviceWorker.controller) await new Promise((resolve) => setTimeout(resolve, 50));
}"""
STATUS_AT_REST = """async (root, wanted) => {
  const status = () => root.querySelector(".sampan-now").textContent;
  const deadline = Date.now() + 20000;
  while ((root.dataset.pending === "true" || status() !== wanted) && Date.now() < deadline)
    await new Promise((resolve) => setTimeout(resolve, 10));
  return status();
}"""

# A second tap on the same spot, at once, is half of a double tap, and the cards and actions ignore it.
NO_DOUBLE_TAP = """async (button) => {
  const [box, last] = [button.getBoundingClientRect(), window.lastTapped];
  window.lastTapped = box;
  const near = (from, to) => last[from] < box[to] + 40 && box[from] < last[to] + 40;
  const guarded = button.closest(".sampan-felt, .sampan-actions");
  if (last && guarded && near("left", "right") && near("top", "bottom"))
    await new Promise((resolve) => setTimeout(resolve, 400));
}"""

NEXT_KEY = """(button) => {
  const focus = document.activeElement;
  if (focus === button) return "Enter";
  if (!button.closest(".sampan-table").contains(focus)) return "";
  return button.compareDocumentPosition(focus) & Node.DOCUMENT_POSITION_FOLLOWING ? "Shift+Tab" : "Tab";
}"""


def button(table, name):
    labelled = f'button:is(.sampan-button, .sampan-plate):has(> :is(span, bdi):text-is("{name}"))'
    return table.locator(f'button[data-move="{name}"], {labelled}')


def click(table, name):
    click_exposed(button(table, name).last)


def tap(table, name):
    target = button(table, name).last
    target.evaluate(NO_DOUBLE_TAP)
    click_exposed(target, touch=True)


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
            status = self.table.evaluate(STATUS_AT_REST, scene["status"])
            assert status == scene["status"], f"After {name}: {status!r}, and not {scene['status']!r}"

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


def widgets_of(lesson, folder=TUTORIALS):
    return [each for each in run_tutorial(lesson, folder) if isinstance(each, Surface)]


def steps_of(page):
    return json.loads(page.locator("#sampan-plan").text_content())["steps"]


def table_on_show(page):
    """The step's table, once any kept game is back on it."""
    at_rest = '[data-ready][data-resuming="false"][data-pending="false"]:not([data-waking="true"])'
    page.locator(f".sampan-table{at_rest}:visible").wait_for(timeout=60_000)
    return page.locator(".sampan-table:visible")


def waking_table(page):
    at_rest = '[data-ready][data-waking="true"][data-pending="false"][data-resuming="false"]'
    expect(page.locator(f".sampan-table{at_rest}:visible")).to_have_count(1)
    return page.locator(".sampan-table:visible")


def outrun_the_stored_answers(table, twin):
    """Step through a walkthrough until a tap must wait for Python."""
    while not table.get_by_role("progressbar").count():
        replay = twin._activity.replay
        name = replay.ahead.move if replay.asking else "Step"
        rehearse(twin, name)
        click(table, name)


def ticks(page):
    return page.locator(".course-dot[data-task][data-done]")


def with_storage(site, storage, address):
    page = site.open("icon-192.png").page
    page.evaluate("(storage) => Object.assign(localStorage, storage)", storage)
    page.goto(site.url(address))
    return page
