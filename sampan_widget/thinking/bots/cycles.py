"""What keeps happening in the last moves of a line. Everyone at the table has seen all of it."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from ...engine.cards import PICKUP, Card, Cards, Move
from ...engine.game import Node
from ...engine.position import Position
from ...engine.rules import LEADS

LATELY = 48
"""Moves: about ten turns each for three players."""

AGAIN_AND_AGAIN = 3


class Step(NamedTuple):
    before: Position
    move: Move
    after: Position

    @property
    def seat(self) -> int:
        assert self.before.to_act is not None
        return self.before.to_act

    def led_by(self, seat: int) -> bool:
        return self.seat == seat and self.before.rule in LEADS

    @property
    def taken(self) -> Cards:
        return self.before.pile[len(self.after.pile) :] if self.move is PICKUP else ()


class Circle(NamedTuple):
    """One player keeps leading cards like `card`, and another keeps picking them up."""

    leader: int
    taker: int
    card: Card


def steps_back(node: Node, most: int = LATELY) -> Iterator[Step]:
    """The moves that led here, the latest first."""
    for _ in range(most):
        if node.parent is None or node.move is None:
            return
        yield Step(node.parent.position, node.move, node.position)
        node = node.parent


def circles(node: Node) -> list[Circle]:
    """The circles among those who still hold cards, the most frequent first."""
    steps, position = list(steps_back(node)), node.position
    times_taken = Counter(card for step in steps for card in step.taken)
    rounds: dict[tuple[int, int, str], list[Card]] = {}
    for pickup, lead in pairwise(steps):
        leader, taker, card = lead.seat, pickup.seat, lead.after.pile[-1]
        came_back = card in pickup.taken and times_taken[card] > 1
        if came_back and lead.led_by(leader) and {leader, taker}.isdisjoint(position.out):
            rounds.setdefault((leader, taker, position.variant.asks_for(card)), []).append(card)
    return [
        Circle(leader, taker, cards[0])
        for (leader, taker, _), cards in sorted(rounds.items(), key=lambda each: -len(each[1]))
        if len(cards) >= AGAIN_AND_AGAIN
    ]


def restless_card(node: Node) -> Card | None:
    """The card that was picked up most, if that was again and again."""
    most = Counter(card for step in steps_back(node) for card in step.taken).most_common(1)
    return next((card for card, times in most if times >= AGAIN_AND_AGAIN), None)


def tried_here(node: Node) -> list[Move]:
    """The moves made lately from this very position, each of which came back to it. The latest is first.

    Cards move in the open, so whether two positions of one line are equal is no secret.
    """
    return [step.move for step in steps_back(node) if step.before == node.position]
