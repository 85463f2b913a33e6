"""A round of questions on every rule of a game, in which missed rules come back."""

from random import Random

from ..engine.rules import Variant
from ..words.rule_card import Topic
from .bank import question_bank
from .question import Question


class Round:
    """The seed settles every question beforehand, so one learner's slips change nobody's questions."""

    def __init__(self, variant: Variant, seed: int, number: int = 0, pack: str = "french") -> None:
        rng = Random(f"{seed} {number}")
        self._bank = question_bank(variant, rng, pack)
        self.topics = list(self._bank)
        self._queue = sorted(self.topics, key=lambda _: rng.random())
        self.marks: list[bool] = []  # for each question that is done: right at the first try, with no hint?

    @property
    def length(self) -> int:
        return len(self._queue)

    @property
    def over(self) -> bool:
        return len(self.marks) == self.length

    @property
    def question(self) -> Question:
        """The one being asked; when the round is over, the last."""
        place = min(len(self.marks), self.length - 1)
        topic = self._queue[place]
        return self._bank[topic][self._queue[:place].count(topic)]

    @property
    def comes_back(self) -> bool:
        """Whether the rule being asked has been missed, and has another question."""
        topic = self._queue[len(self.marks)]
        return self.question.helped and self._queue.count(topic) < len(self._bank[topic])

    @property
    def mastered(self) -> list[Topic]:
        clean = {topic for topic, mark in zip(self._queue, self.marks, strict=False) if mark}
        return [topic for topic in self.topics if topic in clean]

    def go_on(self) -> None:
        if self.over or not self.question.solved:
            return
        if self.comes_back:
            self._queue.append(self._queue[len(self.marks)])
        self.marks.append(not self.question.helped)
