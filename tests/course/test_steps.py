"""Any notebook is cut into steps, and a tick's name follows what its exercise asks."""

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from sampan_widget.course.page import prepare
from sampan_widget.course.steps import steps_of
from tools import TUTORIALS


def cut(*cells, folder=TUTORIALS):
    made = [new_code_cell(each[1:]) if each.startswith("!") else new_markdown_cell(each) for each in cells]
    return steps_of(new_notebook(cells=made), folder)


def test_a_step_is_a_heading_and_one_output():
    steps = cut(
        "# One\n\nText.",
        "!x = 1",
        "!x",
        "After.\n\n## 2. Twö\n```\n# code\n```",
        "!x",
        "Between.",
        "!x",
        "!x",
    )
    assert [(step.slug, step.text.split(), len(step.cells)) for step in steps] == [
        ("one", ["#", "One", "Text.", "After."], 2),
        ("two", ["##", "2.", "Twö", "```", "#", "code", "```"], 1),
        ("two_2", ["Between."], 1),
        ("two_3", [], 1),
    ]


@pytest.mark.parametrize("cells", [[], ["!%time 1"], ["No heading."], ["!sw.Quiz('hund')"]])
def test_an_odd_notebook_is_one_step(cells):
    assert [step.slug for step in cut(*cells)] == ["step"]


def test_a_tick_changes_with_its_cards_wherever_they_are_written_and_with_nothing_else(tmp_path):
    def key(cards="7H", text="# A", record="8S", other="1"):
        (tmp_path / "hand.txt").write_text(record)
        cells = [text, f"!unused = {other}", f"!cards = '{cards}'", "!sw.Exercise(cards, 'hand.txt')"]
        return cut(*cells, folder=tmp_path)[0].key

    assert key() == key(text="# Reworded") == key(other="2")
    assert len({key(), key(cards="9H"), key(record="8S 9C")}) == 3


def test_a_name_that_is_set_afresh_does_not_tie_a_tick_to_the_exercise_before():
    def second_key(first):
        return cut(f"!p = '{first}'\nsw.Exercise(p)", "!p = '9H'\nsw.Exercise(p)")[1].key

    assert second_key("7H") == second_key("8H")


def test_a_heading_inside_a_fold_starts_no_step():
    fold = "# Ask\n\n<details><summary>Answer</summary>\n\n## It is Bob\n\n</details>\n\n# Next"
    assert [step.slug for step in cut(fold)] == ["ask", "next"]


def test_the_same_widget_twice_has_two_ticks():
    assert len({step.key for step in cut("!sw.Quiz('hund')", "!sw.Quiz('hund')")}) == 2


def steps_of_the_course():
    for path in sorted(TUTORIALS.glob("*.ipynb")):
        yield from steps_of(nbformat.read(path, as_version=4), TUTORIALS)


def test_no_two_steps_of_the_course_share_a_key():
    keys = [step.key for step in steps_of_the_course() if step.key]
    assert len(set(keys)) == len(keys) > 90


def test_a_table_waits_for_the_end_of_a_hand_only_where_the_step_asks_for_one():
    tasks = {step.slug for step in steps_of_the_course() if step.is_task and step.kind in ("Table", "Opener")}
    to_play = {
        "four-card-games-start-here",
        "play-a-hand",
        "try-the-other-lead",
        "luck-or-skill",
        "play-against-it",
    }
    assert tasks == to_play


def test_the_home_page_knows_every_lesson_and_its_tasks():
    notebook = nbformat.read(home := TUTORIALS / "00-start-here.ipynb", as_version=4)
    prepare(notebook, home)
    lessons = notebook.metadata.course["plan"]["lessons"]
    assert sum(step["task"] for lesson in lessons for step in lesson["steps"]) > 70
    assert [step["slug"] for step in lessons[0]["steps"] if step["key"] and not step["task"]] == [
        "watch-the-deal"
    ]
    assert [lesson["game"] for lesson in lessons if lesson["picture"]] == [
        "sampan",
        "voller-hund",
        "goock",
        "hund",
    ]
