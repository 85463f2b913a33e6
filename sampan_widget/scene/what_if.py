"""Each move's figures before and after a change, for the panel beside the felt."""

from ..thinking.advice.results import Result
from ..thinking.advice.what_if import WhatIf
from ..words.advice import what_if as words
from ..words.advice.analysis import percent, verdict_text
from ..words.advice.reasons import ALL_LOSE, FINE_PRINT
from ..words.buttons import LABELS
from .advice import TONES
from .types import Figure, FigureRow, Note

_FEW_HANDS = 30
"""Two chances from fewer trial hands would differ widely by luck alone."""


def comparison_notes(compared: WhatIf | None, faces: str, *, done: bool) -> list[Note]:
    heading = compared.summary if compared and done else LABELS["thinking"]
    notes: list[Note] = [{"text": heading, "heading": True, "busy": not done}]
    if compared:
        rows: list[FigureRow] = [
            {
                "label": words.row_label(row.moves, faces),
                "figures": [_figure(row.before, done), _figure(row.after, done)],
            }
            for row in compared._rows()
        ]
        columns = [column() for column in words.COLUMNS]
        notes.append({"text": "", "table": {"columns": columns, "rows": rows}})
        verdicts = {each.verdict for side in (compared.before, compared.after) for each in side.values()}
        notes += [{"text": ALL_LOSE()}] if done and verdicts == {"loss"} else []
        notes += [{"text": FINE_PRINT(), "folded": compared.after.assumptions}] if done else []
    return notes


def _figure(result: Result | None, done: bool) -> Figure:
    if result is None or result.hands < (1 if done else _FEW_HANDS):
        return {
            "text": "…" if result else "",
            "interval": "" if result else words.NOT_LEGAL(),
            "low": 0,
            "high": 0,
        }
    low, high = (round(100 * end) for end in result.interval)
    figure: Figure = {"text": percent(result.chance), "interval": "", "low": low, "high": high}
    if result.verdict:
        figure["verdict"] = {
            "text": verdict_text(result.verdict),
            "spoken": verdict_text(result.verdict),
            "tone": TONES.get(result.verdict, "plain"),
        }
    return figure
