"""What an exercise and a quiz share: the buttons that answer a question."""

from abc import abstractmethod

from ...engine.notation.cards import read_move
from ...scene.types import Scene
from ...teaching.questions.moves import Legal
from ...teaching.questions.question import HINT_STEPS, Question
from ...teaching.questions.who import Who
from ...teaching.questions.win import Win
from ...words.teaching import exercises as words
from ...words.teaching import who_acts
from ..activity import Activity
from ..controls import STEP_KEYS, button, timer
from ..intents import intent


class QuestionActivity(Activity):
    @property
    @abstractmethod
    def question(self) -> Question:
        """The question on the table now."""

    def situation(self) -> object:
        return self.question, self.question.position, self.question.solved, self.question.refutation

    def _add_buttons(self, scene: Scene) -> None:
        question = self.question
        scene["controls"] = []
        if question.waiting:
            scene["timer"] = timer(self.defend, 1.4)
        if question.refutation:
            scene["actions"] = [button(words.TRY_AGAIN(), self.try_again, primary=True, key=STEP_KEYS)]
        if question.solved or question.refutation:
            return
        hint = words.HINT_BUTTONS[min(question.hints, HINT_STEPS - 1)]()
        scene["controls"].append(button(hint, self.hint, icon="hint", key="h", disabled=question.waiting))
        if isinstance(question, Legal):
            scene["actions"].append(button(words.CHECK(), self.check, primary=True))
        elif isinstance(question, Who):
            self._offer_names(scene, question)

    def _offer_names(self, scene: Scene, question: Who) -> None:
        for number, seat in enumerate(scene["seats"]):
            seat["control"] = {"intent": self.choose.sending(number), "tip": who_acts.CHOOSE()}
            seat["turn"] = question.revealed and number == question.end.to_act
        is_answer = question.revealed and question.end.to_act is None
        scene["actions"] = [
            button(who_acts.NOBODY_BUTTON(), self.nobody, tip=who_acts.NOBODY(), primary=is_answer)
        ]

    def _offer_restart(self, scene: Scene) -> None:
        """Only once there is something to take back."""
        question = self.question
        if (question.solved or question.played or question.revealed) and not question.refutation:
            scene["controls"].append(button(words.START_AGAIN(), self.restart, icon="deal"))

    @intent()
    def move(self, move: str) -> None:
        if (meant := read_move(move)) in self.question.offered:
            self.question.move(meant)

    @intent()
    def check(self) -> None:
        if isinstance(self.question, Legal):
            self.question.check()

    @intent()
    def choose(self, seat: int) -> None:
        if isinstance(self.question, Who) and seat in self.question.open_seats:
            self.question.choose(seat)

    @intent()
    def nobody(self) -> None:
        if isinstance(self.question, Who):
            self.question.choose(None)

    @intent()
    def defend(self) -> None:
        if isinstance(self.question, Win):
            self.question.defend()

    @intent(whenever=True)  # it may be pressed while the defence is still being played
    def try_again(self) -> None:
        if isinstance(self.question, Win):
            self.question.try_again()

    @intent()
    def hint(self) -> None:
        self.question.hint()

    @intent()
    def restart(self) -> None:
        self.question.restart()
