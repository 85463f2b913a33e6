"""Compare runs on the page's timer, fits a phone, and closes with Escape."""

from playwright.sync_api import expect

from sampan_widget.thinking.simulation import comparison
from tests.helpers.browser_learner import table_on_show
from tests.helpers.browser_steps import open_table, press, settle
from tools.harness import axe


def test_a_comparison_runs_to_its_end(tiny, monkeypatch):
    monkeypatch.setattr(comparison, "HANDS", 30)
    _, table = open_table(tiny, "hund", {"width": 390, "dark": True}, seed=1)
    press(table, "Game", "New game", "House rules and more")
    table.get_by_label("What matches").select_option("either")
    settle(table)
    press(table, "Compare")
    figures = table.get_by_role("group", name="Compare")
    expect(figures).to_contain_text("Sensible bots played 30 deals.")
    expect(figures.get_by_role("columnheader")).to_have_text(["Usual rules", "Match the rank or the suit"])
    assert figures.get_by_role("table").evaluate("(it) => it.scrollWidth <= it.parentElement.clientWidth")
    assert axe(table) == []
    table.press("Escape")
    expect(figures).to_have_count(0)


def test_in_the_course_its_bars_are_equally_long_and_a_question_comes_into_view(site, monkeypatch):
    monkeypatch.setattr(comparison, "HANDS", 5)
    table = table_on_show(site.open("04-hund.html#play-a-hand", width=390, height=664).page)
    press(table, "More", "Game", "New game", "House rules and more")
    table.get_by_label("What matches").select_option("either")
    settle(table)
    press(table, "Compare")
    expect(table).to_contain_text("Sensible bots played 5 deals.")
    widths = table.locator("td .sampan-figure-bar").evaluate_all("(all) => all.map((it) => it.offsetWidth)")
    assert max(widths) - min(widths) <= 1
    press(table, "Back to the cards", "Cancel", "Class", "Make this a question")
    expect(table.get_by_role("status")).to_be_in_viewport(ratio=0.9)
    expect(table.get_by_role("button", name="Show the hidden cards")).to_be_in_viewport(ratio=0.9)
