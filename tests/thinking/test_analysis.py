"""`analyse`, with open hands and from one seat's view."""

from collections import Counter
from random import Random

import pytest

from sampan_widget import Game, Position, VollerHund, analyse, deal
from sampan_widget.engine.cards import HUND
from sampan_widget.engine.errors import LearnerError
from sampan_widget.engine.position import lay_out
from sampan_widget.thinking.advice.analysis import analysing
from sampan_widget.thinking.advice.odds import interval
from sampan_widget.thinking.advice.results import Result
from sampan_widget.thinking.bots.possible_deals import Worlds
from sampan_widget.thinking.bots.registry import choose
from sampan_widget.thinking.bots.sensible import sensible
from sampan_widget.thinking.solver.verdicts import verdicts
from sampan_widget.words.advice.analysis import badge, result_line, span
from tools.soak import might_hide

GAMES = ["voller-hund", "goock", "hund", "sampan"]
# A heart lets Bob out. A club goes to Bob, and then Cy must lead a heart for Ann.
CHOICE = Position.parse("game: hund\nAnn: 7H 9C\nBob: 10H\nCy: JH QH\npile: 8S\nturn: Ann")


def played(game, players, seed, practice=False):
    position, rng = deal(game, players, seed=seed, practice=practice), Random(seed)
    while not position.outcome:
        yield position
        position = position.play(choose(sensible, position, rng))


def test_verdicts_chances_and_lines_of_a_small_position():
    position = Position.parse("game: hund\nAnn: 7H 9C\nBob: 10H\nCy: JC QH KH\npile: 8S\nturn: Ann")
    analysis = analyse(position, effort=0.1, seed=1)
    assert list(analysis) == list(position.legal_moves())
    assert analysis["7H"] == Result("loss", 0, interval(0, 100), 100)
    assert analysis.line("7H") == ("7H", "10H")
    win = analyse(CHOICE, effort=0.1, seed=1)
    assert (win["9C"].verdict, win["9C"].chance) == ("win", 1)
    assert win.line("9C") == ("9C", "pickup", "JH", "7H")


def test_a_move_is_found_by_any_spelling_and_an_illegal_one_is_explained():
    analysis = analyse(str(CHOICE), effort=0.01, seed=1)
    assert analysis["seven of hearts"] is analysis["♥7"] is analysis["7H"]
    assert "KS" not in analysis
    assert analysis.get("nonsense") is analysis.get(7) is None
    with pytest.raises(KeyError) as caught:
        analysis["KS"]
    assert str(caught.value) == CHOICE.why_not("KS")


def test_what_is_not_proved_has_no_verdict_and_no_line():
    position = deal("voller-hund", 3, seed=1).play("8S")
    analysis = analyse(position, effort=0.02, seed=1)
    assert {(each.verdict, analysis.line(move)) for move, each in analysis.items()} == {(None, ())}
    assert all(
        each.hands and each.interval[0] <= each.chance <= each.interval[1] for each in analysis.values()
    )


def test_slices_end_with_the_answer_and_a_seed_repeats_it():
    position = deal("hund", 3, seed=1).play("8S")
    slices = list(analysing(position, effort=0.1, seed=5))
    assert len(slices) > 3
    assert slices[-1] == analyse(position, effort=0.1, seed=5) != analyse(position, effort=0.1, seed=6)


def test_a_finished_hand_has_no_moves_and_other_things_are_refused():
    over = analyse(CHOICE.play("7H").play("10H"))
    assert not over
    assert "The hand is over" in repr(over)
    with pytest.raises(LearnerError, match="not a position, but a Game"):
        analyse(Game(CHOICE))


def test_the_display_says_what_it_assumes_and_keeps_names_as_text():
    position = Position.parse(str(CHOICE).replace("Ann", "<b>$x$"))
    analysis = analyse(position, effort=0.1, seed=1)
    assert repr(analysis).splitlines()[:4] == [
        "Hund: the moves for <b>$x$",
        "Move  Verdict  Chance  95% interval  Hands",
        "9♣    win      100%    96–100%       100",
        "7♥    loss     0%      0–4%          100",
    ]
    assert "play their best against <b>$x$" in analysis.assumptions
    assert "<b>$" not in analysis._repr_html_()
    assert "$x$" not in analysis._repr_html_()


def test_badges_are_short_and_never_round_to_certainty():
    assert badge(Result("draw", 0.5, (0.4, 0.6), 100), "Ann") == ("draw", "a proved draw for Ann")
    assert [badge(Result(None, chance, (0, 1), 1000), "Ann")[0] for chance in (0, 0.001, 0.62, 0.999, 1)] == [
        "0%",
        "1%",
        "62%",
        "99%",
        "100%",
    ]
    assert badge(Result(None, 0, (0, 1), 0), "Ann")[0] == "…"
    assert result_line(["QC"], Result(None, 0.62, (0.52, 0.71), 100), "Ann", "german") == (
        "Ober of acorns: not proved either way. Chance 62% (95% interval 52–71%), from 100 hands."
    )


def test_the_interval_is_wilsons():
    assert interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
    assert interval(0, 0) == (0, 1)


@pytest.mark.parametrize("game", GAMES)
def test_imagined_deals_agree_with_all_that_the_seat_has_seen(game):
    rng, differed = Random(1), 0
    for seed in range(4):
        for position in played(game, 3 + seed, seed):
            view = position.view(position.to_act)
            world = Worlds(view).one(rng)
            assert world.view(view.seat) == view
            assert Counter(sum(world.hands, world.pile + world.stock)) == Counter(view.pack)
            for seat, hand in enumerate(world.hands):
                assert all(card in view.known[seat] or might_hide(view, seat, card) for card in hand)
            differed += world != position
    assert differed > 50


def test_imagined_deals_are_about_equally_likely():
    cases = (Worlds(each.view(each.to_act)) for seed in range(20) for each in played("hund", 4, seed, True))
    worlds = next(
        worlds
        for worlds in cases
        if len(worlds.all() or ()) > 5 and any(bar.intersection(worlds.cards) for bar in worlds.places)
    )
    rng, every = Random(1), worlds.all()
    counts = Counter(worlds.one(rng) for _ in range(150 * len(every)))
    assert set(counts) == set(every)
    assert 105 < min(counts.values()) <= max(counts.values()) < 195


@pytest.mark.parametrize("game", GAMES)
def test_equal_views_give_equal_results(game):
    position = next(each for each in list(played(game, 4, 1))[8:] if len(each.legal_moves()) > 3)
    twin = Worlds(position.view(position.to_act)).one(Random(1))
    one, other = (analyse(each, effort=0.03, hidden=True, seed=1) for each in (position, twin))
    assert twin != position
    assert (one, repr(one), [*map(one.line, one)]) == (other, repr(other), [*map(other.line, other)])
    assert analyse(position, effort=0.03, seed=1) != analyse(twin, effort=0.03, seed=1)


def test_hidden_verdicts_are_true_of_the_real_cards_and_their_lines_can_be_played():
    seen = Counter()
    for game in GAMES:
        for seed in range(2):
            for position in list(played(game, 3, seed, practice=True))[-6:]:
                analysis = analyse(position, effort=0.01, hidden=True, seed=1)
                truth = None
                for move, result in analysis.items():
                    if result.verdict:
                        truth = truth or verdicts(position, position.to_act, 0.1)
                        assert result.verdict == truth[move]
                        end = position
                        for step in analysis.line(move):
                            end = end.play(step)
                    seen[result.verdict] += 1
    assert seen.keys() >= {"win", "loss", None}


def test_a_win_that_needs_a_look_at_the_other_hands_is_not_claimed():
    assert {each.verdict for each in analyse(CHOICE, effort=0.01, hidden=True, seed=1).values()} == {None}
    pairs = "game: sampan\nAnn: 2H 2H 3C\nBob: 4D\npile: KS KS\nstock: 5C\nturn: Ann leads"
    analysis = analyse(pairs, effort=0.01, hidden=True, seed=1)
    assert (analysis["2H"].verdict, analysis.line("2H")) == ("win", ("2H", "2H", "3C"))
    assert analysis["3C"].verdict is None


def test_with_two_left_the_other_hand_is_known_by_counting():
    game = VollerHund()
    cards = [card for card in game.practice_pack if card.rank in "78" and card != "8S"]
    position = lay_out(
        game,
        ("Ann", "Bob", "Cy"),
        (tuple(cards[:3]), tuple(cards[3:]), ()),
        (HUND,),
        dealer=2,
        turn=0,
        out=(2,),
        pack=(*cards, HUND),
    )
    hidden = analyse(position, effort=0.05, hidden=True, seed=1)
    assert {move: each.verdict for move, each in hidden.items()} == verdicts(position, 0)
    assert all(each.verdict for each in hidden.values())


def test_an_interval_never_rounds_to_certainty():
    assert (span((0.996, 1.0)), span((0.0, 0.004))) == ("99–100%", "0–1%")
