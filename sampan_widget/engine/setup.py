"""A position that someone is setting up, by typing or in the editor, and what can be wrong with it."""

from collections import Counter
from dataclasses import dataclass
from typing import NoReturn

from .cards import HUND, Card, Cards
from .errors import SetupError
from .players import name_players
from .position import Position, lay_out
from .rules import LEADS, HundFamily, Rule, Sampan, Variant
from .seams import say


@dataclass(frozen=True, slots=True)
class Setup:
    """The parts of a position, which need not make sense yet."""

    variant: Variant
    players: tuple[str, ...]
    hands: tuple[Cards, ...]
    pile: Cards = ()
    stock: Cards = ()
    dealer: int | None = None
    turn: int | None = None
    leading: bool = False
    last: int | None = None
    out: tuple[int, ...] = ()

    @staticmethod
    def of(position: Position) -> "Setup":
        """The parts of a position, with `turn` left out wherever the rules settle it."""
        settled = not position.pile or (isinstance(position.variant, Sampan) and not position.leading)
        return Setup(
            position.variant,
            position.players,
            position.hands,
            position.pile,
            position.stock,
            position.dealer,
            None if settled else position.to_act,
            position.leading,
            position.last,
            position.out,
        )

    def position(self) -> Position:
        """The position, or a `SetupError` that says what is wrong and where."""
        name_players(self.variant, self.players)
        self._check_cards()
        self._check_out()
        return self._hund_position() if isinstance(self.variant, HundFamily) else self._sampan_position()

    def _refuse(self, part: int | str | None, problem: str, **details: object) -> NoReturn:
        raise SetupError(say(problem, game=self.variant.name, **details), part)

    def _check_cards(self) -> None:
        pack = Counter(self.variant.full_pack)
        used: Counter[Card] = Counter()
        places: list[tuple[int | str, Cards]] = [
            *enumerate(self.hands),
            ("pile", self.pile),
            ("stock", self.stock),
        ]
        for part, cards in places:
            for card in cards:
                used[card] += 1
                if card not in pack:
                    self._refuse(part, "not_in_pack", card=card, pack=self.variant.full_pack)
                if used[card] > pack[card]:
                    self._refuse(part, "card_twice" if pack[card] == 1 else "card_thrice", card=card)

    def _check_out(self) -> None:
        if not any(self.hands):
            self._refuse(None, "no_cards")
        for place, seat in enumerate(self.out):
            if self.hands[seat]:
                self._refuse("out", "out_with_cards", name=self.players[seat])
            if seat in self.out[:place]:
                self._refuse("out", "out_twice", name=self.players[seat])

    def _lay_out(self, turn: int, last: int | None) -> Position:
        empty = [seat for seat, hand in enumerate(self.hands) if not hand and seat not in self.out]
        position = lay_out(
            self.variant,
            self.players,
            self.hands,
            self.pile,
            self.stock,
            dealer=len(self.players) - 1 if self.dealer is None else self.dealer,
            turn=turn,
            leading=self.leading,
            last=last,
            out=(*self.out, *empty),
        )
        if position.rule is Rule.FIRST_OUT and len(position.out) > 1:
            self._refuse(position.out[1], "two_out", names=[self.players[seat] for seat in position.out])
        return position

    def _hund_position(self) -> Position:
        assert isinstance(self.variant, HundFamily)
        if self.stock:
            self._refuse("stock", "no_stock")
        if self.last is not None:
            self._refuse("last", "no_last")
        if not self.pile:
            return self._lay_out(self._opener(), None)
        if self.pile[0] is not HUND:
            self._refuse("pile", "hund_not_at_bottom")
        earned_by = [Rule.OPEN_WITH_HUND] if len(self.pile) == 1 else [Rule.MATCH, Rule.EIGHT_ON_HUND, *LEADS]
        if self.leading and not any(map(self.variant.earns_lead, earned_by)):
            self._refuse("turn", "no_lead_after_hund" if len(self.pile) == 1 else "no_lead_after_match")
        position = self._lay_out(self.turn or 0, None)
        if position.outcome is None:
            if self.turn is None:
                self._refuse(None, "no_turn", name=self.players[position.left_of(-1)])
            if not self.hands[self.turn]:
                self._refuse("turn", "turn_is_out", name=self.players[self.turn])
        return position

    def _opener(self) -> int:
        holders = [seat for seat, hand in enumerate(self.hands) if HUND in hand]
        if not holders:
            self._refuse("pile", "no_hund")
        if self.leading or self.turn not in (None, holders[0]):
            self._refuse("turn", "hund_opens", name=self.players[holders[0]])
        if not all(self.hands):
            seat = self.hands.index(())
            self._refuse(seat, "out_before_opening", name=self.players[seat])
        return holders[0]

    def _sampan_position(self) -> Position:
        assert isinstance(self.variant, Sampan)
        if not self.pile and (self.leading or not self.stock):
            self._refuse("pile", "no_pile")
        if self.leading and self.last not in (None, self.turn):
            self._refuse("last", "leader_played_last")
        position = self._lay_out(self.turn or 0, self.turn if self.leading else self.last)
        if position.to_act is None or self.turn is None:
            return position
        twins = self.variant.answers(self.pile[-1]) if self.pile else frozenset()
        holders = [seat for seat, hand in enumerate(self.hands) if not twins.isdisjoint(hand)]
        if self.leading and holders and twins == {self.pile[-1]}:
            self._refuse("turn", "twin_is_held", name=self.players[holders[0]], card=self.pile[-1])
        if position.to_act == self.turn:
            return position
        if position.rule is Rule.LEAD_WITHOUT_STOCK and self.last is None:
            return self._lay_out(self.turn, self.turn)  # only having played last gives that seat the turn
        problem = {Rule.PLAY_TWIN: "twin_is_held", Rule.FLIP: "dealer_flips"}.get(position.rule, "last_leads")
        top = self.pile[-1] if self.pile else ""
        raise SetupError(say(problem, name=self.players[position.to_act], card=top), "turn")
