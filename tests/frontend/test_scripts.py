"""Names, keyboards and dates of other countries."""

import pytest
from playwright.sync_api import expect

from tests.helpers.browser_steps import IMPORT, open_table, press, settle
from tests.helpers.samples import HUND
from tools.harness import play_hand

NAMES = ["עדי", "سارة", "علي"]
# How far from the left each word or number of a one-line text begins.
LEFTS = r"""(element) => {
  element.style.whiteSpace = "nowrap";
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), lefts = [];
  while (walker.nextNode())
    for (const word of walker.currentNode.data.matchAll(/[\p{L}\p{N}]+/gu)) {
      const range = new Range();
      range.setStart(walker.currentNode, word.index);
      range.setEnd(walker.currentNode, word.index + word[0].length);
      lefts.push(range.getBoundingClientRect().left);
    }
  return lefts;
}"""


def test_right_to_left_names_leave_each_sentence_in_order(tiny):
    _, table = open_table(tiny, "hund", players=NAMES, practice=True, seed=7, humans=[1])
    press(table, "Game", "New game", "House rules and more")
    table.get_by_label("Match", exact=True).select_option("3")
    settle(table)
    table.get_by_label("Seed").fill("7")
    press(table, "Deal")
    play_hand(table)
    tally = table.locator(".sampan-note", has_text="·")
    for text in (table.locator(".sampan-banner"), table.locator(".sampan-said"), tally):
        lefts = text.evaluate(LEFTS)
        assert len(lefts) > 1 and lefts == sorted(lefts), text.text_content()


@pytest.mark.parametrize(
    ("h", "two"),
    [(("р", "KeyH"), "2"), (("ا", "KeyH"), "٢"), (("h", "KeyH"), "é"), (("h", "KeyJ"), "2")],
    ids=["Russian", "Arabic", "French", "Dvorak"],
)
def test_the_keys_work_on_other_keyboards(tiny, h, two):
    _, table = open_table(tiny, HUND)
    table.dispatch_event("keydown", {"key": h[0], "code": h[1]})
    expect(table.locator("[data-legal]")).to_have_count(0)
    table.dispatch_event("keydown", {"key": two, "code": "Digit2"})
    expect(table.locator('[data-zone="seat1"]')).to_have_attribute("data-open", "true")


@pytest.mark.parametrize(("zone", "day"), [("Pacific/Auckland", "03"), ("America/Los_Angeles", "02")])
def test_the_puzzle_of_the_day_is_that_of_the_learners_own_day(tiny, zone, day):
    notebook = tiny.open([IMPORT, "sw.Puzzle('hund', seed=1)"])
    page, table = notebook.page, notebook.tables
    page.context.new_cdp_session(page).send("Emulation.setTimezoneOverride", {"timezoneId": zone})
    page.clock.set_fixed_time("2030-01-02T20:00:00Z")
    press(table, "More", "Puzzle of the day")
    expect(table).to_contain_text(f"puzzle of the day, 2030-01-{day}")
