"""What every game must pass: ours, under each house rule, and a variation that is added to `GAMES`."""

import ast
from random import Random

import pytest

import sampan_widget as sw
from benchmarks.reach import random_position
from sampan_widget.engine.rules import GAMES
from sampan_widget.thinking.solver.verdicts import verdicts
from tests.helpers.driver import Page
from tests.helpers.learner import press, solve, wrong_answers
from tests.helpers.naive_solver import naive
from tests.helpers.strategies import own_games, random_line
from tools import ROOT, soak

with own_games():

    class SuitOrRank(sw.Hund):
        def matches(self, card, top):
            return card.suit == top.suit or card.rank == top.rank


VARIANTS = [
    *filter(soak.plays_as_usual, soak.VARIANTS),
    sw.VollerHund(match="either", pick_up=2),
    sw.Goock(match="suit", pick_up=1),
    sw.Hund(match="rank", pick_up="all"),
    SuitOrRank(),
]
"""test_house_rules.py has quicker checks of every way to match and pick up."""


@pytest.fixture(params=VARIANTS, ids=repr)
def variant(request, monkeypatch):
    monkeypatch.setitem(GAMES, SuitOrRank.id, SuitOrRank)
    return request.param


def test_positions_and_records_go_through_text(variant):
    game, rng = sw.Game(sw.deal(variant, 3, seed=1, practice=True)), Random(1)
    while len(game.moves) < 40 and not game.position.outcome:
        game.play(rng.choice(game.position.legal_moves()))
        assert sw.Position.parse(str(game.position)) == game.position
    assert sw.Game.parse(str(game)) == game


def test_the_solver_agrees_with_the_naive_one(variant):
    rng = Random(4)
    for _ in range(300 if isinstance(variant, SuitOrRank) else 10):
        start = random_position(variant, 5, rng)
        truth = naive(start, start.to_act)
        expected = {move: truth[start.play(move)][0] for move in start.legal_moves()}
        assert verdicts(start, start.to_act) == expected, start


def test_a_table_plays_it_and_keeps_it(variant):
    table, rng = sw.Table(variant, players=3, seed=2, practice=True), Random(2)
    page = Page(table)
    while len(table.game.moves) < 60 and not table.position.outcome:
        if "timer" in page.scene:
            page.send("tick")
        else:
            assert sorted(set(page.legal)) == sorted(table.position.legal_moves())
            page.press(rng.choice(page.legal))
        assert page.scene.get("tone") != "bad"
    again = sw.Table("sampan")
    again._runner.restore(table._activity.keep())
    assert again.game == table.game


@pytest.mark.parametrize("ask", ["legal", "move", "turn", "who", "win"])
def test_each_exercise_refuses_wrong_answers_and_takes_the_right_one(variant, ask):
    if ask == "win":
        rng = Random(5)
        tries = (random_position(variant, 6, rng) for _ in range(99))
        positions = [next(each for each in tries if "win" in verdicts(each, each.to_act).values())]
    else:
        positions = random_line(sw.deal(variant, 3, seed=3, practice=True), 6)[:-1]
    for position in positions:
        exercise = sw.Exercise(position, ask, position.legal_moves()[0] if ask == "who" else None)
        for wrong in wrong_answers(exercise):
            assert (press(exercise, *wrong)["tone"], exercise.solved) == ("bad", False)
            if exercise._activity.question.refutation:
                press(exercise, "Try again")
        solve(exercise)
        assert exercise.solved


def test_a_variation_in_games_gets_no_rule_card_that_is_not_its_own(monkeypatch):
    monkeypatch.setitem(GAMES, SuitOrRank.id, SuitOrRank)
    with pytest.raises(ValueError, match="rules of its own"):
        sw.Quiz(SuitOrRank.id)


def test_nothing_asks_which_game_it_has():
    games = {"HundFamily", *(game.__name__ for game in GAMES.values())}
    asking = [
        f"{path.name}:{node.lineno}"
        for path in (ROOT / "sampan_widget").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call)
        and ast.unparse(node.func) in ("isinstance", "issubclass")
        and games & {name.id for name in ast.walk(node) if isinstance(name, ast.Name)}
    ]
    assert asking == []
