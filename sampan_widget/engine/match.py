"""Several hands in a row: the deal passes as the rules say, and a tally is kept."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from .dealing import Deal, below
from .position import Position
from .rules import Outcome, Rule


class Match(NamedTuple):
    """`deal` is the hand being played, and `results` are those of the hands before it."""

    deal: Deal
    length: int | None = None  # None goes on for as long as the players like
    results: tuple[Outcome, ...] = ()

    @property
    def hand(self) -> int:
        return len(self.results) + 1

    @property
    def is_last_hand(self) -> bool:
        return self.length is not None and self.hand >= self.length

    @property
    def counts_losses(self) -> bool:
        return self.deal.variant.last_one_loses

    def after(self, outcome: Outcome) -> "Match":
        """The next hand. Its seed follows from this one's, so one seed gives a whole match."""
        dealer = self.deal.variant.next_dealer(outcome)
        deal = replace(
            self.deal,
            seed=1 + below(999_999, Random(self.deal.seed)),
            dealer=self.deal.dealer if dealer is None else dealer,
        )
        return Match(deal, self.length, (*self.results, outcome))

    def tally(self, latest: Outcome | None) -> list[int]:
        """Hands won, or hands lost, by seat."""
        results = [*self.results, *([latest] if latest else [])]
        return [
            sum(seat == each.loser if self.counts_losses else seat in each.winners for each in results)
            for seat in range(len(self.deal.players))
        ]

    def leaders(self, latest: Outcome | None) -> list[int]:
        tally = self.tally(latest)
        best = min(tally) if self.counts_losses else max(tally)
        return [seat for seat, count in enumerate(tally) if count == best]


def called(position: Position) -> Outcome:
    """Ruling: in a hand that is called, the most cards lose or the fewest win. A tie gives no result."""
    counts, by_losses = list(map(len, position.hands)), position.variant.last_one_loses
    deciding = max(counts) if by_losses else min(counts)
    if counts.count(deciding) > 1:
        return Outcome((), None, Rule.CALLED)
    seat = counts.index(deciding)
    return Outcome((), seat, Rule.CALLED) if by_losses else Outcome((seat,), None, Rule.CALLED)
