"""Hand-in codes come through a chat, slips in them are caught, and the grid tells the truth."""

import csv
import io
import json
import pickle
from base64 import b64encode
from random import Random

import pytest

import sampan_widget as sw
from sampan_widget.activities.links.code import Sent, write_code
from sampan_widget.engine.errors import LearnerError
from sampan_widget.engine.rules import Rule
from sampan_widget.teaching.homework import hand_in as codes
from sampan_widget.teaching.homework.hand_in import ALPHABET, HandIn, Source
from sampan_widget.teaching.homework.marks import Mark, made_again
from sampan_widget.teaching.homework.paste_scanner import Unread, find_codes
from sampan_widget.words.rules.topics import Point
from tests.helpers.driver import Page
from tests.helpers.learner import press, right_answer, wrong_answers
from tests.helpers.pupils import CHAT, HOMEWORK, HOMEWORK_CASES, code_of, hand_in, sit
from tests.helpers.samples import PUZZLE

ANN, BOB, ZOE, *_, DI = FOUND = find_codes(CHAT)
PASTE = "Paste the hand-in codes here"


def grid(page):
    return {row["name"]: "".join(cell["text"] for cell in row["cells"]) for row in page.scene["grid"]["rows"]}


def test_a_chat_from_version_1_gives_the_grid_and_says_what_is_odd():
    page = Page(sw.Results(CHAT))
    assert grid(page) == {
        "Ann": "✓✓✗",
        "Bob Lee": "✗✓✗",
        "Sam (1)": "✓✓✓",
        "Sam (2)": "✓✗✓",
        "Zoë O’Neil": "✓?✗",
    }
    assert page.status == "Teach again: No match. 3 of 5 answers missed it."
    notes = "\n".join(page.notes)
    assert "The code from Tom is mistyped" in notes
    assert "Di handed in another set: Hund quiz, seed 4." in notes
    assert "Ann handed in the same code twice" in notes
    assert "Sam (2) shares a name" in notes
    row = page.widget.rows[1]
    assert (row["name"], row["right"], row["Q1 Match the suit"], row["Q2 First out wins"]) == (
        "Bob Lee",
        1,
        False,
        True,
    )


def test_every_rule_and_game_has_a_place_in_a_code():
    assert {topic.name for topic in (*Rule, *Point)} < set(codes._RULES)
    assert set(codes.GAMES) < set(codes._GAMES)


def test_any_hand_in_comes_back_from_its_code():
    rng = Random(1)
    for _ in range(150):
        seed = rng.choice([None, None, 0, 1, -7, 999_999, 10**99])
        games = codes._GAMES if seed is None else [rng.choice(codes._GAMES)]
        slips = [tuple(rng.choices(range(30), k=rng.randrange(4))) for _ in range(rng.choice([1, 3, 40]))]
        marks = [
            Mark(rng.choice(games), rng.choice(codes._RULES), not slip and rng.random() < 0.7, slip)
            for slip in slips
        ]
        source = Source(rng.choice([0, 1024]), seed, "" if seed is None else games[0])
        name = rng.choice(
            ["", "Ann B.", "李明", "مريم", "किरण", "Anne-Marie d’Arc", "7", "Sq1", "Anna-Lena-Rosa-Jo"]
        )
        sent = HandIn(source, tuple(marks), rng.randrange(3), rng.randrange(1024), name)
        assert [(each, each.name) for each in find_codes(f"Hello: {sent.code} bye")] == [(sent, name)]


@pytest.mark.parametrize(
    "paste",
    [
        str.lower,
        lambda code: code.replace("-", " "),
        lambda code: code.replace("-", ""),
        lambda code: code.replace("-", "–").replace(" ", "\xa0"),
        lambda code: code.replace("0", "O").replace("1", "l"),
        lambda code: "> > " + code.replace("-", "-\r\n> > ").replace(" ", "\r\n> > ", 1),
        lambda code: f'14/09/2026 18:02,bob@example.org,"{code}",7B',
        lambda code: "Bob\t" + code.replace(" SQ", "\tSQ"),
        lambda code: f"\u200e*{code}*\u200f.",
        lambda code: f"Name;Code\r\n{code.replace(' SQ', ';SQ')}\r\n".encode("utf-16"),
        lambda code: "".join(chr(ord(letter) + 0xFEE0) if letter != " " else "\u3000" for letter in code),
    ],
    ids=range(11),
)
def test_a_code_is_found_however_it_was_typed_or_wrapped(paste):
    results = sw.Results(paste(BOB.code))
    assert (results._activity._inbox.codes, results._activity._inbox.unread) == ([BOB], [])
    assert results.rows[0]["name"].lower() == "bob lee"


def test_every_slip_of_one_letter_is_caught_and_named():
    name, code = BOB.code.rsplit(" ", 1)
    for place in (place for place in range(4, len(code)) if code[place] != "-"):
        slips = [code[:place] + letter + code[place + 1 :] for letter in [*ALPHABET, "U", "", "?"]]
        swapped = code[:place] + code[place : place + 2][::-1] + code[place + 2 :]
        for slip in {*slips, swapped, code[:place]}:
            if slip.replace("-", "") != code.replace("-", ""):
                assert [(type(each), each.name) for each in find_codes(f"Mum: {name} {slip}")] == [
                    (Unread, name)
                ]


def test_a_code_under_another_name_or_from_a_later_release_does_not_count():
    page = Page(
        sw.Results(
            f"{ANN.code.replace('Ann', 'Eve')}\n{BOB.code.replace('SQ1', 'SQ2').replace('-', '-7', 1)}"
        )
    )
    assert page.widget.rows == []
    assert "Eve is mistyped, cut short or has the wrong name" in page.notes[1]
    assert "Bob Lee is from a later release" in page.notes[2]


def test_what_only_looks_like_a_code_is_passed_over():
    link = write_code(Sent("set", HOMEWORK))
    assert (
        find_codes(f"0161-4960-0000-12 550e8400-e29b-41d4-a716-446655440000 one-more-time-now SW1 1AA {link}")
        == []
    )


def test_a_damaged_paste_never_gives_marks_that_nobody_earned():
    rng, text = Random(2), CHAT + HOMEWORK
    for _ in range(25):
        damaged = text
        for place in rng.sample(range(len(text)), 4):
            bit = rng.choice(["", "\n", "-", "SQ1-", "\ud800", "é", "---\n", "game: hund\n", "Z" * 50, "ſ"])
            damaged = damaged[:place] + bit + damaged[place + rng.randrange(5) :]
        results = sw.Results(damaged)._activity
        assert set(results._inbox.codes) <= set(FOUND)
        assert results.restored(json.loads(json.dumps(results.keep()))).draw() == results.draw()


@pytest.mark.parametrize(
    ("text", "cause"),
    [("x " * 500_001, "too long"), ("codes.txt", "file")],
    ids=range(2),
)
def test_what_is_too_much_is_refused(text, cause):
    with pytest.raises(LearnerError, match=cause):
        sw.Results(text)


def test_a_chat_that_has_grown_can_be_pasted_again():
    page = Page(sw.Results())
    page.press(PASTE, "See you tomorrow")
    assert page.scene["refused"]
    page.press(PASTE, BOB.code)
    page.press("Open a file", b64encode(f"{BOB.code}\n{ZOE.code}".encode("cp1252")).decode())
    assert page.scene["said"] == "1 code added. 1 code was here already."
    assert [(row["name"], row["note"]) for row in page.widget.rows] == [("Bob Lee", ""), ("Zoë O’Neil", "")]


def test_of_two_tries_the_earlier_counts():
    quiz = sw.Quiz(HOMEWORK)
    first = hand_in(sit(quiz, {3: ["7D"]}), "Ann")
    press(quiz, "Start again", "Yes, start again")
    second = hand_in(sit(quiz), "ann")
    (both,), (alone,) = sw.Results(f"{second}\n{first}").rows, sw.Results(second).rows
    assert (both["right"], alone["right"]) == (2, 3)
    assert "2 different tries" in both["note"]
    assert "try 2" in alone["note"]


@pytest.mark.parametrize(
    "given",
    [
        HOMEWORK,
        f"> {HOMEWORK.replace(chr(10), chr(10) + '> ')}\nBest wishes\nMs Roe: 7B",
        write_code(Sent("set", HOMEWORK)),
    ],
    ids=["text", "mail", "link"],
)
def test_the_commonest_wrong_answer_is_shown_once_the_set_is_known(given):
    page = Page(sw.Results(CHAT))
    page.press("Commonest mistake")
    assert "paste the set" in page.status
    page.press(PASTE, f"{given}\n{CHAT}")
    page.press("Commonest mistake")
    assert (page.scene["said"], page.legal) == ("2 of 5 pupils chose 7♦.", [])
    page.press("Show why")
    assert page.status.endswith("The answer: pick up.")
    page.press("Next mistake")
    assert page.scene["said"] == "1 of 5 pupils chose only 7♣."


def test_a_games_quiz_needs_no_set_even_with_house_rules_and_other_seeds():
    page = Page(sw.Results(DI.code))
    page.press("Commonest mistake")
    assert page.scene["said"].startswith("1 of 1 pupil chose")
    assert "✗✓" in grid(Page(sw.Results(DI.code)))["Di"]
    quizzes = [sw.Quiz("sampan", seed=seed, rules={"empty_stock": "fewest"}) for seed in (1, 2, 3)]
    page = Page(
        sw.Results("\n".join(hand_in(sit(each, {1: wrong_answers(each)[0]}), "A") for each in quizzes))
    )
    assert page.scene["subtitle"].startswith("Sampan quiz, any seed, house rules")
    page.press("Commonest mistake")
    assert page.scene["seats"]


def test_a_wrong_answer_late_in_a_turn_or_a_win_can_be_made_again():
    depths = set()
    for cell in [(PUZZLE, "win"), ("game: goock\nA: 9H 7C KD\nB: 7D\nC: QC\npile: 8S 9C\nturn: A", "turn")]:
        exercise = sw.Exercise(*cell)
        while not exercise.solved:
            before = exercise._activity.keep()
            for wrong in wrong_answers(exercise):
                reply, question = press(exercise, *wrong)["status"], exercise._activity.question
                again = made_again(question, question.slip)
                assert (list(again.moves), again.reply.text) == (wrong, reply)
                depths.add(len(question.slip))
                exercise._runner.restore(before)
            press(exercise, *right_answer(exercise._activity.question))
    assert max(depths) > 2


def test_questions_on_one_rule_are_counted_together():
    twice = HOMEWORK + "---" + HOMEWORK.split("---")[3].replace("7H", "KH")
    page = Page(sw.Results(code_of("Ann", {3: ["7D"]}, twice)))
    page.press("By rule")
    assert (grid(page), page.status) == ({"Ann": "✓✓1/2"}, "Teach again: No match. 1 of 2 answers missed it.")


def test_hidden_names_are_nowhere_on_the_screen_or_in_the_file():
    page = Page(sw.Results(CHAT))
    page.press("Hide names")
    page.press("Download CSV")
    shown = json.dumps([page.widget._activity.draw(), page.replies], ensure_ascii=False)
    assert [name for name in ("Ann", "Bob", "Zoë", "Sam", "Tom", "Di ") if name in shown] == []
    assert list(grid(page)) == [f"Pupil {number}" for number in range(1, 6)]


def test_the_csv_opens_in_a_spreadsheet_and_holds_no_formula():
    page = Page(sw.Results(f"=cmd|' /C calc'!{ZOE.code}\n" + HOMEWORK.replace("Tuesday's", '=1+1;=2,"3"')))
    page.press("Download CSV")
    text = page.replies[-1]["text"]
    assert text.startswith("\ufeffname,right,asked,Q1 Match the suit,")
    assert list(csv.reader(io.StringIO(text)))[1] == [
        "Zoë O’Neil",
        "1",
        "3",
        "1",
        "0",
        "0",
        '\'=1+1,=2,"3" homework',
        "",
    ]


def test_clearing_asks_first_and_the_chat_itself_is_never_kept():
    page = Page(sw.Results(CHAT))
    assert "7700" not in json.dumps(page.widget._activity.keep())
    assert pickle.loads(pickle.dumps(page.widget._activity)).draw() == page.widget._activity.draw()
    page.press("Clear")
    assert len(page.widget.rows) == 5
    page.press("Yes, clear them")
    assert (page.widget.rows, page.notes) == ([], [])


@pytest.mark.parametrize(
    "names", [("अमित", "अमिता"), ("Thu", "Thư"), ("Hà", "Hạ"), ("カイ", "ガイ"), ("มานะ", "มานี")]
)
def test_names_that_differ_in_a_vowel_sign_are_two_pupils(names):
    quiz = sw.Quiz(HOMEWORK)
    first = hand_in(sit(quiz, {3: ["7D"]}), names[0])
    press(quiz, "Start again", "Yes, start again")
    rows = sw.Results(f"{first}\n{hand_in(sit(quiz), names[1])}").rows
    assert {row["name"]: row["right"] for row in rows} == {names[0]: 2, names[1]: 3}


def test_released_codes_of_two_such_pupils_are_two_rows():
    for text in HOMEWORK_CASES["two_pupils"]:
        rows = sw.Results(HOMEWORK_CASES["before"] + text).rows
        assert {row["name"] for row in rows} == {"Bob Lee", *text.split()[::2]}


def test_one_code_typed_again_without_its_accents_is_one_pupil():
    (row,) = sw.Results(f"{ZOE.signed('zoe oneil').code}\n{ZOE.code}").rows
    assert (row["name"], row["note"]) == ("Zoë O’Neil", "handed in the same code twice (counted once)")


def test_the_names_of_every_script_come_through_as_they_were_typed():
    quiz = sit(sw.Quiz(HOMEWORK))
    for name in (
        *(
            "ジョン・スミス",
            "ｼﾞｮﾝ･ｽﾐｽ",
            "ジャン＝ポール",
            "阿依古丽·买买提",
            "買買提‧艾力",
            "Gal·la",
            "བསྟན་འཛིན་",
        ),
        *("አበበ፡ቢቂላ", "בן־ציון", "ג׳ורג׳", "علی\u200cرضا", "ශ්\u200dරියා", "O‘Neil", "D´Arcy", "Oʻtkir"),
        *("Ka‘iulani", "Niccolo'", "Anne–Marie", "Anne\u2011Marie"),
    ):
        assert [row["name"] for row in sw.Results(f"[18:02] Mum: {hand_in(quiz, name)}").rows] == [name]
    assert hand_in(quiz, "\u200fمريم\u200e").startswith("مريم SQ1")
    assert hand_in(quiz, "‘Iolani").startswith("‘Iolani SQ1")
