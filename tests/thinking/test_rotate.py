"""`simulate(rotate=True)`: the bots take each seat in turn, and the result counts by bot."""

import pickle
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import pytest

import sampan_widget as sw

ANN_WINS = "game: hund\nAnn: 7H\nBob: 9C\nCy: 9D\npile: 8S\nturn: Ann"
CY_LOSES = "game: voller-hund\nAnn: 7H\nBob: 7C\nCy: 9D\npile: 8S\nturn: Ann"
BOTS = ["sensible", "random", "random"]


def test_each_hand_is_the_one_that_those_seats_would_play_without_rotating():
    rotated = sw.simulate("hund", 3, games=12, bots=BOTS, rotate=True, seed=1).rows
    for turn, (seats, by_seat) in enumerate(
        [
            ((0, 1, 2), ["sensible", "random", "random"]),
            ((1, 2, 0), ["random", "sensible", "random"]),
            ((2, 0, 1), ["random", "random", "sensible"]),
        ]
    ):
        fixed = sw.simulate("hund", 3, games=12, bots=by_seat, seed=1).rows
        assert rotated[turn::3] == [row | {"seats": seats} for row in fixed[turn::3]]


def test_a_seat_that_always_wins_is_shared_out_and_uneven_turns_are_told():
    even, uneven = (sw.simulate(ANN_WINS, games=games, bots=BOTS, rotate=True) for games in (6, 8))
    assert (even.wins, even.wins_by_bot) == ([6, 0, 0], [2, 2, 2])
    assert "Each bot played 2 hands in each seat." in repr(even)
    assert (uneven.wins, uneven.wins_by_bot) == ([8, 0, 0], [3, 2, 3])
    assert "2 or 3 hands in each seat. For equal turns, play a multiple of 3 hands." in repr(uneven)


def test_the_table_and_the_plot_have_each_listed_bot_and_no_player():
    run = sw.simulate(CY_LOSES, games=2, bots=BOTS, rotate=True)
    assert (run.losses, run.losses_by_bot) == ([0, 0, 2], [0, 1, 1])
    rows = [line.split() for line in repr(run).splitlines()[2:5]]
    assert [(*row[:3], row[4]) for row in rows] == [
        ("0", "sensible", "100.0%", "0.0%"),
        ("1", "random", "50.0%", "50.0%"),
        ("2", "random", "50.0%", "50.0%"),
    ]
    (ax,) = run.plot_wins().axes
    assert [label.get_text() for label in ax.get_xticklabels()] == [
        "Bot 0\nsensible",
        "Bot 1\nrandom",
        "Bot 2\nrandom",
    ]
    assert [bar.get_height() for bar in ax.patches] == [1, 0.5, 0.5]


def test_an_executor_seats_the_bots_in_the_same_way():
    options = {"games": 515, "bots": BOTS, "rotate": True, "seed": 2, "practice": True}  # batches of two
    with ProcessPoolExecutor(1) as pool:
        assert sw.simulate("hund", 3, executor=pool, **options) == sw.simulate("hund", 3, **options)


@pytest.mark.parametrize(("hands", "wins"), [(0, [0, 0, 0]), (4, [2, 1, 1])])
def test_an_interrupt_keeps_the_counts_by_bot(hands, wins):
    left = iter(range(hands, -1, -1))

    def impatient(view, rng):
        if not next(left):
            raise KeyboardInterrupt
        return view.legal_moves()[0]

    run = sw.simulate(ANN_WINS, games=9, bots=impatient, rotate=True)
    assert (run.interrupted, run.wins_by_bot) == (True, wins)
    assert ("1 or 2 hands in each seat" in repr(run)) == bool(hands)


def test_a_released_pickle_counts_each_bot_in_its_own_seat():
    run = pickle.loads((Path(__file__).parents[1] / "fixtures/pickles-1.pickle").read_bytes())["simulation"]
    assert run.wins_by_bot == run.wins != [0] * len(run.bots)
    assert "seats" not in run.rows[0]


@pytest.mark.parametrize("value", ["False", 4, None, ["random"]])
def test_rotate_is_true_or_false(value):
    with pytest.raises(ValueError, match=r"rotate cannot be .* True or False"):
        sw.simulate("hund", games=1, rotate=value)
