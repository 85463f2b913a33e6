"""Which positions and moves are the same but for the names of the cards.

Swap all the nines with all the kings in Voller Hund, and nothing that matters has changed. So each
kind of card (a rank, a suit, or a pair of twins) is summed up by where its cards lie, and a position
by those sums in sorted order. A game whose rules were changed is given no symmetry at all.
"""

from collections.abc import Hashable, Iterable

from ..engine.cards import HUND, MOVES, Move
from ..engine.position import Position
from ..engine.rules import Goock, Hund, Sampan, Variant
from .success import usual_play

# A sum has four bits for each place, which is enough to count the eight cards of a suit.
_TOP, _IN_PILE, _SPECIAL = 1, 1 << 1, 1 << 5
_IN_HAND = tuple(1 << (6 + 4 * seat) for seat in range(8))
_IN_ORDER = tuple(_IN_HAND[-1] << (4 + place) for place in range(64))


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


class _ByKind(Symmetry):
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


class _ByRank(_ByKind):
    """The pile is taken whole, so only its top card has a place of its own."""

    def sums(self, position: Position) -> dict[str, int]:
        sums, pile = super().sums(position), position.pile
        for card in pile[1:]:
            sums[card.rank] = sums.get(card.rank, 0) + _IN_PILE
        if len(pile) > 1 and not position.leading:
            sums[pile[-1].rank] += _TOP
        if isinstance(position.variant, Goock) and HUND.rank in sums:
            sums[HUND.rank] += _SPECIAL
        return sums


class _BySuit(_ByKind):
    """The pile comes back card by card, so its whole order counts."""

    def sums(self, position: Position) -> dict[str, int]:
        sums = super().sums(position)
        for card, weight in zip(position.pile[1:], _IN_ORDER, strict=False):
            sums[card.suit] = sums.get(card.suit, 0) + weight
        return sums


class _ByTwin(_ByKind):
    """Only the twins of cards in hands count, on top of the pile or in the stock."""

    def sums(self, position: Position) -> dict[str, int]:
        sums = super().sums(position)
        for card, weight in zip(reversed(position.stock), _IN_ORDER, strict=False):
            if card in sums:
                sums[card] += weight
        if position.pile and position.pile[-1] in sums:
            sums[position.pile[-1]] += _TOP
        return sums

    def key(self, position: Position) -> Hashable:
        return super().key(position), position.last, len(position.stock)


def symmetry_of(position: Position) -> Symmetry:
    variant = position.variant
    if not usual_play(type(variant)) or len(position.hands) > len(_IN_HAND):
        return Symmetry()
    if isinstance(variant, Sampan):
        return _ByTwin(variant)
    return _BySuit(variant) if isinstance(variant, Hund) else _ByRank(variant)
