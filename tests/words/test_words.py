"""The exact sentences for each rule."""

# A sentence stays on one line, so that it can be searched for.
# ruff: noqa: E501

import re
from pathlib import Path
from string import Formatter

import pytest

import sampan_widget as sw
from sampan_widget.engine.cards import CARDS, MOVES
from sampan_widget.engine.notation.cards import read_move
from sampan_widget.engine.rules import Rule
from sampan_widget.words import cards, errors, grammar
from sampan_widget.words.faces import FACES
from sampan_widget.words.rules.narration import narrate
from sampan_widget.words.rules.prompts import headline, prompt
from sampan_widget.words.rules.refusals import refusal
from tests.helpers.strategies import at

OTHERS = "Bob: 7H 8C / Cy: QD"
MATCH = f"hund / Ann: 7C KC 9H AD / {OTHERS} / pile: 8S 9C / turn: Ann"
PICK_UP = f"voller-hund / Ann: KC AD / {OTHERS} / pile: 8S JH JD 9C / turn: Ann"
OPEN = f"hund / Ann: 8S KD / {OTHERS}"
BARE = f"hund / Ann: KD 9H / {OTHERS} / pile: 8S / turn: Ann"
EIGHT = f"goock / Ann: 8H KD / {OTHERS} / pile: 8S / turn: Ann"
NO_EIGHT = f"goock / Ann: KD / {OTHERS} / pile: 8S / turn: Ann"
TWIN = "sampan / Ann: 9D 9H KS / Bob: 4H / pile: 9D / stock: AH"
FLIP = "sampan / Ann: 9H KS / Bob: 4H / pile: 9D / stock: AH / dealer: Ann"
DRY = "sampan / Ann: 9H KS / Bob: 4H / pile: 9D"
FEWEST = "sampan / rules: empty_stock=fewest"

# Ann is to act: the position, what Ann is told, what Bob is told, a move, and its narration.
DUTIES = [
    (
        MATCH,
        "The top card is 9♣. You have clubs, so you must play one.",
        "Ann must play a club or pick up.",
        "KC",
        "Ann matches with K♣.",
    ),
    (
        f"goock / Ann: AD / {OTHERS} / pile: 8S AC / turn: Ann",
        "The top card is A♣. You have an ace, so you must play it.",
        "Ann must play an ace or pick up.",
        "AD",
        "Ann matches with A♦, and is out.",
    ),
    (
        MATCH + " leads",
        "You matched, and a match earns a lead. Now lead any card.",
        "Ann must now lead any card.",
        "9H",
        "Ann leads 9♥.",
    ),
    (
        PICK_UP,
        "The top card is 9♣. You have no nines, so you must pick up all 3 cards on the Hund.",
        "Ann must play a nine or pick up.",
        "pickup",
        "Ann has no nines, and picks up 3 cards.",
    ),
    (
        PICK_UP.replace("JH ", ""),
        "The top card is 9♣. You have no nines, so you must pick up both cards on the Hund.",
        "Ann must play a nine or pick up.",
        "pickup",
        "Ann has no nines, and picks up 2 cards.",
    ),
    (
        f"hund / Ann: AD / {OTHERS} / pile: 8S JH 9C / turn: Ann",
        "The top card is 9♣. You have no clubs, so you must pick up 9♣.",
        "Ann must play a club or pick up.",
        "pickup",
        "Ann has no clubs, and picks up 9♣.",
    ),
    (
        OPEN,
        "You hold the Hund, 8♠, so you must open with it.",
        "Ann must open with the Hund.",
        "8S",
        "Ann opens with the Hund.",
    ),
    (
        BARE + " leads",
        "Opening with the Hund earns a lead. Now lead any card.",
        "Ann must now lead any card.",
        "KD",
        "Ann leads K♦.",
    ),
    (
        BARE,
        "The Hund is bare, so there is nothing to match. Now lead any card.",
        "The Hund is bare. Ann must lead a card.",
        "KD",
        "Ann leads K♦.",
    ),
    (
        EIGHT,
        "Only an eight may go on the bare Hund. You have an eight, so you must play it.",
        "The Hund is bare. Ann must play an eight or pass.",
        "8H",
        "Ann plays 8♥ on the Hund.",
    ),
    (
        EIGHT.replace("KD", "8D"),
        "Only an eight may go on the bare Hund. You have eights, so you must play one.",
        "The Hund is bare. Ann must play an eight or pass.",
        "8D",
        "Ann plays 8♦ on the Hund.",
    ),
    (
        NO_EIGHT,
        "Only an eight may go on the bare Hund. You have no eights, so you must pass.",
        "The Hund is bare. Ann must play an eight or pass.",
        "pass",
        "Ann has no eight, and passes.",
    ),
    (
        TWIN,
        "The top card is 9♦. You hold its twin, so you must play it.",
        "Ann holds the twin of 9♦ and must play it.",
        "9D",
        "Ann plays the twin, 9♦.",
    ),
    (
        TWIN + " / dealer: Ann",
        "The top card is 9♦. You hold its twin, so you must play it.",
        "Ann must play the twin of 9♦, or turn up a card if nobody has it.",
        "9D",
        "Ann plays the twin, 9♦.",
    ),
    (
        f"{FEWEST} / Ann: 9D / Bob: 4H / pile: 9D",
        "The top card is 9♦. You hold its twin, so you must play it.",
        "Ann holds the twin of 9♦ and must play it.",
        "9D",
        "Ann plays the twin, 9♦, and is out.",
    ),
    (
        FLIP,
        "Nobody holds the twin of 9♦. You are the dealer, so you must turn up a card.",
        "Ann must play the twin of 9♦, or turn up a card if nobody has it.",
        "flip",
        "Nobody has the twin. Ann turns up A♥.",
    ),
    (
        FLIP.replace("pile: 9D / ", ""),
        "You are the dealer, so you must turn up the first card.",
        "Ann must turn up the first card.",
        "flip",
        "Ann turns up A♥.",
    ),
    (
        DRY + " / last: Ann",
        "Nobody holds the twin of 9♦, and the stock is empty. You played last, so you must lead a card.",
        "Ann must play the twin of 9♦, or lead if nobody has it.",
        "KS",
        "No twin, and no stock. Ann leads K♠.",
    ),
    (
        DRY,
        "Nobody holds the twin of 9♦, and the stock is empty. You sit on the dealer’s left, so you must lead a card.",
        "Ann must play the twin of 9♦, or lead if nobody has it.",
        "KS",
        "No twin, and no stock. Ann leads K♠.",
    ),
]

# The position, what Ann is told, what an onlooker is told, and the headline.
ENDINGS = [
    (
        f"hund / Ann: / {OTHERS} / pile: 8S",
        "You are the first with no cards, and win!",
        "Ann is the first with no cards, and wins!",
        "Ann wins!",
    ),
    (
        "voller-hund / Ann: 7H / Bob: / Cy: / pile: 8S",
        "You are the last with cards, and lose. Bob and Cy got out, in that order.",
        "Ann is the last with cards, and loses. Bob and Cy got out, in that order.",
        "Ann loses",
    ),
    (
        "goock / Ann: / Bob: 7H / Cy: / pile: 8S / out: Cy, Ann",
        "Bob is the last with cards, and loses. Cy and you got out, in that order.",
        "Bob is the last with cards, and loses. Cy and Ann got out, in that order.",
        "Bob loses",
    ),
    (
        f"{FEWEST} / Ann: 2C / Bob: 3C 4C / pile: 9D",
        "There is no twin and no stock, so the hand ends. You win with the fewest cards.",
        "There is no twin and no stock, so the hand ends. Ann wins with the fewest cards.",
        "Ann wins!",
    ),
    (
        f"{FEWEST} / Ann: 2C / Bob: 3C / pile: 9D",
        "There is no twin and no stock, so the hand ends. You and Bob share the win with the fewest cards.",
        "There is no twin and no stock, so the hand ends. Ann and Bob share the win with the fewest cards.",
        "Ann and Bob share the win",
    ),
    (
        "goock / Ann: 7H / Bob: 9H / Cy: QD / pile: 8S",
        *["The Hund is bare and nobody holds an eight. The hand is blocked: nobody wins or loses."] * 2,
        "Blocked",
    ),
]

REFUSALS = [
    (MATCH, "AD", "A♦ does not match 9♣: it is not a club. You can match, so you must: play 7♣ or K♣."),
    (
        MATCH,
        "9H",
        "9♥ does not match 9♣: in Hund the suit counts, not the rank. You can match, so you must: play 7♣ or K♣.",
    ),
    (MATCH, "pickup", "You may pick up only when you cannot match. You can match 9♣, so play 7♣ or K♣."),
    (MATCH, "8C", "You do not hold 8♣. The top card is 9♣. You have clubs, so you must play one."),
    (MATCH, "2C", "2♣ is not in the Hund pack. The top card is 9♣. You have clubs, so you must play one."),
    (
        MATCH,
        "flip",
        "Hund has no stock to turn a card from. The top card is 9♣. You have clubs, so you must play one.",
    ),
    (MATCH, "pass", "You cannot pass now. The top card is 9♣. You have clubs, so you must play one."),
    (
        MATCH + " leads",
        "pickup",
        "You cannot pick up now. You matched, and a match earns a lead. Now lead any card.",
    ),
    (
        PICK_UP,
        "KC",
        "K♣ does not match 9♣: in Voller Hund the rank counts, not the suit. You have no nines, so you must pick up all 3 cards on the Hund.",
    ),
    (
        PICK_UP,
        "AD",
        "A♦ does not match 9♣: it is not a nine. You have no nines, so you must pick up all 3 cards on the Hund.",
    ),
    (OPEN, "KD", "K♦ must wait. You hold the Hund, 8♠, and it always comes first."),
    (OPEN, "pickup", "There is nothing to pick up yet. You hold the Hund, 8♠, so you must open with it."),
    (
        BARE,
        "pickup",
        "The Hund never leaves the pile, so there is nothing to pick up. The Hund is bare, so there is nothing to match. Now lead any card.",
    ),
    (EIGHT, "KD", "K♦ is not an eight, and only an eight may go on the bare Hund. Play 8♥."),
    (EIGHT, "pass", "You may pass only when you have no eight. You do have one, so play 8♥."),
    (
        NO_EIGHT,
        "KD",
        "K♦ is not an eight, and only an eight may go on the bare Hund. You have none, so pass.",
    ),
    (TWIN, "KS", "K♠ is not the twin of 9♦. You do hold the twin, so you must play it."),
    (
        TWIN,
        "9H",
        "9♥ is not the twin of 9♦: a twin has the same rank and the same suit. You do hold the twin, so you must play it.",
    ),
    (TWIN, "flip", "A card is turned up only when nobody holds the twin. You hold 9♦, so play it."),
    (
        TWIN,
        "pickup",
        "Nobody ever picks up in Sampan. The top card is 9♦. You hold its twin, so you must play it.",
    ),
    (FLIP, "KS", "K♠ is not the twin of 9♦. Nobody holds the twin, so turn up a card."),
    (
        FLIP.replace("pile: 9D / ", ""),
        "KS",
        "K♠ cannot be played now. You are the dealer, so you must turn up the first card.",
    ),
    (
        DRY + " / last: Ann",
        "flip",
        "You cannot turn up a card now. Nobody holds the twin of 9♦, and the stock is empty. You played last, so you must lead a card.",
    ),
    (ENDINGS[0][0], "7H", "The hand is over. Ann is the first with no cards, and wins!"),
]


@pytest.mark.parametrize(("text", "to_ann", "to_bob", "move", "narration"), DUTIES)
def test_prompt_and_narration(text, to_ann, to_bob, move, narration):
    position = at(text)
    assert [prompt(position.view(seat)) for seat in ("Ann", "Bob", None)] == [to_ann, to_bob, to_bob]
    assert narrate(position, MOVES[move], position.play(move)) == narration


@pytest.mark.parametrize(("text", "to_ann", "to_all", "short"), ENDINGS)
def test_ending(text, to_ann, to_all, short):
    mine, theirs = at(text).view("Ann"), at(text).view(None)
    assert (prompt(mine), prompt(theirs), prompt(mine, by_name=True)) == (to_ann, to_all, to_all)
    assert headline(theirs) == short


def test_every_rule_has_its_sentences_here():
    assert {at(case[0]).rule for case in DUTIES + ENDINGS} == set(Rule) - {Rule.CALLED}


@pytest.mark.parametrize(("text", "move", "reason"), REFUSALS)
def test_refusal(text, move, reason):
    assert at(text).why_not(move) == reason
    with pytest.raises(sw.IllegalMove) as caught:
        at(text).play(move)
    assert str(caught.value) == reason


def test_a_move_out_of_turn_is_told_only_what_everyone_knows():
    assert (
        str(refusal(at(MATCH).view("Bob"), CARDS["8C"]))
        == "It is not your turn. Ann must play a club or pick up."
    )


def test_an_open_hand_is_spoken_of_by_name():
    assert (
        prompt(at(MATCH).view(0), by_name=True) == "The top card is 9♣. Ann has clubs, and so must play one."
    )
    assert prompt(at(BARE).view(0), by_name=True).endswith("Now Ann leads any card.")


@pytest.mark.parametrize(
    ("text", "move", "line"),
    [
        (MATCH, "KC", "You match with K♣."),
        (NO_EIGHT, "pass", "You have no eight, and pass."),
        (PICK_UP, "pickup", "You have no nines, and pick up 3 cards."),
        (OPEN.replace(" KD", ""), "8S", "You open with the Hund, and are out."),
    ],
)
def test_your_own_move_and_that_of_a_player_called_you(text, move, line):
    position, named = at(text), at(text.replace("Ann", "You"))
    assert narrate(position, MOVES[move], position.play(move), you=0) == line
    assert narrate(named, MOVES[move], named.play(move)) == line


def test_the_german_pack_has_its_own_names():
    view = at(MATCH).view(0)
    assert (
        prompt(view, "german") == "The top card is the nine of acorns. You have acorns, so you must play one."
    )
    assert str(refusal(view, CARDS["AD"], "german")) == (
        "The Daus of bells does not match the nine of acorns: it is not an acorn. "
        "You can match, so you must: play the seven of acorns or the König of acorns."
    )


@pytest.mark.parametrize("pack", FACES)
def test_every_move_that_we_name_can_be_typed_back(pack):
    for move in MOVES.values():
        assert read_move(cards.move_text(move, pack)) is move
    for card in CARDS.values():
        assert read_move(cards.card_name(card, pack)) is read_move(cards.card_text(card, pack)) is card


def test_lists_counts_and_articles():
    assert [grammar.listed("abc"[:count]) for count in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert [cards.one(kind) for kind in "8A7H"] == ["an eight", "an ace", "a seven", "a heart"]
    assert [cards.one(kind, "german") for kind in "JQK"] == ["an Unter", "an Ober", "a König"]
    assert (cards.plural("6"), cards.plural("S", "german")) == ("sixes", "leaves")


def test_typed_text_is_echoed_short_and_printable():
    assert errors.quoted("a\x1b[31m\ud800\nb") == "“a?[31m? b”"
    assert errors.quoted("x" * 1000) == f"“{'x' * 40}…”"


def test_every_error_is_a_short_sentence():
    for template in errors._MESSAGES.values():
        details = {field: 1 for _, field, _, _ in Formatter().parse(template) if field}
        for_programmers = re.search("bot|executor", template)  # these must name functions and files
        assert len(template.format(**details)) < (150 if for_programmers else 130)
        assert template.endswith((".", "?", "{cause}", "{position}"))


def test_no_sentence_guesses_a_gender():
    for source in Path(errors.__file__).parent.rglob("*.py"):
        text = source.read_text(encoding="utf-8")
        assert not re.findall(r"\b(?:s?he|him|his|hers?|himself|herself)\b", text, re.IGNORECASE), source.name
