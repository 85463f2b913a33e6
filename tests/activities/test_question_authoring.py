"""A teacher makes questions and a set with no Python, marks a move, and pupils type their names."""

import base64
import html
import json
from random import Random

import pytest

import sampan_widget as sw
from sampan_widget.engine.rules import GAMES
from sampan_widget.teaching.homework.question_set import MOST_QUESTIONS, Entry, QuestionSet
from sampan_widget.teaching.questions.answer_key import key_of
from sampan_widget.teaching.questions.bank import topics_of
from sampan_widget.teaching.questions.found_question import entry_on
from sampan_widget.words.table.new_game import NAMES
from tests.helpers.driver import Page
from tests.helpers.samples import PUZZLE

HUND = "game: hund\nAnn: 7H KC 7C\nBob: 10C AD\nCy: QD JH\npile: 8S 9C\nturn: Ann"
SAMPAN = "game: sampan\nAnn: 5C 9D\nBob: 5C KS\npile: KS"
THREE = "title: Class 4b’s <cards>\n" + "".join(f"---\n{HUND}\nquestion: {word}\n" for word in "ABC")
MAKE, KIND, WORDS = "Make this a question", "What to ask", "Your own words (optional)"
SHOW = "Show the answer"
PASTE = "Paste questions or a set"


def drafting(start=HUND):
    page = Page(sw.Table(start, open_hands=True))
    page.press(MAKE)
    return page


def added(page):
    page.press("Add to my set")
    assert page.replies[-1]["type"] == "for_the_set"
    (entry,) = QuestionSet.parse(page.replies[-1]["text"]).entries
    return entry


def wordings(page):
    return "".join(entry.question for entry in QuestionSet.parse(page.widget.text).entries)


def test_the_position_on_show_becomes_a_question_in_the_teachers_words():
    page = Page(sw.Table(HUND, open_hands=True, humans=[0, 1, 2]))
    page.press("KC")
    page.press(MAKE)
    page.press(KIND, "turn")
    page.press(WORDS, "  Lead #1:\n<b>think</b> ")
    assert page.scene["question"].startswith("Lead #1: <b>think</b> You have just matched")
    page.press(SHOW)
    assert page.status.startswith("Answer: 7♣; or 7♥.")
    assert added(page) == Entry(sw.Position.parse(HUND).play("KC"), "turn", (), "Lead #1: <b>think</b>")
    page.send("add_to_set")
    assert len(page.replies) == 1
    page.press("Back to the cards")
    assert page.widget.game.moves == ("KC",)


def gives_it_away(page, entry):
    scene, key = json.dumps(page.scene, ensure_ascii=False), key_of(entry)
    return key.text in scene or key.question.rule.title in "".join(page.notes) or '"legal": true' in scene


@pytest.mark.parametrize("kind", ["legal", "turn", "who", "win"])
def test_the_answer_stays_off_the_projector_until_it_is_asked_for(kind):
    page = drafting(PUZZLE)
    assert "Answer" not in json.dumps(page.scene)
    page.press(SHOW)
    page.press(KIND, "turn" if kind == "legal" else "legal")
    page.press(KIND, kind)
    page.press(WORDS, "Think.")
    entry = page.widget._activity.overlays.top.draft.entry
    assert not gives_it_away(page, entry)
    for _ in range(2):  # a double tap
        page.send("show_answer", shown=1)
    assert page.status == key_of(entry).text
    page.press("Hide the answer")
    assert not gives_it_away(page, entry)
    page.press(SHOW)
    page.press("Back to the cards")
    page.press(MAKE)
    assert "Answer" not in json.dumps(page.scene)


def test_the_set_hides_its_answers_too_and_again_once_it_is_sent():
    page, entry = Page(sw.SetMaker(THREE)), QuestionSet.parse(THREE).entries[0]
    assert not gives_it_away(page, entry)
    page.press("Change or try")
    assert not gives_it_away(page, entry)
    page.press("Cancel")
    page.press(SHOW)
    page.press("2")
    assert page.status == key_of(entry).text and key_of(entry).question.rule.title in page.notes[0]
    page.press("Send")
    page.press("Close")
    assert not gives_it_away(page, entry)


def test_a_beginner_is_offered_none_of_it():
    assert not {MAKE, "Ask for this move", NAMES()} & set(Page(sw.Table(HUND, simple=True)).labels)


@pytest.mark.parametrize(
    ("one", "other", "options"),
    [
        (HUND, HUND.replace("AD", "KD"), {}),
        (HUND, HUND.replace("AD", "KD"), {"humans": [0, 1]}),
        (f"{SAMPAN}\nstock: 2C", f"{SAMPAN}\nstock: 3C", {"open_hands": True}),
    ],
)
def test_no_hidden_card_shows_until_that_has_been_agreed(one, other, options):
    pages = [Page(sw.Table(text, seed=1, **options)) for text in (one, other)]
    for page in pages:
        for forged in ("show_and_make", "add_to_set", "copy_question", "make_question", "add_to_set"):
            page.send(forged)
        assert KIND not in page.labels and page.replies == []
    told = ([scene | {"answered": ""} for scene in page.scenes] for page in pages)
    assert next(told) == next(told)
    while KIND not in page.labels:
        page.press(page.scene["actions"][0]["label"])
    assert added(page).position == sw.Position.parse(other)


def test_leave_to_see_one_position_ends_with_it():
    page = Page(sw.Table(HUND))
    page.press(MAKE)
    page.press("KC")
    page.send("show_and_make")
    assert KIND not in page.labels
    page.press(MAKE)
    page.press("Show the hidden cards")
    page.widget.undo()
    assert KIND not in page.labels and page.faces() == ["Ann"]


def test_the_editor_makes_a_question_and_is_still_there_afterwards():
    page = Page(sw.Table("hund", seed=1))
    page.press("Edit position")
    page.press("Clear the table")
    assert page.find(MAKE)["disabled"]
    page.press("Paste a position", SAMPAN)
    page.press(MAKE)
    page.widget._runner.restore(json.loads(json.dumps(page.widget._activity.keep())))
    assert added(page).position == sw.Position.parse(SAMPAN)
    page.press("Back to the cards")
    assert "Use this position" in page.labels


def test_a_position_that_does_not_fit_says_why():
    page = drafting("game: hund\nAnn: 7H 9D\nBob: 10C\nCy: QC\npile: 8S 9C\nturn: Ann")
    page.press(KIND, "win")
    assert "Ann" not in page.status and page.faces() == [] and not any(s["turn"] for s in page.scene["seats"])
    page.press(SHOW)
    assert page.status.startswith("Ann cannot force a win") and page.scene["tone"] == "bad"
    page.send("add_to_set")
    assert page.find("Add to my set")["disabled"] and page.replies == []
    over = Page(sw.Table("game: hund\nAnn: 7C\nBob: 10C\nCy: QC\npile: 8S 9C\nturn: Ann"))
    over.press("7C")
    over.press(MAKE)
    assert over.status.startswith("This hand is already over")


def test_a_stand_in_never_becomes_a_question_or_hinders_a_name():
    page = Page(sw.Table("hund", seed=1))
    page.open_text("game: hund\nAnn: 8S 9C 10C KC 7D JD AD 9S 7H QH KH\nBob: 11 cards\nCy: 10 cards")
    page.press(MAKE)
    assert "unknown" in page.status and KIND not in page.labels
    page.choose({NAMES(): "Mia"})
    assert "Keep these cards" not in page.labels
    page.press("Deal")
    assert page.faces() == ["Mia"]


def test_a_game_of_ones_own_is_not_written_as_another():
    class Ranks(sw.Hund):
        def matches(self, card, top):
            return card.rank == top.rank

    page = drafting(sw.deal(Ranks(), 3, seed=1))
    page.press("Add to my set")
    assert "rules of its own" in page.status and page.replies == []


def test_who_acts_is_asked_after_moves_chosen_from_the_legal_ones():
    page = drafting()
    page.press(KIND, "who")
    assert "First imagine" not in page.labels  # its choices are the legal moves
    page.press(SHOW)
    assert [move for move, _ in page.find("First imagine")["options"]] == ["7C", "KC"]
    page.press("First imagine", "KC")
    page.press("And then (2)", "7H")
    assert page.status.startswith("Answer: Bob.")
    assert added(page).after == ("KC", "7H")
    page.press(KIND, "legal")
    assert added(page) == Entry(sw.Position.parse(HUND))


def test_trying_a_question_marks_it_and_earns_no_tick():
    page = drafting()
    page.press("Try it as a pupil")
    assert "Answer" not in page.status and page.faces() == ["Ann"]
    for name in ("7C", "KC", "Check"):
        page.press(name)
    assert (page.scene["banner"], page.scene["solved"]) == ("Well done!", False)
    page.press("Stop trying")
    assert page.widget.game.moves == () and KIND in page.labels


def test_a_marked_move_is_asked_in_a_walkthrough():
    page = Page(sw.Table(HUND, open_hands=True))
    assert page.find("Ask for this move")["disabled"]
    page.press("KC")
    page.press("Ask for this move")
    assert sw.Walkthrough(str(page.widget.game))._activity.replay.asking
    page.press("Ask for this move")
    assert "[ask]" not in str(page.widget.game)
    page.press("Back")
    page.press("7C")
    page.press("Ask for this move")
    assert "main line" in page.notes[-1]


def test_a_set_is_reordered_and_every_change_can_be_undone():
    page, seen = Page(sw.SetMaker(THREE)), []
    for name in ("Move down", "Move down", "Move up", "Remove", "Start a new set"):
        seen.append(page.widget.text)
        page.press(name)
    assert [QuestionSet.parse(text).entries[1].question for text in seen] == list("BACAC")
    for text in reversed(seen):
        page.press("Undo")
        assert page.widget.text == text
    assert page.find("Undo")["disabled"]


def test_a_doubled_tap_removes_one_question():
    page = Page(sw.SetMaker(THREE))
    stamp = page.scene["stamp"]
    for _ in range(2):
        page.send("remove", stamp=stamp)
    assert wordings(page) == "BC"


def test_a_question_of_the_set_is_changed_or_left_as_it_was():
    page = Page(sw.SetMaker(THREE))
    page.press("2")
    for ending, expected in (("Cancel", "ABC"), ("Done", "AZC")):
        page.press("Change or try")
        assert "collect" not in page.scene["shelf"]
        page.press(WORDS, "Z")
        page.press(ending)
        assert wordings(page) == expected


def test_a_saved_set_opens_and_a_pasted_one_is_added_once():
    page, other = Page(sw.SetMaker(THREE)), Page(sw.SetMaker(SAMPAN))
    page.press("Download set")
    assert page.replies[-1]["filename"] == "class-4bs-cards.txt"
    other.press("Open a file", base64.b64encode(page.replies[-1]["text"].encode("utf-16")).decode())
    assert other.widget.text == page.widget.text
    other.press("Undo")
    for _ in range(2):
        other.press(PASTE, THREE)
    assert len(other.notes) == 4 and other.scene["said"] == "That is in the set already."
    for bad in ("", "title: Nothing", "game: hund\nAnn: 7Z"):
        other.press(PASTE, bad)
        assert other.scene["refused"] and len(other.notes) == 4


def test_a_full_set_leaves_new_questions_waiting():
    page = Page(sw.SetMaker("\n---\n".join(f"{HUND}\nquestion: {n}" for n in range(MOST_QUESTIONS))))
    assert "collect" not in page.scene["shelf"]
    page.press("Add a question")
    assert str(MOST_QUESTIONS) in page.status and len(page.notes) == MOST_QUESTIONS


def test_a_set_with_a_question_that_does_not_fit_is_neither_sent_nor_printed():
    page = Page(sw.SetMaker(f"{SAMPAN}\n---\n{HUND}\nafter: AD"))
    assert "cannot be asked" in page.notes[1]
    for name in ("Send", "Print"):
        page.press(name)
        assert page.scene["refused"] and "2" in page.status
    assert page.replies == [] and "sending" not in page.scene


@pytest.mark.parametrize("game", GAMES)
def test_questions_on_any_rule_go_round_all_the_rules(game):
    variant, found = GAMES[game](), []
    topics = topics_of(variant)
    for _ in topics:
        found.append(entry_on(variant, topics, found, Random(len(found))))
    again = QuestionSet.parse(str(QuestionSet("", found))).questions()
    assert {question.topic for question in again} == set(topics)


def test_the_chosen_rule_is_the_one_asked():
    page = Page(sw.SetMaker())
    page.press("Which game", "hund")
    page.press("Rule", "PICK_UP")
    page.press("Add a question")
    page.press("Add a question")
    one, other = QuestionSet.parse(page.widget.text).questions()
    assert one.topic.name == other.topic.name == "PICK_UP" and one.start != other.start


def test_the_worksheet_asks_each_kind_for_a_pencil_and_the_key_has_the_whole_answer():
    text = f"{THREE}---\n{HUND}\nask: turn\n---\n{SAMPAN}\nask: who\nafter: KS 5C\n---\n{PUZZLE}\nask: win"
    page = Page(sw.SetMaker(text))
    page.press("Print")
    assert "<cards>" not in page.replies[-1]["text"]
    _, sheet, key = html.unescape(page.replies[-1]["text"]).split("<section>")
    assert "Class 4b’s <cards>: worksheet" in sheet and sheet.count("<img") == 6
    for asked in (
        "2. Hund.</b> B ",
        "5. Sampan.",
        "Write down your moves",
        "Who acts next?",
        "Ring your first move",
    ):
        assert asked in sheet
    assert "4. 7♣ then K♣; or 7♣ then 7♥; or K♣ then 7♣; or K♣ then 7♥." in key
    assert "5. Nobody" in key


def test_the_key_to_a_long_turn_says_that_there_are_more_ways():
    position = sw.Position.parse(HUND.replace("7H KC 7C", "7H KC 7C 8C 9H"))
    assert "other ways too" in key_of(Entry(position, "turn")).text


def test_names_leave_the_cards_the_moves_and_the_tally_as_they_were():
    page = Page(sw.Table("hund", players=3, seed=7, practice=True, bots=[None, "random", "sensible"]))
    page.finish()
    page.press("Next hand")
    page.wait()
    page.press(page.legal[0])
    table = page.widget
    before = table.position.hands, table.game.moves, table._activity.session.match.results
    bots = table._activity.session.bots.by_seat
    page.new_game({NAMES(): "<b>Zoë</b>"}, then="Keep these cards")
    assert table.position.players == ("<b>Zoë</b>", "Bob", "Cy") and page.faces() == ["<b>Zoë</b>"]
    assert (table.position.hands, table.game.moves, table._activity.session.match.results) == before
    page.press("New deal")
    assert page.faces() == ["<b>Zoë</b>"] and table._activity.session.bots.by_seat[1:] == bots[1:]
    assert sw.Game.parse(str(table.game)) == table.game


def test_names_go_round_the_seats_and_a_bot_gives_up_its_name():
    page = Page(sw.Table("hund", players=4, seed=7, humans=[1]))
    page.new_game({NAMES(): "di and Mia"}, then="Keep these cards")
    assert page.widget.position.players == ("di", "Mia", "Cy", "Ann")
    assert page.chosen(NAMES()) == ["di, Mia, Cy, Ann"] and page.faces() == ["Mia"]


def test_new_names_never_put_a_cells_hidden_cards_into_what_is_kept():
    page = Page(sw.Table(HUND))
    page.choose({NAMES(): "Mia"})
    assert "Keep these cards" not in page.labels
    page.press("Deal")
    assert page.widget.position.players[0] == "Mia" and "AD" not in json.dumps(page.widget._activity.keep())
    page.press("Return to the last game")
    assert page.widget.position == sw.Position.parse(HUND)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [(" , ", "Type a name"), ("Al, al", "al"), ("A, B, C, D", "3 seats"), ("x" * 101, "100")],
)
def test_names_that_will_not_do_change_nothing(typed, cause):
    page = Page(sw.Table(HUND))
    page.choose({NAMES(): typed})
    assert page.scene["refused"] and cause in page.status
    assert [control["label"] for control in page.controls if control.get("value") == "me"] == ["Ann"]
    assert page.widget.position == sw.Position.parse(HUND)
