"""Fresh questions on every rule of a game, or a teacher's own."""

import os
from collections.abc import Mapping
from typing import Any

import traitlets

from ..activities.questions.base_quiz import BaseQuiz
from ..activities.questions.quiz import QuizActivity
from ..activities.questions.set_quiz import SetQuizActivity
from ..engine.dealing import checked_seed
from ..engine.errors import SetupError
from ..engine.notation.text import refuse_file_name
from ..engine.rules import Variant, find_variant
from ..teaching.homework.question_set import QuestionSet
from ..teaching.homework.quiz_result import QuizResult
from ..words.faces import checked_faces
from ..words.teaching.question_set import SET_HAS_ITS_OWN
from .layout import LayoutLike
from .surface import Surface


class Quiz(Surface[BaseQuiz]):
    """One question on each rule, from real play. A missed rule comes back with other cards.

    With a `seed`, everyone gets the same questions. `rules` is a dict of house rules.
    In place of a game's id, give the text of a question set to ask those questions in order.
    """

    result = traitlets.Instance(QuizResult, allow_none=True, read_only=True)
    """`None` until the quiz is finished, and then its `name`, `code` and `rows`. It can be observed."""

    def __init__(
        self,
        variant: str | bytes | Variant,
        *,
        seed: int | None = None,
        rules: Mapping[str, Any] | None = None,
        pack: str | None = None,
        layout: LayoutLike = None,
    ) -> None:
        quiz: BaseQuiz
        if _is_a_set(variant):
            if seed is not None or rules:
                raise SetupError(SET_HAS_ITS_OWN())
            quiz = SetQuizActivity(QuestionSet.parse(variant), pack)
        else:
            game = find_variant(variant, rules)
            quiz = QuizActivity(game, checked_seed(seed), checked_faces(game, pack))
        super().__init__(quiz, layout)

    def _show(self) -> None:
        super()._show()
        self.set_trait("result", self._activity.result)


def _is_a_set(given: object) -> bool:
    if isinstance(given, os.PathLike) or (isinstance(given, str) and given.lower().endswith(".txt")):
        refuse_file_name(given)
    return isinstance(given, bytes) or (isinstance(given, str) and len(given.strip().splitlines()) > 1)
