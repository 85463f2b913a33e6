"""From proofs to lines of play: how far off each proved end is, and the moves that lead there."""

from collections.abc import Container, Iterable, Iterator
from heapq import heappop, heappush
from itertools import islice

from ...engine.cards import Move
from ...engine.position import Position
from .graph import DRAW, ENDS, Graph
from .success import result

_SLICE = 1500  # nodes
_LOOK_ROUND = 1000  # nodes
_LONGEST_CIRCLE = 300  # moves


class BestPlay:
    """The winning side takes the shortest way, and the losing side the longest."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.distance: dict[int, int] = {}
        """Moves to the end, from each node that is proved won or lost."""
        self._looked_up: dict[Position, Move] = {}  # the lines of one ending soon run together

    def measure(self) -> Iterator[None]:
        """Work back from the two ends, nearest nodes first."""
        graph, distance = self.graph, dict[int, int]()
        waiting, open_ways = [(0, ENDS["win"]), (0, ENDS["loss"])], dict[int, int]()
        waiting += sorted((far, node) for node, far in graph.solved.items() if far)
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
                    longest = max(distance[each] + graph.longest_way(parent, each) for each in children)
                    heappush(waiting, (longest, parent))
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

    def promise(self, mover: int, node: int, way: int) -> tuple[int, int]:
        """How good it is for `mover` (WIN for the seat, LOSS for the others) to go there. More is better."""
        worth = mover * (self.graph.least[node] + self.graph.most[node])
        if node not in self.distance:
            return worth, 0
        far = self.distance[node] + way
        return worth, -far if worth > 0 else far

    def play_out(self, start: Position, first: Move) -> Iterator[tuple[Move, ...] | None]:
        """Best play after a proved move: to the end, or until a position comes round again."""
        graph, line, position = self.graph, [first], start.play(first)
        seen, onward, circle = {start}, dict[int, int](), 0
        node, arrival = graph.find(start, first)
        drawn = graph.least[node] == DRAW  # a win may pass through its start again, and still goes on
        while result(position, graph.seat) is None and not (drawn and position in seen):
            seen.add(position)
            move = position.legal_moves()[0]
            if graph.endings and graph.endings.covers(position):
                move = self._looked_up.get(position) or graph.endings.best(position)
                self._looked_up[position] = move
                line.append(move)
                position = position.play(move)
                continue
            if len(line) == arrival:  # between nodes, the moves are forced
                if node in onward:
                    circle = circle or len(line)
                else:
                    onward[node] = self._round(node, onward) if drawn else self._on(node)
                way, move = self._way_to(onward[node], graph.mover[node], position)
                node = onward[node]
                arrival += way
            if circle and len(line) > circle + _LONGEST_CIRCLE:  # it repeats, with the cards' names shuffled
                del line[circle:]
                break
            line.append(move)
            position = position.play(move)
            yield None
        yield tuple(line)

    def _on(self, node: int) -> int:
        """The next node on the way to a proved win or loss."""
        children, mover = self.graph.open(node), self.graph.mover[node]
        ways = (
            (child, way)
            for child, shortest in children.items()
            if child in self.distance
            for way in (shortest, self.graph.longest_way(node, child))
        )
        return max(ways, key=lambda each: self.promise(mover, *each))[0]

    def _round(self, node: int, visited: Container[int]) -> int:
        """The next node of a draw: the one that soonest closes the circle, so that the line stays short."""
        graph = self.graph

        def drawn(parent: int) -> list[int]:
            return [child for child in graph.children[parent] or () if graph.verdict(child) == "draw"]

        first_step = {child: child for child in drawn(node)}
        waiting = list(first_step)
        for each in islice(waiting, _LOOK_ROUND):
            if each in visited or each in graph.solved or each in (node, ENDS["draw"]):
                return first_step[each]
            graph.work += 1
            for child in drawn(each):
                if child not in first_step:
                    first_step[child] = first_step[each]
                    waiting.append(child)
        return waiting[0]

    def _way_to(self, node: int, mover: int, position: Position) -> tuple[int, Move]:
        ways = {move: self.graph.find(position, move) for move in position.legal_moves()}
        there = ((way, move) for move, (end, way) in ways.items() if end == node)
        return max(there, key=lambda each: (self.promise(mover, node, each[0]), -each[0]))
