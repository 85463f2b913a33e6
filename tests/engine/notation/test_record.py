"""Game records: the format, its faults, and its limits."""

import copy
import pickle
import sys

import pytest
from hypothesis import given

import sampan_widget as sw
from sampan_widget.engine.dealing import Deal
from sampan_widget.engine.notation import record_writer
from sampan_widget.engine.notation.record import read_record
from sampan_widget.engine.notation.text import DEEPEST_NESTING, LONGEST_RECORD, MOST_MOVES
from tests.helpers.strategies import deals, games

HEAD = "game: hund\nAnn: 8S 9C 7H KD\nBob: KC 9D\nCy: QC AH\n"


@given(games())
def test_the_whole_tree_round_trips(game):
    for again in (sw.Game.parse(str(game)), pickle.loads(pickle.dumps(game)), copy.deepcopy(game)):
        assert (again, str(again), again.position, again.deal) == (
            game,
            str(game),
            game.position,
            game.deal,
        )


@given(deals(named=True))
def test_a_seed_and_the_names_are_enough(deal):
    game = sw.Game.dealt(deal)
    assert sw.Game.parse(record_writer.write_head(game, cards=False)) == game


def test_players_whose_initials_are_cards():
    assert sw.Game.parse("game: hund\nplayers: JD, AS, KC\nseed: 7").start.players == ("JD", "AS", "KC")


def test_a_record_as_it_is_written():
    game = sw.Game.parse(
        HEAD + "MOVES: {Start} hund, 9♣ (7h {a} {b} pick up [HERE]) (KD) # note\n 3.KC [ask]"
    )
    assert str(game).splitlines() == [
        *("record: sampan_widget 1", "game: hund", "Ann: 9C KD 8S 7H", "Bob: KC 9D", "Cy: QC AH", "moves:"),
        *("{Start}", "1. 8S  2. 9C", "  (2. 7H {a b}", "  3. pickup [here])", "  (2. KD)", "3. KC [ask]"),
    ]


def test_position_text_is_a_record_with_no_moves():
    assert sw.Game.parse(HEAD) == sw.Game(sw.Position.parse(HEAD))


def test_a_seed_stands_for_the_cards():
    game = sw.Game.parse("game: hund\nplayers: 3\ndealer: Bob\nseed: 7\npack: Practice\nmoves: 8S")
    assert (game.start, game.moves) == (sw.deal("hund", 3, seed=7, dealer=1, practice=True), ("8S",))


def test_cards_that_were_edited_count_and_the_seed_is_dropped():
    game = sw.Game.parse(HEAD + "seed: 7")
    assert (game.start, "seed" in str(game)) == (sw.Position.parse(HEAD), False)


def test_moves_alone_open_at_the_table_where_they_were_played():
    start = Deal.of("hund", 3, seed=7).position()
    assert read_record("game: hund\nplayers: 3\nmoves: 8S", start=start).position == start.play("8S")


def test_an_illegal_move_is_refused_with_its_line_its_number_and_the_rule():
    with pytest.raises(sw.NotationError) as caught:
        sw.Game.parse(HEAD + "moves:\n8S {two\nlines} 7H\n(9C 9D)")
    assert isinstance(caught.value, sw.IllegalMove)
    assert str(caught.value).startswith("On line 8: Move 3 (9D) is against the rules. 9♦ does not match 9♣")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("record: sampan_widget 2\n" + HEAD, "On line 1: This record has format 2"),
        ("record: sampan_widget 2.1\n" + HEAD, "On line 1: This record has format 2"),
        (HEAD + "seed: seven", "On line 5: A seed must be a whole number"),
        (HEAD + "seed: 7\nseed: 8", "On line 6: There is a “seed:” line already, on line 5"),
        (HEAD + "seed: 7\npack: tiny", "On line 6: The pack cannot be “tiny”"),
        ("game: hund\nplayers: 9\nseed: 7", "On line 2: Hund needs 3 to 6 players"),
        ("game: hund\nplayers: 3\nmoves: 8S", "This record has moves but no cards"),
        (HEAD + "moves:\n8S 9", "On line 6: “9” needs a suit"),
        (HEAD + "moves: 8S 9C (7H", "On line 5: This “(” has no partner"),
        (HEAD + "moves: 8S 9C)", "On line 5: This “)” has no partner"),
        (HEAD + "moves: 8S {never closed", "On line 5: This “{” has no partner"),
        (HEAD + "moves: (8S)", "On line 5: A variation in ( ) must come after"),
        (HEAD + "moves: 8S [good]", "On line 5: “good” is not a mark"),
        (HEAD + "moves: [ask] 8S", "On line 5: “ask” is not a mark that can stand here"),
        (HEAD + "moves: 8S\n" + f"{{{'x' * 6000}}}" * 2, "On line 6: That comment is too long"),
    ],
    ids=lambda value: repr(value[-25:]),
)
def test_a_fault_is_refused_by_line_and_cause(text, cause):
    with pytest.raises(sw.NotationError) as caught:
        sw.Game.parse(text)
    assert str(caught.value).startswith(cause)


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        (" " * LONGEST_RECORD, "too long"),
        ("pass " * (MOST_MOVES + 1), "too many moves"),
        ("pass (" * (DEEPEST_NESTING + 1), "nested too deeply"),
    ],
    ids=["letters", "moves", "nesting"],
)
def test_past_a_limit_the_refusal_comes_before_any_move_is_played(moves, cause):
    with pytest.raises(sw.NotationError, match=cause):  # the first pass would be refused as illegal
        sw.Game.parse(HEAD + "moves: " + moves)


@pytest.mark.parametrize("limit", ["LONGEST_RECORD", "MOST_MOVES", "DEEPEST_NESTING"])
def test_a_record_that_could_not_be_opened_is_not_saved(limit, tmp_path, monkeypatch):
    monkeypatch.setattr(record_writer, limit, 0)
    with pytest.raises(sw.NotationError, match="Nothing was saved"):
        sw.Game.parse(HEAD + "moves: 8S 9C (7H)").save(tmp_path / "hand.txt")
    assert not list(tmp_path.iterdir())


def long_game(moves, nested):
    """Three low cards go round the table for ever. With `nested`, each lead is a variation on another."""
    game = sw.Game.parse("game: voller-hund\nAnn: 7C AC\nBob: 9C KC\nCy: 10C QC\npile: 8S\nturn: Ann")
    for _ in range(moves):
        legal = game.position.legal_moves()
        if nested and len(legal) > 1:
            game.play(legal[-1])
            game.undo()
        game.play(legal[0])
    return game


def use_every_way(game, path):
    game.save(path)
    for again in (sw.Game.load(path), pickle.loads(pickle.dumps(game)), copy.deepcopy(game)):
        assert again == game
    return str(game)


def test_a_record_of_20_000_moves(tmp_path):
    assert "20000. " in use_every_way(long_game(20_000, nested=False), tmp_path / "long.txt")


def test_variations_nested_to_the_limit(tmp_path):
    game = long_game(2 * DEEPEST_NESTING, nested=True)
    assert use_every_way(game, tmp_path / "deep.txt").endswith(")" * DEEPEST_NESTING + "\n")
    game.promote()
    while game.undo():
        pass
    game.redo()
    game.delete()
    assert len(game.nodes) == 2


@pytest.mark.parametrize("nested", [False, True])
def test_the_work_and_the_text_grow_in_step_with_the_record(nested, tmp_path):
    def cost(moves):
        game, lines = long_game(moves, nested), []

        def count(*_):
            lines.append(None)
            return count

        tracer = sys.gettrace()
        sys.settrace(count)
        try:
            text = use_every_way(game, tmp_path / "hand.txt")
        finally:
            sys.settrace(tracer)
        return len(lines), len(text)

    (work, size), (more_work, more_size) = cost(100), cost(1000)
    assert more_work < 11 * work
    assert more_size < 11 * size


def test_a_game_with_settings_of_its_own_is_not_saved_as_another(tmp_path):
    class Hungry(sw.Hund):
        def __init__(self, appetite=1):
            super().__init__()
            self.appetite = appetite

        def cards_to_pick_up(self, pile):
            return self.appetite

    sw.Game(sw.deal(Hungry(), 3, seed=1)).save(tmp_path / "usual.txt")
    assert sw.Game.load(tmp_path / "usual.txt").position.variant == Hungry()
    game = sw.Game(sw.deal(Hungry(3), 3, seed=1))
    with pytest.raises(sw.NotationError, match="cannot hold the settings of Hungry"):
        game.save(tmp_path / "other.txt")
    assert not (tmp_path / "other.txt").exists()


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("({Or this.} 7H pickup) KC", "(7H {Or this.} pickup) KC"),
        ("( {Or} [ask] {this.} 2. 7H {Hm.}) KC", "(7H [ask] {Or this. Hm.}) KC"),
        ("({One.} 7H ({Two.} KD)) KC", "(7H {One.}) (KD {Two.}) KC"),
        ("({Only words.}) KC", "{Only words.} KC"),
    ],
)
def test_what_opens_a_variation_stays_in_it(typed, meant):
    head = "game: hund\nAnn: 8S 9C 7H KD\nBob: KC 9D\nCy: QC AH\nmoves: 8S 9C "
    assert sw.Game.parse(head + typed) == sw.Game.parse(head + meant)
