"""What `analyse` gives back, and how it shows itself."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from ...engine.cards import Move
from ...engine.errors import IllegalMove, NotationError
from ...engine.notation.cards import read_move
from ...engine.view import View
from ...words.advice import analysis as words
from ...words.cards import move_text
from ...words.faces import faces_for
from ...words.language import number
from ...words.rules.refusals import refusal
from ..report import Bar, Report
from ..solver.success import Verdict

VERDICT_ORDER = {"win": 0, "draw": 1, None: 1, "loss": 2}


class NoSuchMove(IllegalMove, KeyError):
    """An analysis holds only the legal moves."""

    def __str__(self) -> str:
        return str(self.args[0])


@dataclass(frozen=True, slots=True)
class Result:
    """One move's `verdict` (`None` when not proved), and its `chance` in so many simulated `hands`."""

    verdict: Verdict | None
    chance: float
    interval: tuple[float, float]
    hands: int

    def __repr__(self) -> str:
        low, high = (round(end, 3) for end in self.interval)
        chance = round(self.chance, 3)
        return f"Result(verdict={self.verdict!r}, chance={chance}, interval={low, high}, hands={self.hands})"


class Analysis(Mapping[Move, Result]):
    """A `Result` for each legal move. A move may be spelt in any way: `"10H"`, `"ten of hearts"`."""

    def __init__(
        self, view: View, results: dict[Move, Result], lines: dict[Move, tuple[Move, ...]], *, hidden: bool
    ) -> None:
        self._view, self._results, self._lines, self._hidden = view, results, lines, hidden

    def __getitem__(self, move: str) -> Result:
        return self._results[self._legal(move)]

    def __iter__(self) -> Iterator[Move]:
        return iter(self._results)

    def __len__(self) -> int:
        return len(self._results)

    def line(self, move: str) -> tuple[Move, ...]:
        """Best play from this move on, which shows why its verdict holds. Empty when there is no verdict."""
        return self._lines.get(self._legal(move), ())

    @property
    def assumptions(self) -> str:
        """What the verdicts and the chances take for granted."""
        return words.assumptions(self._view, self._view.variant.getting_out_wins, self._hidden)

    def _legal(self, move: str) -> Move:
        try:
            meant = read_move(move)
        except NotationError as error:
            raise NoSuchMove(str(error)) from None
        if meant not in self._results:
            raise NoSuchMove(str(refusal(self._view, meant, faces_for(self._view.variant))))
        return meant

    def _report(self) -> Report:
        rows = [
            (
                move_text(move, faces_for(self._view.variant)),
                words.verdict_text(each.verdict),
                Bar(words.percent(each.chance), each.chance, *each.interval),
                words.span(each.interval),
                number(each.hands, ","),
            )
            for move, each in self._results.items()
        ]
        columns = [column() for column in words.ANALYSIS_COLUMNS]
        return Report(words.analysis_title(self._view), columns, rows, [self.assumptions])

    def __repr__(self) -> str:
        return self._report().text()

    def _repr_html_(self) -> str:
        return self._report().html()
