"""A quiz: its question with a row of dots, and at the end its result."""

from ..teaching.quiz import Round
from ..words import lessons as words
from ..words.rule_card import rules_of_play
from .controls import STEP_KEYS, button
from .question import question_scene
from .types import Note, Scene, Tone


def quiz_scene(quiz: Round, seed: int) -> Scene:
    scene, question = question_scene(quiz.question), quiz.question
    marks = [*quiz.marks, *([not question.helped] if question.solved and not quiz.over else [])]
    dots: list[Tone] = ["good" if mark else "bad" for mark in marks]
    scene["progress"] = dots + ["plain"] * (quiz.length - len(dots))
    if quiz.over:
        return _result(scene, quiz, seed)
    number = len(quiz.marks) + 1
    scene["subtitle"] = words.dotted(words.quiz_subtitle(number, quiz.length, seed), scene["subtitle"])
    scene["controls"].append(button(words.NEW_QUIZ, "restart", icon="deal"))
    if question.solved:
        last = number == quiz.length and not quiz.comes_back
        label = words.SEE_RESULT if last else words.NEXT_QUESTION
        scene["actions"] = [button(label, "next", primary=True, key=STEP_KEYS)]
        if quiz.comes_back:
            scene["status"] += f" {words.COMES_BACK}"
    return scene


def _result(scene: Scene, quiz: Round, seed: int) -> Scene:
    lines, mastered = rules_of_play(quiz.question.start.variant, scene["pack"]), quiz.mastered
    missed = [lines[topic] for topic in quiz.topics if topic not in mastered]
    notes: list[Note] = []
    if missed:
        notes.append({"text": words.REREAD, "heading": True})
        notes += [{"text": f"{line.title}. {line}", "tone": "bad"} for line in missed]
    if mastered:
        notes.append({"text": words.MASTERED, "heading": True})
        notes.append({"text": words.dotted(*(lines[topic].title for topic in mastered)), "tone": "good"})
    scene.update(
        {
            "subtitle": words.dotted(words.quiz_result(seed), scene["subtitle"]),
            "question": "",
            "said": "",
            "banner": words.quiz_banner(len(mastered), len(quiz.topics)),
            "status": words.quiz_verdict(len(missed)),
            "tone": "plain" if missed else "good",
            "notes": notes,
            "controls": [button(words.NEW_QUIZ, "restart", icon="deal", primary=True)],
        }
    )
    return scene
