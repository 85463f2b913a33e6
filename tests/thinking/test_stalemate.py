"""A hand that drags is noticed, explained truly and brought to an end, with no look at a hidden card."""

from itertools import combinations, count, product
from random import Random

import pytest

import sampan_widget as sw
from benchmarks.stalemate import (
    BY_HABIT,
    BY_HINT,
    GAMES,
    HABITS,
    heeding_the_note,
    hint_once_it_drags,
    is_over,
    played,
)
from sampan_widget.engine.errors import IllegalMove
from sampan_widget.engine.position import lay_out
from sampan_widget.thinking.advice import hint as hints
from sampan_widget.thinking.advice.results import Result
from sampan_widget.thinking.bots import cycles as circles
from sampan_widget.thinking.bots import habits
from sampan_widget.thinking.bots.stalemate import LONG_HAND, is_stalemate, lenient_move, why_it_circles
from sampan_widget.thinking.solver.verdicts import last_of
from sampan_widget.words.table.stalemate import MERELY_LONG
from tests.helpers.driver import Page
from tests.helpers.strategies import at, own_games

# Nobody can match a nine or a queen, so the two go round the table, and a lap puts every card back.
CIRCLE = "voller-hund / Ann: 9H KH KC / Bob: 7H AH AC / Cy: QH JH JC / pile: 8S / turn: Ann"
LAP = "9H pickup QH pickup 9H pickup QH pickup 9H pickup QH pickup "


@pytest.fixture(autouse=True)
def quick_hints(monkeypatch):
    monkeypatch.setattr(hints, "_EFFORT", 0.002)


def line(start, moves):
    game = sw.Game(at(start) if isinstance(start, str) else start)
    for move in moves.split() if isinstance(moves, str) else moves:
        game.play(move)
    return game.here


def at_random(start, moves, seed=0):
    game, rng = sw.Game(start), Random(seed)
    while game.here.number < moves and not game.position.outcome:
        game.play(rng.choice(game.position.legal_moves()))
    return game.here


def hint(node, hidden=True):
    return last_of(hints.hinting(node.position, hidden=hidden, seed=0, node=node))


def test_a_long_hand_drags_until_it_is_over():
    nodes = at_random(sw.deal("voller-hund", 3, seed=1), 200).line()
    assert [node.number for node in nodes if is_stalemate(node)] == list(range(LONG_HAND, 201))
    end = at_random(sw.deal("voller-hund", 3, seed=1), 20_000)
    assert end.position.outcome
    assert is_stalemate(end.parent)
    assert not is_stalemate(end)


def test_a_hand_drags_sooner_when_a_position_keeps_coming_back_and_goes_on_dragging():
    nodes = line(CIRCLE, LAP * 3 + "KH pickup JH pickup").line()
    assert [node.number for node in nodes if is_stalemate(node)] == list(range(26, 41))


def test_sampan_never_drags(monkeypatch):
    monkeypatch.setattr("sampan_widget.thinking.bots.stalemate.LONG_HAND", 5)
    assert not any(map(is_stalemate, at_random(sw.deal("sampan", 3, seed=1), 30).line()))
    assert any(map(is_stalemate, at_random(sw.deal("hund", 3, seed=1), 30).line()))


def test_only_the_last_moves_are_looked_at():
    node = line(CIRCLE, LAP * 20)
    answers = all_answers(node)
    for older in node.line()[: -circles.LATELY - 1]:
        older.position = None
    assert all_answers(node) == answers


def all_answers(node):
    return (
        is_stalemate(node),
        why_it_circles(node, 0, "french"),
        lenient_move(node, [0, 1], Random(1)),
        hint(node),
    )


def test_the_note_names_the_lead_that_goes_round():
    node = line(CIRCLE, LAP * 3)
    assert why_it_circles(node, 0, "french") == (
        "You keep leading queens, and Bob keeps having to pick them up. So the same cards go round and round."
    )
    assert why_it_circles(node, None, "german").startswith("Bob keeps leading Obers, and Cy keeps having")


def test_the_note_claims_no_more_than_was_seen():
    assert why_it_circles(line(CIRCLE, LAP), 0, "french").startswith("Q♥ has been picked up again and again.")
    assert why_it_circles(line(CIRCLE, "9H pickup"), 0, "french") == MERELY_LONG()


def test_the_note_says_when_a_house_rule_leaves_nobody_a_lead():
    node = at_random(sw.deal(sw.Hund(match_earns_lead=False), 3, seed=1), LONG_HAND)
    assert "Nobody is getting a lead" in why_it_circles(node, 0, "french")


def changed_games():
    with own_games():

        class SuitOrRank(sw.VollerHund):
            def matches(self, card, top):
                return card.rank == top.rank or card.suit == top.suit

        class TakeTwo(sw.Goock):
            def cards_to_pick_up(self, pile):
                return 2

    return [sw.Hund(), sw.Hund(match_earns_lead=False), sw.Goock(), SuitOrRank(), TakeTwo()]


@pytest.mark.parametrize("variant", changed_games(), ids=repr)
def test_under_any_rules_moves_are_legal_and_a_circle_is_one_that_happened(variant):
    end = max(
        (at_random(sw.deal(variant, 3, seed=seed), 160) for seed in range(8)), key=lambda end: end.number
    )
    nodes = end.line()[:-1]
    for node in nodes[5::12]:
        assert lenient_move(node, [0] * (node.number % 5 > 0), Random(1)) in node.position.legal_moves()
        assert hint(node).move in node.position.legal_moves()
    for node in nodes:
        lately = nodes[max(node.number - circles.LATELY, 0) : node.number]
        for leader, taker, card in circles.circles(node):
            rounds = [
                each
                for each in lately[1:]
                if each.move == "pickup"
                and (each.parent.parent.position.to_act, each.parent.position.to_act) == (leader, taker)
                and each.parent.move in variant.answers(card)
                and each.parent.move in each.position.hands[taker]
            ]
            assert len(rounds) >= 3


def test_a_hint_leaves_the_circle_and_says_why(monkeypatch):
    monkeypatch.setattr("sampan_widget.thinking.bots.stalemate.LONG_HAND", 0)
    start = CIRCLE.replace("9H KH KC", "9H 10H KH")
    assert hint(line(start, "")) == ("9H", "Try 9♥. No other move is known to be better.")
    assert hint(line(start, LAP)).reason.startswith(
        "Try 10♥. You led a nine here before, and every card came back to where it was. A different lead"
    )
    assert hint(line(start, LAP * 3)).reason.startswith(
        "Try 10♥. You keep leading nines, and Bob keeps having to pick them up. A different lead breaks that"
    )


def test_a_proved_win_comes_first_in_a_hand_that_drags(monkeypatch):
    monkeypatch.setattr("sampan_widget.thinking.bots.stalemate.LONG_HAND", 0)
    node = line("hund / Ann: 7H 9C / Bob: 10H / Cy: JH QH / pile: 8S / turn: Ann", "")
    assert hint(node, hidden=False).reason.startswith("Try 9♣. Whatever the others do, you can win")


@pytest.mark.parametrize(
    ("hands", "chance", "said"),
    [(67, 0.0, "It looks hard to get out"), (2, 1.0, "No other move is known"), (67, 0.4, "40% of 67 trial")],
)
def test_a_hint_quotes_the_trials_only_when_they_say_something(monkeypatch, hands, chance, said):
    monkeypatch.setattr(
        "sampan_widget.thinking.advice.analysis.Result", lambda *_: Result(None, chance, (0, 1), hands)
    )
    reason = hint(line(CIRCLE, "")).reason
    assert said in reason
    assert ("%" in reason) == ("%" in said)


@pytest.mark.parametrize("name", HABITS)
def test_a_habit_is_told_from_the_leads(name):
    ends = (played("voller-hund", 3, seed, HABITS[name], easing=False).here for seed in count())
    assert (
        habits.habit_of(next(end for end in ends if is_stalemate(end)).line()[LONG_HAND], 0).__name__ == name
    )


def twins_of(node, seat):
    """The same moves, from deals in which two other seats have exchanged a card that was never played."""
    moves, start = [each.move for each in node.line()], node.line()[0].parent.position
    for one, other in combinations([each for each in range(len(start.hands)) if each != seat], 2):
        for pair in product(start.hands[one], start.hands[other]):
            if not set(pair) & set(moves):
                swap = dict(zip(pair, pair[::-1], strict=True))
                hands = tuple(tuple(swap.get(card, card) for card in hand) for hand in start.hands)
                try:
                    yield line(lay_out(start.variant, start.players, hands, dealer=start.dealer), moves)
                except IllegalMove:
                    continue


@pytest.mark.parametrize("game", [*GAMES, "hund"])
def test_hidden_cards_make_no_difference(game, monkeypatch):
    monkeypatch.setattr(
        "sampan_widget.thinking.bots.stalemate.LONG_HAND", 10
    )  # while many cards are still hidden
    compared = 0
    for node in at_random(sw.deal(game, 4, seed=2), 30).line()[9:]:
        if len(node.position.legal_moves()) > 2 and (
            twin := next(twins_of(node, node.position.to_act), None)
        ):
            assert twin.position != node.position
            assert all_answers(twin) == all_answers(node)
            compared += 1
    assert compared >= 3


@pytest.mark.parametrize("game", GAMES)
def test_hands_end_for_a_learner_with_a_habit(game):
    over = [is_over(played(game, 3, seed, habit)) for habit in HABITS.values() for seed in range(4)]
    assert sum(over) >= BY_HABIT * len(over)


@pytest.mark.parametrize("game", GAMES)
def test_hands_end_for_a_learner_who_follows_hint(game):
    learners = [hint_once_it_drags(habit) for habit in HABITS.values()]
    over = [is_over(played(game, 3, seed, learner)) for learner in learners for seed in range(2)]
    assert sum(over) >= BY_HINT * len(over)


def test_the_table_promises_no_end_and_names_the_lead_that_brings_one():
    stuck = played("voller-hund", 3, 168184, HABITS["leftmost"])
    assert not is_over(stuck)
    stuck.go_to(stuck.nodes[200])
    notes = Page(sw.Table(str(stuck), seed=168184)).notes
    assert notes[0].endswith("easing off, but that alone may not end the hand.")
    assert notes[1].startswith("You hold all the aces, so nobody can play one for you to match.")
    assert "You hold all" not in str(Page(sw.Table(str(stuck), humans=[0, 1])).scene)
    for seed in (168184, 25, 39, 50, 54, 85):  # each goes on and on by leftmost leads alone
        assert is_over(played("voller-hund", 3, seed, heeding_the_note(HABITS["leftmost"])))


def test_bots_that_get_no_lead_are_not_said_to_ease_off():
    game = sw.Game(sw.deal(sw.Hund(match_earns_lead=False), 3, seed=1))
    for node in at_random(game.start, LONG_HAND).line():
        game.play(node.move)
    note = Page(sw.Table(game)).notes[0]
    assert "Nobody is getting a lead" in note and "easing" not in note


def test_calling_a_hand_leaves_the_switch_for_legal_moves_as_it_was():
    page = Page(sw.Table("hund", players=3, seed=7))
    page.press("Call the hand")
    assert page.find("Legal moves")["pressed"]
