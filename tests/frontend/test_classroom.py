"""The projector, the clicker and the keyboard."""

import pytest
from playwright.sync_api import expect

from tests.helpers.browser_steps import (
    BIGGEST_HAND,
    IMPORT,
    button,
    layout_faults,
    moves_made,
    open_table,
    press,
    settle,
    status,
    table_cell,
)
from tests.helpers.samples import HUND
from tools.harness import axe
from tools.harness.table import hurry_bots

SCROLLING = """(root) => [root, ...root.querySelectorAll(".sampan-frame, .sampan-body, .sampan-felt")]
  .filter((each) => each.scrollHeight > each.clientHeight + 1 || each.scrollWidth > each.clientWidth + 1)
  .map((each) => each.className)"""
CELLS = "jupyterapp.shell.currentWidget.content.widgets.length"
ACTIVE_CELL = "jupyterapp.shell.currentWidget.content.activeCellIndex"


def keys(notebook, table, *names):
    for name in names:
        notebook.page.keyboard.press(name)
        settle(table)


@pytest.mark.parametrize(("width", "height"), [(1280, 720), (1920, 1080)])
def test_full_screen_is_large_and_does_not_scroll(tiny, width, height):
    cells = [
        table_cell("hund", players=3, seed=7, humans=[], open_hands=True),
        table_cell("sampan", players=8, seed=3, humans=[], open_hands=True),
        table_cell(BIGGEST_HAND),
        table_cell("sampan", seed=3, show_deal=True),
    ]
    notebook = tiny.open([IMPORT, *cells], width=width, height=height)
    expect(notebook.tables).to_have_count(len(cells))
    for table in notebook.tables.all():
        press(table, "Full screen")
        expect(button(table, "Leave full screen")).to_be_visible()
        keys(notebook, table, "PageDown")
        assert table.evaluate(SCROLLING) == []
        assert layout_faults(table) == []
        size = table.locator(".sampan-now").evaluate("(line) => parseFloat(getComputedStyle(line).fontSize)")
        assert size >= height / 28
        keys(notebook, table, "f")
        expect(button(table, "Full screen")).to_be_visible()


def test_a_clicker_steps_and_the_notebook_ignores_the_keys(lab):
    notebook, table = open_table(lab, "hund", players=3, seed=7, humans=[])
    press(table, "Class", "Ask the class")
    before = notebook.page.evaluate(f"[{CELLS}, {ACTIVE_CELL}]")
    keys(notebook, table, "PageDown", "ArrowRight", "ArrowDown", "PageUp", "a", "b", "d", "d", "x", "3")
    assert len(moves_made(notebook)) == 2
    expect(status(table)).to_contain_text("What can Cy do now?")
    expect(table.get_by_role("group", name="Cy").locator("[data-card]")).to_have_count(10)
    expect(table.locator("[data-legal]")).to_have_count(0)
    keys(notebook, table, "h")
    expect(table.locator('[data-legal="true"]').first).to_be_visible()
    assert notebook.page.evaluate(f"[{CELLS}, {ACTIVE_CELL}]") == before


def test_a_whole_hand_by_keyboard_keeps_the_focus(tiny):
    notebook, table = open_table(tiny, HUND, seed=1)
    hurry_bots(table)
    button(table, "seven of clubs").focus()
    focused = table.locator(":focus")
    while table.get_attribute("data-over") != "true":
        expect(focused).to_have_attribute("data-legal", "true")
        keys(notebook, table, "Enter")
        expect(table.locator('[data-legal="true"], .sampan-banner').first).to_be_visible()
    expect(focused).to_have_count(1)
    assert moves_made(notebook)[0] == "7C"


@pytest.mark.parametrize("dark", [False, True])
def test_a_shared_screen_and_the_start_of_a_hand_are_accessible(tiny, dark):
    _, table = open_table(tiny, "hund", {"dark": dark}, players=3, seed=7, humans=[0, 1, 2], show_deal=True)
    press(table, "Step", "Step", "Step", "Step")
    assert axe(table) == []
    press(table, "Skip to the first move")
    expect(table.locator("[data-card]")).to_have_count(0)
    assert axe(table) == []
    table.get_by_role("button", name="show my cards").click()
    expect(table.locator('[data-legal="true"]')).to_have_attribute("data-card", "8S")
