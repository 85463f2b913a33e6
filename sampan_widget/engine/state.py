"""The cards on the table, and the ways in which a rule may move them."""

from functools import cache, lru_cache
from typing import TYPE_CHECKING

from .cards import CARDS, Card, Cards, Move, in_order

if TYPE_CHECKING:
    from .rules.rule import Outcome, Rule
    from .rules.variant import Variant
    from .view import View

_SEAT_BITS = len(CARDS)
_ONE_SEAT = (1 << _SEAT_BITS) - 1


class State:
    """A position while a move is being made on it. It then freezes into a `Position`."""

    __slots__ = (
        "_failed",
        "_legal",
        "_pack",
        "_picked_up",
        "_turn",
        "dealer",
        "hands",
        "last",
        "leading",
        "out",
        "outcome",
        "pile",
        "players",
        "rule",
        "stock",
        "variant",
    )
    variant: "Variant"
    players: tuple[str, ...]
    hands: tuple[Cards, ...]
    pile: Cards
    stock: Cards
    dealer: int
    leading: bool  # the seat to act has earned a lead
    last: int | None  # Sampan: who last played a card
    out: tuple[int, ...]  # the seats with no cards, in the order they went out
    outcome: "Outcome | None"
    rule: "Rule"  # the rule that applies now, or that ended the hand
    _turn: int
    _legal: tuple[Move, ...]
    # What everyone has seen. It is no part of a position's value.
    _pack: Cards
    _picked_up: frozenset[Card]
    _failed: int  # one bit for each seat and each top card that it could not match

    @property
    def hand(self) -> Cards:
        """The cards of the seat to act."""
        return self.hands[self._turn]

    def left_of(self, seat: int) -> int:
        """The next seat clockwise that still holds cards."""
        hands = self.hands
        for _ in hands:
            seat = (seat + 1) % len(hands)
            if hands[seat]:
                break
        return seat

    def give_turn(self, seat: int) -> None:
        self._turn = seat

    def pass_turn(self) -> None:
        seat = (self._turn + 1) % len(self.hands)
        self._turn = seat if self.hands[seat] else self.left_of(seat)

    def lay(self, card: Card) -> int:
        """The seat to act puts a card on the pile. Returns that seat."""
        seat, hands = self._turn, [*self.hands]
        hand = [*hands[seat]]
        hand.remove(card)
        hands[seat] = tuple(hand)
        self.hands = tuple(hands)
        self.pile += (card,)
        if not hand:
            self.out += (seat,)
        return seat

    def take(self, count: int) -> None:
        """The seat to act takes this many cards from the top of the pile."""
        if count > 0:
            hands, taken = [*self.hands], self.pile[-count:]
            hands[self._turn] = in_order(hands[self._turn] + taken)
            self.hands = tuple(hands)
            self.pile = self.pile[:-count]
            if not self._picked_up.issuperset(taken):
                self._picked_up = self._picked_up.union(taken)

    def turn_up(self) -> None:
        """The next card of the stock goes face up on the pile."""
        self.pile += self.stock[:1]
        self.stock = self.stock[1:]

    def note_no_match(self, seat: int | None = None) -> None:
        """Everyone sees that this seat (by default the one to act) cannot match the top card."""
        seat = self._turn if seat is None else seat
        self._failed |= 1 << (seat * _SEAT_BITS + self.pile[-1].order)

    def note_nobody_matches(self) -> None:
        self._failed |= _every_seat(len(self.hands)) << self.pile[-1].order

    def failed_to_match(self, seat: int) -> Cards:
        return _cards_in(self._failed >> (seat * _SEAT_BITS) & _ONE_SEAT)

    def remember(self, view: "View") -> None:
        """Take over what a view has seen."""
        self._pack = view.pack
        self._picked_up = frozenset().union(*view.known)
        self._failed = sum(
            1 << (seat * _SEAT_BITS + top.order) for seat, tops in enumerate(view.unmatched) for top in tops
        )


@cache
def _every_seat(seats: int) -> int:
    return sum(1 << seat * _SEAT_BITS for seat in range(seats))


@lru_cache(maxsize=256)
def _cards_in(bits: int) -> Cards:
    return tuple(card for card in CARDS.values() if bits >> card.order & 1)
