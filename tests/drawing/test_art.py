"""The card art: well-formed, complete, small, and true to each card."""

import re
from xml.etree import ElementTree

import pytest

from sampan_widget.drawing.art import card_defs
from sampan_widget.engine.cards import CARDS, cards_of

FACES = {"french": list(CARDS), "four-colour": list(CARDS), "german": cards_of("7 8 9 10 J Q K A", "C D S H")}
FRENCH_SIGNS = {"C": "club", "D": "diamond", "S": "spade", "H": "heart"}
GERMAN_SIGNS = {"C": "acorn", "D": "bell", "S": "leaf", "H": "herz"}


def parsed(pack, cards, hund=False):
    return ElementTree.fromstring(f"<defs>{card_defs(pack, cards, hund=hund)}</defs>")


def drawn(pack, card, hund=False):
    """The name of each shared shape on a card, as often as it is drawn."""
    by_id = {element.get("id"): element for element in parsed(pack, [card], hund).iter()}

    def follow(name):
        for use in by_id[name].iter("use"):
            yield use.get("href").removeprefix("#sw-")
            yield from follow(use.get("href")[1:])

    return list(follow(f"sw-{card}"))


@pytest.mark.parametrize("hund", [False, True])
@pytest.mark.parametrize("pack", FACES)
def test_defs_hold_what_is_asked_for_and_nothing_spare(pack, hund):
    for cards in [FACES[pack], [], ["8S", "back", "8S"], *([card] for card in FACES[pack])]:
        markup, defs = card_defs(pack, cards, hund=hund), parsed(pack, cards, hund)
        ids, references = re.findall(r' id="([^"]*)"', markup), re.findall(r' href="#([^"]*)"', markup)
        symbols = {f"sw-{card}" for card in [*cards, "back"]}
        assert {symbol.get("id") for symbol in defs.iter("symbol")} == symbols
        assert {symbol.get("viewBox") for symbol in defs.iter("symbol")} == {"0 0 100 140"}
        assert sorted(ids) == sorted(symbols | set(references))
        assert all(name.startswith("sw-") for name in ids)
        assert markup.count("sw-") == len(ids) + len(references)


@pytest.mark.parametrize("pack", FACES)
def test_a_pack_is_small_and_needs_no_font_or_stylesheet(pack):
    assert len(card_defs(pack, FACES[pack], hund=True)) < 35_000
    elements = list(parsed(pack, FACES[pack], hund=True).iter())
    assert {element.tag for element in elements} <= {"defs", "symbol", "g", "use", "path", "rect", "circle"}
    assert not {"class", "style", "filter"} & {name for element in elements for name in element.attrib}


@pytest.mark.parametrize("pack", FACES)
def test_each_card_has_two_indices_and_the_right_number_of_pips(pack):
    german = pack == "german"
    for card in map(CARDS.get, FACES[pack]):
        shapes = drawn(pack, card)
        letter = {"J": "U", "Q": "O", "A": "D"}.get(card.rank, card.rank) if german else card.rank
        pips = int(card.rank) if card.rank.isdigit() else 1 if card.rank == "A" else 2 * german
        assert shapes.count(f"r{letter}") == 2, card
        assert shapes.count((GERMAN_SIGNS if german else FRENCH_SIGNS)[card.suit]) == pips + 2, card


@pytest.mark.parametrize(("pack", "colours"), [("french", 2), ("four-colour", 4), ("german", 4)])
def test_the_number_of_inks(pack, colours):
    sevens = parsed(pack, cards_of("7", "C D S H"))
    assert len({group.get("color") for group in sevens.iterfind("symbol/g[@color]")}) == colours


def test_the_ober_has_its_sign_high_and_the_unter_low():
    def height(card):
        return int(
            re.search(r'#sw-leaf" transform="translate\(\S+ (\d+)', card_defs("german", [card], hund=False))[
                1
            ]
        )

    assert height("QS") < 30 < 45 < height("JS")


@pytest.mark.parametrize("pack", FACES)
def test_only_the_eight_of_spades_becomes_the_dog_and_it_keeps_its_index(pack):
    changed = [c for c in FACES[pack] if card_defs(pack, [c], hund=True) != card_defs(pack, [c], hund=False)]
    assert changed == ["8S"]
    assert drawn(pack, "8S", hund=True) == ["r8", "leaf" if pack == "german" else "spade"]


def test_the_order_of_asking_changes_nothing():
    assert card_defs("french", CARDS, hund=True) == card_defs("french", reversed(CARDS), hund=True)


@pytest.mark.parametrize(
    ("pack", "card", "message"),
    [
        ("tarot", "7C", "french, four-colour, german"),
        ("german", "2C", "no card '2C'"),
        ("french", "1X", "no card"),
    ],
)
def test_what_cannot_be_drawn_is_refused(pack, card, message):
    with pytest.raises(ValueError, match=message):
        card_defs(pack, [card], hund=False)
