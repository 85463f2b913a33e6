"""A question set is read as people save and paste it, asked in order, and judged from Python."""

import textwrap
from random import Random

import pytest

import sampan_widget as sw
from sampan_widget.engine.errors import LearnerError
from sampan_widget.teaching.homework.question_set import Entry, QuestionSet
from tests.helpers.driver import Page
from tests.helpers.learner import press, solve
from tests.helpers.pupils import HOMEWORK, hand_in, sit
from tests.helpers.samples import PUZZLE

SET = QuestionSet.parse(HOMEWORK)
CLUBS, TWINS, NO_MATCH = (entry.position for entry in SET.entries)


def test_version_1_is_read_and_written_the_same():
    assert [(entry.ask, entry.after) for entry in SET.entries] == [
        ("legal", ()),
        ("who", ("KS", "5C")),
        ("turn", ()),
    ]
    assert (SET.title, SET.entries[0].question) == ("Tuesday's homework", "Cy has led a club. What now?")
    assert f"{SET}\n" == HOMEWORK


@pytest.mark.parametrize(
    "text",
    [
        HOMEWORK.replace("\n", "\r\n").encode("utf-16"),
        HOMEWORK.encode("utf-8-sig"),
        HOMEWORK.replace("\n", "\n\n"),
        HOMEWORK.replace("---", "—"),
        HOMEWORK.replace("---", "  ------ ") + "---\n",
        HOMEWORK.replace("set: 1\n", ""),
        HOMEWORK.replace("---\n", "", 1),
        HOMEWORK.replace("ask: who", "Ask:  WHO"),
        HOMEWORK.replace("a club. ", "a club.\n"),
        "> " + HOMEWORK.replace("\n", "\n> "),
        f"Dear class,\n\n```\n{HOMEWORK}```",
    ],
    ids=range(11),
)
def test_the_ordinary_ways_of_saving_and_pasting_give_the_same_set(text):
    assert QuestionSet.parse(text) == SET


def test_keywords_may_be_names_and_wording_may_hold_anything():
    position = sw.Position.parse('game: sampan\nAsk: 5C 9D\nAfter: 5C KS\nSet: 9D\n"Title": 2C\npile: KS')
    odd = QuestionSet("#1: game: hund", [Entry(position, question='--- Is "5C" #1?\nask: who')])
    assert QuestionSet.parse(str(odd)) == odd


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("set: 1", "set: 2", "line 1: This set is in format “2”"),
        ("ask: who", "ask: why", "line 16"),
        ("7D 7H", "7D 7X", "line 20"),
        ("KS 5C\n---", "KS 5C", "line 18: A position began on line 12"),
        ("after: KS 5C", "after: 9D", "Question 2 does not work"),
        ("game: sampan\n", "", "line 12"),
        ("What now?", "?" * 500, "line 10: The question is too long"),
        ("ask: turn", "---\ngame: sampan\nA: 5C\nB: 5C\n" * 40, "at most 40"),
        (HOMEWORK, "set: 1\ntitle: Soon", "no questions"),
    ],
    ids=range(9),
)
def test_a_fault_is_named_by_its_place_in_the_whole_set(old, new, cause):
    with pytest.raises(LearnerError, match=cause):
        sw.Quiz(HOMEWORK.replace(old, new))


@pytest.mark.parametrize(
    "line",
    [
        *("rules: empty_stock=fewest", "House rules: empty_stock=fewest", "empty_stock=fewest", "ask: who"),
        *("Ask who", "aks: turn", "after: KS 5C", "question: Who is next?", "turn: Bob", "pack: german"),
    ],
)
def test_a_line_in_the_head_that_would_have_no_effect_is_refused(line):
    with pytest.raises(LearnerError, match=r"line 3: .* stands above the first position"):
        QuestionSet.parse(HOMEWORK.replace("homework\n", f"homework\n{line}\n"))


@pytest.mark.parametrize("head", ["set: 1\ntitle: X", "set: 1", "title: X"])
@pytest.mark.parametrize("line", ["ask: turn", "rules: pick_up=2", "question: What now?"])
def test_with_no_divider_under_the_head_a_setting_could_be_for_one_position_or_all(head, line):
    one = f"{head}\n{line}\n\n{CLUBS}"
    assert QuestionSet.parse(one).entries == QuestionSet.parse(f"{CLUBS}\n{line}").entries
    with pytest.raises(LearnerError, match="for the first position or for all"):
        QuestionSet.parse(f"{one}\n---\n{NO_MATCH}")
    assert len(QuestionSet.parse(f"{head}\n---\n{line}\n{CLUBS}\n---\n{NO_MATCH}").entries) == 2


def test_above_the_head_a_setting_is_refused_and_a_mails_own_words_are_not():
    assert QuestionSet.parse(f"Subject: Cards\nRules: no help from Dad\n{HOMEWORK}") == SET
    with pytest.raises(LearnerError, match="line 1"):
        QuestionSet.parse(f"ask: who\n{HOMEWORK}")


def test_a_slip_in_ask_is_not_taken_for_a_positions_title():
    with pytest.raises(LearnerError, match=r"line 12: .*ask: who"):
        QuestionSet.parse(HOMEWORK.replace("ask: who\n", "").replace("game: sampan", "ask who\ngame: sampan"))


def test_a_file_of_one_position_with_ask_opens_as_a_question():
    assert sw.Opener(f"ask: turn\n{CLUBS}")._activity.opened.question_set.entries[0].ask == "turn"


@pytest.mark.parametrize(
    ("question", "note"),
    [
        ("What now?", "Answer is 7C."),
        ("What now?", "They should find both clubs."),
        ("What now", "Both clubs will do."),
        ("What now", "answer is the seven"),
        ("Look hard at the top card of the pile, and then say what now?", "Answer is 7C."),
        ("Look hard at the top card, and\nthen say what now?", "The answer is a club."),
        ("Which cards can Ann play on the nine of clubs?", "It is 7C."),
        ("Which cards can Ann play on the nine of clubs?", "Both clubs."),
        ("Which cards can Ann play on the nine of clubs?\u200e", "The seven and the king."),
        ("Look\nhard at the pile. Which cards can Ann play on the nine of clubs?", "Both clubs."),
        ("What now?", "Is it 7C?"),
    ],
)
def test_a_note_under_a_question_is_not_shown_to_pupils(question, note):
    with pytest.raises(LearnerError, match="Should pupils see"):
        QuestionSet.parse(HOMEWORK.replace("What now?", f"{question}\n{note}"))
    assert QuestionSet.parse(HOMEWORK.replace("What now?", f"{question}\n# {note}")).entries[0].question


def test_a_saved_set_opens_whole_however_mail_has_wrapped_it():
    wording = (
        "Cy has led a club, and it is now your turn to play. Look at every card in your hand."
        " Answer with care, because the last card out of your hand decides the game."
        " Tell Bob what the answer is. Good luck!"
    )
    title = "Tuesday's homework for class 7B, on matching the suit and on when to pick up"
    saved = QuestionSet(title, [Entry(CLUBS, question=wording), *SET.entries])
    for width in range(60, 81):
        lines = (part for line in str(saved).split("\n") for part in textwrap.wrap(line, width))
        assert QuestionSet.parse("> " + "\n> ".join(lines)) == saved
    colon = (
        "question: Cy has led a club, and it is now your turn, so think about\nthis one thing: what matches?"
    )
    assert QuestionSet.parse(f"{CLUBS}\n{colon}").entries[0].question.endswith("thing: what matches?")
    told = QuestionSet("", [Entry(CLUBS, question="What now? Answer is 7C. Why?")])
    assert QuestionSet.parse(str(told)) == told


def test_a_damaged_set_is_refused_in_words_or_can_be_written_again():
    rng, read = Random(1), 0
    bits = [
        "",
        "\n",
        "---",
        ":",
        "ask:",
        "question: ",
        "title:",
        "#",
        '"',
        ">",
        "\0",
        "\ud800",
        "moves:",
        "—",
    ]
    for _ in range(120):
        place = rng.randrange(len(HOMEWORK))
        try:
            found = QuestionSet.parse(
                HOMEWORK[:place] + rng.choice(bits) + HOMEWORK[place + rng.randrange(9) :]
            )
        except LearnerError:
            continue
        read += 1
        assert QuestionSet.parse(str(found)) == found
    assert 10 < read < 110


def test_a_set_is_asked_in_order_and_its_result_can_be_observed():
    quiz, seen = sw.Quiz(HOMEWORK), []
    quiz.observe(lambda change: seen.append(change["new"] and change["new"].name), "result")
    assert quiz._scene["question"].startswith("Cy has led a club. What now? Choose every allowed move.")
    assert hand_in(sit(quiz, {2: ["Hint"], 3: ["7D"]}), " Ann  Lee ").startswith("Ann Lee SQ1-")
    assert [(row["rule"], row["right"], row["answer"]) for row in quiz.result.rows] == [
        ("Match the suit", True, "right"),
        ("First out wins", False, "hint"),
        ("No match", False, "wrong"),
    ]
    assert "hand it in first" in press(quiz, "Start again")["status"]
    press(quiz, "Yes, start again")
    assert seen == ["", "Ann Lee", None]


@pytest.mark.parametrize("name", ["", "=1+1", "-Ann", "Ann;@x", "A" * 31, "<b>"])
def test_a_name_that_would_not_come_through_is_refused(name):
    page = Page(sit(sw.Quiz(HOMEWORK)))
    page.press("Your name", name)
    assert (page.scene["refused"], page.scene["ticket"]) == (True, "")


def test_a_lessons_quiz_asks_for_no_name_and_practice_leaves_its_code_alone():
    quiz = sit(sw.Quiz("sampan", seed=1), {number: ["Hint"] for number in range(2, 9)})
    assert "ticket" not in quiz._scene
    code = hand_in(quiz, "Ann")
    press(quiz, press(quiz, "Back")["actions"][0]["label"])
    assert quiz.result is None
    assert hand_in(sit(quiz), "Ann") == code


def test_solved_can_be_observed():
    exercise, seen = sw.Exercise(CLUBS, question="Your go!"), []
    exercise.observe(lambda change: seen.append(change["new"]), "solved")
    solve(exercise)
    assert press(exercise, "Start again")["question"].startswith("Your go! ")
    assert seen == [True, False]


@pytest.mark.parametrize(
    ("cell", "right", "wrong"),
    [
        ((CLUBS,), ["KC 7C", ["7c", "K♣"], "7C, KC"], ["7C", "7C KC 7H", "", None, 7, "KX", [None]]),
        ((NO_MATCH, "turn"), ["pickup", ["pick up"]], ["7D", [], "pickup 7D"]),
        ((CLUBS, "turn"), ["7C 7H", ["KC", "7C"]], ["7C", "7C KC 7H", "7H 7C"]),
        ((CLUBS, "who", "7C 7H"), ["Bob", " bob"], ["Ann", None, "nobody", "Zed", 1]),
        ((TWINS, "who", "KS 5C"), [None, "nobody"], ["Ann", ""]),
    ],
)
def test_check_judges_an_answer_and_changes_nothing(cell, right, wrong):
    exercise = sw.Exercise(*cell)
    before = exercise._activity.keep()
    assert [exercise.check(answer) for answer in right + wrong] == [True] * len(right) + [False] * len(wrong)
    assert exercise._activity.keep() == before


def test_check_judges_the_first_move_of_a_win_even_when_it_is_solved():
    exercise = sw.Exercise(PUZZLE, "win")
    solve(exercise)
    assert [exercise.check(move) for move in ("JH", "QD", "JH QD")] == [True, False, False]
    later = sw.Exercise(PUZZLE, "win", after="JH")
    assert [later.check(move) for move in ("QS", "7H")] == [True, False]
