"""Recording a real game with a finger, and rescuing one."""

import pytest
from playwright.sync_api import expect

import sampan_widget as sw
from tests.helpers.browser_steps import button, layout_faults, open_table, press, settle, status
from tests.helpers.driver import Page
from tools.harness import axe

RECORD = (
    "game: sampan\nAnn: 5C 9D KS 2H\nBob: 4 cards\nCy: 4 cards\nstock: 6 cards\n"
    "moves: flip=2C 2C=Cy 5C 5C 9D (KS KS=Bob) flip=3H"
)


def test_a_game_is_tapped_in(tiny):
    looks = {"width": 390, "height": 2000, "dark": True, "touch": True}
    notebook, table = open_table(tiny, "hund", looks, players=3, seed=1)

    def tap(cards):
        for card in cards.split():
            table.locator(f'[data-zone^="tray"] button[data-card="{card}"]').tap()
            settle(table)

    press(table, "Explore", "Record a real game")
    table.get_by_label("Pack", exact=True).select_option("practice")
    settle(table)
    tap("8S 9C 10C 7D 9S 7H")
    assert layout_faults(table) == []
    press(table, "These are my cards")
    tap("8S 9C 7C 9C")
    expect(status(table)).to_contain_text("9♣ has been on the pile since move 2")
    expect(table.locator(".sampan-count")).to_have_text(["4 cards", "5 cards"])  # of Bob and Cy
    assert layout_faults(table) == [] and axe(table) == []
    press(table, "Study this game")
    assert "Bob: 5 cards\nCy: 5 cards\npack: practice\nmoves:\n1. 8S  2. 9C  3. 7C" in notebook.execute(
        "print(table.game)"
    )


@pytest.mark.parametrize("pasted", [False, True])
def test_a_rescued_game_keeps_its_unknown_cards_unknown(tiny, pasted):
    notebook = tiny.open([])
    notebook.page.clock.install()
    widget = notebook.names["table"] = sw.Table("hund" if pasted else RECORD, humans=[])
    if pasted:
        widget._runner.receive({"type": "open_game"})
        widget._runner.receive({"type": "paste", "value": RECORD})
    notebook.run(["table"])
    table = notebook.tables.first
    expect(table).to_have_attribute("data-ready", "true")
    notebook.carries = lambda _: False
    button(table, "Back").click()
    notebook.page.clock.run_for(4100)
    button(table, "Copy this game").click()
    rescued = table.get_by_label("Copied").input_value()
    again = Page(sw.Table("hund" if pasted else RECORD))
    again.open_text(rescued)
    assert not again.scene.get("refused") and again.widget.game == sw.Game.parse(RECORD)
    assert not pasted or sw.Game.parse(rescued) == again.widget.game
