"""What the moves of a record say about its unknown cards, and deals that agree with all of it."""

from collections import Counter
from copy import copy
from random import Random
from typing import NamedTuple

from ..cards import Card, Cards, Move, in_order
from ..dealing import below, shuffled
from .partial_setup import UNKNOWN, PartialSetup, without


class Lack(NamedTuple):
    """At this move, a seat showed that it had no answer to `top`."""

    seat: int
    number: int
    move: Move
    top: Card


class Clues:
    """Every clue is about the cards as they were dealt, so those of all variations can be put together."""

    def __init__(self, setup: PartialSetup) -> None:
        self._setup, self._rest = setup, setup.rest
        self.held: list[Cards] = [() for _ in setup.hands]
        """By seat, the unknown cards that have shown themselves."""
        self.stock = list(setup.stock)
        self.shown_at: dict[Card, int] = {}
        self.lacks: list[dict[Card, Lack]] = [{} for _ in setup.hands]
        """By seat, the cards of which it was dealt no more than `held` has."""

    def copy(self) -> "Clues":
        other = copy(self)
        other.held, other.stock, other.shown_at = [*self.held], [*self.stock], {**self.shown_at}
        other.lacks = [{**lacks} for lacks in self.lacks]
        return other

    @property
    def free(self) -> Cards:
        """The cards that have not shown themselves."""
        return self._rest

    @property
    def leave_no_choice(self) -> bool:
        """Whether the cards that have not shown themselves plainly have only one place to be."""
        rooms = [room for seat in range(len(self.held)) if (room := self.room(seat))]
        rooms += [1] * self.stock.count(UNKNOWN)
        return rooms in ([], [len(self._rest)])

    def room(self, seat: int) -> int:
        return self._setup.hands[seat].count(UNKNOWN) - len(self.held[seat])

    def hold(self, seat: int, card: Card, number: int) -> None:
        self.held[seat] += (card,)
        self._show(card, number)

    def turn_up(self, place: int, card: Card, number: int) -> None:
        self.stock[place] = card
        self._show(card, number)

    def _show(self, card: Card, number: int) -> None:
        self._rest, self.shown_at[card] = without(self._rest, (card,)), number

    def impasse(self) -> list[Lack]:
        """Nothing if some deal agrees with every clue. Otherwise, the lacks that together forbid one."""
        if not any(self.lacks):
            return []
        _, stuck = self._share_out(self._rest)
        lacks = {self.lacks[seat].get(card) for seat in stuck for card in self._rest}
        return sorted((lack for lack in lacks if lack), key=lambda lack: (lack.number, lack.seat))

    def deal(self, rng: Random) -> tuple[tuple[Cards, ...], Cards]:
        """Hands and a stock. Kept tables and pickles rely on the same clues and seed giving the same ones."""
        cards = shuffled(in_order(self._rest), rng)
        holders, _ = self._share_out(cards)
        for _ in range(8 * len(cards)):  # sharing out favours some deals, and random swaps even that out
            one, other = below(len(cards), rng), below(len(cards), rng)
            if self._may_hold(holders[one], cards[other]) and self._may_hold(holders[other], cards[one]):
                holders[one], holders[other] = holders[other], holders[one]
        placed = list(zip(cards, holders, strict=True))
        hands = tuple(
            (*without(hand, (UNKNOWN,) * len(hand)), *held, *(card for card, at in placed if at == seat))
            for seat, (hand, held) in enumerate(zip(self._setup.hands, self.held, strict=True))
        )
        spare = iter(shuffled(tuple(card for card, at in placed if at is None), rng))
        return hands, tuple(next(spare) if card is UNKNOWN else card for card in self.stock)

    def _may_hold(self, seat: int | None, card: Card) -> bool:
        return seat is None or card not in self.lacks[seat]

    def _share_out(self, cards: Cards) -> tuple[list[int | None], set[int]]:
        """A seat or none for each card, by augmenting paths; and the seats that cannot all be filled."""
        holders: list[int | None] = [None] * len(cards)

        def give_one(seat: int, tried: set[int]) -> bool:
            tried.add(seat)
            allowed = [place for place, card in enumerate(cards) if card not in self.lacks[seat]]
            for place in sorted(allowed, key=lambda place: holders[place] is not None):
                holder = holders[place]
                if holder is None or (holder not in tried and give_one(holder, tried)):
                    holders[place] = seat
                    return True
            return False

        for seat in Counter({seat: self.room(seat) for seat in range(len(self.held))}).elements():
            if not give_one(seat, tried := set[int]()):
                return holders, tried
        return holders, set()
