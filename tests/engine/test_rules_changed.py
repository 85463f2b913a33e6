"""A user's game, made by changing a rule of ours: it plays, round-trips, and explains itself truthfully."""

import pickle

import pytest

import sampan_widget as sw
from sampan_widget.engine.cards import MOVES, cards_of
from sampan_widget.engine.errors import SetupError
from sampan_widget.engine.rules import Outcome, Rule
from sampan_widget.words.rules.narration import narrate
from sampan_widget.words.rules.prompts import prompt
from tests.helpers.strategies import at, own_games, random_line
from tools.soak import might_hide

CHANGES = {
    "rank or suit": {"matches": lambda self, card, top: card.rank == top.rank or card.suit == top.suit},
    "rank": {"matches": lambda self, card, top: card.rank == top.rank},
    "suit": {"matches": lambda self, card, top: card.suit == top.suit},
    "higher": {"matches": lambda self, card, top: card.order % 13 > top.order % 13},
    "take two": {"cards_to_pick_up": lambda self, pile: 2},
    "take none": {"cards_to_pick_up": lambda self, pile: 0},
    "never lead": {"earns_lead": lambda self, rule: False},
    "lead twice": {"earns_lead": lambda self, rule: rule is Rule.LEAD_ON_BARE_HUND},
}
CHANGED = [
    (base, change)
    for base in (sw.Sampan, sw.VollerHund, sw.Goock, sw.Hund)
    for change, methods in CHANGES.items()
    if all(hasattr(base, name) for name in methods)
]


@pytest.fixture(autouse=True)
def _forget_games():
    with own_games():
        yield


def mine(base, change=None, **more):
    return type("Mine", (base,), CHANGES.get(change, {}) | more)


def said(position, move):
    return narrate(position, MOVES[move], position.play(move))


def now(position):
    return prompt(position.view(position.to_act))


def test_a_game_is_named_after_its_class_unless_it_says_otherwise():
    class TakeTwo_B2B(sw.Hund): ...

    class Named(sw.Hund):
        name = "Großer Hund!"

    class Keyed(sw.Hund):
        id = "k9"

    class _(sw.Hund): ...

    assert (TakeTwo_B2B.name, TakeTwo_B2B.id) == ("Take Two B2 B", "take-two-b2-b")
    assert (Named.id, Keyed.id, Keyed.name, _.id) == ("großer-hund", "k9", "Keyed", "game")
    assert [type(sw.deal(name).variant) for name in ("take two b2b", "K9", "keyed")] == [
        TakeTwo_B2B,
        Keyed,
        Keyed,
    ]
    with pytest.raises(SetupError, match="goock, hund, take-two"):
        sw.deal("take three")


def test_a_game_with_one_of_our_names_is_not_read_back_as_ours():
    class Hund(sw.Hund): ...

    assert str(sw.deal(Hund)).startswith("game: my-hund\n")
    assert type(sw.Position.parse(str(sw.deal(Hund))).variant) is Hund
    assert sw.deal("Hund").variant == sw.Hund() != Hund()


def test_games_with_nearly_the_same_name_stay_apart():
    first, second = mine(sw.Hund, id="my-game"), mine(sw.Hund, id="mygame")
    assert [type(sw.deal(name).variant) for name in ("my-game", "mygame")] == [first, second]


def test_new_house_rules_join_those_of_the_game_and_round_trip():
    game = mine(sw.Hund, house_rules={"Share": (1, 0.5), "jokers": ("no", "yes")})
    position = sw.deal(game(Share=0.5, jokers="yes"), seed=1)
    assert position.variant.rules == sw.Hund().rules | {"Share": 0.5, "jokers": "yes"}
    assert sw.Position.parse(str(position)) == position
    assert repr(position.variant) == "Mine(Share=0.5, jokers='yes')"


def test_a_game_can_change_which_house_rule_is_usual():
    assert mine(sw.Hund, house_rules={"match_earns_lead": (False, True)})().rules["match_earns_lead"] is False


def test_a_game_with_settings_of_its_own_plays_and_keeps_them():
    class Takes(sw.Hund):
        def __init__(self, count):
            self.count = count

    assert Takes(2).with_rules({}) == Takes(2) != Takes(3)
    with pytest.raises(SetupError) as caught:
        sw.deal(Takes)
    assert caught.value.part == "game"
    assert random_line(sw.deal(Takes(2), seed=1), 500)[-1].outcome
    assert [sw.deal(Takes(count), rules={"match_earns_lead": False}).variant.count for count in (2, 3)] == [
        2,
        3,
    ]
    with pytest.raises(sw.NotationError, match="On line 1: Takes cannot be made from its name alone"):
        sw.Position.parse(str(sw.deal(Takes(2))))


def test_a_game_that_has_been_played_is_still_equal_to_a_new_one():
    position = at("hund / Ann: KD / Bob: 7H / Cy: QD / pile: 8S 9C / turn: Ann", "pickup")
    assert position.view(0).lacks[0] == {"C"}
    assert position.variant == sw.Hund() == pickle.loads(pickle.dumps(position.variant))


def test_a_table_for_ten_gets_enough_names():
    position = sw.deal(mine(sw.Hund, player_counts=range(2, 11)), 10)
    assert position.players[7:] == ("Hal", "Player 9", "Player 10")


def test_a_match_that_is_neither_rank_nor_suit_is_not_called_one():
    mine(sw.Hund, "rank or suit")
    position = at("mine / Ann: 9H KC 7D / Bob: 7H / Cy: QD / pile: 8S 9C / turn: Ann")
    assert now(position) == "The top card is 9♣. You have matching cards, so you must play one."
    assert position.why_not("7D") == "7♦ does not match 9♣. You can match, so you must: play K♣ or 9♥."
    assert prompt(position.view(1)) == "Ann must play a matching card or pick up."


def test_hund_by_rank_speaks_of_ranks():
    mine(sw.Hund, "rank")
    position = at("mine / Ann: KC / Bob: 7H / Cy: QD / pile: 8S 9C / turn: Ann")
    assert position.why_not("KC").startswith("K♣ does not match 9♣: in Mine the rank counts, not the suit.")


def test_a_rank_is_asked_for_even_in_a_pack_of_two_suits():
    game = mine(sw.VollerHund, full_pack=cards_of("7 8 9 10", "S H"))()
    assert game.asks_for(MOVES["9H"]) == "9"


def test_a_game_can_build_on_the_size_of_our_pickup():
    class Kinder(sw.VollerHund):
        def cards_to_pick_up(self, pile):
            return super().cards_to_pick_up(pile) - 1

    position = at("kinder / Ann: KD / Bob: 7H / Cy: QD / pile: 8S JH JD 9C / turn: Ann", "pickup")
    assert position.pile == ("8S", "JH")


def test_a_game_can_show_that_another_seat_has_no_match():
    class Owning(sw.Hund):
        def make_move(self, table, move):
            table.note_no_match(2)
            super().make_move(table, move)

    position = at("owning / Ann: KC 7D / Bob: 7H / Cy: QD / pile: 8S 9C / turn: Ann", "KC")
    assert position.view(0).lacks == (set(), set(), {"C"})


def test_a_twin_is_asked_for_even_when_its_rank_has_one_suit():
    assert at("sampan / Ann: 2C / Bob: 3C / pile: KS / stock: 4C", "flip").view(0).lacks[0] == {"KS"}


def test_sampan_by_rank_never_speaks_of_twins():
    mine(sw.Sampan, "rank")
    position = at("mine / Ann: 9H 9C 2C / Bob: 3C / pile: 7D / stock: 9D AH")
    assert now(position) == "Nobody holds a match for 7♦. You are the dealer, so you must turn up a card."
    assert (
        position.why_not("3C")
        == "3♣ does not match 7♦: it is not a seven. Nobody can match, so turn up a card."
    )
    assert said(position, "flip") == "Nobody can match. Bob turns up 9♦."
    position = position.play("flip")
    assert now(position) == "The top card is 9♦. You have nines, so you must play one."
    assert prompt(position.view(1)) == "Ann holds a match for 9♦ and must play it."
    assert "twin" not in position.why_not("2C") + position.why_not("flip")
    assert said(position, "9H") == "Ann matches with 9♥."


@pytest.mark.parametrize(
    ("count", "told", "narrated", "left"),
    [
        (2, "2 cards", "2 cards", 2),
        (4, "all 3 cards on the Hund", "3 cards", 1),
        (0, "nothing", "nothing", 4),
    ],
)
def test_a_pickup_of_another_size_never_takes_the_hund(count, told, narrated, left):
    mine(sw.Hund, cards_to_pick_up=lambda self, pile: count)
    position = at("mine / Ann: KD / Bob: 7H / Cy: QD / pile: 8S JH JD 9C / turn: Ann")
    assert now(position).endswith(f"so you must pick up {told}.")
    assert said(position, "pickup") == f"Ann has no clubs, and picks up {narrated}."
    after = position.play("pickup")
    assert (after.pile, len(after.hands[0])) == (position.pile[:left], 5 - left)


def test_a_lead_that_no_match_earned_is_not_put_down_to_one():
    mine(sw.Hund, "lead twice")
    position = at("mine / Ann: KD 7C / Bob: 7H / Cy: QD / pile: 8S / turn: Ann", "KD")
    assert now(position) == "You have earned a lead. Now lead any card."


def test_a_limited_lead_is_not_called_free():
    mine(sw.Hund, on_bare_hund=lambda self, hand: (Rule.LEAD_ON_BARE_HUND, hand[:2]))
    position = at("mine / Ann: KD 7C 9H / Bob: 7H / Cy: QD / pile: 8S / turn: Ann")
    assert position.why_not("9H").endswith("nothing to match. Now lead 7♣ or K♦.")


def test_goock_whose_opener_leads_is_not_blocked_before_that_lead():
    mine(sw.Goock, earns_lead=lambda self, rule: rule is Rule.OPEN_WITH_HUND)
    assert at("mine / Ann: 8S 9C / Bob: KD / Cy: QD", "8S").legal_moves() == ("9C",)


def test_a_player_who_is_out_does_not_keep_goock_from_blocking():
    def lead_if_few(self, hand):
        return (Rule.LEAD_ON_BARE_HUND, hand) if len(hand) < 2 else (Rule.NO_EIGHT, (MOVES["pass"],))

    mine(sw.Goock, on_bare_hund=lead_if_few)
    assert at("mine / Ann: / Bob: KD 7H / Cy: QD 9H / pile: 8S").rule is Rule.BLOCKED


def test_a_pass_in_goock_by_suit_does_not_show_that_there_is_no_spade():
    mine(sw.Goock, "suit")
    assert at("mine / Ann: 8S 8H / Bob: KS / Cy: QD", "8S pass").view(0).lacks[1] == set()


def test_another_ending_is_not_given_our_reason():
    mine(sw.Hund, ending=lambda self, table: Outcome((), table.out[0], Rule.FIRST_OUT) if table.out else None)
    end = at("mine / Ann: KC / Bob: 7H / Cy: QD / pile: 8S 9C / turn: Ann", "KC")
    assert prompt(end.view(1)) == "By the rules of Mine, the hand ends here. Ann loses."


@pytest.mark.parametrize(("base", "change"), CHANGED)
def test_a_changed_game_plays_and_round_trips(base, change):
    line = random_line(sw.deal(mine(base, change), 3, seed=3, practice=True), 25)
    assert len(line) > 5
    for position in line:
        assert sw.Position.parse(str(position)) == position
        for seat, hand in enumerate(position.hands):
            view = position.view(seat)
            assert prompt(view).endswith((".", "!"))
            assert all(card in view.known[seat] or might_hide(view, seat, card) for card in hand)
        for move in (*position.hand, "flip", "pickup", "pass"):
            assert position.why_not(move) or said(position, move)


@pytest.mark.parametrize("ask", ["answers", "asks_for"])
def test_a_slip_in_a_changed_rule_is_the_only_error_shown(ask):
    game = mine(sw.Hund, matches=lambda self, card, top: card.colour == top.colour)()
    with pytest.raises(AttributeError, match="colour") as caught:
        getattr(game, ask)(MOVES["7C"])
    assert caught.value.__context__ is None
