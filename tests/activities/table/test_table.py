"""The table, from Python and through the page's intents."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sampan_widget as sw
from sampan_widget.engine.errors import LearnerError
from tests.helpers.driver import Page
from tests.helpers.samples import GAMES, HUND, SAMPAN


def test_moves_from_python_and_from_the_page_meet_in_position():
    table = sw.Table(HUND)
    page, seen = Page(table), []
    table.observe(lambda change: seen.append(change["new"].pile[-1]), "position")
    table.play("KC")
    assert page.scene["pile"][-1] == "KC"
    page.press("7H")
    table.step()
    table.undo()
    table.redo()
    assert seen == ["KC", "7H", "8H", "7H", "8H"]
    assert table.position == table.game.position == sw.Position.parse(HUND).play("KC").play("7H").play("8H")


def test_moves_made_on_the_game_itself_reach_the_page():
    game = sw.Game(sw.Position.parse(HUND))
    table = sw.Table(game)
    game.play("KC")
    assert Page(table).scene["pile"][-1] == table.position.pile[-1] == "KC"
    game.undo()
    assert table.position == game.start


def test_setting_position_starts_a_game_and_keeps_the_last():
    table = sw.Table("hund", seed=1)
    before = table.game
    table.position = sw.Position.parse(SAMPAN)
    page = Page(table)
    assert page.scene["title"] == "Sampan"
    page.press("Return to the last game")
    assert table.game is before


def test_bots_wait_for_a_live_page():
    table = sw.Table("hund", players=3, seed=7)
    assert table.position == sw.deal("hund", 3, seed=7)
    Page(table).wait()
    assert table.position.to_act == 0
    assert len(table.game.moves) == 4


def test_text_states_what_the_viewer_sees_and_the_legal_moves():
    assert repr(sw.Table(HUND)).splitlines() == [
        "Hund",
        "Ann (you, to act): 7C KC 9D 7H",
        "Bob: 3 cards",
        "Cy (dealer): 3 cards",
        "Pile: 8S 9C",
        "The top card is 9♣. You have clubs, so you must play one.",
        "Legal moves: 7C KC",
    ]


def test_each_refusal_is_in_the_page_before_the_click():
    page, position = Page(sw.Table(HUND)), sw.Position.parse(HUND)
    for move in ["7H", "9D", "pickup", "KC"]:
        control = page.find(move)
        assert ("why" in control) == bool(position.why_not(move))
    assert (page.find("7H")["why"], page.find("7H")["explanation"]) == (
        "7♥ is not a club.",
        position.why_not("7H"),
    )


def test_hints_can_be_switched_off():
    page = Page(sw.Table(HUND))
    page.press("Legal moves")
    assert not any("legal" in control for control in page.controls)
    assert page.status == "You must play a club or pick up."


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_hand_has_a_clear_end(game):
    table = sw.Table(game, players=3, seed=2, practice=True)
    page = Page(table)
    page.finish()
    assert table.position.outcome
    assert ("lose" if game in ("voller-hund", "goock") else "win") in page.status


def test_sampan_waits_for_the_learner_to_look():
    table = sw.Table(SAMPAN, hints=False)
    page = Page(table)
    assert "timer" not in page.scene
    assert not any(seat["turn"] for seat in page.scene["seats"])
    assert "not the twin of 9♦" in page.find("9C")["why"]
    page.press("I don't have it")
    assert page.status == "Bob holds the twin of 9♦ and must play it."
    table.play("9D")
    table.play("3H")
    page.press("I don't have it")
    assert page.status.startswith("Look again")
    page.press("3H")
    assert table.position.leading


def test_back_goes_to_your_last_decision_and_the_bots_wait():
    table = sw.Table(HUND, seed=1)
    page = Page(table)
    page.press("KC")
    page.press("7H")
    page.wait()
    page.press("Back")
    assert table.game.moves == ("KC",)
    page.press("Step")
    assert table.game.moves == ("KC", "7H")
    assert "timer" not in page.scene
    page.press("Carry on")
    assert "timer" in page.scene


def test_a_player_who_is_out_can_skip_to_the_end():
    table = sw.Table("game: voller-hund\nAnn: 9H\nBob: 9D AD 7C\nCy: QD 7D\npile: 8S 9C\nturn: Ann", seed=1)
    page = Page(table)
    assert "Skip to the end" not in page.labels
    page.press("9H")
    page.press("Skip to the end")
    page.wait()
    assert table.position.outcome.winners[0] == 0


def test_circling_cards_are_noticed_and_the_bots_stop():
    def stubborn(view, rng):
        return view.legal_moves()[0]

    deals = (sw.deal("voller-hund", 3, seed=seed) for seed in range(50))
    endless = next(each for each in deals if sw.simulate(each, games=1, bots=stubborn).unfinished)
    table = sw.Table(endless, humans=[], bots=stubborn)
    page = Page(table)
    assert page.notes == []
    page.press("Watch")
    page.wait()
    assert len(table.game.moves) == 1000
    assert "unfinished" in page.status
    assert "Call the hand" in [note.get("control", {}).get("label") for note in page.scene["notes"]]


def test_a_faulty_bot_is_reported_and_the_game_is_kept():
    table = sw.Table(HUND, humans=[1], bots=lambda view, rng: 1 / 0)
    page = Page(table)
    page.wait()
    assert "ZeroDivisionError" in page.status
    assert table.position == sw.Position.parse(HUND)


def test_a_faulty_observer_shows_on_the_table():
    table = sw.Table(HUND)
    table.observe(lambda _: 1 / 0, "position")
    page = Page(table)
    page.press("KC")
    assert "ZeroDivisionError" in page.status
    assert table.game.moves == ("KC",)


def test_the_new_game_screen_deals_without_python():
    table = sw.Table("sampan", players=8)
    page = Page(table)
    page.new_game({"Game": "Gööck"})
    assert len(table.position.players) == 6
    page.new_game({"Players": "3", "Pack": "practice", "House rule": "False", "Seed": " 42 "})
    assert table.position == sw.deal("goock", 3, seed=42, practice=True, rules={"eight_earns_lead": False})
    assert "seed 42" in page.scene["subtitle"]
    page.press("New deal")
    page.press("Return to the last game")
    assert "seed 42" in page.scene["subtitle"]


def test_a_stale_or_doubled_click_plays_nothing():
    table = sw.Table(HUND)
    page = Page(table)
    stamp = page.scene["stamp"]
    for move in ["KC", "7C", "KC"]:
        page.send("move", move=move, stamp=stamp)
    assert table.game.moves == ("KC",)


def test_the_page_cannot_move_for_a_bot_or_probe_its_hand():
    table = sw.Table(HUND, humans=[1])
    page = Page(table)
    status = page.status
    for move in ["KC", "7H", "AS", "pickup"]:
        page.send("move", move=move)
        assert page.status == status
    assert table.game.moves == ()


@pytest.mark.parametrize("hints", [True, False])
@pytest.mark.parametrize(
    ("one", "other"),
    [
        (HUND, HUND.replace("10C", "KS").replace("QD", "10C")),
        (HUND.replace("n: Ann", "n: Bob"), HUND.replace("n: Ann", "n: Bob").replace("10C", "KS")),
        (SAMPAN.replace("9D 3H", "6D 3H"), SAMPAN.replace("9D 3H", "6D 3H").replace("4H", "9D")),
    ],
)
def test_positions_that_look_the_same_give_the_same_messages_text_and_picture(one, other, hints):
    def everything(text):
        table = sw.Table(text, hints=hints, seed=1)
        page = Page(table)
        page.press("Analyse")
        for _ in range(3):
            page.send("think")
        page.send("lines")
        shown = table._repr_mimebundle_()[0]
        for message in (*page.scenes, *page.replies):
            message |= {"answered": "", "to": ""}
        return page.scenes, page.replies, table.get_state()["_kit"], shown["text/plain"], shown["text/html"]

    assert sw.Position.parse(one) != sw.Position.parse(other)
    assert everything(one) == everything(other)


@pytest.mark.parametrize("game", GAMES)
def test_no_scene_names_a_card_that_was_never_seen(game):
    table = sw.Table(game, seed=5)
    page = Page(table)
    seen = set()
    for _ in range(25):
        seen |= {*table.position.hands[0], *table.position.pile}
        sent = json.dumps(page.scene, ensure_ascii=False)
        for card in set(table.position.variant.full_pack) - seen - {"8S"}:
            assert card not in sent
            assert card.rank + dict(zip("CDSH", "♣♦♠♥", strict=True))[card.suit] not in sent
        table.step()


def test_a_message_does_not_grow_with_the_game():
    table = sw.Table("voller-hund", seed=3, bots="random")
    rng, sizes = Random(0), []
    while len(sizes) < 600:
        table.play(rng.choice(table.position.legal_moves()))
        sizes.append(len(json.dumps(table._scene)))
    assert max(sizes[500:]) < 1.5 * max(sizes[:100])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"start": "hunt"}, "hund"),
        ({"start": 7}, "name of a game"),
        ({"start": "hund", "humans": ["Zed"]}, "Zed"),
        ({"start": "hund", "humans": 0}, "as a list"),
        ({"start": "hund", "humans": [4]}, "0 to 3"),
        ({"start": "hund", "bots": "clever"}, "sensible"),
        ({"start": "hund", "pack": "swiss"}, "german"),
        ({"start": "sampan", "pack": "german"}, "French"),
        ({"start": HUND, "practice": True}, "fresh deal"),
        ({"start": HUND + "\nmoves: KC", "rules": {"match_earns_lead": False}}, "its own house rules"),
    ],
)
def test_bad_arguments_name_the_cause(arguments, cause):
    with pytest.raises(LearnerError, match=cause):
        sw.Table(**arguments)


def test_house_rules_apply_to_a_given_position():
    table = sw.Table(HUND, rules={"match_earns_lead": False})
    table.play("KC")
    assert table.position.to_act == 1


JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 9) | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=4), inner, max_size=2),
    max_leaves=3,
)


@settings(max_examples=60)
@given(
    st.lists(JSON | st.fixed_dictionaries({"type": st.just("move"), "move": JSON, "stamp": JSON}), max_size=8)
)
def test_a_malformed_message_plays_nothing(messages):
    table = sw.Table(HUND)
    for message in messages:
        table._handle_custom_msg(message, [])
    assert table.game.moves == ()
    assert "went wrong" not in table._scene["status"]


@pytest.mark.usefixtures("quick_thinking")
@settings(max_examples=40)
@given(st.sampled_from(GAMES), st.randoms(use_true_random=True), st.lists(JSON, min_size=1, max_size=5))
def test_no_run_of_clicks_or_mangled_clicks_breaks_the_table(game, rng, junk):
    table = sw.Table(game, players=3, seed=rng.randrange(99), practice=True, bots="random")
    page = Page(table)
    for _ in range(50):
        intent = page.random_intent(rng, [HUND])
        if rng.random() < 0.25:
            intent[rng.choice(sorted(intent))] = rng.choice(junk)
        page.send(intent.pop("type"), **intent)
        if page.scene.get("timer", {}).get("intent") == {"type": "tick"}:
            page.send("tick")
        assert "went wrong" not in page.status
        assert table.position == table.game.position


def test_a_choice_in_a_menu_survives_a_move_made_on_its_way():
    table = sw.Table("hund", seed=7)
    page = Page(table)
    late = page.find("New game")["intent"] | {"stamp": page.scene["stamp"]}
    table.step()
    page.deliver(late)
    assert page.scene["title"] == "New game"


@pytest.mark.parametrize("move", ["pickup", "7H", "AD"])
def test_a_refusal_in_a_cell_names_no_face_down_card(move):
    table = sw.Table(HUND.replace("n: Ann", "n: Bob"))
    with pytest.raises(
        sw.IllegalMove, match=r"not a legal move now\. Bob must play a club or pick up\. Use step"
    ):
        table.play(move)


def test_position_can_be_set_from_text():
    table = sw.Table("sampan")
    table.position = HUND
    assert table.game.start == table.position == sw.Position.parse(HUND)
    with pytest.raises(sw.NotationError):
        table.position = 7


def test_returning_to_the_last_game_loses_neither_it_nor_its_people():
    table = sw.Table("hund", seed=7)
    page, first = Page(table), table.game
    page.press("New deal")
    page.new_game({"Bob": "friend", "Cy": "friend"})
    second = table.game
    for game in (first, second, first):
        page.press("Return to the last game")
        assert table.game is game
    page.press("New deal")
    assert table.humans == [0]


def test_two_tables_on_one_game_follow_a_click_in_the_log():
    one = sw.Table(HUND)
    other = sw.Table(one.game)
    one.play("KC")
    Page(one).send("go", node=0)
    assert other.position == one.game.start


@pytest.mark.parametrize("bot", [lambda view, rng: view.hand[-1], lambda view, rng: {}[view.hand[-1]]])
def test_a_faulty_bot_names_its_cards_only_once_they_are_face_up(bot):
    table = sw.Table(
        "game: hund\nAnn: 7C AH\nBob: KC 9D\nCy: QD\npile: 8S 9C\nturn: Ann", humans=[1], bots=bot
    )
    page = Page(table)
    page.wait()
    assert "playing for Ann" in page.status
    assert "AH" not in json.dumps(page.scene)
    page.press("Show all hands")
    page.press("Step")
    assert "AH" in page.status


def test_a_simple_table_has_a_beginners_controls_and_one_button_for_the_rest():
    page = Page(sw.Table(HUND, simple=True))
    assert page.labels == ["Pick up", "Back", "Hint", "New deal", "Rules", "More"]
    page.press("More")
    assert set(page.labels) == {*Page(sw.Table(HUND)).labels, "Fewer buttons"}
    page.press("Fewer buttons")
    assert "menus" not in page.scene


@pytest.mark.parametrize("game", GAMES)
def test_the_rule_card_lies_over_the_table_and_the_bots_wait(game):
    page = Page(sw.Table(game, humans=[]))
    page.press("Watch")
    page.press("Rules")
    titles = [line["title"] for line in page.scene["rule_card"]["lines"]]
    assert {"The aim", "Then lead", "A slip", "A missed twin" if game == "sampan" else "Calling a hand"} <= {
        *titles
    }
    assert "timer" not in page.scene
    page.deliver(page.scene["rule_card"]["close"]["intent"])
    assert "timer" in page.scene


@pytest.mark.parametrize("called", [False, True])
def test_looking_back_over_a_finished_hand_leaves_it_on_the_tally(called):
    page = Page(sw.Table("hund", players=3, seed=7, practice=True))
    page.new_game({"Match": "5", "Seed": "7"})
    page.wait()
    if called:
        while len(set(sorted(map(len, page.widget.position.hands))[:2])) == 1:  # a tie has no result
            page.press("Step")
        page.press("Call the hand")
    else:
        page.finish()
    tally = page.notes[1]
    assert "1" in tally
    page.send("go", node=0) if called else page.press("Back")
    page.widget._runner.restore(json.loads(json.dumps(page.widget._activity.keep())))
    assert "banner" not in page.scene and page.notes[1] == tally
    for _ in range(2):  # the second hand is not finished, and does not count
        page.press("New deal")
        assert page.notes[1] == tally and "hand 2" in page.scene["subtitle"]
