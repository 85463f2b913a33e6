"""The New game screen, at any table and as the start of Play."""

import json
import unicodedata

import pytest

import sampan_widget as sw
from sampan_widget.engine.rules import GAMES
from sampan_widget.words.table.new_game import NAMES
from tests.helpers.driver import Page
from tests.helpers.real_games import REAL
from tests.helpers.samples import HUND
from tests.helpers.strategies import own_games

SEATS = ("Ann", "Bob", "Cy")
KEEP = "Keep these cards"


def leftmost(view, rng):
    return view.legal_moves()[0]


def hund(**options):
    return Page(sw.Table("hund", **{"players": 3, "seed": 7, "practice": True} | options))


def kept(page):
    return json.loads(json.dumps(page.widget._activity.keep()))


def reloaded(page, cell=sw.Play):
    again = Page(cell())
    again.widget._runner.restore(kept(page))
    return again


def in_second_hand():
    page = hund()
    page.finish()
    page.press("Next hand")
    return page


def test_play_starts_at_the_screen_and_only_deal_leaves_it():
    for page in (Page(sw.Play()), reloaded(Page(sw.Play()))):
        page.press("Bob", "random")
        assert not {"Cancel", KEEP} & {*page.labels}
        page.send("close_new_game")
        assert (page.scene["title"], page.status) == ("New game", "Sampan for 3. You are Ann.")
        assert (page.faces(), "timer" in page.scene) == ([], False)
        page.press("Deal")
        assert (page.scene["title"], page.faces()) == ("Sampan", ["Ann"])
        page.press("More")
        assert page.find("Return to the last game")["disabled"]


def test_play_deals_other_cards_each_time():
    pages = [Page(sw.Play()) for _ in range(3)]
    for page in pages:
        page.press("Deal")
    assert len({page.widget.position for page in pages}) > 1


@pytest.mark.parametrize("game", GAMES)
def test_a_hand_of_each_game_is_played_from_play(game):
    page = Page(sw.Play())
    page.new_game({"Game": GAMES[game].name, "Pack": "practice", "Seed": "2"})
    assert page.widget.game.start == sw.deal(game, 3, seed=2, practice=True)
    page.finish()
    assert page.widget.position.outcome


@pytest.mark.parametrize("kind", ["random", "sensible", "strong"])
def test_each_seat_has_its_own_bot(kind):
    page = hund(bots="random")
    page.new_game({"Cy": kind})
    assert page.widget.bots in (["random", "random", kind], kind)
    assert page.chosen(*SEATS) == ["me", "random", kind]


def test_a_friend_shares_the_screen_and_no_hand_shows():
    page = Page(sw.Play())
    page.choose({"Cy": "friend"})
    assert page.status == "Sampan for 3. Ann and Cy share this screen."
    page.press("Deal")
    assert (page.widget.humans, page.faces()) == ([0, 2], [])


def test_with_bots_in_every_seat_there_is_a_button_to_watch_them():
    page = Page(sw.Play())
    page.choose({"Ann": "random", "Pack": "practice", "Seed": "1"})
    assert page.status == "Sampan for 3 bots. You will watch."
    page.press("Deal")
    page.press("Watch")
    page.wait()
    assert page.widget.position.outcome and not page.widget.humans


@pytest.mark.parametrize("was", ["random", "friend"])
def test_to_choose_another_seat_for_me_is_to_change_places(was):
    page = hund()
    page.choose({"Cy": was})
    page.press("Cy", "me")
    assert page.chosen(*SEATS) == [was, "sensible", "me"]
    page.press("Deal")
    assert page.widget.humans == ([2] if was == "random" else [0, 2])


def test_i_can_take_over_another_hand_of_the_same_deal():
    page = hund()
    page.wait()
    game = page.widget.game
    page.new_game({"Bob": "me"}, then=KEEP)
    assert (page.widget.game, page.faces()) == (game, ["Bob"])


@pytest.mark.parametrize(
    "change",
    [
        {"Game": "Gööck"},
        {"Players": "4"},
        {"Pack": "full"},
        {"Match": "3"},
        {"Seed": "1"},
        {"House rule": "False"},
    ],
    ids=str,
)
def test_the_cards_cannot_be_kept_for_another_game(change):
    page = hund()
    game = page.widget.game
    page.choose({"Bob": "random"} | change)
    page.send("keep_cards")
    assert KEEP not in page.labels and page.scene["title"] == "New game"
    assert page.widget.game is game and page.widget.bots == "sensible"


@pytest.mark.parametrize("dealt", [False, True])
def test_the_choices_are_remembered(dealt):
    choices = {"Players": "4", NAMES(): "Mia, Leo, Cy, Di", "Leo": "friend", "Cy": "strong", "Di": "random"}
    choices |= {"Pack": "practice", "Match": "5", "House rule": "False"}
    page = Page(sw.Play())
    page.choose({"Game": "Gööck"} | choices)
    if dealt:
        page.press("Deal")
    page = reloaded(page)
    assert page.chosen(*choices) == list(choices.values())
    page.new_game()
    assert (page.widget.position.variant, page.widget.humans) == (sw.Goock(eight_earns_lead=False), [0, 1])


def test_a_seed_serves_one_deal():
    page = hund()
    page.new_game({"Seed": "5"})
    assert (page.widget.game.deal.seed, page.chosen("Seed")) == (5, [""])


def test_nothing_changes_on_cancel():
    page = in_second_hand()
    before, scene = kept(page), page.widget._activity.draw()
    choices = {"Game": "Gööck", "Players": "5", "Bob": "friend", "Cy": "random", "Pack": "full"}
    page.new_game(choices | {"Match": "3", NAMES(): "Mia", "Seed": "x"}, then="Cancel")
    assert (kept(page), page.widget._activity.draw()) == (before, scene)
    assert page.chosen("Players", *SEATS, "Seed") == ["3", "me", "sensible", "sensible", ""]


def test_the_screen_covers_a_shared_hand():
    page = Page(sw.Table(HUND, humans=[0, 1]))
    page.press("I am Ann: show my cards")
    page.new_game(then="Cancel")
    assert page.faces() == []


def test_a_double_press_of_deal_deals_once():
    page = hund()
    page.choose()
    press = page.find("Deal")["intent"] | {"stamp": page.scene["stamp"]}
    page.widget._handle_custom_msg(press, [])
    game = page.widget.game
    page.widget._handle_custom_msg(press, [])
    page.deliver(press)
    assert page.widget.game is game and page.scene["title"] == "Hund"


@pytest.mark.parametrize("then", ["Deal", KEEP])
def test_the_tally_follows_new_names_and_new_people(then):
    page = in_second_hand()
    tally = page.notes[1]
    page.new_game({NAMES(): "Mia, Leo", "Cy": "me"}, then=then)
    assert page.notes[1] == tally.replace("Ann", "Mia").replace("Bob", "Leo")
    assert "hand 2" in page.scene["subtitle"] and page.faces() == ["Cy"]


@pytest.mark.parametrize("change", [{"Game": "Gööck"}, {"Players": "4"}, {"Match": "3"}], ids=str)
def test_another_match_starts_a_new_tally_and_the_old_one_can_be_returned_to(change):
    page = in_second_hand()
    tally = page.notes[1]
    page.new_game(change)
    assert page.widget._activity.session.match.results == ()
    page.press("Return to the last game")
    assert page.notes[1] == tally and "hand 2" in page.scene["subtitle"]


def test_a_cells_own_bot_is_offered_at_its_seat_even_after_a_person_has_sat_there():
    page = hund(bots=[None, leftmost, "random"])
    page.choose()
    offered = [seat for seat in SEATS if ["own", "Your own bot"] in page.find(seat)["options"]]
    page.press("Cy", "own")
    assert (offered, page.chosen(*SEATS)) == (["Bob"], ["me", "own", "random"])
    page.new_game({"Bob": "me"})
    page.new_game({"Ann": "me", "Bob": "own"})
    assert (page.widget.humans, page.widget.bots) == ([0], ["sensible", leftmost, "random"])


@pytest.mark.parametrize(("bots", "added"), [(leftmost, "own"), ([None, leftmost, None], "sensible")])
def test_a_seat_that_is_added_shows_the_bot_that_it_gets(bots, added):
    page = hund(bots=bots, humans=[2])
    page.choose({"Players": "4"})
    assert page.chosen("Di") == [added] and added in dict(page.find("Di")["options"])
    page.press("Deal")
    assert page.chosen("Di") == [added]


def test_a_cells_own_game_stays_on_offer_after_another_is_played():
    with own_games():

        class Ranks(sw.Hund):
            def matches(self, card, top):
                return card.rank == top.rank

        def cell():
            return sw.Table(Ranks(), players=3, seed=1)

        page = Page(cell())
        page.new_game({"Game": "Sampan"})
        page.choose({"Game": Ranks().name})
        page = reloaded(page, cell)
        page.press("Deal")
        assert type(page.widget.position.variant) is Ranks


def test_the_seats_of_an_edited_position_do_not_make_the_next_game_a_shared_one():
    page = hund()
    page.press("Edit position")
    page.press("Use this position")
    page.new_game({"Game": "Gööck"})
    assert page.faces() == ["Ann"]


@pytest.mark.parametrize("typed", ["forty", "7.5", "1,000", "1e3", "-", "9" * 101])
def test_a_bad_seed_holds_up_the_deal_until_it_is_mended(typed):
    page = Page(sw.Play())
    page.choose({"Seed": typed})
    assert "whole number" in page.status
    page = reloaded(page)
    page.press("Deal")
    assert "whole number" in page.status and page.find("Seed")["value"] == typed
    page.new_game({"Seed": ""})
    assert page.scene["title"] == "Sampan"


@pytest.mark.parametrize(
    ("typed", "seed"), [(" 42\xa0", 42), ("４２", 42), ("\u200e42", 42), ("042", 42), ("−3", -3), ("0", 0)]
)
def test_a_seed_is_read_as_people_type_it(typed, seed):
    page = hund()
    page.new_game({"Seed": typed})
    assert page.widget.game.deal.seed == seed


@pytest.mark.parametrize(
    "typed",
    [
        *("Zoë, Leo", "Zoë,Leo,", " Zoë ;\tLeo ", "Zoë and Leo", "Zoë & Leo", "Zoë und Leo"),
        *("Zoë，Leo", "Zoë、Leo", "\ufeffZoë,\xa0Leo\u200b", '"Zoë", "Leo"', "“Zoë”, “Leo”"),
        unicodedata.normalize("NFD", "Zoë, Leo"),
    ],
)
def test_names_are_read_as_people_type_them(typed):
    page = Page(sw.Play())
    page.new_game({NAMES(): typed})
    assert (page.widget.position.players, page.faces()) == (("Zoë", "Leo", "Cy"), ["Zoë"])


@pytest.mark.parametrize("typed", ["Mary Ann, O'Neil, 李", '"Lee, Jr.", <b>, 7', "Bob, Cy, Ann"])
def test_the_box_gives_back_names_that_it_reads_the_same(typed):
    page = hund()
    page.new_game({NAMES(): typed})
    names = page.widget.position.players
    assert page.chosen(NAMES()) == [typed] and page.faces() == [names[0]]
    assert sw.Game.parse(str(page.widget.game)).start.players == names


def test_too_many_names_hold_up_the_deal_until_there_are_seats_for_them():
    page = hund()
    page.new_game({NAMES(): "A, B, C, D"})
    assert "3 seats" in page.status and page.chosen(NAMES()) == ["A, B, C, D"]
    page.new_game({"Players": "4"})
    assert page.widget.position.players == ("A", "B", "C", "D")


def at_first_sight(menu):
    return [control["label"] for control in menu["controls"] if "fold" not in control]


@pytest.mark.parametrize(
    "cell",
    [sw.Play, sw.AnalysisBoard, lambda: sw.Table("goock", seed=1), lambda: sw.Table(REAL, open_hands=True)],
)
def test_no_menu_shows_more_than_about_seven_controls_at_first_sight(cell):
    page = Page(cell())
    for label in ("Deal", "More"):
        if label in page.labels:
            page.press(label)
    menus = page.scene["menus"]
    # The page adds Speed and two sound buttons, which bring this one to eight.
    assert menus[0]["label"] == "Game" and len(at_first_sight(menus[0])) <= 5
    page.choose()
    for menu in (*menus, *page.scene["menus"]):
        assert len(at_first_sight(menu)) <= 7, at_first_sight(menu)
