"""The live table."""

import pytest
from playwright.sync_api import expect

from tests.helpers.browser_steps import (
    BIGGEST_HAND,
    IMPORT,
    THIRTY_ONE,
    button,
    layout_faults,
    moves_made,
    open_table,
    play,
    press,
    settle,
    status,
    table_cell,
)
from tests.helpers.samples import GAMES, HUND
from tools.harness import axe, play_hand
from tools.harness.table import click_exposed

FLYING = """(root) => root.getAnimations({ subtree: true })
  .filter(({ effect }) => effect.getKeyframes().some((frame) => /scale/.test(frame.transform))).length"""


def test_a_whole_hand_of_each_game(tiny):
    notebook = tiny.open(
        [IMPORT, "tables = []"]
        + [
            f"tables.append(sw.Table({game!r}, players=3, seed=6, practice={game != 'hund'})); tables[-1]"
            for game in GAMES
        ]
    )
    expect(notebook.tables).to_have_count(len(GAMES))
    for index, table in enumerate(notebook.tables.all()):
        clicked = play_hand(table, seed=1)
        mine = f"n.move for n in tables[{index}].game.here.line() if n.parent.position.to_act == 0"
        assert notebook.execute(f"print(*({mine}))").split() == clicked
        expect(status(table)).to_contain_text(
            "with no cards" if GAMES[index] in ("sampan", "hund") else "last with cards"
        )


def test_a_refusal_and_a_lifted_card_need_no_kernel(tiny):
    notebook, table = open_table(tiny, HUND)
    notebook.carries = lambda _: False
    table.locator('[data-move="7H"]').click()
    expect(status(table)).to_have_text("7♥ is not a club.")
    press(table, "Why?")
    expect(table.get_by_role("alert")).to_contain_text("7♥ does not match 9♣: it is not a club")
    table.locator('[data-move="KC"]').click()
    expect(table.locator('.sampan-pile [data-card="KC"]')).to_be_visible()
    assert moves_made(notebook) == []


def test_the_answer_to_why_comes_into_the_window(tiny):
    _, table = open_table(tiny, HUND, {"width": 390, "height": 300})
    play(table, "7H")
    press(table, "Why?")
    expect(table.get_by_role("alert")).to_be_in_viewport(ratio=0.95)


@pytest.mark.parametrize(("dealer", "fits"), [("Cy", True), ("Maximiliane", False)])
def test_the_dealers_mark_leaves_the_plate_only_for_a_long_name(tiny, dealer, fits):
    _, table = open_table(
        tiny, f"game: hund\nAnn: 7H KC\nBob: 8H\n{dealer}: 9H\npile: 8S 9C\nturn: Ann", {"width": 360}
    )
    mark, plate = (
        table.locator(each).bounding_box() for each in (".sampan-dealer", ":has(> .sampan-dealer)")
    )
    assert (mark["y"] >= plate["y"]) == fits


def test_python_the_log_and_the_page_stay_in_step(tiny):
    notebook, table = open_table(tiny, HUND, humans=[0, 1, 2], open_hands=True)
    notebook.execute("table.play('KC'); table.play('7H'); table.play('8H')")
    expect(table.locator('.sampan-pile [data-card="8H"]')).to_be_visible()
    table.get_by_role("option", name="Ann matches with K♣").click()
    expect(status(table)).to_contain_text("Ann matched")
    play(table, "9D")
    assert moves_made(notebook) == ["KC", "9D"]
    table.get_by_role("option", name="main line: 7♥, 8♥").click()
    expect(table.get_by_role("option", name="or: 9♦")).to_be_visible()
    assert moves_made(notebook) == ["KC", "7H"]


def test_a_button_that_is_still_on_offer_works_though_a_bot_has_just_moved(tiny):
    notebook, table = open_table(tiny, HUND, open_hands=True)
    press(table, "What if…")
    for card in ("7H", "AD"):
        click_exposed(table.locator(f'button[data-card="{card}"]'))
        settle(table)
    press(table, "Play it out")
    notebook.page.clock.install(time=0)
    notebook.page.clock.pause_at(3600)  # so that the next scene comes too soon to be painted
    click_exposed(button(table, "Game"))
    painted = table.get_attribute("data-serial")
    notebook.execute("table.step()")
    expect(table).to_have_attribute("data-serial", painted)
    button(table, "Back to the real game").dispatch_event("click")
    expect(button(table, "Back to the real game")).to_have_count(0)


def test_a_double_click_plays_one_card(tiny):
    notebook, table = open_table(tiny, HUND, {"reduced_motion": False})
    table.locator('[data-move="KC"]').dblclick(delay=400)
    assert moves_made(notebook) == ["KC"]


@pytest.mark.parametrize("reduced", [False, True])
def test_cards_fly_unless_motion_is_reduced(tiny, reduced):
    _, table = open_table(tiny, HUND, {"reduced_motion": reduced})
    flying = table.evaluate(
        f"""(root) => {{ root.querySelector('[data-move="KC"]').click(); return ({FLYING})(root); }}"""
    )
    assert flying == (0 if reduced else 1)


def test_sampan_waits_and_gently_corrects(tiny):
    notebook, table = open_table(
        tiny, "game: sampan\nAnn: 9D 2C 3H\nBob: 4H 5H\npile: 9D\nstock: AH", hints=False
    )
    expect(table.locator("[data-legal], [data-turn]")).to_have_count(0)
    press(table, "I don't have it")
    expect(status(table)).to_contain_text("Look again")
    play(table, "9D", "2C")
    press(table, "I don't have it")
    expect(status(table)).to_contain_text("turns up A♥")
    assert moves_made(notebook) == ["9D", "2C", "flip"]


@pytest.mark.parametrize(("width", "dark"), [(390, False), (390, True), (1920, False), (1920, True)])
def test_crowded_tables_fit_and_are_accessible(tiny, width, dark):
    names = [f"{name} " + "Wolfeschlegelstein" * 2 for name in "ABCDEFGH"]
    cells = [
        table_cell("sampan", players=names, seed=3, humans=[], open_hands=True),
        table_cell("sampan", players=8, seed=3, hints=False),
        table_cell(BIGGEST_HAND),
        table_cell(THIRTY_ONE),
    ]
    notebook = tiny.open([IMPORT, *cells], width=width, dark=dark, touch=True)
    expect(notebook.tables).to_have_count(len(cells))
    expect(notebook.tables.last.locator("[data-near] [data-card]")).to_have_count(31)
    for table, menu in zip(notebook.tables.all(), ["Game", "Class", "Explore", "Game"], strict=True):
        press(table, menu)
        assert layout_faults(table) == []
        assert axe(table) == []
        press(table, menu)
        assert layout_faults(table) == []
    notebook.tables.nth(2).locator('[data-move="AH"]').tap()
    expect(notebook.tables.nth(2).get_by_role("option", name="You lead A♥")).to_be_attached()


def test_names_and_comments_stay_text(tiny):
    names = ["<img src=x onerror=alert(1)>", '"$x$" & 🐕', "שלום <b>"]
    notebook, table = open_table(tiny, "hund", players=names, seed=7, humans=[])
    notebook.execute("table.step(); table.game.comment = '<script>alert(1)</script> $$y$$'")
    expect(table.locator(".sampan-notes")).to_have_text("<script>alert(1)</script> $$y$$")
    assert sorted(table.locator(".sampan-name").all_text_contents()) == sorted(names)
    expect(table.locator("img, b, script, mjx-container")).to_have_count(0)
