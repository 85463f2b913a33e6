"""One question."""

from copy import copy
from typing import Self

from ...scene.question import question_scene
from ...scene.types import Scene
from ...teaching.questions.question import Question
from ..keeping.question import keep_attempt, resume_attempt
from ..keeping.reading import Data, Kept
from .question_activity import QuestionActivity


class ExerciseActivity(QuestionActivity):
    kind = "exercise"

    def __init__(self, question: Question) -> None:
        self._question = question

    @property
    def question(self) -> Question:
        return self._question

    def draw(self) -> Scene:
        scene = question_scene(self._question)
        self._add_buttons(scene)
        self._offer_restart(scene)
        return scene

    def _keep(self) -> Data:
        return {"attempt": keep_attempt(self._question)}

    def _fresh(self, kept: Kept) -> Self:
        return type(self)(copy(self._question))

    def _resume(self, kept: Kept) -> None:
        resume_attempt(self._question, kept.part("attempt"))
