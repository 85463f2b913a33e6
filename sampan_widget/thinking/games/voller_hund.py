from ...engine.position import Position
from ...engine.rules import Variant
from ..symmetry import IN_PILE, TOP, ByKind, Symmetry
from ..weights import Plan, Weights
from .strategy import MatchThenLead


class ByRank(ByKind):
    """The pile is taken whole, so only its top card has a place of its own."""

    def sums(self, position: Position) -> dict[str, int]:
        sums, pile = super().sums(position), position.pile
        for card in pile[1:]:
            sums[card.rank] = sums.get(card.rank, 0) + IN_PILE
        if len(pile) > 1 and not position.leading:
            sums[pile[-1].rank] += TOP
        return sums


class VollerHundStrategy(MatchThenLead):
    # Ahead, keep one of every rank to match with, and hand the pile to the last rival.
    # Behind, let the next player match, unless the pile is big enough to be worth handing over.
    sensible = Plan(
        ahead=Weights(held=14),
        behind=Weights(they_match=20, they_pick_up=-20, in_pile=-20, last_one=-8),
        ahead_of_two=Weights(they_match=-35, held=7, in_pile=10),
        behind_of_two=Weights(they_match=16, pile_returns=-32, gift=20, in_pile=15, three=8, last_one=-8),
    )
    # Hands are too long to try out, so the strong bot has a plan that gives less away.
    strong = Plan(
        ahead=Weights(they_match=11, held=17, three=13, in_pile=10, last_one=-16),
        behind=Weights(they_match=19, lets_them_out=-26, held=13, in_pile=-7, last_one=-14),
        ahead_of_two=Weights(they_match=-23, held=14, three=15, in_pile=28),
        behind_of_two=Weights(they_match=4, gift=38, three=19, pile_returns=-13, in_pile=3, last_one=-8),
    )
    looks_ahead = "in endings"

    def symmetry(self, variant: Variant) -> Symmetry:
        return ByRank(variant)
