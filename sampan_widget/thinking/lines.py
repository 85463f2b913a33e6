"""From proofs to lines of play: how far off each proved end is, and the moves that lead there."""

from collections.abc import Hashable, Iterable, Iterator
from heapq import heappop, heappush

from ..engine.cards import Move
from ..engine.position import Position
from .graph import ENDS, LOSS, WIN, Graph
from .success import result

_SLICE = 1500  # nodes
_LONGEST_CIRCLE = 300  # moves


class Lines:
    """The winning side takes the shortest way, and the losing side the longest."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.distance: dict[int, int] = {}
        """Moves to the end, from each node that is proved won or lost."""

    def measure(self) -> Iterator[None]:
        """Work back from the two ends, nearest nodes first."""
        graph, distance = self.graph, dict[int, int]()
        waiting, open_ways = [(0, ENDS["win"]), (0, ENDS["loss"])], dict[int, int]()
        while waiting:
            far, node = heappop(waiting)
            if node in distance:
                continue
            distance[node], side = far, graph.least[node]
            for parent in graph.parents[node]:
                children = graph.children[parent] or {}
                if graph.least[parent] != side or graph.most[parent] != side:
                    continue
                if graph.mover[parent] == side:
                    heappush(waiting, (far + children[node], parent))
                    continue
                open_ways[parent] = open_ways.get(parent, len(children)) - 1
                if not open_ways[parent]:
                    heappush(waiting, (max(distance[each] + way for each, way in children.items()), parent))
            graph.work += 1
            if len(distance) % _SLICE == 0:
                yield
        self.distance = distance

    def shorten(self, roots: Iterable[int], budget: float) -> Iterator[None]:
        """Look at every line as long as the proofs, while the budget lasts. Distances are then exact."""
        graph = self.graph
        yield from self.measure()
        roots = [root for root in roots if root in self.distance]
        sides = {graph.least[root] for root in roots}
        waiting, seen, radius = [(0, root) for root in sorted(roots)], set[int](), 4
        while waiting and graph.work < budget:
            far, node = heappop(waiting)
            if far > radius:
                yield from self.measure()
                if far > max(self.distance[root] for root in roots):
                    return
                radius = far + far // 2
            if node in seen or not {graph.least[node], graph.most[node]} & sides:
                continue
            seen.add(node)
            for child, way in graph.open(node).items():
                heappush(waiting, (far + way, child))
            graph.work += 1
            if len(seen) % 32 == 0:
                yield
        yield from self.measure()

    def promise(self, mover: int, node: int, forced: int) -> tuple[int, int]:
        """How good it is for `mover` (WIN for the seat, LOSS for the others) to go there. More is better."""
        worth = mover * (self.graph.least[node] + self.graph.most[node])
        if node not in self.distance:
            return worth, 0
        far = self.distance[node] + forced
        return worth, -far if worth > 0 else far

    def play_out(self, start: Position, first: Move) -> Iterator[tuple[Move, ...] | None]:
        """Best play after a proved move: to the end, or until a position comes round again."""
        graph, line, position = self.graph, [first], start.play(first)
        seen, shapes, circle = {start}, {graph.symmetry.key(start)}, 0
        while result(position, graph.seat) is None and position not in seen:
            if graph.verdict(graph.find(position)[0]) == "draw":
                seen.add(position)
                shape = graph.symmetry.key(position)
                circle = circle or (len(line) if shape in shapes else 0)
                shapes.add(shape)
                if circle and len(line) > _LONGEST_CIRCLE:  # it repeats, but with the cards' names shuffled
                    del line[circle:]
                    break
            line.append(graph.symmetry.only_move(position) or self._step(position, seen, shapes))
            position = position.play(line[-1])
            yield None
        yield tuple(line)

    def _step(self, position: Position, seen: set[Position], shapes: set[Hashable]) -> Move:
        graph = self.graph
        mover = WIN if position.to_act == graph.seat else LOSS

        def merit(move: Move) -> tuple[object, ...]:
            after = position.play(move)
            node, forced = graph.find(after)
            proved = graph.verdict(node) is not None
            ends_sooner = (node in ENDS.values(), after in seen, graph.symmetry.key(after) in shapes)
            return proved, self.promise(mover, node, forced), ends_sooner

        return max(position.legal_moves(), key=merit)
