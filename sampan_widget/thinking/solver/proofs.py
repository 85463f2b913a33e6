"""Verdicts with their lines, for a seat that sees every card or only its own."""

from collections.abc import Iterator

from ...engine.cards import Card, Move
from ...engine.position import Position
from ...engine.rules import Rule
from ..games import sure_strategy
from .graph import Graph
from .search import prove
from .success import Verdict
from .verdicts import Solver

Moves = tuple[Move, ...]


class Proofs:
    """What holds in every one of some positions, which the seat to act cannot tell apart.

    With several, a win in each is not a win, since each may need a different plan. A loss in each is a loss.
    `complete` says that the real position is sure to be among them.
    """

    def __init__(self, positions: list[Position], *, complete: bool = True) -> None:
        self._positions, self._complete = positions, complete
        seat = positions[0].to_act
        assert seat is not None
        self.graph = Graph(positions[0], seat)
        self.verdicts: dict[Move, Verdict] = {}
        self.lines: dict[Move, Moves] = {}

    def proving(self, work: float) -> Iterator[None]:
        if len(self._positions) == 1 and self._complete:
            yield from self._prove_all(Solver(self._positions[0], self.graph.seat, self.graph), work)
            return
        for move in self._positions[0].legal_moves():
            if line := _runs_out(self._positions[0], move):
                self.verdicts[move], self.lines[move] = "win", line
        yield
        if self._complete:
            yield from self._prove_losses(work)

    def _prove_all(self, solver: Solver, work: float) -> Iterator[None]:
        for _ in solver.proving(work):
            self.verdicts = {move: verdict for move, verdict in solver.verdicts().items() if verdict}
            yield
        yield from solver.shortening(work / 10)
        for move in self.verdicts:
            for line in solver.best_play.play_out(solver.position, move):
                self.lines[move] = line or (move,)
                yield

    def _prove_losses(self, work: float) -> Iterator[None]:
        solvers = []
        for position in self._positions:
            solvers.append(Solver(position, self.graph.seat, self.graph))
            yield
        yield from prove(self.graph, [node for solver in solvers for node in solver.nodes], work)
        found = [solver.verdicts() for solver in solvers]
        for move in found[0]:
            if all(verdicts[move] == "loss" for verdicts in found):
                self.verdicts[move], self.lines[move] = "loss", (move,)


def _runs_out(position: Position, move: Move) -> Moves:
    """The line on which the seat plays all of its cards before anyone else can act, if there is one."""
    seat = position.to_act
    if not sure_strategy(position.variant).usual_turns or not isinstance(move, Card):
        return ()
    line: Moves = (move,)
    while seat not in (position := position.play(line[-1])).out:
        if not _goes_on(position, seat):
            return ()
        line += (max(position.legal_moves(), key=lambda card: _goes_on(position.play(card), seat)),)
    return line


def _goes_on(position: Position, seat: int | None) -> bool:
    return position.to_act == seat and (position.leading or position.rule is Rule.PLAY_TWIN)
