"""How a bot weighs a lead: points for each of a few plain facts about the card."""

from math import exp
from random import Random
from typing import NamedTuple

from ...engine.cards import Card, Move
from ...engine.view import View
from .counting import match_chance


class Weights(NamedTuple):
    """A card's kind is what matches it: its rank, its suit or its twin. "They" is the next player."""

    held: int = 0
    """For each card of this kind in the hand."""
    last_one: int = 0
    """It is the last of its kind in the hand."""
    three: int = 0
    """It is one of three of a kind."""
    in_pile: int = 0
    """Its kind is in the pile already."""
    they_match: int = 0
    """They are sure to have a match."""
    they_pick_up: int = 0
    """They are sure to have none."""
    gift: int = 0
    """They are sure to have none, and the Hund is bare: the card is simply theirs."""
    pile_returns: int = 0
    """For every eight cards in a pile that they will add to, and not take."""
    lets_them_out: int = 0
    """They will match, with two cards or fewer."""


class Plan(NamedTuple):
    """The weights for each stage of a hand. Ahead is holding no more cards than the next player."""

    ahead: Weights
    behind: Weights
    ahead_of_two: Weights
    behind_of_two: Weights

    def now(self, view: View) -> Weights:
        assert view.seat is not None
        ahead = len(view.hand) <= view.counts[view.left_of(view.seat)]
        if len(view.counts) - len(view.out) > 2:
            return self.ahead if ahead else self.behind
        return self.ahead_of_two if ahead else self.behind_of_two


def points(view: View, weights: Weights) -> dict[Move, float]:
    """What each legal move is worth to a bot with this weights."""
    assert view.seat is not None
    answers, hand, pile, rival = view.variant.answers, view.hand, view.pile[1:], view.left_of(view.seat)
    if_matched = weights.pile_returns * len(pile) / 8 + weights.lets_them_out * (view.counts[rival] <= 2)
    if_not = weights.they_pick_up + (0 if pile else weights.gift)
    chance = match_chance(view, rival) if weights.they_match or if_matched or if_not else None
    by_kind: dict[frozenset[Card], float] = {}
    worth: dict[Move, float] = {}
    for move in view.legal_moves():
        kind = answers(move) if isinstance(move, Card) else frozenset()
        if kind not in by_kind:
            held = sum(map(kind.__contains__, hand))
            total: float = weights.held * held + weights.last_one * (held == 1) + weights.three * (held == 3)
            if not kind.isdisjoint(pile):
                total += weights.in_pile
            if chance:
                likely = chance(kind)
                total += if_matched * likely + weights.they_match * (likely == 1) + if_not * (likely == 0)
            by_kind[kind] = total
        worth[move] = by_kind[kind]
    return worth


def pick(worth: dict[Move, float], rng: Random) -> Move:
    """One of these moves. Each extra point makes a move `e` times as likely."""
    most = max(worth.values())
    weights = [exp(each - most) for each in worth.values()]
    left = rng.random() * sum(weights)
    for move, weight in zip(worth, weights, strict=True):
        left -= weight
        if left < 0:
            return move
    return max(worth, key=worth.__getitem__)
