"""The default bot.

Bots that always make the most awkward lead pass the same cards round for ever. So this one plays for the
win while it is ahead, keeps the hand moving while it is behind, and leaves near-ties to chance.
"""

from random import Random

from ...engine.cards import Move
from ...engine.dealing import below
from ...engine.rules import LEADS
from ...engine.view import View
from ..games import STRATEGIES
from .weights import pick, points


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
    return points(view, STRATEGIES.nearest(view.variant).sensible.now(view))
