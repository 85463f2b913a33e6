"""Every step of every page, in each of its states, in each language, on five screens and in print.

To look at them all: `SAMPAN_PICTURES=some/folder pytest tests/course/test_layout.py`.
"""

import pytest
from playwright.sync_api import expect

from tests.helpers.layout_sweep import MOST_WORDS, Sweep
from tests.helpers.learner import right_answer, wrong_answers
from tools import TUTORIALS

PAGES = [path.stem.replace("00-start-here", "index") for path in sorted(TUTORIALS.glob("*.*"))]


def look_at_a_refusal(sweep):
    sweep.look("wrong")
    if sweep.offers("Why?"):
        sweep.press("Why?")
        sweep.look("why")


def look_at_a_hint(sweep, twin=None):
    if sweep.offers("Hint"):
        sweep.press("Hint", twin=twin)
        sweep.look("hinted")


def solve(sweep, twin):
    while not twin._activity.question.solved:
        sweep.press(*right_answer(twin._activity.question), twin=twin)


def question(sweep):
    twin = sweep.twin()
    twin.position = twin._activity.question.position
    for wrong in wrong_answers(twin)[:1]:
        sweep.press(*wrong, twin=twin)
        look_at_a_refusal(sweep)
    look_at_a_hint(sweep, twin)
    solve(sweep, twin)
    sweep.look("solved")
    return twin


def quiz(sweep):
    twin = question(sweep)
    while not twin._activity.attempt.over:
        solve(sweep, twin)
        sweep.press(twin._scene["actions"][0]["label"], twin=twin)
    sweep.look("finished")


def walkthrough(sweep):
    twin, asked = sweep.twin(), False
    while ahead := twin._activity.replay.ahead:
        if twin._activity.replay.asking and not asked:
            asked = True
            sweep.look("asking")
        sweep.press(ahead.move if twin._activity.replay.asking else "Step", twin=twin)
    sweep.look("solved")


def table(sweep):
    if (illegal := sweep.table.locator('[data-legal="false"]')).count():
        sweep.press(illegal.first.get_attribute("data-move"))
        look_at_a_refusal(sweep)
    look_at_a_hint(sweep)
    if sweep.offers("More"):
        sweep.press("More")
        sweep.look("more")
        sweep.look_at_menus()
    if sweep.offers("Skip to the first move"):
        sweep.press("Step")
        sweep.look("dealing")
        sweep.press("Skip to the first move")
    if sweep.offers("Watch"):
        sweep.press("Watch")
        sweep.look("solved")


STATES = {"Exercise": question, "Puzzle": question, "Quiz": quiz, "Walkthrough": walkthrough, "Table": table}


@pytest.mark.parametrize("name", PAGES)
def test_every_step_holds_its_layout(site, name, language):
    sweep = Sweep(site, name, language)
    sweep.look_at_print()
    for step in sweep.steps:
        sweep.go_to(step)
        sweep.look("fresh", MOST_WORDS if sweep.section.get_attribute("data-rule") is not None else None)
        if sweep.table:
            sweep.look_at_menus()
        if step["kind"] in STATES:
            STATES[step["kind"]](sweep)
    sweep.look_at_print()
    assert not sweep.faults, "\n".join(sweep.faults)


def test_every_screen_behind_the_menus_holds_its_layout(site, language):
    sweep = Sweep(site, "01-sampan", language)
    sweep.go_to(next(step for step in sweep.steps if step["kind"] == "Table"))
    sweep.press("More")
    for there, back in [
        (["Rules"], ["Back to the cards"]),
        (["Explore", "Analyse"], ["Explore", "Analyse"]),
        (["Explore", "What you know"], ["Explore", "What you know"]),
        (["Class", "Ask the class"], []),
        (["Reveal"], ["Class", "Ask the class"]),
        (["Game", "Save or send"], ["Close"]),
        (["Explore", "Edit position"], ["Leave the editor"]),
        (["Explore", "Record a real game"], ["Stop recording"]),
    ]:
        sweep.press(*there)
        sweep.look(there[-1], crowded=there[-1] == "Edit position")
        sweep.press(*back)
    sweep.press("Game", "New game", "House rules and more")
    sweep.choose("Pack", "Full")
    sweep.choose("Players", "8")
    sweep.choose("Ann", "Sensible bot")
    sweep.look("new game")
    sweep.table.get_by_label(sweep.any_of("Seed")).fill("3")
    sweep.press("Deal")
    if sweep.table.get_by_role("button", name=sweep.any_of("Show all hands"), pressed=False).count():
        sweep.press("Show all hands")
    expect(sweep.table.locator(".sampan-seat[data-open]")).to_have_count(8)
    sweep.look("eight seats", crowded=True)
    assert not sweep.faults, "\n".join(sweep.faults)
