"""What may be swapped in Voller Hund, Gööck and Hund, which depends on the house rules."""

from ...engine.position import Position
from ...engine.rules import Variant
from ..solver.symmetry import IN_ORDER, IN_PILE, TOP, ByKind, Symmetry
from .strategy import MatchThenLead


class WithPile(ByKind):
    """By rank or by suit. A pile that is taken whole has no order, and only its top card stands apart."""

    def __init__(self, variant: Variant) -> None:
        super().__init__(variant)
        self._taken_whole = variant.rules["pick_up"] == "all"

    def sums(self, position: Position) -> dict[str, int]:
        sums, kind, pile = super().sums(position), self.kind, position.pile
        if not self._taken_whole:
            for card, weight in zip(pile[1:], IN_ORDER, strict=False):
                sums[kind[card]] = sums.get(kind[card], 0) + weight
            return sums
        for card in pile[1:]:
            sums[kind[card]] = sums.get(kind[card], 0) + IN_PILE
        if len(pile) > 1 and not position.leading:
            sums[kind[pile[-1]]] += TOP
        return sums


class HundFamilyStrategy(MatchThenLead):
    def symmetry(self, variant: Variant) -> Symmetry:
        return WithPile(variant) if variant.rules["match"] in ("rank", "suit") else Symmetry()
