"""No hand is shown to the wrong person, and no answer too early."""

import pytest

import sampan_widget as sw
from tests.helpers.driver import Page
from tests.helpers.samples import HUND, SAMPAN, WALKTHROUGH

EVERYONE = ("Ann", "Bob", "Cy")
ALONE = {"Bob": "sensible", "Cy": "sensible"}


def shared(start="hund", **options):
    return Page(sw.Table(start, players=3, seed=7, humans=[0, 1, 2], **options))


def agree(page, *names):
    for name in names:
        assert page.find(f"I am {name}: I agree")["deliberate"]
        page.press(f"I am {name}: I agree")


def test_a_hand_is_uncovered_deliberately_and_can_be_covered_again():
    page = shared(HUND)
    assert page.find("I am Ann: show my cards")["deliberate"]
    page.press("I am Ann: show my cards")
    page.press("Hide my cards")
    assert page.faces() == []
    assert "Hide my cards" not in page.labels


@pytest.mark.parametrize("first", [{}, {"Match": "3"}, {"Bob": "friend"}])
def test_a_hand_that_lay_face_up_is_dealt_afresh_for_a_shared_screen(first):
    page = Page(sw.Table("hund", players=3, seed=7))
    if first:
        page.new_game(first)
    before = page.widget.game.start
    page.choose({"Bob": "friend", "Cy": "friend"})
    assert "Keep these cards" not in page.labels
    page.press("Deal")
    assert (page.widget.game.start.hands != before.hands, page.faces()) == (True, [])
    assert page.chosen("Match") == [first.get("Match", "")]


def test_the_last_one_at_a_shared_screen_does_not_get_to_see_the_hand_in_play():
    page = shared()
    before = page.widget.game.start
    page.choose(ALONE)
    assert "Keep these cards" not in page.labels
    page.press("Deal")
    assert page.widget.game.start.hands != before.hands


def test_a_game_that_is_returned_to_is_covered():
    page = shared(HUND)
    page.press("I am Ann: show my cards")
    page.press("New deal")
    page.press("Return to the last game")
    assert (page.widget.position, page.faces()) == (sw.Position.parse(HUND), [])


@pytest.mark.parametrize(
    "label",
    [
        *("Show all hands", "Step", "Watch", "Show Bob’s hand", "Edit position", "Save or send"),
        *("Call the hand", "Keep these cards"),
    ],
)
def test_what_would_show_or_play_a_rival_hand_needs_everyones_say_so(label):
    page = shared(HUND)

    def ask():
        page.new_game(ALONE, then=label) if label == "Keep these cards" else page.press(label)

    def has_happened():
        shown = page.scene.keys() & {"timer", "banner", "sending"}
        return bool(page.faces() or page.replies or page.widget.game.moves or shown)

    ask()
    agree(page, "Ann", "Bob")
    page.send("agree", seat=1)
    page.press("No, play on")
    page.send("agree", seat=2)
    assert not has_happened()
    ask()
    assert "Everyone must agree" in page.status
    agree(page, *EVERYONE)
    assert has_happened()


def test_a_say_so_does_not_outlive_its_hand():
    page = shared()
    page.press("Show all hands")
    agree(page, "Ann", "Bob")
    page.press("New deal")
    page.send("agree", seat=2)
    assert page.faces() == []


@pytest.mark.parametrize(
    ("start", "faces"), [(HUND.replace("n: Ann", "n: Bob"), ["Bob"]), (SAMPAN, [*EVERYONE])]
)
def test_the_class_sees_the_hands_that_it_is_asked_about(start, faces):
    page = Page(sw.Table(start, humans=[]))
    page.press("Ask the class")
    assert (page.faces(), page.scene["log"]["veiled"]) == (faces, True)
    page.press("Ask the class")
    assert page.faces() == []


def test_a_shared_screen_is_not_asked_what_a_face_down_hand_can_do():
    page = shared(HUND)
    page.press("Ask the class")
    assert (page.faces(), page.status) == ([], "Ann is next. What do the rules ask of Ann now?")


def test_a_walkthrough_can_ask_who_is_next():
    page = Page(sw.Walkthrough(WALKTHROUGH))
    page.press("Ask the class")
    for _ in range(2):
        assert page.status == "Who is next, and what must they do?"
        assert not any(seat["turn"] for seat in page.scene["seats"])
        assert not any("move" in control or "legal" in control for control in page.controls)
        page.press("Reveal")
        assert [seat["name"] for seat in page.scene["seats"] if seat["turn"]] == ["Ann"]
        page.send("step")


def playing_out_a_what_if():
    page = shared(HUND)
    page.press("I am Ann: show my cards")
    page.press("What if…")
    page.press("10C")
    page.press("Bob")
    page.send("play_out")
    assert page.faces() == ["Ann"] and page.widget._activity.sessions.real
    return page


@pytest.mark.usefixtures("quick_thinking")
def test_a_what_if_at_a_shared_screen_comes_back_as_the_real_game_covered():
    page = playing_out_a_what_if()
    page.widget._runner.restore(page.widget._activity.keep())
    assert (page.widget.position, page.faces()) == (sw.Position.parse(HUND), [])


@pytest.mark.usefixtures("quick_thinking")
def test_a_what_if_leaves_no_copy_of_a_hand_for_the_next_player():
    page = playing_out_a_what_if()
    page.press("KC")
    page.press("Delete from this move")
    page.send("end_what_if")
    page.send("previous")
    assert (page.widget.position, page.faces()) == (sw.Position.parse(HUND), [])
