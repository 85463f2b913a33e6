from ..state import State
from .hund_family import HundFamily
from .rule import Outcome, Rule


class VollerHund(HundFamily):
    """Match the rank or take the pile. The last player with cards loses."""

    id = "voller-hund"
    name = "Voller Hund"
    last_one_loses = getting_out_wins = True

    def ending(self, table: State) -> Outcome | None:
        if len(table.out) < len(table.hands) - 1:
            return None
        return Outcome(winners=table.out, loser=table.left_of(0), reason=Rule.LAST_WITH_CARDS)

    def next_dealer(self, outcome: Outcome) -> int | None:
        return outcome.loser  # a ruling
