"""Hand-ins that the teacher scans, and the course's progress codes, in her grid."""

import json

import pytest

import sampan_widget as sw
from sampan_widget.engine.rules import GAMES
from sampan_widget.teaching.homework.course_progress import read_progress, short_hash, take_progress
from sampan_widget.words.rules.rule_card import rules_of_play
from tests.helpers.driver import Page
from tests.helpers.pupils import HOMEWORK, code_of, hand_in, sit
from tests.helpers.samples import FIXTURES


def progress_code(name, ticks, mastered=(), missed=()):
    parts = [ticks, *("".join(short_hash(rule, 3) for rule in rules) for rules in (mastered, missed))]
    body = "-".join(["SP1", *(part or "9" for part in parts)])
    return f"{name} {body}-{short_hash(body, 3)}"


def scan(page, *texts):
    first = len(page.scene["shelf"]["scans"]["seen"])
    page.send("add_scans", value="\n".join(f"{at} {text}" for at, text in enumerate(texts, first)))


def grid(page):
    rows = page.scene["grid"]["rows"]
    return [(row["name"], *(cell["text"] for cell in row["cells"]), row["total"]) for row in rows]


def test_thirty_scans_give_thirty_rows_and_a_repeat_gives_none():
    quiz, page = sit(sw.Quiz(HOMEWORK)), Page(sw.Results())
    codes = [hand_in(quiz, f"Anna van der Berg {number}") for number in range(30)]
    scan(page, *codes[:20], codes[0])
    for code in (*codes[20:], codes[3]):
        scan(page, code)
    assert sorted(row["name"] for row in page.widget.rows) == sorted(
        code.rpartition(" ")[0] for code in codes
    )
    assert page.scene["said"].startswith("Anna van der Berg 3 is in the grid")
    assert {row["note"] for row in page.widget.rows} == {""}


def test_a_scan_turns_to_its_own_set_and_says_how_to_get_the_cards():
    page = Page(sw.Results())
    page.press(
        "Paste the hand-in codes here",
        "\n".join(hand_in(sit(sw.Quiz("sampan", seed=1)), name) for name in "AB"),
    )
    scan(page, code_of("Mia"))
    assert [row[0] for row in grid(page)] == ["Mia"]
    assert "paste the set’s link" in page.scene["said"]
    page.send("know_set", value=HOMEWORK)
    scan(page, code_of("Leo"))
    assert page.scene["said"] == "Leo is in the grid on this device."
    page.press("Hide names")
    assert "Leo" not in json.dumps({**page.scene, "kept": None})


def test_what_was_cleared_is_forgotten_and_does_not_come_back():
    page, line = Page(sw.Results()), f"a1 {code_of('Mia')}"
    page.send("add_scans", value=line)
    page.press("Clear")
    page.press("Yes, clear them")
    page.widget._runner.restore(page.widget._activity.keep())
    page.send("add_scans", value=line)
    assert (grid(page), page.scene["shelf"]["scans"]["cleared"]) == ([], ["a1"])


@pytest.mark.parametrize("text", ["", "hello", "Ann SQ1-BQHT-Y8VR-AAAA", "Ann SP1-KZIJ-9-JAP-AAA"])
def test_a_scan_with_no_sound_code_says_so(text):
    page = Page(sw.Results())
    scan(page, text)
    assert (grid(page), page.scene["shelf"]["scans"]["seen"]) == ([], ["0"])
    assert "Scan it again" in page.scene["said"]


def test_progress_codes_merge_by_pupil_and_keep_namesakes_apart():
    page = Page(sw.Results())
    scan(
        page,
        progress_code("Ann", "AAAABBBB", ["hund MATCH", "hund PICK_UP"]),
        progress_code("Ann", "AAAA", ["hund MATCH"], ["hund PICK_UP"]),
        progress_code("Ann", "CCCC", ["sampan FLIP"]),
        progress_code("Ann", "DDDD", [], ["hund MATCH"]),
    )
    page.press("Paste the hand-in codes here", f"[18:02] Mum: {progress_code('Zoë B.', 'AAAA')} thanks")
    page.widget._runner.restore(page.widget._activity.keep())
    assert grid(page) == [
        ("Ann (1)", "✓1", "✓2", "3 steps"),
        ("Ann (2)", "·", "✗1", "1 step"),
        ("Zoë B.", "·", "·", "1 step"),
    ]
    assert page.status == "Match the suit (Hund): missed by 1 pupil."
    page.press("Hide names")
    page.press("Download CSV")
    assert "Pupil 3" in page.replies[-1]["text"] and "Ann" not in page.replies[-1]["text"]
    assert page.widget.rows[0]["hund mastered"] == 2


def test_a_released_progress_code_is_read_and_no_two_rules_share_a_key():
    released = json.loads((FIXTURES / "progress-1.json").read_text(encoding="utf-8"))["code"]
    code = read_progress(f"Ann {released}")
    assert (code.ticks, list(code.rules.values())) == ({"KZIJ"}, [False])
    rules = [f"{name} {topic.name}" for name, game in GAMES.items() for topic in rules_of_play(game())]
    assert len({short_hash(rule, 3) for rule in rules}) == len(rules)


@pytest.mark.parametrize("between", [" ", "：", ": ", "，", "\u3000"])
def test_a_progress_code_follows_a_name_as_it_is_typed_in_chinese(between):
    (code,), _ = take_progress(f"王小明{between}SP1-X4YB-MOJ-9-HZZ")
    assert code.name == "王小明"
