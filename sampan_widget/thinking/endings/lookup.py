"""The value of any position with two players left, and best play from it."""

import zlib
from array import array
from collections.abc import Sequence
from functools import cache
from itertools import chain

from ...engine.cards import Card, Cards, Move, in_order
from ...engine.position import Position
from ...engine.rules import LEADS, HundFamily, Variant
from ..games import sure_strategy
from .layouts import layout_of, other_ranks

PACKS = (HundFamily.full_pack, HundFamily.practice_pack)


class Endings:
    """The solved endings of one game with one pack.

    A value is the moves to the end with best play: above 0 for a win, below 0 for a loss, and 0 for a draw.
    A table holds the leader's value for each layout.
    """

    def __init__(self, pack: Cards, table: Sequence[int]) -> None:
        self.ranks, self.table = other_ranks(pack), table

    def covers(self, position: Position) -> bool:
        return len(position.hands) - len(position.out) == 2 and not position.outcome

    def value(self, position: Position, seat: int) -> int:
        """For one of the two who are left."""
        return self.after(position, None, seat)

    def after(self, position: Position, move: Move | None, seat: int) -> int:
        """The same, if this move is made first. The move counts."""
        position, way = to_next_lead(position, move)
        if position.outcome:
            return way if seat in position.out else -way
        value = self.table[layout_of(position, self.ranks).number]
        return further(value if position.to_act == seat else -value, way)

    def best(self, position: Position) -> Move:
        """The quickest win or the slowest loss. In a draw it is a habit, since habits soon go in circles."""
        seat, moves = position.to_act, position.legal_moves()
        assert seat is not None
        if position.rule not in LEADS:
            return moves[0]
        value = self.value(position, seat)
        leads = sorted(moves, key=lambda move: move.rank if isinstance(move, Card) else move)
        return next(move for move in leads if self.after(position, move, seat) == value)


def to_next_lead(position: Position, move: Move | None) -> tuple[Position, int]:
    """Where play stops for a lead or for good, and after how many moves. Other moves differ only in suit."""
    way = 0
    if move:
        position, way = position.play(move), 1
    while not position.outcome and position.rule not in LEADS:
        position, way = position.play(position.legal_moves()[0]), way + 1
    return position, way


def further(value: int, way: int) -> int:
    """The value from so many moves earlier."""
    return value + way if value > 0 else value - way if value else 0


def table_file(variant: Variant, pack: Cards) -> str | None:
    name = sure_strategy(variant).endings(variant)
    return f"tables/{name}-{len(pack)}.bin" if name and pack in PACKS else None


@cache
def read_table(file: str) -> Sequence[int]:
    """Not by its path, because in a browser the package lies in a zip."""
    from pkgutil import get_data

    return array("b", zlib.decompress(get_data(__name__, file) or b""))


def endings_for(variant: Variant, pack: Cards) -> Endings | None:
    """They are solved only for whole packs, and for the rules that the tables were derived from."""
    file = table_file(variant, pack)
    return Endings(pack, read_table(file)) if file else None


def endings_of(position: Position) -> Endings | None:
    """Those that this hand can come to."""
    return endings_for(position.variant, in_order(chain(position.pile, *position.hands)))
