"""`simulate`: its counts, rows, displays, interrupts and executors."""

import pickle
import sys
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor
from itertools import count
from multiprocessing import get_context
from types import SimpleNamespace

import pandas as pd
import pytest
from matplotlib.figure import Figure

from sampan_widget import Hund, Position, deal, simulate
from sampan_widget.engine.errors import LearnerError
from sampan_widget.thinking.bots.registry import BotError
from sampan_widget.thinking.simulation import progress

FORCED = "game: hund\nAnn: 7H\nBob: 10H JC\nCy: QD\npile: 8S JH 9C\nturn: Ann"


def first(view, rng):
    return view.legal_moves()[0]


def test_counts_and_rows_tell_the_same_story():
    run = simulate("voller-hund", 3, games=40, seed=1, max_moves=100)
    frame = pd.DataFrame(run.rows)
    assert len(frame) == run.games == len(run.lengths) + run.unfinished == 40
    assert 0 < run.unfinished == (~frame.finished).sum()
    assert run.lengths == list(frame[frame.finished].moves)
    assert set(frame[~frame.finished].moves) == {100}
    assert run.losses == [(frame.loser == seat).sum() for seat in range(3)]
    assert run.wins == [len(run.lengths) - lost for lost in run.losses]
    assert list(frame.out[frame.finished]) == list(frame.winners[frame.finished])
    assert set(frame.ending.dropna()) == {"last_with_cards"}


def test_a_rows_seed_deals_that_hand_again():
    for row in simulate("sampan", 3, games=5, bots=first, seed=1, practice=True).rows:
        position = deal("sampan", 3, seed=row["seed"], practice=True)
        for _ in range(row["moves"]):
            position = position.play(position.legal_moves()[0])
        assert position.outcome.winners == row["winners"]


@pytest.mark.parametrize("rules", [None, {"empty_stock": "fewest"}])
def test_sampans_stock_runs_dry_only_with_an_even_number_of_players(rules):
    for players in (2, 3, 4, 5):
        rows = simulate("sampan", players, games=40, seed=1, rules=rules).rows
        assert any(row["stock_ran_dry"] for row in rows) == (players % 2 == 0)


def test_it_starts_from_a_position_its_text_or_a_game_of_your_own():
    assert simulate(FORCED, games=3, seed=1) == simulate(Position.parse(FORCED), games=3, seed=1)
    assert simulate(Hund(), 3, games=9, seed=1) == simulate("hund", 3, games=9, seed=1)
    assert simulate("hund", 3, games=9, seed=1).lengths != simulate("hund", 3, games=9, seed=2).lengths


def test_a_hand_that_ends_on_the_last_allowed_move_is_finished():
    assert simulate(FORCED, games=2, max_moves=3).lengths == [3, 3]
    assert simulate(FORCED, games=2, max_moves=2).unfinished == 2


def test_the_summary():
    run = simulate(FORCED.replace("Bob", "<i>$B$"), games=10, seed=1, bots=[first, None, "random"])
    assert repr(run).splitlines() == [
        "Hund: 10 hands, seed 1",
        "Seat  Player  Bot       Won     95% interval",
        "0     Ann     first     0.0%    0.0–27.8%",
        "1     <i>$B$  sensible  100.0%  72.2–100.0%",
        "2     Cy      random    0.0%    0.0–27.8%",
        "Moves in a finished hand: median 3, shortest 3, longest 3.",
    ]
    assert "&lt;i&gt;" in run._repr_html_()
    assert "$B$" not in run._repr_html_()
    assert pickle.loads(pickle.dumps(run)) == run


def test_the_plots_show_the_counts_and_keep_names_as_text():
    run = simulate("hund", ["$\\oops$", "Bob", "Cy"], games=30, seed=1)
    wins, lengths = run.plot_wins(), run.plot_lengths()
    assert [bar.get_height() * 30 for bar in wins.axes[0].patches] == pytest.approx(run.wins)
    assert sum(bar.get_height() for bar in lengths.axes[0].patches) == 30
    assert wins._repr_png_().startswith(b"\x89PNG")
    own = Figure().subplots()
    assert simulate("hund", games=1, max_moves=1).plot_lengths(own) is None
    assert "1 unfinished hand" in own.get_xlabel()


def test_without_matplotlib_a_plot_says_how_to_get_it(monkeypatch):
    monkeypatch.delitem(sys.modules, "sampan_widget.thinking.simulation.plots", raising=False)
    monkeypatch.setitem(sys.modules, "matplotlib.axes", None)
    with pytest.raises(ImportError, match="pip install matplotlib"):
        simulate("hund", games=1).plot_wins()


@pytest.mark.parametrize("patience", [0, 200])
def test_an_interrupt_keeps_what_was_played(patience):
    moves = count()

    def impatient(view, rng):
        if next(moves) == patience:
            raise KeyboardInterrupt
        return first(view, rng)

    run = simulate("sampan", games=1000, bots=impatient, seed=1)
    assert run.interrupted
    assert bool(run.games) == bool(patience)
    assert run.rows == simulate("sampan", games=10, bots=first, seed=1).rows[: run.games]
    assert f"Interrupted after {run.games} of 1,000 hands" in repr(run)


def test_any_executor_gives_the_same_result():
    alone = simulate("hund", 3, games=260, seed=1)
    with ThreadPoolExecutor(3) as threads, ProcessPoolExecutor(1, get_context("spawn")) as processes:
        assert simulate("hund", 3, games=260, seed=1, executor=threads) == alone
        assert simulate("hund", 3, games=260, seed=1, executor=processes) == alone
        with pytest.raises(BotError, match="“lambda” cannot be sent to another process"):
            simulate("hund", games=3, bots=lambda view, rng: "8S", executor=processes)
        with pytest.raises(BotError, match=r"“len”, playing for .* in this position:\s+game: hund"):
            simulate("hund", games=3, bots=len, executor=processes)


def test_few_batches_wait_at_once_and_an_interrupt_cancels_them():
    class Stuck(Future):
        def result(self, timeout=None):
            raise KeyboardInterrupt

    futures = []
    executor = SimpleNamespace(submit=lambda *_: futures.append(Stuck()) or futures[-1])
    assert simulate("hund", games=10**9, executor=executor).interrupted
    assert len(futures) <= 256
    assert all(future.cancelled() for future in futures[1:])


@pytest.mark.parametrize("watched", [True, False])
def test_the_progress_bar_wipes_itself_and_is_never_stored(monkeypatch, watched):
    shown = []
    shell = SimpleNamespace(
        kernel=object(),
        parent_header={"content": {"allow_stdin": watched}},
        display_pub=SimpleNamespace(publish=lambda data, transient, update: shown.append((data, update))),
    )
    monkeypatch.setitem(sys.modules, "IPython", SimpleNamespace(get_ipython=lambda: shell))
    monkeypatch.setattr(progress, "monotonic", count(0, 0.1).__next__)
    simulate("hund", games=2)
    assert not shown
    simulate("hund", games=20)
    assert bool(shown) == watched
    if watched:
        assert 'max="20"' in shown[0][0]["text/html"]
        assert [update for _, update in shown] == [False] + [True] * (len(shown) - 1)
        assert shown[-1][0] == {}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"games": 0}, "games must be a whole number"),
        ({"games": 1.5}, "games must be a whole number"),
        ({"max_moves": None}, "max_moves must be a whole number"),
        ({"seed": "x"}, "A seed must be"),
        ({"executor": 4}, "The executor cannot be “4”"),
        ({"executor": ThreadPoolExecutor}, "The executor cannot be"),
        ({"start": "snap"}, "no game called"),
        ({"start": FORCED, "rules": {"match_earns_lead": False}}, "has its own house rules"),
    ],
)
def test_bad_input_is_refused(arguments, message):
    with pytest.raises(LearnerError, match=message):
        simulate(**{"start": "hund", "games": 2} | arguments)


def test_getting_out_of_an_unfinished_hand_counts_in_the_summary():
    run = simulate(
        "game: voller-hund\nAnn: 9H\nBob: 7D AD\nCy: QD KD\npile: 8S 9C\nturn: Ann", games=10, max_moves=1
    )
    assert (run.unfinished, run.wins) == (10, [0, 0, 0])
    assert "100.0%" in next(line for line in repr(run).splitlines() if "Ann" in line)


def test_getting_out_before_a_block_counts_in_the_summary():
    result = simulate("game: goock\nAnn: 9C\nBob: JD\nCy: QD\npile: 8S 9D\nturn: Ann", games=5, seed=1)
    assert {row["ending"] for row in result.rows} == {"blocked"}
    assert "100.0%" in next(line for line in repr(result).splitlines() if "Ann" in line)
