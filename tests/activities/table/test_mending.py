"""The recorder lists its moves, mends one, and goes on with any record."""

import json

import pytest

import sampan_widget as sw
from tests.helpers.driver import Page

HEAD = "game: hund\nAnn: 8C 10C QC KC AC 10D JD AD 8S 9S 7H\nBob: 11 cards\nCy: 10 cards\nmoves: "
MOVES = "8S 10D 7D QH KH QS 9S AC"


def recording(text):
    page = Page(sw.Table(text, seed=1))
    page.press("Go on recording")
    return page


def listed(page):
    return " ".join(line["move"] for line in page.scene["log"]["fresh"])


def studied(page):
    page.press("Study this game")
    return " ".join(page.widget.game.moves)


def test_a_typed_record_goes_on_and_keeps_its_comments():
    page = recording(HEAD + MOVES + " {A good lead.}")
    assert listed(page) == MOVES
    assert page.scene["log"]["fresh"][2]["text"] == "Bob matches with 7♦."
    page.press("9C")
    assert studied(page) == MOVES + " 9C"
    assert "A good lead." in str(page.widget.game)


def test_an_early_slip_is_mended_and_the_later_moves_stay():
    page = recording(HEAD + MOVES)
    page.send("go", node=3)
    assert listed(page) == MOVES
    page.press("9D")
    assert page.scene["said"] == "Move 3 is changed, and the later moves still fit."
    assert studied(page) == MOVES.replace("7D", "9D")


def test_a_later_move_that_no_longer_fits_is_asked_for_and_the_rest_still_stay():
    page = recording(HEAD + MOVES)
    page.send("go", node=4)
    page.press("QD")
    assert "Move 5 no longer fits" in page.scene["said"]
    other = Page(sw.Table(HEAD + MOVES, seed=1))
    other.widget._runner.restore(json.loads(json.dumps(page.widget._activity.keep())))
    for each in (page, other):
        each.press("KD")
        assert studied(each) == "8S 10D 7D QD KD QS 9S AC"


def test_studying_in_the_middle_of_a_mend_says_what_was_left_out():
    page = recording(HEAD + MOVES)
    page.send("go", node=4)
    assert studied(page) == "8S 10D 7D"
    assert page.scene["status"].startswith("The moves from 4 on were left out.")
    page.press("Go on recording")
    assert listed(page) == MOVES


def test_a_refused_mend_changes_nothing_and_the_later_moves_can_be_dropped():
    page = recording(HEAD + MOVES)
    page.send("go", node=3)
    page.press("7C")
    assert (page.scene["refused"], listed(page)) == (True, MOVES)
    page.press("Drop the later moves")
    assert listed(page) == "8S 10D"


DROP = "Drop the later moves"


@pytest.mark.parametrize(("node", "slips"), [(3, ["9D"]), (4, ["QD", "KD"]), (4, ["QD", DROP]), (1, [DROP])])
def test_undo_takes_back_mends_and_a_drop_after_a_reload_too(node, slips):
    page = recording(HEAD + MOVES)
    page.send("go", node=node)
    for slip in slips:
        page.press(slip)
    assert listed(page) != MOVES
    reloaded = Page(sw.Table(HEAD + MOVES, seed=1))
    reloaded.widget._runner.restore(json.loads(json.dumps(page.widget._activity.keep())))
    for each in (page, reloaded):
        for _ in slips:
            each.press("Undo")
        assert listed(each) == MOVES
        for _ in MOVES.split()[node - 1 :]:
            each.press("Redo")
        assert studied(each) == MOVES


def test_a_card_of_ones_own_hand_is_mended_and_the_moves_stay():
    page = recording(HEAD + MOVES)
    page.send("go", node=1)
    page.press("Undo")
    page.press("7H")
    page.press("8H")
    page.press("These are my cards")
    assert studied(page) == MOVES
    assert "8H" in page.widget.game.start.hands[0]


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("game: hund\nAnn: 7H 9H KS\nBob: 10C AD\nCy: 3 cards\npile: 8S 10H\nturn: Ann\nmoves: 7H", "KS"),
        ("game: sampan\nAnn: 5C 2D 4H\nBob: 3 cards\nCy: 3 cards\npile: 2D\nmoves: 2D 5C 5C", "7H"),
    ],
)
def test_a_record_from_the_middle_of_a_hand_or_with_unnamed_twins_goes_on_too(text, move):
    page = recording(text)
    before = listed(page)
    again = Page(sw.Table(text, seed=1))
    again.widget._runner.restore(json.loads(json.dumps(page.widget._activity.keep())))
    for each in (page, again):
        each.press(move)
        assert studied(each) == f"{before} {move}"


def test_after_undo_the_right_card_takes_the_place_of_a_slip_that_would_still_fit():
    page = recording(HEAD + "8S 10D")
    for name in ("7D", "Undo", "9D"):
        page.press(name)
    assert listed(page) == "8S 10D 9D"


def test_going_on_again_keeps_the_moves_that_were_tapped_since():
    page = recording(HEAD + MOVES)
    for name in ("9C", "Stop recording", "Go on recording"):
        page.press(name)
    assert listed(page) == MOVES + " 9C"


def test_a_recording_that_gives_way_to_another_record_can_be_returned_to():
    page = recording(HEAD + MOVES)
    page.press("9C")
    page.press("Stop recording")
    page.open_text(
        "game: hund\nAnn: JC AC JD\nBob: 3 cards\nCy: 3 cards\npile: 8S\nturn: Ann leads\nmoves: JC"
    )
    page.press("Go on recording")
    assert "Return to the last game" in page.scene["said"]
    for name in ("Stop recording", "Return to the last game", "Go on recording"):
        page.press(name)
    assert listed(page) == MOVES + " 9C"
