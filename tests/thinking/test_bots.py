"""Bots are seated, asked and checked; the built-in ones play legally, briskly and well."""

import subprocess
import sys
from functools import partial
from random import Random
from statistics import median

import pytest

from benchmarks.bots import LONGEST_MEDIANS, one_among
from benchmarks.reach import random_position
from sampan_widget import Goock, Hund, Position, Sampan, VollerHund, deal, simulate
from sampan_widget.engine.cards import PICKUP
from sampan_widget.engine.errors import LearnerError
from sampan_widget.engine.view import View
from sampan_widget.thinking.bots.counting import match_chance
from sampan_widget.thinking.bots.registry import BOT_NAMES, BotError, choose, seat_bots
from sampan_widget.thinking.bots.sensible import sensible


class RankOrSuit(Hund):
    def matches(self, card, top):
        return card.rank == top.rank or card.suit == top.suit


class MayPickUp(VollerHund):
    """A pickup proves nothing here, so card counting leads to contradictions."""

    def duty(self, table):
        rule, moves = super().duty(table)
        return rule, (*moves, PICKUP) if rule.name == "MATCH" else moves


class SameRank(Sampan):
    def matches(self, card, top):
        return card.rank == top.rank


GAMES = [VollerHund(), Goock(), Goock(eight_earns_lead=False), Hund(), Hund(match_earns_lead=False), Sampan()]
CHANGED = [Sampan(empty_stock="fewest"), RankOrSuit(), MayPickUp(), SameRank()]


def test_one_bot_takes_every_seat_and_a_list_goes_by_seat():
    assert seat_bots(" Sensible", 3) == seat_bots(None, 3) == [sensible] * 3
    assert seat_bots([None, len, "sensible"], 3) == [sensible, len, sensible]


@pytest.mark.parametrize(
    ("bots", "message"),
    [
        ("clever", "no bot called “clever”. Choose random, sensible or strong"),
        (["random"], "3 seats, but the list of bots has 1"),
        (7, "A bot cannot be “7”"),
        ([["random"]] * 3, "A bot cannot be"),
    ],
)
def test_bad_bots_are_refused(bots, message):
    with pytest.raises(LearnerError, match=message):
        seat_bots(bots, 3)


def test_a_bot_is_shown_only_its_view_and_may_spell_its_move():
    position, shown = deal("hund", 3, seed=1), []

    def spy(view, rng):
        shown.append(view)
        return "eight of spades"

    assert choose(spy, position, Random(1)) is position.legal_moves()[0]
    assert type(shown[0]) is View
    assert shown == [position.view(position.to_act)]


def careless(view, rng, answer=None):
    return view.hand[99] if answer == "raise" else answer


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ("raise", "IndexError: tuple index out of range"),
        (None, "returned “None”, which is not a move"),
        (["8S"], "which is not a move"),
        ("pickup", "chose “pickup”, which the rules do not allow"),
    ],
)
def test_a_faulty_bot_is_named_with_its_seat_and_the_cause(answer, cause):
    position = deal("hund", 3, seed=1)
    with pytest.raises(BotError, match=cause) as caught:
        choose(partial(careless, answer=answer), position, Random(1))
    assert f"“careless”, playing for {position.players[position.to_act]}" in str(caught.value)


@pytest.mark.parametrize("game", GAMES + CHANGED, ids=repr)
@pytest.mark.parametrize("name", BOT_NAMES)
def test_every_bot_plays_every_sort_of_game_the_same_way_twice(game, name):
    (bot,) = seat_bots(name, 1)
    for position in (deal(game, 4, seed=1, practice=True), random_position(game, 8, Random(1))):
        for move in range(9):
            if not position.outcome:
                chosen = choose(bot, position, Random(move))
                assert move > 2 or chosen == choose(bot, position, Random(move))
                position = position.play(chosen)
        assert position.pile


@pytest.mark.parametrize("game", ["voller-hund", "goock", "hund"])
def test_card_counting_is_never_sure_and_wrong(game):
    rng, sure = Random(1), set()
    for seed in range(6):
        position = deal(game, 3 + seed % 3, seed=seed)
        while not position.outcome:
            rival = position.left_of(position.to_act)
            chance = match_chance(position.view(position.to_act), rival)
            for kind in map(position.variant.answers, position.hand):
                if chance(kind) in (0, 1):
                    assert chance(kind) == (not kind.isdisjoint(position.hands[rival]))
                    sure.add(chance(kind))
            position = position.play(choose(sensible, position, rng))
    assert sure == {0, 1}


@pytest.mark.parametrize(("game", "targets"), LONGEST_MEDIANS.items())
def test_sensible_is_brisk(game, targets):
    for players, target in targets.items():
        run = simulate(game, players, games=40, seed=1)
        assert median(run.lengths) <= target * 1.1  # room for the luck of so few hands
        assert not run.unfinished


def test_sensible_beats_random_bots():
    assert one_among("voller-hund", "sensible", "random", 3, 30)[1] <= 30 * 0.05
    assert one_among("goock", "sensible", "random", 3, 30)[1] <= 30 * 0.20
    assert one_among("hund", "sensible", "random", 3, 900)[0] >= 900 * 0.38


def test_sensible_leads_a_pair_in_sampan():
    position = Position.parse("game: sampan\nAnn: 2H 3C 3C 4C\nBob: 4D\npile: KS KS\nturn: Ann leads")
    assert {choose(sensible, position, Random(seed)) for seed in range(20)} == {"3C"}


def test_strong_beats_sensible():
    assert one_among("voller-hund", "strong", "sensible", 3, 18)[1] <= 3
    assert one_among("goock", "strong", "sensible", 3, 18)[1] <= 3


def test_strong_stops_the_next_player_going_out_in_hund():
    text = "game: hund\nAnn: 7H 9H 10H 10C JC\nBob: 7D\nCy: 7S 9S 10S JS QC\npile: 8S KH\nturn: Bob"
    position = Position.parse(text).play("pickup").play("QC").play("10C")
    assert position.to_act == 0
    (strong,) = seat_bots("strong", 1)
    # Bob has two cards, and was seen to take the king of hearts. Ann's longest suit would let Bob out.
    assert choose(sensible, position, Random(1)).suit == "H"
    assert sum(choose(strong, position, Random(seed)).suit != "H" for seed in range(10)) >= 8


def test_bots_load_no_solver_and_simulate_no_widgets_or_plots():
    script = """
import sys, sampan_widget.thinking.bots.registry
assert "sampan_widget.thinking.solver.verdicts" not in sys.modules
repr(sampan_widget.simulate("hund", games=2))
assert not {"IPython", "ipywidgets", "matplotlib", "multiprocessing"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)
