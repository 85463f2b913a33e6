"""What `simulate` gives back: counts, rows, a summary and plots."""

from collections.abc import Callable, Collection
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


def rotated_seats(number: int, bots: int) -> tuple[int, ...]:
    """The seat of each bot in the hand with this number, when they all move left after every hand."""
    return tuple((bot + number) % bots for bot in range(bots))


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
    _rotate: bool = False  # older pickles lack it, and get this default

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
        return self._tally(_winners, by_bot=False)

    @property
    def losses(self) -> list[int]:
        """By seat, how often it was the loser. Sampan and Hund have none."""
        return self._tally(_losers, by_bot=False)

    @property
    def wins_by_bot(self) -> list[int]:
        """In the order of `bots`, wherever each sat. A bot that is listed twice has two counts."""
        return self._tally(_winners, by_bot=True)

    @property
    def losses_by_bot(self) -> list[int]:
        """In the order of `bots`, wherever each sat."""
        return self._tally(_losers, by_bot=True)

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
        """One for each hand, ready for `pandas.DataFrame`. With `rotate`, `seats` is where each bot sat."""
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
            | ({"seats": self._seats(number)} if self._rotate else {})
            for number, (seed, moves, pickups, dry, out, end) in enumerate(self._hands)
        ]

    def plot_wins(self, ax: "Axes | None" = None) -> "Figure | None":
        """A bar for each seat or rotated bot, with its 95% interval. Give `ax` to draw on your own figure."""
        from .plots import win_shares

        who = map(words.bot_number, range(len(self.bots))) if self._rotate else self.players
        labels = [words.seat_label(each, bot) for each, bot in zip(who, self.bots, strict=True)]
        return win_shares(ax, self._title(), labels, self._bars(self._successes()), self._won())

    def plot_lengths(self, ax: "Axes | None" = None) -> "Figure | None":
        """A histogram of the moves in the finished hands. Give `ax` to draw on a figure of your own."""
        from .plots import hand_lengths

        return hand_lengths(ax, self._title(), self.lengths, self.unfinished)

    def _successes(self) -> list[int]:
        """Unlike `wins`, this counts a seat that got out of a hand which the others never finished."""
        race = not self.variant.getting_out_wins
        return self._tally(lambda hand: _winners(hand) if race and hand.outcome else hand.out, by_bot=True)

    def _seats(self, number: int) -> tuple[int, ...]:
        return rotated_seats(number if self._rotate else 0, len(self.bots))

    def _tally(self, seats_in: Callable[[Hand], Collection[int]], *, by_bot: bool) -> list[int]:
        counts = [0] * len(self.bots)
        for number, hand in enumerate(self._hands):
            for seat in seats_in(hand):
                counts[self._seats(number).index(seat) if by_bot else seat] += 1
        return counts

    def _bars(self, counts: list[int]) -> list[Bar]:
        shares = ((count / max(self.games, 1), interval(count, self.games)) for count in counts)
        return [Bar(percent(share, 1), share, *ends) for share, ends in shares]

    def _title(self) -> str:
        return words.title(self.variant, self.games)

    def _won(self) -> str:
        return words.GOT_OUT() if self.variant.getting_out_wins else words.WON()

    def _report(self) -> Report:
        who = [column() for column in (words.BOT_COLUMNS if self._rotate else words.SEAT_COLUMNS)]
        headings, columns = [*who, self._won(), words.INTERVAL()], [self._bars(self._successes())]
        if any(losses := self.losses_by_bot):
            headings, columns = [*headings, words.LOST(), words.INTERVAL()], [*columns, self._bars(losses)]
        bots = map(words.bot_label, self.bots)
        names = zip(bots) if self._rotate else zip(self.players, bots, strict=True)
        rows: list[list[str | Bar]] = [[str(number), *each] for number, each in enumerate(names)]
        for bars in columns:
            for row, bar in zip(rows, bars, strict=True):
                row += bar, span((bar.low, bar.high), 1)
        notes = [words.interrupted(self.games, self._asked)] if self.interrupted else []
        if self._rotate and self.games:
            notes.append(words.rotated(self.games, len(self.bots)))
        if lengths := self.lengths:
            notes.append(words.lengths(median(lengths), min(lengths), max(lengths)))
        if self.unfinished:
            notes.append(words.unfinished(self.unfinished, self._max_moves))
        return Report(words.with_seed(self._title(), self.seed), headings, rows if self.games else [], notes)

    def __repr__(self) -> str:
        return self._report().text()

    def _repr_html_(self) -> str:
        return self._report().html()


def _winners(hand: Hand) -> tuple[int, ...]:
    return hand.outcome.winners if hand.outcome else ()


def _losers(hand: Hand) -> tuple[int, ...]:
    return (hand.outcome.loser,) if hand.outcome and hand.outcome.loser is not None else ()
