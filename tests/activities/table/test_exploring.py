"""The editor, variations, saving, and advice on the table."""

import pytest

import sampan_widget as sw
from tests.helpers.driver import Page
from tests.helpers.samples import ENDING, HUND


@pytest.fixture
def editor():
    page = Page(sw.Table(HUND))
    page.press("Edit position")
    return page


def copied(page, button="Copy as text"):
    page.press(button)
    return page.replies[-1]["text"]


def test_cards_move_by_taps_and_by_dropping(editor):
    editor.press("KC")
    editor.send("put", to="seat1")
    editor.send("drop", place="tray1", index=0, to="tray0")
    assert "Ann: 7C 9D 7H\nBob: 10C KC AD 8H\nCy: QD QS JH\npile: 8S 9C 8C" in copied(editor)


def test_two_cards_swap_and_editing_has_undo(editor):
    editor.press("7H")
    editor.press("9C")
    swapped = copied(editor)
    assert "Ann: 7C 9C KC 9D" in swapped
    assert "pile: 8S 7H" in swapped
    editor.press("Undo")
    assert copied(editor) == str(sw.Position.parse(HUND))
    editor.press("Redo")
    assert copied(editor) == swapped


def test_an_invalid_position_says_why_and_keeps_the_work(editor):
    editor.press("8S")
    editor.send("put", to="tray1")
    assert "Hund" in editor.status
    assert editor.find("Use this position")["disabled"]
    editor.send("use")
    editor.press("Paste a position", "game: hund\nAnn: 1H")
    assert "1H" in editor.status
    editor.press("Leave the editor")
    editor.press("Edit position")
    assert "pile: 9C" in copied(editor)


def test_using_a_position_keeps_the_game_it_came_from(editor):
    table, before = editor.widget, editor.widget.game
    editor.press("Names, clockwise", 'Zoë, "a, b", Cy, Di')
    editor.press("Whose turn", "1 leads")
    editor.press("Dealer", "0")
    editor.press("Deal the rest")
    editor.press("Use this position")
    position = table.position
    assert (position.players[1], position.to_act, position.leading, position.dealer) == ("a, b", 1, True, 0)
    assert sorted(map(len, position.hands)) == [7, 7, 8, 8]
    assert len(editor.faces()) == 4
    editor.press("Return to the last game")
    assert table.game is before
    assert editor.faces() == ["Ann"]


def test_dealing_the_rest_of_sampan_leaves_a_stock(editor):
    editor.press("Which game", "sampan")
    assert "not in the Sampan pack" in editor.status
    editor.press("Clear the table")
    editor.press("Deal the rest")
    editor.press("Use this position")
    assert (*map(len, editor.widget.position.hands), len(editor.widget.position.stock)) == (15, 15, 15, 15)


def test_a_copied_cell_runs_and_pastes_back(editor):
    editor.press("Names, clockwise", r'"say \"\"\"hi\"", "back\\slash", $x$')
    text, cell = copied(editor), copied(editor, "Copy as a cell")
    names = {}
    exec(cell.replace("sw.Table", "table = sw.Table"), names)
    assert names["table"].position.players == ('say """hi"', "back\\slash", "$x$")
    editor.press("Clear the table")
    editor.press("Paste a position", cell)
    assert copied(editor) == text == str(names["table"].position)


def test_variations_can_be_commented_promoted_deleted_and_brought_back():
    table = sw.Table(HUND)
    page = Page(table)
    page.press("KC")
    page.press("Back")
    page.press("7C")
    page.write("Comment on this move", "keep the <b>king</b>")
    page.press("Make this the main line")
    page.send("lines")
    assert [(line["move"], line["comment"]) for line in page.replies[-1]["lines"]] == [
        ("7C", "keep the <b>king</b>"),
        ("KC", ""),
    ]
    whole = str(table.game)
    page.press("Delete from this move")
    assert table.game.variations == ("KC",)
    page.press("Return to the last game")
    assert str(table.game) == whole


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_download_uploads_again(encoding):
    table = sw.Table("goock", seed=4)
    for _ in range(9):
        table.step()
    record = Page(table).copied("Download the file")
    other = Page(sw.Table("sampan"))
    other.open_file(record.encode(encoding))
    assert other.widget.game == table.game
    assert "seed 4" in other.scene["subtitle"]


def test_a_bad_record_is_refused_and_the_game_stays():
    page = Page(sw.Table(HUND))
    game = page.widget.game
    page.open_text(HUND + "\nmoves: KC 7H AD")
    assert "Move 3 (AD)" in page.status
    assert "not a heart" in page.status
    assert page.widget.game is game


@pytest.mark.parametrize("start", ["hund", HUND])
def test_the_rescue_in_the_page_resumes_the_game(start):
    table = sw.Table(start, seed=9)
    for _ in range(3):
        table.step()
    again = Page(sw.Table(start))
    again.open_text(f"{Page(table).scene['log']['rescue']} {' '.join(table.game.moves)}")
    assert again.widget.game == table.game


def test_analysis_badges_each_legal_card_and_leaves_with_the_position():
    table = sw.Table(ENDING, open_hands=True, humans=[0, 1, 2])
    page = Page(table)
    page.press("Analyse")
    page.wait()
    verdicts = {move: result.verdict for move, result in sw.analyse(table.position).items()}
    assert {each["move"]: each["badge"]["text"] for each in page.controls if "badge" in each} == verdicts
    assert len(set(verdicts.values())) > 1
    page.press(page.legal[0])
    assert not any("badge" in control for control in page.controls)


def test_the_line_that_proves_a_verdict_can_be_played_out():
    table = sw.Table(ENDING, open_hands=True)
    page = Page(table)
    page.press("Analyse")
    page.wait()
    page.send(
        "proof",
        move=next(each["move"] for each in page.controls if each.get("badge", {}).get("text") == "win"),
    )
    assert len(table.game.moves) == 1
    while table.game.redo():
        pass
    assert table.position.outcome.winners == (0,)


def test_hint_names_a_legal_move_and_a_reason():
    page = Page(sw.Table(ENDING, open_hands=True))
    page.press("Hint")
    page.wait()
    (hinted,) = [control["move"] for control in page.controls if "badge" in control]
    assert sw.analyse(sw.Position.parse(ENDING))[hinted].verdict == "win"
    assert page.scene["tone"] == "good"


def test_review_finds_the_move_that_threw_away_a_win():
    table = sw.Table(ENDING, seed=1)
    page = Page(table)
    page.press(next(move for move, result in sw.analyse(table.position).items() if result.verdict == "loss"))
    page.finish()
    page.press("Review the hand")
    page.press("With all hands open")
    page.wait()
    page.press("Try again")
    assert table.game.moves == ()


def test_the_deal_after_an_edited_position_is_face_down_again(editor):
    editor.press("Use this position")
    editor.press("New deal")
    assert editor.faces() == ["Ann"]


def test_work_left_in_the_editor_outlives_a_move(editor):
    editor.press("Deal the rest")
    work = copied(editor)
    assert editor.scene["rescue"] == work
    editor.press("Leave the editor")
    editor.press("KC")
    editor.press("Edit position")
    editor.press("Undo")
    assert copied(editor) == work


def test_moves_from_another_table_are_refused_without_naming_a_hidden_card():
    table = sw.Table("game: hund\nAnn: 7C 9D\nBob: KC AH\nCy: QD JH\npile: 8S\nturn: Ann leads")
    page = Page(table)
    page.open_text(f"{page.scene['log']['rescue']} 7C pickup")
    assert page.status.startswith("These moves do not fit this table’s cards.")
    assert table.game.moves == ()


def test_many_deletes_do_not_push_out_an_earlier_game():
    table = sw.Table("hund", seed=1)
    first, page = table.position, Page(table)
    table.position = sw.deal("hund", 3, seed=2)
    for _ in range(25):
        table.game.play(table.position.legal_moves()[0])
        page.send("delete")
    starts = []
    for _ in range(21):
        page.send("previous")
        starts.append(table.game.start)
    assert starts[-1] == first != starts[0]


def test_a_comment_reaches_its_move_although_another_was_made_on_its_way():
    table = sw.Table("hund", seed=1)
    page = Page(table)
    stamp = page.scene["stamp"]
    table.game.play("8S")
    page.send("comment", node=0, game=0, value="A good deal.", stamp=stamp)
    assert (table.game.moves, table.game.comment) == (("8S",), "")
    table.game.undo()
    assert table.game.comment == "A good deal."


def test_in_a_proof_of_anns_loss_no_win_lies_beside_her_name():
    text = "game: voller-hund\nAnn: 9D 7H\nBob: 7C\nCy: KC\npile: 8S\nturn: Ann"
    page, beside_ann = Page(sw.Table(text, humans=[0, 1, 2], open_hands=True)), []
    page.press("Analyse")
    page.wait()
    page.send("proof", move="9D")
    while not page.widget.position.outcome:
        page.wait()
        near = [*page.scene["seats"][page.scene["bottom"]]["cards"], *page.scene["actions"]]
        beside_ann += [control["badge"]["text"] for control in near if "badge" in control]
        page.press("Step")
    assert beside_ann == ["loss", "loss"]
