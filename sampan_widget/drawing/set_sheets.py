"""A teacher's set on paper: a worksheet, and its answers on a sheet of their own."""

from ..teaching.homework.question_set import QuestionSet
from ..words.grammar import dotted
from ..words.table.felt import house_rules
from ..words.teaching import question_authoring as words
from .handout import document, key_sheet, question_sheet


def set_document(questions: QuestionSet) -> str:
    """One HTML file, which needs nothing else."""
    asked = questions.questions()
    games = dict.fromkeys(question.start.variant for question in asked)
    names = words.games(list(dict.fromkeys(game.name for game in games)))
    title = questions.title or names
    aside = dotted(names if questions.title else "", *map(house_rules, games if len(games) == 1 else ()))
    return document(title, [question_sheet(title, aside, asked), key_sheet(title, aside, asked)])
