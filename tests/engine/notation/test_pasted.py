"""No line is dropped or taken for something else in silence, and what version 1.0 wrote still opens."""

from dataclasses import replace
from pathlib import Path

import pytest

import sampan_widget as sw
from sampan_widget.engine.notation.position import write_setup
from sampan_widget.engine.notation.record import read_record
from sampan_widget.engine.notation.text import quote, split_names
from sampan_widget.engine.notation.typed_cards import typed_cards
from sampan_widget.engine.setup import Setup
from tests.helpers.samples import FIXTURES
from tests.helpers.strategies import AWKWARD_NAMES, at

HUND = "game: hund\nAnn: 9S KS 7H 7D\nBob: 10C AD\nCy: QD JH\npile: 8S 9C\nturn: Cy"
VOLLER = HUND.replace("hund", "voller-hund")
SAMPAN = "game: sampan\nAnn: 4H 5H\nBob: 9D 9H 3C\npile: 7D\nstock: 2C 3D"
SEEDED = "game: hund\nplayers: Ann, Bob, Cy\nseed: 7\nmoves: 1. 8S 2. AC (2. 9C) 3. KC"
readers = pytest.mark.parametrize("read", [sw.Position.parse, sw.Game.parse])


@readers
@pytest.mark.parametrize(
    "text",
    [
        f"```text\n{HUND}\n```\n",
        "> > " + HUND.replace("\n", "\n> > "),
        "- " + HUND.replace("\n", "\n- "),
        "**" + HUND.replace("\n", "\n**").replace(":", ":**"),
        "\u202a" + HUND.replace("\n", "\u202c\n\u202a").replace(":", "\u200f:"),
        HUND.replace("turn: Cy", "turn: cy!\nout: nobody\nrules: usual"),
        HUND.replace("Bob", "\x1b[1;31mBob\x1b[0m"),
        HUND.replace("QD JH", "♦D ♥B"),
        HUND.replace("QD JH", "🃍・🂻"),
    ],
    ids=ascii,
)
def test_wrapped_or_spelt_another_way(read, text):
    assert read(text) == read(HUND)


@readers
@pytest.mark.parametrize(
    "title",
    [
        *("Hund", "Voller Hund", "Last night", "Game 3", "Class 7C", "The ace of spades", "Queen of hearts"),
        *("Why the 8S matters", "Ann to play and win", "Date: 3.10.2025", "Teacher: Ann", "Our ending:"),
        *("Last night: a close one", "Hands:", "A hard one", "Playing the ace of spades", "-----", "Year: 7"),
    ],
)
def test_a_plain_title_is_skipped(read, title):
    assert read(f"{title}\n{HUND}") == read(HUND)


@readers
@pytest.mark.parametrize(
    "line",
    [
        *(
            "Di 7C 8C",
            "Di - 7C",
            "7C 8C",
            "Di seven of clubs",
            "Di: sevn of clubs, ace of clubs",
            "Di: 7 8 K",
        ),
        *("Di: 7C (she has only just picked it up)", "Di: the ace of clubs", "Di:", "Di: out", "Class: 7C"),
        *(
            "dealer Bob",
            "dealer = Bob",
            "delaer: Bobb",
            "Bob deals",
            "First player: Bob",
            "deck: 7C",
            "stock 7C",
        ),
        *(
            "rules: no leads",
            "match_earns_lead=no",
            "House rules: match_earns_lead=no",
            "out: Zed",
            "pile: none yet",
        ),
    ],
)
def test_what_may_belong_to_the_position_is_no_title(read, line):
    with pytest.raises(sw.NotationError, match=r"On line \d"):
        read(f"{line}\n{HUND}")


@readers
@pytest.mark.parametrize(
    ("base", "old", "new", "cause"),
    [
        (VOLLER, "Ann:", "The hands:\nAnn:", "line 2: “The hands” looks like a heading"),
        (VOLLER, "Ann:", "Players:\nAnn:", "line 2: “Players” looks like a heading"),
        (VOLLER, "Ann:", "Verteilung:\n  Ann:", "line 2: “Verteilung” looks like a heading"),
        (VOLLER, "turn: Cy", "turn: Cy\nDiscuss:", "line 7: “Discuss” looks like a heading"),
        (VOLLER, "turn: Cy", "turn: Cy\nSolution: AC", "line 7: “Solution” looks like a heading"),
        (HUND, "Ann:", "Verteilung:\nAnn:", "line 2: “Verteilung” looks like a heading"),
        (HUND, "pile:", "Pile (top last):", "line 5: .* a “pile:” line"),
        (HUND, "Bob:", "Bob to play:", "line 3: .* a “turn:” line"),
        (HUND, "Bob:", "Dealer:", "line 3: .* double quotes"),
        (HUND, "Ann:", "rules: match_earns_lead=no, match_earns_lead=yes\nAnn:", "line 2: .* set twice"),
        (SAMPAN, "stock:", "Kitty:", "line 5: .* a “stock:” line"),
        (SAMPAN, "stock:", "pack:", "line 5: .* a “stock:” line"),
        (SAMPAN, "pile:", "pille:", "line 4: .* a “pile:” line"),
    ],
)
def test_a_line_in_doubt_is_refused(read, base, old, new, cause):
    with pytest.raises(sw.NotationError, match=cause):
        read(base.replace(old, new))


@pytest.mark.parametrize("name", ['"Table"', "Pike", "Player 2", "Hand 2", "Teacher", "Bob (2)", "Kitty"])
def test_a_name_that_is_in_no_doubt(name):
    assert sw.Position.parse(HUND.replace("Bob", name)).players[1] == name.strip('"')


def test_whoever_has_the_turn_is_a_player():
    assert sw.Position.parse(HUND.replace("Cy", "Table")).players[2] == "Table"


@pytest.mark.parametrize(
    "hand", ["♠K9 ♥7 ♦7 ♣-", "♠K9♥7♦7♣", "S K 9 H 7 D 7 C -", "Pik K 9 Herz", "♠ K 9 ♥ ♦ 7"]
)
def test_one_suit_for_several_cards_is_refused(hand):
    with pytest.raises(sw.NotationError, match="one suit seems to stand for several"):
        typed_cards(hand)


def test_suits_may_still_come_before_and_after():
    assert typed_cards("♠K 9H Herz 7, 7 ♦ ♣ 8 nine of clubs") == ("KS", "9H", "7H", "7D", "8C", "9C")


@pytest.mark.parametrize(
    "text",
    [
        "> " + SEEDED.replace("moves:", "moves:\n").replace("\n", "\n> "),
        f"~~~\n{SEEDED}\n~~~",
        SEEDED.replace("Bob, Cy", "Bob, & Cy"),
        SEEDED.replace("1. 8S 2. AC (2. 9C) 3. KC", "1) 8S 2) AC (2) ♣ 9) 3)KC"),
    ],
)
def test_a_record_typed_another_way(text):
    assert sw.Game.parse(text) == sw.Game.parse(SEEDED)


def test_comments_are_left_as_they_are():
    comment = "1) this（too）\n> and\n```\nthat"
    assert sw.Game.parse(f"{SEEDED} {{{comment}}}").comment == comment


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SEEDED.replace("seed: 7", "seed: 7\nturn: Bob"), "line 4: “turn:” needs a line of cards"),
        (SEEDED.replace("seed: 7", "seed: 7\npack: full\npack: practice"), "line 5: There is a “pack:” line"),
        (HUND + "\npack: practice", "line 7: .* no seed"),
        (HUND + "\nplayers: Bob, Ann, Cy", "line 7: “players:” does not agree"),
        (HUND + "\nplayers: 4", "line 7: “players:” does not agree"),
        (HUND + "\nrecord: Ann won", "line 7: “Ann won” is not a version"),
    ],
)
def test_a_line_with_no_effect_is_refused(text, cause):
    with pytest.raises(sw.NotationError, match=cause):
        sw.Game.parse(text)


def test_moves_alone_must_have_the_tables_dealer():
    with pytest.raises(sw.NotationError, match="do not fit"):
        read_record("game: hund\nplayers: 3\ndealer: Ann\nmoves: 8S", start=sw.deal("hund", 3, seed=7))


def test_records_of_1_0_with_awkward_names():
    game = sw.Game.load(FIXTURES / "record-1-names.txt")
    assert game.start.players == ("Hands", "deck", "Table", "Answer", "plie")
    assert (game.moves, game.comment) == (("pickup",), "> 1) As typed: ```（♠ K 9）")
    dealt = sw.Game.load(FIXTURES / "record-1-names-dealt.txt")
    assert dealt.start == sw.deal(
        "sampan", ["Hands", "deck", "Table", "Ann and Bob", "- Cy"], seed=7, practice=True
    )


def test_a_record_line_keeps_the_reading_of_1_0():
    text = "# saved\nrecord: sampan_widget 1\ndealer: Bobb\n" + HUND.replace(
        "9S KS 7H 7D", "♠ K 9 ♥ 7 ♦ 7 ♣ -"
    )
    assert sw.Game.parse(text).start.hands[0] == ("7C", "7D", "KS", "9H")


@readers
def test_a_position_of_1_0_with_awkward_names_opens_with_a_warning(read):
    with pytest.warns(UserWarning, match="“Hands” looks like a heading"):
        found = read((FIXTURES / "position-1-names.txt").read_bytes())
    position = found.start if isinstance(found, sw.Game) else found
    assert position == sw.Game.load(FIXTURES / "record-1-names.txt").start
    assert str(position).splitlines()[1:3] == ['"Hands":', '"deck": 9C 7H']


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_a_name_is_written_so_that_it_is_in_no_doubt(name):
    assert split_names(f"{quote(name)}, {quote(name)}") == [name, name]
    for game in ("hund", "goock"):
        setup = Setup.of(at(f"{game} / P: 7H / Q: 9H / R: QD / pile: 8S 9C / turn: Q"))
        for hand in (setup.hands[0], ()):
            made = replace(setup, players=(name, "Q", "R"), hands=(hand, *setup.hands[1:]))
            assert sw.Position.parse("A title\n" + write_setup(made)) == made.position()


@pytest.mark.parametrize("name", ["lesson.txt", "hands/lesson", "C:\\My hands\\lesson.TXT", Path("lesson")])
@pytest.mark.parametrize("use", [sw.Table, sw.Walkthrough, sw.Exercise, sw.Game.parse, sw.Position.parse])
def test_the_name_of_a_file_points_to_load(use, name):
    with pytest.raises(sw.NotationError, match=r"Open “lesson.*” with Game\.load"):
        use(name)


@pytest.mark.parametrize(
    ("changes", "in_editor", "in_text"),
    [
        ({"turn": None}, "Choose a player under “Whose turn”.", "as in “turn: Ann”."),
        ({"stock": typed_cards("7C")}, "or to “Unused cards”.", "or leave them out."),
        ({"last": 0}, "who played last.", "Leave this line out."),
        (
            {"variant": sw.Goock(), "pile": typed_cards("8S"), "leading": True},
            "a name alone.",
            "Leave out “leads”.",
        ),
        (
            {"pile": (), "hands": tuple(map(typed_cards, ("8S", "7C", "9C")))},
            "to “As the rules say”.",
            "Leave this line out.",
        ),
    ],
)
def test_a_fault_names_the_way_out_where_it_was_made(changes, in_editor, in_text):
    setup = replace(Setup.of(sw.Position.parse(HUND)), **changes)
    assert setup.problem().endswith(in_editor)
    with pytest.raises(sw.NotationError) as caught:
        sw.Position.parse(write_setup(setup))
    assert str(caught.value).endswith(in_text)
