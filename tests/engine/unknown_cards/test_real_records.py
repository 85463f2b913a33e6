"""Records with unknown cards: what they read as, what they refuse, and that no stand-in is written."""

import pickle
from copy import copy, deepcopy
from random import Random

import pytest

import sampan_widget as sw
from sampan_widget.engine.errors import LearnerError
from sampan_widget.engine.rules import GAMES, Rule
from sampan_widget.engine.unknown_cards.stand_ins import reimagined, unsure_hands
from tests.helpers.real_games import HEAD, REAL, SAMPAN, played, real_moves, wander


@pytest.mark.parametrize("name", GAMES)
def test_the_known_seat_sees_what_it_really_saw_and_every_copy_keeps_the_rest_unknown(name):
    rng, kind = Random(name), GAMES[name]
    house_rules = [{}, *({rule: value} for rule, values in kind.house_rules.items() for value in values[1:])]
    for _ in range(12):
        options = {"players": rng.choice(kind.player_counts), "practice": rng.random() < 0.3}
        whole, text = played(name, rng, rng.choice([3, 20, 80]), rules=rng.choice(house_rules), **options)
        game = sw.Game.parse(text)
        assert game.moves == whole.moves
        for ours, true in zip([game.root, *game.here.line()], [whole.root, *whole.here.line()], strict=True):
            if true.children or kind.has_turns or true.position.leading:  # else the twin is yet to show
                assert ours.position.view(0) == true.position.view(0)
            game.stand_on(ours)
            for seat, hand in unsure_hands(game).items():
                assert all(
                    hand.count(card) <= true.position.hands[seat].count(card) for card in {*hand} - {"?"}
                )
        head = str(game).partition("moves:")[0]
        wander(game, rng, 30)
        for other in (sw.Game.parse(str(game)), pickle.loads(pickle.dumps(game)), copy(game), deepcopy(game)):
            assert other == game and str(other).startswith(head)
            assert real_moves(other) == list(whole.moves)
        assert pickle.loads(pickle.dumps(game)).position == game.position


def test_it_is_written_as_unknown_in_version_2(tmp_path):
    game = sw.Game.parse(REAL)
    assert sorted(sum(game.start.hands, ())) == sorted(sw.Hund.full_pack)
    game.play("9S")
    game.save(tmp_path / "real.txt")
    assert (tmp_path / "real.txt").read_text() == (
        "record: sampan_widget 2\ngame: hund\nAnn: 9C 10C KC 7D JD AD 8S 9S 7H QH KH\nBob: 11 cards\n"
        "Cy: 10 cards\nmoves:\n1. 8S  2. 9C  3. AC  4. 8D  5. QD  6. 10S  7. 9S [imagined]\n"
    )
    assert sw.Game.load(tmp_path / "real.txt") == game != sw.Game.parse(REAL + " 9S")


@pytest.mark.parametrize(
    "hand", ["???????????", "? ? ?, 8 cards", "(11 cards)", "11 Karten", "11 unknown cards.", "AC + 10 cards"]
)
def test_ways_to_write_unknown_cards(hand):
    game = sw.Game.parse(REAL.replace("11 cards", hand))
    assert list(map(len, game.start.hands)) == [11, 11, 10]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            HEAD + "moves: 8S 9C pickup 7S 9S 10C AC",
            "Move 7 .* Bob cannot have A♣. Bob had no clubs at move 3",
        ),
        (HEAD + "moves: 8S 9C pickup 7S 9S 10C pickup", "Move 7 .* Bob has held 9♣ since move 3"),
        (HEAD + "moves: 8S 9C AC 9C", "Move 4 .* 9♣ has been on the pile since move 2"),
        (HEAD + "moves: 8S 9C KC", "Move 3 .* Ann has held K♣ since the start"),
        (HEAD + "moves: 8S 9C 8D", "Move 3 .* 8♦ cannot go on 9♣, which has been there since move 2"),
        (HEAD + "moves: 8S 9C AC pickup", "Bob must lead"),
        (HEAD + "moves: 8S 9C AC (pickup)", "Bob holds A♣ .* at move 3"),
        (HEAD + "moves: 8S 9C AC=Cy", "falls to Bob"),
        (HEAD + "moves: 8S 9C 2C", "2♣ is not in the Hund pack"),
        (HEAD + "moves: 8S = ", "An = joins"),
        (HEAD + "moves: [imagined] 8S", "not a mark that can stand here"),
        (HEAD.replace("11 cards", "12 cards"), "22 cards are unknown, but the rest of the pack has only 21"),
        (HEAD.replace("11 cards", "999999999 cards"), "line 3: No pack has so many"),
        (HEAD.replace("11 cards", "AC?"), "line 3"),
        (HEAD.replace("11 cards", "AC QC (2 cards)"), "line 3"),
        (HEAD.replace("11 cards", "AC QC - 2 cards"), "line 3"),
        (HEAD.replace("11 cards", "9C 10 cards"), "line 3: 9♣ is here twice"),
        (SAMPAN + "pile: ? 3C", "line 6: The pile lies face up"),
        (SAMPAN.replace("Cy: 4", "Cy: 3D 3") + "moves: flip=2C 2C 3D 3D 3D", "say who played each twin"),
        (SAMPAN + "moves: flip", "as in flip=3C"),
        (SAMPAN + "moves: flip=5C flip=3C", "Ann has held 5♣ since the start"),
        (SAMPAN + "moves: flip=2C flip=3C 3C=Bob 2C", "Move 4 .* Nobody had the twin of 2♣ at move 2"),
        (SAMPAN + "moves: flip=2C 2C=Di", "No player is called “Di”"),
        ("record: sampan_widget 3\n" + REAL, "format 3"),
    ],
)
def test_a_slip_is_named_with_the_move_that_it_contradicts(text, cause):
    with pytest.raises(sw.NotationError, match=cause):
        sw.Game.parse(text)


def test_lacks_that_leave_a_card_nowhere_are_all_named():
    with pytest.raises(sw.NotationError, match=r"Bob had no clubs at move 3. Cy had no clubs at move 9"):
        sw.Game.parse(HEAD + "moves: 8S 9C pickup 7S 9S 7H 8H 9C pickup")


def test_who_opened_is_worked_out_or_else_is_a_guess():
    head = HEAD.replace("8S", "8C")
    assert "1. 8S=Cy" in str(sw.Game.parse(head + "moves: 8S AC 9C"))
    assert sw.Game.parse(head + "turn: Cy\nmoves: 8S").start.to_act == 2
    unsaid = sw.Game.parse(head + "moves: 8S AC")
    assert unsaid.here.standing.guessed and "=" not in str(unsaid)


def test_a_twin_with_no_player_is_a_guess_and_is_written_as_one():
    game = sw.Game.parse(SAMPAN + "moves: flip=2C 2C 3D 3D=Cy 5C 5C")
    assert [node.standing.guessed for node in game.here.line()] == [False, True, True, False, False, False]
    assert "1. flip=2C  2. 2C  3. 3D  4. 3D=Cy" in str(game)
    assert sw.Game.parse(SAMPAN + "pile: 2C\nturn: Bob").position.to_act == 1


def test_no_stand_in_blocks_a_hand_that_could_go_on():
    game = sw.Game.parse("game: goock\nAnn: 9C\nBob: ?\nCy: ?\npile: 8S\nturn: Ann\nmoves: pass pass")
    assert game.position.rule is Rule.EIGHT_ON_HUND


def test_a_refusal_names_no_stand_in():
    game = sw.Game.parse(HEAD + "moves: 8S 9C")
    with pytest.raises(sw.IllegalMove, match=r"^“7H” is not a legal move in the deal that is imagined[^♣]*$"):
        game.play("7H")
    game.undo()
    with pytest.raises(sw.IllegalMove, match="You do not hold A♣"):
        game.play("AC")


def test_another_deal_keeps_the_facts_and_the_move_that_was_tried():
    game = sw.Game.parse(HEAD + "moves: 8S 9C {Hm.} (7H 8H [here]) AC 8D")
    other = reimagined(game)
    assert other.start != game.start and other.start.view(0) == game.start.view(0)
    assert str(other).endswith("2. 9C {Hm.}\n  (2. 7H [imagined] [here])\n3. AC  4. 8D\n")
    with pytest.raises(LearnerError, match="Only one deal"):
        reimagined(sw.Game.parse("game: hund\nAnn: 8S 9C 7H\nBob: ?\nCy: 7C\nmoves: 8S 9C AC"))


def test_a_mark_that_opens_a_variation_leaves_the_real_moves_real():
    game = sw.Game.parse(SAMPAN + "moves: flip=2C 2C=Bob 3D ([imagined] [ask] 4D=Bob) 3D=Cy")
    assert real_moves(game) == ["flip", "2C", "3D", "3D"] and "(3. 4D [imagined] [ask])" in str(game)
    assert pickle.loads(pickle.dumps(game)) == game


def test_a_long_record_opens():
    rng = Random(5)
    whole, text = next(
        pair for _ in range(99) if len((pair := played("voller-hund", rng, 500, players=4))[0].moves) == 500
    )
    assert sw.Game.parse(text).position.view(0) == whole.position.view(0)


def test_a_damaged_record_is_refused_in_words_or_reads_back_the_same():
    rng, opened = Random(2), 0
    texts = [played(name, rng, 14, players=3)[1] for name in GAMES] + [
        SAMPAN + "moves: flip=2C 2C (2C=Cy) 3D"
    ]
    bits = [
        "?",
        "3 cards",
        "=",
        "=Bob",
        "=2",
        "flip",
        "flip=3C",
        "pass",
        "pickup",
        "(",
        ")",
        "[imagined]",
        "8S",
    ]
    bits += [
        "\nturn: Bob\n",
        "\nturn: Cy leads\n",
        "\npile: 8S\n",
        "\nDi:\n",
        "\nout: Cy\n",
        "[here]",
        "9D",
        "",
    ]
    for _ in range(600):
        words = rng.choice(texts).replace("\n", " \n ").split(" ")
        for _ in range(rng.randint(1, 2)):
            place = rng.randrange(len(words))
            words[place : place + rng.randint(0, 1)] = [rng.choice([*bits, rng.choice(words)])]
        try:
            game = sw.Game.parse(" ".join(words[: rng.choice([None, rng.randrange(len(words))])]))
        except sw.NotationError as error:
            assert len(str(error)) < 400 and "{" not in str(error).replace("{ }", "")
        else:
            opened += 1
            assert sw.Game.parse(str(game)) == game == pickle.loads(pickle.dumps(game))
    assert opened > 30
