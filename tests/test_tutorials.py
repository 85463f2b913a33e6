"""The course: every exercise can be solved, every rule has one, and the stored pages can be read unrun."""

import os
import random
import re
import shutil
import subprocess
import sys
from itertools import pairwise

import pytest
from learner import cells, exercises_in, press, right_answer, run_tutorial, solve, wrong_answers
from nbconvert import HTMLExporter

import sampan_widget as sw
from sampan_widget.engine.rules import GAMES, Rule
from sampan_widget.words.rule_card import rules_of_play
from tools import TUTORIALS

LESSONS = {"sampan": "01-sampan", "voller-hund": "02-voller-hund", "goock": "03-goock", "hund": "04-hund"}
NOTEBOOKS = sorted(path.stem for path in TUTORIALS.glob("*.ipynb"))
WITH_EXERCISES = [name for name in NOTEBOOKS if "sw.Exercise(" in str(cells(name, "code"))]


def prose(name):
    return "\n\n".join("".join(cell["source"]) for cell in cells(name, "markdown"))


@pytest.mark.parametrize("name", WITH_EXERCISES)
def test_every_exercise_refuses_a_wrong_answer_and_can_be_solved(name):
    assert exercises_in(name)
    for exercise in exercises_in(name):
        press(exercise, "Start again")
        assert wrong_answers(exercise)
        for wrong in wrong_answers(exercise):
            assert press(exercise, *wrong)["tone"] == "bad"
            assert not exercise.solved
        solve(exercise)
        assert exercise._scene["tone"] == "good"


def rules_met_in_play(game):
    """Found by playing, under each house rule, so that a new rule of the engine turns up here."""
    rng, met = random.Random(0), set()
    choices = [{rule: value} for rule, values in GAMES[game].house_rules.items() for value in values]
    for rules in choices or [None]:
        for seed in range(40):
            position = sw.deal(game, 4, seed=seed, rules=rules, practice=True)
            for _ in range(300):
                met.add(position.rule)
                if position.outcome:
                    break
                position = position.play(rng.choice(position.legal_moves()))
    return met


def rules_exercised(game):
    topics = set()
    for exercise in exercises_in(LESSONS[game]):
        press(exercise, "Start again")
        while not exercise.solved:
            topics.add(exercise._activity.question.topic)
            press(exercise, *right_answer(exercise._activity.question))
    return topics


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_and_house_rule_of_a_game_has_an_exercise(game):
    assert rules_met_in_play(game) | set(rules_of_play(GAMES[game]())) <= rules_exercised(game)
    variants = [exercise._activity.question.start.variant for exercise in exercises_in(LESSONS[game])]
    assert {variant.id for variant in variants} == {game}
    for rule, values in GAMES[game].house_rules.items():
        assert {variant.rules[rule] for variant in variants} == set(values)


def test_no_rule_of_the_engine_is_left_out_of_the_course():
    assert set(Rule) - {Rule.CALLED} <= set().union(*map(rules_exercised, GAMES))


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_has_all_its_parts_and_marks_every_ruling(game):
    shown = run_tutorial(LESSONS[game])
    kinds = [type(each).__name__ for each in shown]
    assert {"Still", "Walkthrough", "Table", "Quiz", "Handout"} <= set(kinds)
    assert kinds.count("Exercise") >= 6
    assert (
        prose(LESSONS[game]).count("**Ruling:**") >= shown[-1]._repr_html_().count(">Ruling</span>") // 2 > 0
    )

    walkthrough, questions = shown[kinds.index("Walkthrough")], 0
    while "banner" not in press(walkthrough, "Watch"):
        questions += 1
        assert press(walkthrough, walkthrough._activity.replay.ahead.move)["tone"] == "good"
    assert questions >= 2


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_asks_who_deals_next_and_answers_as_the_engine_does(game):
    position, rng = sw.deal(game, 3, seed=1, practice=True), random.Random(0)
    while not position.outcome:
        position = position.play(rng.choice(position.legal_moves()))
    dealer = position.variant.next_dealer(position.outcome)
    role = "loser" if position.hands[dealer] else "winner"
    answer = re.search(r"Who deals the next hand\?\s+<details>.*\s+(.*)", prose(LESSONS[game]))[1]
    assert answer.endswith(f"because the {role} deals.")


def test_the_sampan_lesson_deals_as_the_engine_does():
    row = re.search(r"\| Cards each \|(.*)", prose("01-sampan"))[1]
    dealt = [len(sw.deal("sampan", players, seed=1).hands[0]) for players in sw.Sampan.player_counts]
    assert list(map(int, re.findall(r"\d+", row))) == dealt


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_notebook_is_small_and_says_how_to_make_it_live(name):
    assert (TUTORIALS / f"{name}.ipynb").stat().st_size < 1_000_000
    assert "Run All Cells" in "".join(cells(name, "markdown")[0]["source"])
    assert "".join(cells(name, "code")[0]["source"]).startswith("import sampan_widget as sw")
    assert name == "00-start-here" or f"({name}.ipynb)" in prose("00-start-here")


def test_each_lesson_links_to_the_next():
    numbered = [name for name in NOTEBOOKS if name[0].isdigit()]
    assert [name for name, after in pairwise(numbered) if after not in prose(name)] == []


def test_nbconvert_shows_a_picture_for_every_cell_and_no_dead_widget():
    exporter = HTMLExporter(template_name="basic")
    for name in LESSONS.values():
        page, _ = exporter.from_filename(str(TUTORIALS / f"{name}.ipynb"))
        assert page.count('src="data:image/svg+xml;base64,') == len(cells(name, "code")) - 1
        assert "jupyter.widget" not in page


# Each changes one rule of one game, in the kernel that nbval starts.
BROKEN_RULES = {
    "sampan": "sw.Sampan.matches = lambda self, card, top: card.rank == top.rank",
    "voller-hund": "sw.VollerHund.matches = lambda self, card, top: card.suit == top.suit",
    "goock": "del sw.Goock.on_bare_hund",
    "hund": "sw.Hund.cards_to_pick_up = lambda self, pile: len(pile) - 1",
}


@pytest.mark.parametrize("game", GAMES)
def test_strict_nbval_fails_a_lesson_when_a_rule_of_its_game_is_broken(game, tmp_path):
    startup = tmp_path / "profile_default" / "startup"
    startup.mkdir(parents=True)
    (startup / "broken.py").write_text(f"import sampan_widget as sw\n{BROKEN_RULES[game]}\n")
    shutil.copytree(TUTORIALS, tmp_path / "tutorials")
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "--nbval", "--color=no", "-q", f"tutorials/{LESSONS[game]}.ipynb"],
        cwd=tmp_path,
        env={**os.environ, "IPYTHONDIR": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 1
    assert "Cell outputs differ" in run.stdout
    assert re.search(r"\d+ failed, \d+ passed", run.stdout)
