"""Packs, deals, and what `deal` accepts and refuses."""

import pickle
import subprocess
import sys
from collections import Counter

import pytest

import sampan_widget as sw
from sampan_widget.engine.errors import SetupError
from sampan_widget.engine.rules import GAMES, Outcome, Rule
from tests.helpers.strategies import own_games

FAMILY = ["voller-hund", "goock", "hund"]


def every_card(position):
    return Counter(sum(position.hands, position.pile + position.stock))


def pack(ranks, suits, copies=1):
    return Counter({rank + suit: copies for rank in ranks.split() for suit in suits})


@pytest.mark.parametrize(("players", "each"), {2: 15, 3: 15, 4: 13, 5: 11, 6: 9, 7: 7, 8: 7}.items())
def test_sampan_deals_thirty_pairs_and_turns_one_card_up(players, each):
    position = sw.deal("sampan", players, seed=1)
    assert every_card(position) == pack("J Q K", "S", 2) + pack("A 2 3 4 5 6 7 8 9", "CHD", 2)
    assert [len(hand) for hand in position.hands] == [each] * players
    assert len(position.pile) == 1


@pytest.mark.parametrize("game", FAMILY)
@pytest.mark.parametrize("counts", [[11, 11, 10], [8, 8, 8, 8], [7, 7, 6, 6, 6], [6, 6, 5, 5, 5, 5]], ids=len)
def test_the_others_deal_all_32_cards_from_the_dealers_left(game, counts):
    for dealer in range(len(counts)):
        position = sw.deal(game, len(counts), seed=1, dealer=dealer)
        assert every_card(position) == pack("7 8 9 10 J Q K A", "CDSH")
        assert [len(hand) for hand in position.hands[dealer + 1 :] + position.hands[: dealer + 1]] == counts
        assert position.rule is Rule.OPEN_WITH_HUND
        assert "8S" in position.hands[position.to_act]


@pytest.mark.parametrize("game", GAMES)
def test_the_practice_pack_is_small_and_gives_everyone_cards(game):
    small = pack("A 2 3", "CDH", 2) + pack("K", "S", 2) if game == "sampan" else pack("7 8 9 10", "CDSH")
    for players in GAMES[game].player_counts:
        position = sw.deal(game, players, seed=1, practice=True)
        assert every_card(position) == small
        assert min(map(len, position.hands)) >= 2


def test_the_hund_goes_to_every_seat_about_equally_often():
    openers = Counter(sw.deal("hund", 4, seed=seed).to_act for seed in range(1000))
    assert all(200 < openers[seat] < 300 for seat in range(4))


def test_without_a_seed_each_deal_is_new():
    assert sw.deal("sampan") != sw.deal("sampan")


def test_names_and_house_rules_do_not_change_the_cards():
    named = sw.deal("hund", ["X", " Y  Z", "Zoe\u0308"], seed=7, rules={"match_earns_lead": False})
    assert named.hands == sw.deal("hund", 3, seed=7).hands
    assert (named.players, named.dealer) == (("X", "Y Z", "Zoë"), 2)
    assert sw.deal("hund", 3, dealer="bob").dealer == 1


@pytest.mark.parametrize(
    ("game", "name", "spellings"),
    [
        (sw.Goock, "Gööck", ["goock", "Gööck", "GOEOECK", "Go\u0308o\u0308ck"]),
        (sw.VollerHund, "Voller Hund", ["voller-hund", "Voller Hund", "voller_hund", "VollerHund"]),
        (sw.Hund, "Hund", ["hund", " HUND "]),
        (sw.Sampan, "Sampan", ["sampan", "Sampan"]),
    ],
)
def test_a_game_in_any_spelling(game, name, spellings):
    assert (game.id, game.name) == (spellings[0], name)
    for spelling in (*spellings, game, game()):
        assert sw.deal(spelling).variant == game()


@pytest.mark.parametrize(("value", "meant"), [(False, False), ("false", False), ("No", False), ("yes", True)])
def test_a_house_rule_in_any_spelling(value, meant):
    for game in ("hund", "Hund", sw.Hund, sw.Hund(), sw.Hund(match_earns_lead=not meant)):
        assert sw.deal(game, rules={"Match earns lead": value}).variant.rules["match_earns_lead"] is meant
    assert sw.deal("hund").variant.rules == {"match": "suit", "pick_up": 1, "match_earns_lead": True}


def test_house_rules_cannot_be_changed_under_a_position():
    games = [sw.Hund, sw.Hund(), sw.deal("hund", rules={}).variant, pickle.loads(pickle.dumps(sw.Hund()))]
    for game in games:
        with pytest.raises(TypeError, match="House rules cannot change during a hand"):
            game.rules["match_earns_lead"] = False
        assert game.rules["match_earns_lead"] is True


def test_an_outcome_cannot_be_changed():
    outcome = Outcome((0,), None, Rule.FIRST_OUT)
    with pytest.raises(AttributeError):
        outcome.loser = 1


def test_a_game_is_equal_by_its_kind_and_its_house_rules():
    games = [sw.Hund(), sw.Hund(match_earns_lead=False), sw.Goock(), sw.VollerHund(), sw.Sampan()]
    assert [games.count(game) for game in games] == [1] * 5
    assert hash(games[1]) == hash(sw.Hund(match_earns_lead="no"))
    assert list(map(repr, games[:2])) == ["Hund()", "Hund(match_earns_lead=False)"]
    assert sw.Hund() != "hund"


@pytest.mark.parametrize(
    ("game", "options", "part", "message"),
    [
        ("hunt", {}, "game", "There is no game called “hunt”. Choose sampan, voller-hund, goock or hund."),
        (None, {}, "game", "There is no game called “None”."),
        (int, {}, "game", "There is no game called"),
        ("", {}, "game", "There is no game called “”."),
        ("hund", {"players": 2}, None, "Hund needs 3 to 6 players, not 2."),
        ("goock", {"players": 7}, None, "Gööck needs 3 to 6 players, not 7."),
        ("sampan", {"players": ["Ann"]}, None, "Sampan needs 2 to 8 players, not 1."),
        ("sampan", {"players": 9}, None, "Sampan needs 2 to 8 players, not 9."),
        ("sampan", {"players": 10**5000}, None, "Sampan needs 2 to 8 players, not a huge number."),
        ("hund", {"players": "Ann"}, "players", "The players cannot be “Ann”. Give a number, or a list"),
        ("hund", {"players": 3.5}, "players", "The players cannot be “3.5”."),
        ("hund", {"players": True}, "players", "The players cannot be “True”."),
        ("hund", {"players": [1, 2, 3]}, "players", "The players cannot be “[1, 2, 3]”."),
        ("hund", {"players": {"Ann", "Bob", "Cy"}}, "players", "The players cannot be"),
        ("hund", {"players": ["Ann", " ", "Cy"]}, 1, "A player has no name."),
        ("hund", {"players": ["Ann", "Bob", "ANN"]}, 2, "Two players are called “ANN”."),
        ("hund", {"players": ["x" * 101, "Bob", "Cy"]}, 0, f"The name “{'x' * 40}…” is too long."),
        ("hund", {"seed": "seven"}, "seed", "A seed must be a whole number"),
        ("hund", {"seed": 7.5}, "seed", "A seed must be a whole number"),
        ("hund", {"seed": 10**100}, "seed", "A seed must be a whole number"),
        ("hund", {"dealer": 4}, None, "There is no seat 4. The seats are numbered 0 to 3."),
        ("hund", {"dealer": -1}, None, "There is no seat -1."),
        ("hund", {"dealer": "Zed"}, None, "No player is called “Zed”. Choose Ann, Bob, Cy or Di."),
        ("hund", {"rules": "fewest"}, "rules", "Give house rules like this"),
        ("hund", {"rules": {"jokers": 2}}, "rules", "Hund has no house rule called “jokers”. It has match,"),
        ("voller-hund", {"rules": {1: 2}}, "rules", "Voller Hund has no house rule called “1”."),
        ("sampan", {"rules": {"empty_stock": []}}, "rules", "The house rule empty_stock cannot be “[]”."),
    ],
)
def test_a_bad_argument_gets_a_short_error(game, options, part, message):
    with own_games(), pytest.raises(SetupError) as caught:
        sw.deal(game, **options)
    assert str(caught.value).startswith(message)
    assert caught.value.part == part
    assert caught.value._render_traceback_() == [f"SetupError: {caught.value}"]


class TestAlone:
    def test_using_the_engine_loads_only_the_standard_library(self):
        script = """
import sys
before = set(sys.modules)
import sampan_widget as sw
game = sw.Game(sw.Position.parse(str(sw.deal("hund"))))
game.play("8S")
assert sw.Game.parse(str(game)).position.why_not("pass")
print(*{name.partition(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)
"""
        run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
        assert run.stdout.split() == ["sampan_widget"]
