"""Any notebook is cut into steps, and a tick's name follows what its exercise asks."""

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from sampan_widget.course.page import prepare
from sampan_widget.course.steps import steps_of
from tools import TUTORIALS


def cell(text):
    """Code starts with "!". Tags come first, as in "more step:one|Text"."""
    tags, text = text.split("|", 1) if "|" in text else ("", text)
    made = new_code_cell(text[1:]) if text.startswith("!") else new_markdown_cell(text)
    made.metadata.tags = tags.split()
    return made


def cut(*cells, folder=TUTORIALS):
    return steps_of(new_notebook(cells=list(map(cell, cells))), folder)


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


def test_a_named_step_keeps_its_address_and_tick_in_any_words_but_not_with_other_cards(tmp_path):
    def known_as(heading="# One", name="one", cards="7H", ask="turn", extra="", record="8S {Go.}"):
        (tmp_path / "hand.txt").write_text(record, encoding="utf-8")
        code = f"!sw.Exercise(cards, 'hand.txt', ask='{ask}'{extra})"
        (step,) = cut(f"step:{name}|{heading}", f"!cards = '{cards}'", code, folder=tmp_path)
        return step.slug, step.key

    translated = known_as("# 第一步", extra=", question='该谁?', pack='german'  # 注\n", record="8S\n{走。}")
    assert translated == known_as()
    assert translated[0] == "one"
    others = [known_as(name="two"), known_as(cards="9H"), known_as(ask="who"), known_as(record="8S 9C")]
    assert len({key for _, key in [translated, *others]}) == 5


def test_a_copied_or_ill_spelt_name_still_gives_an_address_and_a_tick_of_its_own():
    steps = cut('step:A"b|# One', "!sw.Quiz('hund')", 'step:A"b|# Two', "!sw.Quiz('hund')")
    assert [step.slug for step in steps] == ["a-b", "a-b_2"]
    assert steps[0].key != steps[1].key


def test_further_text_stays_with_its_step_and_what_follows_the_finish_is_optional():
    steps = cut("# One", "!x", "more|## Small print", "finish|# End", "# Extra", "# Last")
    assert [(step.slug, step.more.strip(), step.optional) for step in steps] == [
        ("one", "## Small print", False),
        ("end", "", False),
        ("extra", "", True),
        ("last", "", True),
    ]


def test_a_name_that_is_set_afresh_does_not_tie_a_tick_to_the_exercise_before():
    def second_key(first):
        return cut(f"!p = '{first}'\nsw.Exercise(p)", "!p = '9H'\nsw.Exercise(p)")[1].key

    assert second_key("7H") == second_key("8H")


def test_a_heading_inside_a_fold_starts_no_step():
    fold = "# Ask\n\n<details><summary>Answer</summary>\n\n## It is Bob\n\n</details>\n\n# Next"
    assert [step.slug for step in cut(fold)] == ["ask", "next"]


def test_the_same_widget_twice_has_two_ticks():
    assert len({step.key for step in cut("!sw.Quiz('hund')", "!sw.Quiz('hund')")}) == 2


def test_a_box_of_tables_promises_no_tick_before_it_is_run():
    assert [step.is_task for step in cut("!VBox([sw.Table('hund')])", "!sw.Table('hund')")] == [False, True]


def steps_of_the_course():
    for path in sorted(TUTORIALS.glob("*.ipynb")):
        yield from steps_of(nbformat.read(path, as_version=4), TUTORIALS)


def test_no_address_of_the_course_depends_on_a_heading():
    guide = cut("|" + (TUTORIALS / "teachers-guide.md").read_text(encoding="utf-8"))
    assert [step.title for step in (*steps_of_the_course(), *guide) if len(step.tagged("step:")) != 1] == []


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
    (sampan,) = (lesson for lesson in lessons if lesson["game"] == "sampan")
    assert [step["slug"] for step in sampan["steps"] if step["key"] and not step["task"]] == [
        "watch-the-deal"
    ]
    assert [lesson["game"] for lesson in lessons if lesson["picture"]] == [
        "sampan",
        "voller-hund",
        "goock",
        "hund",
    ]
