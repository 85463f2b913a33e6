"""Our widgets behave as other Jupyter widgets do: traits, layouts and closing."""

import gc
import weakref
from functools import partial

import ipywidgets
import pytest

import sampan_widget as sw
from tests.helpers.driver import Page
from tests.helpers.learner import cells
from tools.harness.tiny import run_cell

HUND = "game: hund\nAnn: 7H KC 7C\nBob: 10C AD\nCy: QD JH\npile: 8S 9C\nturn: Ann"
every_widget = pytest.mark.parametrize(
    "make",
    [
        partial(sw.Table, HUND),
        partial(sw.Exercise, HUND),
        partial(sw.Quiz, "hund", seed=1),
        partial(sw.Puzzle, "hund", seed=1),
        partial(sw.Walkthrough, f"{HUND}\nmoves: KC"),
    ],
    ids=lambda make: make.func.__name__,
)


def settings(table):
    return table.open_hands, table.hints, table.pack


def test_the_traits_start_as_the_arguments_say():
    assert settings(sw.Table(HUND)) == (False, True, "french")
    table = sw.Table(HUND, open_hands=True, hints=False, pack="Four color")
    assert settings(table) == (True, False, "four-colour")


def test_setting_a_trait_changes_the_table():
    page = Page(table := sw.Table(HUND))
    assert (page.faces(), sorted(page.legal)) == (["Ann"], ["7C", "KC"])
    table.open_hands, table.hints, table.pack = True, False, "German"
    assert (page.faces(), page.legal, page.scene["faces"]) == (["Ann", "Bob", "Cy"], [], "german")
    with table.hold_trait_notifications():
        table.open_hands, table.hints = False, True
    assert (page.faces(), sorted(page.legal)) == (["Ann"], ["7C", "KC"])
    assert settings(table) == (False, True, "german")


def test_the_traits_follow_the_page_and_tell_each_change_once():
    page, heard = Page(table := sw.Table(HUND)), []
    table.observe(lambda change: heard.append((change.name, change.new)), ["open_hands", "hints", "pack"])
    for intent in ({"type": "open_hands"}, {"type": "hints"}, {"type": "faces", "value": "german"}):
        table._runner.receive({**intent, "stamp": page.scene["stamp"]})
    table.open_hands = False
    assert heard == [("open_hands", True), ("hints", False), ("pack", "german"), ("open_hands", False)]


def test_the_german_pack_is_remembered_through_a_game_that_lacks_it():
    page = Page(table := sw.Table(HUND, pack="german"))
    table.position = sw.deal("sampan", seed=1)
    assert (table.pack, page.scene["faces"]) == ("german", "french")


@pytest.mark.parametrize(
    ("name", "value", "advice"),
    [
        ("open_hands", "False", "open_hands cannot be “False”. Set it to True or False, with no quotes."),
        ("open_hands", [0], "True or False"),
        ("hints", None, "hints cannot be “None”"),
        ("pack", "tarot", "There is no pack called “tarot”"),
        ("pack", "german", "Choose a French pack"),
    ],
)
def test_a_bad_value_is_refused_and_changes_nothing(name, value, advice):
    page = Page(table := sw.Table("sampan", seed=1))
    with pytest.raises(ValueError, match=advice):
        setattr(table, name, value)
    assert settings(table) == (False, True, "french")
    assert len(page.scenes) == 1


@pytest.mark.parametrize(
    ("call", "name"),
    [
        *((sw.Table, name) for name in ("practice", "open_hands", "hints", "show_deal", "simple")),
        (sw.deal, "practice"),
        (sw.show_pack, "practice"),
        (partial(sw.simulate, games=1), "practice"),
        (partial(sw.simulate, games=1), "rotate"),
        (lambda _, hidden: sw.analyse(HUND, hidden=hidden), "hidden"),
        (lambda _, hidden: sw.what_if(HUND, HUND, hidden=hidden), "hidden"),
    ],
)
@pytest.mark.parametrize("text", ["False", "no"])
def test_a_no_in_quotes_is_not_taken_for_a_yes(call, name, text):
    with pytest.raises(ValueError, match=f"{name} cannot be “{text}”. Set it to True or False"):
        call("hund", **{name: text})


@every_widget
def test_every_widget_takes_a_layout(make):
    assert make(layout={"width": "500px", "border": "1px solid"}).layout.width == "500px"
    shared = ipywidgets.Layout(width="50%")
    widget = make(layout=shared)
    assert widget.layout is shared
    widget.close()
    assert shared.comm is not None


@pytest.mark.parametrize("layout", ["wide", {"widht": "5px"}, {"width": 500}, {1: 2}])
def test_a_bad_layout_is_refused_with_an_example(layout):
    with pytest.raises(ValueError, match=r'like this: layout=\{"width": "600px"\}'):
        sw.Table(HUND, layout=layout)


@every_widget
def test_a_closed_widget_is_freed(make):
    widget = make()
    parts = [weakref.ref(part) for part in (widget, widget._activity, widget.layout)]
    widget.close()
    del widget
    gc.collect()
    assert [part() for part in parts] == [None] * 3


def test_write_a_bot_can_try_a_bot_that_chooses_at_random(capsys):
    names = {}
    code = ["".join(cell["source"]) for cell in cells("08-write-a-bot", "code")]
    for cell in (code[0], next(cell for cell in code if "view = " in cell)):
        run_cell(cell, names)
    names["longest_suit"] = lambda view, rng: rng.choice(view.legal_moves())
    run_cell(next(cell for cell in code if "The bot leads" in cell), names)
    assert capsys.readouterr().out.split()[-1] in names["view"].legal_moves()
