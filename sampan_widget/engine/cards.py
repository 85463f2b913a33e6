"""Cards and the three actions. Each is a string, so `move == "10H"` is true of the ten of hearts."""

from collections.abc import Iterable
from operator import attrgetter

SUITS = ("C", "D", "S", "H")
"""Clubs, diamonds, spades, hearts: the order of a sorted hand, with the colours alternating."""

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
"""Low to high."""


class Move(str):
    """A card or an action. There is one object for each."""

    __slots__ = ()

    def __repr__(self) -> str:
        return str(self)

    def __reduce__(self) -> tuple[object, ...]:
        return _move, (str(self),)


class Card(Move):
    """A card, with a `rank` such as `"10"` and a `suit` such as `"H"`."""

    __slots__ = ("order", "rank", "suit")
    rank: str
    suit: str
    order: int

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("A card cannot be changed.")

    def __delattr__(self, name: str) -> None:
        self.__setattr__(name, None)


def _card(rank: str, suit: str) -> Card:
    card = Card(rank + suit)
    order = SUITS.index(suit) * len(RANKS) + RANKS.index(rank)
    for name, value in (("rank", rank), ("suit", suit), ("order", order)):
        object.__setattr__(card, name, value)
    return card


def _move(text: str) -> Move:
    return MOVES[text]


Cards = tuple[Card, ...]

CARDS: dict[str, Card] = {rank + suit: _card(rank, suit) for suit in SUITS for rank in RANKS}
FLIP, PICKUP, PASS = Move("flip"), Move("pickup"), Move("pass")
MOVES: dict[str, Move] = {**CARDS, "flip": FLIP, "pickup": PICKUP, "pass": PASS}
HUND = CARDS["8S"]

_order = attrgetter("order")


def in_order(cards: Iterable[Card]) -> Cards:
    """Clubs, diamonds, spades, hearts, each from low to high."""
    ordered = [*cards]
    ordered.sort(key=_order)
    return tuple(ordered)


def cards_of(ranks: str, suits: str) -> Cards:
    """Every one of these ranks in every one of these suits: `cards_of("J Q K", "S")`."""
    return in_order(CARDS[rank + suit] for rank in ranks.split() for suit in suits.split())
