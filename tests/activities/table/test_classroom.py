"""At the projector, and several people at one screen."""

import json

import pytest

import sampan_widget as sw
from sampan_widget.engine.cards import CARDS, RANKS
from sampan_widget.engine.dealing import Deal
from sampan_widget.engine.seating import draw_for_seats
from tests.helpers.driver import Page
from tests.helpers.samples import GAMES, HUND, SAMPAN


def test_asking_the_class_holds_the_answer_until_it_is_revealed():
    table = sw.Table(HUND, humans=[], open_hands=True)
    page = Page(table)
    page.press("Ask the class")
    assert (page.status, page.legal) == ("What can Ann do now?", [])
    page.press("Reveal")
    assert page.legal == ["7C", "KC"]
    page.press("Step")
    assert page.legal == []


def test_asking_the_class_in_sampan_does_not_say_who_acts():
    page = Page(sw.Table(SAMPAN, humans=[], open_hands=True))
    page.press("Ask the class")
    assert not any(seat["turn"] for seat in page.scene["seats"])
    assert not any("move" in control for control in page.controls)
    page.press("Reveal")
    assert page.legal == ["9D"]


def test_any_one_hand_can_be_turned_over():
    page = Page(sw.Table(HUND))
    page.press("Show Cy’s hand")
    assert page.faces() == ["Ann", "Cy"]
    page.press("Show Ann’s hand")
    assert page.faces() == ["Cy"]
    page.press("I am Ann: show my cards")
    assert page.legal == ["7C", "KC"]


def test_a_shared_screen_sends_no_hand_until_its_owner_asks():
    table = sw.Table(HUND, humans=["Ann", "Bob"])
    page = Page(table)
    assert page.faces() == []
    page.send("uncover", seat=1)
    page.send("move", move="KC")
    assert (page.faces(), table.game.moves) == ([], ())
    page.press("I am Ann: show my cards")
    page.press("KC")
    assert page.faces() == ["Ann"]
    page.press("7H")
    assert page.faces() == []
    assert not any("8H" in json.dumps(scene) for scene in page.scenes)
    page.press("I am Bob: show my cards")
    assert (page.faces(), page.legal) == (["Bob"], ["8H"])
    page.press("Back")
    assert page.faces() == []


def test_going_to_another_moment_covers_a_shared_screen():
    table = sw.Table(HUND, humans=[0, 1, 2])
    page = Page(table)
    page.press("I am Ann: show my cards")
    page.press("New deal")
    assert page.faces() == []


def test_shared_sampan_lets_each_player_look_in_turn():
    table = sw.Table(SAMPAN.replace("9D 3H", "6D 3H"), humans=[0, 1, 2], hints=False)
    page = Page(table)
    for name in ["Bob", "Cy", "Ann"]:
        assert not any(seat["turn"] for seat in page.scene["seats"])
        page.press(f"I am {name}: show my cards")
        assert page.faces() == [name]
        page.press("I don't have it")
        assert page.faces() == []
    page.press("flip")
    assert table.position.pile[-1] == "AH"
    assert page.status.startswith("Who has the twin of A♥? Ann, Bob and Cy")


@pytest.mark.parametrize("game", GAMES)
def test_in_a_match_the_deal_passes_and_a_tally_is_kept(game):
    table = sw.Table(game, players=3, practice=True, humans=[])
    page = Page(table)
    page.new_game({"Match": "3", "Seed": "5"})
    tally = dict.fromkeys(table.position.players, 0)
    for hand in (1, 2, 3):
        assert f"hand {hand}" in page.scene["subtitle"]
        page.press("Watch")
        page.wait()
        outcome = table.position.outcome
        marked = outcome.winners[0] if outcome.loser is None else outcome.loser
        tally[table.position.players[marked]] += 1
        assert " · ".join(f"{name} {count}" for name, count in tally.items()) in page.notes
        if hand < 3:
            page.press("Next hand")
            assert table.position.dealer == marked
    best = (min if game in ("voller-hund", "goock") else max)(tally.values())
    assert "Next hand" not in page.labels
    assert [name for name in tally if name in page.notes[-1]] == [
        name for name in tally if tally[name] == best
    ]


@pytest.mark.parametrize("janken", [True, False])
def test_the_draw_for_seats_repeats_ties_and_the_best_deals(janken):
    beats = {("rock", "scissors"), ("scissors", "paper"), ("paper", "rock")}
    tied = 0
    for seed in range(30):
        seating = draw_for_seats(Deal.of("hund", 5, seed=seed), janken=janken)
        order = [seating.deal.players[-1], *seating.deal.players[:-1]]
        assert sorted(order) == sorted(seating.arrivals)
        for each in seating.rounds:
            tied += len(each.places) < len(each.shown)
            for better, worse in zip(each.places, each.places[1:], strict=False):
                assert max(map(order.index, better)) < min(map(order.index, worse))
                high, low = each.shown[better[0]], each.shown[worse[0]]
                assert (
                    (high, low) in beats
                    if janken
                    else RANKS.index(CARDS[high].rank) > RANKS.index(CARDS[low].rank)
                )
    assert tied


@pytest.mark.parametrize("game", GAMES)
def test_the_start_of_a_hand_is_shown_step_by_step(game):
    table = sw.Table(game, players=4, seed=3, show_deal=True)
    page, told = Page(table), []
    while "trays" in page.scene:
        told.append(page.status)
        page.press("Step")
    story = " ".join(told)
    stages = [
        "ordinary pack",
        "Janken" if game == "sampan" else "high card",
        "deals",
        "shuffles",
        "cuts",
        "clockwise",
    ]
    assert [story.index(stage) for stage in stages] == sorted(story.index(stage) for stage in stages)
    assert table.position == sw.deal(game, table.position.players, seed=3)
    assert page.faces() == ["Ann"]


def test_the_start_of_a_hand_can_be_skipped():
    page = Page(sw.Table("hund", seed=3))
    page.press("Start of a hand", "janken")
    page.press("Skip to the first move")
    assert "trays" not in page.scene


def test_the_german_pack_has_its_own_names():
    table = sw.Table(HUND)
    page = Page(table)
    page.press("Card faces", "german")
    page.press("KC")
    assert page.scene["said"] == "You match with the König of acorns."
    assert table._kit["names"]["QS"] == "Ober of leaves"
    page.new_game({"Game": "Sampan"})
    assert page.scene["faces"] == "french"


def test_after_a_reveal_the_bots_can_carry_on():
    table = sw.Table("hund", players=3, seed=7)
    page = Page(table)
    page.press("Ask the class")
    page.press("Reveal")
    assert "timer" not in page.scene
    page.press("Carry on")
    page.wait()
    assert (table.game.moves, page.status) == (("8S",), "What can Bob do now?")


def test_asking_the_class_on_a_shared_screen_does_not_tell_who_has_the_twin():
    def actions(text):
        page = Page(sw.Table(text, humans=[0, 2]))
        page.press("Ask the class")
        for name in ("Ann", "Cy"):
            page.press(f"I am {name}: show my cards")
            page.press("I don't have it")
        return page.scene["actions"]

    assert actions(SAMPAN) == actions(SAMPAN.replace("9D 3H", "6D 3H"))


def test_a_second_person_joins_and_the_first_keeps_their_seat():
    page = Page(sw.Table(HUND.replace("n: Ann", "n: Cy"), humans=["Cy"]))
    page.new_game({"Ann": "friend"}, then="Keep these cards")
    assert "I am Cy: show my cards" in page.labels


def test_new_deal_between_the_hands_of_a_match_keeps_the_tally():
    page = Page(sw.Table("sampan", practice=True, humans=[]))
    page.new_game({"Match": "3"})
    page.press("Watch")
    page.wait()
    tally = page.notes[1]
    page.press("New deal")
    assert page.notes[1] == tally


def test_the_text_of_a_german_table_uses_the_german_names():
    text = "game: hund\nAnn: QC 7H\nBob: KS\nCy: 9D\npile: 8S JC\nturn: Ann"
    shown = repr(sw.Table(text, pack="german"))
    assert "[Ober of acorns] [seven of hearts]" in shown
    assert "QC" not in shown
    assert "JC" not in shown
