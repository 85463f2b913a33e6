"""What a pupil reads at the end of a set, and when handing in."""

from ..grammar import capital, sentences
from ..language import Text, _, ngettext, pgettext
from ..rules.topics import RuleText

BY_FORCE = "BY_FORCE"
"""Stands for the rule of a question in which a win is to be found. It is an identifier, and never shown."""

HAND_IN = Text("Hand in")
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
    return _("That name is too long. Keep it to {limit} letters.", limit=limit)


def other_rule(rule: str) -> RuleText:
    if rule == BY_FORCE:
        return RuleText(
            pgettext("title of a rule", "Planning a win"),
            _("Try each move in your head, and work out the others’ best reply."),
        )
    return RuleText(capital(rule.replace("_", " ").lower()), "")


def how_it_went(right: bool, *, wrong: bool) -> str:
    """A value of `rows`, so the same in every language."""
    return "right" if right else "wrong" if wrong else "hint"


def set_subtitle(number: int, total: int) -> str:
    return _("question {number} of {total}", number=number, total=total)


def set_banner(right: int, total: int) -> str:
    if right == total:
        return _("All right at the first try!") if total > 1 else _("Right at the first try!")
    if right:
        return _("{right} of {total} right at the first try", right=right, total=total)
    return ngettext("You finished {count:,} question!", "You finished {count:,} questions!", total)


def question_line(number: int, rule: RuleText, right: bool) -> str:
    if right:
        return _("✓ {number}. {rule}", number=number, rule=rule.title)
    return sentences(_("{number}. {rule}: worth another look.", number=number, rule=rule.title), rule.gist)
