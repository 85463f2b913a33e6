"""What an exercise and a quiz share: the clicks that answer a question."""

from ..engine.notation.cards import read_move
from ..teaching.moves import Legal
from ..teaching.question import Question
from ..teaching.who import Who
from ..teaching.win import Win
from .surface import Surface


class Asking(Surface):
    @property
    def _question(self) -> Question:
        """The question on the table now."""
        raise NotImplementedError

    def _moment(self) -> object:
        return self._question, self._question.position, self._question.solved

    def _on_move(self, move: str) -> None:
        if (meant := read_move(move)) in self._question.offered:
            self._question.move(meant)

    def _on_check(self) -> None:
        if isinstance(self._question, Legal):
            self._question.check()

    def _on_choose(self, seat: int) -> None:
        if isinstance(self._question, Who) and seat in self._question.open_seats:
            self._question.choose(seat)

    def _on_nobody(self) -> None:
        if isinstance(self._question, Who):
            self._question.choose(None)

    def _on_defend(self) -> None:
        if isinstance(self._question, Win):
            self._question.defend()

    def _on_hint(self) -> None:
        self._question.hint()
