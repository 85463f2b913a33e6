"""Fresh questions on every rule of a game."""

from collections.abc import Collection
from typing import Self

from ..engine.rules import Variant
from ..scene.quiz import quiz_scene
from ..scene.types import Scene
from ..teaching.question import Question
from ..teaching.quiz import Attempt
from ..words import quiz as words
from ..words.exercises import START_AGAIN
from .asking import Asking
from .controls import STEP_KEYS, button
from .intents import intent
from .keeping.cards import keep_variant, read_seed, read_variant
from .keeping.question import keep_attempt, name_of, resume_attempt
from .keeping.reading import Data, Kept, require


class QuizActivity(Asking):
    kind = "quiz"

    def __init__(
        self, variant: Variant, seed: int, faces: str, number: int = 0, only: Collection[str] = ()
    ) -> None:
        """`number` counts the attempts before this one. Each has other questions."""
        self.variant, self._seed, self._faces, self._number = variant, seed, faces, number
        self.attempt = Attempt(variant, seed, number, faces, only)
        self._doubting: object = None  # the situation in which Start again was pressed

    @property
    def question(self) -> Question:
        return self.attempt.question

    def situation(self) -> object:
        return super().situation(), self.attempt.over

    def draw(self) -> Scene:
        attempt = self.attempt
        scene = quiz_scene(attempt, self._seed)
        if attempt.over:
            scene["controls"] = [button(START_AGAIN, self.restart, icon="deal")]
            if missed := attempt.to_retry:
                retry = self.practise.sending(" ".join(topic.name for topic in missed))
                scene["actions"] = [button(words.retry(len(missed)), retry, primary=True, deliberate=True)]
            return scene
        self._add_buttons(scene)
        scene["controls"].append(button(START_AGAIN, self.restart, icon="deal"))
        if self.question.solved:
            last = len(attempt.marks) + 1 == attempt.length and not attempt.comes_back
            label = words.SEE_RESULT if last else words.NEXT_QUESTION
            scene["actions"] = [button(label, self.next, primary=True, key=STEP_KEYS)]
        if self._doubting == self.situation():
            scene.update({"status": words.WIPE, "said": "", "tone": "plain"})
            wipe = button(words.YES_WIPE, self.wipe, deliberate=True)
            scene["actions"] = [wipe, button(words.KEEP_GOING, self.keep_going, primary=True)]
        return scene

    @intent()
    def next(self) -> None:
        self.attempt.go_on()

    @intent()
    def restart(self) -> None:
        if self._is_under_way():
            self._doubting = self.situation()
        else:
            self.wipe()

    @intent(whenever=True)
    def practise(self, rules: str) -> None:
        """Just these rules, unless that would wipe a quiz that is half done."""
        if not self._is_under_way():
            self._begin(rules.split())

    def _is_under_way(self) -> bool:
        return not self.attempt.over and bool(self.attempt.standing)

    @intent()
    def keep_going(self) -> None:
        self._doubting = None

    @intent()
    def wipe(self) -> None:
        self._begin(())

    def _begin(self, only: Collection[str]) -> None:
        self._number += 1
        self.attempt = Attempt(self.variant, self._seed, self._number, self._faces, only)

    def _state(self) -> Data:
        return keep_variant(self.variant) | {
            "seed": str(self._seed),
            "number": self._number,
            "only": []
            if self.attempt.asked == self.attempt.topics
            else [each.name for each in self.attempt.asked],
            "doubting": self._doubting == self.situation(),
            "marks": list(self.attempt.marks),
            "attempt": None if self.attempt.over else keep_attempt(self.question),
        }

    def _from_state(self, kept: Kept) -> Self:
        require(read_variant(kept, self.variant) == self.variant, "kept_elsewhere")
        only = kept.each("only", str, 100) if kept.has("only") else []
        quiz = type(self)(self.variant, read_seed(kept), self._faces, kept.below("number", 10**6), only)
        require(quiz.attempt.resume(kept.each("marks", bool, 100)))
        # A later version may find other cards for a seed. The marks stand, and that question starts afresh.
        if not quiz.attempt.over and kept.part("attempt").text("about") == name_of(quiz.question):
            resume_attempt(quiz.question, kept.part("attempt"))
        quiz._doubting = quiz.situation() if kept.flag("doubting") else None
        return quiz
