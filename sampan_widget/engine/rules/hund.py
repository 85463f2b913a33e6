from ..state import State
from .hund_family import HundFamily
from .rule import MATCH, OPEN_WITH_HUND, Outcome, Rule


class Hund(HundFamily):
    """Match the suit or take the top card. The first player out wins."""

    id = "hund"
    name = "Hund"
    house_rules = {  # noqa: RUF012
        "match": ("suit", "rank", "either"),
        "pick_up": (1, 2, 3, "all"),
        "match_earns_lead": (True, False),
    }

    def earns_lead(self, rule: Rule) -> bool:
        if rule is MATCH:
            return bool(self.rules["match_earns_lead"])  # ruling: it does, as in Voller Hund
        return rule is OPEN_WITH_HUND

    def ending(self, table: State) -> Outcome | None:
        return Outcome(winners=table.out, loser=None, reason=Rule.FIRST_OUT) if table.out else None

    def next_dealer(self, outcome: Outcome) -> int | None:
        return outcome.winners[0] if outcome.winners else None  # a ruling
