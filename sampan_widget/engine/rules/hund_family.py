"""What Voller Hund, Gööck and Hund share: the pack, the opening, and "match, then lead"."""

from typing import TYPE_CHECKING

from ..cards import HUND, PASS, PICKUP, Card, Cards, Move, cards_of
from ..state import State
from .hund_setup import hund_position
from .rule import (
    LEAD_AFTER_MATCH,
    LEAD_ON_BARE_HUND,
    MATCH,
    OPEN_WITH_HUND,
    OPENING_LEAD,
    PICK_UP,
    Duty,
    Rule,
)
from .variant import Variant

if TYPE_CHECKING:
    from ..position import Position
    from ..setup import Setup
    from ..view import View


class HundFamily(Variant):
    player_counts = range(3, 7)
    full_pack = cards_of("7 8 9 10 J Q K A", "C D S H")
    practice_pack = cards_of("7 8 9 10", "C D S H")
    house_rules = {"match": ("rank", "suit", "either"), "pick_up": ("all", 1, 2, 3)}  # noqa: RUF012
    has_hund = True

    def __init_subclass__(cls) -> None:
        declared = vars(cls).get("house_rules", {})
        super().__init_subclass__()
        # A game that decides one of these for itself would ignore the house rule, so it does not offer it.
        for rule, method in (("match", "matches"), ("pick_up", "cards_to_pick_up")):
            values = cls.house_rules[rule]
            ours = rule not in declared and set(values) == set(HundFamily.house_rules[rule])
            if ours and getattr(cls, method) is not getattr(HundFamily, method):
                cls.house_rules[rule] = values[:1]

    @property
    def fans_by_rank(self) -> bool:
        return bool(self.rules["match"] == "rank")

    def matches(self, card: Card, top: Card) -> bool:
        by = self.rules["match"]
        return (by != "suit" and card.rank == top.rank) or (by != "rank" and card.suit == top.suit)

    def cards_each(self, players: int, pack: Cards) -> int:
        return len(pack)  # every card is dealt, so some players may get one more

    def begin(self, table: State) -> None:
        table.give_turn(next(seat for seat, hand in enumerate(table.hands) if HUND in hand))

    def duty(self, table: State) -> Duty:
        pile, hand = table.pile, table.hand
        if table.leading:
            return (LEAD_AFTER_MATCH if len(pile) > 1 else OPENING_LEAD), hand
        if len(pile) > 1:
            matches = self.matches_in(hand, pile[-1])
            return (MATCH, matches) if matches else (PICK_UP, (PICKUP,))
        if pile:
            return self.on_bare_hund(hand)
        return OPEN_WITH_HUND, (HUND,)

    def on_bare_hund(self, hand: Cards) -> Duty:
        return LEAD_ON_BARE_HUND, hand

    def make_move(self, table: State, move: Move) -> None:
        if isinstance(move, Card):
            seat = table.lay(move)
            # Ruling: a player may go out on the match. That card is then the one to answer.
            table.leading = self.earns_lead(table.rule) and bool(table.hands[seat])
        elif move is PICKUP:
            table.note_no_match()
            table.take(self.pickup_size(table.pile))
        elif self.asks_for(HUND) == HUND.rank:  # a pass shows that there is no eight, and nothing else
            table.note_no_match()
        if not table.leading:
            table.pass_turn()

    def earns_lead(self, rule: Rule) -> bool:
        """Whether a card played under this rule is followed by a lead."""
        return rule is MATCH or rule is OPEN_WITH_HUND

    def pickup_size(self, pile: Cards) -> int:
        """How many cards a pickup really takes: the Hund never leaves the bottom of the pile."""
        count = self.cards_to_pick_up(pile)
        return count if count < len(pile) else len(pile) - 1

    def cards_to_pick_up(self, pile: Cards) -> int:
        """How many cards a player with no match takes from the top of the pile."""
        count = self.rules["pick_up"]
        return len(pile) - 1 if count == "all" else int(count)  # the Hund stays

    def set_up(self, setup: "Setup") -> "Position":
        return hund_position(setup, self)

    def actions(self) -> tuple[Move, ...]:
        return (PICKUP, PASS) if PASS in self.on_bare_hund(())[1] else (PICKUP,)

    def actions_in_question(self, view: "View") -> tuple[Move, ...]:
        if view.leading or not view.pile:
            return ()
        return (PICKUP,) if len(view.pile) > 1 else self.actions()[1:]
