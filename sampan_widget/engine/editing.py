"""Changes to a position that is being set up. None of them is refused for making nonsense."""

from collections import Counter
from dataclasses import replace
from random import Random

from .cards import HUND, Card, Cards, in_order
from .dealing import shuffled
from .players import nearest_count
from .rules import Variant
from .setup import Setup

Place = int | str
"""A seat, "pile", "stock" or "unused"."""


def unused(setup: Setup) -> Cards:
    used = Counter(card for cards in (*setup.hands, setup.pile, setup.stock) for card in cards)
    return in_order((Counter(setup.variant.full_pack) - used).elements())


def cards_at(setup: Setup, place: Place) -> Cards:
    if isinstance(place, int):
        return setup.hands[place]
    return unused(setup) if place == "unused" else setup.pile if place == "pile" else setup.stock


def move_card(setup: Setup, source: Place, index: int, target: Place) -> Setup:
    """A card goes on top of the pile or of the stock; only the Hund slips to the bottom of the pile."""
    cards = cards_at(setup, source)
    card = cards[index]
    setup = _with(setup, source, cards[:index] + cards[index + 1 :])
    there = cards_at(setup, target)
    first = target == "stock" or (card is HUND and setup.variant.has_hund)
    return _tidied(_with(setup, target, (card, *there) if first else (*there, card)))


def swap_cards(setup: Setup, one: tuple[Place, int], other: tuple[Place, int]) -> Setup:
    changed: dict[Place, list[Card]] = {place: list(cards_at(setup, place)) for place, _ in (one, other)}
    first, second = changed[one[0]], changed[other[0]]
    first[one[1]], second[other[1]] = second[other[1]], first[one[1]]
    for place, cards in changed.items():
        setup = _with(setup, place, tuple(cards))
    return setup


def deal_the_rest(setup: Setup, rng: Random) -> Setup:
    """Each unused card goes to the shortest hand. What a full deal would leave over goes to the stock."""
    hands, stock = [list(hand) for hand in setup.hands], list(setup.stock)
    seats = nearest_count(setup.variant, len(hands))
    full = setup.variant.cards_each(seats, setup.variant.full_pack)
    for card in shuffled(unused(setup), rng):
        shortest = min(hands, key=len)
        (shortest if len(shortest) < full else stock).append(card)
    return _tidied(replace(setup, hands=tuple(map(in_order, hands)), stock=tuple(stock)))


def cleared(setup: Setup) -> Setup:
    return Setup(setup.variant, setup.players, ((),) * len(setup.players), dealer=setup.dealer)


def with_game(setup: Setup, variant: Variant) -> Setup:
    return replace(setup, variant=variant, last=None if variant.has_turns else setup.last)


def with_players(setup: Setup, names: tuple[str, ...]) -> Setup:
    """Seats keep their cards, and those of a seat that goes become unused."""

    def kept(seat: int | None) -> int | None:
        return seat if seat is not None and seat < len(names) else None

    return replace(
        setup,
        players=names,
        hands=(setup.hands + ((),) * len(names))[: len(names)],
        dealer=kept(setup.dealer),
        turn=kept(setup.turn),
        leading=setup.leading and kept(setup.turn) is not None,
        last=kept(setup.last),
        out=tuple(seat for seat in setup.out if seat < len(names)),
    )


def _with(setup: Setup, place: Place, cards: Cards) -> Setup:
    if isinstance(place, int):
        return replace(setup, hands=(*setup.hands[:place], in_order(cards), *setup.hands[place + 1 :]))
    if place == "unused":
        return setup
    return replace(setup, pile=cards) if place == "pile" else replace(setup, stock=cards)


def _tidied(setup: Setup) -> Setup:
    return replace(setup, out=tuple(seat for seat in setup.out if not setup.hands[seat]))
