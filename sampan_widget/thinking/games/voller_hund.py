from ...engine.rules import Variant
from ..bots.weights import Plan, Weights
from .hund_family import HundFamilyStrategy


class VollerHundStrategy(HundFamilyStrategy):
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

    def endings(self, variant: Variant) -> str | None:
        return (
            "voller-hund" if (variant.rules["match"], variant.rules["pick_up"]) == ("rank", "all") else None
        )
