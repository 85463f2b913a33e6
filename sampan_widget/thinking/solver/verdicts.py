"""Exact answers, with all hands open and everyone else playing against one seat."""

from collections import deque
from collections.abc import Iterable, Iterator
from math import inf
from numbers import Real
from typing import TypeVar

from ...engine.cards import Move
from ...engine.errors import IllegalMove, SetupError
from ...engine.position import Position
from ...words.errors import message
from ..bots.sensible import lead_points
from .best_play import BestPlay
from .graph import LOSS, WIN, Graph
from .search import prove
from .success import Verdict

__all__ = ["WORK", "Solver", "Verdict", "best_move", "checked_effort", "last_of", "verdicts"]

WORK = 250_000
"""What an effort of 1 buys, counted in moves played or their worth: about a second."""

_Result = TypeVar("_Result")


class Solver:
    """Proves what it can about each legal move of one position, a slice at a time."""

    def __init__(self, position: Position, seat: int, graph: Graph | None = None) -> None:
        self.position, self.seat = position, seat
        self.graph = graph or Graph(position, seat)
        self.best_play = BestPlay(self.graph)
        self._after = {move: self.graph.find(position, move) for move in position.legal_moves()}

    @property
    def nodes(self) -> list[int]:
        return [node for node, _ in self._after.values()]

    def proving(self, work: float) -> Iterator[None]:
        return prove(self.graph, self.nodes, self.graph.work + work)

    def shortening(self, work: float) -> Iterator[None]:
        return self.best_play.shorten(self.nodes, self.graph.work + work)

    def verdicts(self) -> dict[Move, Verdict | None]:
        return {move: self.graph.verdict(node) for move, (node, _) in self._after.items()}

    def best_moves(self) -> list[Move]:
        """The moves that nothing proved so far can better, for whoever is to act."""
        mover = WIN if self.position.to_act == self.seat else LOSS
        promise = {move: self.best_play.promise(mover, *after) for move, after in self._after.items()}
        best = max(promise.values())
        return [move for move in promise if promise[move] == best]


def verdicts(position: Position, seat: int, effort: float = 1.0) -> dict[Move, Verdict | None]:
    """What each legal move leads to for `seat`, whoever is to act. `None` is not proved."""
    solver = Solver(position, seat)
    deque(solver.proving(WORK * checked_effort(effort)), 0)
    return solver.verdicts()


def best_move(position: Position, seat: int, effort: float = 1.0) -> Move:
    """The quickest way to win for `seat`; for anyone else, the best and longest defence against it."""
    if position.to_act is None:
        raise IllegalMove(message("hand_over"))
    solver, work = Solver(position, seat), WORK * checked_effort(effort)
    if solver.graph.symmetry.only_move(position) is None:
        deque(solver.proving(work), 0)
        deque(solver.shortening(work / 2), 0)
    return max(solver.best_moves(), key=lead_points(position.view(position.to_act)).__getitem__)


def checked_effort(effort: object) -> float:
    if isinstance(effort, bool) or not isinstance(effort, Real) or not 0 < float(effort) < inf:
        raise SetupError(message("effort_kind", text=effort), "effort")
    return float(effort)


def last_of(slices: Iterable[_Result]) -> _Result:
    """Think to the end, without a pause."""
    return deque(slices, 1)[0]
