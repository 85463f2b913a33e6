"""Pupils who sit a quiz by pressing what it offers, and hand in."""

import tomllib

import sampan_widget as sw
from tests.helpers.driver import Page
from tests.helpers.learner import press, solve
from tests.helpers.samples import CASES, FIXTURES

HOMEWORK = (FIXTURES / "set-1.txt").read_text(encoding="utf-8")
CHAT = (FIXTURES / "hand-ins-1.txt").read_text(encoding="utf-8")
HOMEWORK_CASES = tomllib.loads((CASES / "homework.toml").read_text(encoding="utf-8"))


def sit(quiz, slips=None):
    """`slips` has, by a question's number, what is pressed before it is answered rightly."""
    while quiz.result is None:
        press(quiz, *(slips or {}).get(len(quiz._activity.attempt.marks) + 1, ()))
        solve(quiz)
        press(quiz, quiz._scene["actions"][0]["label"])
    return quiz


def hand_in(quiz, name):
    page = Page(quiz)
    if "Hand in" in page.labels:
        page.press("Hand in")
    if "Change the name" in page.labels:
        page.press("Change the name")
    page.press("Your name", name)
    return quiz.result.code


def code_of(name, slips=None, questions=HOMEWORK):
    return hand_in(sit(sw.Quiz(questions), slips), name)
