"""Card counting: what a seat can work out about the other hands from what it has seen."""

from collections import Counter
from collections.abc import Callable
from itertools import chain

from ..engine.cards import Card, Cards
from ..engine.view import View


def unseen(view: View) -> Cards:
    """The cards of the pack that this seat cannot place, in the pack's order."""
    others = (cards for seat, cards in enumerate(view.known) if seat != view.seat)
    return tuple((Counter(view.pack) - Counter(chain(view.hand, view.pile, *others))).elements())


def ruled_out(view: View, seat: int) -> frozenset[Card]:
    """The cards that cannot be among a seat's unseen ones, since it would have had to play them."""
    return frozenset().union(*map(view.variant.answers, view.unmatched[seat]))


def can_match(view: View, seat: int) -> Callable[[Card], bool | None]:
    """Whether a seat could match a card; `None` where nobody can tell. For packs without twins."""
    answers, known = view.variant.answers, view.known[seat]
    hidden = view.counts[seat] - len(known)
    possible: set[Card] = set()
    if hidden:
        possible = set(view.pack).difference(view.hand, view.pile, *view.known, ruled_out(view, seat))

    def matched(card: Card) -> bool | None:
        wanted = answers(card)
        if not wanted.isdisjoint(known):
            return True
        if wanted.isdisjoint(possible):
            return False
        return True if len(possible) - len(wanted & possible) < hidden else None

    return matched
