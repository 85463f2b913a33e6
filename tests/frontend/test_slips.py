"""Repeated taps, stray keys, refused entries and lost messages."""

import pytest
from playwright.sync_api import expect

import sampan_widget as sw
from tests.helpers.browser_steps import (
    IMPORT,
    button,
    moves_made,
    open_table,
    play,
    press,
    save_or_send,
    settle,
    status,
)
from tests.helpers.driver import Page
from tests.helpers.samples import HUND

STUCK = "game: hund\nAnn: 7H 9D\nBob: 10C AD\nCy: QD JH\npile: 8S 9C\nturn: Ann"
COMMENT = "Comment on this move"


@pytest.fixture
def timed(tiny):
    """Opens a table on a clock that the test winds on."""

    def open_one(start, **options):
        notebook = tiny.open([])
        notebook.page.clock.install()
        notebook.names["table"] = sw.Table(start, **options)
        notebook.run(["table"])
        expect(notebook.tables.first).to_have_attribute("data-ready", "true")
        return notebook, notebook.tables.first

    return open_one


def test_no_repeated_tap_or_key_uncovers_a_hand(timed):
    notebook, table = timed(STUCK, humans=[0, 1, 2])
    press(table, "I am Ann: show my cards")
    notebook.page.clock.pause_at(notebook.page.evaluate("Date.now() / 1000 + 60"))
    press(table, "Pick up")
    for pause in (400, 700, 1000, 1000):
        notebook.page.clock.run_for(pause)
        button(table, "I am Bob: show my cards").click(force=True)
        notebook.page.keyboard.press("Enter")
    assert not any(message["type"] == "uncover" for message in notebook.sent[-3:] if message.get("seat"))
    notebook.page.clock.run_for(1200)
    button(table, "I am Bob: show my cards").click()
    expect(table.locator('[data-card="AD"]')).to_be_visible()


def test_asking_the_class_hides_the_coming_moves_and_the_clicker_marks_no_card(tiny):
    notebook, table = open_table(tiny, "hund", players=3, seed=7, humans=[], open_hands=True)
    play(table, "8S")
    press(table, "Class", "Ask the class")
    table.locator("[data-move]").first.focus()
    for key in ["PageDown"] * 4 + ["PageUp"] * 3:
        notebook.page.keyboard.press(key)
        settle(table)
    expect(table.locator(".sampan-line")).to_have_count(3)
    expect(table.locator(".sampan-felt :focus")).to_have_count(0)


def test_the_log_shows_the_proof_and_not_the_line_that_was_played(tiny):
    notebook, table = open_table(
        tiny,
        "game: hund\nAnn: 7H 9C\nBob: 10H 8C\nCy: JH QH\npile: 8S\nturn: Ann",
        open_hands=True,
        humans=[0, 1, 2],
    )
    position = notebook.names["table"].position
    proof = sw.analyse(position, seed=0).line("7H")
    play(table, "7H", "10H", "8C")
    table.get_by_role("option", name="The start").click()
    press(table, "Explore", "Analyse")
    table.locator(".sampan-row", has_text="7♥").get_by_role("button").click()
    expect(table.locator(".sampan-line:has(.sampan-proof)")).to_have_count(len(proof))


def test_a_typed_comment_is_kept_whatever_comes_next(tiny):
    notebook, table = open_table(tiny, HUND)
    press(table, "Explore", "This move")
    table.get_by_label(COMMENT).fill("Before a move.")
    play(table, "KC")
    press(table, "Explore")
    table.get_by_label(COMMENT).fill("Before closing.")
    press(table, "Explore")
    play(table, "7H")
    press(table, "Back", "Explore")
    expect(table.get_by_label(COMMENT)).to_have_value("Before closing.")
    table.get_by_label(COMMENT).fill("Before saving.")
    save_or_send(table)
    with notebook.page.expect_download() as download:
        press(table, "Download the file")
    saved = download.value.path().read_text(encoding="utf-8")
    assert "{Before a move.}" in saved
    assert "{Before saving.}" in saved


def test_a_refused_entry_stays_in_its_box_with_the_reason_beside_it(tiny):
    _, table = open_table(tiny, HUND, {"width": 390, "height": 720})
    press(table, "Game", "Open")
    box = table.get_by_label("Paste a game")
    box.fill("game: hund\nAnn: 1H")
    press(table, "Open")
    box.scroll_into_view_if_needed()
    expect(box).to_have_value("game: hund\nAnn: 1H")
    expect(table.locator(".sampan-refusal")).to_contain_text("1H")
    box.fill(STUCK)
    press(table, "Open", "Game", "Open")
    expect(box).to_have_value("")
    expect(table.locator(".sampan-refusal")).to_have_count(0)


def test_keys_after_a_drop_down_or_the_seed_go_to_the_table(tiny):
    notebook, table = open_table(tiny, "sampan", players=4, seed=7, humans=[])
    keyboard, shown = notebook.page.keyboard, notebook.names["table"]
    press(table, "Game")
    for label, keys in [("Speed", ("i", "ArrowDown")), ("Players", ("3", "6", "ArrowDown"))]:
        if label == "Players":
            press(table, "New game", "House rules and more")
        choice = table.get_by_label(label, exact=True)
        before = choice.input_value()
        for key in keys:
            choice.focus()
            keyboard.press(key)
            settle(table)
        expect(choice).to_have_value(before)
    assert (shown.game.start, len(shown.game.moves)) == (sw.deal("sampan", 4, seed=7), 1)
    table.get_by_label("Seed").fill("12")
    keyboard.press("Enter")
    settle(table)
    press(table, "Deal")
    for key in ("PageDown", "ArrowRight"):
        keyboard.press(key)
        settle(table)
    assert (shown.game.start, len(shown.game.moves)) == (sw.deal("sampan", 4, seed=12), 2)


def test_a_table_lets_ctrl_s_save_and_escape_leave(lab):
    notebook, table = open_table(lab, HUND)
    play(table, "KC")
    with notebook.page.expect_request(lambda request: request.method == "PUT" and ".ipynb" in request.url):
        notebook.page.keyboard.press("Control+s")
    press(table, "Game")
    for _ in range(2):
        notebook.page.keyboard.press("Escape")
    notebook.page.keyboard.press("b")
    expect(notebook.page.locator(".jp-Cell")).to_have_count(3)


@pytest.mark.parametrize("way", ["carries", "delivers"])
def test_a_lost_message_is_made_up_for_and_nothing_is_played_twice(timed, way):
    notebook, table = timed(HUND, seed=1)
    alone = Page(sw.Table(HUND, seed=1))
    for move in ("KC", "7H"):
        alone.press(move)
    alone.wait()
    play(table, "KC")
    for lose in (lambda: button(table, "seven of hearts").click(), lambda: notebook.page.clock.run_for(900)):
        setattr(notebook, way, lambda _: False)
        lose()
        notebook.execute("")
        setattr(notebook, way, lambda _: True)
        notebook.page.clock.run_for(1600)
        settle(table)
    for _ in range(10):
        notebook.page.clock.run_for(1000)
    expect(status(table)).to_contain_text(alone.status)
    assert moves_made(notebook) == list(alone.widget.game.moves)


def test_a_page_that_missed_a_scene_while_loading_catches_up(tiny):
    notebook = tiny.open([IMPORT, f"table = sw.Table({HUND!r}, pack='german')"])
    widget = notebook.names["table"]
    first = widget._scene
    widget.play("KC")
    widget._scene = first
    notebook.show(widget)
    expect(notebook.tables.first.locator('.sampan-pile [data-card="KC"]')).to_be_visible()


def test_a_lost_change_of_card_faces_is_made_up_for(tiny):
    notebook, table = open_table(tiny, HUND)
    notebook.delivers = lambda event: event != "change:_kit"
    press(table, "Class")
    table.get_by_label("Card faces").select_option("german")
    expect(button(table, "König of acorns")).to_be_visible()


@pytest.mark.parametrize("start", ["match", "pasted"])
def test_a_game_comes_back_whole_after_a_lost_kernel(timed, start):
    notebook, table = timed("hund", players=3, seed=1, practice=True, humans=[])
    widget = notebook.names["table"]
    if start == "match":
        while not widget.position.outcome:
            widget.step()
    else:
        widget._runner.receive({"type": "open_game"})
    intent = {"type": "next_hand"} if start == "match" else {"type": "paste", "value": HUND}
    widget._runner.receive(intent | {"stamp": widget._scene["stamp"]})
    game = widget.game
    assert start == "match" or game.start == sw.Position.parse(HUND)
    while len(game.position.legal_moves()) < 2:
        widget.step()
    for move in game.position.legal_moves()[:2]:
        game.play(move)
        game.comment = f"{{{move}}} \\ (and) # so\non"
        widget.step()
        game.undo()
        game.undo()
    notebook.execute("table.redo()")
    notebook.carries = lambda _: False
    button(table, "Step").click()
    notebook.page.clock.run_for(4100)
    expect(table.get_by_role("alert")).to_contain_text("reload the page")
    expect(table).not_to_contain_text("Run All Cells")
    button(table, "Copy this game").click()
    again = Page(sw.Table(HUND.replace("7H", "AH")))
    again.open_text(table.get_by_label("Copied").input_value())
    assert again.widget.game == game
    assert again.notes == [note["text"] for note in widget._scene["notes"]]
