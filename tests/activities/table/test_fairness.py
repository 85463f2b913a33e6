"""No hand is shown to the wrong person, and no answer too early."""

import pytest

import sampan_widget as sw
from tests.helpers.driver import Page
from tests.helpers.samples import HUND, SAMPAN, WALKTHROUGH

EVERYONE = ("Ann", "Bob", "Cy")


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


@pytest.mark.parametrize("first", [[], [("Match", "3")], [("People at this screen", "2")]])
def test_a_hand_that_lay_face_up_is_dealt_afresh_for_a_shared_screen(first):
    page = Page(sw.Table("hund", players=3, seed=7))
    for choice in first:
        page.press(*choice)
    before = page.widget.game.start
    page.press("People at this screen", "3")
    assert (page.widget.game.start.hands != before.hands, page.faces()) == (True, [])
    assert page.find("Match")["value"] == dict(first).get("Match", "")


def test_the_last_one_at_a_shared_screen_does_not_get_to_see_the_hand_in_play():
    page = shared()
    before = page.widget.game.start
    page.press("People at this screen", "1")
    assert page.widget.game.start.hands != before.hands


def test_a_game_that_is_returned_to_is_covered():
    page = shared(HUND)
    page.press("I am Ann: show my cards")
    page.press("New deal")
    page.press("Return to the last game")
    assert (page.widget.position, page.faces()) == (sw.Position.parse(HUND), [])


@pytest.mark.parametrize(
    "press",
    [
        *(["Show all hands"], ["Step"], ["Watch"], ["Show Bob’s hand"], ["Edit position"], ["Copy game"]),
        *(["Download game"], ["Call the hand"], ["People at this screen", "1"]),
    ],
    ids=lambda press: press[0],
)
def test_what_would_show_or_play_a_rival_hand_needs_everyones_say_so(press):
    page = shared(HUND)

    def has_happened():
        scene = page.scene
        return bool(
            page.faces() or page.replies or page.widget.game.moves or "timer" in scene or "banner" in scene
        )

    page.press(*press)
    agree(page, "Ann", "Bob")
    page.send("agree", seat=1)
    page.press("No, play on")
    page.send("agree", seat=2)
    assert not has_happened()
    page.press(*press)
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
