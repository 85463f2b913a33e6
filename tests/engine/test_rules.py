"""Each rule and each ruling, as a small position."""

import pytest

from sampan_widget.engine.rules import Outcome, Rule
from tests.helpers.strategies import at

FAMILY = ["voller-hund", "goock", "hund"]


def duty(position):
    """Who must act, under which rule, and with what."""
    return position.players[position.to_act], position.rule, " ".join(position.legal_moves())


class TestSampan:
    def test_whoever_holds_the_twin_must_play_it(self):
        position = at("sampan / Ann: 2C / Bob: 9D 9H 3D / Cy: KS / pile: 9D / stock: AH")
        assert duty(position) == ("Bob", Rule.PLAY_TWIN, "9D")

    def test_there_is_no_turn_order(self):
        position = at("sampan / Ann: 2C 5H / Bob: 4H / Cy: 3C / Di: KS / Ed: 9D 3C 7H / pile: 9D", "9D 3C")
        assert duty(position) == ("Cy", Rule.PLAY_TWIN, "3C")

    def test_a_twin_has_the_same_rank_and_the_same_suit(self):
        position = at("sampan / Ann: 9C 8D / Bob: 9H / pile: 9D / stock: AH")
        assert duty(position) == ("Bob", Rule.FLIP, "flip")

    def test_the_dealer_turns_up_the_next_card_of_the_stock(self):
        position = at(
            "sampan / Ann: 2C / Bob: 3C / Cy: 4C / pile: 9D / stock: AH 5H 6H / dealer: Bob", "flip"
        )
        assert (position.pile, position.stock) == (("9D", "AH"), ("5H", "6H"))
        assert duty(position) == ("Bob", Rule.FLIP, "flip")

    def test_an_empty_pile_starts_with_a_flip(self):
        assert duty(at("sampan / Ann: AH / Bob: 3C / stock: AH", "flip")) == ("Ann", Rule.PLAY_TWIN, "AH")

    def test_ruling_the_lead_after_a_match_is_a_must(self):
        position = at("sampan / Ann: 9D KS 3C 3C / Bob: 4H / pile: 9D / stock: AH", "9D")
        assert duty(position) == ("Ann", Rule.LEAD_AFTER_MATCH, "3C KS")

    def test_whoever_leads_from_a_pair_matches_it_and_leads_again(self):
        position = at("sampan / Ann: 9D 3C 3C KS / Bob: 4H / pile: 9D", "9D 3C")
        assert duty(position) == ("Ann", Rule.PLAY_TWIN, "3C")
        assert duty(position.play("3C")) == ("Ann", Rule.LEAD_AFTER_MATCH, "KS")

    @pytest.mark.parametrize(("hand", "moves"), [("9D", "9D"), ("9D 4H", "9D 4H")], ids=["match", "lead"])
    def test_the_first_with_no_cards_wins_at_once_and_deals_next(self, hand, moves):
        end = at(f"sampan / Ann: 4H / Bob: {hand} / Cy: 2C / pile: 9D", moves)
        assert end.outcome == Outcome(winners=(1,), loser=None, reason=Rule.FIRST_OUT)
        assert (end.to_act, end.legal_moves(), end.leading) == (None, (), False)
        assert end.variant.next_dealer(end.outcome) == 1

    def test_ruling_with_no_stock_whoever_last_played_leads(self):
        position = at("sampan / Ann: 4H / Bob: 9D 3C 2C 2C / Cy: 5H / pile: 9D / stock: AH", "9D 3C flip")
        assert duty(position) == ("Bob", Rule.LEAD_WITHOUT_STOCK, "2C")

    def test_ruling_that_lead_earns_no_other(self):
        position = at("sampan / Ann: 4H 5H / Bob: 4H 2C / pile: 9D / last: Bob", "4H")
        assert duty(position) == ("Ann", Rule.PLAY_TWIN, "4H")

    @pytest.mark.parametrize(("dealer", "leader"), [("Ann", "Bob"), ("Bob", "Cy"), ("Cy", "Ann")])
    def test_ruling_if_nobody_has_played_the_dealers_left_leads(self, dealer, leader):
        position = at(f"sampan / Ann: 2C / Bob: 3C / Cy: 4C / pile: 9D / dealer: {dealer}")
        assert duty(position)[:2] == (leader, Rule.LEAD_WITHOUT_STOCK)


class TestSampanFewest:
    RULES = "sampan / rules: empty_stock=fewest"

    def test_the_fewest_cards_win(self):
        end = at(f"{self.RULES} / Ann: 2C 3C / Bob: 4H / Cy: 5H 6H 7H / pile: 9D")
        assert end.outcome == Outcome(winners=(1,), loser=None, reason=Rule.FEWEST_CARDS)

    def test_a_tie_is_shared_and_names_no_dealer(self):
        end = at(f"{self.RULES} / Ann: 2C / Bob: 4H 5H / Cy: 6H / pile: 9D")
        assert end.outcome.winners == (0, 2)
        assert end.variant.next_dealer(end.outcome) is None

    def test_the_hand_goes_on_while_there_is_a_stock_a_twin_or_a_lead(self):
        position = at(f"{self.RULES} / Ann: AH 2C 3C / Bob: 4H / pile: 9D / stock: AH")
        for move in ("flip", "AH", "2C"):
            assert position.outcome is None
            position = position.play(move)
        assert position.outcome.winners == (0, 1)


@pytest.mark.parametrize("game", FAMILY)
class TestEveryHundGame:
    def test_whoever_holds_the_hund_opens_with_it(self, game):
        assert duty(at(f"{game} / Ann: 8H / Bob: 8S 8D KS / Cy: QD")) == ("Bob", Rule.OPEN_WITH_HUND, "8S")

    def test_a_match_earns_a_lead_and_then_play_goes_clockwise(self, game):
        match = "KC" if game == "hund" else "9H"
        position = at(f"{game} / Ann: 7H / Bob: QD / Cy: {match} JD AS / pile: 8S 9C / turn: Cy", match)
        assert duty(position) == ("Cy", Rule.LEAD_AFTER_MATCH, "JD AS")
        assert duty(position.play("JD")) == ("Ann", Rule.PICK_UP, "pickup")

    def test_a_pickup_is_the_whole_turn_and_leaves_the_hund(self, game):
        position = at(f"{game} / Ann: 7C KH / Bob: 8D / Cy: QD / pile: 8S 9D / turn: Ann", "pickup")
        assert (position.hands[0], position.pile, position.to_act) == (("7C", "9D", "KH"), ("8S",), 1)

    def test_only_the_top_card_counts(self, game):
        assert at(f"{game} / Ann: JH 7D / Bob: AD / Cy: QD / pile: 8S JD 9C / turn: Ann").rule is Rule.PICK_UP


@pytest.mark.parametrize("game", ["voller-hund", "hund"])
class TestOpeningAndBareHund:
    def test_the_opener_leads(self, game):
        position = at(f"{game} / Ann: 7H / Bob: 8S KD 8H / Cy: QC", "8S")
        assert duty(position) == ("Bob", Rule.OPENING_LEAD, "KD 8H")
        assert position.play("KD").to_act == 2

    @pytest.mark.parametrize("lead", ["8H", "KS"])
    def test_on_the_bare_hund_one_lead_is_the_whole_turn(self, game, lead):
        position = at(f"{game} / Ann: 8H KS 7C / Bob: AD / Cy: QD / pile: 8S / turn: Ann")
        assert duty(position) == ("Ann", Rule.LEAD_ON_BARE_HUND, "7C KS 8H")
        assert duty(position.play(lead)) == ("Bob", Rule.PICK_UP, "pickup")


@pytest.mark.parametrize("game", ["voller-hund", "goock"])
class TestRankGames:
    def test_whoever_holds_the_rank_must_play_one(self, game):
        position = at(f"{game} / Ann: 9H KC 9D / Bob: 7H / Cy: QD / pile: 8S 9C / turn: Ann")
        assert duty(position) == ("Ann", Rule.MATCH, "9D 9H")

    def test_a_pickup_takes_all_but_the_hund(self, game):
        position = at(f"{game} / Ann: KC / Bob: 8H / Cy: QD / pile: 8S JH JD 9C / turn: Ann", "pickup")
        assert (position.hands[0], position.pile) == (("9C", "KC", "JD", "JH"), ("8S",))

    def test_ruling_a_player_may_go_out_on_the_match_which_is_then_to_be_answered(self, game):
        position = at(f"{game} / Ann: 9H / Bob: 9D AD / Cy: QD / pile: 8S 9C / turn: Ann", "9H")
        assert (position.out, duty(position)) == ((0,), ("Bob", Rule.MATCH, "9D"))

    def test_players_who_are_out_are_skipped(self, game):
        position = at(f"{game} / Ann: / Bob: 7H / Cy: KC 7D / Di: / Ed: / pile: 8S 9C / turn: Cy leads", "KC")
        assert position.to_act == 1

    def test_the_last_with_cards_loses_and_by_a_ruling_deals_next(self, game):
        end = at(f"{game} / Ann: 9D / Bob: QD / Cy: / Di: 9H / pile: 8S 9C / turn: Di", "9H 9D")
        assert end.outcome == Outcome(winners=(2, 3, 0), loser=1, reason=Rule.LAST_WITH_CARDS)
        assert end.variant.next_dealer(end.outcome) == 1

    @pytest.mark.parametrize("loser", range(3))
    def test_any_seat_can_lose(self, game, loser):
        hands = " / ".join(f"{name}: {'QD' * (seat == loser)}" for seat, name in enumerate("XYZ"))
        assert at(f"{game} / {hands} / pile: 8S").outcome.loser == loser

    def test_an_opener_with_only_the_hund_is_out(self, game):
        position = at(f"{game} / Ann: 8S / Bob: 8D 7H / Cy: QD", "8S")
        assert (position.out, position.to_act) == ((0,), 1)


class TestGoock:
    def test_the_hund_is_played_alone(self):
        assert duty(at("goock / Ann: 8S 8H / Bob: KS / Cy: QD", "8S")) == ("Bob", Rule.NO_EIGHT, "pass")

    def test_only_an_eight_may_go_on_the_bare_hund(self):
        position = at("goock / Ann: 8H 8D 8C KS / Bob: KD / Cy: QD / pile: 8S / turn: Ann")
        assert duty(position) == ("Ann", Rule.EIGHT_ON_HUND, "8C 8D 8H")

    def test_a_pass_moves_no_card(self):
        position = at("goock / Ann: KS / Bob: 8D / Cy: QD / pile: 8S / turn: Ann")
        passed = position.play("pass")
        assert (passed.hands, passed.pile, passed.to_act) == (position.hands, ("8S",), 1)

    def test_ruling_the_eight_earns_a_lead(self):
        position = at("goock / Ann: 8H 9C / Bob: KD / Cy: QD / pile: 8S / turn: Ann", "8H")
        assert duty(position) == ("Ann", Rule.LEAD_AFTER_MATCH, "9C")

    def test_house_rule_the_eight_earns_no_lead_but_other_matches_do(self):
        position = at(
            "goock / rules: eight_earns_lead=False / Ann: 8H 9C / Bob: 8D KD / Cy: QD / pile: 8S / turn: Ann",
            "8H",
        )
        assert duty(position) == ("Bob", Rule.MATCH, "8D")
        assert duty(position.play("8D")) == ("Bob", Rule.LEAD_AFTER_MATCH, "KD")

    def test_ruling_with_no_eight_in_any_hand_the_bare_hund_blocks(self):
        position = at("goock / Ann: KC / Bob: / Cy: QD / pile: 8S 9C / turn: Ann")
        assert position.outcome is None
        end = position.play("pickup")
        assert end.outcome == Outcome(winners=(), loser=None, reason=Rule.BLOCKED)
        assert end.variant.next_dealer(end.outcome) is None


class TestHund:
    def test_whoever_holds_the_suit_must_play_one(self):
        position = at("hund / Ann: 9H KC 7C / Bob: 7H / Cy: QD / pile: 8S 9C / turn: Ann")
        assert duty(position) == ("Ann", Rule.MATCH, "7C KC")

    def test_a_pickup_takes_the_top_card_and_uncovers_the_next(self):
        position = at("hund / Ann: KD / Bob: 7H AD / Cy: QD / pile: 8S 10D JH 9C / turn: Ann", "pickup")
        assert (position.hands[0], position.pile) == (("9C", "KD"), ("8S", "10D", "JH"))
        assert duty(position) == ("Bob", Rule.MATCH, "7H")

    @pytest.mark.parametrize(("hand", "moves"), [("KC", "KC"), ("KC 7H", "KC 7H")], ids=["match", "lead"])
    def test_the_first_with_no_cards_wins_at_once_and_by_a_ruling_deals_next(self, hand, moves):
        end = at(f"hund / Ann: 9D / Bob: {hand} / Cy: QD / pile: 8S 9C / turn: Bob", moves)
        assert end.outcome == Outcome(winners=(1,), loser=None, reason=Rule.FIRST_OUT)
        assert end.variant.next_dealer(end.outcome) == 1

    def test_house_rule_one_card_a_turn_apart_from_the_opening(self):
        position = at("hund / rules: match_earns_lead=False / Ann: 8S 9C 7H / Bob: KC 9D / Cy: QC AH", "8S")
        assert duty(position) == ("Ann", Rule.OPENING_LEAD, "9C 7H")
        assert duty(position.play("9C").play("KC")) == ("Cy", Rule.MATCH, "QC")
