"""Which positions and moves are the same but for the names of the cards.

Swap all the nines with all the kings in Voller Hund, and nothing that matters has changed. So each
kind of card (a rank, a suit, or a pair of twins) is summed up by where its cards lie, and a position
by those sums in sorted order. A game has a symmetry only if it declares one, in `games/`.
"""

from collections.abc import Hashable, Iterable

from ...engine.cards import MOVES, Move
from ...engine.position import Position
from ...engine.rules import Variant

# A sum has four bits for each place, which is enough to count the eight cards of a suit.
TOP, IN_PILE, SPECIAL = 1, 1 << 1, 1 << 5
MOST_SEATS = 8
_IN_HAND = tuple(1 << (6 + 4 * seat) for seat in range(MOST_SEATS))
IN_ORDER = tuple(_IN_HAND[-1] << (4 + place) for place in range(64))


class Symmetry:
    """No symmetry: every position and every move is its own."""

    def key(self, position: Position) -> Hashable:
        """Equal for positions from which play goes the same way."""
        return position, position.rule

    def only_move(self, position: Position) -> Move | None:
        """The move to make, where there is no real choice."""
        moves = position.legal_moves()
        return moves[0] if len(moves) == 1 else None

    def alike(self, position: Position) -> dict[Move, Hashable]:
        """A label for each legal move, equal for moves that come to the same thing."""
        return {move: move for move in position.legal_moves()}

    def choices(self, position: Position) -> Iterable[Move]:
        """One move of each sort."""
        return {label: move for move, label in self.alike(position).items()}.values()


class ByKind(Symmetry):
    def __init__(self, variant: Variant) -> None:
        self.kind: dict[Move, str] = {move: move for move in MOVES.values()}
        self.kind.update({card: variant.asks_for(card) for card in variant.full_pack})

    def sums(self, position: Position) -> dict[str, int]:
        kind, sums = self.kind, dict[str, int]()
        for hand, weight in zip(position.hands, _IN_HAND, strict=False):
            for card in hand:
                name = kind[card]
                sums[name] = sums.get(name, 0) + weight
        return sums

    def key(self, position: Position) -> Hashable:
        return position.to_act, position.leading, *sorted(self.sums(position).values())

    def only_move(self, position: Position) -> Move | None:
        moves, kind = position.legal_moves(), self.kind
        first = kind[moves[0]]
        for move in moves:
            if kind[move] != first:
                return None
        return moves[0]

    def alike(self, position: Position) -> dict[Move, Hashable]:
        sums, kind = self.sums(position), self.kind
        return {move: sums.get(kind[move]) for move in position.legal_moves()}
