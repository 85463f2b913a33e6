"""The part of a game's graph that has been looked at, and what is proved about each node.

A node is a position with a real choice in it; forced moves lie along the edges. Nodes are numbers,
so that a big graph costs the garbage collector little. Values are from one seat's side.
"""

from collections.abc import Hashable

from ...engine.cards import Move
from ...engine.position import Position
from ..endings import endings_of
from ..games import symmetry_of
from .success import Verdict, result

WIN, DRAW, LOSS = 1, 0, -1
VERDICTS: dict[int, Verdict] = {WIN: "win", DRAW: "draw", LOSS: "loss"}
ENDS: dict[Verdict, int] = {"win": 0, "draw": 1, "loss": 2}
"""The nodes at which play has ended."""

_LONGEST_EDGE = 48  # forced moves alone can go round for ever


class Graph:
    def __init__(self, start: Position, seat: int) -> None:
        self.seat = seat
        self.symmetry = symmetry_of(start)
        self.endings = endings_of(start)
        self.solved: dict[int, int] = {}  # the nodes that were looked up, and their moves to the end
        self.work = 0  # counted in moves played, or their worth
        self.race = not start.variant.getting_out_wins  # one seat going out ends the hand
        self.least, self.most = [WIN, DRAW, LOSS], [WIN, DRAW, LOSS]  # the bounds on each node's value
        self.mover = [0, 0, 0]  # WIN where the seat chooses, LOSS where the others do
        self.children: list[dict[int, int] | None] = [{}, {}, {}]  # with the moves that it takes to get there
        self.detours: dict[tuple[int, int], int] = {}  # the longest way to a child, where there are several
        self.parents: list[list[int]] = [[], [], []]
        self.cards: list[tuple[int, ...]] = [(), (), ()]
        self.settled: list[int] = []  # nodes whose bounds have changed, for the search to collect
        self._nodes: dict[Hashable, int] = {}
        # Most nodes are never opened, so each keeps the way to its position and not the position itself.
        self._before: dict[int, Position] = {}
        self._by: dict[int, Move] = {}

    def find(self, before: Position, move: Move) -> tuple[int, int]:
        """The node that this move leads to, and how many moves away it is, with the forced ones."""
        position, way, ending = self._run_on(before, move)
        if ending:
            return ENDS[ending], way
        counts = tuple(map(len, position.hands))
        self.work += 1 + sum(counts) // 12
        node = self._nodes.setdefault(self.symmetry.key(position), len(self.least))
        if node == len(self.least):
            self.least.append(LOSS)
            self.most.append(WIN)
            self.mover.append(WIN if position.to_act == self.seat else LOSS)
            self.children.append(None)
            self.parents.append([])
            self.cards.append(counts)
            if self.endings and self.endings.covers(position):
                value = self.endings.value(position, self.seat)
                self.least[node] = self.most[node] = WIN if value > 0 else LOSS if value else DRAW
                self.children[node], self.solved[node] = {}, abs(value)
            else:
                self._before[node], self._by[node] = before, move
        return node, way

    def open(self, node: int) -> dict[int, int]:
        """A node's children, worked out on the first call."""
        children = self.children[node]
        if children is None:
            position = self._run_on(self._before.pop(node), self._by.pop(node))[0]
            children = self.children[node] = {}
            for move in self.symmetry.choices(position):
                child, way = self.find(position, move)
                if child not in children:
                    self.parents[child].append(node)
                elif way != children[child]:
                    self.detours[node, child] = max(way, self.longest_way(node, child))
                children[child] = min(way, children.get(child, way))
            self.work += 3
            self.back_up([node])
        return children

    def longest_way(self, node: int, child: int) -> int:
        """`children` holds the shortest way, but the side that is losing takes this one."""
        return self.detours.get((node, child)) or (self.children[node] or {})[child]

    def back_up(self, waiting: list[int]) -> None:
        """Bring these nodes' bounds in line with their children's, and so on up."""
        least, most = self.least, self.most
        while waiting:
            node = waiting.pop()
            children = self.children[node]
            if least[node] == most[node] or not children:
                continue
            best = max if self.mover[node] == WIN else min
            low = max(least[node], best(map(least.__getitem__, children)))
            high = min(most[node], best(map(most.__getitem__, children)))
            if low != least[node] or high != most[node]:
                least[node], most[node] = low, high
                self.settled.append(node)
                waiting += self.parents[node]

    def verdict(self, node: int) -> Verdict | None:
        return VERDICTS[self.least[node]] if self.least[node] == self.most[node] else None

    def _run_on(self, position: Position, move: Move) -> tuple[Position, int, Verdict | None]:
        """Play a move and the forced ones after it: where they stop, how many they were, and any ending."""
        only_move, way = self.symmetry.only_move, 0
        while True:
            position, way = position.play(move), way + 1
            ending = result(position, self.seat) if position.out or position.outcome else None
            if ending or way == _LONGEST_EDGE or (forced := only_move(position)) is None:
                self.work += way
                return position, way, ending
            move = forced
