"""How large a position `analyse` can prove at the default effort: `python run.py bench reach`."""

from random import Random
from statistics import median
from time import process_time

from sampan_widget.engine.cards import HUND, Card
from sampan_widget.engine.dealing import shuffled
from sampan_widget.engine.position import Position
from sampan_widget.engine.rules import Sampan, Variant, find_variant
from sampan_widget.engine.setup import Setup
from sampan_widget.thinking.advice.analysis import proving_share
from sampan_widget.thinking.solver.verdicts import WORK, Solver, last_of

SIZES = {
    "voller-hund": {6: 1000, 9: 200, 11: 40, 13: 40},
    "goock": {6: 1000, 9: 200, 11: 40, 13: 40},
    "hund": {6: 1000, 9: 200, 20: 40, 31: 40},
    "sampan": {20: 500, 30: 40, 40: 40},
}
"""How many positions are tried, by the number of cards."""


def random_position(game: Variant, cards: int, rng: Random) -> Position:
    """A lead with a choice, for any number of players.

    `cards` counts those in play besides the Hund, or in Sampan those in hands.
    """
    while True:
        seats = rng.choice(game.player_counts)
        # Cards from the small pack match each other more often, which makes for harder positions.
        small = cards < len(game.practice_pack) - 1 and rng.random() < 0.5
        pack = [c for c in shuffled(game.practice_pack if small else game.full_pack, rng) if c is not HUND]
        if isinstance(game, Sampan):
            held = pack[:cards]
            top = next(card for card in pack[cards:] if card not in held)
            rest = pack[cards:]
            rest.remove(top)
            pile, stock = [top], rest[: rng.randrange(len(rest) + 1)]
        else:
            on_pile = rng.randrange(cards // 3 + 1)
            held, pile, stock = pack[on_pile:cards], [HUND, *pack[:on_pile]], []
        if len(held) <= seats:
            continue
        hands: list[list[Card]] = [[] for _ in range(seats)]
        for place, card in enumerate(held):
            hands[place if place < seats else rng.randrange(seats)].append(card)
        leading = pile != [HUND] and game.rules.get("match_earns_lead", True)
        names, turn = tuple("ABCDEFGH"[:seats]), rng.randrange(seats)
        setup = Setup(game, names, tuple(map(tuple, hands)), tuple(pile), tuple(stock), None, turn, leading)
        if len((position := setup.position()).legal_moves()) > 1:
            return position


def all_proved(position: Position) -> bool:
    assert position.to_act is not None
    solver = Solver(position, position.to_act)
    last_of(solver.proving(WORK * proving_share(position.view(None))))
    return all(solver.verdicts().values())


def main() -> None:
    print("Positions with every move proved, and the process time of the solver")
    print(f"{'game':12} {'cards':>5} {'proved':>9} {'median':>9} {'slowest':>9}")
    for game, sizes in SIZES.items():
        for cards, positions in sizes.items():
            rng, proved, times = Random(cards), 0, []
            for _ in range(positions):
                position, began = random_position(find_variant(game), cards, rng), process_time()
                proved += all_proved(position)
                times.append(1000 * (process_time() - began))
            print(
                f"{game:12} {cards:5} {proved:4}/{positions:<4} {median(times):6.1f} ms {max(times):6.0f} ms",
                flush=True,
            )
