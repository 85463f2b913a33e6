"""How the bots play, and how `simulate` scales: `python run.py bench bots`."""

from collections.abc import Callable
from random import Random
from statistics import median
from time import process_time

from sampan_widget.engine.view import View
from sampan_widget.thinking.advice.odds import interval
from sampan_widget.thinking.bots.registry import strong
from sampan_widget.thinking.simulation.simulate import simulate
from sampan_widget.thinking.simulation.summary import Simulation

LONGEST_MEDIANS = {
    "voller-hund": {3: 110, 4: 140, 6: 180},
    "goock": {3: 110, 4: 140, 6: 230},
    "hund": {3: 40, 4: 40, 6: 40},
    "sampan": {3: 55, 4: 55, 6: 55},
}
"""The targets for `sensible` against itself, by the number of players."""

STRONG_HANDS = {
    "voller-hund": {3: 240, 4: 240, 6: 240},
    "goock": {3: 240, 4: 240, 6: 240},
    "hund": {3: 300, 4: 600, 6: 1800},
    "sampan": {3: 3000},
}
"""How many hands `strong` plays, by the number of players. A smaller edge needs more."""

Bot = str | Callable[[View, Random], str]


def one_among(
    game: str, bot: Bot, others: str, players: int, hands: int
) -> tuple[int, int, list[Simulation]]:
    """The wins and losses of one bot that takes each seat in turn, since the seats are not equal."""
    runs = [
        simulate(
            game,
            players,
            games=hands // players,
            bots=[bot if each == seat else others for each in range(players)],
            seed=seat,
        )
        for seat in range(players)
    ]
    wins = sum(run.wins[seat] for seat, run in enumerate(runs))
    return wins, sum(run.losses[seat] for seat, run in enumerate(runs)), runs


def share(count: int, hands: int) -> str:
    low, high = interval(count, hands)
    return f"{count / hands:5.1%} ({100 * low:.1f}–{100 * high:.1f})"


def sensible_figures(hands: int = 3000) -> None:
    print(f"sensible, {hands} hands a figure")
    for game, targets in LONGEST_MEDIANS.items():
        for players, target in targets.items():
            run = simulate(game, players, games=hands, seed=1)
            length = f"median {median(run.lengths):g} moves (target {target})"
            print(
                f"  {game:12} {players} of it: {length}, unfinished {share(run.unfinished, hands)}",
                flush=True,
            )
        tries = hands * (10 if game == "sampan" else 1)  # the edge in Sampan is slight
        wins, losses, runs = one_among(game, "sensible", "random", 3, tries)
        rows = ((seat, row) for seat, run in enumerate(runs) for row in run.rows)
        stuck = sum(not row["finished"] and seat not in row["out"] for seat, row in rows)
        print(
            f"  {game:12} with 2 random: wins {share(wins, tries)}, loses {share(losses, tries)},"
            f" still in at the cap {share(stuck, tries)}"
        )


def strong_figures() -> None:
    print("one strong among sensible")
    for game, sizes in STRONG_HANDS.items():
        for players, hands in sizes.items():
            times: list[float] = []
            wins, losses, runs = one_among(game, timed(times), "sensible", players, hands)
            fair = sum(sum(run.wins) for run in runs) / players / hands
            print(
                f"  {game:12} {players} players, {hands} hands: wins {share(wins, hands)},"
                f" equal share {fair:.1%}, loses {share(losses, hands)},"
                f" slowest move {1000 * max(times):.0f} ms",
                flush=True,
            )
        run = simulate(game, 3, games=60, bots="strong", seed=1)
        print(
            f"  {game:12} 3 strong: median {median(run.lengths):g} moves, {run.unfinished} of 60 unfinished"
        )


def timed(times: list[float]) -> Bot:
    def timed_strong(view: View, rng: Random) -> str:
        began = process_time()
        move = strong(view, rng)
        times.append(process_time() - began)
        return move

    return timed_strong


def main() -> None:
    sensible_figures()
    strong_figures()
