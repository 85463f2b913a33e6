"""The same deals under the usual rules and under changed ones, played a slice at a time."""

from dataclasses import replace
from math import floor, sqrt
from statistics import median
from typing import NamedTuple

from ...engine.dealing import Deal
from ..advice.odds import interval
from .simulate import endless_hands
from .summary import Hand

HANDS = 400
SEED = 0
"""Every comparison has the same deals, so that a whole class sees the same figures."""

_SLICE = 2000  # moves: about a twentieth of a second
_FEWEST = 6  # with fewer lengths, not even the shortest and the longest are a 95% interval


class Estimate(NamedTuple):
    """With its 95% interval."""

    value: float
    low: float
    high: float


class Trial:
    """Hands between sensible bots, under one set of rules."""

    def __init__(self, deal: Deal) -> None:
        self.variant, self._playing = deal.variant, endless_hands(deal, SEED)
        self.hands: list[Hand] = []

    def play_one(self) -> int:
        self.hands.append(hand := next(self._playing))
        return hand.moves

    def length(self) -> Estimate | None:
        """The median of the finished hands. Its interval comes from their order, whatever their spread."""
        lengths = sorted(hand.moves for hand in self.hands if hand.outcome)
        if len(lengths) < _FEWEST:
            return None
        outside = max(0, floor((len(lengths) - 1.96 * sqrt(len(lengths)) - 1) / 2))
        return Estimate(median(lengths), lengths[outside], lengths[-1 - outside])

    def unfinished(self) -> Estimate | None:
        return self._share(sum(hand.outcome is None for hand in self.hands))

    def share_of(self, seat: int) -> Estimate | None:
        """Of all the hands, those that it lost where there is a loser, and elsewhere those that it won."""
        ends = [hand.outcome for hand in self.hands if hand.outcome]
        by_losses = self.variant.last_one_loses
        return self._share(sum(seat == end.loser if by_losses else seat in end.winners for end in ends))

    def _share(self, count: int) -> Estimate | None:
        hands = len(self.hands)
        return Estimate(count / hands, *interval(count, hands)) if hands else None


class Comparison:
    """The first trial has the usual rules. There is a second if `deal` has any others."""

    def __init__(self, deal: Deal) -> None:
        self.deal, variant = deal, deal.variant
        usual = variant.with_rules({rule: values[0] for rule, values in variant.house_rules.items()})
        self.trials = [Trial(replace(deal, variant=each)) for each in dict.fromkeys((usual, variant))]

    @property
    def played(self) -> int:
        return len(self.trials[0].hands)

    @property
    def done(self) -> bool:
        return self.played >= HANDS

    def play_on(self) -> None:
        moves = 0
        while moves < _SLICE and not self.done:
            moves += sum(trial.play_one() for trial in self.trials)
