from collections.abc import Hashable, Sequence
from itertools import chain

from ...engine.cards import Card, Move
from ...engine.position import Position
from ...engine.rules import Rule, Variant
from ...engine.view import View
from ...words.advice import hints as words
from ..solver.symmetry import IN_ORDER, TOP, ByKind, Symmetry
from .strategy import MatchThenLead


class _ByTwin(ByKind):
    """Only the twins of cards in hands count, on top of the pile or in the stock."""

    def sums(self, position: Position) -> dict[str, int]:
        sums = super().sums(position)
        for card, weight in zip(reversed(position.stock), IN_ORDER, strict=False):
            if card in sums:
                sums[card] += weight
        if position.pile and position.pile[-1] in sums:
            sums[position.pile[-1]] += TOP
        return sums

    def key(self, position: Position) -> Hashable:
        return super().key(position), position.last, len(position.stock)


class SampanStrategy(MatchThenLead):
    looks_ahead = "never"  # a seat can tell nothing about its cards but which are pairs

    def symmetry(self, variant: Variant) -> Symmetry:
        return _ByTwin(variant)

    def sorts(self, view: View, hidden: bool) -> dict[Move, Hashable]:
        if not hidden:
            return super().sorts(view, hidden)
        placed = {*view.pile, *chain(*view.unmatched)}  # one unseen twin is much like another
        return {move: (view.hand.count(move), move in placed and move) for move in view.legal_moves()}

    def never_worse(self, view: View, moves: Sequence[Move]) -> Move | None:
        return next((move for move in moves if view.hand.count(move) > 1), None)

    def lead_fact(self, view: View, position: Position | None, card: Card, faces: str) -> str:
        if view.hand.count(card) > 1:
            return words.OWN_PAIR()
        if position is None:
            return words.NO_PAIR() if len(set(self.sorts(view, hidden=True).values())) == 1 else ""
        after = position.play(card)
        holder = after.to_act if after.rule is Rule.PLAY_TWIN else None
        return words.twin_with(None if holder is None else view.players[holder])
