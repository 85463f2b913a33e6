"""What Voller Hund, Gööck and Hund share: the pack, the opening, and "match, then lead"."""

from abc import abstractmethod

from ..cards import HUND, PICKUP, Card, Cards, Move, cards_of
from ..state import State
from .rule import Duty, Rule
from .variant import Variant


class HundFamily(Variant):
    player_counts = range(3, 7)
    full_pack = cards_of("7 8 9 10 J Q K A", "C D S H")
    practice_pack = cards_of("7 8 9 10", "C D S H")

    def cards_each(self, players: int, pack: Cards) -> int:
        return len(pack)  # every card is dealt, so some players may get one more

    def begin(self, table: State) -> None:
        table.give_turn(next(seat for seat, hand in enumerate(table.hands) if HUND in hand))

    def duty(self, table: State) -> Duty:
        pile, hand = table.pile, table.hand
        if table.leading:
            return (Rule.LEAD_AFTER_MATCH if len(pile) > 1 else Rule.OPENING_LEAD), hand
        if len(pile) > 1:
            matches = tuple(filter(self.answers(pile[-1]).__contains__, hand))
            return (Rule.MATCH, matches) if matches else (Rule.PICK_UP, (PICKUP,))
        if pile:
            return self.on_bare_hund(hand)
        return Rule.OPEN_WITH_HUND, (HUND,)

    def on_bare_hund(self, hand: Cards) -> Duty:
        return Rule.LEAD_ON_BARE_HUND, hand

    def make_move(self, table: State, move: Move) -> None:
        if isinstance(move, Card):
            seat = table.lay(move)
            # Ruling: a player may go out on the match. That card is then the one to answer.
            table.leading = self.earns_lead(table.rule) and bool(table.hands[seat])
        else:
            table.note_no_match()
            if move is PICKUP:
                # The Hund never leaves the bottom of the pile.
                table.take(min(self.cards_to_pick_up(table.pile), len(table.pile) - 1))
        if not table.leading:
            table.pass_turn()

    def earns_lead(self, rule: Rule) -> bool:
        """Whether a card played under this rule is followed by a lead."""
        return rule is Rule.MATCH or rule is Rule.OPEN_WITH_HUND

    @abstractmethod
    def cards_to_pick_up(self, pile: Cards) -> int:
        """How many cards a player with no match takes from the top of the pile."""
