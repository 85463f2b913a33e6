"""The lead that Hint names while a hand drags: not one that has been going round."""

from collections.abc import Sequence

from ...engine.cards import Card, Move
from ...engine.game import Node
from ...engine.view import View
from ...words.advice import hints as words
from ...words.grammar import Person, sentences
from ...words.table import stalemate as stalemate_words
from ..bots.cycles import circles, tried_here
from ..bots.weights import Weights, points

# Thinning the commonest kind keeps one of every kind to match with.
_WORTH = Weights(held=10, they_match=5)


def fresh_lead(view: View, node: Node, moves: Sequence[Move], faces: str) -> tuple[Card, str]:
    """One of these leads, and the circle that it leaves, if any. It uses the view and the moves so far."""
    variant, worth = view.variant, points(view, _WORTH)
    tried = [move for move in tried_here(node) if isinstance(move, Card)]
    own = [circle for circle in circles(node) if circle.leader == view.seat]
    came_back = {variant.asks_for(card) for card in tried}
    picked_up = {variant.asks_for(circle.card) for circle in own}

    def promise(card: Card) -> tuple[bool, bool, float]:
        kind = variant.asks_for(card)
        return kind not in came_back, kind not in picked_up, worth[card]

    card = max((move for move in moves if isinstance(move, Card)), key=promise)
    new_here, out_of_the_circle, _ = promise(card)
    held = set(map(variant.asks_for, view.hand))
    tempting = next((circle for circle in own if variant.asks_for(circle.card) in held), None)
    if tempting and out_of_the_circle:
        you, taker = Person("", is_you=True), Person(view.players[tempting.taker])
        circling = stalemate_words.keeps_leading(variant, tempting.card, faces, you, taker)
        return card, sentences(circling, words.BREAKS_IT())
    if tried and new_here:
        return card, sentences(words.came_back(variant, tried[0], faces), words.BREAKS_IT())
    return card, ""
