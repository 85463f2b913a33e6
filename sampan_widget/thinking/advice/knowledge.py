"""What a seat can be sure of about the other hands."""

from typing import NamedTuple

from ...engine.cards import Card, Cards, in_order
from ...engine.view import View
from ..bots.counting import ruled_out, unseen
from ..games import sure_strategy


class Knowledge(NamedTuple):
    holds: Cards
    lacks: Cards
    """One card for each rank, suit or twin that the hand cannot match. Empty when all of it is known."""


def knowledge(view: View) -> dict[int, Knowledge]:
    """For each other seat that has cards."""
    cards, trusted = unseen(view), sure_strategy(view.variant).usual_turns
    rivals = [seat for seat, count in enumerate(view.counts) if count and seat != view.seat]
    room = {seat: view.counts[seat] - len(view.known[seat]) for seat in rivals}
    barred = {seat: ruled_out(view, seat) if trusted else frozenset[Card]() for seat in rivals}
    possible = {seat: [card for card in cards if room[seat] and card not in barred[seat]] for seat in rivals}
    all_in_hands = sum(room.values()) == len(cards)
    found = {}
    for seat in rivals:
        sure = possible[seat] if len(possible[seat]) == room[seat] else []
        if all_in_hands and not sure:
            elsewhere = {card for other in rivals if other != seat for card in possible[other]}
            sure = [card for card in possible[seat] if card not in elsewhere]
        lacks = _lacks(view, seat, {*view.known[seat], *possible[seat]}, cards)
        found[seat] = Knowledge(in_order((*view.known[seat], *sure)), lacks if len(sure) < room[seat] else ())
    return found


def _lacks(view: View, seat: int, may_hold: set[Card], unplaced: Cards) -> Cards:
    """Leaves out what is no news: a rank that is all in the pile, or a twin that is in plain sight."""
    variant, in_play = view.variant, set(view.pack).difference(view.pile)
    kinds: dict[str, Card] = {}
    for top in view.pack:
        kind, answers = variant.asks_for(top), variant.answers(top)
        if isinstance(kind, Card):
            news = top in view.unmatched[seat] and not answers.isdisjoint(unplaced)
        else:
            news = not answers.isdisjoint(in_play)
        if news and answers.isdisjoint(may_hold):
            kinds.setdefault(kind, top)
    return tuple(kinds.values())
