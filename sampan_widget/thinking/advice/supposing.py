"""Whether "Bob holds K♣" agrees with what one seat has seen. It reads only views and the public moves."""

from collections.abc import Callable
from dataclasses import replace

from ...engine.cards import Card
from ...engine.game import Node
from ...engine.view import View
from ...words.advice import what_if as words
from ..bots.counting import ruled_out, unseen
from ..bots.possible_deals import Holding, Worlds


def contradiction(node: Node, viewer: int, holding: Holding, faces: str) -> str:
    """Why it cannot be so at this node, with the move that showed it. Empty if it can."""
    view, (seat, card) = node.position.view(viewer), holding
    names, name = view.players, view.players[seat]
    if not view.counts[seat]:
        return words.is_out(name, _latest(node, lambda each: each.position.out.count(seat)))
    if card in view.known[seat]:
        return words.known_already(name, card, _pickup_of(node, card), faces)
    if card not in unseen(view):
        return _where_it_is(node, view, card, faces)
    if len(view.known[seat]) == view.counts[seat]:
        return words.all_known(name, _latest(node, lambda each: _unseen_count(each, seat)))
    if card in ruled_out(view, seat):
        top = next(top for top in view.unmatched[seat] if card in view.variant.answers(top))
        return words.showed_none(name, card, top, _failure(node, seat, top), faces)
    if card in Worlds(view).barred[seat]:
        return words.would_have_matched(name, card, node.number, faces)
    if Worlds(view, holding).is_possible():
        return ""
    other, top = _hardest_to_fill(view, holding)
    return words.leaves_too_few(names[other], card, top, _failure(node, other, top), faces)


def _where_it_is(node: Node, view: View, card: Card, faces: str) -> str:
    holders = [seat for seat, cards in enumerate(view.known) if card in cards and seat != view.seat]
    if holders:
        return words.picked_up(view.players[holders[0]], card, _pickup_of(node, card), faces)
    if card in view.pile:
        return words.in_the_pile(card, _latest(node, lambda each: each.position.pile.count(card)), faces)
    return words.in_own_hand(view.players[view.seat or 0], card, faces)


def _hardest_to_fill(view: View, holding: Holding) -> tuple[int, Card]:
    """A failed match without which the supposition would do, or else the first that there is."""
    failures = [(seat, top) for seat, tops in enumerate(view.unmatched) for top in tops if seat != view.seat]
    for seat, top in failures:
        rest = tuple(each for each in view.unmatched[seat] if top not in view.variant.answers(each))
        unmatched = (*view.unmatched[:seat], rest, *view.unmatched[seat + 1 :])
        if Worlds(replace(view, unmatched=unmatched), holding).is_possible():
            return seat, top
    return failures[0]


def _unseen_count(node: Node, seat: int) -> int:
    view = node.position.view(None)
    return view.counts[seat] - len(view.known[seat])


def _failure(node: Node, seat: int, top: Card) -> int:
    return _latest(node, lambda each: top in each.position.failed_to_match(seat))


def _pickup_of(node: Node, card: Card) -> int:
    return _latest(node, lambda each: card in each.position.pile)


def _latest(node: Node, fact: Callable[[Node], object]) -> int:
    """The number of the last move that changed this fact, or 0 if none did."""
    changes = (
        each.number for each in reversed(node.line()) if each.parent and fact(each) != fact(each.parent)
    )
    return next(changes, 0)
