"""Exchanging two cards of a position."""

from collections import Counter
from dataclasses import replace

from .cards import Card, Cards
from .editing import Place, cards_at, swap_cards
from .errors import SetupError
from .lazy_imports import say
from .letters import normalised
from .notation.cards import read_move
from .players import find_seat
from .position import Position, lay_out_again
from .setup import Setup
from .view import View

Located = tuple[Place, Card]

_OFF_THE_HANDS = ("pile", "stock", "unused")


def locate(position: Position, text: object) -> Located:
    """From "5C" or "Bob: 5C". A bare card is the one in play, if there is one."""
    where, _, name = normalised("NFKC", str(text)).rpartition(":")
    if not isinstance(card := read_move(name), Card):
        raise SetupError(say("not_a_card", text=name.strip()))
    setup, variant = Setup.of(position), position.variant
    if card not in variant.full_pack:
        raise SetupError(say("not_in_pack", card=card, game=variant.name, pack=variant.full_pack))
    places: list[Place] = [*range(len(position.players)), "pile", "stock"]
    places = [place for place in places if card in cards_at(setup, place)] or ["unused"]
    names = [position.players[place] if isinstance(place, int) else place for place in places]
    ways = [f"{each}: {card}" for each in names]
    if where := where.strip():
        is_tray = where.casefold() in _OFF_THE_HANDS and where not in position.players
        place = where.casefold() if is_tray else find_seat(position.players, where)
        if card not in cards_at(setup, place):
            raise SetupError(say("not_there", card=card, ways=ways))
        return place, card
    if len(places) > 1:
        raise SetupError(say("which_twin", card=card, ways=ways))
    return places[0], card


def swapped(position: Position, one: Located, other: Located) -> Position:
    if one[0] == other[0] == "unused":
        raise SetupError(say("both_unused"))
    setup = Setup.of(position)
    changed = swap_cards(setup, _index(setup, one), _index(setup, other))
    if changed == setup:
        return position
    try:
        return remembering(position.view(None), changed.position(), (one[1], other[1]))
    except SetupError as error:
        raise SetupError(say("cannot_swap", card=one[1], top=other[1], cause=error)) from None


def _index(setup: Setup, located: Located) -> tuple[Place, int]:
    """Of twins in the pile, the upper one."""
    place, card = located
    indexes = [index for index, each in enumerate(cards_at(setup, place)) if each is card]
    return place, indexes[-1 if place == "pile" else 0]


def remembering(seen: View, after: Position, moved: Cards = ()) -> Position:
    """What the players had seen stays known, as far as it is still true."""
    answers = after.variant.answers
    known = tuple(tuple(card for card in cards if card not in moved) for cards in seen.known)
    unmatched = tuple(
        tuple(top for top in tops if answers(top).isdisjoint(set(hand) - set(sure)))
        for tops, hand, sure in zip(seen.unmatched, after.hands, known, strict=True)
    )
    in_play = Counter(card for cards in (*after.hands, after.pile, after.stock) for card in cards)
    pack = seen.pack if in_play <= Counter(seen.pack) else after.variant.full_pack
    return lay_out_again(after, remembering=replace(seen, known=known, unmatched=unmatched, pack=pack))
