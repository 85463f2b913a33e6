"""Position text, as people type it and as editors save it."""

import codecs
import unicodedata

import pytest

import sampan_widget as sw
from sampan_widget.engine.notation.cards import read_cards, read_move
from tests.helpers.strategies import at

TEXT = "game: goock\nZoë: 7D QS 10H\nBob: AC 9H\nCy: JC KD\npile: 8S 9C\nturn: Zoë"
POSITION = sw.Position.parse(TEXT)

SAVED = {
    "UTF-8": str.encode,
    "UTF-8 with a BOM": lambda text: text.encode("utf-8-sig"),
    "a BOM read as Windows text": lambda text: "ï»¿" + text,
    "Notepad's Unicode": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 with no BOM": lambda text: text.encode("utf-16-le"),
    "UTF-16 big-endian with no BOM": lambda text: text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "Windows-1252 that ends in Ctrl+Z": lambda text: text.encode("cp1252") + b"\x1a" * 8,
    "Windows-1252": lambda text: text.encode("cp1252"),
    "old Mac line ends": lambda text: text.replace("\n", "\r"),
    "decomposed umlauts": lambda text: unicodedata.normalize("NFD", text.replace("goock", "Gööck")),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "trailing spaces": lambda text: text.replace("\n", " \t\n") + "\n \n",
    "a title": lambda text: "Game: last night\nTurn: the tables!\n=====\n" + text,
    "a title that names the Hund": lambda text: "Lesson 4: Hund\n" + text,
    "a title that names a card": lambda text: "Exercise 2: the ace of spades\n" + text,
    "full-width colons": lambda text: text.replace(": ", "：", 5),
}


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_saved_another_way(save):
    assert sw.Position.parse(save(TEXT)) == POSITION
    game = sw.Game(POSITION)
    game.play("pickup")
    game.comment = "Schön!"
    assert sw.Game.parse(save(str(game))) == game


def test_writing_is_canonical():
    assert str(POSITION) == repr(POSITION) == TEXT
    typed = "sampan / last: ann / STOCK: 4d, 3c / dealer: ANN / Ann: KS 2C / Bob: 9d / pile: 9D / turn: Bob"
    assert str(at(typed + " / rules: Empty Stock = 'Fewest'")).splitlines() == [
        *("game: sampan", "rules: empty_stock=fewest", "Ann: 2C KS", "Bob: 9D"),
        *("pile: 9D", "stock: 4D 3C", "dealer: Ann", "last: Ann"),
    ]


def test_the_game_line_may_come_last():
    game, _, rest = TEXT.partition("\n")
    assert sw.Position.parse(f"Our ending\n{rest}\n{game}") == POSITION


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Eichel Ober, Schellen Unter, Laub König, Herz Daus", "QC JD KS AH"),
        ("Grün-Acht Rot-Sieben Schell-Sau Gras-Neun", "8S 7H AD 9S"),
        ("Kreuz Bube, Karo Dame, Pik Zehn und Herz Ass", "JC QD 10S AH"),
        ("Herz As Karo As AS", "AH AD AS"),
        ("Herzkönig HERZKO\u0308NIG Eichelober Herz10 Herz Aß", "KH KH QC 10H AH"),
        ("Ober of acorns, the Unter of leaves and the Hund", "QC JS 8S"),
        ("♥10 ♠Q ♦7", "10H QS 7D"),
        ("10♥️Q♠️7♦️", "10H QS 7D"),
        ("['10H', 'QS'] (7d); as", "10H QS 7D AS"),
        ("１０Ｈ 10 h", "10H 10H"),
        ("none", ""),
        ("—", ""),
    ],
)
def test_cards_as_they_are_typed(typed, meant):
    assert " ".join(read_cards(typed)) == meant


def test_a_position_in_german_card_names():
    assert (
        at(
            "Gööck / Zoë: Herz Zehn, Laub Ober, Schellen 7 / Bob: Eichel Daus, Rot 9"
            " / Cy: Eichel Unter, Schellenkönig / pile: Hund, Eichel Neun / turn: Zoë"
        )
        == POSITION
    )


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("Pick up", "pickup"), ("pick-up", "pickup"), ("turn up", "flip"), (" PASS ", "pass")],
)
def test_actions_as_they_are_typed(typed, meant):
    assert read_move(typed) == meant


@pytest.mark.parametrize("turn", ["Zoë leads", "zoë, to lead", '"Zoë" leads', "Zoë (leads)", "ZOË LEADS."])
def test_ways_to_say_who_leads(turn):
    position = sw.Position.parse(TEXT.replace("turn: Zoë", f"turn: {turn}"))
    assert (position.to_act, position.leading) == (0, True)


def test_quoted_names():
    position = at('hund / "pile": 8S / “a: b”: 7H / "c # \\"d\\"": 9H # a comment')
    assert position.players == ("pile", "a: b", 'c # "d"')


def test_with_no_twin_and_no_stock_the_turn_says_who_played_last():
    assert at("sampan / Ann: 2C / Bob: 3C / pile: 9D / turn: Bob").last == 1


HANDS = "Ann: 7H / Bob: 9H / Cy: QD"
TWO = "sampan / Ann: 9D 2C / Bob: 3C"
FAULTS = [
    ("hunt", 1, "There is no game called “hunt”."),
    (f"hund / game: hund / {HANDS}", 2, "There is a “game:” line already, on line 1."),
    ("hund / Ann 7H", 2, "“Ann 7H” needs a colon"),
    ("hund / Ann: 7H 9X", 2, "“9X” is not a card."),
    ("hund / Ann: 7 9H", 2, "“7” needs a suit."),
    ("hund / Ann: 7-10H", 2, "“7” needs a suit."),
    ("hund / Ann: 7H ♥", 2, "“♥” needs a rank."),
    ("hund / Ann: pass", 2, "“pass” is not a card."),
    (
        f"hund / {HANDS} / pile: 8S / trun: Ann",
        6,
        "“trun” is not a word that positions use. Did you mean “turn”?",
    ),
    (f"hund / {HANDS} / seed: 7", 5, "“seed:” belongs in a game record"),
    (f"hund / {HANDS} / moves: / 1. 8S", 5, "This is a game record"),
    (f"hund / {HANDS} / moves: 8S", 5, "This is a game record"),
    (f"hund / rules: fewest / {HANDS}", 2, "“fewest” is not a house rule."),
    (
        f"hund / rules: match_earns_lead=maybe / {HANDS}",
        2,
        "The house rule match_earns_lead cannot be “maybe”. Choose True or False.",
    ),
    ("hund / Ann: 8S / Bob: 9H", None, "Hund needs 3 to 6 players, not 2."),
    (f"hund / {HANDS} / ann: 8S", 5, "Two players are called “ann”."),
    (f"hund / {HANDS} / : 8S", 5, "A player has no name."),
    (f"hund / {HANDS} / Di: 2C", 5, "2♣ is not in the Hund pack, which has 7 8 9 10 J Q K A in every suit."),
    (f"hund / {HANDS} / pile: 8S 7H", 5, "7♥ is here twice"),
    ("hund / Ann: / Bob: / Cy: / pile: 8S", None, "Nobody holds any cards."),
    (f"hund / {HANDS}", None, "The Hund (8♠) is missing."),
    (f"hund / {HANDS} / pile: 9C 8S", 5, "The Hund (8♠) must be the first card of the pile"),
    (f"hund / {HANDS} / pile: 8S", None, "Say whose turn it is, as in “turn: Ann”."),
    (f"hund / {HANDS} / pile: 8S / turn: Zed", 6, "No player is called “Zed”. Choose Ann, Bob or Cy."),
    (f"hund / {HANDS} / pile: 8S / stock: 9C", 6, "Hund has no stock."),
    (f"hund / {HANDS} / pile: 8S / last: Ann", 6, "Only in Sampan"),
    (f"hund / {HANDS} / Di: 8S / turn: Ann", 6, "Di holds the Hund and must open with it"),
    (f"hund / {HANDS} / Di: 8S / Ed:", 6, "Ed has no cards, but nobody can be out before"),
    (f"hund / {HANDS} / Di: / Ed: / pile: 8S", 6, "Di and Ed have no cards, but Hund ends"),
    (f"goock / {HANDS} / pile: 8S / turn: Ann leads", 6, "In Gööck no lead follows the Hund"),
    (
        f"hund / rules: match_earns_lead=no / {HANDS} / pile: 8S 9C / turn: Ann leads",
        7,
        "With this house rule",
    ),
    (f"voller-hund / {HANDS} / Di: / pile: 8S / turn: Di", 7, "Di has no cards and is out."),
    (f"voller-hund / {HANDS} / pile: 8S / out: Ann", 6, "Ann still holds cards"),
    (f"voller-hund / {HANDS} / Di: / pile: 8S / out: Di, Di", 7, "Di can go out only once."),
    (TWO, None, "Sampan needs a card face up."),
    (
        f"{TWO} / pile: 10H",
        4,
        "10♥ is not in the Sampan pack, which has 2 3 4 5 6 7 8 9 A in clubs, diamonds and hearts, "
        "and J Q K in spades.",
    ),
    (f"{TWO} / pile: 9D 9D", 4, "9♦ is here three times"),
    (f"{TWO} / pile: 9D / turn: Bob", 5, "Ann holds the twin of 9♦"),
    (f"{TWO} / pile: 9D / turn: Bob leads", 5, "Ann holds the twin of 9♦"),
    (
        f"{TWO} / pile: 4H / stock: 5H / turn: Ann",
        6,
        "Nobody holds the twin, so it is the turn of the dealer, Bob",
    ),
    (
        f"{TWO} / pile: 4H / last: Bob / turn: Ann",
        6,
        "There is no twin and no stock, so it is the turn of Bob",
    ),
    (f"{TWO} / pile: 4H 4H / last: Bob / turn: Ann leads", 5, "Whoever leads has just matched"),
]


@pytest.mark.parametrize(("text", "line", "cause"), FAULTS)
def test_a_fault_is_refused_by_line_and_cause(text, line, cause):
    with pytest.raises(sw.NotationError) as caught:
        at(text)
    assert str(caught.value).startswith(f"On line {line}: {cause}" if line else cause)


@pytest.mark.parametrize("read", [sw.Position.parse, sw.Game.parse])
@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (None, "not text"),
        (POSITION, "not text"),
        ("", "no position here"),
        ("hand.txt", "no position here"),
        (TEXT.partition("\n")[2], "Say which game"),
        (TEXT.encode("utf-16").decode("latin-1"), "wrong encoding"),
        (TEXT.encode().replace(b"Bob", b"B\0ob"), "wrong encoding"),
        (b"PK\x03\x04" + bytes(30), "a document or a picture"),
        (b"{\\rtf1\\ansi game: hund}", "a document or a picture"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_what_is_no_position_text(read, given, cause):
    with pytest.raises(sw.NotationError, match=cause):
        read(given)


@pytest.mark.parametrize("name", ["Zoë", "Æsa", "É", "李明", "अमित", "Юля", "علي", "BM", "MZ"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_name_in_any_script_opens_from_bytes(name, encoding):
    text = f"{name}: 7H 8S\nBob: 9C\nCy: 9D\ngame: hund\n"
    assert sw.Position.parse(text.encode(encoding)).players == (name, "Bob", "Cy")
