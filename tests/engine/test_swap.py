"""`position.swap`."""

from collections import Counter
from random import Random

import pytest

import sampan_widget as sw

HUND = sw.Position.parse("game: hund\nAnn: 7H KC\nBob: 10C AD\nCy: QD JH\npile: 8S 9C\nturn: Ann")
TWINS = sw.Position.parse("game: sampan\nAnn: 5C 2D\nBob: 5C 3H\nCy: 9H 4D\npile: 2D\nstock: 7H 9H")


def test_two_hands_a_hand_and_the_pile_and_an_unused_card():
    assert HUND.swap("KC", "AD").hands[:2] == (("AD", "7H"), ("10C", "KC"))
    assert HUND.swap("9C", "JH").pile == ("8S", "JH")
    assert HUND.swap("9C", "JH").legal_moves() == ("7H",)
    assert HUND.swap("ace of spades", "k♣").hands[0] == ("AS", "7H")
    assert HUND.swap("KC", "7H") == HUND == HUND.swap("KC", "AD").swap("KC", "AD")


@pytest.mark.parametrize("typed", ["Bob: 5C", "bob:5c", " BOB ： ５Ｃ ", "Bob: five of clubs"])
def test_a_twin_is_named_with_its_place(typed):
    assert TWINS.swap(typed, "4D").hands == (("5C", "2D"), ("4D", "3H"), ("5C", "9H"))


def test_the_stock_and_an_unused_twin_are_places_too():
    assert TWINS.swap("stock: 9H", "3H").stock == ("7H", "3H")
    assert TWINS.swap("unused: 3H", "4D").hands[1:] == (("5C", "3H"), ("3H", "9H"))
    assert TWINS.swap("Ann: 2D", "3H").to_act == 1


@pytest.mark.parametrize(
    ("position", "a", "b", "cause"),
    [
        (TWINS, "5C", "4D", "two places. Say which: “Ann: 5C” or “Bob: 5C”"),
        (TWINS, "Cy: 5C", "4D", "is not there"),
        (TWINS, "Di: 5C", "4D", "No player is called “Di”"),
        (HUND, "8S", "KC", "8♠ and K♣ cannot change places. .*Hund"),
        (HUND, "AS", "AH", "Neither of those cards is in play"),
        (HUND, "2C", "KC", "not in the Hund pack"),
        (HUND, "pickup", "KC", "is not a card"),
        (HUND, "KX", "KC", "“KX”"),
    ],
)
def test_what_cannot_be_swapped_says_why(position, a, b, cause):
    with pytest.raises(ValueError, match=cause):
        position.swap(a, b)


@pytest.mark.parametrize("game", ["sampan", "voller-hund", "goock", "hund"])
def test_a_swap_in_a_real_hand_moves_two_cards_and_leaves_nothing_false_known(game):
    rng, swaps = Random(1), 0
    for seed in range(60):
        position = sw.deal(game, 3, seed=seed, practice=True)
        for _ in range(rng.randrange(12)):
            position = position if position.outcome else position.play(rng.choice(position.legal_moves()))
        if position.out:
            continue
        a, b = rng.choice(position.hands[0]), rng.choice(position.hands[1])
        after, swaps = position.swap(f"Ann: {a}", f"Bob: {b}"), swaps + 1
        assert Counter(after.hands[0]) + Counter([a]) == Counter(position.hands[0]) + Counter([b])
        assert after == sw.Position.parse(str(after))
        view = after.view(None)
        assert view.pack == position.view(None).pack
        for hand, known, tops in zip(after.hands, view.known, view.unmatched, strict=True):
            assert not any(after.variant.matches(card, top) for card in {*hand} - {*known} for top in tops)
    assert swaps > 40
