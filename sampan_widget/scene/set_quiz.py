"""A question set: its question with a mark for each, and at the end its result."""

from ..teaching.homework.quiz_result import rule_text
from ..teaching.homework.set_attempt import SetAttempt
from ..words.grammar import dotted
from ..words.teaching import hand_in as words
from ..words.teaching.question_set import UNTITLED
from .packs import laid_out
from .question import question_scene
from .types import Scene


def set_scene(attempt: SetAttempt, title: str) -> Scene:
    question, marks = attempt.question, attempt.marks
    if attempt.over:
        scene = laid_out(question.start.variant, [], question.faces)
        scene.update({"title": title or UNTITLED(), "banner": words.set_banner(sum(marks), len(marks))})
        scene["notes"] = [{"text": words.FIRST_TRY(), "heading": True}]
        for number, mark in enumerate(attempt.marked(), 1):
            line = words.question_line(number, rule_text(mark.game, mark.rule), mark.right)
            scene["notes"].append({"text": line, "tone": "good" if mark.right else "plain"})
    else:
        scene = question_scene(question)
        place = words.set_subtitle(len(marks) + 1, attempt.length)
        scene["subtitle"] = dotted(title, place, scene["subtitle"])
        marks = [*marks, not question.helped] if question.solved else marks
    scene["progress"] = ["good" if mark else "bad" for mark in marks]
    scene["progress"] += ["plain" for _ in range(len(marks), attempt.length)]
    scene["solved"] = attempt.over
    return scene
