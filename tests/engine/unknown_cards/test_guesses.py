"""A record that does not say who played: a reading that fits is found, and no result comes from a guess."""

import json
import pickle
import re
from collections import Counter
from random import Random

import pytest

import sampan_widget as sw
from tests.helpers.driver import Page
from tests.helpers.real_games import played
from tests.helpers.samples import FIXTURES

SAVED = "record: sampan_widget 2\n"
QUESTION = "Did anyone go out here?"
LAST_TWIN = "game: sampan\nAnn: 5C 9D\nBob: ?\nCy: ?\nstock: 3 cards\nmoves: flip=2C 2C"


def honest_hand(seed, keep=0.0, **options):
    """A finished hand and Ann's record of it, which names this share of the twins' players."""
    rng = Random(seed)
    whole, text = played("sampan", rng, 500, **options)
    return whole, re.sub(r"(?<!flip)=[A-Z][a-z]+", lambda told: told[0] * (rng.random() < keep), text)


def what_is_said(whole, text):
    try:
        game = sw.Game.parse(text)
    except sw.NotationError as error:
        assert "Who won depends on who played each twin" in str(error)
        game, said = sw.Game.parse(SAVED + text), "refused"
    else:
        said = "right" if game.position.outcome else "asked"
    assert game.moves == whole.moves
    scene = sw.Table(game, seed=1)._scene
    if said == "right":
        assert game.position.outcome == whole.position.outcome and "banner" in scene
    else:
        assert scene["status"].startswith(QUESTION) and not re.search("wins|winner", json.dumps(scene))
    return said


@pytest.mark.parametrize(
    ("hands", "options"),
    [
        (60, {"players": 3}),
        (10, {"players": 4, "keep": 0.5}),
        (10, {"players": 3, "keep": 0.9}),
        (6, {"players": 8}),
        (20, {"players": 4, "practice": True, "rules": {"empty_stock": "fewest"}}),
    ],
    ids=str,
)
def test_an_honest_hand_gets_its_true_result_or_a_question(hands, options):
    said = Counter(what_is_said(*honest_hand(seed, **options)) for seed in range(hands))
    assert said["right"] and said["asked"] + said["refused"]


def test_the_refusal_asks_for_the_one_name_that_settles_it():
    with pytest.raises(sw.NotationError, match=r"line 6: .* Say who played move 2, as in 2C=Bob"):
        sw.Game.parse(LAST_TWIN)
    three_each = LAST_TWIN.replace("?", "3 cards") + " 3C 3C 4C"
    assert sw.Game.parse(three_each).position.outcome is None
    with pytest.raises(sw.NotationError, match="who played move 6"):
        sw.Game.parse(three_each + " 4C")
    for name in ("Bob", "Cy"):
        assert sw.Table(f"{three_each} 4C={name}")._scene["banner"] == f"{name} wins!"


def test_a_reading_is_found_when_the_longest_hand_is_the_wrong_guess():
    text = "game: sampan\nAnn: 5C 9D\nBob: 5 cards\nCy: 4 cards\nstock: 3 cards\n"
    game = sw.Game.parse(text + "moves: flip=2C 2C 3D 3D=Bob 4D 4D=Bob 5C 5C")
    assert game.position.view(0).counts == (1, 1, 2)
    assert sw.Game.parse(str(game)) == game == pickle.loads(pickle.dumps(game))


def test_nobody_is_named_for_a_guessed_move_or_for_the_lead_that_follows_from_it():
    text = "game: sampan\nAnn: 5C 9D\nBob: 5 cards\nCy: 5 cards\nstock: 2 cards\n"
    page = Page(sw.Table(text + "moves: flip=2C 2C 3D flip=4D 5C 5C"))
    page.send("lines")
    named = [bool(re.search("Bob|Cy", line["text"])) for line in page.replies[-1]["lines"]]
    assert named == [True, False, False, True, False, False]  # Cy deals, and so turns the cards up
    assert [seat["note"] for seat in page.scene["seats"]] == ["", "count guessed", "count guessed"]


def test_a_guess_at_the_opener_gives_no_winner():
    text = "game: hund\nAnn: 2 cards\nBob: 2 cards\nCy: 2 cards\nmoves: 8S 9C"
    with pytest.raises(sw.NotationError, match="depends on who opened"):
        sw.Game.parse(text)
    assert sw.Table(SAVED + text)._scene["status"].startswith(QUESTION)


def test_what_a_release_saved_opens_whole_and_names_no_winner():
    text = (FIXTURES / "record-2-unnamed-twins.txt").read_text(encoding="utf-8")
    game = sw.Game.parse(text)
    assert str(game) == text and pickle.loads(pickle.dumps(game)) == game
    walk = Page(sw.Walkthrough(game))
    for _ in game.moves:
        walk.send("step")
    for page in (walk, Page(sw.Table(game))):
        assert page.status.startswith(QUESTION) and not re.search("wins|winner", json.dumps(page.scene))
