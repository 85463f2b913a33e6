"""Intents are declared, a failure reaches the table, and the two sides agree on what they send."""

from __future__ import annotations

import re
import subprocess
import sys

import pytest

import sampan_widget as sw
from sampan_widget.activities.homework.opener import OpenerActivity
from sampan_widget.activities.intents import declared_in, intent
from sampan_widget.activities.questions.exercise import ExerciseActivity
from sampan_widget.activities.questions.puzzle import PuzzleActivity
from sampan_widget.activities.questions.quiz import QuizActivity
from sampan_widget.activities.runner import Runner
from sampan_widget.activities.sending import Sending
from sampan_widget.activities.table.overlays.editor import Editor
from sampan_widget.teaching.questions.new_question import question_about
from tests.helpers.driver import Page
from tests.helpers.samples import HUND
from tools import ROOT

FRONTEND = ROOT / "sampan_widget" / "frontend"


def test_a_handler_works_with_annotations_that_are_left_as_text():
    class Counting(ExerciseActivity):
        total = 0

        @intent()
        def add(self, number: int) -> None:
            self.total += number

    runner = Runner(Counting(question_about(HUND)), lambda: None, print)
    for number in (2, "3", None, True, 4):
        runner.receive({"type": "add", "number": number, "stamp": 0})
    assert runner.activity.total == 6


def test_a_handler_that_the_page_could_not_call_is_refused_when_it_is_declared():
    def takes_a_list(self, seats: list[int]) -> None: ...

    with pytest.raises(TypeError, match="takes_a_list"):
        intent()(takes_a_list)


def test_only_a_declared_method_can_be_called_from_the_page():
    table = sw.Table(HUND)
    Page(table).send("play", move="KC")
    assert table.game.moves == ()


def test_the_parts_of_a_table_do_not_share_an_intent():
    names = [name for part in sw.Table(HUND)._activity.parts() for name in declared_in(type(part))]
    assert len(names) == len(set(names)) > 30


def test_each_intent_that_the_page_makes_up_is_declared():
    table = sw.Table(HUND)._activity
    others = Editor, Sending, Runner, QuizActivity, PuzzleActivity, OpenerActivity
    declared = {name for kind in (*map(type, table.parts()), *others) for name in declared_in(kind)}
    scripts = "".join(
        path.read_text(encoding="utf-8")
        for path in FRONTEND.glob("**/*.js")
        if path.parent.name not in ("bundle", "site")
    )
    made_up = set(re.findall(r'\{ type: "(\w+)"', scripts)) - {"button", "submit", "file"}
    assert {"move", "go"} <= made_up <= declared


def test_a_failure_while_drawing_reaches_the_table(monkeypatch):
    page = Page(sw.Table(HUND))
    with monkeypatch.context() as broken:
        broken.setattr(type(page.widget._activity), "draw", lambda _: 1 / 0)
        page.press("KC")
    assert "ZeroDivisionError" in page.status
    assert page.scene["answered"].startswith("page")
    page.send("back")
    assert page.legal == ["7C", "KC"]


def test_an_activity_needs_no_widget_library():
    code = """import sys
from sampan_widget.activities import runner, walkthrough
from sampan_widget.activities.questions import exercise, quiz
from sampan_widget.activities.links import code, to_activity
runner.Runner(to_activity.activity_for(code.Sent("game", "game: hund\\nplayers: 3\\nseed: 1")), print, print)
print(*{"anywidget", "ipywidgets", "traitlets", "IPython"} & set(sys.modules), end="none")"""
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "none"
