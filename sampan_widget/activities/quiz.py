"""Fresh questions on every rule of a game. `set_quiz.py` asks a teacher's own."""

from collections.abc import Collection
from typing import Self

from ..engine.rules import Variant
from ..scene.quiz import quiz_scene
from ..scene.types import Scene
from ..teaching.hand_in import Source
from ..teaching.quiz import Attempt
from ..words import hand_in
from ..words import quiz as words
from .controls import button
from .intents import intent
from .keeping.cards import keep_variant, read_seed, read_variant
from .keeping.reading import Data, Kept, require
from .quizzing import Quizzing


class QuizActivity(Quizzing):
    kind = "quiz"

    def __init__(
        self, variant: Variant, seed: int, faces: str, number: int = 0, only: Collection[str] = ()
    ) -> None:
        """`number` counts the attempts before this one. Each has other questions."""
        super().__init__(number)
        self.variant, self._seed, self._faces = variant, seed, faces
        self._attempt = Attempt(variant, seed, number, faces, only)

    @property
    def attempt(self) -> Attempt:
        return self._attempt

    def draw(self) -> Scene:
        scene = quiz_scene(self.attempt, self._seed)
        if self.attempt.over:
            self._add_ending(scene)
        self._add_ways_on(scene)
        return scene

    def _add_ending(self, scene: Scene) -> None:
        handing_in = self.handing_in
        if handing_in.showing:
            handing_in.add_to(scene)
            scene["controls"] = [button(hand_in.BACK, handing_in.close_hand_in, icon="back")]
            if handing_in.hand_in and handing_in.hand_in.earlier_tries != self._number:
                scene["said"] = hand_in.OF_THE_WHOLE_QUIZ
            return
        scene["controls"] = [button(hand_in.HAND_IN, handing_in.open_hand_in)]
        if missed := self.attempt.to_retry:
            retry = self.practise.sending(" ".join(topic.name for topic in missed))
            scene["actions"] = [button(words.retry(len(missed)), retry, primary=True, deliberate=True)]

    @intent(whenever=True)
    def practise(self, rules: str) -> None:
        """Just these rules, unless that would wipe a quiz that is half done."""
        if not self._has_work_to_lose():
            self._number += 1
            self.handing_in.close_hand_in()
            self._begin_again(rules.split())

    def _has_work_to_lose(self) -> bool:
        return not self.attempt.over and bool(self.attempt.standing)

    def _begin_again(self, only: Collection[str] = ()) -> None:
        self._attempt = Attempt(self.variant, self._seed, self._number, self._faces, only)

    def _finish(self) -> None:
        """Practising a few rules afterwards leaves the code of the whole quiz as it is."""
        last, rules = self.handing_in.hand_in, len(self.attempt.topics)
        was_whole = last and len({mark.rule for mark in last.marks}) == rules
        if len(self.attempt.asked) == rules or not was_whole:
            source = Source.of_quiz(self.variant, self._seed)
            self.handing_in.finish(source, self.attempt.marked(), self._number)

    def _state(self) -> Data:
        only = [] if self.attempt.asked == self.attempt.topics else [each.name for each in self.attempt.asked]
        return keep_variant(self.variant) | {"seed": str(self._seed), "only": only} | self._progress()

    def _from_state(self, kept: Kept) -> Self:
        require(read_variant(kept, self.variant) == self.variant, "kept_elsewhere")
        only = kept.each("only", str, 100) if kept.has("only") else []
        quiz = type(self)(self.variant, read_seed(kept), self._faces, kept.below("number", 10**6), only)
        quiz._resume(kept)
        return quiz
