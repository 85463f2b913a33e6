"""What if, at a table and in a notebook."""

import json
import re
from random import Random

import pytest

import sampan_widget as sw
from sampan_widget.thinking.advice import analysis
from sampan_widget.thinking.advice.supposing import contradiction
from sampan_widget.thinking.bots.possible_deals import Holding, Worlds
from tests.helpers.driver import Page

ENDING = "game: voller-hund\nAnn: 9D 7H\nBob: 7C\nCy: KC\npile: 8S\nturn: Ann"
LAST_NIGHT = """game: hund
Ann: 8C 10C QC KC AC 10D JD AD 8S 9S 7H
Bob: 11 cards
Cy: 10 cards
moves: 8S 10D 7D QH KH QS 9S AC 9C JS 7S KD AD QC pickup 8D JH 7H KC QC 9H 8H 7C 10C
"""
BACK = "Back to the real game"


@pytest.fixture(autouse=True)
def _less_thinking(monkeypatch):
    monkeypatch.setattr(analysis, "WORK", 20_000)


def ask(page, *taps):
    for name in ("What if…", *taps):
        page.press(name)
    page.wait()
    return page


def figures(page):
    (table,) = (note["table"] for note in page.scene["notes"] if "table" in note)
    return {
        row["label"]: [
            each["verdict"]["text"] if "verdict" in each else each["text"] for each in row["figures"]
        ]
        for row in table["rows"]
    }


def kept(page):
    return json.loads(json.dumps(page.widget._activity.keep()))


def test_one_call_shows_two_analyses_under_a_sentence():
    position = sw.Position.parse(ENDING)
    both = sw.what_if(ENDING, position.swap("KC", "7S"), seed=1)
    assert both.summary == "The best move changes from 7♥ to 9♦."
    assert dict(both.before) == dict(sw.analyse(position, seed=1))
    assert re.match(rf"{both.summary}\nMove +Before +Chance +After +Chance\n9♦ +loss +\d+% +win", repr(both))
    assert both._repr_html_().count("<tr>") == 3


def test_the_sentence_names_every_best_move_and_starts_from_one_that_is_still_legal():
    position = sw.AnalysisBoard().position
    both = sw.what_if(position, position.swap("JD", "10C"), seed=1)
    assert both.summary == "The best move changes from Q♦ to 10♣, J♣ or A♣."


@pytest.mark.parametrize(
    ("before", "a", "b", "summary"),
    [
        (ENDING, "7H", "AS", "7♥ can no longer be played, and the best move is"),
        (ENDING, "KC", "KS", "Nothing clearly changes"),
        (
            "game: sampan\nAnn: 5C 2D\nBob: 7C 3H\npile: 2D",
            "Ann: 2D",
            "3H",
            "it is Bob who must act, and not Ann",
        ),
        ("game: hund\nAnn: 7H 8C\nBob: 9D\nCy: 9S\npile: 8S 10H\nturn: Ann", "8C", "QC", "Nothing clearly"),
    ],
)
def test_the_sentence_says_what_changed(before, a, b, summary):
    assert summary in sw.what_if(before, sw.Position.parse(before).swap(a, b), seed=1).summary


def test_with_open_hands_two_cards_change_places_and_can_be_played_out():
    page = ask(Page(sw.Table(ENDING, humans=[0, 1, 2], open_hands=True)), "KC", "7S")
    assert page.notes[0] == "The best move changes from 7♥ to 9♦."
    assert figures(page) == {"9♦": ["loss", "win"], "7♥": ["win", "loss"]}
    page.press("Play it out")
    assert page.widget.position == sw.Position.parse(ENDING).swap("KC", "7S")


def test_a_swap_that_is_impossible_says_why_and_the_question_starts_afresh():
    page = ask(Page(sw.Table(ENDING, open_hands=True)), "8S", "KC")
    assert page.status.startswith("8♠ and K♣ cannot change places")
    page.press("KC")
    page.press("KC")
    assert page.status == "Tap two cards."


def test_a_supposition_shapes_the_imagined_deals():
    page = ask(Page(sw.Table(LAST_NIGHT, seed=1)), "9D", "Cy")
    assert re.fullmatch(r"After J♦, Ann’s chance rises from \d+% to \d+%\.", page.notes[0])
    assert page.faces() == ["Ann"]
    page.press("Play it out")
    assert "9D" in page.widget.position.hands[2]
    assert page.faces() == ["Ann"]
    assert "imagined" in page.notes[0]


@pytest.mark.parametrize(
    ("card", "name", "cause"),
    [
        ("JC", "Bob", "Bob could not match Q♣ at move 15, and J♣ would have matched it"),
        ("7D", "Bob", "7♦ went onto the pile at move 3"),
        ("JD", "Cy", "J♦ is in Ann’s own hand"),
    ],
)
def test_a_supposition_that_contradicts_what_was_seen_names_the_move(card, name, cause):
    assert ask(Page(sw.Table(LAST_NIGHT, seed=1)), card, name).status == f"That cannot be: {cause}."


def test_a_card_that_was_picked_up_is_known():
    before_the_queen = LAST_NIGHT.partition(" 8D JH")[0] + " 8D JH"
    page = ask(Page(sw.Table(before_the_queen, seed=1)), "QC", "Cy")
    assert page.status == "That cannot be: Bob picked up Q♣ at move 15, and still holds it."


@pytest.mark.parametrize("game", ["sampan", "voller-hund", "goock", "hund"])
def test_the_truth_is_never_refused_and_whatever_is_allowed_can_be_dealt(game):
    rng, allowed, refused = Random(2), 0, 0
    for seed in range(25):
        hand = sw.Game(sw.deal(game, 3, seed=seed, practice=True))
        for _ in range(rng.randrange(1, 16)):
            if not hand.position.outcome:
                hand.play(rng.choice(hand.position.legal_moves()))
        if (viewer := hand.position.to_act) is None:
            continue
        view, seat = hand.position.view(viewer), (viewer + 1) % 3
        for card in dict.fromkeys(view.pack):
            if why := contradiction(hand.here, viewer, Holding(seat, card), "french"):
                assert card not in hand.position.hands[seat] or card in view.known[seat], why
                assert re.search(r"move \d|own hand|first move", why)
                refused += 1
            else:
                world = Worlds(view, Holding(seat, card)).one(rng)
                assert card in world.hands[seat]
                assert world.view(viewer) == view
                allowed += 1
    assert min(allowed, refused) > 20


def test_tables_that_look_alike_say_the_same_throughout():
    look_alike = "game: hund\nAnn: 7H KC 9D\nBob: {}\nCy: {}\npile: 8S\nturn: Ann"
    pages = [
        Page(sw.Table(look_alike.format(*hands), seed=1))
        for hands in [("10C AD", "QD JH"), ("QD 7S", "AD AS")]
    ]
    for page in pages:
        ask(page, "AD", "Bob").press("Play it out")
        page.finish()
        page.press(BACK)
    one, other = ([scene | {"answered": ""} for scene in page.scenes] for page in pages)
    assert one == other


def test_the_real_stock_stays_secret_when_a_swap_is_played_out():
    text = "game: sampan\nAnn: 5C 2D 4H\nBob: 7C 3H\npile: 2D\nstock: {}"
    pages = [Page(sw.Table(text.format(stock), open_hands=True, seed=1)) for stock in ("9H 8H", "AC 6D")]
    for page in pages:
        ask(page, "5C", "7C").press("Play it out")
    assert pages[0].widget.position == pages[1].widget.position


@pytest.mark.parametrize("then", [[], ["Play it out"], ["Play it out", "Step", "Show all hands", "Step"]])
def test_one_tap_returns_to_the_real_game_as_it_was(then):
    page = Page(sw.Table("hund", players=3, seed=7, bots=[None, "random", "strong"]))
    page.wait()
    before, game = kept(page), page.widget.game
    card = next(card for card in game.position.hands[1] if card not in game.position.view(0).known[1])
    ask(page, card, "Bob")
    for name in then:
        page.press(name)
    reloaded = Page(sw.Table("hund", players=3, seed=7, bots=[None, "random", "strong"]))
    reloaded.widget._runner.restore(kept(page))
    for each in (page, reloaded):
        each.press(BACK)
        assert kept(each) == before
    assert page.widget.game is game


def test_after_the_hand_it_asks_about_the_last_choice_and_before_any_move_it_waits():
    page = ask(Page(sw.Table(LAST_NIGHT + "8C pickup JC AS", seed=1)))
    assert page.scene["subtitle"] == "before move 25"
    page = Page(sw.Table("hund", players=3, seed=7))
    page.press("What if…")
    assert page.status.startswith("What if needs a move of yours")


def test_a_shared_screen_that_is_covered_shows_nobodys_cards():
    page = Page(sw.Table("hund", players=3, seed=7, humans=[0, 1, 2]))
    page.widget.play("8S")
    page.press("What if…")
    assert page.faces() == []
    assert page.status.startswith("What if needs your cards")


def played_out(**options):
    page = Page(sw.Table("hund", players=3, seed=7, **options))
    page.wait()
    ask(page, "QH", "Bob").press("Play it out")
    return page


def test_the_note_says_what_was_changed_whichever_way_the_hands_lie():
    supposed = played_out()
    swapped = ask(Page(sw.Table(ENDING, open_hands=True)), "KC", "7S")
    swapped.press("Play it out")
    for page, words in [(supposed, "are imagined"), (swapped, "changed places")]:
        page.press("Show all hands")
        page.widget._runner.restore(kept(page))
        assert words in page.notes[0]


def test_hands_that_were_opened_in_a_what_if_are_not_open_in_the_next_game():
    page = played_out()
    page.press("Show all hands")
    page.open_text(str(sw.Table("hund", seed=5).game))
    assert page.faces() == ["Ann"]


def test_bots_that_are_set_during_a_what_if_play_the_real_game():
    page = played_out()
    page.widget.bots = "random"
    assert (BACK in page.labels, page.widget.bots) == (False, "random")


def test_a_what_if_outlasts_a_cancelled_new_game_and_its_end_solves_nothing():
    page = played_out()
    page.press("New game")
    page.press("Cancel")
    page.finish()
    assert (BACK in page.labels, page.scene["solved"]) == (True, False)
    page.new_game()
    assert BACK not in page.labels


def test_a_shared_screen_comes_back_without_the_card_that_saves_a_what_if():
    page = Page(sw.Table(ENDING, humans=[0, 1, 2]))
    page.press("I am Ann: show my cards")
    ask(page, "KC", "Cy").press("Play it out")
    page.press("Save or send")
    page.widget._runner.restore(kept(page))
    assert ("sending" in page.scene, page.faces()) == (False, [])


def test_a_count_that_is_a_guess_is_tagged_here_too():
    text = "game: sampan\nAnn: 5C 2D 4H 7H\nBob: 4 cards\nCy: 4 cards\npile: 2D\nmoves: 2D 5C 5C 4H 4H"
    page = ask(Page(sw.Table(text, seed=1)), "9C")
    assert [seat.get("note") or "" for seat in page.scene["seats"]] == ["", "count guessed", "count guessed"]
