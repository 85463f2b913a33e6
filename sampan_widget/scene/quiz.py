"""A quiz: its question with a mark for each rule, and at the end its result."""

from ..engine.rules import Variant
from ..teaching.questions.quiz import Attempt
from ..words.grammar import dotted, sentences
from ..words.remark import fitted
from ..words.rules.rule_card import rules_of_play
from ..words.rules.topics import Topic
from ..words.table.felt import house_rules
from ..words.teaching import quiz as words
from ..words.teaching.handout import run_in
from .packs import match_scene
from .question import question_scene
from .status import set_status
from .types import Note, Scene, Tone

_MARKS: dict[bool | None, Tone] = {True: "good", False: "bad", None: "plain"}


def quiz_scene(quiz: Attempt, *, is_practice: bool = False, news_from: int = 0) -> Scene:
    """The course is told how the rules went from the question `news_from` on."""
    question, standing = quiz.question, quiz.standing
    scene = _result(quiz, is_practice) if quiz.over else question_scene(question)
    marks = [_MARKS[standing.get(topic)] for topic in quiz.asked]
    scene["progress"] = sorted(marks, key=["good", "bad", "plain"].index)  # in rule order, it would be a hint
    news = quiz.standing_since(news_from)
    scene["mastery"] = {rule_name(question.start.variant, topic): mark for topic, mark in news.items()}
    if quiz.over:
        return scene
    number = len(quiz.marks) + 1
    place = words.quiz_subtitle(number, quiz.length)
    scene["subtitle"] = dotted(words.PRACTICE() * is_practice, place, scene["subtitle"])
    if question.solved and quiz.comes_back:
        set_status(
            scene, fitted(sentences(question.reply, words.COMES_BACK())).adding(question.explanation), "good"
        )
    return scene


def rule_name(variant: Variant, topic: Topic) -> str:
    return f"{variant.id} {topic.name}"


def _result(quiz: Attempt, is_practice: bool) -> Scene:
    variant, faces = quiz.question.start.variant, quiz.question.faces
    scene, lines, to_retry = match_scene(variant, faces), rules_of_play(variant, faces), quiz.to_retry
    put_right = [topic for topic in quiz.missed if topic not in to_retry]
    at_once = [topic for topic in quiz.asked if topic not in quiz.missed]
    notes: list[Note] = []
    for heading, topics in ((words.MASTERED(), at_once), (words.PUT_RIGHT(), put_right)):
        if topics:
            notes.append({"text": heading, "heading": True})
            notes.append({"text": "\n".join(f"✓ {lines[topic].title}" for topic in topics), "tone": "good"})
    if to_retry:
        rereads: list[Note] = [
            {
                "text": sentences(run_in(lines[topic].title), lines[topic].gist),
                "rule": rule_name(variant, topic),
            }
            for topic in to_retry
        ]
        notes = [{"text": words.REREAD(), "heading": True}, *rereads, *notes]
    scene.update(
        {
            "subtitle": dotted(words.PRACTICE() * is_practice, words.YOUR_RESULT(), house_rules(variant)),
            "banner": words.quiz_banner(len(quiz.asked) - len(to_retry), len(quiz.asked), len(quiz.topics)),
            "notes": notes,
        }
    )
    verdict = words.quiz_verdict(len(quiz.missed), len(put_right), whole=quiz.asked == quiz.topics)
    set_status(scene, fitted(verdict), "plain" if to_retry else "good")
    return scene
