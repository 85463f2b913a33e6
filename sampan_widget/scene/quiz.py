"""A quiz: its question with a row of dots, and at the end its result."""

from ..teaching.quiz import Attempt
from ..words import quiz as words
from ..words.felt import house_rules
from ..words.grammar import dotted
from ..words.rule_card import rules_of_play
from .packs import match_scene
from .question import question_scene
from .types import Note, Scene, Tone


def quiz_scene(quiz: Attempt, seed: int) -> Scene:
    question = quiz.question
    scene = _result(quiz, seed) if quiz.over else question_scene(question)
    marks = [*quiz.marks, *([not question.helped] if question.solved and not quiz.over else [])]
    dots: list[Tone] = ["good" if mark else "bad" for mark in marks]
    scene["progress"] = dots + ["plain"] * (quiz.length - len(dots))
    if quiz.over:
        return scene
    number = len(quiz.marks) + 1
    scene["subtitle"] = dotted(words.quiz_subtitle(number, quiz.length, seed), scene["subtitle"])
    if question.solved and quiz.comes_back:
        scene["status"] += f" {words.COMES_BACK}"
    return scene


def _result(quiz: Attempt, seed: int) -> Scene:
    variant, faces = quiz.question.start.variant, quiz.question.faces
    scene, lines, mastered = match_scene(variant, faces), rules_of_play(variant, faces), quiz.mastered
    missed = [lines[topic] for topic in quiz.topics if topic not in mastered]
    notes: list[Note] = []
    if missed:
        notes.append({"text": words.REREAD, "heading": True})
        notes += [{"text": f"{line.title}. {line}", "tone": "bad"} for line in missed]
    put_right = [topic for topic in mastered if topic in quiz.missed]
    at_once = [topic for topic in mastered if topic not in put_right]
    for heading, topics in ((words.PUT_RIGHT, put_right), (words.MASTERED, at_once)):
        notes += [{"text": heading, "heading": True}] if topics else []
        notes += [{"text": f"✓ {lines[topic].title}", "tone": "good"} for topic in topics]
    scene.update(
        {
            "subtitle": dotted(words.quiz_result(seed), house_rules(variant)),
            "banner": words.quiz_banner(len(mastered), len(quiz.topics)),
            "status": words.quiz_verdict(len(quiz.missed), len(put_right)),
            "tone": "plain" if missed else "good",
            "notes": notes,
        }
    )
    return scene
