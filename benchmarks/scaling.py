"""How the time and the memory of `simulate` grow with the number of hands."""

import tracemalloc
from time import process_time

from sampan_widget import simulate


def main(hands: int = 2000) -> None:
    simulate("hund", 4, games=100, seed=1)  # so that the first timing pays for no warming up
    times = []
    for games in (hands, 10 * hands):
        began = process_time()
        simulate("hund", 4, games=games, seed=1)
        times.append(process_time() - began)
    tracemalloc.start()
    simulate("hund", 4, games=2 * hands, seed=1)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    print(
        f"simulate, Hund for 4: {10 * hands / times[1]:.0f} hands a second; ten times the hands take"
        f" {times[1] / times[0]:.1f} times as long; peak memory {peak / (2 * hands):.0f} bytes a hand"
    )
