"""The solved endings agree with the rules and with the search, and all that thinks makes use of them."""

from collections import Counter
from functools import cache
from itertools import accumulate, combinations_with_replacement, product
from random import Random

import pytest

import sampan_widget as sw
from sampan_widget.engine.dealing import shuffled
from sampan_widget.engine.rules import LEADS
from sampan_widget.teaching.puzzles.search import numbered_puzzle
from sampan_widget.thinking.advice.hint import hinting
from sampan_widget.thinking.advice.review import reviewing
from sampan_widget.thinking.bots.registry import choose, random, strong
from sampan_widget.thinking.bots.sensible import sensible
from sampan_widget.thinking.endings import endings_for, endings_of
from sampan_widget.thinking.endings.layouts import OF_A_RANK, OF_EIGHTS, Layout, layouts, position_of
from sampan_widget.thinking.endings.lookup import PACKS
from sampan_widget.thinking.solver import graph
from sampan_widget.thinking.solver.success import result
from sampan_widget.thinking.solver.verdicts import best_move, last_of, verdicts
from tests.helpers.learner import cells, play_out, run_tutorial
from tests.helpers.strategies import own_games
from tools.endings import SOLVED, derive, faults

FULL, PRACTICE = PACKS


@cache
def every_others():
    """In the order of their numbers."""
    return sorted(combinations_with_replacement(OF_A_RANK, 7), key=lambda others: others[::-1])


@cache
def decided(variant):
    """The value of each layout of the full pack that is not a draw."""
    table, others = endings_for(variant, FULL).table, every_others()
    return {
        Layout(OF_EIGHTS[number // len(others)], others[number % len(others)]): value
        for number, value in enumerate(table)
        if value
    }


def real_endings(variant, hands, practice=False):
    """Each lead with two left, in hands between sensible bots."""
    for seed in range(hands):
        rng, position = Random(seed), sw.deal(variant, 3 + seed % 2, seed=seed, practice=practice)
        for _ in range(150):
            if position.outcome:
                break
            if len(position.hands) - len(position.out) == 2 and position.rule in LEADS:
                yield position
            position = position.play(choose(sensible, position, rng))


def on_the_brink(variant):
    """Real endings in which some leads draw and some lose."""
    found = (each for each in real_endings(variant, 6) if len(each.hands[each.left_of(each.to_act)]) < 4)
    return [each for each in found if set(verdicts(each, each.to_act).values()) == {"draw", "loss"}]


def test_the_layouts_are_numbered_without_gaps():
    others = combinations_with_replacement(OF_A_RANK, 3)
    numbers = [Layout(*each).number for each in product(OF_EIGHTS, others)]
    assert sorted(numbers) == list(range(len(endings_for(sw.Goock(), PRACTICE).table)))


@pytest.mark.parametrize("variant", SOLVED, ids=repr)
def test_each_entry_follows_from_the_rules(variant):
    rng, wins_and_losses = Random(1), decided(variant)
    lost = [layout for layout, value in wins_and_losses.items() if value < 0]
    anywhere = (Layout(rng.choice(OF_EIGHTS), rng.choice(every_others())) for _ in range(300))
    some = [*lost, *rng.sample(list(wins_and_losses), 300), *(each for each in anywhere if all(each.sizes))]
    assert faults(variant, FULL, endings_for(variant, FULL).table, some) == []
    small = rng.sample(list(layouts(PRACTICE)), 700)
    assert faults(variant, PRACTICE, endings_for(variant, PRACTICE).table, small) == []


def test_the_tool_derives_the_table_that_is_shipped_and_notices_another():
    table = derive(sw.Goock(), PRACTICE)
    assert table == endings_for(sw.Goock(), PRACTICE).table
    assert faults(sw.VollerHund(), PRACTICE, table, list(layouts(PRACTICE))[::20])


@pytest.mark.parametrize(("variant", "won", "lost"), [(sw.VollerHund(), 9123, 165), (sw.Goock(), 10075, 191)])
def test_nearly_all_are_drawn(variant, won, lost):
    assert len(endings_for(variant, FULL).table) == 1_162_800
    assert Counter(value > 0 for value in decided(variant).values()) == {True: won, False: lost}


@pytest.mark.parametrize("variant", SOLVED, ids=repr)
def test_the_search_agrees_wherever_it_finds_a_proof(variant, monkeypatch):
    rng, endings, proved = Random(2), endings_for(variant, PRACTICE), Counter()
    small = [layout for layout in layouts(PRACTICE) if max(layout.sizes) < 6]
    positions = [position_of(layout, variant, shuffled(PRACTICE, rng)) for layout in rng.sample(small, 12)]
    looked_up = [verdicts(position, 0) for position in positions]
    assert endings.table == endings_of(positions[0]).table
    monkeypatch.setattr(graph, "endings_of", lambda _: None)
    for position, truth in zip(positions, looked_up, strict=True):
        for move, verdict in verdicts(position, 0, 0.04).items():
            assert verdict in (None, truth[move]), position
            proved[verdict] += 1
    assert proved["win"] and proved["loss"]


@pytest.mark.parametrize("practice", [False, True])
@pytest.mark.parametrize("variant", SOLVED, ids=repr)
def test_every_real_ending_has_its_verdicts_and_lines_at_any_effort(variant, practice):
    positions = list(real_endings(variant, 3, practice))
    assert positions
    for number, position in enumerate(positions[:: len(positions) // 6 + 1]):
        seat, endings = position.to_act, endings_of(position)
        analysis = sw.analyse(position, effort=1e-6, hidden=bool(number % 2), seed=1)
        for move, found in analysis.items():
            path = list(accumulate(analysis.line(move), sw.Position.play, initial=position))
            if found.verdict == "draw":
                assert path[-1] in path[:-1]
                assert not any(endings.value(each, seat) for each in path[1:])
            else:
                assert found.verdict
                assert result(path[-1], seat) == found.verdict
                assert len(path) - 1 == abs(endings.after(position, move, seat))


@pytest.mark.parametrize("variant", SOLVED, ids=repr)
def test_the_longest_win_is_played_out_in_just_so_many_moves(variant):
    layout, moves = max(decided(variant).items(), key=lambda each: each[1])
    position = position_of(layout, variant, FULL)
    for _ in range(moves):
        position = position.play(best_move(position, 0, 1e-6))
    assert position.outcome.loser == 1


def test_a_search_with_three_players_goes_on_into_the_tables():
    rest = " ".join(card for card in FULL if card not in ("8S", "7C", "7D", "KC", "KD", "KH", "9C"))
    text = f"game: voller-hund\nAnn: 7D KC KD KH 9C\nBob: 7C\nCy: {rest}\npile: 8S\nturn: Ann"
    start = sw.Position.parse(text)
    analysis = sw.analyse(start, effort=0.001, seed=1)
    path = list(accumulate(analysis.line("7D"), sw.Position.play, initial=start))
    assert analysis["7D"].verdict == "draw"
    assert path[-1] in path[:-1]


def test_other_rules_and_other_packs_are_not_looked_up():
    with own_games():

        class TakeTwo(sw.VollerHund):
            def cards_to_pick_up(self, pile):
                return 2

        class Renamed(sw.Goock):
            name = "Ours"

    others = [
        TakeTwo(),
        sw.VollerHund(match="suit"),
        sw.Goock(pick_up=3),
        sw.Hund(match="rank", pick_up="all"),
    ]
    assert [game for game in others if endings_of(sw.deal(game, seed=1))] == []
    assert endings_of(sw.deal(Renamed(), seed=1)).table == endings_for(sw.Goock(), FULL).table
    assert endings_for(sw.VollerHund(), FULL[1:]) is None


@pytest.mark.parametrize("variant", SOLVED[:2], ids=repr)
def test_the_strong_bot_never_loses_a_drawn_ending(variant):
    rng, positions = Random(3), on_the_brink(variant)
    assert len(positions) > 5
    for position in positions:
        seat, endings = position.to_act, endings_of(position)
        for _ in range(20):
            if not position.outcome:
                position = position.play(choose(strong if position.to_act == seat else random, position, rng))
                assert endings.value(position, seat) >= 0


def test_a_hint_warns_of_the_lead_that_a_review_then_faults():
    position = on_the_brink(sw.VollerHund())[0]
    seat = position.to_act
    found = verdicts(position, seat)
    slip = next(move for move in found if found[move] == "loss")
    hint = last_of(hinting(position, hidden=True, seed=0))
    assert found[hint.move] == "draw"
    assert "you can be beaten if you lead" in hint.reason or "holds the draw" in hint.reason
    (finding,) = last_of(reviewing(position, [slip], seat, hidden=True, seed=0)).findings
    assert (finding.played, found[finding.better]) == (slip, "draw")
    assert "a draw into a loss" in finding.text


@pytest.mark.parametrize("level", [1, 2])
@pytest.mark.parametrize("variant", SOLVED[:2], ids=repr)
def test_every_third_puzzle_has_two_players_and_a_whole_pack(variant, level):
    found = numbered_puzzle(variant, level, 5, 3)
    assert found.position.out == (2,)
    assert endings_of(found.position)
    widget = sw.Puzzle(variant, level=level, seed=5)
    for _ in range(2):
        with widget._runner.changing() as run:
            run.skip()
    assert widget.position == found.position
    assert len(play_out(widget)) == level


def ranks_of(layout):
    return layout.eights, *layout.others


def test_what_the_lesson_says_of_all_won_and_lost_positions():
    prose = " ".join("".join(cell["source"]) for cell in cells("endings", "markdown"))
    values = decided(sw.VollerHund())
    won, lost = ([layout for layout in values if values[layout] * side > 0] for side in (1, -1))
    traps = [layout for layout in won if layout.sizes[0] > 2]
    table = endings_for(sw.VollerHund(), FULL).table
    with_an_empty_hand = 2 * len(OF_EIGHTS[:4]) * len(list(combinations_with_replacement(range(5), 7))) - 1
    drawn = len(table) - with_an_empty_hand - len(values)
    for count in (drawn, len(won), len(lost), len(won) - len(traps), len(traps)):
        assert f"{count:,}" in prose
    assert drawn > 0.99 * (drawn + len(values))
    # Two cards win if the other player cannot match one of them.
    pairs = (layout for layout in layouts(PRACTICE) if layout.sizes[0] == 2)
    small = endings_for(sw.VollerHund(), PRACTICE).table
    assert all(small[each.number] == 3 for each in pairs if any(m and not t for m, t in ranks_of(each)))
    # In a trap, the winner holds every rank that the loser does.
    assert all(mine for layout in traps for mine, theirs in ranks_of(layout) if theirs)
    # A lead that cannot be matched never loses: it leaves its leader a bare Hund, and none of those is lost.
    assert all(theirs for layout in lost for mine, theirs in ranks_of(layout) if mine)
    assert all(sum(layout.sizes) < 31 for layout in lost)
    # In Gööck it can.
    goock = decided(sw.Goock())
    start = position_of(next(each for each in goock if each.sizes == (28, 3)), sw.Goock(), FULL)
    assert set(verdicts(start, 0).values()) == {"loss"}


def test_what_the_lesson_says_of_its_own_positions():
    two_cards, _, brink, slip, trap, eight = run_tutorial("endings")

    def winning(exercise):
        start = exercise._activity.question.start
        assert endings_of(start)
        return [move for move, verdict in verdicts(start, 0).items() if verdict == "win"]

    assert (winning(two_cards), winning(trap), winning(eight)) == (["10H"], ["10C", "10D"], ["10H"])
    assert sw.analyse(eight._activity.question.start, effort=1e-6).line("10H") == (
        "10H",
        "pickup",
        "8H",
        "7C",
    )
    assert [move for move, found in verdicts(brink.position, 0).items() if found != "draw"] == ["7C", "7D"]
    assert "beaten if you lead a seven" in last_of(hinting(brink.position, hidden=False, seed=0)).reason
    after = slip._activity.question.start
    text = str(after).replace("10H 7C", "10H").replace("Bob: ", "Bob: 7C ")
    before = sw.Position.parse(text.replace("turn: Ann", "turn: Bob leads"))
    assert before.play("7C") == after
    assert [verdicts(before, 1)[move] for move in ("7C", "8C")] == ["loss", "draw"]
