"""The panel's bars and fine print, and the review's graph by touch and by keyboard."""

import pytest
from playwright.sync_api import expect

from sampan_widget.thinking.advice import analysis, review
from tests.helpers.browser_steps import layout_faults, moves_made, open_table, press, settle
from tools.harness import axe

HAND = "game: hund\nAnn: 7H 9C KD AS\nBob: 10H AD\nCy: JH QH 7D\npile: 8S\nturn: Ann"


@pytest.fixture(autouse=True)
def _quick_thinking(monkeypatch):
    monkeypatch.setattr(analysis, "WORK", 5000)
    for name in ("_PROVING", "_SCREENING", "_CONFIRMING"):
        monkeypatch.setattr(review, name, 4000)


def test_the_panel_fits_a_phone_and_its_fine_print_opens_by_keyboard(tiny):
    notebook, table = open_table(tiny, HAND, {"width": 390, "dark": True}, open_hands=True)
    press(table, "Explore", "Analyse", "Explore", "What you know", "Whole pile")
    fine_print = table.get_by_text("sensible bots")
    table.get_by_text("How this was worked out").focus()
    expect(fine_print).to_be_hidden()
    notebook.page.keyboard.press("Enter")
    expect(fine_print).to_be_visible()
    shares = [note["bar"]["share"] for note in notebook.names["table"]._scene["notes"] if "bar" in note]
    drawn = table.locator(".sampan-fill").evaluate_all(
        "(all) => all.map((fill) => fill.offsetWidth / fill.parentElement.offsetWidth)"
    )
    assert (len(drawn), drawn) == (4, pytest.approx(shares, abs=0.01))
    assert layout_faults(table) + axe(table) == []


def test_the_graph_goes_to_a_move_by_touch_and_by_keyboard(tiny):
    record = HAND + "\nmoves: 9C pickup 7D KD 7H 10H AD pickup pickup pickup AD JH 10H AS"
    notebook, table = open_table(tiny, record, {"touch": True})
    press(table, "Review the hand")
    expect(table.get_by_text("Review", exact=True)).to_be_visible()
    graph = table.get_by_role("slider", name="Ann’s chance of winning")
    graph.tap(position={"x": 45, "y": 40})
    expect(graph).to_have_attribute("aria-valuenow", "0")
    assert moves_made(notebook) == []
    for key, made in (("ArrowRight", 4), ("End", 14), ("ArrowRight", 14), ("Home", 0)):
        graph.press(key)
        settle(table)
        assert len(moves_made(notebook)) == made
        expect(graph).to_be_focused()
    press(table, "Later choice")
    assert graph.get_attribute("aria-valuetext").startswith("Move 5, 7♥")
    assert axe(table) == []
