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
from ..controls import button, timer
from ..intents import intent


class QuestionActivity(Activity):
    @property
    @abstractmethod
    def question(self) -> Question:
        """The question on the table now."""

    def situation(self) -> object:
        return self.question, self.question.position, self.question.solved

    def _add_buttons(self, scene: Scene) -> None:
        question = self.question
        hint = words.HINT_BUTTONS[min(question.hints, HINT_STEPS - 1)]
        stuck = question.solved or question.waiting
        scene["controls"] = [button(hint, self.hint, icon="hint", key="h", disabled=stuck)]
        if question.waiting:
            scene["timer"] = timer(self.defend, 1.4)
        elif isinstance(question, Legal) and not question.solved:
            scene["actions"].append(button(words.CHECK, self.check, primary=True))
        elif isinstance(question, Who) and not question.solved:
            self._offer_names(scene, question)

    def _offer_names(self, scene: Scene, question: Who) -> None:
        for number, seat in enumerate(scene["seats"]):
            seat["control"] = {"intent": self.choose.sending(number), "tip": who_acts.CHOOSE}
            scene["actions"].append(button(seat["name"], self.choose.sending(number)))
        scene["actions"].append(button(who_acts.NOBODY, self.nobody))
        if question.revealed:
            scene["actions"][-1 if question.end.to_act is None else question.end.to_act]["primary"] = True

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

    @intent()
    def hint(self) -> None:
        self.question.hint()

    @intent()
    def restart(self) -> None:
        self.question.restart()
