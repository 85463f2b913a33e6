"""An exercise accepts every right answer, explains every wrong one, and keeps its answer to itself."""

import json
import random
import re

import pytest

import sampan_widget as sw
from sampan_widget.words.cards import card_text
from tests.helpers.learner import (
    controls,
    is_one_short_sentence,
    press,
    send,
    solve,
    who_acts,
    whole_status,
    wrong_answers,
)
from tests.helpers.samples import EVERY_GAME, EXERCISE, PUZZLE

HINTS = ("Hint", "Another hint", "The answer")


def real_play(game, rules):
    """A position and a move for each way in which one rule follows another."""
    rng, found = random.Random(1), {}
    for seed in range(30):
        position = sw.deal(game, 4, seed=seed, rules=rules, practice=True)
        for _ in range(120):
            if position.outcome:
                break
            move = rng.choice(position.legal_moves())
            after = position.play(move)
            found.setdefault((position.rule, after.rule, len(after.out)), (position, move))
            position = after
    return found.values()


@pytest.mark.parametrize(("game", "rules"), EVERY_GAME)
def test_in_real_play_every_wrong_answer_is_explained_and_the_right_one_accepted(game, rules):
    for position, move in real_play(game, rules):
        for ask, after in (("legal", None), ("move", None), ("turn", None), ("who", move)):
            exercise = sw.Exercise(position, ask, after)
            for wrong in wrong_answers(exercise):
                scene = press(exercise, *wrong)
                assert (scene["tone"], exercise.solved) == ("bad", False)
                assert is_one_short_sentence(scene["status"])
                assert scene["explanation"].endswith(".")
            assert len({press(exercise, hint)["status"] for hint in HINTS}) == 3
            solve(exercise)
            assert (exercise._scene["tone"], exercise._scene["banner"]) == ("good", "You got there!")


@pytest.mark.parametrize(("game", "rules"), EVERY_GAME)
def test_a_refusal_names_the_wrong_card_and_not_the_right_one(game, rules):
    for position, _ in real_play(game, rules):
        exercise = sw.Exercise(position, "turn")
        secret = set(position.legal_moves()) & set(position.hand) - {"8S", *position.pile}
        for (wrong,) in wrong_answers(exercise):
            scene = press(exercise, wrong)
            assert wrong not in position.hand or card_text(wrong) in scene["status"]
            assert not any(card_text(card) in whole_status(scene) for card in secret)


def test_legal_wants_all_the_moves_and_no_others():
    exercise = sw.Exercise(EXERCISE)
    assert "at least one" in press(exercise, "Check")["status"]
    assert "7♥ is right, but there is more" in press(exercise, "7H", "Check")["status"]
    assert "the suit counts, not the rank" in press(exercise, "9H", "10C", "Check")["explanation"]
    assert not exercise.solved
    press(exercise, "Check")
    assert exercise.solved


def test_start_again_forgets_the_mistakes():
    exercise = sw.Exercise(EXERCISE, "turn")
    fresh = repr(exercise)
    press(exercise, "KS", "7H", "Start again")
    assert repr(exercise) == fresh
    assert press(exercise, "9H", "10C")["banner"] == "Well done!"


def everything_sent(exercise):
    """The name under which it is kept is a digest of what shows, so it is left out."""
    scene = re.sub(r'"about": "\w+"', "", json.dumps(exercise._scene, ensure_ascii=False))
    return json.dumps([scene, exercise._repr_mimebundle_()[0]["text/plain"]], ensure_ascii=False)


@pytest.mark.parametrize("ask", ["legal", "turn"])
def test_the_page_differs_only_by_the_top_card_when_the_answer_differs(ask):
    can_match, stuck = (sw.Exercise(EXERCISE.replace("10H", top), ask) for top in ("AH", "7D"))
    assert everything_sent(can_match).replace("AH", "7D") == everything_sent(stuck)
    assert not any({"legal", "why", "instant"} & set(control) for control in controls(stuck))


def test_who_marks_no_seat_and_does_not_turn_the_table():
    text = "game: voller-hund\nAnn: 7H 9H\nBob: QC {}\nCy: QD {}"
    scenes = [sw.Exercise(text.format(*cards), "who")._scene for cards in (("8S", "8H"), ("8H", "8S"))]
    for scene in scenes:
        assert not any(seat["turn"] for seat in scene["seats"])
        del scene["kept"][-1]["set"]["about"]  # a digest of the cards that show
        for seat in scene["seats"]:
            seat["cards"] = None
    assert scenes[0] == scenes[1]


def test_hints_give_the_rule_then_the_place_then_the_answer():
    exercise = sw.Exercise(EXERCISE)
    assert "same suit" in press(exercise, "Hint")["status"]
    assert "Look for hearts" in press(exercise, "Another hint")["status"]
    assert not any("legal" in control for control in controls(exercise))
    assert "7♥ or 9♥" in press(exercise, "The answer")["status"]
    assert [control["move"] for control in controls(exercise) if control.get("legal")] == ["7H", "9H"]


@pytest.mark.parametrize("match", ["7H", "JH"])
def test_win_accepts_every_winning_line_and_shows_the_defence_to_a_losing_one(match):
    exercise = sw.Exercise(PUZZLE, "win")
    scene = press(exercise, match, "QD")
    assert scene["tone"] == "bad"
    assert "Bob matches with 7♦" in scene["explanation"]
    assert press(exercise, "Try again")["pile"] == ["8S", "QH", match]
    press(exercise, "QS")
    solve(exercise)
    assert exercise._activity.question.position.outcome.winners == (0,)


def test_the_defence_is_played_a_move_at_a_time_and_can_be_cut_short_or_resumed():
    exercise = sw.Exercise(PUZZLE, "win")
    before = press(exercise, "7H")
    scene, position = send(exercise, {"type": "move", "move": "QD"}), exercise._activity.question.position
    position, moves = position.play("QD"), 0
    while True:
        assert scene["pile"] == list(position.pile)
        assert [seat["count"] for seat in scene["seats"]] == list(map(len, position.hands))
        assert [each["label"] for each in controls(exercise) if "intent" in each or "move" in each] == [
            "Try again"
        ]
        assert (scene["tone"], scene["solved"], "banner" in scene) == ("bad", False, False)
        if "timer" not in scene:
            break
        exercise._runner.restore(exercise._activity.keep())
        scene, moves = send(exercise, scene["timer"]["intent"]), moves + 1
        position = position.play(exercise._activity.question.refutation[-1])
    assert moves > 1
    assert press(exercise, "Try again")["seats"] == before["seats"]
    send(exercise, {"type": "move", "move": "QD"})
    exercise._runner.receive({"type": "try_again", "stamp": -1})  # the defence has moved since the tap
    assert (exercise._scene["seats"], "timer" in exercise._scene) == (before["seats"], False)


def test_one_move_lands_on_the_pile_and_offers_an_action_only_where_it_is_legal():
    exercise = sw.Exercise(EXERCISE, "move")
    assert (exercise._scene["actions"], exercise._scene["controls"][-1]["label"]) == ([], "Hint")
    assert [exercise.check(answer) for answer in ("7H", "KS", "7H 9H", "")] == [True, False, False, False]
    assert (press(exercise, "9H")["pile"][-1], exercise.solved) == ("9H", True)
    assert "lead" not in whole_status(exercise._scene)
    assert press(sw.Exercise(EXERCISE.replace("10H", "8D"), "move"), "Pick up")["solved"]


def test_win_tells_the_stock_that_its_answer_depends_on():
    text = "game: sampan\nAnn: 4C 9H KS\nBob: 5D KS\npile: 6C 6C\nstock: 9H 4C\nturn: Ann leads"
    assert "9♥, then 4♣" in sw.Exercise(text, "win")._scene["question"]


def test_after_moves_on_to_the_next_player():
    exercise = sw.Exercise(EXERCISE, "legal", after="7H 10C")
    assert solve(exercise) == ["QC", "Check"]


def test_an_opener_whose_only_card_is_the_hund_goes_out():
    exercise = sw.Exercise("game: voller-hund\nAnn: 8S\nBob: 9C\nCy: QD", "who", after="8S")
    assert "skipped" in press(exercise, "Hint")["status"]
    assert solve(exercise) == [who_acts(exercise._activity.question)] == ["Bob"]


def test_a_game_of_your_own_is_judged_by_its_own_rules():
    class ColourHund(sw.Hund):
        def matches(self, card, top):
            return (card.suit in "DH") == (top.suit in "DH")

    exercise = sw.Exercise(EXERCISE.replace("hund", "colour-hund").replace("9H", "9D"))
    assert "same suit" not in press(exercise, "Hint")["status"]
    assert solve(exercise) == ["7H", "9D", "Check"]


def test_the_german_pack_has_german_names():
    status = press(sw.Exercise(EXERCISE, "turn", pack="german"), "KS")["status"]
    assert status == "The König of leaves is not a heart."


def test_clicks_that_the_scene_does_not_offer_change_nothing():
    exercise = sw.Exercise(EXERCISE, "who", after="7H")
    before = repr(exercise)
    for intent in ({"type": "move", "move": "7H"}, {"type": "choose", "seat": -1}, {"type": "check"}):
        send(exercise, intent)
    assert repr(exercise) == before


@pytest.mark.parametrize(
    ("position", "options", "message"),
    [
        (7, {}, "needs a position"),
        (EXERCISE, {"ask": "best"}, 'cannot ask \'best\'. Choose "legal", "who"'),
        (EXERCISE, {"ask": "who"}, "could only guess"),
        (EXERCISE, {"ask": "who", "after": "KS"}, "KS in after= is not allowed"),
        (EXERCISE, {"after": 3}, "one or more moves"),
        (EXERCISE, {"pack": "tarot"}, "no pack called “tarot”"),
        (PUZZLE, {"ask": "win", "after": "7H QD 7D 9H"}, "cannot force a win"),
        ("game: hund\nAnn:\nBob: 7C\nCy: 9C\npile: 8S", {}, "already over"),
        (sw.deal("sampan", 2, seed=1), {"pack": "german"}, "German pack does not have"),
    ],
)
def test_a_question_that_does_not_fit_is_refused(position, options, message):
    with pytest.raises(ValueError, match=message):
        sw.Exercise(position, **options)


def test_a_win_that_cannot_be_proved_is_refused(monkeypatch):
    monkeypatch.setattr("sampan_widget.thinking.solver.verdicts.WORK", 1)
    with pytest.raises(ValueError, match="too big"):
        sw.Exercise(sw.deal("hund", 4, seed=1), "win")
