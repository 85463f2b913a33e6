"""A bot that has eased off: it plays each lead on for a while, and takes the one that helps people most."""

from collections.abc import Mapping
from random import Random

from ...engine.cards import Card, Move
from ...engine.dealing import below
from ...engine.errors import LearnerError
from ...engine.position import Position
from ...engine.rules import LEADS
from ...engine.view import View
from ..advice.odds import is_a_choice, sorts
from .habits import Habit
from .possible_deals import Worlds
from .sensible import sensible

Helped = Mapping[int, Habit | None]
"""The seats to help out of the hand, and how each is expected to lead."""

_AHEAD = 40  # moves
_OUT, _OVER = -100, -20  # as a number of cards left: getting out is best, but any end beats none


def helpful_move(view: View, helped: Helped, rng: Random) -> Move:
    """With nobody to help, it helps whoever is nearest to getting out."""
    if not is_a_choice(view):
        return sensible(view, rng)
    try:
        world = Worlds(view).one(rng)
    except LearnerError:  # changed rules can make the other hands impossible to imagine
        return sensible(view, rng)
    if not helped:
        helped = {min((count, seat) for seat, count in enumerate(view.counts) if count)[1]: None}
    one_of_each = {label: move for move, label in sorts(view).items()}.values()
    return min(one_of_each, key=lambda move: (_cards_left(world.play(move), helped, rng), rng.random()))


def _cards_left(position: Position, helped: Helped, rng: Random) -> float:
    """What the helped seats hold after a trial. An end counts as less than none, and less if it is soon."""
    for played in range(_AHEAD):
        if not helped.keys().isdisjoint(position.out):
            return _OUT + played
        if position.outcome:
            return _OVER + played / 4
        position = position.play(_likely_move(position, helped, rng))
    return sum(len(position.hands[seat]) for seat in helped)


def _likely_move(position: Position, helped: Helped, rng: Random) -> Move:
    moves, seat, variant = position.legal_moves(), position.to_act, position.variant
    assert seat is not None
    if len(moves) == 1 or position.rule not in LEADS:
        return moves[0]
    if seat not in helped:
        theirs = {card for other in helped for card in position.hands[other]}
        easy = (move for move in moves if isinstance(move, Card) and variant.answers(move) & theirs)
        moves = tuple(easy) or moves
    elif habit := helped[seat]:
        return habit(variant, position.hand)
    return moves[below(len(moves), rng)]
