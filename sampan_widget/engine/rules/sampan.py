from typing import TYPE_CHECKING

from ..cards import FLIP, Card, Cards, Move, cards_of, in_order
from ..state import State
from .rule import LEAD_AFTER_MATCH, LEAD_WITHOUT_STOCK, PLAY_TWIN, Duty, Outcome, Rule
from .sampan_setup import sampan_position
from .variant import Variant

if TYPE_CHECKING:
    from ..position import Position
    from ..setup import Setup
    from ..view import View

CARDS_EACH = {2: 15, 3: 15, 4: 13, 5: 11, 6: 9, 7: 7, 8: 7}
PRACTICE_CARDS_EACH = {2: 7, 3: 5, 4: 4, 5: 3, 6: 3, 7: 2, 8: 2}


class Sampan(Variant):
    """Whoever holds the twin of the top card plays it, then leads. The first player out wins."""

    id = "sampan"
    name = "Sampan"
    player_counts = range(2, 9)
    full_pack = in_order(2 * (cards_of("J Q K", "S") + cards_of("A 2 3 4 5 6 7 8 9", "C D H")))
    practice_pack = in_order(2 * (cards_of("K", "S") + cards_of("A 2 3", "C D H")))
    house_rules = {"empty_stock": ("lead", "fewest")}  # noqa: RUF012
    has_stock = seats_by_janken = True
    has_turns = False

    def cards_each(self, players: int, pack: Cards) -> int:
        return (CARDS_EACH if pack == self.full_pack else PRACTICE_CARDS_EACH)[players]

    def begin(self, table: State) -> None:
        table.turn_up()

    def matches(self, card: Card, top: Card) -> bool:
        return card == top

    def twin_holder(self, table: State) -> int | None:
        if table.pile:
            twins = self.answers(table.pile[-1])
            for seat, hand in enumerate(table.hands):
                if not twins.isdisjoint(hand):
                    return seat
        return None

    def duty(self, table: State) -> Duty:
        if table.leading:  # ruling: the lead after a match is a must, not a may
            return LEAD_AFTER_MATCH, once_each(table.hand)
        holder = self.twin_holder(table)
        if holder is not None:  # there is no turn order
            table.give_turn(holder)
            return PLAY_TWIN, self.matches_in(table.hands[holder], table.pile[-1])
        if table.stock:
            table.give_turn(table.dealer)
            return Rule.FLIP, (FLIP,)
        # Ruling: with no twin and no stock, whoever last played leads.
        table.give_turn(table.left_of(table.dealer) if table.last is None else table.last)
        return LEAD_WITHOUT_STOCK, once_each(table.hand)

    def make_move(self, table: State, move: Move) -> None:
        if table.pile and (move is FLIP or table.rule is LEAD_WITHOUT_STOCK):
            table.note_nobody_matches()
        if isinstance(move, Card):
            table.last = table.lay(move)
        else:
            table.turn_up()
        table.leading = table.rule is PLAY_TWIN

    def ending(self, table: State) -> Outcome | None:
        if table.out:
            return Outcome(winners=table.out, loser=None, reason=Rule.FIRST_OUT)
        if table.stock or table.leading or self.rules["empty_stock"] == "lead":
            return None
        if self.twin_holder(table) is not None:
            return None
        fewest = min(map(len, table.hands))
        winners = tuple(seat for seat, hand in enumerate(table.hands) if len(hand) == fewest)
        return Outcome(winners=winners, loser=None, reason=Rule.FEWEST_CARDS)

    def next_dealer(self, outcome: Outcome) -> int | None:
        return outcome.winners[0] if len(outcome.winners) == 1 else None

    def set_up(self, setup: "Setup") -> "Position":
        return sampan_position(setup)

    def actions(self) -> tuple[Move, ...]:
        return (FLIP,)

    def actions_in_question(self, view: "View") -> tuple[Move, ...]:
        return (FLIP,) if view.to_act == view.dealer and view.stock_size and not view.leading else ()


def once_each(cards: Cards) -> Cards:
    """Twins count as one move."""
    return tuple(dict.fromkeys(cards))
