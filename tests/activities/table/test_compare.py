"""Compare, from the New game screen."""

from statistics import median

import pytest

import sampan_widget as sw
from sampan_widget.thinking.simulation import comparison
from sampan_widget.thinking.simulation.comparison import Trial
from sampan_widget.thinking.simulation.summary import Hand
from sampan_widget.words.advice.analysis import percent
from tests.helpers.driver import Page
from tests.helpers.strategies import own_games


@pytest.fixture(autouse=True)
def _few_hands(monkeypatch):
    monkeypatch.setattr(comparison, "HANDS", 12)
    monkeypatch.setattr(comparison, "_SLICE", 100)


def column(page, number):
    return [row["figures"][number]["text"] for row in page.scene["figures"]["rows"]]


@pytest.mark.parametrize(("game", "counted"), [("voller-hund", "losses"), ("hund", "wins")])
def test_the_figures_are_those_of_simulate(game, counted):
    page = Page(table := sw.Table(game, players=3, humans=[], practice=True, seed=1))
    page.press("Watch")
    assert "timer" in page.scene
    page.new_game({"What matches": "either"}, then="Compare")
    page.wait()
    assert table.game.moves == ()
    assert page.scene["figures"]["columns"] == ["Usual rules", "Match the rank or the suit"]
    shown = [scene["figures"]["percent"] for scene in page.scenes if "figures" in scene]
    assert shown == sorted(shown) and shown[0] == 0 < shown[1] < shown[-1] == 100
    for number, rules in enumerate([None, {"match": "either"}]):
        run = sw.simulate(game, 3, games=12, seed=comparison.SEED, rules=rules, practice=True)
        shares = [percent(count / 12) for count in (run.unfinished, *getattr(run, counted))]
        assert column(page, number) == [f"{median(run.lengths):g}", *shares]
    page.deliver(page.scene["figures"]["close"]["intent"])
    assert "figures" not in page.scene


def test_it_follows_the_choices_and_comes_back_after_keeping():
    page = Page(table := sw.Table("sampan", players=2, seed=1))
    page.new_game(then="Compare")
    page.wait()
    assert page.scene["figures"]["columns"] == ["Usual rules"]
    assert "Change one under “House rules and more”" in page.scene["figures"]["notes"][0]
    page.press("House rule", "fewest")
    assert column(page, 1) == ["–"] * 4
    page.wait()
    again = Page(sw.Table("hund"))
    again.widget._runner.restore(table._activity.keep())
    again.wait()
    assert again.scene["figures"] == page.scene["figures"]


@pytest.mark.parametrize(("hands", "expected"), [(5, None), (6, (3.5, 1, 6)), (100, (50.5, 40, 61))])
def test_the_interval_of_a_median(hands, expected):
    trial = Trial(sw.Table("hund", seed=1).game.deal)
    trial.hands = [Hand(0, moves, 0, False, (), True) for moves in range(1, hands + 1)]
    assert trial.length() == expected


def test_a_game_that_fails_closes_it_and_says_so():
    with own_games():

        class Broken(sw.Hund):
            def cards_to_pick_up(self, pile):
                raise RuntimeError("no pickups yet")

        page = Page(sw.Table(Broken(), humans=[0, 1, 2, 3], open_hands=True, seed=1))
        page.new_game(then="Compare")
        page.send("compare_more")
        assert ("figures" in page.scene, page.scene["tone"]) == (False, "bad")


def test_every_share_is_drawn_to_the_same_scale():
    page = Page(sw.Table("voller-hund", players=3, practice=True, rules={"pick_up": "1"}, seed=1))
    page.new_game(then="Compare")
    page.wait()
    shares = [figure for row in page.scene["figures"]["rows"][1:] for figure in row["figures"]]
    assert len({figure["text"] for figure in shares}) > 2
    for figure in shares:
        low, high = map(int, figure["interval"].strip("(%)").split("–"))
        assert (figure["low"], figure["high"]) == pytest.approx((low, high), abs=1)


@pytest.mark.parametrize("way_out", ["Deal", "Cancel", "Keep these cards"])
def test_it_closes_with_the_screen_that_it_lies_on(way_out):
    page = Page(sw.Table("hund", players=3, seed=1))
    page.new_game({"Bob": "random"}, then="Compare")
    page.press(way_out)
    assert (page.scene["title"], "figures" in page.scene) == ("Hund", False)


@pytest.mark.parametrize(
    ("humans", "asks"),
    [([0], "Make this a question"), ([0, 1], "Show all hands"), ([0, 1], "Save or send")],
)
def test_nothing_covers_a_question_that_the_table_asks(humans, asks):
    page = Page(sw.Table("hund", players=3, humans=humans, seed=1))
    page.press("Rules")
    assert "rule_card" in page.scene
    page.press(asks)
    assert "?" in page.status and len(page.scene["actions"]) == 2 and "rule_card" not in page.scene
