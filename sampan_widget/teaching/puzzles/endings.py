"""Small endings at random, and small changes to them. The first seat always has a lead to choose."""

from random import Random

from ...engine.cards import HUND, Card, Cards
from ...engine.dealing import below, shuffled
from ...engine.players import name_players
from ...engine.position import Position, lay_out
from ...engine.rules import LEADS, Variant
from ...thinking.games.endings import Shape

SEAT = 0
"""The learner's."""

_SEATS = 3
_RUN_UP = 5  # moves
_MOST_IN_PILE = 4  # so that all of them show


def random_ending(variant: Variant, shape: Shape, rng: Random) -> Position | None:
    """A few cards, really played up to the lead. `None` if they come to another shape."""
    position = _dealt(variant, shape, rng)
    for _ in range(_RUN_UP):
        if not all(position.hands) or position.outcome or len(position.pile) > _MOST_IN_PILE:
            break
        if position.to_act == SEAT and position.rule in LEADS:
            return _afresh(position, position.hands, position.stock) if _has_shape(position, shape) else None
        moves = position.legal_moves()
        position = position.play(moves[below(len(moves), rng)])
    return None


def changed(position: Position, rng: Random) -> Position:
    """The same ending, with two cards swapped. In a game with no stock, one may come from outside it."""
    variant, held = position.variant, [card for hand in position.hands for card in hand]
    cards: list[Card] = [*held, *position.stock]
    if not variant.has_stock:
        spare = tuple(card for card in variant.full_pack if card not in (*held, *position.pile))
        cards += shuffled(spare, rng)[: len(held) // 2]
    one, other = below(len(held), rng), below(len(cards), rng)
    cards[one], cards[other] = cards[other], cards[one]
    *hands, stock = _parted(tuple(cards), [*map(len, position.hands), len(position.stock)])
    return _afresh(position, tuple(hands), stock)


def _afresh(position: Position, hands: tuple[Cards, ...], stock: Cards) -> Position:
    """With no memory of the run-up, so that it is the same when it has been kept and restored."""
    return lay_out(
        position.variant,
        position.players,
        hands,
        position.pile,
        stock,
        dealer=position.dealer,
        turn=SEAT,
        leading=position.leading,
        last=position.last,
    )


def _dealt(variant: Variant, shape: Shape, rng: Random) -> Position:
    players = name_players(variant, min(variant.player_counts, key=lambda count: abs(count - _SEATS)))
    last = len(players) - 1
    sizes = [_between(shape.mine, rng), *(_between(shape.theirs, rng) for _ in range(last))]
    if variant.has_stock:
        # In real play, the twin of every card in a hand is still to come.
        pairs = (sum(sizes) + _between(shape.stock, rng) + 1) // 2
        top, *others = shuffled(tuple(dict.fromkeys(variant.full_pack)), rng)[: 1 + pairs]
        mine, *theirs, stock = _parted(shuffled(tuple(2 * others), rng), [*sizes, 2 * pairs])
        return lay_out(variant, players, ((top, *mine), *theirs), (top,), stock, dealer=last, turn=SEAT)
    turn = last if below(3, rng) else SEAT
    for seat in {SEAT, turn}:  # for the run-up
        sizes[seat] += 1
    hands = _parted(_of_a_few_kinds(variant, shape.kinds, rng), sizes)
    return lay_out(variant, players, hands, (HUND,), dealer=last, turn=turn)


def _of_a_few_kinds(variant: Variant, count: int, rng: Random) -> Cards:
    """So that the cards often match. The Hund's own kind is always among them."""
    cards = shuffled(tuple(card for card in variant.full_pack if card is not HUND), rng)
    kinds = list(dict.fromkeys(map(variant.asks_for, (HUND, *cards))))[:count]
    return shuffled(tuple(card for card in cards if variant.asks_for(card) in kinds), rng)


def _parted(cards: Cards, sizes: list[int]) -> tuple[Cards, ...]:
    return tuple(cards[sum(sizes[:place]) :][:size] for place, size in enumerate(sizes))


def _between(limits: tuple[int, int], rng: Random) -> int:
    return limits[0] + below(limits[1] - limits[0] + 1, rng)


def _has_shape(position: Position, shape: Shape) -> bool:
    limits = (shape.mine if seat == SEAT else shape.theirs for seat in range(len(position.hands)))
    return all(least <= len(hand) <= most for hand, (least, most) in zip(position.hands, limits, strict=True))
