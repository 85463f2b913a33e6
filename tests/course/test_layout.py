"""Every step of every page, in each of its states, in each language, on five screens and in print.

To look at them all: `SAMPAN_PICTURES=some/folder pytest tests/course/test_layout.py`.
"""

import pytest
from playwright.sync_api import expect

import sampan_widget as sw
from sampan_widget.activities.links.to_activity import code_for
from tests.helpers.browser_learner import table_on_show
from tests.helpers.layout_sweep import MOST_WORDS, Sweep
from tests.helpers.learner import right_answer, wrong_answers
from tests.helpers.pupils import CHAT, HOMEWORK
from tests.helpers.samples import ENDING, HUND, LINKS, SAMPAN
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


def hand_in(sweep):
    sweep.look("name")
    sweep.table.get_by_label(sweep.any_of("Your name")).fill("Maximiliane Lüdenscheidt")
    sweep.press("Get my code")
    expect(sweep.table.locator(".sampan-code")).to_be_visible()
    sweep.look("code")


def quiz(sweep):
    twin = question(sweep)
    while not twin._activity.attempt.over:
        solve(sweep, twin)
        sweep.press(twin._scene["actions"][0]["label"], twin=twin)
    sweep.look("finished")
    sweep.press("Hand in")
    hand_in(sweep)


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
    if sweep.offers("Watch"):  # by steps, so that each run measures the same position
        for _ in range(12):
            if sweep.offers("Step"):
                sweep.press("Step")
        sweep.look("played on")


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


OWN_WORDS = "Bob has just picked up the whole pile, and Ann has four cards left. What may she do now?"
SENT_SET = f"""title: Class 4b, the week before the holidays
---
{HUND}
question: {OWN_WORDS}
---
{SAMPAN}
ask: who
---
{ENDING}
rules: match=either, pick_up=3
ask: turn
"""


def test_homework_from_a_link_holds_its_layout_up_to_the_hand_in(site, language):
    sweep, twin = Sweep(site, "open", language), sw.Quiz(SENT_SET)
    sweep.step = sweep.steps[0]
    sweep.page.evaluate("(code) => { location.hash = code; }", code_for(SENT_SET))
    expect(sweep.page.locator(".sampan-question:visible")).to_contain_text(OWN_WORDS)
    sweep.table = table_on_show(sweep.page)
    while not twin._activity.attempt.over:
        number = len(twin._activity.attempt.marks) + 1
        sweep.look(f"question {number}")
        solve(sweep, twin)
        sweep.look(f"solved {number}")
        sweep.press(twin._scene["actions"][0]["label"], twin=twin)
    hand_in(sweep)
    sweep.press("Copy")
    expect(sweep.table.get_by_role("alert")).to_be_visible()
    sweep.press("More")
    expect(sweep.table.locator("[data-popup]")).to_have_count(1)
    sweep.press("More", "Start again")
    sweep.look("starting again")
    assert not sweep.faults, "\n".join(sweep.faults)


def test_each_kind_of_link_holds_its_layout(site, language):
    sweep = Sweep(site, "open", language)
    for number, link in enumerate(LINKS):
        sweep.step = {"slug": f"link {number}"}
        sweep.page.goto("about:blank")
        sweep.page.goto(site.url(f"{sweep.name}.html#{link.rpartition('#')[2]}"))
        expect(sweep.page.locator("body")).to_have_attribute("data-sent", "")
        sweep.table = table_on_show(sweep.page)
        sweep.look("fresh")
        sweep.look_at_menus()
    assert not sweep.faults, "\n".join(sweep.faults)


def test_the_teachers_desk_holds_its_layout_with_a_set_and_a_class(site, language):
    sweep = Sweep(site, "teachers-desk", language)
    steps = {step["kind"]: step for step in sweep.steps}
    sweep.go_to(steps["Table"])
    sweep.press("Class", "Make this a question")
    sweep.look("draft")
    sweep.table.get_by_label(sweep.any_of("Your own words (optional)")).fill(OWN_WORDS)
    sweep.press("Add to my set")
    sweep.go_to(steps["SetMaker"])
    for name in ("Show the answer", "Send"):
        sweep.press(name)
        sweep.look(name)
    sweep.go_to(steps["Results"])
    sweep.table.get_by_label(sweep.any_of("Paste the hand-in codes here")).fill(CHAT + HOMEWORK)
    for name in ("Add", "Commonest mistake"):
        sweep.press(name)
        sweep.look(name)
    assert not sweep.faults, "\n".join(sweep.faults)
