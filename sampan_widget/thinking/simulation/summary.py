"""What `simulate` gives back: counts, rows, a summary and plots."""

from collections.abc import Iterator
from dataclasses import dataclass
from statistics import median
from typing import TYPE_CHECKING, Any, NamedTuple

from ...engine.rules import Outcome, Variant
from ...words.advice import simulation as words
from ...words.advice.analysis import percent, span
from ..advice.odds import interval
from ..report import Bar, Report

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure


class Hand(NamedTuple):
    seed: int
    moves: int
    pickups: int
    stock_ran_dry: bool
    out: tuple[int, ...]
    outcome: Outcome | None


@dataclass(frozen=True, repr=False)
class Simulation:
    """The results of many hands. Shares are of all the hands played, finished or not."""

    variant: Variant
    players: tuple[str, ...]
    bots: tuple[str, ...]
    seed: int
    _asked: int
    _max_moves: int
    _hands: list[Hand]

    @property
    def games(self) -> int:
        """How many hands were played."""
        return len(self._hands)

    @property
    def interrupted(self) -> bool:
        return self.games < self._asked

    @property
    def wins(self) -> list[int]:
        """By seat. In Voller Hund and Gööck everyone who got out has won."""
        return [sum(seat in end.winners for end in self._ends()) for seat in range(len(self.players))]

    @property
    def losses(self) -> list[int]:
        """By seat, how often it was the loser. Sampan and Hund have none."""
        return [sum(seat == end.loser for end in self._ends()) for seat in range(len(self.players))]

    @property
    def lengths(self) -> list[int]:
        """The moves in each finished hand."""
        return [hand.moves for hand in self._hands if hand.outcome]

    @property
    def unfinished(self) -> int:
        """How many hands were stopped at `max_moves`."""
        return sum(hand.outcome is None for hand in self._hands)

    @property
    def rows(self) -> list[dict[str, Any]]:
        """One for each hand, ready for `pandas.DataFrame`."""
        return [
            {
                "seed": seed,
                "moves": moves,
                "finished": end is not None,
                "winners": end.winners if end else (),
                "loser": end.loser if end else None,
                "out": out,
                "ending": end.reason.name.lower() if end else None,
                "pickups": pickups,
                "stock_ran_dry": dry,
            }
            for seed, moves, pickups, dry, out, end in self._hands
        ]

    def plot_wins(self, ax: "Axes | None" = None) -> "Figure | None":
        """A bar for each seat, with its 95% interval. Give `ax` to draw on a figure of your own."""
        from .plots import wins_by_seat

        seats = [words.seat_label(player, bot) for player, bot in zip(self.players, self.bots, strict=True)]
        return wins_by_seat(ax, self._title(), seats, self._bars(self._successes()), self._won())

    def plot_lengths(self, ax: "Axes | None" = None) -> "Figure | None":
        """A histogram of the moves in the finished hands. Give `ax` to draw on a figure of your own."""
        from .plots import hand_lengths

        return hand_lengths(ax, self._title(), self.lengths, self.unfinished)

    def _successes(self) -> list[int]:
        """Unlike `wins`, this counts a seat that got out of a hand which the others never finished."""
        race = not self.variant.getting_out_wins
        seats = [hand.outcome.winners if race and hand.outcome else hand.out for hand in self._hands]
        return [sum(seat in each for each in seats) for seat in range(len(self.players))]

    def _ends(self) -> Iterator[Outcome]:
        return (hand.outcome for hand in self._hands if hand.outcome)

    def _bars(self, counts: list[int]) -> list[Bar]:
        shares = ((count / max(self.games, 1), interval(count, self.games)) for count in counts)
        return [Bar(percent(share, 1), share, *ends) for share, ends in shares]

    def _title(self) -> str:
        return words.title(self.variant, self.games)

    def _won(self) -> str:
        return words.GOT_OUT if self.variant.getting_out_wins else words.WON

    def _report(self) -> Report:
        headings, columns = (
            [*words.SEAT_COLUMNS, self._won(), words.INTERVAL],
            [self._bars(self._successes())],
        )
        if any(losses := self.losses):
            headings, columns = [*headings, words.LOST, words.INTERVAL], [*columns, self._bars(losses)]
        rows: list[list[str | Bar]] = [
            [str(seat), *names] for seat, names in enumerate(zip(self.players, self.bots, strict=True))
        ]
        for bars in columns:
            for row, bar in zip(rows, bars, strict=True):
                row += bar, span((bar.low, bar.high), 1)
        notes = [words.interrupted(self.games, self._asked)] if self.interrupted else []
        if lengths := self.lengths:
            notes.append(words.lengths(median(lengths), min(lengths), max(lengths)))
        if self.unfinished:
            notes.append(words.unfinished(self.unfinished, self._max_moves))
        return Report(
            f"{self._title()}, {words.seed(self.seed)}", headings, rows if self.games else [], notes
        )

    def __repr__(self) -> str:
        return self._report().text()

    def _repr_html_(self) -> str:
        return self._report().html()
