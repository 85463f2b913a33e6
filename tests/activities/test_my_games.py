"""Which hands are listed, their reviews, and the mistakes that are asked again."""

import json

import pytest

import sampan_widget as sw
from tests.helpers.driver import Page
from tests.helpers.samples import FIXTURES

GAMES = json.loads((FIXTURES / "games-1.json").read_text(encoding="utf-8"))
LAST_NIGHT = GAMES[0]["record"]


def listing(games):
    page = Page(sw.MyGames())
    page.send("list_games", value=json.dumps(games))
    return page


def test_a_list_of_version_1_opens_whole():
    page = listing(GAMES)
    assert page.notes[:-1] == [
        "Hund · Cy wins!\n2030-01-03 · 28 moves · 1 mistake",
        "Voller Hund · Called: You lose\n2030-01-02 · 12 moves · not reviewed",
    ]
    assert page.status == "1 mistake to put right."


@pytest.mark.parametrize(
    "change",
    [{"game": 2}, {"record": "game: chess"}, {"people": [7]}, {"people": []}, {"date": "<b>"}, {"id": 4}]
    + [{"mistakes": [text]} for text in ("25", "25 AS", "99 JD", "3 7D", "x")],
)
def test_a_game_that_cannot_be_read_is_counted_and_the_rest_are_listed(change):
    page = listing([GAMES[0] | change, None, GAMES[1]])
    assert page.notes[0].startswith("2 games cannot be read")
    assert page.labels.count("Review") == 1


@pytest.mark.usefixtures("quick_thinking")
@pytest.mark.parametrize("game", GAMES)
def test_each_game_opens_with_its_review_and_stays_the_same_entry(game):
    page = listing([game])
    page.press("Review")
    page.wait()
    assert page.notes[0] == "Review"
    assert "Next hand" not in page.labels
    played = page.scene["played"]
    assert (played["id"], played["called"]) == (game["id"], game["called"])
    assert "mistakes" in played
    page.press("My games")
    assert "Review" in page.labels


def test_a_review_finds_the_mistake_by_what_the_player_could_see():
    page = Page(sw.Table("hund"))
    page.send("open_game")
    page.send("paste", value=LAST_NIGHT)
    assert "mistakes" not in page.scene["played"]
    page.press("Review the hand")
    page.wait()
    assert "25 JD" in page.scene["played"]["mistakes"]


@pytest.mark.usefixtures("quick_thinking")
def test_a_called_hand_is_listed_and_reviewed_until_it_goes_on():
    page = Page(sw.Table("voller-hund", players=3, seed=3, practice=True))
    for _ in range(12):
        page.widget.step()
    assert "played" not in page.scene
    page.press("Call the hand")
    assert page.scene["played"]["called"]
    page.press("Review the hand")
    page.wait()
    (graph,) = (note["graph"] for note in page.scene["notes"] if "graph" in note)
    assert graph["points"][-1]["text"].endswith("the hand was called")
    page.send("look", number=graph["points"][0]["number"])
    page.send("look", number=13)
    page.press("Play on")
    page.widget.step()
    assert "Review" not in page.notes


@pytest.mark.parametrize(
    "table",
    [
        lambda: sw.Table("hund", players=3, seed=7, practice=True, humans=[]),
        lambda: sw.Table(sw.deal("hund", 3, seed=7, practice=True)),
        lambda: sw.Table(type("Mine", (sw.Hund,), {})(), players=3, seed=7, practice=True),
    ],
)
def test_bots_alone_a_cells_cards_and_a_game_of_ones_own_are_not_listed(table):
    page = Page(table())
    while not page.widget.position.outcome:
        page.widget.step()
    assert "played" not in page.scene


def test_a_mistake_comes_again_until_it_is_put_right_at_the_first_try():
    page = listing(GAMES)
    page.press("My mistakes")
    assert page.scene["question"].endswith("You played 8♣ here. Find a better move.")
    assert page.faces() == ["Ann"]
    assert page.scene["seats"][1]["known"]["text"] == "No clubs"
    page.press("8C")
    assert page.status == "That is the move that you played."
    assert page.find("8C")["badge"]["spoken"] == "allowed, but not the best"
    page.press("JD")
    assert page.scene["played"]["put_right"] == []
    page.press("Next mistake")
    page.press("JD")
    played = page.scene["played"]
    assert played["put_right"] == [25]
    page.press("All my games")
    for each in (page, listing([GAMES[0] | played])):
        assert each.status.startswith("Every mistake is put right")
        assert each.find("My mistakes")["disabled"]


@pytest.mark.usefixtures("quick_thinking")
def test_on_a_shared_screen_a_review_ends_when_the_hand_goes_on():
    page = Page(sw.Table("hund", players=3, seed=3, humans=[0, 1, 2]))
    for _ in range(6):
        page.widget.step()
    page.press("Call the hand")
    for _ in range(3):
        page.deliver(page.scene["actions"][0]["intent"])
    page.press("Review the hand")
    page.press("Show Ann’s hand")
    page.wait()
    assert "mistakes" not in page.scene["played"]  # Ann's alone would take the place of everybody's
    page.press("Play on")
    page.send("look", number=7)
    assert "With all hands open" not in page.labels
    assert "Play on" not in page.labels


@pytest.mark.usefixtures("quick_thinking")
def test_an_imagined_ending_is_not_listed():
    page = Page(sw.AnalysisBoard())
    page.open_text(
        "game: hund\nAnn: JC AC JD\nBob: 3 cards\nCy: 3 cards\npile: 8S\nturn: Ann leads\nmoves: JC"
    )
    while not page.widget.position.outcome:
        page.widget.step()
    page.press("Review the hand")
    page.send("look", number=1)
    assert "played" not in page.scene


@pytest.mark.usefixtures("quick_thinking")
def test_a_deal_that_is_opened_on_the_analysis_board_is_not_listed():
    played = Page(sw.Table("hund", players=3, seed=7, practice=True))
    played.finish()
    page = Page(sw.AnalysisBoard())
    page.open_text(played.scene["played"]["record"])
    assert page.widget.position.outcome
    assert "played" not in page.scene


@pytest.mark.usefixtures("quick_thinking")
def test_a_review_offers_to_begin_no_other_game_since_nothing_would_keep_it():
    page = listing(GAMES)
    page.press("Review")
    page.press("More")
    assert "Save or send" in page.labels
    assert not {"New deal", "New game", "Next hand", "Open", "Record a real game"} & {*page.labels}
