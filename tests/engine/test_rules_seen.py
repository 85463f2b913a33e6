"""What the players see as a hand goes on, and remember."""

import pickle

import pytest

import sampan_widget as sw
from sampan_widget.engine.cards import CARDS
from sampan_widget.engine.position import lay_out
from tests.helpers.strategies import at
from tools.soak import might_hide

TWO_PICKUPS = "hund / Ann: KD / Bob: 7S AD / Cy: 9H QD / pile: 8S 7H JH 7C / turn: Ann"


def test_a_view_holds_its_own_hand_and_counts_of_the_rest():
    position = at("sampan / Ann: 9D 3C / Bob: 4H / pile: 2C 9D / stock: AH 5H 6H")
    mine, theirs, onlooker = position.view("ann"), position.view(1), position.view(None)
    assert (mine.seat, mine.hand, mine.legal_moves()) == (0, ("3C", "9D"), ("9D",))
    assert (theirs.seat, theirs.hand, theirs.legal_moves(), theirs.rule) == (1, ("4H",), (), None)
    assert (onlooker.hand, onlooker.to_act, onlooker.pile) == ((), 0, ("2C", "9D"))
    assert (onlooker.counts, onlooker.stock_size) == ((2, 1), 3)


def test_everyone_sees_what_is_picked_up_and_what_could_not_be_matched():
    view = at(TWO_PICKUPS, "pickup pickup").view("Cy")
    assert view.known == (("7C",), ("JH",), ())
    assert view.lacks == ({"C"}, {"H"}, set())
    assert [might_hide(view, seat, CARDS["AC"]) for seat in range(3)] == [False, True, True]


def test_a_card_that_is_played_again_is_no_longer_known_to_be_there():
    position = at("voller-hund / Ann: KC / Bob: 9D AD / Cy: QD / pile: 8S JH 9C / turn: Ann", "pickup 9D")
    assert position.view(None).known == (("9C", "JH"), (), ())
    position = position.play("pickup").play("9C")
    assert position.view(None).known == (("JH",), (), ("9D",))
    assert position.view(None).lacks == ({"9"}, set(), {"9"})


def test_a_pass_shows_that_there_is_no_eight():
    position = at("goock / Ann: 8S 8H / Bob: KD / Cy: QD", "8S pass")
    assert position.view(None).lacks == (set(), {"8"}, set())


def test_a_flip_or_a_lead_on_a_dead_card_shows_that_nobody_has_the_twin():
    position = at("sampan / Ann: 2C 3C 4C / Bob: 2C / Cy: KS / pile: 9D 7H / stock: AH", "flip 2C")
    assert position.view(None).lacks == ({"7H", "AH"},) * 3


def test_a_match_a_lead_and_the_first_flip_show_nothing():
    position = at("sampan / Ann: 9D 3C 4C / Bob: 2C / stock: 9D AH", "flip 9D 3C")
    assert position.view(None).unmatched == ((), ())


@pytest.mark.parametrize("card", ["2C", "AH"], ids=["the first card in order", "the last"])
def test_seats_do_not_mix_up_what_they_lack(card):
    view = at(f"sampan / Ann: 3C / Bob: 4C / pile: {card} / stock: 5C", "flip").view(None)
    assert view.unmatched == ((card,), (card,))


def test_what_was_seen_travels_with_a_position_but_is_no_part_of_its_value():
    position = at(TWO_PICKUPS, "pickup pickup")
    fresh = sw.Position.parse(str(position))
    assert (fresh, hash(fresh)) == (position, hash(position))
    assert (fresh.view(0).known, fresh.view(0).unmatched) == (((), (), ()),) * 2
    assert pickle.loads(pickle.dumps(position)).view(0) == position.view(0)


@pytest.mark.parametrize(
    "position",
    [at(TWO_PICKUPS, "pickup pickup"), sw.deal("hund", 3, seed=1, practice=True)],
    ids=["pickups", "practice pack"],
)
def test_a_position_that_is_laid_out_again_can_remember_a_view(position):
    view = position.view(position.to_act)
    parts = (position.variant, position.players, position.hands, position.pile)
    again = lay_out(*parts, dealer=position.dealer, turn=position.to_act, remembering=view)
    assert again.view(position.to_act) == view
