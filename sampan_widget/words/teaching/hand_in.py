"""What a pupil reads at the end of a set, and when handing in."""

from ..grammar import capital, counted
from ..language import Text
from ..rules.topics import RuleText

BY_FORCE = Text("BY_FORCE")
"""Stands for the rule of a question in which a win is to be found."""

HAND_IN, BACK = Text("Hand in"), Text("Back to my result")
YOUR_NAME, GET_CODE, CHANGE_NAME, COPY = (
    Text("Your name"),
    Text("Get my code"),
    Text("Change the name"),
    Text("Copy"),
)
ASK_NAME = Text("Type your name to get a code. Your teacher gets nothing until you show it.")
GIVE_CODE = Text("Show this to your teacher, or copy it and send it.")
OF_THE_WHOLE_QUIZ = Text("The code is for the last time that you did the whole quiz.")
NO_NAME_YET = Text("Type your name first, so that your teacher knows whose code it is.")
NAME_IN_LETTERS = Text("Write your name in letters, as in Ann B. Other signs get lost on the way.")
WIPE_CODE = Text("Start again? This result and its code will be lost, so hand it in first.")
FIRST_TRY = Text("How each question went")


def long_name(limit: int) -> str:
    return f"That name is too long. Keep it to {limit} letters."


def other_rule(rule: str) -> RuleText:
    if rule == BY_FORCE():
        return RuleText("Planning a win", "Try each move in your head, and work out the others’ best reply.")
    return RuleText(capital(rule.replace("_", " ").lower()), "")


def how_it_went(right: bool, *, wrong: bool) -> str:
    return "right" if right else "wrong" if wrong else "hint"


def set_subtitle(number: int, total: int) -> str:
    return f"question {number} of {total}"


def set_banner(right: int, total: int) -> str:
    if right == total:
        return "All right at the first try!" if total > 1 else "Right at the first try!"
    return (
        f"{right} of {total} right at the first try"
        if right
        else f"You finished {counted(total, 'question')}!"
    )


def question_line(number: int, rule: RuleText, right: bool) -> str:
    return (
        f"✓ {number}. {rule.title}" if right else f"{number}. {rule.title}: worth another look. {rule.gist}"
    )
