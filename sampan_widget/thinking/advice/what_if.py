"""`what_if`: two analyses side by side, under a sentence on what changed."""

from collections.abc import Iterator
from typing import NamedTuple

from ...engine.cards import MOVES, Move
from ...engine.position import Position
from ...words.advice import what_if as words
from ...words.advice.analysis import percent, verdict_text
from ...words.faces import faces_for
from ..report import Bar, Report
from .analysis import analyse
from .results import VERDICT_ORDER, Analysis, Result


class Row(NamedTuple):
    """Moves with the same figures. A side is `None` where they are not legal."""

    moves: tuple[Move, ...]
    before: Result | None
    after: Result | None


class WhatIf:
    """The analyses `before` and `after` a change, and a `summary` of the difference in one sentence."""

    def __init__(self, before: Analysis, after: Analysis, faces: str = "french") -> None:
        self.before, self.after, self._faces = before, after, faces

    @property
    def summary(self) -> str:
        before, after, faces = self.before, self.after, self._faces
        was, now = before._view, after._view
        if was.to_act is None or now.to_act is None:
            return words.ONE_IS_OVER()
        name = now.players[now.to_act]
        if was.players[was.to_act] != name:
            return words.another_acts(name, was.players[was.to_act])
        # Of moves that were equally good, the one that has fared best, so that no change is overstated.
        old, new = min(_best(before), key=lambda move: _rank(after._results.get(move))), _best(after)
        if old not in after:
            return words.no_longer_legal(old, new, faces)
        if _is_clearly_better(after[new[0]], after[old]):
            return words.best_changes(old, new, faces)
        for move in (old, *(each for each in before if each in after)):
            verdicts = before[move].verdict, after[move].verdict
            if verdicts[0] and verdicts[1] and verdicts[0] != verdicts[1]:
                return words.verdict_changes(move, verdicts[0], verdicts[1], faces)
        for move in (old, *(each for each in before if each in after)):
            if _are_apart(before[move], after[move]):
                return words.chance_changes(name, move, before[move].chance, after[move].chance, faces)
        return words.nothing_changes(old, faces)

    def _rows(self) -> list[Row]:
        """The best move after the change comes first."""
        groups: dict[tuple[Result | None, Result | None], list[Move]] = {}
        for move in MOVES.values():
            if any(pair := (self.before._results.get(move), self.after._results.get(move))):
                groups.setdefault(pair, []).append(move)
        rows = [Row(tuple(moves), *pair) for pair, moves in groups.items()]
        return sorted(rows, key=lambda row: (_rank(row.after), _rank(row.before)))

    def _report(self) -> Report:
        rows = [
            (words.row_label(row.moves, self._faces), *_cells(row.before), *_cells(row.after))
            for row in self._rows()
        ]
        return Report(
            self.summary, [column() for column in words.REPORT_COLUMNS], rows, [self.after.assumptions]
        )

    def __repr__(self) -> str:
        return self._report().text()

    def _repr_html_(self) -> str:
        return self._report().html()


def what_if(
    before: Position | str,
    after: Position | str,
    *,
    effort: float = 1.0,
    hidden: bool = False,
    seed: int | None = None,
) -> WhatIf:
    """Analyse two positions, such as one and its `swap`, and show each move's figures side by side."""
    first, second = (analyse(each, effort=effort, hidden=hidden, seed=seed) for each in (before, after))
    return WhatIf(first, second, faces_for(second._view.variant))


def in_step(before: Iterator[Analysis], after: Iterator[Analysis], faces: str) -> Iterator[WhatIf]:
    """A slice of each in turn."""
    runs, latest = [before, after], [next(before), next(after)]
    going = [0, 1]
    while going:
        for side in tuple(going):
            yield WhatIf(latest[0], latest[1], faces)
            if (analysis := next(runs[side], None)) is None:
                going.remove(side)
            else:
                latest[side] = analysis


def _cells(result: Result | None) -> tuple[str, str | Bar]:
    if result is None:
        return words.NOT_LEGAL(), ""
    return verdict_text(result.verdict), Bar(percent(result.chance), result.chance, *result.interval)


def _rank(result: Result | None) -> tuple[int, float]:
    return (VERDICT_ORDER[result.verdict], -result.chance) if result else (3, 0)


def _best(analysis: Analysis) -> list[Move]:
    top = min(map(_rank, analysis.values()))
    return [move for move in analysis if _rank(analysis[move]) == top]


def _are_apart(one: Result, other: Result) -> bool:
    return one.interval[0] > other.interval[1] or other.interval[0] > one.interval[1]


def _is_clearly_better(best: Result, other: Result) -> bool:
    return VERDICT_ORDER[best.verdict] < VERDICT_ORDER[other.verdict] or _are_apart(best, other)
