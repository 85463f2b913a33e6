from collections.abc import Hashable

from ...engine.cards import HUND, Move
from ...engine.position import Position
from ...engine.rules import Variant
from ...engine.rules.goock import EIGHTS
from ...engine.view import View
from ..bots.weights import Plan, Weights
from ..solver.symmetry import SPECIAL, Symmetry
from .hund_family import WithPile
from .voller_hund import VollerHundStrategy


class _EightsApart(WithPile):
    """Only an eight goes on the bare Hund, so the eights cannot be swapped with another rank."""

    def sums(self, position: Position) -> dict[str, int]:
        sums = super().sums(position)
        if HUND.rank in sums:
            sums[HUND.rank] += SPECIAL
        return sums


class GoockStrategy(VollerHundStrategy):
    sensible = Plan(
        ahead=Weights(held=12, they_pick_up=-3, in_pile=-6),
        behind=Weights(they_match=6, they_pick_up=-18, in_pile=-22, held=8),
        ahead_of_two=Weights(they_match=-30, held=13, in_pile=7, last_one=-16),
        behind_of_two=Weights(they_match=7, pile_returns=-5, held=1, in_pile=1, three=6, last_one=-3),
    )
    strong = Plan(
        ahead=Weights(they_match=15, pile_returns=-21, held=23),
        behind=Weights(they_match=9, held=18, in_pile=-30, last_one=-10),
        ahead_of_two=Weights(they_match=-32, held=8, in_pile=4),
        behind_of_two=Weights(they_match=27, pile_returns=-35, held=-8, three=14, last_one=20),
    )

    def symmetry(self, variant: Variant) -> Symmetry:
        return _EightsApart(variant) if variant.rules["match"] == "rank" else Symmetry()

    def sorts(self, view: View, hidden: bool) -> dict[Move, Hashable]:
        """Where suits match, an eight is still not just another card of its suit."""
        return {move: (label, move in EIGHTS) for move, label in super().sorts(view, hidden).items()}

    def endings(self, variant: Variant) -> str | None:
        if not super().endings(variant):
            return None
        return "goock" if variant.rules["eight_earns_lead"] else "goock-no-lead"
