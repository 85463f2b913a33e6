"""People lead by habit. A bot can tell which habit from the leads that it has seen."""

from collections.abc import Callable

from ...engine.cards import RANKS, Card, Cards, in_order
from ...engine.game import Node
from ...engine.rules import Variant
from .cycles import steps_back

Habit = Callable[[Variant, Cards], Card]
"""The card that someone leads from this hand."""

_FITS = 0.6  # below this share of the leads, a habit is no better a guess than chance
_PLACES = {rank: place for place, rank in enumerate(RANKS)}


def _fan(variant: Variant, hand: Cards) -> list[Card]:
    return sorted(hand, key=lambda card: _PLACES[card.rank]) if variant.fans_by_rank else list(hand)


def leftmost(variant: Variant, hand: Cards) -> Card:
    return _fan(variant, hand)[0]


def rightmost(variant: Variant, hand: Cards) -> Card:
    return _fan(variant, hand)[-1]


def commonest(variant: Variant, hand: Cards) -> Card:
    return max(_fan(variant, hand), key=lambda card: len(variant.answers(card).intersection(hand)))


def rarest(variant: Variant, hand: Cards) -> Card:
    return min(_fan(variant, hand), key=lambda card: len(variant.answers(card).intersection(hand)))


HABITS: tuple[Habit, ...] = (leftmost, rightmost, commonest, rarest)


def habit_of(node: Node, seat: int) -> Habit | None:
    """The habit that fits this seat's last leads, going by the cards that it was known to hold."""
    variant = node.position.variant
    leads = [
        (in_order({*step.before.view(None).known[seat], step.move}), variant.answers(step.move))
        for step in steps_back(node)
        if step.led_by(seat) and isinstance(step.move, Card)
    ]
    fits = {habit: sum(habit(variant, hand) in alike for hand, alike in leads) for habit in HABITS}
    best = max(fits, key=fits.__getitem__)
    return best if fits[best] > _FITS * len(leads) else None
