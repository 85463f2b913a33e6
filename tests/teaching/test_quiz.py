"""A quiz covers a game's rules, asks missed ones again, and is honest about what was mastered."""

import pytest

import sampan_widget as sw
from sampan_widget.engine.rules import Rule
from sampan_widget.words.rules.rule_card import rules_of_play
from tests.helpers.driver import Page
from tests.helpers.learner import press, send, solve, take_quiz, wrong_answers
from tests.helpers.pupils import hand_in
from tests.helpers.samples import EVERY_GAME


def answer_wrongly(quiz):
    press(quiz, *wrong_answers(quiz)[0])


def reveal(quiz):
    press(quiz, "Hint", "Another hint", "The answer")


@pytest.mark.parametrize(("game", "rules"), EVERY_GAME)
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_every_rule_that_play_can_meet_is_asked_once(game, rules, seed):
    quiz = sw.Quiz(game, seed=seed, rules=rules)
    topics = [topic for topic, _ in take_quiz(quiz)]
    expected = set(rules_of_play(quiz._activity.variant)) - {Rule.BLOCKED}
    assert (set(topics), len(topics)) == (expected, len(expected))
    assert quiz._scene["banner"] == f"All {len(expected)} rules mastered!"


@pytest.mark.parametrize("slip", [answer_wrongly, reveal])
def test_a_rule_that_is_always_missed_comes_back_with_other_cards_and_is_not_mastered(slip):
    quiz = sw.Quiz("hund", seed=1)
    asked = take_quiz(quiz, lambda quiz: quiz._activity.question.topic is Rule.PICK_UP and slip(quiz))
    assert len({position for topic, position in asked if topic is Rule.PICK_UP}) == 2
    notes = [note["text"] for note in quiz._scene["notes"]]
    assert quiz._scene["banner"] == "7 of 8 rules mastered"
    assert notes[0] == "Worth another look"
    assert "pick up the top card" in notes[1]
    assert "✓ No match" not in "".join(notes)
    assert quiz._scene["notes"][1]["rule"] == "hund PICK_UP"


@pytest.mark.parametrize("slips", [False, True])
def test_the_last_answer_finishes_the_quiz_and_no_earlier_one(slips):
    quiz, finished = sw.Quiz("hund", seed=1), []
    while not quiz._activity.attempt.over:
        if slips and len(finished) == 7:  # the last question, until it is missed
            answer_wrongly(quiz)
        solve(quiz)
        finished.append(quiz._scene["solved"])
        send(quiz, {"type": "next"})
    assert finished == [False] * (7 + slips) + [True]


def test_a_rule_that_is_missed_once_can_still_be_mastered():
    quiz = sw.Quiz("hund", seed=1)
    asked = take_quiz(quiz, lambda quiz: quiz._activity.attempt.marks or answer_wrongly(quiz))
    assert asked[0][0] == asked[-1][0]
    assert quiz._scene["progress"] == ["good"] * 8
    assert quiz._scene["banner"] == "All 8 rules mastered!"


def test_a_seed_gives_the_class_the_same_questions_whatever_they_answer():
    flawless = take_quiz(sw.Quiz("goock", seed=5))
    assert take_quiz(sw.Quiz("goock", seed=5), reveal)[: len(flawless)] == flawless
    assert take_quiz(sw.Quiz("goock", seed=6)) != flawless


def test_start_again_brings_fresh_questions():
    quiz = sw.Quiz("sampan", seed=1)
    first = take_quiz(quiz)
    assert "hand it in first" in press(quiz, "Start again")["status"]
    assert set(press(quiz, "Yes, start again")["progress"]) == {"plain"}
    assert not set(first) & set(take_quiz(quiz))


def test_a_question_cannot_be_skipped():
    quiz = sw.Quiz("hund", seed=1)
    send(quiz, {"type": "next"})
    assert "question 1 of" in repr(quiz)


def test_a_game_with_rules_of_its_own_is_refused():
    class AnythingGoes(sw.Hund):
        def matches(self, card, top):
            return True

    with pytest.raises(ValueError, match="rules of its own"):
        sw.Quiz(AnythingGoes())


@pytest.mark.parametrize("game", ["sampan", "goock"])
def test_a_bad_day_adds_three_questions_at_most_and_nothing_is_red(game):
    quiz = sw.Quiz(game, seed=1)
    rules = len(quiz._scene["progress"])
    assert len(take_quiz(quiz, reveal)) == rules + 3
    assert len(quiz._scene["progress"]) == rules
    assert "bad" not in [quiz._scene["tone"], *(note.get("tone") for note in quiz._scene["notes"])]


def test_only_what_was_missed_is_retried():
    quiz, weak = sw.Quiz("hund", seed=1), {Rule.PICK_UP, Rule.MATCH}
    take_quiz(quiz, lambda quiz: quiz._activity.question.topic in weak and reveal(quiz))
    assert [rule for rule, known in quiz._scene["mastery"].items() if not known] == [
        "hund MATCH",
        "hund PICK_UP",
    ]
    press(quiz, "Try those 2 rules again")
    assert {topic for topic, _ in take_quiz(quiz)} == weak
    assert (quiz._scene["banner"], quiz._scene["solved"]) == ("2 more rules mastered!", True)


def reload(quiz):
    quiz._runner.restore(quiz._activity.keep())


def test_weak_rules_are_practised_while_a_half_done_quiz_waits():
    quiz = sw.Quiz("hund", seed=1)
    reveal(quiz)
    solve(quiz)
    press(quiz, "Next question", "Hint")
    before, (weak,) = quiz._activity.draw(), quiz._scene["mastery"]
    assert "practice · question 1 of 1" in send(quiz, {"type": "practise", "rules": weak[5:]})["subtitle"]
    reload(quiz)
    assert [topic.name for topic, _ in take_quiz(quiz)] == [weak[5:]]
    assert (quiz._scene["mastery"], quiz._scene["solved"], quiz.result) == ({weak: True}, False, None)
    assert "Hand in" not in Page(quiz).labels
    assert "will be lost" in press(quiz, "Start again")["status"]
    press(quiz, "No, keep going", "Back to the quiz")
    reload(quiz)
    # The earlier miss must not make the rule weak again.
    assert quiz._activity.draw() == before | {"mastery": {}}
    take_quiz(quiz)
    assert sw.Results(hand_in(quiz, "Ann")).rows[0]["note"] == ""


def test_trying_every_rule_again_leaves_the_code_alone():
    quiz = sw.Quiz("sampan", seed=1)
    take_quiz(quiz, reveal)
    code = hand_in(quiz, "Ann")
    press(quiz, "Back", "Try those 6 rules again")
    reload(quiz)
    take_quiz(quiz)
    reload(quiz)
    assert hand_in(quiz, "Ann") == code


def test_a_code_that_the_first_release_kept_under_a_practice_is_still_there():
    quiz = sw.Quiz("sampan", seed=1)
    take_quiz(quiz, reveal)
    code = hand_in(quiz, "Ann")
    send(quiz, {"type": "practise", "rules": "FLIP"})
    new = ("waiting", "practices", "news_from")
    quiz._runner.restore({key: value for key, value in quiz._activity.keep().items() if key not in new})
    take_quiz(quiz, reveal)
    press(quiz, "Try that rule again")
    reload(quiz)
    take_quiz(quiz)
    assert hand_in(quiz, "Ann") == code


def test_the_next_pupil_gets_neither_the_name_nor_the_code_of_the_last():
    quiz = sw.Quiz("sampan", seed=1)
    take_quiz(quiz)
    press(quiz, "Start again", "Hand in")
    assert quiz._scene["status"].startswith("Type your name")
    hand_in(quiz, "Ann")
    press(quiz, "Back", "Start again", "Yes, start again")
    send(quiz, {"type": "practise", "rules": "FLIP"})
    take_quiz(quiz)
    assert (quiz.result, "Hand in" in Page(quiz).labels) == (None, False)
    press(quiz, "Back to the quiz")
    take_quiz(quiz)
    assert (quiz.result.name, press(quiz, "Hand in")["ticket"]) == ("", "")
