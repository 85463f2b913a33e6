"""A hand is begun, reloaded and finished in each browser engine, on the site and in Voilà."""

import shutil

import pytest

from tests.helpers.browsers import started
from tools import TUTORIALS
from tools.harness.engines import in_chromium, in_firefox, in_webkit

TABLE = 'document.querySelector(".sampan-table")'
AT_REST = '[data-ready][data-resuming="false"][data-pending="false"]:not([data-waking="true"])'
# A point of a legal move that nothing covers, or "over".
NEXT = f"""((table) => {{
  if (!table?.matches('{AT_REST}')) return null;
  if (table.dataset.over === "true") return "over";
  const move = table.querySelector('button[data-legal="true"]');
  if (!move) return null;
  table.getAnimations({{ subtree: true }})
    .forEach((each) => each.effect.getComputedTiming().endTime < Infinity && each.finish());
  const {{ x, y, width, height }} = move.getBoundingClientRect();
  const points = [0.5, 0.3, 0.15].map((share) => [x + share * width, y + height / 2].map(Math.round));
  return points.find((point) => move.contains(document.elementFromPoint(...point)));
}})({TABLE})"""
CARDS = f"[...{TABLE}.querySelectorAll('[data-card]')].map((card) => card.dataset.card).join()"
# So that the bots do not take their time.
HURRY = """((wait) => {
  setTimeout = (work, time, ...more) => wait(work, time < 2000 ? time / 20 : time, ...more);
})(setTimeout)"""


@pytest.fixture(params=["Chromium", "Firefox", "WebKit"])
def engine(request, browser):
    start = {"Chromium": lambda: in_chromium(browser), "Firefox": in_firefox, "WebKit": in_webkit}
    yield from started(start[request.param]())


def move(engine):
    """False when the hand is over."""
    point = engine.wait_for(NEXT)
    if point != "over":
        serial = engine.evaluate(f"{TABLE}.dataset.serial")
        engine.click(*point)
        engine.wait_for(f"{TABLE}.dataset.serial !== '{serial}'")
    return point != "over"


def carry_on(engine, address):
    engine.visit(address)
    engine.wait_for(NEXT)
    engine.evaluate(HURRY)
    dealt = engine.evaluate(CARDS)
    move(engine)
    engine.wait_for(NEXT)
    left = engine.evaluate(CARDS)
    assert left != dealt
    engine.wait_for("Object.keys(localStorage).some((key) => key.includes(':kept:'))")
    engine.reload()
    engine.wait_for(NEXT)
    assert engine.evaluate(CARDS) == left
    engine.evaluate(HURRY)
    assert any(not move(engine) for _ in range(60))
    engine.wait_for("document.querySelectorAll('.course-dot[data-task][data-done]').length === 1")


def test_a_hand_survives_a_reload_on_the_site_and_in_voila(engine, real_site, course):
    carry_on(engine, real_site.url())
    shutil.copytree(TUTORIALS, course.root / "tutorials", dirs_exist_ok=True)
    carry_on(engine, course.url("voila/render/tutorials/00-start-here.ipynb"))
