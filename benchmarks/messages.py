"""The message for one move, late in a long hand beside early in it."""

import json
from random import Random
from statistics import median
from time import perf_counter

import sampan_widget as sw

HANDS = 30
EARLY, LATE = 20, 2000


def cost(game: sw.Game) -> tuple[int, float]:
    """The bytes and the milliseconds of making the game's next move on a table."""
    table, times = sw.Table(game), []
    move = game.variations[0]
    for _ in range(9):
        start = perf_counter()
        table.play(move)
        size = len(json.dumps(table._scene).encode())
        times.append(1000 * (perf_counter() - start))
        table.undo()
    table.close()
    return size, median(times)


def main() -> None:
    costs: dict[int, list[tuple[int, float]]] = {EARLY: [], LATE: []}
    rng, seed = Random(0), 0
    while len(costs[LATE]) < HANDS:
        seed += 1
        moves: list[str] = []
        position = sw.deal("voller-hund", seed=seed)
        while len(moves) < LATE and position.legal_moves():
            moves.append(rng.choice(position.legal_moves()))
            position = position.play(moves[-1])
        for number in costs if len(moves) == LATE else ():
            game = sw.Game(sw.deal("voller-hund", seed=seed))
            for move in moves[:number]:
                game.play(move)
            game.undo()
            costs[number].append(cost(game))
    (early_size, early_time), (size, time) = (map(median, zip(*each, strict=True)) for each in costs.values())
    print(f"move {EARLY:<5}{early_size:7,.0f} bytes       {early_time:5.2f} ms")
    print(
        f"move {LATE:<5}{size:7,.0f} bytes {size / early_size:4.2f}× {time:5.2f} ms {time / early_time:4.2f}×"
    )
