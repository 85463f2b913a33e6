"""What a lecturer writes comes through to a site, or fails the build with its cause."""

import pickle
import re
import sys
import types

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from playwright.sync_api import expect

from sampan_widget.course.errors import CourseError
from sampan_widget.course.page import language_of
from sampan_widget.course.site.build import build
from sampan_widget.course.site.own_code import OwnCode
from tools.harness.site import static_site


def lesson(folder, *cells):
    made = [new_code_cell(each[1:]) if each.startswith("!") else new_markdown_cell(each) for each in cells]
    nbformat.write(new_notebook(cells=made), folder / "mine.ipynb")
    # With no Python. A quick host puts its stand-in in the worker's place.
    return build([folder / "mine.ipynb"], folder / "site", lambda python: (python / "worker.js").touch())


def test_formulas_are_drawn_and_stay_text(tmp_path):
    lesson(tmp_path, r"So $p \pm 1.96\sqrt{x}$ and $$a<b \text{<script>x</script>}$$ but `$y$`")
    text = (tmp_path / "site" / "mine.html").read_text(encoding="utf-8").partition('class="course-text"')[2]
    assert "<msqrt>" in text and 'display="block"' in text and "$y$" in text
    assert r"\pm" not in text and "<script>x" not in text


@pytest.mark.parametrize(
    ("formula", "cause"), [(r"$\myown{x}$", r"uses \\myown"), (r"$x^$", "cannot be read")]
)
def test_a_formula_that_cannot_be_drawn_fails_the_build(tmp_path, formula, cause):
    with pytest.raises(CourseError, match=f"mine.ipynb: .*{cause}"):
        lesson(tmp_path, formula)
    assert not (tmp_path / "site").exists()


def test_a_link_to_a_notebook_that_is_not_on_the_site_is_named(tmp_path):
    text = (
        "[Hund](04-hund.ipynb#lead), [again](04-hund.ipynb), [here](mine.ipynb), [far](https://a.test/b.md)"
    )
    (warning,) = lesson(tmp_path, text)
    assert warning.startswith("mine.ipynb: the link to 04-hund.ipynb leads nowhere.")


def test_a_table_in_a_box_has_the_stage_even_if_its_cell_was_never_run(browser, tmp_path):
    box = "VBox([Label('Play this'), sw.Table('hund', players=3, seed=8)])"
    imports = "!import sampan_widget as sw\nfrom ipywidgets import Label, VBox"
    lesson(tmp_path, imports, "# One", f"!{box}", f"!box = {box}", "# Two", "!box")
    with static_site(browser, tmp_path / "site", quick=True) as host:
        for width, height in ((1280, 720), (390, 664)):
            page = host.open(width=width, height=height).page
            for step in ("one", "two"):
                page.evaluate("(step) => { location.hash = step; }", step)
                table = page.locator(f'[data-step="{step}"] .sampan-table')
                expect(table).to_be_in_viewport(ratio=0.5)
                table.hover(position={"x": 20, "y": 20})
                page.mouse.wheel(0, 2000)
                last = table.locator(".sampan-dock button").last
                expect(last).to_be_in_viewport(ratio=0.9)
                last.click(trial=True)


def carried(monkeypatch, *cells):
    """The notebook's `bot`, as it comes out of the worker's fresh `__main__`."""
    monkeypatch.setitem(sys.modules, "__main__", kernel := types.ModuleType("__main__"))
    for cell in cells:
        exec(cell.removeprefix("%time "), vars(kernel))
    own_code = OwnCode(list(cells), vars(kernel))
    packed = own_code.pickled(kernel.bot, "A table")
    monkeypatch.setitem(sys.modules, "__main__", worker := types.ModuleType("__main__"))
    exec("\n".join(own_code.statements), vars(worker))
    return pickle.loads(packed)


@pytest.mark.parametrize(
    "cells",
    [
        ['ORDER = "7 8 9".split()', "def bot(): return ORDER.index('9')"],
        ["def bot(): return 1", "%time pass\ndef bot(): return 2"],
        ["import xml.sax.saxutils", "def bot(): return len(xml.sax.saxutils.escape('ab'))"],
        ["class Plan: size = 1", "Plan.size = 2", "def bot(): return Plan.size"],
        ["def bot(): return bot.level", "bot.level = 2"],
        ["N = 2", "def bot(n=N): return n", "N = 3"],
        ["N = 0", "def bot(): return N", "for _ in range(2): N += 1"],
        ["import math as m, pandas", "def bot(): return m.isqrt(4)"],
        ["import os.path", "def bot(): return len(os.path.basename('a/bc'))"],
        ["from collections import Counter", "SEEN = Counter('aa')", "def bot(): return SEEN['a']"],
        ["def bot(): return 1", "def bot(n=3): return 2 if n == 0 else bot(n - 1)"],
        ["TWO = int('2')", "class Plan:\n  size = TWO", "PLAN = Plan()", "def bot(): return PLAN.size"],
        ["def one(): return 1", "WAYS = [one, one]", "def bot(): return sum(way() for way in WAYS)"],
        ["from functools import partial", "def add(a, b): return a + b", "bot = partial(add, 1, 1)"],
        ["import functools", "@functools.cache\ndef two(): return 2", "def bot(): return two()"],
    ],
)
def test_a_bot_comes_with_all_that_it_uses(monkeypatch, cells):
    assert carried(monkeypatch, *cells)() == 2


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        (["import pandas as pd", "def bot(): return pd.NA"], "needs pandas"),
        (["import numpy", "W = numpy.ones(2)", "def bot(): return W[0]"], "“W” needs numpy"),
        (["def bot():\n  import numpy"], "“bot” needs numpy"),
        (["def bot(): return open('plan.txt').read()"], "calls open()"),
        (["from pathlib import Path", "def bot(): return Path('plan').read_text()"], "calls read_text()"),
        (["bot = lambda: 2"], "Define it with def"),
        (["def make():\n  def inner(): pass\n  return inner", "bot = make()"], "Define it with def"),
        (["G = (n for n in [1])", "def bot(): return next(G)"], "“G” cannot be carried"),
    ],
)
def test_what_cannot_be_carried_is_named(monkeypatch, cells, cause):
    with pytest.raises(CourseError, match=re.escape(cause)):
        carried(monkeypatch, *cells)


def test_a_bot_that_cannot_be_carried_fails_the_build(tmp_path):
    with pytest.raises(CourseError, match=r"mine\.ipynb: A table uses “<lambda>”"):
        lesson(tmp_path, "!import sampan_widget as sw\nsw.Table('hund', bots=lambda view, rng: 0)")


@pytest.mark.parametrize(
    ("cell", "code"),
    [
        (new_markdown_cell('For German, call `sw.set_language("de")`.'), "en"),
        (new_code_cell('sw.Table("hund")  # sw.set_language("de")'), "en"),
        (new_code_cell('import sampan_widget as sw\nsw.set_language(code="de")'), "de"),
    ],
)
def test_a_pages_language_is_the_one_that_its_code_chooses(cell, code):
    assert language_of(new_notebook(cells=[cell])) == code


def test_a_language_that_the_page_cannot_know_fails_the_build(tmp_path):
    with pytest.raises(CourseError, match=r'sw\.set_language\("de"\)'):
        lesson(tmp_path, "!import sampan_widget as sw\nours = 'de'\nsw.set_language(ours)\nsw.Table('hund')")
