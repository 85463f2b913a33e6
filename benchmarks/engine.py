"""Random play through `legal_moves()` and `play()`, beside the peer engines: decisions a second.

    python run.py bench engine

The deal takes time but is not a decision, as in the peers. Every table has four players.
"""

import random
from statistics import median

import sampan_widget as sw
from sampan_widget.engine.rules import GAMES

from . import peers

MOST_MOVES = 1_000


def random_hand(game: str) -> peers.Hand:
    def hand(rng: random.Random) -> int:
        position = sw.deal(game, players=4, seed=rng.getrandbits(32))
        for decisions in range(MOST_MOVES):
            if not (moves := position.legal_moves()):
                return decisions
            position = position.play(rng.choice(moves))
        return MOST_MOVES

    return hand


def measure(rounds: int = 9, seconds: float = 0.25) -> dict[str, float]:
    """The median rate of each engine. They take turns, so that a busy moment slows them all alike."""
    hands = {"RLCard": peers.rlcard_uno(), "OpenSpiel": peers.open_spiel_crazy_eights()}
    hands |= {game.name: random_hand(game.id) for game in GAMES.values()}
    rates = [{name: peers.rate(hand, seconds) for name, hand in hands.items()} for _ in range(rounds)]
    return {name: median(rate[name] for rate in rates) for name in hands}


def main() -> None:
    rates = measure()
    print(f"{'random play':14}{'decisions/s':>12}{'× RLCard':>10}{'× OpenSpiel':>13}")
    for name, rate in rates.items():
        print(f"{name:14}{rate:>12,.0f}{rate / rates['RLCard']:>10.2f}{rate / rates['OpenSpiel']:>13.2f}")
