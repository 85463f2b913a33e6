"""Puzzles: each is what its level says, a seed repeats them, and the notebook's tactics are true."""

import json
import os
import re
import subprocess
import sys
from fractions import Fraction
from random import Random

import pytest

import sampan_widget as sw
from sampan_widget.activities.keeping.reading import KeptError
from sampan_widget.engine.rules import GAMES, LEADS, find_variant
from sampan_widget.teaching.puzzles import search as puzzles
from sampan_widget.teaching.puzzles.endings import random_ending
from sampan_widget.thinking.games.endings import Shape
from sampan_widget.thinking.solver.forcing import Forcing
from sampan_widget.thinking.solver.verdicts import WORK, verdicts
from sampan_widget.words.cards import card_text
from tests.helpers.driver import Page
from tests.helpers.learner import cells, play_out, press, run_tutorial, solve


@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.parametrize("game", GAMES)
def test_a_puzzle_is_small_and_as_hard_as_its_level_says(game, level):
    widget = sw.Puzzle(game, level=level, seed=5)
    for _ in range(2):
        start = widget.position
        assert start.rule in LEADS
        assert len(start.hands) == 3
        assert max(map(len, (*start.hands, start.pile, start.stock))) <= (6 if level == 3 else 5)
        assert sw.Position.parse(str(start)) == start
        out_of_sight = start.stock or start.pile[1:-1]
        assert all(card_text(card) in widget._scene["question"] for card in out_of_sight)
        assert 0 < len(widget._activity.question.right_moves()) < len(start.legal_moves())
        shares, luck = play_out(widget), Fraction(1)
        for share in shares:
            luck *= share
        assert min(len(shares), 3) == level
        assert luck <= Fraction(1, level + 1)
        assert not widget.position.hands[0]
        press(widget, "Next puzzle")
        assert widget.position != start


@pytest.mark.parametrize("game", GAMES)
def test_the_quick_proof_agrees_with_the_solver_and_its_defence_holds(game):
    rng, variant, refuted = Random(game), find_variant(game), 0
    for position in filter(None, (random_ending(variant, Shape((2, 3), (1, 2)), rng) for _ in range(25))):
        wins = Forcing(position, 0, WORK).wins(position)
        assert wins == {move: verdict == "win" for move, verdict in verdicts(position, 0).items()}
        for after in (position.play(move) for move in wins if not wins[move]):
            if after.to_act not in (0, None):
                assert verdicts(after, 0)[Forcing(after, 0, WORK).best_move(after)] != "win"
                refuted += 1
    assert refuted


def test_a_seed_gives_the_same_ones_by_any_route_and_in_any_process():
    direct, roundabout = sw.Puzzle("hund", level=2, seed=3), Page(sw.Puzzle("hund", seed=3))
    roundabout.press("Skip")
    roundabout.press("Level", "2")
    assert roundabout.widget.position == direct.position != sw.Puzzle("hund", level=2, seed=4).position
    code = (
        "from sampan_widget.teaching.puzzles.search import *; from sampan_widget.engine.rules import *\n"
        "print([daily_puzzle(find_variant(game), '2030-01-02').position for game in GAMES])"
    )
    env = os.environ | {"PYTHONHASHSEED": "7"}
    elsewhere = subprocess.run([sys.executable, "-c", code], env=env, capture_output=True, text=True).stdout
    here = [puzzles.daily_puzzle(find_variant(game), "2030-01-02").position for game in GAMES]
    assert elsewhere.strip() == str(here)


def test_solved_stays_true_and_each_puzzle_counts_once():
    page = Page(widget := sw.Puzzle("sampan", seed=1))
    first = widget.position
    page.send("next")
    assert (widget.position, page.scene["solved"]) == (first, False)
    solve(widget)
    page.press("Start again")
    solve(widget)
    page.press("Level", "2")
    page.press("Level", "1")
    assert page.scene["solved"]
    assert page.scene["subtitle"] == "level 1 · puzzle 2 · 1 solved"
    for junk in ("0", "4", "x", ""):
        page.press("Level", junk)
    assert page.scene["subtitle"].startswith("level 1 · puzzle 2")


def of_the_day(day, **cell):
    page = Page(sw.Puzzle("hund", **cell))
    page.press("Puzzle of the day", day)
    return page


def test_the_puzzle_of_the_day_goes_by_the_date_that_the_page_gives():
    one, other = of_the_day("2030-01-02", seed=1), of_the_day("2030-01-02", seed=2, level=2)
    assert one.widget.position == other.widget.position != of_the_day("2030-01-03", seed=1).widget.position
    assert one.scene["subtitle"] == "puzzle of the day, 2030-01-02"
    assert of_the_day("tomorrow", seed=1).scene["subtitle"] == "level 1 · puzzle 1"
    solve(one.widget)
    one.press("Next puzzle")
    assert one.widget.position == sw.Puzzle("hund", seed=1).position


def test_the_puzzle_of_the_day_counts_once_a_day():
    page = Page(sw.Puzzle("hund", seed=1))
    for day, count in [("2030-01-02", 1), ("2030-01-02", 1), ("2030-01-03", 2)]:
        page.press("Puzzle of the day", day)
        solve(page.widget)
        assert page.scene["subtitle"].endswith(f"{count} solved")
        page.press("Next puzzle")
        page.widget._runner.restore(page.widget._activity.keep())


def test_a_kept_puzzle_comes_back_without_the_generator(monkeypatch):
    one, other, elsewhere = sw.Puzzle("goock", seed=1), sw.Puzzle("goock", seed=2), sw.Puzzle("hund", seed=1)
    press(one, "Hint")
    monkeypatch.setattr(puzzles, "_search", None)
    other._runner.restore(kept := json.loads(json.dumps(one._activity.keep())))
    assert repr(other) == repr(one)
    with pytest.raises(KeptError, match="other cards"):
        elsewhere._runner.restore(kept)


def test_when_the_work_runs_out_the_table_says_which_level_it_found(monkeypatch):
    monkeypatch.setattr(puzzles, "BUDGET", 6000)
    found = puzzles.numbered_puzzle(sw.Hund(), 3, 1, 1)
    assert found.level < 3
    assert found.work < 6000 + 4000
    widget = sw.Puzzle("hund", level=3, seed=1)
    assert widget._scene["subtitle"].startswith(f"level {len(play_out(widget))} ")
    monkeypatch.setattr(puzzles, "BUDGET", 0)
    assert "No puzzle was found for Hund" in press(widget, "Next puzzle")["status"]


@pytest.mark.parametrize(
    "game", [sw.Sampan(empty_stock="fewest"), sw.Goock(eight_earns_lead=False)], ids=repr
)
def test_house_rules_hold_in_a_puzzle(game):
    widget = sw.Puzzle(game, seed=1)
    assert widget.position.variant == game
    assert len(play_out(widget)) == 1


@pytest.mark.parametrize("level", [0, 4, "2", 1.5, True, None])
def test_a_level_that_does_not_exist_is_refused(level):
    with pytest.raises(ValueError, match="Give the number 1, 2 or 3"):
        sw.Puzzle("hund", level=level)


TACTICS = {  # the lead that the tactic names, and the tempting one
    "Puzzles": ("7H", "KC"),
    "Sampan: pairs first": ("7C", "3H"),
    "Sampan: wait for the stock": ("4C", "9H"),
    "Sampan: the boomerang": ("3C", "KS"),
    "Voller Hund: hand over the pile": ("7H", "KC"),
    "Voller Hund: mind the pile": ("9D", "7H"),
    "Voller Hund: let them out": ("AC", "JC"),
    "Gööck: keep your eight": ("JD", "8C"),
    "Gööck: the forced eight": ("KS", "9S"),
    "Hund: keep an answer": ("10H", "10S"),
    "Hund: dig it up": ("7C", "KH"),
}


def test_each_tactic_wins_where_the_tempting_lead_does_not_and_each_step_is_short():
    prose = "\n".join("".join(cell["source"]) for cell in cells("puzzles", "markdown"))
    steps = re.split(r"^#+ ", prose, flags=re.MULTILINE)[1:]
    shown = dict(zip((step.split("\n")[0] for step in steps), run_tutorial("puzzles"), strict=True))
    assert len(steps[0].split()) <= 40
    assert max(len(step.split()) for step in steps) <= 55
    assert shown.keys() - TACTICS.keys() == {f"{game.name} puzzles" for game in GAMES.values()}
    for name, (named, tempting) in TACTICS.items():
        found = verdicts(shown[name]._activity.question.start, 0)
        assert found[named] == "win", name
        assert found[tempting] in ("draw", "loss"), name
