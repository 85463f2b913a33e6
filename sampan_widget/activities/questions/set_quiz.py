"""A quiz made from a question set: `SetQuizActivity(QuestionSet.parse(text))`."""

from typing import Self

from ...scene.set_quiz import set_scene
from ...scene.types import Scene
from ...teaching.homework.hand_in import Source
from ...teaching.homework.question_set import QuestionSet
from ...teaching.homework.set_attempt import SetAttempt
from ...words.teaching.hand_in import WIPE_CODE
from ...words.teaching.quiz import WIPE
from ..keeping.cards import digest
from ..keeping.question import question_digest
from ..keeping.reading import Data, Kept, require
from .base_quiz import BaseQuiz


class SetQuizActivity(BaseQuiz):
    kind = "set_quiz"

    def __init__(self, question_set: QuestionSet, faces: str | None = None, number: int = 0) -> None:
        super().__init__(number)
        self.question_set, self._faces = question_set, faces
        self._attempt = SetAttempt(question_set.questions(faces))
        self._name = digest(*map(question_digest, self._attempt.questions))

    @property
    def attempt(self) -> SetAttempt:
        return self._attempt

    def draw(self) -> Scene:
        scene = set_scene(self.attempt, self.question_set.title)
        if self.attempt.over:
            self.handing_in.add_to(scene)
            self._add_ways_on(scene, WIPE_CODE())
        else:
            self._add_ways_on(scene, WIPE())
        return scene

    def _has_work_to_lose(self) -> bool:
        return bool(self.attempt.marks) or self.question.solved

    def _begin_again(self) -> None:
        self._attempt = SetAttempt(self._attempt.questions)

    def _finish(self) -> None:
        self.handing_in.finish(Source.of_set(self.question_set), self.attempt.marked(), self._number)

    def _keep(self) -> Data:
        return {"about": self._name} | super()._keep()

    def _fresh(self, kept: Kept) -> Self:
        require(kept.text("about") == self._name, "kept_elsewhere")
        return type(self)(self.question_set, self._faces, kept.below("number", 10**6))
