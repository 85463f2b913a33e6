"""The share of real choices that get a verdict at the default effort: `python run.py bench verdicts`."""

from collections import deque
from random import Random
from statistics import median
from time import process_time

from benchmarks.bots import share
from sampan_widget.engine.dealing import deal
from sampan_widget.engine.position import Position
from sampan_widget.engine.rules import GAMES
from sampan_widget.thinking.advice.analysis import Study
from sampan_widget.thinking.advice.odds import is_a_choice
from sampan_widget.thinking.bots.registry import choose
from sampan_widget.thinking.bots.sensible import sensible
from sampan_widget.thinking.limits import MOVE_CAP

HANDS, CHOICES, PLAYERS = 200, 150, 3


def real_choices(game: str) -> list[Position]:
    """Each position with moves of more than one sort, in full-pack hands between sensible bots."""
    found = []
    for seed in range(HANDS):
        rng, position = Random(seed), deal(game, PLAYERS, seed=seed)
        for _ in range(MOVE_CAP):
            if position.outcome:
                break
            if is_a_choice(position.view(position.to_act)):
                found.append(position)
            position = position.play(choose(sensible, position, rng))
    return found


def proved(position: Position, *, hidden: bool) -> bool:
    """Whether every move has a verdict."""
    study = Study(position.view(position.to_act), None if hidden else position, Random(0))
    deque(study.proving(1), 0)
    return len(study.proofs.verdicts) == len(position.legal_moves())


def main() -> None:
    print(f"{CHOICES} choices drawn from {HANDS} hands of {PLAYERS} sensible bots, with every move proved")
    for game in GAMES:
        choices, open_hands, hidden, times = Random(0).sample(real_choices(game), CHOICES), 0, 0, []
        for position in choices:
            began = process_time()
            open_hands += proved(position, hidden=False)
            if position.out:
                times.append(1000 * (process_time() - began))
            hidden += proved(position, hidden=True)
        print(f"  {game:12} all hands open {share(open_hands, CHOICES)}, hidden {share(hidden, CHOICES)}")
        if times:
            took = f"median {median(times):.0f} ms, slowest {max(times):.0f} ms"
            print(f"  {'':12} with two left {share(len(times), CHOICES)}: {took}", flush=True)
