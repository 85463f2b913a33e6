"""A mistake from a learner's own game, asked again with only what that player could see."""

from ...engine.cards import Move
from ...engine.position import Position
from ...words.teaching import my_games as words
from .question import Question


class BetterMove(Question):
    how = words.HOW

    def __init__(
        self, start: Position, played: Move, better: tuple[Move, ...], faces: str = "french"
    ) -> None:
        self._played, self._better = played, better
        super().__init__(start, faces)

    @property
    def open_seats(self) -> tuple[int]:
        return (self.seat,)

    def right_moves(self) -> tuple[Move, ...]:
        return self._better

    def answer(self) -> tuple[str, str]:
        return words.answer(self._better, self.faces), words.why(self._played, self.faces)

    def _task(self) -> str:
        return words.task(self._played, self.faces)

    def _clues(self) -> tuple[str, str]:
        return words.THINK(), words.not_this(self._played, self.faces)

    def move(self, move: Move) -> None:
        if self.solved:
            return
        if move not in self.position.legal_moves():
            self._refuse(move)
        elif move not in self._better:
            self._miss(words.wrong(move is self._played), ())
            self.refused = move
        else:
            said = self._play(move)
            self._succeed(
                words.WITH_HELP() if self.helped else words.PUT_RIGHT(), words.why(self._played, self.faces)
            )
            self.said = said
