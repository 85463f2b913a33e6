"""The default bot.

Bots that always make the most awkward lead pass the same cards round for ever. So this one plays for the
win while it is ahead, keeps the hand moving while it is behind, and leaves near-ties to chance.
"""

from random import Random
from typing import NamedTuple

from ..engine.cards import Move
from ..engine.dealing import below
from ..engine.rules import LEADS, Goock, VollerHund
from ..engine.view import View
from .tastes import Taste, pick, points


class Plan(NamedTuple):
    """A taste for each stage of a hand. Ahead is holding no more cards than the next player."""

    ahead: Taste
    behind: Taste
    ahead_of_two: Taste
    behind_of_two: Taste

    def now(self, view: View) -> Taste:
        assert view.seat is not None
        ahead = len(view.hand) <= view.counts[view.left_of(view.seat)]
        if len(view.counts) - len(view.out) > 2:
            return self.ahead if ahead else self.behind
        return self.ahead_of_two if ahead else self.behind_of_two


# In Hund this is the longest suit, and in Sampan a pair, which its holder matches and then leads again.
COMMONEST = Taste(held=20)

# Ahead, keep one of every rank to match with, and hand the pile to the last rival.
# Behind, let the next player match, unless the pile is big enough to be worth handing over.
VOLLER_HUND = Plan(
    ahead=Taste(held=14),
    behind=Taste(they_match=20, they_pick_up=-20, in_pile=-20, last_one=-8),
    ahead_of_two=Taste(they_match=-35, held=7, in_pile=10),
    behind_of_two=Taste(they_match=16, pile_returns=-32, gift=20, in_pile=15, three=8, last_one=-8),
)
GOOCK = Plan(
    ahead=Taste(held=12, they_pick_up=-3, in_pile=-6),
    behind=Taste(they_match=6, they_pick_up=-18, in_pile=-22, held=8),
    ahead_of_two=Taste(they_match=-30, held=13, in_pile=7, last_one=-16),
    behind_of_two=Taste(they_match=7, pile_returns=-5, held=1, in_pile=1, three=6, last_one=-3),
)


def sensible(view: View, rng: Random) -> Move:
    """Brisk, and worth beating."""
    moves = view.legal_moves()
    if len(moves) == 1:
        return moves[0]
    if view.rule not in LEADS:
        return moves[below(len(moves), rng)]
    return pick(lead_points(view), rng)


def lead_points(view: View) -> dict[Move, float]:
    """How much the bot likes each legal move."""
    game = view.variant
    if not isinstance(game, VollerHund):
        return points(view, COMMONEST)
    return points(view, (GOOCK if isinstance(game, Goock) else VOLLER_HUND).now(view))
