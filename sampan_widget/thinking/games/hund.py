from ...engine.position import Position
from ...engine.rules import Variant
from ..symmetry import IN_ORDER, ByKind, Symmetry
from .strategy import MatchThenLead


class _BySuit(ByKind):
    """The pile comes back card by card, so its whole order counts."""

    def sums(self, position: Position) -> dict[str, int]:
        sums = super().sums(position)
        for card, weight in zip(position.pile[1:], IN_ORDER, strict=False):
            sums[card.suit] = sums.get(card.suit, 0) + weight
        return sums


class HundStrategy(MatchThenLead):
    def symmetry(self, variant: Variant) -> Symmetry:
        return _BySuit(variant)
