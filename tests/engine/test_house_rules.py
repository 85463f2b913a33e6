"""`match` and `pick_up`: what is played, proved and said is true under every combination."""

import pickle
from random import Random

import pytest

import sampan_widget as sw
from benchmarks.reach import random_position
from sampan_widget.engine.cards import PICKUP
from sampan_widget.engine.rules import LEADS, Rule
from sampan_widget.thinking.advice.odds import sorts
from sampan_widget.thinking.games import sure_strategy
from sampan_widget.thinking.solver.verdicts import verdicts
from sampan_widget.words.rules.prompts import prompt
from sampan_widget.words.rules.rule_card import rules_of_play
from tests.helpers.driver import Page
from tests.helpers.naive_solver import naive
from tests.helpers.samples import FIXTURES
from tests.helpers.strategies import at, own_games, random_line
from tools import soak

CHANGED = [variant for variant in soak.VARIANTS if not soak.plays_as_usual(variant)]
HANDS = "Ann: 9H KC 7D / Bob: 10S AD / Cy: QD / pile: 8S 7H JS 10D 9C"


@pytest.mark.parametrize("game", ["voller-hund", "goock", "hund"])
def test_each_way_to_match_and_to_pick_up(game):
    for match, legal in {"rank": ("9H",), "suit": ("KC",), "either": ("KC", "9H")}.items():
        assert at(f"{game} / rules: match={match} / {HANDS} / turn: Ann").legal_moves() == legal
    for count, left in {1: 4, 2: 3, 3: 2, "all": 1}.items():
        assert len(at(f"{game} / rules: pick_up={count} / {HANDS} / turn: Bob", "pickup").pile) == left
    assert at(
        f"{game} / rules: pick_up=3 / Ann: 7H / Bob: 7D / Cy: QD / pile: 8S 9C / turn: Bob", "pickup"
    ).pile == ("8S",)


def test_the_bare_hund_stays_the_games_own():
    position = at(
        "goock / rules: match=suit / Ann: 9S KS / Bob: 8H 7S / Cy: QD / pile: 8S / turn: Ann", "pass"
    )
    assert position.legal_moves() == ("8H",)
    assert position.view(1).unmatched[0] == ()  # a pass does not show that Ann has no spades


@pytest.mark.parametrize("variant", CHANGED, ids=repr)
def test_verdicts_and_cards_that_count_as_alike_agree_with_the_naive_solver(variant):
    rng = Random(repr(variant))
    for _ in range(6):
        start = random_position(variant, 5, rng)
        truth = naive(start, start.to_act)
        expected = {move: truth[start.play(move)] for move in start.legal_moves()}
        assert verdicts(start, start.to_act) == {move: each[0] for move, each in expected.items()}, start
        labels = sorts(start.view(start.to_act))
        assert len({(labels[move], expected[move]) for move in labels}) == len(set(labels.values())), start


def test_in_goock_an_eight_is_not_like_the_rest_of_its_suit():
    start = at(
        "goock / rules: match=suit / Ann: 8C 9C / Bob: 7H 9H / Cy: 10H JH / pile: 8S KD / turn: Ann leads"
    )
    assert verdicts(start, 0)["9C"] == "win" != verdicts(start, 0)["8C"]
    assert len(set(sorts(start.view(0)).values())) == 2


@pytest.mark.parametrize("variant", CHANGED, ids=repr)
def test_what_is_said_is_what_happens(variant):
    card, match, count = rules_of_play(variant), variant.rules["match"], variant.rules["pick_up"]
    assert ("same rank" in card[Rule.MATCH].text, "same suit" in card[Rule.MATCH].text) == (
        match != "suit",
        match != "rank",
    )
    assert {1: "top card,", "all": "whole pile"}.get(count, f"top {count} cards") in card[Rule.PICK_UP].text
    for position in random_line(sw.deal(variant, 3, seed=1, practice=True), 30)[:-1]:
        view = position.view(position.to_act)
        assert "matching card" not in prompt(view)
        for move in position.hand if position.rule in LEADS else ():
            fact, after = sure_strategy(variant).lead_fact(view, None, move, "french"), position.play(move)
            if not after.outcome:
                assert "pick up" not in fact or after.legal_moves() == (PICKUP,)
                assert "must match" not in fact or after.rule is Rule.MATCH
                assert "spare one" not in fact or match != "either"


def test_a_refusal_names_the_rule_in_force():
    either = at(f"hund / rules: match=either / {HANDS} / turn: Ann")
    assert either.why_not("7D").startswith("7♦ does not match 9♣: it is neither a nine nor a club.")
    suit = at(f"voller-hund / rules: match=suit / {HANDS} / turn: Ann")
    assert "with this house rule the suit counts, not the rank" in suit.why_not("9H")
    two = at(f"goock / rules: match=either, pick_up=2 / {HANDS} / turn: Bob")
    assert two.why_not("AD").endswith("You have no nines or clubs, so you must pick up 2 cards.")


def test_the_menu_changes_them_and_the_record_keeps_them():
    page = Page(table := sw.Table("goock", players=3, seed=1))
    page.new_game({"What matches": "either", "With no match": "2", "House rule": "False"})
    assert table.position.variant == sw.Goock(match="either", pick_up=2, eight_earns_lead=False)
    assert "match the rank or the suit" in page.scene["subtitle"]
    assert sw.Game.parse(str(table.game)).start == table.game.start


def test_a_game_that_decides_for_itself_does_not_offer_the_house_rule():
    with own_games():

        class WildHearts(sw.Hund):
            def matches(self, card, top):
                return card.suit == "H" or super().matches(card, top)

        page = Page(sw.Table(WildHearts(pick_up=2), seed=1))
        page.choose()
        assert ("What matches" in page.labels, "With no match" in page.labels) == (False, True)
        assert at(f"wild-hearts / {HANDS} / turn: Ann").legal_moves() == ("KC", "9H")
        with pytest.raises(ValueError, match="cannot be “rank”"):
            WildHearts(match="rank")
    assert sw.Hund.house_rules["match"] == ("suit", "rank", "either")


def test_an_old_pickle_has_the_usual_ones():
    variant = pickle.loads((FIXTURES / "pickles-1.pickle").read_bytes())["position"].variant
    assert variant == sw.Goock(eight_earns_lead=False)
    assert variant.rules["pick_up"] == "all"
