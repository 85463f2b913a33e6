"""Fresh questions on every rule of a game. `set_quiz.py` asks a teacher's own."""

from collections.abc import Collection
from typing import Self

from ...engine.rules import Variant
from ...scene.quiz import quiz_scene
from ...scene.types import Scene
from ...teaching.homework.hand_in import Source
from ...teaching.homework.quiz_result import QuizResult
from ...teaching.questions.quiz import Attempt
from ...words.buttons import LABELS
from ...words.table.felt import seed_note
from ...words.teaching import hand_in
from ...words.teaching import quiz as words
from ..controls import button
from ..intents import intent
from ..keeping.cards import keep_variant, read_seed, read_variant
from ..keeping.reading import Data, Kept, require
from .base_quiz import BaseQuiz, keep_answers, resume_answers


class QuizActivity(BaseQuiz):
    kind = "quiz"

    def __init__(self, variant: Variant, seed: int, faces: str, number: int = 0) -> None:
        """`number` counts the attempts before this one. Each has other questions."""
        super().__init__(number)
        self.variant, self._seed, self._faces = variant, seed, faces
        self._quiz = Attempt(variant, seed, number, faces)
        self._practice: Attempt | None = None  # while there is one, the quiz waits
        self._practices = 0
        self._news_from = 0  # the quiz's earlier answers are older than what practice has shown
        self._only_code = False  # the first release kept a quiz's code under a practice, but not the quiz

    @property
    def attempt(self) -> Attempt:
        return self._practice or self._quiz

    @property
    def result(self) -> QuizResult | None:
        return super().result if self._has_code() else None

    def _has_code(self) -> bool:
        return self._quiz.over or self._only_code

    def draw(self) -> Scene:
        practice = self._practice
        news_from = 0 if practice else self._news_from
        scene = quiz_scene(self.attempt, is_practice=bool(practice), news_from=news_from)
        scene["solved"] = self._is_answered() and (not practice or self._has_code())
        if self.attempt.over:
            self._add_ending(scene)
        self._add_ways_on(
            scene, hand_in.WIPE_CODE() if self._has_code() else words.WIPE(), seed_note(self._seed)
        )
        if practice and not self.handing_in.showing:
            self._add_way_back(scene, practice)
        return scene

    def _add_ending(self, scene: Scene) -> None:
        handing_in = self.handing_in
        if handing_in.showing and self._has_code():
            handing_in.add_to(scene)
            scene["controls"] = [button(LABELS["back"], handing_in.close_hand_in, icon="back")]
            if self._practice:
                scene["said"] = hand_in.OF_THE_WHOLE_QUIZ()
            return
        scene["controls"] = [button(hand_in.HAND_IN(), handing_in.open_hand_in)] * self._has_code()
        if missed := self.attempt.to_retry:
            retry = self.practise.sending(" ".join(topic.name for topic in missed))
            scene["actions"] = [button(words.retry(len(missed)), retry, primary=True, deliberate=True)]

    def _add_way_back(self, scene: Scene, practice: Attempt) -> None:
        if self._has_code():
            return
        is_next = practice.over and not scene.get("actions")
        back = button(
            words.BACK_TO_QUIZ(), self.back_to_quiz, icon="back", primary=is_next, deliberate=is_next
        )
        if is_next:
            scene["actions"] = [back]
        else:
            scene["controls"].append(back)
        if practice.over and self._quiz.answered and not self._restart_asked_at:
            scene["said"] = words.QUIZ_WAITS()

    @intent(whenever=True)
    def practise(self, rules: str) -> None:
        """Just these rules. The quiz, its code and its count of tries stay as they are."""
        only, now = set(rules.split()), self._practice
        if now and not now.over and {topic.name for topic in now.asked} == only:
            return
        self._practices += 1
        self._news_from = self._quiz.answered
        self.handing_in.close_hand_in()
        self._practice = self._new_practice(only)

    @intent()
    def back_to_quiz(self) -> None:
        self._practice = None

    def _new_practice(self, only: Collection[str]) -> Attempt:
        """Its cards are those of no attempt at the quiz, which it would give away."""
        return Attempt(self.variant, self._seed, -self._practices or self._number, self._faces, only)

    def _has_work_to_lose(self) -> bool:
        return bool(self._quiz.answered or self.attempt.answered or self._has_code())

    def _begin_again(self) -> None:
        self._quiz = Attempt(self.variant, self._seed, self._number, self._faces)
        self._practice, self._news_from, self._only_code = None, 0, False

    def _finish(self) -> None:
        if not self._practice:
            source = Source.of_quiz(self.variant, self._seed)
            self.handing_in.finish(source, self._quiz.marked(), self._number)

    def _keep(self) -> Data:
        practice = self._practice
        own = {
            "seed": str(self._seed),
            "only": [topic.name for topic in practice.asked] if practice else [],
            "waiting": keep_answers(self._quiz) if practice and not self._only_code else None,
            "practices": self._practices,
            "news_from": self._news_from,
        }
        return keep_variant(self.variant) | own | super()._keep()

    def _fresh(self, kept: Kept) -> Self:
        require(read_variant(kept, self.variant) == self.variant, "kept_elsewhere")
        return type(self)(self.variant, read_seed(kept), self._faces, kept.below("number", 10**6))

    def _resume(self, kept: Kept) -> None:
        self._practices = kept.below_or_none("practices", 10**6) or 0
        self._news_from = kept.below_or_none("news_from", 100) or 0
        if kept.has("only") and (only := kept.each("only", str, 100)):
            self._practice = self._new_practice(only)
        if kept.has("waiting"):
            resume_answers(self._quiz, kept.part("waiting"))
        super()._resume(kept)
        self._only_code = bool(self._practice and self.handing_in.hand_in) and not kept.has("waiting")
