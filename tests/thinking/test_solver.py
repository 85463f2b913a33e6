"""The solver agrees with one that is too simple to be wrong."""

from itertools import accumulate
from random import Random

import pytest

from benchmarks.reach import all_proved, random_position
from sampan_widget import Goock, Hund, Position, Sampan, VollerHund, analyse, deal
from sampan_widget.engine.errors import LearnerError
from sampan_widget.engine.rules import Outcome, Rule
from sampan_widget.thinking.games import STRATEGIES
from sampan_widget.thinking.solver.success import result
from sampan_widget.thinking.solver.verdicts import Solver, best_move, last_of, verdicts
from tests.helpers.naive_solver import naive


class WildHearts(VollerHund):
    """Suits matter here, so the usual symmetry would give wrong answers."""

    def matches(self, card, top):
        return card.rank == top.rank or card.suit == "H"


class FirstOutLoses(VollerHund):
    def ending(self, table):
        if table.out:
            others = tuple(seat for seat in range(len(table.hands)) if seat not in table.out)
            return Outcome(others, table.out[0], Rule.FIRST_OUT)
        return None


class Renamed(Hund):
    name = "Our Hund"


GAMES = [
    (VollerHund(), 6),
    (Goock(), 6),
    (Goock(eight_earns_lead=False), 6),
    (Hund(), 7),
    (Hund(match_earns_lead=False), 6),
    (Sampan(), 9),
    (Sampan(empty_stock="fewest"), 9),
    (WildHearts(), 5),
    (FirstOutLoses(), 5),
]


@pytest.mark.parametrize(("game", "cards"), GAMES, ids=lambda each: repr(each))
def test_verdicts_and_best_moves_agree_with_a_naive_solver(game, cards):
    rng, seen = Random(1), set()
    for _ in range(25):
        start = random_position(game, cards, rng)
        seat = rng.randrange(len(start.players))
        truth = naive(start, seat)
        running = [position for position in truth if not result(position, seat)]
        for position in [start, *rng.sample(running, min(3, len(running)))]:
            expected = {move: truth[position.play(move)][0] for move in position.legal_moves()}
            assert verdicts(position, seat) == expected, position
            seen.update(expected.values())
            verdict, far = truth[position]
            chosen = truth[position.play(best_move(position, seat))]
            assert chosen[0] == verdict, position
            assert verdict == "draw" or chosen[1] == far - 1, position
    assert seen >= {"win", "loss"}


def test_a_small_effort_leaves_moves_unproved_but_never_wrong():
    rng, unproved, proved = Random(2), 0, 0
    for _ in range(20):
        position = random_position(VollerHund(), 9, rng)
        full = verdicts(position, position.to_act)
        for move, verdict in verdicts(position, position.to_act, effort=0.002).items():
            assert verdict in (None, full[move])
            unproved += verdict is None
            proved += verdict is not None
    assert unproved > 0 < proved


def test_lines_end_as_their_verdicts_say_and_draws_come_round_again():
    rng, seen = Random(3), set()
    for game in (VollerHund(), Goock(), Hund(), Sampan()) * 12:
        start = random_position(game, 9, rng)
        solver = Solver(start, start.to_act)
        last_of(solver.proving(20_000))
        last_of([None, *solver.shortening(1000)])
        for move, verdict in solver.verdicts().items():
            if verdict:
                path = [start]
                for step in last_of(solver.best_play.play_out(start, move)):
                    path.append(path[-1].play(step))
                ending = result(path[-1], start.to_act)
                assert ending == verdict or (verdict == "draw" and path[-1] in path[:-1]), (start, move)
                seen.add(ending or "circle")
    assert seen >= {"win", "loss", "circle"}


def test_a_winning_line_goes_on_to_the_end_even_through_its_own_start():
    start = Position.parse("game: goock\nA: 10S\nB: 10D\nC: 10C 7S 9S\nD: 7C\npile: 8S 8H\nturn: C leads")
    path = list(accumulate(analyse(start, effort=0.05, seed=1).line("9S"), Position.play, initial=start))
    assert start in path[1:]
    assert result(path[-1], start.to_act) == "win"


def test_a_block_is_a_draw_and_a_shared_win_is_a_win():
    blocked = Position.parse("game: goock\nAnn: 7H 9H\nBob: 10C\nCy: JD\npile: 8S KC\nturn: Ann leads")
    assert set(verdicts(blocked, 0).values()) == {"draw"}
    shared = Position.parse(
        "game: sampan\nrules: empty_stock=fewest\nAnn: 2H 3H\nBob: 4C\npile: KS KS\nturn: Ann leads"
    )
    assert set(verdicts(shared, 0).values()) == set(verdicts(shared, 1).values()) == {"win"}


def test_only_unchanged_rules_are_given_symmetry():
    assert all(STRATEGIES.exact(game()) for game in (VollerHund, Goock, Hund, Sampan, Renamed))
    assert not any(STRATEGIES.exact(game()) for game in (WildHearts, FirstOutLoses))


@pytest.mark.parametrize(
    ("game", "cards", "share"),
    [(game, cards, share) for game in (VollerHund(), Goock(), Hund()) for cards, share in ((6, 1), (9, 0.9))]
    + [(Sampan(), 20, 1)],
    ids=str,
)
def test_reach(game, cards, share):
    rng = Random(4)
    assert sum(all_proved(random_position(game, cards, rng)) for _ in range(20)) >= 20 * share


@pytest.mark.parametrize("effort", [0, -1, "lots", None, True, float("nan"), float("inf")])
def test_a_bad_effort_is_refused(effort):
    with pytest.raises(LearnerError, match="effort must be a number above 0"):
        verdicts(deal("hund", seed=1), 0, effort)


@pytest.mark.parametrize(
    "text",
    [
        "game: sampan\nrules: empty_stock=fewest\nAnn: 2D AD\nBob: 2D AD KS\nCy: 3C 3C 3H\npile: 3D 2C",
        "game: goock\nAnn: 7C 8C\nBob: 7D 7H 9H\nCy: 8D 7S\npile: 8S 9D",
    ],
)
def test_the_losing_side_takes_the_longer_of_two_ways_to_one_end(text):
    start = Position.parse(text + "\nturn: Ann leads")
    truth, analysis = naive(start, 0), analyse(start)
    lengths = {move: far + 1 for move in start.legal_moves() if (far := truth[start.play(move)][1])}
    assert lengths
    assert {move: len(analysis.line(move)) for move in lengths} == lengths
