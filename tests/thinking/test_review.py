"""Hints and reviews say only what is so."""

from functools import reduce
from random import Random

import pytest

from sampan_widget import Position, analyse, deal
from sampan_widget.thinking.advice import hint as hints
from sampan_widget.thinking.advice.hint import hinting
from sampan_widget.thinking.advice.review import reviewing
from sampan_widget.thinking.bots.possible_deals import Worlds
from sampan_widget.thinking.bots.registry import choose
from sampan_widget.thinking.bots.sensible import sensible
from sampan_widget.thinking.solver.verdicts import last_of

CHOICE = Position.parse("game: hund\nAnn: 7H 9C\nBob: 10H\nCy: JH QH\npile: 8S\nturn: Ann")


@pytest.fixture(autouse=True)
def quick_hints(monkeypatch):
    monkeypatch.setattr(hints, "_EFFORT", 0.003)


def hint(position, hidden=False, faces="french"):
    return last_of(hinting(position, hidden=hidden, seed=1, faces=faces))


def test_a_hint_takes_a_proved_win():
    assert hint(CHOICE) == (
        "9C",
        "Try 9♣. Whatever the others do, you can win within 4 moves, counting theirs.",
    )
    assert hint(CHOICE, faces="german").reason.startswith("Try the nine of acorns.")


def test_a_forced_move_is_explained_by_its_rule_and_a_finished_hand_has_no_hint():
    assert hint(CHOICE.play("9C")).move == "pickup"
    assert "You have no clubs" in hint(CHOICE.play("9C")).reason
    assert hint(CHOICE.play("7H").play("10H")) is None


def test_a_pair_is_hinted_in_sampan():
    text = "game: sampan\nAnn: 2H 2H 3C 4C\nBob: 4D 5D\npile: KS KS\nstock: 5C\nturn: Ann leads"
    move, reason = hint(Position.parse(text), hidden=True)
    assert move == "2H"
    assert "You hold both twins" in reason


@pytest.mark.parametrize("game", ["voller-hund", "goock", "hund", "sampan"])
def test_hints_are_legal_and_true_and_give_nothing_away(game):
    position, rng, claims = deal(game, 3, seed=3, practice=True), Random(1), 0
    while not position.outcome:
        given = hint(position, hidden=True)
        assert given == hint(Worlds(position.view(position.to_act)).one(rng), hidden=True)
        for move, reason in (given, hint(position)):
            after = position.play(move)
            for claim, rule in {
                "will have to pick up": "PICK_UP",
                "and must match": "MATCH",
                "holds its twin, and": "PLAY_TWIN",
                "both twins": "PLAY_TWIN",
            }.items():
                if claim in reason:
                    assert after.rule.name == rule, reason
                    claims += 1
        position = position.play(choose(sensible, position, rng))
    assert claims


def review(start, moves, seat=0, hidden=False, effort=0.1):
    return last_of(reviewing(start, moves, seat, hidden=hidden, seed=1, effort=effort))


def test_a_review_finds_the_move_that_threw_away_a_win():
    ((number, played, better, text, as_good),) = review(CHOICE, ["7H", "10H"]).findings
    assert as_good == ("9C",)
    assert (number, played, better) == (1, "7H", "9C")
    assert text == "Ann played 7♥, which turned a win into a loss. With all hands open, 9♣ was a sure win."


def test_a_review_leaves_good_moves_and_other_seats_alone():
    good = review(CHOICE, ["9C", "pickup", "JH", "7H"])
    assert (good.findings, good.succeeded) == ((), True)
    assert [(each.number, each.result.verdict, each.result.chance) for each in good.moments] == [
        (1, "win", 1)
    ]
    assert review(CHOICE, ["7H", "10H"], seat=2) == review(CHOICE, []) == (1, (), (), False)


def test_a_review_reports_its_progress_and_a_clear_loss_of_chance():
    # Best play beats Ann either way, but only a heart lets Bob out at once.
    start = Position.parse("game: hund\nAnn: 7H 9C\nBob: 10H\nCy: JC QD QH KH\npile: 8S\nturn: Ann")
    slices = list(reviewing(start, ["7H", "10H"], 0, hidden=False, seed=1))
    done = [each.done for each in slices]
    assert done == sorted(done)
    assert done.index(1) == len(done) - 1 > 0
    (finding,) = slices[-1].findings
    assert finding.better == "9C"
    assert finding.text.startswith("Ann played 7♥, with a chance of 0%. As the cards lay, 9♣ gave")
    assert finding.text.endswith("After 9♣, Bob never matched; after 7♥, every time.")


def test_a_review_by_sight_is_not_wise_after_the_event():
    other = Position.parse(str(CHOICE).replace("JH QH", "AD KS"))
    assert review(CHOICE, ["7H", "10H"], hidden=True) == review(other, ["7H", "10H"], hidden=True)
    assert review(CHOICE, ["7H", "10H"], hidden=True).findings == ()


def test_with_two_left_a_review_by_sight_knows_the_verdicts():
    position, rng = deal("voller-hund", 3, seed=3, practice=True), Random(1)
    start, moves = position, []
    while not position.outcome:
        moves.append(rng.choice(position.legal_moves()))
        position = position.play(moves[-1])
    findings = review(start, moves, position.outcome.loser, hidden=True).findings
    turned = [each for each in findings if "which turned" in each.text]
    assert turned
    for number, played, better, text, _ in turned:
        truth = analyse(reduce(Position.play, moves[: number - 1], start), effort=0.2)
        assert f"turned a {truth[better].verdict} into a {truth[played].verdict}." in text
        assert "all hands open" not in text
