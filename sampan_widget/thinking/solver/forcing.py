"""Can one seat force a win? That is quicker to prove than a verdict, which must tell a draw from a loss."""

from collections import deque

from ...engine.cards import Move
from ...engine.position import Position
from ..bots.sensible import lead_points
from .best_play import BestPlay
from .graph import LOSS, WIN, Graph
from .search import prove

_POLISH = 2500
"""The work spent on choosing a telling move, where there is no win to play for or to put off."""


class Forcing:
    """Answers for the positions that follow `start`, out of one budget of work."""

    def __init__(self, start: Position, seat: int, budget: float) -> None:
        self.graph, self.budget = Graph(start, seat), budget

    @property
    def spent(self) -> bool:
        return self.graph.work >= self.budget

    def wins(self, position: Position) -> dict[Move, bool | None]:
        """Whether the seat can force a win after each legal move, whoever makes it. `None` is not proved."""
        nodes = {move: self.graph.find(position, move)[0] for move in position.legal_moves()}
        for share in (len(nodes) ** -2, 1):  # a little for each first, so that a hard one starves no other
            for node in nodes.values():
                self._settle([node], share * (self.budget - self.graph.work))
        return {move: self._won(node) for move, node in nodes.items()}

    def best_move(self, position: Position) -> Move:
        """The seat's quickest win. For the others, a move that stops it, or else the longest defence."""
        graph, best_play = self.graph, BestPlay(self.graph)
        mover = WIN if position.to_act == graph.seat else LOSS
        after = {move: graph.find(position, move) for move in position.legal_moves()}
        if len(set(after.values())) > 1:
            nodes = [node for node, _ in after.values()]
            if mover == WIN:
                self.wins(position)
            else:
                self._settle(nodes, self.budget - graph.work)
            is_won = (any if mover == WIN else all)(map(self._won, nodes))
            if not is_won:
                deque(prove(graph, nodes, graph.work + _POLISH), 0)
            after = {move: way for move, way in after.items() if self._won(way[0]) is (mover == WIN)} or after
            if len(set(after.values())) > 1:
                budget = self.budget if is_won else graph.work + _POLISH
                deque(best_play.shorten([node for node, _ in after.values()], budget), 0)
        liking = lead_points(position.view(position.to_act))
        return max(after, key=lambda move: (best_play.promise(mover, *after[move]), liking[move]))

    def _settle(self, nodes: list[int], work: float) -> None:
        """Until all of these are proved won, or one is proved not to be."""
        for _ in prove(self.graph, nodes, self.graph.work + work):
            found = set(map(self._won, nodes))
            if None not in found or False in found:
                return

    def _won(self, node: int) -> bool | None:
        return True if self.graph.least[node] == WIN else None if self.graph.most[node] == WIN else False
