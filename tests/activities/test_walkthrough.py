"""A walkthrough uncovers its record one move at a time, and stops to ask."""

import json

import pytest

import sampan_widget as sw
from tests.helpers.learner import controls, press, send
from tests.helpers.samples import WALK_START, WALKTHROUGH
from tools import TUTORIALS


def at_the_question():
    walkthrough = sw.Walkthrough(WALKTHROUGH)
    press(walkthrough, "Step")
    return walkthrough


def test_it_starts_at_the_first_move_with_the_comment_and_the_legal_moves():
    assert repr(sw.Walkthrough(WALKTHROUGH)).endswith("Hearts.\nLegal moves: 7H 9H")


def test_play_stops_at_a_question_and_runs_on_to_the_end():
    walkthrough = sw.Walkthrough(WALKTHROUGH)
    assert press(walkthrough, "Watch")["status"] == "Now a lead. Make Ann’s move."
    assert press(walkthrough, "KS")["status"] == "Yes! Bob is stuck."
    assert press(walkthrough, "Watch")["banner"] == "Cy wins!"


def test_the_page_is_the_same_whichever_move_is_asked_for():
    other = sw.Walkthrough(WALK_START + "moves: {Hearts.} 7H {Now a lead.} 9H [ask] {Secret.}")
    pages = []
    for walkthrough in (sw.Walkthrough(WALKTHROUGH), other):
        replies = []
        walkthrough.send = replies.append
        press(walkthrough, "Step")
        send(walkthrough, {"type": "lines"})
        assert len(replies[0]["lines"]) == 1
        pages.append(json.dumps([walkthrough._scene, replies]))
    assert pages[0] == pages[1]
    assert not any("legal" in control for control in controls(other))


def test_only_show_me_gets_past_a_question():
    walkthrough = at_the_question()
    for intent in ({"type": "step"}, {"type": "play"}, {"type": "tick"}, {"type": "go", "node": 2}):
        assert send(walkthrough, intent)["pile"][-1] == "7H"
    assert press(walkthrough, "Show me")["pile"][-1] == "KS"


def test_another_legal_move_gets_a_kind_reply_and_an_illegal_one_the_rule():
    walkthrough = at_the_question()
    scene = press(walkthrough, "9H")
    assert scene["status"] == "9♥ is allowed, but Ann chose something else."
    assert scene["explanation"].startswith("Also fine.")
    assert (scene["tone"], scene["pile"][-1]) == ("plain", "7H")
    assert press(walkthrough, "pickup")["tone"] == "bad"


def test_a_question_is_asked_once_until_you_start_again():
    walkthrough = at_the_question()
    assert press(walkthrough, "KS", "Back", "Back", "Step", "Step")["pile"][-1] == "KS"
    assert "Make Ann’s move" in press(walkthrough, "Start again", "Step")["status"]
    assert walkthrough._scene["log"]["size"] == 1


def test_a_game_is_left_as_it_was():
    game = sw.Game.parse(WALKTHROUGH)
    before = str(game)
    press(sw.Walkthrough(game), "Step", "Show me")
    assert str(game) == before


def test_a_record_that_stops_early_says_so():
    assert press(sw.Walkthrough(WALK_START + "moves: 7H"), "Step")["status"] == "The record stops here."


@pytest.mark.parametrize(("record", "message"), [(WALK_START, "no moves"), (None, "needs a Game")])
def test_what_is_not_a_record_is_refused(record, message):
    with pytest.raises(ValueError, match=message):
        sw.Walkthrough(record)


def test_a_clicker_alone_asks_the_class_and_then_tells_it_before_each_move():
    def click(key):
        offered = controls(walkthrough)
        keyed = [each for each in offered if key in each.get("key", "").split() and not each.get("disabled")]
        return send(walkthrough, keyed[0]["intent"])

    walkthrough = sw.Walkthrough(game := sw.Game.load(TUTORIALS / "hands" / "sampan.txt"))
    scene = click("b")
    for _ in game.moves:
        assert scene["status"] == "Who is next, and what must they do?"
        assert not any(seat["turn"] for seat in scene["seats"])
        told = click("PageDown")
        assert told["pile"] == scene["pile"] and any(seat["turn"] for seat in told["seats"])
        assert next(seat["name"] for seat in told["seats"] if seat["turn"]) in told["status"]
        scene = click("PageDown")
        assert len(scene["pile"]) == len(told["pile"]) + 1
    assert scene["solved"]


def test_a_class_hears_yes_for_the_move_that_it_found_and_not_for_the_next_question():
    walkthrough = at_the_question()
    send(walkthrough, {"type": "ask"})
    assert press(walkthrough, "Reveal", "KS")["said"].startswith("Yes! Ann")
    told = press(walkthrough, "Reveal")
    assert "Yes" not in told["said"] + told["status"] and "Bob" in told["status"]
