"""Asking the class: lettered choices, a count of hands, and the reasons."""

import json
from random import Random

import pytest

import sampan_widget as sw
from sampan_widget.words.table.show_of_hands import letter
from tests.helpers.driver import Page
from tests.helpers.samples import GAMES, POSITION, RECORD, SAMPAN


def asked(widget):
    page = Page(widget)
    page.press("Ask the class")
    return page


def rows(page, *keys):
    return [tuple(row[key] for key in keys) for row in page.scene["poll"]["rows"]]


def test_hands_are_counted_corrected_and_shown_beside_the_reasons():
    page = asked(sw.Table(POSITION))
    assert rows(page, "letter", "label") == [("A", "7♣"), ("B", "K♣"), ("C", "7♥"), ("D", "Pick up")]
    assert [page.find(move)["badge"]["text"] for move in ("7C", "KC", "7H", "pickup")] == list("ABCD")
    page.press("Hands for C, 7♥", "12")
    for name in ["One more for B"] * 5 + ["One fewer for B"]:
        page.press(name)
    assert not any(word in json.dumps(page.scene["poll"]) for word in ("reason", "tone", "share"))
    page.press("Reveal")
    assert rows(page, "letter", "count", "share", "tone") == [
        ("C", 12, 0.75, "bad"),
        ("B", 4, 0.25, "good"),
        ("A", 0, 0, "good"),
        ("D", 0, 0, "bad"),
    ]
    assert page.scene["poll"]["title"].startswith("4 of 16 right")
    assert rows(page, "reason")[0][0] in page.widget.position.why_not("7H")
    page.press("Correct the count")
    assert rows(page, "count") == [(0,), (4,), (12,), (0,)]
    page.press("Clear")
    assert rows(page, "count") == [(0,)] * 4


def test_a_count_belongs_to_its_question():
    page = asked(sw.Table(POSITION, humans=[]))
    page.press("One more for A")
    page.press("KC")
    assert not any(count for (count,) in rows(page, "count"))
    page.press("Back")
    assert rows(page, "count")[0] == (1,)


@pytest.mark.parametrize("game", GAMES)
def test_the_right_choices_are_the_legal_ones(game):
    table, rng = sw.Table(game, players=3, seed=3, practice=True, humans=[]), Random(1)
    page = asked(table)
    for _ in range(25):
        if (position := table.position).outcome:
            assert "poll" not in page.scene
            break
        page.press("Reveal")
        right = [label for label, tone in rows(page, "label", "tone") if tone == "good"]
        if position.variant.seeks_twin(position):
            has_it = position.rule.name == "PLAY_TWIN"
            assert right == [f"{position.players[position.to_act] if has_it else 'Nobody'} has the twin"]
        else:
            assert len(right) == len(position.legal_moves())
        assert all(reason for (reason,) in rows(page, "reason"))
        table.play(rng.choice(position.legal_moves()))


def test_a_shared_screen_has_no_choices_that_would_name_its_cards():
    assert all("poll" not in asked(sw.Table(start, humans=[0, 1])).scene for start in (POSITION, SAMPAN))


def test_a_walkthrough_asks_who_is_next_and_keeps_an_asked_move_back():
    page = asked(sw.Walkthrough(RECORD))
    page.press("One more for B")
    page.press("Reveal")
    assert rows(page, "label", "count", "tone") == [("Bob", 1, "bad"), ("Ann", 0, "good"), ("Cy", 0, "bad")]
    assert set(rows(page, "reason")) == {("Ann is next.",)}


def test_letters_go_on_past_z():
    assert [letter(number) for number in (0, 25, 26, 52)] == ["A", "Z", "AA", "BA"]
