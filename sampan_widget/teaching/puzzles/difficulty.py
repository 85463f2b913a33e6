"""How hard an ending is, measured along the quickest win against the defence that the table plays."""

from fractions import Fraction
from typing import NamedTuple

from ...engine.position import Position
from ...thinking.solver.forcing import Forcing
from ...thinking.solver.success import result

LEVELS = (1, 2, 3)

_FIRST_LOOK = 500  # work; an ending that takes more to prove is too tangled to be a pleasure
_WHOLE_LINE = 3000
_MOVES_A_CHOICE = 10


class Difficulty(NamedTuple):
    choices: int
    """How often the learner has a move that throws the win away."""
    luck: Fraction
    """The chance that legal moves at random get all of those choices right."""
    moves: int
    replies: int
    """How many of the moves are the others'. With none, there is nothing to foresee."""

    @property
    def level(self) -> int | None:
        """Level n has n choices, or at the top more. Guessing gets through once in n + 1 tries at best."""
        level = min(self.choices, LEVELS[-1])
        long_enough = level <= self.replies and self.moves <= _MOVES_A_CHOICE * level
        return level if long_enough and self.luck * (level + 1) <= 1 else None


def measure(position: Position, seat: int) -> tuple[Difficulty | None, int]:
    """Also the work done. `None` unless it is soon proved that some first moves win and some do not."""
    forcing = Forcing(position, seat, _FIRST_LOOK)
    return _along_the_win(forcing, position, seat), forcing.graph.work


def _along_the_win(forcing: Forcing, position: Position, seat: int) -> Difficulty | None:
    if position.to_act != seat or set(forcing.wins(position).values()) != {True, False}:
        return None
    forcing.budget, choices, luck, replies = _WHOLE_LINE, 0, Fraction(1), 0
    for moves in range(1, _MOVES_A_CHOICE * LEVELS[-1] + 1):
        if position.to_act != seat:
            replies += 1
        elif False in (wins := list(forcing.wins(position).values())):
            choices, luck = choices + 1, luck * Fraction(wins.count(True), len(wins))
        position = position.play(forcing.best_move(position))
        if forcing.spent:
            break
        if result(position, seat):
            return Difficulty(choices, luck, moves, replies)
    return None
