"""What the table says is true, and nothing that was done at it is lost."""

import json

import pytest

import sampan_widget as sw
from tests.helpers.driver import Page
from tests.helpers.learner import press, solve, take_quiz
from tests.helpers.samples import ENDING, HUND
from tools import TUTORIALS


def test_every_verdict_says_whose_it_is_and_a_proof_is_marked():
    table = sw.Table(ENDING, open_hands=True, humans=[0, 1, 2])
    page = Page(table)
    page.press("Analyse")
    page.wait()
    assert page.notes[0] == "Analysis of Ann’s moves"
    assert ["for Ann" in note for note in page.notes[1:-1]] == [True] * 4  # three bars and the reason
    analysis = sw.analyse(ENDING)
    move = next(move for move in analysis if analysis[move].verdict == "loss")
    page.send("proof", move=str(move))
    first, last = (table.game.nodes[node] for node in page.scene["log"]["proof"])
    assert (first.move, last.position.outcome.winners != (0,)) == (move, True)
    assert "is a loss for Ann" in page.notes[0]
    page.press("Back")
    page.press(next(other for other in analysis if other != move))
    assert "proof" not in page.scene["log"]


def test_another_ending_gets_another_review_and_findings_have_move_numbers():
    table = sw.Table(ENDING, seed=1)
    page, analysis = Page(table), sw.analyse(ENDING)
    page.press(next(move for move in analysis if analysis[move].verdict == "loss"))
    page.finish()
    page.press("Review the hand")
    page.press("With all hands open")
    page.wait()
    assert page.notes[2].startswith("Move 1: Ann played")
    page.press("Try again")
    page.press(next(move for move in analysis if analysis[move].verdict == "win"))
    page.finish()
    assert (page.notes, "Review the hand" in page.labels) == ([], True)


@pytest.mark.parametrize(
    ("slips", "verdict"),
    [
        ([2, 1, 1], "on 3 rules, and then put 2 of them right."),
        ([1, 1, 1], "on 3 rules, and then put them all right."),
        ([2], "on 1 rule. Have"),
    ],
)
def test_a_quiz_counts_every_rule_that_needed_help(slips, verdict):
    quiz = sw.Quiz("hund", seed=1)
    left = dict(zip(quiz._activity.attempt.topics, slips, strict=False))

    def slip(quiz):
        if left.get(topic := quiz._activity.question.topic):
            left[topic] -= 1
            press(quiz, "Hint")

    take_quiz(quiz, slip)
    assert verdict in quiz._scene["status"]


def test_one_tap_does_not_wipe_a_quiz():
    quiz = sw.Quiz("hund", seed=1)
    solve(quiz)
    press(quiz, "Next question", "Start again", "Start again", "No, keep going")
    assert "question 2 of" in repr(quiz)
    press(quiz, "Start again", "Yes, start again")
    assert "question 1 of" in repr(quiz)


def test_a_walkthrough_takes_a_card_that_is_just_as_good():
    walkthrough = sw.Walkthrough(sw.Game.load(TUTORIALS / "hands" / "goock.txt"))
    replay = walkthrough._activity.replay
    while not (replay.asking and "two eights and a ten" in replay.comment):
        press(walkthrough, "Show me" if replay.asking else "Step")
    assert press(walkthrough, "10S")["tone"] == "plain"
    scene = press(walkthrough, "8H")
    assert scene["status"].startswith("Yes! 8♥ is just as good. In this hand Bob played 8♣.")
    assert (scene["tone"], scene["pile"][-1]) == ("good", "8C")


def in_a_match(hands=1, game="hund"):
    """An open match in which this many hands are behind, and someone other than the last seat deals."""
    page = Page(sw.Table(game, players=3, seed=1, practice=True, humans=[]))
    for _ in range(hands):
        page.press("Watch")
        page.wait()
        page.press("Next hand")
    return page


def test_a_seed_gives_everyone_the_same_cards_whoever_was_to_deal():
    page = in_a_match()
    dealer = page.widget.position.dealer
    assert dealer != 2
    assert f"dealt by {page.widget.position.players[dealer]}" in page.scene["subtitle"]
    page.new_game({"Seed": "42"})
    assert page.widget.position == sw.deal("hund", 3, seed=42, practice=True)


@pytest.mark.parametrize("finished", [False, True])
@pytest.mark.parametrize(
    "choice",
    [
        *(["New deal"], ["Start of a hand", "janken"]),
        *({}, {"Seed": "3"}, {"Pack": "full"}, {"House rule": "False"}, {"Bob": "random"}),
    ],
    ids=str,
)
def test_other_cards_leave_the_tally_standing(choice, finished):
    page = in_a_match()
    if finished:
        page.press("Watch")
        page.wait()
    tally = page.notes[1]
    page.new_game(choice) if isinstance(choice, dict) else page.press(*choice)
    if "Skip to the first move" in page.labels:
        page.press("Skip to the first move")
    assert (page.notes[1], page.widget.game.moves) == (tally, ())


@pytest.mark.usefixtures("quick_thinking")
@pytest.mark.parametrize("choice", [["New deal"], ["Start of a hand", "janken"]], ids=str)
def test_a_deal_from_a_what_if_goes_on_with_the_real_games_tally(choice):
    page = in_a_match()
    results = page.widget._activity.session.match.results
    for label in ("Show all hands", "What if…"):
        page.press(label)
    for seat in (0, 1):
        page.press(next(card for card in page.widget.position.hands[seat] if card != "8S"))
    page.send("play_out")
    assert page.widget._activity.sessions.real
    page.press(*choice)
    assert page.widget._activity.session.match.results == results


@pytest.mark.parametrize(("pack", "highest"), [("french", "the ace."), ("german", "the Daus.")])
def test_the_draw_names_the_highest_card_of_the_pack_in_use(pack, highest):
    page = Page(sw.Table("hund", seed=1, show_deal=True, pack=pack))
    while "highest card is" not in page.status:
        page.press("Step")
    assert page.status.endswith(highest)


def test_a_full_shelf_drops_the_game_that_was_left_longest_ago():
    table = sw.Table("hund", seed=1)
    page = Page(table)
    for _ in range(25):
        page.press("New deal")
    newest = table.game
    page.press("Return to the last game")
    page.press("New deal")
    shelf = []
    for _ in range(20):
        page.press("Return to the last game")
        shelf.append(table.game)
    assert any(game is newest for game in shelf)


def test_stepping_past_the_deal_starts_no_bots_and_back_returns_to_it():
    page = Page(sw.Table("hund", players=3, seed=7, show_deal=True, humans=[1]))
    while "trays" in page.scene:
        last = page.status
        page.press("Step")
    assert "timer" not in page.scene
    page.press("Back")
    assert page.status == last


def test_a_comment_does_not_land_on_another_game():
    page = Page(sw.Table("hund", seed=1))
    late = page.find("Comment on this move")["intent"] | {"value": "A good deal."}
    page.press("New deal")
    page.deliver(late)
    assert page.widget.game.comment == ""


def test_an_intent_that_is_sent_again_is_answered_again_and_done_once():
    table = sw.Table(HUND)
    page = Page(table)
    for _ in range(2):
        page.send("hints", id="once")
    page.send("move", move="KC", stamp=-1, id="stale")
    assert [scene["answered"] for scene in page.scenes[1:]] == ["once", "once", "stale"]
    assert (page.legal, table.game.moves) == ([], ())


def test_a_rescue_from_a_cell_does_not_open_on_other_cards():
    played = Page(sw.Table(HUND))
    start = played.widget._activity.keep()["now"]["start"]
    rescue = f"{played.scene['log']['rescue']} KC\n# table: {json.dumps(start)}"
    other = Page(sw.Table(HUND.replace("7H", "AH")))
    other.open_text(rescue)
    assert (other.status[:45], other.widget.game.moves) == (
        "This was kept at a table with other cards. Op",
        (),
    )
    played.press("New deal")
    played.open_text(rescue)
    assert played.widget.position == sw.Position.parse(HUND).play("KC")


@pytest.mark.parametrize(
    ("game", "hands", "banner"),
    [
        ("voller-hund", ["7H 9C KD", "10C", "QD JH"], "You lose"),
        ("goock", ["7H", "10C 9C", "QD JH"], "No result"),
        ("hund", ["7H 9C KD", "10C", "QD JH"], "Bob wins!"),
        ("hund", ["7H", "10C", "QD JH"], "No result"),
    ],
)
def test_a_called_hand_goes_by_the_cards_held_and_is_no_part_of_the_position(game, hands, banner):
    table = sw.Table("game: {}\nAnn: {}\nBob: {}\nCy: {}\npile: 8S 7C\nturn: Ann".format(game, *hands))
    page = Page(table)
    page.press("Call the hand")
    assert (page.scene["banner"], page.legal, table.position.outcome) == (banner, [], None)
    page.press("Play on")
    assert page.legal


def test_a_called_hand_counts_in_the_match():
    page = Page(sw.Table("hund", players=3, seed=7))
    page.wait()
    page.press("Call the hand")
    winner = min(range(3), key=lambda seat: len(page.widget.position.hands[seat]))
    name = page.widget.position.players[winner]
    page.press("Next hand")
    assert (f"{name} 1" in page.notes[1], page.widget.position.dealer) == (True, winner)


def test_the_bots_ease_off_through_step_too_and_the_table_says_so():
    over = told = 0
    for seed in range(8):
        table = sw.Table("goock", players=3, seed=seed)
        while len(table.game.moves) < 300 and table.position.hands[0] and not table.position.outcome:
            table.step() if table.position.to_act else table.play(table.position.legal_moves()[0])
            told += "easing off" in str(table._scene["notes"])
        over += len(table.game.moves) < 300
    assert (over >= 6, told > 0) == (True, True)


@pytest.mark.parametrize("game", ["hund", "voller-hund", "goock"])
def test_a_stray_flip_gets_no_reason_that_would_tell_of_a_covered_hand(game):
    page = Page(table := sw.Table(game, players=3, seed=9, humans=[0, 1, 2]))
    status = page.whole_status
    page.send("move", move="flip")
    assert (page.faces(), page.whole_status, table.game.moves) == ([], status, ())
