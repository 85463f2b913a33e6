"""The default bot. It gives points to each lead for a few plain reasons, and picks among the best.

Bots that always make the most awkward lead pass the same cards round for ever, so this one helps the
hand along until only two players are left, and it leaves near-ties to chance.
"""

from collections.abc import Callable
from math import exp
from random import Random

from ..engine.cards import Card, Move
from ..engine.dealing import below
from ..engine.rules import LEADS, Goock, Hund, Sampan, VollerHund
from ..engine.view import View
from .counting import can_match

Points = Callable[[Card], float]


def sensible(view: View, rng: Random) -> Move:
    """Brisk, and worth beating."""
    moves = view.legal_moves()
    if len(moves) == 1:
        return moves[0]
    if view.rule not in LEADS:
        return moves[below(len(moves), rng)]
    return pick(lead_points(view), rng)


def pick(points: dict[Move, float], rng: Random) -> Move:
    """One of these moves. Each extra point makes a move `e` times as likely."""
    most = max(points.values())
    weights = [exp(each - most) for each in points.values()]
    left = rng.random() * sum(weights)
    for move, weight in zip(points, weights, strict=True):
        left -= weight
        if left < 0:
            return move
    return max(points, key=points.__getitem__)


def lead_points(view: View) -> dict[Move, float]:
    """How much the bot likes each legal move."""
    points = _strategy(view)
    return {move: points(move) if isinstance(move, Card) else 0 for move in view.legal_moves()}


def _strategy(view: View) -> Points:
    game = view.variant
    if isinstance(game, Hund):
        return _longest_suit(view)
    if isinstance(game, Sampan):
        return _own_pair(view)
    if isinstance(game, VollerHund):
        assert view.seat is not None
        rival = view.left_of(view.seat)
        ahead = len(view.hand) <= view.counts[rival]
        if len(view.counts) - len(view.out) > 2:
            return _keep_it_moving(view, rival, shed=ahead and isinstance(game, Goock))
        return (_goock_duel if isinstance(game, Goock) else _voller_hund_duel)(view, rival, ahead)
    return lambda card: 0


def _own_pair(view: View) -> Points:
    """You match it yourself, and lead again."""
    return lambda card: 20 * view.hand.count(card)


def _longest_suit(view: View) -> Points:
    """That keeps a card of every suit to match with."""
    suits = [card.suit for card in view.hand]
    return lambda card: 20 * suits.count(card.suit)


def _keep_it_moving(view: View, rival: int, *, shed: bool) -> Points:
    """Nobody gets out while the pile keeps coming back, so do not force the next player to pick up."""
    matched, ranks = can_match(view, rival), [card.rank for card in view.hand]
    return lambda card: -13 * (matched(card) is False) + 8 * shed * ranks.count(card.rank)


def _voller_hund_duel(view: View, rival: int, ahead: bool) -> Points:
    matched, ranks = can_match(view, rival), [card.rank for card in view.hand]
    in_pile = {card.rank for card in view.pile[1:]}

    def points(card: Card) -> float:
        can, held = matched(card), ranks.count(card.rank)
        return (
            (-12 if ahead else 10) * (can is True)  # when behind, let the pile grow before handing it over
            + 11 * (card.rank in in_pile)  # few of this rank are left to answer it
            + 7 * (can is False and not in_pile)  # a free card to give away
            + 5 * (held == 3)
            - 8 * (held == 4)  # four of a kind can never be answered, so save them
        )

    return points


def _goock_duel(view: View, rival: int, ahead: bool) -> Points:
    matched, ranks = can_match(view, rival), [card.rank for card in view.hand]

    def points(card: Card) -> float:
        can = matched(card)
        if ahead:  # hand over the pile, and keep as many different ranks as you can
            return 13 * (can is False) - 6 * (can is True) + 13 * ranks.count(card.rank)
        return -9 * (can is False)

    return points
