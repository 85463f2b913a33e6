from ..cards import HUND, PASS, Cards
from ..state import State
from .rule import Duty, Outcome, Rule
from .voller_hund import VollerHund


class Goock(VollerHund):
    """Voller Hund, except that the Hund is played alone and only an eight may follow it."""

    id = "goock"
    name = "Gööck"
    house_rules = {"eight_earns_lead": (True, False)}  # noqa: RUF012

    def on_bare_hund(self, hand: Cards) -> Duty:
        eights = tuple(card for card in hand if card.rank == "8")
        return (Rule.EIGHT_ON_HUND, eights) if eights else (Rule.NO_EIGHT, (PASS,))

    def earns_lead(self, rule: Rule) -> bool:
        if rule is Rule.EIGHT_ON_HUND:
            return bool(self.rules["eight_earns_lead"])  # ruling: the eight is a match like any other
        return rule is Rule.MATCH

    def ending(self, table: State) -> Outcome | None:
        outcome = super().ending(table)
        if outcome is None and table.pile == (HUND,) and not table.leading and self.all_must_pass(table):
            return Outcome(winners=(), loser=None, reason=Rule.BLOCKED)  # a ruling
        return outcome

    def all_must_pass(self, table: State) -> bool:
        return all(self.on_bare_hund(hand)[0] is Rule.NO_EIGHT for hand in table.hands if hand)
