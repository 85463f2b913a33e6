"""One attempt at a quiz: a question on every rule of a game, and a second chance at a few."""

from collections.abc import Collection
from random import Random

from ...engine.rules import Variant
from ...words.rules.topics import Topic
from ..homework.marks import Mark, mark_of
from .bank import question_bank
from .question import Question, Slip

SECOND_CHANCES = 3
"""So that a bad day does not make the quiz longer and longer."""


class Attempt:
    """The seed settles every question beforehand, so one learner's slips change nobody's questions."""

    def __init__(
        self, variant: Variant, seed: int, number: int = 0, faces: str = "french", only: Collection[str] = ()
    ) -> None:
        """With `only`, it asks just the rules of these names."""
        rng = Random(f"{seed} {number}")
        self._bank = question_bank(variant, rng, faces)
        self.topics = list(self._bank)
        self.asked = [topic for topic in self.topics if topic.name in only] or self.topics
        self._queue = sorted(self.asked, key=lambda _: rng.random())
        self.marks: list[bool] = []  # for each question that is done: right at the first try, with no hint?
        self.slips: list[Slip] = []

    @property
    def length(self) -> int:
        return len(self._queue)

    @property
    def over(self) -> bool:
        return len(self.marks) == self.length

    @property
    def question(self) -> Question:
        """The one being asked; when the quiz is over, the last."""
        return self._question_at(min(len(self.marks), self.length - 1))

    def _question_at(self, place: int) -> Question:
        topic = self._queue[place]
        return self._bank[topic][self._queue[:place].count(topic)]

    @property
    def comes_back(self) -> bool:
        """Whether the rule being asked has been missed, and has another question."""
        return self.question.helped and self._has_another()

    @property
    def standing(self) -> dict[Topic, bool]:
        """For each rule asked so far, whether its latest question was right at the first try."""
        return self.standing_since(0)

    @property
    def answered(self) -> int:
        return len(self.marks) + (self.question.solved and not self.over)

    def standing_since(self, place: int) -> dict[Topic, bool]:
        """The same, without the questions before this place."""
        marks = [*self.marks, not self.question.helped][place : self.answered]
        latest = dict(zip(self._queue[place:], marks, strict=False))
        return {topic: latest[topic] for topic in self.topics if topic in latest}

    @property
    def to_retry(self) -> list[Topic]:
        return [topic for topic, mastered in self.standing.items() if not mastered]

    @property
    def missed(self) -> list[Topic]:
        """The rules that needed a hint or a second try, even if they were then put right."""
        slips = {topic for topic, mark in zip(self._queue, self.marks, strict=False) if not mark}
        return [topic for topic in self.topics if topic in slips]

    def resume(self, marks: list[bool], slips: list[Slip]) -> bool:
        """Go on after questions that were marked like this. False if there were not so many."""
        for mark in marks:
            if self.over:
                return False
            self._mark(mark)
        self.slips = slips
        return True

    def go_on(self) -> None:
        if not self.over and self.question.solved:
            self.slips.append(self.question.slip)
            self._mark(not self.question.helped)

    def marked(self) -> tuple[Mark, ...]:
        return tuple(map(mark_of, map(self._question_at, range(self.length)), self.marks, self.slips))

    def first_question_on(self, rule: str) -> Question | None:
        return next((questions[0] for topic, questions in self._bank.items() if topic.name == rule), None)

    def _has_another(self) -> bool:
        topic = self._queue[len(self.marks)]
        room = self.length < len(self.asked) + SECOND_CHANCES
        return room and self._queue.count(topic) == 1 < len(self._bank[topic])

    def _mark(self, clean: bool) -> None:
        if not clean and self._has_another():
            self._queue.append(self._queue[len(self.marks)])
        self.marks.append(clean)
