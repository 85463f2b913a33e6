"""The puzzle "go out by force": every hand is open, and the others defend as well as can be."""

from functools import lru_cache

from ...engine.cards import Move
from ...engine.errors import SetupError
from ...engine.position import Position
from ...thinking.solver import verdicts as solver
from ...thinking.solver.forcing import Forcing
from ...thinking.solver.success import result
from ...words.errors import message
from ...words.rules.narration import narrate
from ...words.rules.prompts import ending
from ...words.teaching import exercises as words
from .question import Progress, Question

_MOVES_TOLD = 6
"""How much of the defence is told when a move lets the win slip."""


@lru_cache(maxsize=64)
def _wins(position: Position, seat: int) -> dict[Move, bool | None]:
    return Forcing(position, seat, solver.WORK).wins(position)


class Win(Question):
    """Every move that keeps a forced win is accepted."""

    how = words.WIN_HOW

    def __init__(self, start: Position, faces: str = "french") -> None:
        super().__init__(start, faces)
        found = _wins(start, self.seat).values()
        if None in found:
            raise SetupError(message("win_unproved"))
        if True not in found:
            raise SetupError(message("no_win", name=start.players[self.seat]))

    def _task(self) -> str:
        return words.win_task(self.start, self.faces)

    @property
    def open_seats(self) -> range:
        return range(len(self.start.players))

    @property
    def waiting(self) -> bool:
        return not self.solved and self.position.to_act != self.seat

    def right_moves(self) -> tuple[Move, ...]:
        return tuple(move for move, wins in _wins(self.position, self.seat).items() if wins)

    def answer(self) -> tuple[str, str]:
        # Other moves may keep the win and only go round in a circle.
        return words.moves_text([self.best_move()], self.faces), ""

    def hint(self) -> None:
        if not self.waiting:
            super().hint()

    def move(self, move: Move) -> None:
        if self.solved or self.waiting:
            return
        found = _wins(self.position, self.seat)
        if move not in found:
            self._refuse(move)
        elif found[move]:
            self._advance(move)
        elif found[move] is None:
            self._miss(words.win_unproved(move, self.faces), self._slip_of(move))
        else:
            self._miss(self._refutation(move), self._slip_of(move))

    def defend(self) -> None:
        if self.waiting:
            self._advance(self.best_move())

    def _retrace(self, progress: Progress) -> bool:
        for move in progress.played:
            if self.solved or move not in self.right_moves():  # no defence takes a forced win away
                return False
            self._advance(move)
        return True

    def _clues(self) -> tuple[str, str]:
        if len(self.position.legal_moves()) == 1:
            return super()._clues()
        return words.win_idea(self.position), words.WIN_LOOK

    def best_move(self) -> Move:
        return Forcing(self.position, self.seat, solver.WORK).best_move(self.position)

    def _advance(self, move: Move) -> None:
        said = self._play(move)
        if result(self.position, self.seat):
            self._succeed(ending(self.view, self.seat) if self.view.hand else words.YOU_ARE_OUT)
        else:
            self._say(words.WIN_WAITING if self.waiting else words.WIN_GOES_ON)
        self.said = said

    def _refutation(self, move: Move) -> str:
        position, line = self.position.play(move), list[str]()
        forcing = Forcing(position, self.seat, solver.WORK)
        while not position.outcome and len(line) < _MOVES_TOLD:
            reply = forcing.best_move(position)
            before, position = position, position.play(reply)
            line.append(narrate(before, reply, position, self.faces, self.seat))
        return words.win_slips(move, line, position.view(self.seat), self.faces)
