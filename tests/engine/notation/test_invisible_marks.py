"""Copying leaves invisible marks anywhere. They change nothing, and names and comments keep their own."""

import re

import pytest

import sampan_widget as sw
from sampan_widget.activities.links.code import read_code
from sampan_widget.activities.links.to_activity import code_for
from sampan_widget.engine.letters import INVISIBLE, visible
from sampan_widget.teaching.homework.question_set import Entry, QuestionSet
from tests.helpers.samples import FIXTURES

RECORDS = {
    "real": (FIXTURES / "record-2.txt").read_text(encoding="utf-8"),
    "seed": "record: sampan_widget 1\ngame: hund\nrules: pick_up=2\nplayers: Ann, Bob, Cy\ndealer: Ann\n"
    "seed: 7\npack: practice\nmoves:\n1. 8S [ask]\n",
    "cards": 'record: sampan_widget 1\ngame: hund\nAnn: 9C 7H\n"Cy: Jr": KC 9D\nBob: QC AH\npile: 8S 10C\n'
    "turn: Ann leads\nmoves:\n1. 9C {Hm.}\n  (1. 7H [here] 2. pickup)\n",
}


@pytest.mark.parametrize("saved", [True, False])
@pytest.mark.parametrize("name", RECORDS)
def test_one_mark_anywhere_changes_nothing_that_shows(name, saved):
    text = RECORDS[name] if saved else RECORDS[name].partition("\n")[2]
    clean = str(sw.Game.parse(text))
    for place in range(len(text) + 1):
        game = sw.Game.parse(text[:place] + "\u200e" + text[place:])
        # In a name it may be the name's own, which is then written in quotes or by its seat.
        assert re.sub(r'"|=Bob|=2\b', "", visible(str(game))) == re.sub(r'"|=Bob|=2\b', "", clean), place


@pytest.mark.parametrize("mark", INVISIBLE, ids=ascii)
def test_marks_round_every_word_and_line_change_nothing(mark):
    for text in RECORDS.values():
        marked = re.sub(r'(?m)"[^"\n]*"|\{.*\}|[^\s:,]+|^|$', lambda word: mark + word[0] + mark, text)
        assert sw.Game.parse(marked) == sw.Game.parse(text)


def test_a_mark_does_not_turn_the_pile_into_a_player():
    text = "game: sampan\nAnn: 5C 9D\nBob: 5C KS\npile: KS\nstock: 2C"
    for word in ("pile", "stock"):
        for marked in (f"\u200e{word}", f"{word[:2]}\u00ad{word[2:]}"):
            assert sw.Position.parse(text.replace(word, marked)) == sw.Position.parse(text)


def test_names_and_comments_keep_their_own_marks_among_stray_ones():
    names = ["علی\u200cرضا", "👩\u200d🚀", "\u200fשרה\u200f"]
    for seed in range(3):
        game = sw.Game(sw.deal("hund", names, seed=seed).play("8S"))
        game.comment = "می\u200cخواهم 👩\u200d🚀 \u200f!"
        assert sw.Game.parse(str(game)) == game
        assert sw.Game.parse(re.sub(r"(?m)^|$", "\u200e", str(game))) == game


@pytest.mark.filterwarnings("ignore:This looks like a saved position")
def test_names_that_version_1_0_left_unquoted_keep_their_marks():
    head = "game: hund\n\u200eEd: 9C 7H\nEd: KC\nCy\u200f: QC\npile: 8S\nturn: \u200eEd"
    for text in (head, f"record: sampan_widget 1\n{head}\nmoves:"):
        start = sw.Game.parse(text).start
        assert (start.players, start.to_act) == (("\u200eEd", "Ed", "Cy\u200f"), 0)


def test_a_file_with_marks_opens_as_what_it_is():
    text = re.sub(r"\b", "\u200e", "# walkthrough\n" + RECORDS["cards"])
    assert read_code(code_for(text)).kind == "walkthrough"


def test_one_mark_anywhere_in_a_sets_own_lines_changes_nothing_that_shows():
    text = (FIXTURES / "set-1.txt").read_text(encoding="utf-8")
    for line in re.finditer(r"(?m)^(?:set|title|game|ask|after|question):.*", text):
        for place in range(line.start(), line.end() + 1):
            marked = QuestionSet.parse(text[:place] + "\u200e" + text[place:])
            assert visible(f"{marked}\n") == text, place


def test_a_sets_title_wording_and_names_keep_their_own_marks():
    position = sw.Position.parse("game: sampan\nA\u200esk: 5C 9D\nBob: 5C KS\npile: KS")
    saved = QuestionSet("می\u200cخواهم", [Entry(position, question="👩\u200d🚀 \u200f?")])
    assert QuestionSet.parse(str(saved)) == saved
