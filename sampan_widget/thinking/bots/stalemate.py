"""Hands that do not end: when one drags, why, and what the default bots do about it at a table."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from ...engine.cards import PICKUP, Card, Move
from ...engine.game import Node
from ...words.grammar import Person, sentences
from ...words.table import stalemate as words
from .cycles import AGAIN_AND_AGAIN, circles, restless_card, steps_back

LONG_HAND = 120
"""Moves. Three sensible bots finish most hands sooner."""


def is_stalemate(node: Node) -> bool:
    """Whether the hand is long, or a pickup has thrice left the same position. That lasts to its end."""
    position = node.position
    if position.outcome or PICKUP not in position.variant.actions():  # only a pickup brings a card back
        return False
    if node.number >= LONG_HAND:
        return True
    seen = Counter(step.after for step in steps_back(node, LONG_HAND) if step.move is PICKUP)
    return max(seen.values(), default=0) >= AGAIN_AND_AGAIN


def lenient_move(node: Node, humans: Sequence[int], rng: Random) -> Move:
    """What the sensible bot plays while the hand drags. It has its own view, and the moves so far."""
    from .habits import habit_of
    from .lenient_bot import helpful_move

    view = node.position.view(node.position.to_act)
    return helpful_move(view, {seat: habit_of(node, seat) for seat in humans if view.counts[seat]}, rng)


def unmatchable_card(node: Node, seat: int) -> Card | None:
    """One of a rank or suit that this seat holds all of, and has not led lately. No bot can help it out."""
    view = node.position.view(seat)
    led = {step.move for step in steps_back(node) if step.led_by(seat)}
    elsewhere = set(view.pack).difference(view.hand) | led
    return next((card for card in view.hand if elsewhere.isdisjoint(view.variant.answers(card))), None)


def leads_are_made(node: Node) -> bool:
    """Without them nobody has a choice, so the bots have no way to ease off."""
    return any(step.led_by(step.seat) for step in steps_back(node))


def why_it_circles(node: Node, you: int | None, faces: str) -> str:
    """The plainest reason that the last moves show. One that `you` can change comes first."""
    position = node.position
    if found := circles(node):
        leader, taker, card = next((circle for circle in found if circle.leader == you), found[0])
        people = (Person(position.players[seat], seat == you) for seat in (leader, taker))
        return sentences(words.keeps_leading(position.variant, card, faces, *people), words.GOES_ROUND())
    if restless := restless_card(node):
        return words.keeps_coming_back(restless, faces, any_lead=leads_are_made(node))
    return words.MERELY_LONG()
