"""No option of a widget can be set in vain."""

import inspect

import pytest

import sampan_widget as sw
from tests.helpers.driver import Page

HUND = "game: hund\nAnn: 7H KC 7C\nBob: 10C AD\nCy: QD JH\npile: 8S 9C\nturn: Ann"
WIDGETS = [
    lambda: sw.Table("hund"),
    lambda: sw.Exercise(HUND),
    lambda: sw.Quiz("hund", seed=1),
    lambda: sw.Puzzle("hund", seed=1),
    lambda: sw.Walkthrough(f"{HUND}\nmoves: KC"),
    sw.SetMaker,
    sw.Results,
    sw.Opener,
]


@pytest.mark.parametrize("make", WIDGETS)
def test_each_option_is_a_trait_or_refuses_to_be_set(make):
    widget = make()
    fixed = set(inspect.signature(type(widget).__init__).parameters) - {"self", *widget.trait_names()}
    assert fixed
    for name in fixed:
        with pytest.raises(ValueError, match=f"{name} cannot be changed once the {type(widget).__name__}"):
            setattr(widget, name, 3)
    widget.my_own_note = 3


def test_a_subclass_may_keep_its_own_arguments():
    class Mine(sw.Table):
        def __init__(self, seed):
            super().__init__("hund", seed=seed)
            self.seed = seed

    assert Mine(3).seed == 3


def test_new_bots_play_this_hand_and_the_next_and_outlast_a_reload():
    def watcher(view, rng):
        asked.append(view.seat)
        return view.legal_moves()[0]

    page, asked = Page(table := sw.Table(HUND, seed=1)), []
    table.bots = [None, watcher, "random"]
    assert table.bots == [None, watcher, "random"]
    table._runner.restore(table._activity.keep())
    page.finish()
    first_hand = len(asked)
    page.new_game({"Pack": "practice"})
    page.finish()
    assert set(asked) == {1} and len(asked) > first_hand > 0
    page.new_game({"Players": "4"})
    assert table.bots == ["sensible", watcher, "random", "random"]


def test_the_traits_and_the_menus_follow_each_other():
    page, heard = Page(table := sw.Table("hund", players=3, seed=7, open_hands=True)), []
    table.observe(lambda change: heard.append(change["new"]), ["bots", "humans"])
    table.bots = "strong"
    assert page.chosen("Ann", "Bob", "Cy") == ["me", "strong", "strong"]
    page.new_game({"Bob": "random", "Cy": "random"}, then="Keep these cards")
    page.new_game({"Bob": "friend"}, then="Keep these cards")
    assert heard == ["strong", ["strong", "random", "random"], [0, 1]]


def test_new_people_take_over_the_hand_and_see_only_their_own_cards():
    page = Page(table := sw.Table(HUND, seed=1))
    table.play("KC")
    table.humans = ["Cy"]
    assert (table.humans, page.faces(), table.game.moves) == ([2], ["Cy"], ("KC",))
    table.humans = []
    assert page.faces() == [] and "timer" not in page.scene


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("bots", "clever", "clever"),
        ("bots", ["random"], "3"),
        ("humans", "Ann", "list"),
        ("humans", ["Zed"], "Zed"),
    ],
)
def test_a_bad_value_is_refused_and_changes_nothing(name, value, cause):
    table = sw.Table(HUND)
    with pytest.raises(ValueError, match=cause):
        setattr(table, name, value)
    assert (table.bots, table.humans) == ("sensible", [0])


def test_a_person_cannot_be_given_unknown_cards_nor_be_added_in_place():
    table = sw.Table("game: hund\nAnn: 8S 9C 7H\nBob: 3 cards\nCy: 3 cards\nmoves: 8S")
    with pytest.raises(ValueError, match="unknown cards"):
        table.humans = ["Bob"]
    with pytest.raises(AttributeError):
        table.humans.append(1)


@pytest.mark.parametrize(
    ("name", "cause"), [("bot", "mean bots"), ("hint", "mean hints"), ("player", "players=")]
)
def test_a_misspelt_option_is_refused(name, cause):
    with pytest.raises(ValueError, match=cause):
        setattr(sw.Table(HUND), name, 2)
