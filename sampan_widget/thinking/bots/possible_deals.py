"""Deals of the unseen cards that agree with all that one seat has seen. They are made from its view alone."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, islice
from random import Random
from typing import NamedTuple

from ...engine.cards import Card, Cards
from ...engine.dealing import below, shuffled
from ...engine.errors import LearnerError
from ...engine.position import Position, lay_out
from ...engine.rules import Rule
from ...engine.view import View
from ...words.errors import message
from ..games import sure_strategy
from .counting import ruled_out, unseen

_TRIES = 200
_MOST_WORLDS = 24
_MOST_STEPS = 2000
_ANYTHING = frozenset[Card]()


class Holding(NamedTuple):
    """A supposition: this seat holds this card, which has not been seen."""

    seat: int
    card: Card


class Worlds:
    """The positions that the seat to act cannot tell from the real one."""

    def __init__(self, view: View, holding: Holding | None = None) -> None:
        # The players of these deals remember only what was really seen.
        self._seen, view = view, supposed(view, holding)
        self.view, self.cards = view, unseen(view)
        self.hidden = [
            0 if seat == view.seat else count - len(view.known[seat])
            for seat, count in enumerate(view.counts)
        ]
        # Without turns, the turn itself is news: whoever held the twin would be the one to act.
        no_twin = not view.variant.has_turns and view.pile and view.rule is not Rule.PLAY_TWIN
        nowhere = view.variant.answers(view.pile[-1]) if no_twin else _ANYTHING
        self.barred = [ruled_out(view, seat) | nowhere for seat in range(len(view.counts))]
        # A place for each unseen card: in a hand, then in the stock, then (in a set-up position) unused.
        self.places = [bar for bar, count in zip(self.barred, self.hidden, strict=True) for _ in range(count)]
        self.in_hands = len(self.places)
        self.places += [_ANYTHING] * (len(self.cards) - self.in_hands)

    def one(self, rng: Random) -> Position:
        """One of them, at random."""
        for _ in range(_TRIES):
            cards = list(shuffled(self.cards, rng))
            # In a game with changed rules, a failed match may prove nothing. Then any deal has to do.
            if any(map(frozenset.__contains__, self.places, cards)) and self._mend(cards):
                self._stir(cards, rng)
            if world := self._lay_out(tuple(cards)):
                return world
        raise LearnerError(message("cannot_imagine", player=self.view.players[self.view.seat or 0]))

    def is_possible(self) -> bool:
        return self._mend(list(self.cards))

    def all(self) -> list[Position] | None:
        """Every one of them, or `None` when there are too many."""
        sizes = [*self.hidden, *[1] * self.view.stock_size]
        bars = [_ANYTHING] * len(sizes)
        if sure_strategy(self.view.variant).usual_turns:  # else a failed match may prove nothing
            bars[: len(self.barred)] = self.barred
        deals: set[Cards] = set()
        for step, deal in enumerate(_deals(self.cards, list(zip(sizes, bars, strict=True)))):
            if deal is not None:
                deals.add(deal)
            if len(deals) > _MOST_WORLDS or step > _MOST_STEPS:
                return None
        return [world for world in map(self._lay_out, sorted(deals)) if world]

    def _mend(self, cards: list[Card]) -> bool:
        """Move barred cards out of the hands, by chains of swaps."""
        places = self.places

        def rehouse(place: int, tried: set[int]) -> bool:
            """Fill `place` with a card that may lie there, and find a home for the card that it had."""
            tried.add(place)
            others = [other for other, card in enumerate(cards) if card not in places[place]]
            for other in sorted(others, key=lambda other: cards[place] in places[other]):
                if other not in tried:
                    was_barred = cards[other] in places[other]
                    cards[place], cards[other] = cards[other], cards[place]
                    if was_barred or cards[other] not in places[other] or rehouse(other, tried):
                        return True
                    cards[place], cards[other] = cards[other], cards[place]
            return False

        for _ in cards:
            wrong = [place for place in range(self.in_hands) if cards[place] in places[place]]
            if not wrong:
                break
            if not all(cards[place] not in places[place] or rehouse(place, set()) for place in wrong):
                return False
        return True

    def _stir(self, cards: list[Card], rng: Random) -> None:
        """Mending favours some deals. Random swaps even that out."""
        places, size = self.places, len(cards)
        for _ in range(3 * size):
            one, other = divmod(below(size * size, rng), size)
            if cards[one] not in places[other] and cards[other] not in places[one]:
                cards[one], cards[other] = cards[other], cards[one]

    def _lay_out(self, cards: Cards) -> Position | None:
        view, rest = self.view, iter(cards)
        hands = tuple(
            view.hand if seat == view.seat else (*view.known[seat], *islice(rest, count))
            for seat, count in enumerate(self.hidden)
        )
        world = lay_out(
            view.variant,
            view.players,
            hands,
            view.pile,
            tuple(islice(rest, view.stock_size)),
            dealer=view.dealer,
            turn=view.to_act,
            leading=view.leading,
            last=view.last,
            out=view.out,
            remembering=self._seen,
        )
        fits = (world.to_act, world.rule, world.legal_moves()) == (view.to_act, view.rule, view.legal_moves())
        return world if fits else None


def supposed(view: View, holding: Holding | None) -> View:
    if holding is None:
        return view
    seat, card = holding
    return replace(view, known=(*view.known[:seat], (*view.known[seat], card), *view.known[seat + 1 :]))


def _deals(cards: Cards, places: list[tuple[int, frozenset[Card]]]) -> Iterator[Cards | None]:
    """Each way to fill these places, with a `None` for each step, so that the caller can give up."""
    if not places:
        yield ()
        return
    size, barred = places[0]
    for chosen in combinations([card for card in cards if card not in barred], size):
        yield None
        left = list(cards)
        for card in chosen:
            left.remove(card)
        for deal in _deals(tuple(left), places[1:]):
            yield None if deal is None else chosen + deal
