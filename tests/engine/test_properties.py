"""What is true of every position."""

import copy
import pickle
import re
from collections import Counter
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import sampan_widget as sw
from sampan_widget.engine.cards import CARDS, MOVES, in_order
from sampan_widget.engine.errors import SetupError
from sampan_widget.engine.position import lay_out
from sampan_widget.engine.state import State
from sampan_widget.words.cards import card_text
from sampan_widget.words.rules.narration import narrate
from sampan_widget.words.rules.prompts import prompt
from sampan_widget.words.rules.refusals import refusal
from tests.helpers.strategies import AWKWARD_NAMES, at, deals, played, positions, random_line, seeds
from tools import soak


def every_card(position):
    return Counter(sum(position.hands, position.pile + position.stock))


def sentences(view):
    return [
        prompt(view),
        *(str(refusal(view, move)) for move in MOVES.values() if move not in view.legal_moves()),
    ]


def cards_named(text):
    return set(re.findall(r"(?:10|[2-9JQKA])[♣♦♠♥]", text))


@given(positions)
def test_every_listed_move_plays_and_conserves_the_cards(position):
    legal = position.legal_moves()
    assert bool(legal) == (position.outcome is None) == (position.to_act is not None)
    assert list(legal) == [move for move in MOVES if move in legal]  # in order, and once each
    for move in legal:
        after = position.play(str(move))
        assert position.why_not(move) is None
        assert every_card(after) == every_card(position)
        assert all(hand == in_order(hand) for hand in after.hands)
        soak.check_move(position, move, after)


@given(positions)
def test_every_other_move_is_refused_with_a_reason(position):
    for move in MOVES.keys() - set(position.legal_moves()):
        with pytest.raises(sw.IllegalMove) as caught:
            position.play(move)
        assert str(caught.value) == position.why_not(move)
        assert re.fullmatch(r"[A-Z0-9].{15,300}[.!]", str(caught.value))


@settings(max_examples=300)
@given(positions | played(named=True))
def test_text_round_trips(position):
    again = sw.Position.parse(str(position))
    assert (again, hash(again), str(again)) == (position, hash(position), str(position))
    assert (again.legal_moves(), again.rule, again.outcome) == (
        position.legal_moves(),
        position.rule,
        position.outcome,
    )


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_an_awkward_name_round_trips_on_every_line_that_takes_a_name(name):
    for game in ("sampan", "voller-hund"):
        for position in random_line(
            sw.deal(game, ["Ann", name, "Cy", "Di"], seed=2, dealer=1, practice=True), 25
        ):
            assert sw.Position.parse(str(position)) == position
    parts = at("voller-hund / Ann: / Bob: / Cy: 7H / Di: 9H / pile: 8S / turn: Cy")
    out = lay_out(
        parts.variant, ("Ann", name, "Cy", "Di"), parts.hands, parts.pile, dealer=1, turn=2, out=(1, 0)
    )
    assert sw.Position.parse(str(out)) == out


@given(deals(), seeds)
def test_undo_restores_and_redo_repeats(deal, seed):
    game, rng = sw.Game(deal.position()), Random(seed)
    line = [game.position]
    while len(line) < 40 and not game.position.outcome:
        game.play(rng.choice(game.position.legal_moves()))
        line.append(game.position)
    for position in line[-2::-1]:
        assert game.undo()
        assert game.position is position
    assert not game.undo()
    for position in line[1:]:
        assert game.redo()
        assert game.position is position
    assert not game.redo()


def with_hidden_cards_shuffled(position, seat, rng):
    """The same public history, with the unseen cards somewhere else."""
    view = position.view(seat)
    kept = [hand if other == seat else view.known[other] for other, hand in enumerate(position.hands)]
    hidden = list((every_card(position) - Counter(sum(kept, position.pile))).elements())
    rng.shuffle(hidden)
    hands = tuple(
        (*cards, *(hidden.pop() for _ in range(count - len(cards))))
        for cards, count in zip(kept, view.counts, strict=True)
    )
    return lay_out(
        position.variant,
        position.players,
        hands,
        position.pile,
        tuple(hidden),
        dealer=position.dealer,
        turn=position.to_act or 0,
        leading=position.leading,
        last=position.last,
        out=position.out,
        remembering=view,
    )


@given(positions, st.integers(0, 8), seeds)
def test_a_view_and_its_sentences_never_depend_on_hidden_cards(position, seat, seed):
    seat = seat if seat < len(position.players) else None
    other = with_hidden_cards_shuffled(position, seat, Random(seed))
    # Who acts, and whether the hand is over, is there for all to see.
    assume((other.to_act, other.outcome) == (position.to_act, position.outcome))
    assume(other.rule is position.rule or seat != position.to_act)
    assert other.view(seat) == position.view(seat)
    assert repr(other.view(seat)) == repr(position.view(seat))
    assert sentences(other.view(seat)) == sentences(position.view(seat))


@given(positions)
def test_no_sentence_names_a_hidden_card(position):
    for seat in (None, *range(len(position.players))):
        view = position.view(seat)
        seen = {card_text(card) for card in (*view.hand, *view.pile)}
        assert cards_named(prompt(view)) <= seen
        for move in {*view.hand, MOVES["flip"], MOVES["pickup"], MOVES["pass"]} - set(view.legal_moves()):
            assert cards_named(str(refusal(view, move))) <= seen
    for move in position.legal_moves():
        after = position.play(move)
        assert cards_named(narrate(position, move, after)) <= set(map(card_text, position.pile + after.pile))


@given(deals(), seeds)
def test_known_and_lacks_are_true_and_forget_nothing(deal, seed):
    line = random_line(deal.position(), 50, seed)
    been_on_the_pile = set()
    for position in line:
        view = position.view(None)
        for hand, known, lacks in zip(position.hands, view.known, view.lacks, strict=True):
            in_the_open = () if deal.variant.id == "sampan" else been_on_the_pile
            assert known == tuple(card for card in hand if card in in_the_open)
            assert all(lacks.isdisjoint({card, card.rank, card.suit}) for card in hand if card not in known)
        been_on_the_pile.update(position.pile)


@given(positions)
def test_a_copy_is_the_same_position_with_the_same_cards(position):
    for again in (pickle.loads(pickle.dumps(position)), copy.deepcopy(position), copy.copy(position)):
        assert (again, hash(again), again.view(0)) == (position, hash(position), position.view(0))
        assert all(card is CARDS[card] for card in every_card(again))
        assert [again.play(move) for move in again.legal_moves()] == list(
            map(position.play, position.legal_moves())
        )


@given(positions)
def test_playing_leaves_the_old_position_as_it_was(position):
    before = [getattr(position, name) for name in State.__slots__]
    for move in position.legal_moves():
        assert position.play(move) != position
    assert [getattr(position, name) for name in State.__slots__] == before


def test_positions_that_differ_in_any_one_part_are_unequal():
    text = "voller-hund / Ann: / Bob: / Cy: 7H / Di: 9H / pile: 8S 9C / turn: Cy"
    sampan = "sampan / Ann: 2C / Bob: 9D / pile: 9D / stock: 3C 4C"
    texts = [text, *(text + more for more in (" leads", " / dealer: Ann", " / out: Bob, Ann"))]
    texts += [
        text.replace(*swap)
        for swap in (("7H", "7D"), ("9C", "9D"), ("n: Cy", "n: Di"), ("Ann", "Al"), ("voller-hund", "goock"))
    ]
    texts += [
        sampan,
        sampan + " / last: Ann",
        sampan + " / rules: empty_stock=fewest",
        sampan.replace("3C 4C", "4C 3C"),
    ]
    found = list(map(at, texts))
    assert [found.count(position) for position in found] == [1] * len(texts)
    assert found[0] != str(found[0])


def test_positions_views_and_cards_cannot_be_changed():
    position = sw.deal("hund", seed=1)
    for thing, name in [
        (position, "hands"),
        (position, "new"),
        (position.view(0), "hand"),
        (CARDS["8S"], "rank"),
    ]:
        with pytest.raises(AttributeError):
            setattr(thing, name, ())
        with pytest.raises(AttributeError):
            delattr(thing, name)
    with pytest.raises(AttributeError, match="A position cannot be changed"):
        position.lay(CARDS["8S"])
    assert position == sw.deal("hund", seed=1)
    with pytest.raises(TypeError, match=r"Position\.parse"):
        sw.Position("game: hund")


@pytest.mark.parametrize(
    "move", [None, 8, ["8S"], b"8S", "", "8S 9S", "x" * 10_000, "8", "8X"], ids=lambda move: repr(move)[:9]
)
def test_what_is_no_move_gets_a_short_error(move):
    position = sw.deal("hund", seed=1)
    with pytest.raises(sw.NotationError) as caught:
        position.play(move)
    assert position.why_not(move) == str(caught.value)
    assert len(str(caught.value)) < 130


@pytest.mark.parametrize("seat", [4, -1, "Zed", 1.5, True, [0]], ids=repr)
def test_what_is_no_seat_gets_a_short_error(seat):
    with pytest.raises(SetupError, match=r"There is no seat|No player is called"):
        sw.deal("hund", seed=1).view(seat)


def test_a_short_soak_visits_every_table():
    counts = soak.soak(range(len(soak.EVERY_TABLE)))
    assert sum(count for (_, what), count in counts.items() if what != "moves") == 2 * (2 * 7 + 12 * 5 * 4)


def test_the_soak_notices_a_broken_rule(monkeypatch):
    monkeypatch.setattr(sw.VollerHund, "cards_to_pick_up", lambda self, pile: 1)
    with pytest.raises(AssertionError) as caught:
        soak.soak(range(len(soak.TABLES)))
    assert "--first" in caught.value.__notes__[0]
