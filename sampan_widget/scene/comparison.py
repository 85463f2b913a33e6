"""A comparison of rules, to lie over the felt."""

from ..thinking.limits import MOVE_CAP
from ..thinking.simulation import comparison as thinking
from ..thinking.simulation.comparison import Comparison, Estimate
from ..words.advice.analysis import percent, span
from ..words.table import comparison as words
from .types import Control, Figure, FigureRow, Figures

_NONE: Figure = {"text": words.NO_FIGURE, "interval": "", "low": 0, "high": 0}


def figures_of(comparison: Comparison, close: Control) -> Figures:
    deal, trials = comparison.deal, comparison.trials
    seats = [[trial.share_of(seat) for trial in trials] for seat in range(len(deal.players))]
    return {
        "title": words.TITLE(),
        "progress": words.progress(comparison.played, thinking.HANDS),
        "percent": 100 * comparison.played // thinking.HANDS,
        "columns": [words.USUAL(), *(words.changed(trial.variant) for trial in trials[1:])],
        "rows": [
            _lengths([trial.length() for trial in trials]),
            _shares(words.unfinished(MOVE_CAP), [trial.unfinished() for trial in trials]),
            *(
                _shares(words.seat(name, deal.variant, deals=seat == deal.dealer), seats[seat])
                for seat, name in enumerate(deal.players)
            ),
        ],
        "notes": [words.LUCK()] if trials[1:] else [words.CHANGE_A_RULE(), words.LUCK()],
        "close": close,
    }


def _lengths(row: list[Estimate | None]) -> FigureRow:
    scale = max((each.high for each in row if each), default=1)
    figures = [_figure(*words.moves(*each), each, scale) if each else _NONE for each in row]
    return {"label": words.LENGTH(), "figures": figures}


def _shares(label: str, row: list[Estimate | None]) -> FigureRow:
    """Every share is drawn out of 100%, so that any two bars can be compared."""
    figures = [
        _figure(percent(each.value), words.bracketed(span(each[1:])), each, 1) if each else _NONE
        for each in row
    ]
    return {"label": label, "figures": figures}


def _figure(text: str, interval: str, estimate: Estimate, scale: float) -> Figure:
    low, high = (round(100 * end / scale) for end in (estimate.low, estimate.high))
    return {"text": text, "interval": interval, "low": low, "high": high}
