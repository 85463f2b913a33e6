from ..cards import PASS, Cards, cards_of, in_order
from ..state import State
from .rule import EIGHT_ON_HUND, MATCH, NO_EIGHT, Duty, Outcome, Rule
from .voller_hund import VollerHund

EIGHTS = frozenset(cards_of("8", "C D S H"))


class Goock(VollerHund):
    """Voller Hund, except that the Hund is played alone and only an eight may follow it."""

    id = "goock"
    name = "Gööck"
    house_rules = {"eight_earns_lead": (True, False)}  # noqa: RUF012
    getting_out_wins = True  # a block leaves those who are out, out

    def on_bare_hund(self, hand: Cards) -> Duty:
        if EIGHTS.isdisjoint(hand):
            return NO_EIGHT, (PASS,)
        return EIGHT_ON_HUND, in_order(EIGHTS.intersection(hand))

    def earns_lead(self, rule: Rule) -> bool:
        if rule is EIGHT_ON_HUND:
            return bool(self.rules["eight_earns_lead"])  # ruling: the eight is a match like any other
        return rule is MATCH

    def ending(self, table: State) -> Outcome | None:
        outcome = super().ending(table)
        if outcome is None and len(table.pile) == 1 and not table.leading and self.all_must_pass(table):
            return Outcome(winners=(), loser=None, reason=Rule.BLOCKED)  # a ruling
        return outcome

    def all_must_pass(self, table: State) -> bool:
        for hand in table.hands:  # noqa: SIM110 (a loop is quicker than all())
            if hand and self.on_bare_hund(hand)[0] is not NO_EIGHT:
                return False
        return True
