"""What a game's quiz and a question set share: one question after another, and a hand-in at the end."""

from abc import abstractmethod
from collections.abc import Iterable

from ...scene.status import interrupt
from ...scene.types import Scene
from ...teaching.homework.quiz_result import QuizResult
from ...teaching.homework.set_attempt import SetAttempt
from ...teaching.questions.question import Question
from ...teaching.questions.quiz import Attempt
from ...words.teaching import quiz as words
from ...words.teaching.exercises import START_AGAIN
from ..controls import STEP_KEYS, button, more_menu
from ..intents import intent
from ..keeping.question import keep_attempt, keep_slip, question_digest, read_slip, resume_attempt
from ..keeping.reading import Data, Kept, require
from .handing_in import HandingIn
from .question_activity import QuestionActivity


class BaseQuiz(QuestionActivity):
    def __init__(self, number: int) -> None:
        """`number` counts the attempts before this one."""
        self._number = number
        self.handing_in = HandingIn()
        self._restart_asked_at: object = None  # the `_moment` of the press on Start again

    @property
    @abstractmethod
    def attempt(self) -> Attempt | SetAttempt: ...

    @abstractmethod
    def _finish(self) -> None:
        """Give the marks to `handing_in`."""

    @abstractmethod
    def _has_work_to_lose(self) -> bool: ...

    @abstractmethod
    def _begin_again(self) -> None: ...

    @property
    def question(self) -> Question:
        return self.attempt.question

    @property
    def result(self) -> QuizResult | None:
        hand_in = self.handing_in.hand_in
        return QuizResult.of(hand_in) if hand_in and self.attempt.over else None

    def parts(self) -> Iterable[object]:
        return (self, self.handing_in) if self.attempt.over else (self,)

    def situation(self) -> object:
        return super().situation(), self.attempt.over

    def settle(self) -> None:
        if self._restart_asked_at != self._moment():
            self._restart_asked_at = None

    def _moment(self) -> object:
        """Pressing Hand in also puts off starting again."""
        return self.situation(), self.handing_in.showing

    def _is_answered(self) -> bool:
        """Every question is, though the result may not have been looked at."""
        attempt = self.attempt
        if attempt.over:
            return True
        return self.question.solved and len(attempt.marks) + 1 == attempt.length and not attempt.comes_back

    def _add_ways_on(self, scene: Scene, warning: str, note: str = "") -> None:
        attempt = self.attempt
        if not attempt.over:
            self._add_buttons(scene)
        restart = button(START_AGAIN(), self.restart, icon="deal")
        if attempt.over and not self.handing_in.showing:
            scene.setdefault("controls", []).append(restart)
        if note or not attempt.over:
            scene["menus"] = [more_menu(*[restart] * (not attempt.over), note=note)]
        if self.question.solved and not attempt.over:
            label = words.SEE_RESULT() if self._is_answered() else words.NEXT_QUESTION()
            scene["actions"] = [button(label, self.next, primary=True, key=STEP_KEYS)]
        if self._restart_asked_at == self._moment():
            interrupt(scene, warning)
            scene["confirming"] = True
            wipe = button(words.YES_WIPE(), self.wipe, deliberate=True)
            scene["actions"] = [wipe, button(words.KEEP_GOING(), self.keep_going, primary=True)]

    @intent()
    def next(self) -> None:
        if not self.attempt.over:
            self.attempt.go_on()
            if self.attempt.over:
                self._finish()

    @intent()
    def restart(self) -> None:
        if self._has_work_to_lose():
            self._restart_asked_at = self._moment()
        else:
            self.wipe()

    @intent()
    def keep_going(self) -> None:
        self._restart_asked_at = None

    @intent()
    def wipe(self) -> None:
        self._number += 1
        self.handing_in.forget_name()
        self._begin_again()

    def _keep(self) -> Data:
        own = {"number": self._number, "doubting": self._restart_asked_at == self._moment()}
        return own | keep_answers(self.attempt) | {"hand_in": self.handing_in.keep()}

    def _resume(self, kept: Kept) -> None:
        resume_answers(self.attempt, kept)
        if kept.has("hand_in"):
            self.handing_in.resume(kept.part("hand_in"))
        if self.attempt.over:
            self._finish()
        self._restart_asked_at = self._moment() if kept.flag("doubting") else None


def keep_answers(attempt: Attempt | SetAttempt) -> Data:
    return {
        "marks": list(attempt.marks),
        "slips": list(map(keep_slip, attempt.slips)),
        "attempt": None if attempt.over else keep_attempt(attempt.question),
    }


def resume_answers(attempt: Attempt | SetAttempt, kept: Kept) -> None:
    marks = kept.each("marks", bool, 100)
    slips = list(map(read_slip, kept.each("slips", str, 100) if kept.has("slips") else [""] * len(marks)))
    require(len(slips) == len(marks) and attempt.resume(marks, slips))
    # A later version may find other cards for a seed. The marks stand, and that question starts afresh.
    if not attempt.over and kept.part("attempt").text("about") == question_digest(attempt.question):
        resume_attempt(attempt.question, kept.part("attempt"))
