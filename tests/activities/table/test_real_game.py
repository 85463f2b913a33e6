"""A real game at the table: tapping it in, playing on against an imagined deal, and never showing one."""

import json
import pickle
from random import Random

import pytest

import sampan_widget as sw
from sampan_widget.activities.keeping.reading import KeptError
from sampan_widget.engine.rules import GAMES, Rule
from sampan_widget.engine.unknown_cards.carry_over import with_notes_of
from sampan_widget.words.table.real_game import LABELS
from tests.helpers.driver import Page
from tests.helpers.real_games import HEAD, REAL, SAMPAN, played, real_moves, wander
from tests.helpers.samples import FIXTURES
from tools import TUTORIALS


def kept(page):
    return json.loads(json.dumps(page.widget._activity.keep()))


def recorder(start):
    page = Page(sw.Table("hund", players=3, seed=1))
    page.press("Record a real game")
    page.press("Which game", start.variant.id)
    page.press("Players", str(len(start.players)))
    for card in start.hands[0]:
        page.deliver(next(each for each in tray_cards(page) if each["card"] == card)["intent"])
    page.press("These are my cards")
    return page


def tray_cards(page):
    return [card for tray in page.scene["trays"] for card in tray["cards"] if "intent" in card]


def tap(page, *moves):
    for move in moves:
        if move in ("pickup", "pass"):
            page.press({"pickup": "Pick up", "pass": "Pass"}[move])
        else:
            page.deliver(next(each for each in tray_cards(page) if each["card"] == move)["intent"])


@pytest.mark.parametrize("name", GAMES)
def test_a_hand_is_recorded_by_tapping_alone(name):
    whole, _ = played(name, Random(name), 40, players=3)
    page = recorder(whole.start)
    tap(page, *whole.start.pile)
    for node in whole.here.line():
        before, who = node.parent.position, whole.start.players[node.parent.position.to_act]
        if before.to_act and before.rule in (Rule.OPEN_WITH_HUND, Rule.PLAY_TWIN):
            page.press(f"{who} opened" if before.rule is Rule.OPEN_WITH_HUND else f"{who} had the twin")
        else:
            tap(page, before.stock[0] if node.move == "flip" else node.move)
        assert not page.scene.get("refused"), page.status
    page.press("Study this game")
    ours, true = page.widget.position.view(0), whole.position.view(0)
    assert (ours.hand, ours.pile, ours.counts, ours.known) == (true.hand, true.pile, true.counts, true.known)
    assert page.faces() == ["Ann"] and "real game" in page.scene["subtitle"]


def test_a_slip_is_refused_and_undo_and_start_again_lose_nothing():
    page = recorder(sw.Game.parse(HEAD).start)
    tap(page, "8S", "9C", "pickup", "7S", "9S", "10C", "AC")
    assert page.status.startswith("That cannot be move 7. Bob cannot have A♣. Bob had no clubs at move 3.")
    whole = page.scene["rescue"]
    assert sw.Game.parse(whole).moves == ("8S", "9C", "pickup", "7S", "9S", "10C")
    for label in ("Undo", "Undo", "Start again", "Undo", "Redo", "Redo"):
        page.press(label)
    assert page.scene["rescue"] == whole
    for _ in range(4):
        page.press("Undo")
    tap(page, "AC")
    assert page.scene["said"].startswith("Move 3 is changed. Move 5 no longer fits")
    page.press(LABELS["drop"])
    assert page.scene["said"] == "Move 4: Bob leads 7♠." and page.find("Redo")["disabled"]


def studied():
    """Three moves, with a comment, a mark and a line in which Bob is imagined to match."""
    page = recorder(sw.Game.parse(HEAD).start)
    tap(page, "8S", "9C", "AC")
    page.press("Study this game")
    page.write("Comment on this move", "The ace!")
    page.press("Ask for this move")
    page.send("go", node=1)
    page.press("7H")
    page.write("Comment on this move", "Or this.")
    page.press("Step")
    return page, page.widget.game.moves[-1]


def more_moves(page, *moves):
    page.press("Record a real game")
    tap(page, *moves)
    page.press("Study this game")
    return " ".join(str(page.widget.game).split())


@pytest.mark.parametrize("between", [[], ["New deal"]])
def test_recording_more_moves_keeps_comments_marks_and_tried_lines(between):
    page, reply = studied()
    for label in between:
        page.press(label)
    assert more_moves(page, "8D", "QD").endswith(
        f"2. 9C (2. 7H [imagined] {{Or this.}} 3. {reply}) 3. AC [ask] {{The ace!}} 4. 8D 5. QD"
    )
    assert (
        not page.scene.get("refused")
        and page.widget._activity.restored(kept(page)).session.game == page.widget.game
    )


def test_a_tried_move_that_the_new_moves_rule_out_is_left_in_the_last_game_and_that_is_said():
    page, reply = studied()
    before = page.widget.game
    assert more_moves(page, "QS", "KS", reply).count(reply) == 1  # it was Cy's card
    assert "{Or this.}" in str(page.widget.game) and "Return to the last game" in page.status
    page.press("Return to the last game")
    assert page.widget.game is before


def test_a_corrected_move_keeps_its_comment_aside():
    page, _ = studied()
    page.press("Record a real game")
    page.press("Undo")
    page.press(LABELS["drop"])
    tap(page, "QC")
    page.press("Study this game")
    assert page.widget.game.moves == ("8S", "9C", "QC")
    assert "(3. AC [imagined] [ask] {The ace!})" in str(page.widget.game)


@pytest.mark.parametrize("name", GAMES)
def test_any_tried_lines_go_with_a_longer_record_or_are_reported(name):
    for seed in range(6):
        whole, text = played(name, rng := Random(seed), 14, players=3)
        old = sw.Game.parse(text.rsplit(" ", 6)[0])
        wander(old, rng, 8)
        for node in old.nodes.values():
            old.annotate(node, f"note {node.id}.")
        game, all_kept = with_notes_of(old, sw.Game.parse(text))
        assert game.moves == whole.moves and real_moves(game) == list(whole.moves)
        lines = [
            {node.comment: [each.move for each in node.line()] for node in tree.root.walk() if node.comment}
            for tree in (old, game)
        ]
        assert lines[1].items() <= lines[0].items() and len(lines[1]) > 8
        assert all_kept == (lines[0] == lines[1])


def test_the_recorder_survives_any_taps_and_being_kept():
    for name in GAMES:
        rng, page = Random(name), recorder(sw.deal(name, 3, seed=2))
        for _ in range(40):
            if (intent := page.random_intent(rng))["type"] not in ("use", "leave"):
                page.deliver(intent)
            assert "went wrong" not in page.status
            activity = page.widget._activity
            assert activity.restored(kept(page)).draw() == activity.draw()


@pytest.mark.parametrize(
    "damage", [{"moves": "8S 8S"}, {"moves": "8S/7"}, {"cards": "8S 8S"}, {"cards": "8S"}, {"cleared": {}}]
)
def test_a_damaged_recording_is_refused(damage):
    page = recorder(sw.Game.parse(HEAD).start)
    data = kept(page)
    data["editor"]["recorder"] |= damage
    with pytest.raises(KeptError):
        page.widget._activity.restored(data)


def with_other_stand_ins(game, imagining):
    other = sw.Game.standing_in(game.real.imagined(imagining))
    for move in game.moves:
        other.play(move)
    return other


def everything_shown(game):
    """What a table and a walkthrough send, at each real move and with every way of looking."""
    table = sw.Table(game, open_hands=True, humans=[0, 1, 2], seed=1)
    page, shown = Page(table), [table._repr_mimebundle_()]
    for node in game.here.line()[::-3]:
        page.send("go", node=node.id)
        for label in ("Ask the class", "Ask the class", "Edit position", "Leave the editor"):
            page.press(label)
        page.copied()
        page.send("lines")
    walk = Page(sw.Walkthrough(game))
    for move in game.moves:
        walk.send("move", move="2S")
        walk.send("step")
        assert walk.widget._activity.replay.seen.here.move == move
    sent = [*page.scenes, *page.replies, *walk.scenes]
    bundle = shown[0][0] if isinstance(shown[0], tuple) else shown[0]
    noise = ("kept", "answered", "to")
    return [bundle["text/html"], *({key: each[key] for key in each if key not in noise} for each in sent)]


@pytest.mark.parametrize("name", GAMES)
def test_nothing_that_is_shown_depends_on_the_stand_ins(name):
    for moves in (5, 8):
        game = sw.Game.parse(played(name, Random(moves), moves, players=3)[1])
        one, other = (with_other_stand_ins(game, imagining) for imagining in (1, 2))
        assert one.start != other.start
        assert everything_shown(one) == everything_shown(other)


def test_show_all_hands_shows_only_what_the_record_does():
    page = Page(sw.Table(REAL, open_hands=True))
    page.send("go", node=2)
    assert [card["card"] for card in page.scene["seats"][1]["cards"]] == ["AC", "8D", *["back"] * 9]
    assert list(page.widget._activity.session.sight().face_up) == [0]
    page.press("Edit position")
    assert [seat["count"] for seat in page.scene["seats"]] == [9, 2, 2]


def test_a_person_sits_where_the_cards_are_known():
    page = Page(sw.Table("game: hund\nAnn: 3 cards\nBob: 8S 9C\nCy: 2 cards"))
    assert page.faces() == ["Bob"] and page.legal == ["8S"]


def test_who_holds_a_twin_is_not_told_at_the_end_of_a_record():
    page = Page(sw.Table(SAMPAN + "moves: flip=2C"))
    assert page.status.startswith("The record does not show who acts next.")
    page.press("Step")
    assert page.scene["said"].startswith("Imagined: ")


@pytest.mark.parametrize("source", ["cell", "page"])
def test_another_move_plays_on_against_an_imagined_deal(source):
    page = Page(sw.Table(REAL if source == "cell" else "hund", seed=1))
    if source == "page":
        page.open_text(REAL)
    assert "timer" not in page.scene and page.notes[0].startswith("The record ends here.")
    page.send("go", node=1)
    page.press("7H")
    page.wait()
    first = page.widget.game
    assert page.scene["subtitle"] == "imagined deal" and page.scene["said"].startswith("Imagined: ")
    page.press("Imagine another deal")
    assert page.widget.game.moves == ("8S", "7H") and page.widget.game.start != first.start
    page.wait()
    twin = Page(sw.Table(REAL if source == "cell" else "sampan"))
    twin.widget._runner.restore(kept(page))
    assert twin.widget.game == page.widget.game and twin.widget.position == page.widget.position
    page.press("Back to the real game")
    page.press("Step")
    assert page.widget.game.moves == ("8S", "9C") and page.scene["subtitle"] == "real game"
    page.press("Return to the last game")
    assert page.widget.game is first


def test_what_was_kept_of_a_real_game_does_not_open_as_a_game_of_known_cards():
    whole = sw.Table(sw.Game.parse(REAL).start)
    for one, other in ((whole, sw.Table(REAL)), (sw.Table(REAL), whole)):
        with pytest.raises(KeptError, match="other cards"):
            other._runner.restore(kept(Page(one)))


def test_the_text_boxes_are_out_of_sight_at_first():
    page = Page(sw.Table("hund", seed=1))
    boxes = [(each["label"], each.get("fold")) for each in page.controls if each.get("kind") == "text"]
    assert boxes == [("Comment on this move", "This move")]


def test_the_lesson_is_right_about_last_nights_hand():
    game = sw.Game.load(TUTORIALS / "hands" / "last-night.txt")
    assert game.position.outcome.winners == (2,)
    assert " ".join(game.moves[:24]) in " ".join((TUTORIALS / "06-what-if.ipynb").read_text("utf-8").split())
    so_far = sw.Game.parse(str(game).partition("25. ")[0])
    deals = {with_other_stand_ins(so_far, imagining).position for imagining in range(9)}
    assert len(deals) > 2 and all("JC" in deal.hands[2] for deal in deals)
    page = Page(sw.Table(game))
    page.send("go", node=24)
    page.press("JD")
    assert "only one deal fits" in page.notes[0] and "Imagine another deal" not in page.labels
    results = sw.analyse(game.nodes[24].position, hidden=True, seed=1, effort=0.2)
    assert (results["8C"].verdict, results["8C"].chance) == ("loss", 0) and 0.4 < results["JD"].chance < 0.7
    page.press("Back to the real game")
    page.press("Analyse")
    page.wait()
    rows = [note for note in page.scene["notes"] if "bar" in note]
    assert [(row["bar"]["label"], row["tone"], row["bar"].get("tag")) for row in rows] == [
        ("J♦", "plain", None),
        ("8♣", "plain", None),
    ]
    assert results["JD"].verdict == "loss" and any(note.startswith("Every move loses") for note in page.notes)


def test_the_saved_forms_of_a_real_game_open():
    text = (FIXTURES / "record-2.txt").read_text(encoding="utf-8")
    game = sw.Game.parse(text)
    assert str(game) == text
    assert game == pickle.loads((FIXTURES / "real-2.pickle").read_bytes())
    assert [step.move for step in game.real.line] == ["flip", "2C", "5C", "5C", "9D", "flip", "KS", "2H"]
    assert game.root.children[0].position.view(0).counts == (5, 4, 4)
    table = sw.Table("hund")
    table._runner.restore(json.loads((FIXTURES / "kept-real-1.json").read_text(encoding="utf-8")))
    assert table._scene["said"] == "Move 3: Bob matches with A♣."
    assert table.game.moves[:2] == ("8S", "7H") and table.game.real.imagining == 1


def test_a_typed_record_keeps_its_comments_when_it_is_continued():
    page = Page(sw.Table(REAL.replace(" AC ", " AC {The ace!} ")))
    page.press("Go on recording")
    page.press("Study this game")
    assert "{The ace!}" in str(page.widget.game)


def test_moves_that_wait_to_be_mended_outlast_a_look_at_the_game():
    page = Page(sw.Table(REAL))
    page.press("Go on recording")
    page.send("go", node=4)
    for label in ("Study this game", "Go on recording", "Redo", "Redo", "Redo", "Study this game"):
        page.press(label)
    assert page.widget.game.moves == sw.Game.parse(REAL).moves
