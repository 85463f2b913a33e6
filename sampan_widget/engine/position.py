"""A moment in a hand."""

from typing import Any, NoReturn, cast

from . import lazy_imports as seams
from .cards import MOVES, Cards, Move, in_order
from .errors import IllegalMove, NotationError
from .notation.cards import read_move
from .players import find_seat
from .rules import Variant
from .state import State
from .view import View

_CHANGES = (
    "give_turn",
    "pass_turn",
    "lay",
    "take",
    "turn_up",
    "note_no_match",
    "note_nobody_matches",
    "remember",
)


class Position(State):
    """Who holds what, and who must act. It never changes: `play` gives a new one."""

    __slots__ = ()

    def __init__(self, *_: object, **__: object) -> None:
        raise TypeError(seams.say("position_constructor"))

    @staticmethod
    def parse(text: str | bytes) -> "Position":
        """Read position text, as people type it."""
        from .notation.position import read_position

        return read_position(text)

    @property
    def to_act(self) -> int | None:
        """The seat that must move, or `None` when the hand is over."""
        return None if self.outcome else self._turn

    def legal_moves(self) -> tuple[Move, ...]:
        """Clubs, diamonds, spades, hearts, each from low to high with the ace last; twins count once."""
        return self._legal

    def why_not(self, move: str) -> str | None:
        """The reason that the seat to act may not make this move, or `None` when it may."""
        try:
            self.checked(move)
        except (IllegalMove, NotationError) as error:
            return str(error)
        return None

    def checked(self, move: str) -> Move:
        """The move that this text means, if it is legal here."""
        meant = read_move(move)
        if meant not in self._legal:
            raise IllegalMove(seams.refusal(self.view(self.to_act), meant))
        return meant

    def play(self, move: str) -> "Position":
        """The position after this move."""
        move = MOVES[move] if move in self._legal else self.checked(move)
        table = State()
        table.variant = variant = self.variant
        table.players = self.players
        table.hands = self.hands
        table.pile = self.pile
        table.stock = self.stock
        table.dealer = self.dealer
        table.leading = self.leading
        table.last = self.last
        table.out = self.out
        table.rule = self.rule
        table._turn = self._turn
        table._pack = self._pack
        table._picked_up = self._picked_up
        table._failed = self._failed
        variant.make_move(table, move)
        return _settle(table)

    def swap(self, a: str, b: str) -> "Position":
        """The position with two cards exchanged. Name a twin with its place, as in `"Bob: 5C"`."""
        from .swapping import locate, swapped

        return swapped(self, locate(self, a), locate(self, b))

    def view(self, seat: int | str | None) -> View:
        """What this seat may know. `None` is an onlooker, who sees no hand."""
        if seat is not None:
            seat = find_seat(self.players, seat)
        to_act, picked_up = self.to_act, self._picked_up.__contains__
        acting = seat is not None and seat == to_act
        return View(
            self.variant,
            self.players,
            seat,
            to_act,
            self.dealer,
            () if seat is None else self.hands[seat],
            self.pile,
            tuple(map(len, self.hands)),
            len(self.stock),
            tuple([tuple(filter(picked_up, hand)) for hand in self.hands]),
            tuple(map(self.failed_to_match, range(len(self.hands)))),
            self._pack,
            self.leading,
            self.last,
            self.out,
            self.outcome,
            self.rule if acting else None,
            self._legal if acting else (),
        )

    def _value(self) -> tuple[object, ...]:
        return (
            self.hands,
            self.pile,
            self.stock,
            self.to_act,
            self.leading,
            self.last,
            self.out,
            self.dealer,
            self.players,
            self.variant,
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._value() == other._value()

    def __hash__(self) -> int:
        return hash(self._value())

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(seams.say("position_frozen"))

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError(seams.say("position_frozen"))

    def __dir__(self) -> list[str]:
        """Tab completion leaves out the rules' ways of changing a table, which a position refuses."""
        return [name for name in object.__dir__(self) if name not in _CHANGES]

    def __reduce__(self) -> tuple[object, ...]:
        return _restore, ({name: getattr(self, name) for name in State.__slots__},)

    def __str__(self) -> str:
        from .notation.position import write_position

        return write_position(self)

    __repr__ = __str__

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return seams.display(self)


def lay_out(
    variant: Variant,
    players: tuple[str, ...],
    hands: tuple[Cards, ...],
    pile: Cards = (),
    stock: Cards = (),
    *,
    dealer: int,
    turn: int | None = None,
    leading: bool = False,
    last: int | None = None,
    out: tuple[int, ...] = (),
    pack: Cards | None = None,
    remembering: View | None = None,
) -> Position:
    """A position from its parts, unchecked. With no `turn`, the cards have just been dealt.

    `remembering` is a view whose knowledge the players keep.
    """
    table = State()
    table.variant, table.players, table.dealer = variant, players, dealer
    table.hands, table.pile, table.stock = tuple(map(in_order, hands)), pile, stock
    table.leading, table.last, table.out = leading, last, out
    table._pack, table._picked_up, table._failed = pack or variant.full_pack, frozenset(), 0
    if remembering:
        table.remember(remembering)
    table.give_turn(dealer if turn is None else turn)
    if turn is None:
        variant.begin(table)
    return _settle(table)


def lay_out_again(
    position: Position, *, pack: Cards | None = None, remembering: View | None = None
) -> Position:
    """The same cards and turn, with something else known of them."""
    return lay_out(
        position.variant,
        position.players,
        position.hands,
        position.pile,
        position.stock,
        dealer=position.dealer,
        turn=position._turn,
        leading=position.leading,
        last=position.last,
        out=position.out,
        pack=pack,
        remembering=remembering,
    )


def _settle(table: State) -> Position:
    """Ask the rules what happens now, and freeze the table."""
    table.outcome = outcome = table.variant.ending(table)
    if outcome is None:
        table.rule, table._legal = table.variant.duty(table)
    else:
        table.rule, table._legal, table.leading = outcome.reason, (), False
    table.__class__ = Position
    return table  # type: ignore[return-value]


def _restore(fields: dict[str, Any]) -> Position:
    table = State()
    for name, value in fields.items():
        setattr(table, name, value)
    table.__class__ = Position
    return cast(Position, table)
