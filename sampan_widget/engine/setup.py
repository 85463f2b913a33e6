"""A position that someone is setting up, by typing or in the editor, and what can be wrong with it."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Literal, NoReturn

from .cards import Card, Cards
from .errors import SetupError
from .lazy_imports import say
from .players import name_players
from .position import Position, lay_out
from .rules import Rule, Variant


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
    made_in: Literal["editor", "text"] | None = field(default=None, compare=False)
    """Where a fault can be put right, which decides the way out that a refusal names."""

    @staticmethod
    def of(position: Position) -> "Setup":
        """The parts of a position, with `turn` left out wherever the rules settle it."""
        settled = position.variant.cards_show_who_acts(position)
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

    @property
    def dealing(self) -> int:
        """The last seat deals unless told."""
        return len(self.players) - 1 if self.dealer is None else self.dealer

    def problem(self) -> str:
        """What is still wrong, if anything, and what to do about it in the editor."""
        try:
            replace(self, made_in="editor").position()
        except SetupError as error:
            return str(error)
        return ""

    def position(self) -> Position:
        """The position, or a `SetupError` that says what is wrong and where."""
        name_players(self.variant, self.players)
        self._check_cards()
        self._check_out()
        return self.variant.set_up(self)

    def refuse(self, part: int | str | None, problem: str, **details: object) -> NoReturn:
        raise SetupError(say(problem, made_in=self.made_in, game=self.variant.name, **details), part)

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
                    self.refuse(part, "not_in_pack", card=card, pack=self.variant.full_pack)
                if used[card] > pack[card]:
                    self.refuse(part, "card_twice" if pack[card] == 1 else "card_thrice", card=card)

    def _check_out(self) -> None:
        if not any(self.hands):
            self.refuse(None, "no_cards")
        for place, seat in enumerate(self.out):
            if self.hands[seat]:
                self.refuse("out", "out_with_cards", name=self.players[seat])
            if seat in self.out[:place]:
                self.refuse("out", "out_twice", name=self.players[seat])

    def lay_out(self, turn: int, last: int | None) -> Position:
        """For a game's `set_up`, once it knows who acts."""
        empty = [seat for seat, hand in enumerate(self.hands) if not hand and seat not in self.out]
        position = lay_out(
            self.variant,
            self.players,
            self.hands,
            self.pile,
            self.stock,
            dealer=self.dealing,
            turn=turn,
            leading=self.leading,
            last=last,
            out=(*self.out, *empty),
        )
        if position.rule is Rule.FIRST_OUT and len(position.out) > 1:
            self.refuse(position.out[1], "two_out", names=[self.players[seat] for seat in position.out])
        return position
