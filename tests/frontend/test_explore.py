"""The editor, the tree, files and analysis."""

from functools import partial

import pytest
from playwright.sync_api import expect

import sampan_widget as sw
from sampan_widget.thinking.advice import reasons
from tests.helpers.browser_steps import (
    button,
    layout_faults,
    moves_made,
    open_table,
    play,
    press,
    save_or_send,
    settle,
    status,
)
from tests.helpers.samples import ENDING, HUND
from tools.harness import axe


@pytest.mark.parametrize(("width", "dark"), [(1280, False), (390, True)])
def test_the_editor_by_dragging_tapping_and_keyboard(tiny, width, dark):
    notebook, table = open_table(tiny, HUND, {"width": width, "height": 2000, "dark": dark, "touch": True})
    press(table, "Explore", "Edit position")
    assert layout_faults(table) == []
    button(table, "king of clubs").drag_to(table.get_by_role("group", name="Bob"), steps=4)
    expect(table.get_by_role("group", name="Bob").locator('[data-card="KC"]')).to_be_visible()
    button(table, "ace of hearts").tap()
    expect(status(table)).to_contain_text("You picked A♥")
    assert axe(table) == []
    table.get_by_role("button", name="Pile").tap()
    expect(status(table)).to_contain_text("ready")
    button(table, "seven of hearts").press("Enter")
    settle(table)
    table.get_by_role("button", name="Cy").press("Space")
    settle(table)
    press(table, "Copy as text")
    expect(table.get_by_text("Copied.")).to_be_visible()
    text = notebook.page.evaluate("navigator.clipboard.readText()")
    assert "Ann: 7C 9D\nBob: 10C KC AD 8H\nCy: QD QS 7H JH\npile: 8S 9C AH" in text
    press(table, "Use this position")
    assert notebook.execute("print(table.position)").strip() == text


def test_download_and_upload(tiny, tmp_path):
    notebook, table = open_table(tiny, HUND)
    play(table, "KC")
    press(table, "Explore", "This move")
    table.get_by_label("Comment on this move").fill("The king,\nnot the seven. 🐕")
    press(table, "Keep comment")
    save_or_send(table)
    with notebook.page.expect_download() as download:
        press(table, "Download the file")
    download.value.save_as(tmp_path / "game.txt")
    assert sw.Game.load(tmp_path / "game.txt").comment == "The king,\nnot the seven. 🐕"
    press(table, "Close", "New deal", "Game", "Open")
    table.get_by_label("Open a file").set_input_files(tmp_path / "game.txt")
    expect(table.locator(".sampan-notes")).to_contain_text("not the seven")
    assert moves_made(notebook) == ["KC"]


def test_a_long_tree_stays_readable(tiny):
    notebook, table = open_table(tiny, "voller-hund", seed=3, humans=[], bots="random")
    notebook.execute("for _ in range(500): table.step()\ntable.undo()")
    expect(table.locator('.sampan-line[aria-selected="true"]')).to_contain_text("499")
    expect(table.locator('.sampan-line[aria-selected="true"]')).to_be_in_viewport()
    press(table, "Earlier moves", "Earlier moves")
    table.locator(".sampan-line").nth(3).click()
    settle(table)
    assert len(moves_made(notebook)) == 3


@pytest.mark.parametrize("dark", [False, True])
def test_analysis_shows_badges(tiny, dark):
    _, table = open_table(tiny, ENDING, {"dark": dark}, open_hands=True)
    press(table, "Explore", "Analyse")
    expect(table.locator(".sampan-notes")).to_contain_text("Analysis")
    verdicts = [result.verdict for result in sw.analyse(sw.Position.parse(ENDING)).values()]
    expect(table.locator(".sampan-card .sampan-badge")).to_have_text(verdicts)
    assert axe(table) == []


def test_a_move_can_be_made_while_it_thinks(tiny, monkeypatch):
    notebook, table = open_table(tiny, "voller-hund", players=3, seed=7, humans=[0, 1, 2], open_hands=True)
    play(table, "8S")
    monkeypatch.setattr(reasons, "weighing", partial(reasons.weighing, effort=1000))
    press(table, "Explore", "Analyse")
    expect(table.locator(".sampan-badge").first).to_be_visible()
    play(table, table.locator('[data-legal="true"]').first.get_attribute("data-move"))
    expect(table.locator(".sampan-notes")).to_contain_text("Thinking")
    assert len(moves_made(notebook)) == 2


def test_the_bots_wait_while_a_comment_is_typed(tiny):
    notebook, table = open_table(tiny, "voller-hund", seed=3, humans=[])
    press(table, "Watch")
    expect(table.locator(".sampan-log")).to_contain_text("Hund")
    press(table, "Explore", "This move")
    field = table.get_by_label("Comment on this move")
    field.click()
    notebook.page.wait_for_timeout(500)  # a move may be on its way
    field.click()
    field.press_sequentially("Slowly does it.", delay=200)
    expect(field).to_have_value("Slowly does it.")
