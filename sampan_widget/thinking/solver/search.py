"""Proving what a side can force, on a graph with cycles.

The side that attacks tries every move; the side that defends tries one, and another only when that
one is shown to fail. Wins flow back from the ends of play. If the search runs out of nodes to look at,
the defender can stay among those nodes for ever, which proves that the attack fails. So a repetition
is never taken for a loss, and a draw is two failed attacks.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from heapq import heappop, heappush

from .graph import DRAW, LOSS, WIN, Graph

_TURN = 600  # the work that one attack does before the next has its turn


def prove(graph: Graph, nodes: Iterable[int], budget: float) -> Iterator[None]:
    """Work on these nodes until all are proved or `graph.work` reaches the budget. Yields often."""
    attacks = deque(
        _Attack(graph, node, side).steps() for node in dict.fromkeys(nodes) for side in (WIN, LOSS)
    )
    yield
    while attacks and graph.work < budget:
        attack = attacks.popleft()
        if next(attack, False):
            attacks.append(attack)
        yield


class _Attack:
    """Can `side` (WIN for the seat, LOSS for the others) force its own end from `root`?"""

    def __init__(self, graph: Graph, root: int, side: int) -> None:
        self.graph, self.root, self.side = graph, root, side
        # The attack is decided at a node when the first bound reaches `side`, or the second leaves it.
        self.sure, self.hoped = (graph.least, graph.most) if side == WIN else (graph.most, graph.least)

    def undecided(self, node: int) -> bool:
        return self.hoped[node] == self.side != self.sure[node]

    def steps(self) -> Iterator[bool]:
        """Sweep from the root again and again, which drops the lines that no longer matter."""
        while self.undecided(self.root):
            yield from self._sweep()

    def _sweep(self) -> Iterator[bool]:
        graph, side, undecided = self.graph, self.side, self.undecided
        depth, waiting = {self.root: 0}, [(0, self.root)]
        defended_by: dict[int, list[int]] = {}
        collected, opened, pause = len(graph.settled), 0, graph.work + _TURN
        while waiting and undecided(self.root):
            node = heappop(waiting)[1]
            if undecided(node):
                opened += graph.children[node] is None
                tries = list(filter(undecided, graph.open(node)))
                if not undecided(node):
                    tries = []
                elif graph.mover[node] != side:
                    tries = [max(tries, key=lambda child: (child in depth, self._far(child)))]
                    defended_by.setdefault(tries[0], []).append(node)
                for child in tries:
                    if child not in depth:
                        depth[child] = depth[node] + 1
                        heappush(waiting, (depth[child] + self._far(child), child))
            graph.work += 1
            if graph.work >= pause:
                yield True
                pause = graph.work + _TURN
            for changed in graph.settled[collected:]:
                if changed in defended_by and not undecided(changed):
                    for defender in defended_by.pop(changed):
                        heappush(waiting, (-1, defender))
            collected = len(graph.settled)
            if waiting and opened > 8 + len(depth) // 3:
                return
        if not waiting:
            self._fail(list(filter(undecided, depth)))

    def _fail(self, nodes: list[int]) -> None:
        for node in nodes:
            self.hoped[node] = DRAW
        self.graph.settled += nodes
        parents = {parent for node in nodes for parent in self.graph.parents[node]}
        self.graph.back_up([*parents.difference(nodes)])

    def _far(self, node: int) -> int:
        """A guess at how far the attack is from its end, from the cards that it has yet to get rid of."""
        cards, seat = self.graph.cards[node], self.graph.seat
        if self.side == WIN:
            return 2 * cards[seat]
        others = cards[:seat] + cards[seat + 1 :]
        return 2 * (min(others) if self.graph.race else sum(others))
