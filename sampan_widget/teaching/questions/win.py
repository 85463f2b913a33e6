"""The puzzle "go out by force": every hand is open, and the others defend as well as can be."""

from functools import lru_cache
from itertools import accumulate

from ...engine.cards import Move
from ...engine.errors import SetupError
from ...engine.position import Position
from ...thinking.solver import verdicts as solver
from ...thinking.solver.forcing import Forcing
from ...thinking.solver.success import result
from ...words.errors import message
from ...words.remark import Remark
from ...words.rules.narration import narrate
from ...words.rules.prompts import ending
from ...words.teaching import exercises as words
from .question import Progress, Question

_MOVES_SHOWN = 6
"""How much of the defence is played when a move lets the win slip."""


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
        if self.refutation:
            return len(self.refutation) <= _MOVES_SHOWN and not self.on_show.outcome
        return not self.solved and self.position.to_act != self.seat

    def right_moves(self) -> tuple[Move, ...]:
        return tuple(move for move, wins in _wins(self.position, self.seat).items() if wins)

    def answer(self) -> tuple[str, str]:
        # Other moves may keep the win and only go round in a circle.
        return words.moves_text([self.best_move()], self.faces), ""

    def hint(self) -> None:
        if not (self.waiting or self.refutation):
            super().hint()

    def move(self, move: Move) -> None:
        if self.solved or self.waiting or self.refutation:
            return
        found = _wins(self.position, self.seat)
        if move not in found:
            self._refuse(move)
        elif found[move]:
            self._advance(move)
        elif found[move] is None:
            self._miss(words.win_unproved(move, self.faces), self._slip_of(move))
        else:
            self._miss(words.watch_the_defence(move, self.faces), self._slip_of(move))
            self._refute(move)

    def defend(self) -> None:
        if self.waiting and self.refutation:
            self._refute(Forcing(self.on_show, self.seat, solver.WORK).best_move(self.on_show))
        elif self.waiting:
            self._advance(self.best_move())

    def try_again(self) -> None:
        if self.refutation:
            self.refutation = ()
            self._say(Remark(words.TRY_ANOTHER()))

    def _retrace(self, progress: Progress) -> bool:
        for move in progress.played:
            if self.solved or move not in self.right_moves():  # no defence takes a forced win away
                return False
            self._advance(move)
        for move in progress.refutation:
            if self.solved or move not in self.on_show.legal_moves():
                return False
            self._refute(move)
        return True

    def _clues(self) -> tuple[str, str]:
        if len(self.position.legal_moves()) == 1:
            return super()._clues()
        return words.win_idea(self.position), words.WIN_LOOK()

    def best_move(self) -> Move:
        return Forcing(self.position, self.seat, solver.WORK).best_move(self.position)

    def _advance(self, move: Move) -> None:
        said = self._play(move)
        if result(self.position, self.seat):
            self._succeed(ending(self.view, self.seat) if self.view.hand else words.YOU_ARE_OUT())
        else:
            self._say(Remark(words.WIN_WAITING() if self.waiting else words.WIN_GOES_ON()))
        self.said = said

    def _refute(self, move: Move) -> None:
        self.refutation += (move,)
        line = list(accumulate(self.refutation, Position.play, initial=self.position))
        steps = zip(line, self.refutation, line[1:], strict=False)
        told = [narrate(before, each, after, self.faces, self.seat) for before, each, after in steps]
        if not self.waiting:
            reached = line[-1].view(self.seat)
            self._say(words.win_slips(self.refutation[0], told[1:], reached, self.faces), "bad")
        self.said = told[-1]
