"""What may be shown of any game as a fact, and imagining its unknown cards afresh."""

from collections.abc import Sequence
from dataclasses import replace

from .. import lazy_imports as seams
from ..cards import Cards, in_order
from ..errors import SetupError
from ..game import Game, Node
from ..notation.cards import read_move
from ..setup import Setup
from .partial_setup import named

_MOST_TRIES = 30


def unsure_hands(game: Game) -> dict[int, Cards]:
    """The hands that hold stand-ins now, each with `UNKNOWN` for whatever the record does not show."""
    real, standing = game.real, game.here.standing
    if not (real and standing):
        return {}
    seats = (seat for seat, cards in enumerate(standing.stand_ins) if cards)
    return {seat: in_order(real.sure_hand(game.position, standing, seat)) for seat in seats}


def playable(game: Game, humans: Sequence[int]) -> Sequence[int]:
    """People can sit only where every card is known. If none of them does, one takes the first such seat."""
    if not (game.real and humans):
        return humans
    known = game.real.setup.known_seats
    return [seat for seat in humans if seat in known] or known[:1]


def knows_who_acts(game: Game) -> bool:
    real, here = game.real, game.here
    return not (real and here.standing) or real.knows_who_acts(here.position, here.standing, here.number)


def rests_on_stand_ins(game: Game) -> bool:
    """Whether the duty of the seat to act is up to them."""
    return game.position.to_act in unsure_hands(game) or not knows_who_acts(game)


def refusal(game: Game, text: str) -> str:
    """Why a move is not legal, with no word about a stand-in."""
    position, move = game.position, read_move(text)
    if rests_on_stand_ins(game):
        return seams.say("not_in_imagined_deal", text=move)
    return seams.refusal(position.view(position.to_act), move)


def sure_setup(game: Game) -> Setup:
    """The position without its stand-ins."""
    setup, unsure = Setup.of(game.position), unsure_hands(game)
    if not game.real:
        return setup
    hands = tuple(named(unsure.get(seat, hand)) for seat, hand in enumerate(setup.hands))
    return replace(setup, hands=hands, stock=named(game.real.sure_stock(game.position)))


def reimagined(game: Game) -> Game:
    """The real moves with other stand-ins. An imagined line is kept as far as no stand-in had a say in it."""
    assert game.real
    numbers = range(game.real.imagining + 1, game.real.imagining + _MOST_TRIES)
    real = next((each for each in map(game.real.imagined, numbers) if each.start != game.start), None)
    if real is None:
        raise SetupError(seams.say("only_one_deal"))
    other = Game.standing_in(real)
    twins = {game.root: other.root}
    for node in game.root.walk():
        if node.parent in twins and node.move:
            other.stand_on(twins[node.parent])
            if not _carries_over(node, other.here):
                continue
            other.play(node.move)
            twins[node] = other.here
        if node in twins:
            twins[node].comment, twins[node].ask = node.comment, node.ask
    other.finish_loading(next(twins[node] for node in [*game.here.line()[::-1], game.root] if node in twins))
    return other


def _carries_over(node: Node, onto: Node) -> bool:
    assert node.standing and node.parent and onto.standing
    if not node.standing.imagined:
        return True
    seat = onto.position.to_act
    if seat is None or seat != node.parent.position.to_act or node.standing.turned:
        return False
    return not onto.standing.stand_ins[seat] and node.move in onto.position.legal_moves()
