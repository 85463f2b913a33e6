"""One attempt at a question set: each question once, in the author's order."""

from collections.abc import Sequence

from ..questions.question import Question, Slip
from .marks import Mark, afresh, mark_of


class SetAttempt:
    def __init__(self, questions: Sequence[Question]) -> None:
        self.questions = list(map(afresh, questions))
        self.marks: list[bool] = []  # for each question that is done: right at the first try, with no hint?
        self.slips: list[Slip] = []

    @property
    def length(self) -> int:
        return len(self.questions)

    @property
    def over(self) -> bool:
        return len(self.marks) == self.length

    @property
    def question(self) -> Question:
        """The one being asked; when the set is over, the last."""
        return self.questions[min(len(self.marks), self.length - 1)]

    @property
    def comes_back(self) -> bool:
        return False

    def resume(self, marks: list[bool], slips: list[Slip]) -> bool:
        """Go on after questions that were marked like this. False if there were not so many."""
        self.marks, self.slips = marks, slips
        return len(marks) <= self.length

    def go_on(self) -> None:
        if not self.over and self.question.solved:
            self.slips.append(self.question.slip)
            self.marks.append(not self.question.helped)

    def marked(self) -> tuple[Mark, ...]:
        return tuple(map(mark_of, self.questions, self.marks, self.slips))
