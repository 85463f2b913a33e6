"""Card counting: what a seat can work out about the other hands from what it has seen."""

from collections import Counter
from collections.abc import Callable
from itertools import chain
from math import comb

from ...engine.cards import Card, Cards
from ...engine.view import View


def unseen(view: View) -> Cards:
    """The cards of the pack that this seat cannot place, in the pack's order."""
    others = (cards for seat, cards in enumerate(view.known) if seat != view.seat)
    return tuple((Counter(view.pack) - Counter(chain(view.hand, view.pile, *others))).elements())


def ruled_out(view: View, seat: int) -> frozenset[Card]:
    """The cards that cannot be among a seat's unseen ones, since it would have had to play them."""
    return frozenset().union(*map(view.variant.answers, view.unmatched[seat]))


def match_chance(view: View, seat: int) -> Callable[[frozenset[Card]], float]:
    """The chance that a seat holds any of some cards: 0 or 1 only when sure. For packs without twins."""
    known = view.known[seat]
    hidden = view.counts[seat] - len(known)
    possible: set[Card] = set()
    if hidden:
        possible = set(view.pack).difference(view.hand, view.pile, *view.known, ruled_out(view, seat))
    deals = comb(len(possible), hidden)

    def chance(cards: frozenset[Card]) -> float:
        if not cards.isdisjoint(known):
            return 1
        return 1 - comb(len(possible) - len(cards & possible), hidden) / deals if hidden and deals else 0

    return chance
