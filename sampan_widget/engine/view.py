"""What one seat may know."""

from dataclasses import dataclass, field

from .cards import Cards, Move
from .rules import Outcome, Rule, Variant


@dataclass(frozen=True, slots=True)
class View:
    """A position as seen from `seat`, or by an onlooker when that is `None`. Nothing in it is hidden."""

    variant: Variant
    players: tuple[str, ...]
    seat: int | None
    to_act: int | None
    dealer: int
    hand: Cards
    pile: Cards
    counts: tuple[int, ...]
    stock_size: int
    known: tuple[Cards, ...]
    """By seat, the cards that were seen to go there and are there still."""
    unmatched: tuple[Cards, ...] = field(repr=False)
    """By seat, the top cards that it failed to match."""
    pack: Cards = field(repr=False)
    """The pack that was dealt from; the full pack, for a position that was set up."""
    leading: bool
    last: int | None
    out: tuple[int, ...]
    outcome: Outcome | None
    rule: Rule | None
    """The rule that applies to this seat now; `None` unless it is to act."""
    _legal: tuple[Move, ...] = field(repr=False)

    def legal_moves(self) -> tuple[Move, ...]:
        """What this seat may do: nothing, unless it is to act."""
        return self._legal

    @property
    def lacks(self) -> tuple[frozenset[str], ...]:
        """By seat, the ranks, suits or twins that it failed to match. It holds none, apart from `known`."""
        return tuple(frozenset(map(self.variant.asks_for, tops)) for tops in self.unmatched)

    def left_of(self, seat: int) -> int:
        """The next seat clockwise that still holds cards."""
        seats = len(self.counts)
        clockwise = ((seat + step) % seats for step in range(1, seats + 1))
        return next(other for other in clockwise if self.counts[other])
